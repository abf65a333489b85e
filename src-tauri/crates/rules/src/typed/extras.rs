//! Judges the words that stand around an answer.

use super::language::Class;
use super::likeness::is_same_word;
use super::words::{self, Symbol, Word};
use super::{Question, Verdict};

/// How many words of unknown meaning can stand beside an answer that the clues mention.
const UNKNOWN_WORDS: usize = 3;

/// The words that a question and its answers have made harmless.
pub(super) struct Extras<'a> {
    question: &'a Question<'a>,
    asked: Vec<Word>,
    answered: Vec<Word>,
}

/// A word that is not part of the answer, and what surrounds it.
pub(super) struct Extra<'a> {
    pub word: &'a Word,
    /// It comes before the answer, with a small word between them.
    pub is_lead_in: bool,
    /// It stands between two of the answer's words.
    pub is_inside: bool,
    /// Grammar makes the answer the point: "a bag of chips", "Mehta's flat".
    pub is_subordinate: bool,
}

impl<'a> Extras<'a> {
    pub fn new(question: &'a Question<'a>, answers: &[String]) -> Self {
        let answered = answers.iter().flat_map(|answer| words::of(answer, question.language)).collect();
        Self { question, asked: question.words(), answered }
    }

    pub fn is_in_an_answer(&self, word: &Word) -> bool {
        self.holds(&self.answered, word)
    }

    /// `Right` if they say nothing, `Wordy` if they might, and `Wrong` if they deny the answer or add another.
    /// `found` is the answer as it was typed, and `answer` as its author wrote it.
    pub fn judge(&self, extras: &[Extra<'_>], found: &[&Word], answer: &[&Word]) -> Verdict {
        let is_a_code = answer.iter().all(|word| word.symbol().is_some());
        // A question that names its answer is offering a choice, and its other words are the other choices.
        let offers_a_choice = !is_a_code && answer.iter().all(|word| self.holds(&self.asked, word));
        let (mut verdict, mut unknown) = (Verdict::Right, 0);
        // Fewer words than a phrase has cannot be another such phrase: "he said that the sale is forged".
        let mut lead_in = answer.iter().filter(|word| word.class == Class::Content).count().saturating_sub(1);
        for &Extra { word, is_lead_in, is_inside, is_subordinate } in extras {
            let is_asked = word.symbol().is_none() && self.holds(&self.asked, word);
            let judged = match word.class {
                Class::Article | Class::Preposition | Class::Title | Class::Filler => Verdict::Right,
                Class::Joiner if is_inside => Verdict::Right,
                Class::Joiner | Class::Doubt => Verdict::Wordy,
                Class::Negation | Class::Alternative => Verdict::Wrong,
                Class::Content if word.symbol().is_some() => {
                    if found.iter().any(|own| own.symbol() == word.symbol()) {
                        Verdict::Wrong
                    } else {
                        Verdict::Wordy
                    }
                }
                Class::Content if is_asked && offers_a_choice => Verdict::Wrong,
                Class::Content if is_asked || self.is_in_an_answer(word) || self.names_the_answer(word) => {
                    Verdict::Right
                }
                // A word is no rival to a number.
                Class::Content if is_a_code => Verdict::Wordy,
                Class::Content if is_subordinate => Verdict::Wordy,
                Class::Content if is_lead_in && lead_in > 0 => {
                    lead_in -= 1;
                    Verdict::Wordy
                }
                Class::Content if self.is_a_rival(word, answer) => Verdict::Wrong,
                Class::Content => {
                    unknown += 1;
                    Verdict::Wordy
                }
            };
            verdict = verdict.min(judged);
        }
        // Where the clues do not mention the answer, any unknown word might be a second guess.
        let is_mentioned = || self.question.mentions.is_some_and(|mentions| !mentions.lack(answer));
        if unknown <= 1 || (unknown <= UNKNOWN_WORDS && is_mentioned()) { verdict } else { Verdict::Wrong }
    }

    pub fn judge_around_a_time(&self, words: &[Word]) -> Verdict {
        if words.iter().any(|word| word.symbol() == Some(Symbol::Number)) {
            return Verdict::Wrong;
        }
        let extras: Vec<_> = words
            .iter()
            .map(|word| Extra { word, is_lead_in: false, is_inside: false, is_subordinate: false })
            .collect();
        self.judge(&extras, &[], &[])
    }

    fn is_a_rival(&self, word: &Word, answer: &[&Word]) -> bool {
        self.question.mentions.is_some_and(|mentions| mentions.of(word) >= mentions.bar_for_rivals(answer))
    }

    /// With no question, as in telepathy, "code red" is not "red".
    fn names_the_answer(&self, word: &Word) -> bool {
        !self.asked.is_empty() && self.question.language.lexicon().answer_nouns.split(' ').any(|noun| noun == word.text)
    }

    fn holds(&self, words: &[Word], word: &Word) -> bool {
        words.iter().any(|other| is_same_word(&other.text, &word.text, self.question.language))
    }
}
