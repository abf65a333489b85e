//! Judges the words that stand around an answer.

use super::language::Class;
use super::likeness::is_same_word;
use super::mentions::Prominence;
use super::question::{Question, Verdict};
use super::spelling;
use super::words::{self, Gap, Symbol, Word, content};
use crate::words::is_listed;

/// How many words of unknown meaning can stand beside an answer that the clues mention.
const UNKNOWN_WORDS: usize = 3;

/// The words that a question and its answers have made harmless.
pub(super) struct Extras<'a> {
    question: &'a Question<'a>,
    asked: Vec<Word>,
    /// What the question asks for: the mask in "Which mask?", and the words of its format.
    topics: Vec<Word>,
    answered: Vec<Word>,
}

/// What the words around an answer come to.
pub(super) struct Around {
    /// `Right` if they say nothing, `Wordy` if they might, and `Wrong` if they deny the answer or add another.
    pub verdict: Verdict,
    pub has_unknown_words: bool,
}

/// What one word does beside the answer.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    Nothing,
    /// It may qualify the answer, but cannot be another.
    Qualifies,
    /// It may do either, though the clues do not offer it as a candidate.
    Unknown,
    /// It denies the answer, or is another.
    Spoils,
}

/// The typed words, and the positions among them of those that were taken for the answer.
struct Found<'a> {
    typed: &'a [Word],
    run: &'a [usize],
    first: usize,
    last: usize,
    answer: &'a [&'a Word],
}

impl<'a> Extras<'a> {
    pub fn new(question: &'a Question<'a>, answers: &[String]) -> Self {
        let read = |text: &str| words::of(text, question.language);
        let (prompt, mut topics) = (read(question.prompt), read(question.format));
        let lexicon = question.language.lexicon();
        for (at, _) in prompt.iter().enumerate().filter(|(_, word)| lexicon.opens_a_question(&word.text)) {
            topics.extend(prompt[at + 1..].iter().take(2).take_while(|word| !word.is_capitalised).cloned());
        }
        // With no question, as in telepathy, "code red" is not "red".
        if !prompt.is_empty() {
            topics.extend(read(lexicon.answer_nouns));
        }
        let asked = [prompt, topics.clone()].concat();
        Self { question, asked, topics, answered: answers.iter().flat_map(|answer| read(answer)).collect() }
    }

    pub fn is_in_an_answer(&self, word: &Word) -> bool {
        self.holds(&self.answered, word)
    }

    /// Judges each typed word whose position is not in `run`, which must not be empty.
    pub fn judge(&self, typed: &[Word], run: &[usize], answer: &[&Word]) -> Around {
        let found = Found { typed, run, first: run[0], last: run[run.len() - 1], answer };
        let others = (0..typed.len()).filter(|at| !run.contains(at));
        let effects: Vec<(usize, Effect)> = others.map(|at| (at, self.effect(at, &found))).collect();
        let unknown: Vec<usize> = effects.iter().filter(|(_, it)| *it == Effect::Unknown).map(|(at, _)| *at).collect();
        let is_too_many = unknown.len() > 1 && {
            // Where the clues do not show the answer, any word might be a second guess.
            let is_shown = self.question.mentions.is_some_and(|clues| !clues.lack(answer));
            let from_the_clues = unknown.iter().filter(|&&at| !found.leads_in(at) && self.is_mentioned(&typed[at]));
            !is_shown || unknown.len() > UNKNOWN_WORDS || from_the_clues.count() > 1
        };
        let verdict = if is_too_many || effects.iter().any(|(_, effect)| *effect == Effect::Spoils) {
            Verdict::Wrong
        } else if effects.iter().all(|(_, effect)| *effect == Effect::Nothing) {
            Verdict::Right
        } else {
            Verdict::Wordy
        };
        Around { verdict, has_unknown_words: !unknown.is_empty() }
    }

    /// For the words around a time, which is judged apart.
    pub fn judge_beside_a_number(&self, others: &[Word]) -> Verdict {
        let typed = [&words::of("0", self.question.language), others].concat();
        self.judge(&typed, &[0], &[&typed[0]]).verdict
    }

    fn effect(&self, at: usize, found: &Found<'_>) -> Effect {
        let word = &found.typed[at];
        let is_inside = (found.first..found.last).contains(&at);
        let is_a_code = words::are_symbols(found.answer);
        match word.class {
            // "In/on the bed" and "scone/stone".
            _ if !is_inside && found.is_cut_off(at, Gap::Slash) && !is_a_code => Effect::Spoils,
            // "1 to 5" may be 15, or a range.
            Class::Preposition if is_inside && is_a_code => Effect::Qualifies,
            Class::Determiner => self.effect_of_a_determiner(at, found),
            Class::Article | Class::Preposition | Class::Filler => Effect::Nothing,
            Class::Joiner if is_inside => Effect::Nothing,
            Class::Joiner | Class::Doubt => Effect::Qualifies,
            Class::Negation | Class::Alternative => Effect::Spoils,
            Class::Content if word.symbol().is_some() => self.effect_of_a_symbol(at, found),
            // A word is no rival to a number.
            Class::Content if is_a_code && at < found.first && found.is_cut_off(at, Gap::Comma) => Effect::Qualifies,
            Class::Content if is_a_code && self.holds(&self.asked, word) => Effect::Nothing,
            Class::Content if is_a_code => Effect::Qualifies,
            Class::Content => self.effect_of_a_word(at, found),
        }
    }

    fn effect_of_a_determiner(&self, at: usize, found: &Found<'_>) -> Effect {
        let is_another = |own: &Word| own.class == Class::Determiner && own.text != found.typed[at].text;
        if found.answer.iter().any(|own| is_another(own)) {
            return Effect::Spoils;
        }
        // Where both Hale and Mrs Hale are right, Mr Hale may still be somebody else.
        if !self.answered.iter().any(is_another) || self.is_in_an_answer(&found.typed[at]) {
            Effect::Nothing
        } else if self.goes_with_the_answer(at, found) {
            Effect::Spoils
        } else {
            Effect::Qualifies
        }
    }

    fn effect_of_a_symbol(&self, at: usize, found: &Found<'_>) -> Effect {
        let word = &found.typed[at];
        let is_more_of_the_same = found.run.iter().any(|&own| found.typed[own].symbol() == word.symbol());
        // Room 12A beside room 12, as against 720 g.
        let is_a_suffix = word.symbol() == Some(Symbol::Mark)
            && self.goes_with_the_answer(at, found)
            && !is_listed(&word.text, self.question.language.lexicon().units);
        if is_more_of_the_same || is_a_suffix || word.text.starts_with(spelling::SIGNS) {
            Effect::Spoils
        } else {
            Effect::Qualifies
        }
    }

    fn effect_of_a_word(&self, at: usize, found: &Found<'_>) -> Effect {
        let word = &found.typed[at];
        let wanted = content(found.answer);
        if wanted.iter().any(|own| self.is_same(own, word)) {
            // A phrase's words again, in another order, are another guess.
            let all = words::joined(&found.typed.iter().filter(|it| it.class == Class::Content).collect::<Vec<_>>());
            let only_repeats = all.replace(&words::joined(&wanted), "").is_empty();
            return if wanted.len() > 1 && !only_repeats { Effect::Spoils } else { Effect::Qualifies };
        }
        if self.holds(&self.asked, word) {
            // A question that names its answer is offering a choice, and its other words are the other choices.
            let offers_a_choice = wanted.iter().all(|own| self.holds(&self.asked, own));
            let is_a_topic = self.holds(&self.topics, word);
            if (is_a_topic || found.leads_in(at)) && !offers_a_choice && !found.is_cut_off(at, Gap::Comma) {
                return Effect::Nothing;
            } else if is_a_topic || !offers_a_choice {
                return Effect::Qualifies;
            }
        }
        let lexicon = self.question.language.lexicon();
        let describes = |word: &Word| is_listed(&word.text, lexicon.describers);
        let is_subordinate = (at + 1 < found.first && found.typed[at + 1].text == lexicon.of)
            || (at > found.last && found.typed[found.last + 1..=at].iter().take(2).any(describes))
            || (at == found.last + 1 && found.typed[found.last].is_possessive);
        // Fewer words than a phrase has cannot be another such phrase: "he said that the sale is forged".
        let before =
            found.typed[..found.first].iter().filter(|it| it.class == Class::Content && !self.holds(&self.asked, it));
        let is_too_little = found.leads_in(at) && before.count() < wanted.len();
        if self.is_in_an_answer(word) && !self.question.is_code {
            Effect::Nothing
        } else if is_subordinate || is_too_little || self.goes_with_the_answer(at, found) {
            Effect::Qualifies
        } else if found.is_an_item(at) || self.is_a_rival(word, found) {
            Effect::Spoils
        } else {
            Effect::Unknown
        }
    }

    fn is_a_rival(&self, word: &Word, found: &Found<'_>) -> bool {
        let is_another_choice = self.holds(&self.asked, word);
        // A code is no word, so it has none to describe it.
        let is_another_code = self.question.is_code && word.text.len() >= words::joined(found.answer).len();
        is_another_choice
            || is_another_code
            || self.question.mentions.is_some_and(|clues| clues.of(word) >= clues.bar_for_rivals(found.answer))
    }

    /// Whether the clues put this word beside the answer just as it was typed: "Priya Mehta", "the red door".
    fn goes_with_the_answer(&self, at: usize, found: &Found<'_>) -> bool {
        let (Some(first), Some(last)) = (found.answer.first(), found.answer.last()) else { return false };
        let word = &found.typed[at];
        let pair = if at + 1 == found.first { [word, first] } else { [last, word] };
        (at + 1 == found.first || at == found.last + 1)
            && !found.is_cut_off(at, Gap::Comma)
            && self.question.mentions.is_some_and(|clues| clues.has_phrase(&pair))
    }

    fn is_mentioned(&self, word: &Word) -> bool {
        self.question.mentions.is_some_and(|clues| clues.of(word) > Prominence::Absent)
    }

    fn holds(&self, words: &[Word], word: &Word) -> bool {
        words.iter().any(|other| self.is_same(other, word))
    }

    fn is_same(&self, one: &Word, other: &Word) -> bool {
        is_same_word(&one.text, &other.text, self.question.language)
    }
}

impl Found<'_> {
    /// Whether the word comes before the answer, with a small word between them: "hiding in the dairy".
    fn leads_in(&self, at: usize) -> bool {
        at + 1 < self.first && !matches!(self.typed[self.first - 1].class, Class::Content | Class::Joiner)
    }

    /// Whether the word stands alone between commas, as the next guess in a list does.
    fn is_an_item(&self, at: usize) -> bool {
        let start = (0..=at).rfind(|&word| self.typed[word].gap > Gap::Space).unwrap_or(0);
        let end =
            (at + 1..self.typed.len()).find(|&word| self.typed[word].gap > Gap::Space).unwrap_or(self.typed.len());
        (start..end).all(|word| word == at || self.typed[word].class == Class::Article)
    }

    /// Whether a gap at least this wide lies between the word and the answer.
    fn is_cut_off(&self, at: usize, gap: Gap) -> bool {
        let between = if at < self.first { at + 1..=self.first } else { self.last.min(at) + 1..=at };
        between.into_iter().any(|word| self.typed[word].gap >= gap)
    }
}
