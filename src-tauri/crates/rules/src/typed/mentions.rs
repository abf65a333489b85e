//! The words of the clues, each with how much the clues make of it. The other candidates for an answer are among them.

use std::collections::{HashMap, HashSet};

use super::language::{Class, Language};
use super::likeness::{Slip, is_same_word, slip};
use super::words::{self, Word, content};

/// An item of a list, a cell or a label has no more content words than this.
const WORDS_IN_AN_ITEM: usize = 2;

/// The words that the players have been shown.
#[derive(Debug, Default)]
pub struct Mentions {
    language: Language,
    words: HashMap<String, Prominence>,
    /// Each word with the one that follows it.
    pairs: HashSet<(String, String)>,
    /// The pairs that name something: both words have capitals, or they are a whole item.
    labels: HashSet<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Prominence {
    Absent,
    /// Only in the course of a sentence.
    Passing,
    /// As a name, or as an item of its own.
    Listed,
}

impl Mentions {
    /// Indexes the words of these texts, which may be Markdown.
    pub fn new<'a>(language: Language, texts: impl IntoIterator<Item = &'a str>) -> Self {
        let mut mentions = Self { language, ..Self::default() };
        for text in texts {
            for sentence in unwrapped(text).split(|letter| "\n.!?|".contains(letter)) {
                mentions.add(sentence);
            }
        }
        mentions
    }

    fn add(&mut self, sentence: &str) {
        let clauses =
            sentence.split(|letter| ",;:/()—·".contains(letter)).map(|clause| words::of(clause, self.language));
        let clauses: Vec<Vec<Word>> = clauses.collect();
        let is_a_joint = |word: &Word| matches!(word.class, Class::Joiner | Class::Alternative);
        let items: Vec<&[Word]> =
            clauses.iter().flat_map(|it| it.split(is_a_joint)).filter(|it| !it.is_empty()).collect();
        let is_short =
            |item: &[Word]| item.iter().filter(|word| word.class == Class::Content).count() <= WORDS_IN_AN_ITEM;
        // One short clause in a long sentence is only an aside, unless it heads it.
        let is_a_list = items.iter().filter(|item| is_short(item)).count() > 1;
        for (place, item) in items.into_iter().enumerate() {
            let is_an_item = is_short(item) && (is_a_list || place == 0);
            // In "CAT DOG OWL" each word is an item, and none describes the next.
            let is_a_row = item.len() > WORDS_IN_AN_ITEM
                && item
                    .iter()
                    .all(|word| word.class == Class::Content && word.is_capitalised == item[0].is_capitalised);
            for (at, word) in item.iter().enumerate() {
                let is_listed = is_an_item || (word.is_capitalised && (at > 0 || place > 0));
                let here = if is_listed { Prominence::Listed } else { Prominence::Passing };
                let most = self.words.entry(word.text.clone()).or_insert(here);
                *most = here.max(*most);
                if is_a_row {
                    continue;
                }
                let Some(next) = item.get(at + 1) else { continue };
                self.pairs.insert(pair(word, next));
                let can_name = |word: &Word| matches!(word.class, Class::Content | Class::Determiner);
                if can_name(word) && can_name(next) && (is_an_item || (word.is_capitalised && next.is_capitalised)) {
                    self.labels.insert(pair(word, next));
                }
            }
        }
    }

    /// Of this very word.
    pub(super) fn of_exactly(&self, word: &Word) -> Prominence {
        self.words.get(&word.text).copied().unwrap_or(Prominence::Absent)
    }

    /// Of this word with any ending.
    pub(super) fn of(&self, word: &Word) -> Prominence {
        let initial = word.text.chars().next();
        let forms = self.words.iter().filter(|(other, _)| other.chars().next() == initial);
        let forms = forms.filter(|(other, _)| is_same_word(other, &word.text, self.language));
        forms.map(|(_, prominence)| *prominence).max().unwrap_or(Prominence::Absent)
    }

    /// Whether the clues never give the answer in words, so that the players must have spelt it out.
    pub(super) fn lack(&self, answer: &[&Word]) -> bool {
        content(answer).iter().any(|word| self.of(word) == Prominence::Absent)
    }

    /// Whether these words, two or more, follow one another in the clues.
    pub(super) fn has_phrase(&self, words: &[&Word]) -> bool {
        words.len() > 1 && words.windows(2).all(|two| self.pairs.contains(&pair(two[0], two[1])))
    }

    /// The same, as the name of something.
    pub(super) fn has_label(&self, words: &[&Word]) -> bool {
        words.len() > 1 && words.windows(2).all(|two| self.labels.contains(&pair(two[0], two[1])))
    }

    /// Whether some other name ends in this word of the answer, as Jan Venter does beside Marisa Venter.
    pub(super) fn has_another_start_for(&self, word: &Word, answer: &[&Word]) -> bool {
        self.labels.iter().any(|(start, end)| *end == word.text && !self.is_in(answer, start))
    }

    pub(super) fn has_another_end_for(&self, word: &Word, answer: &[&Word]) -> bool {
        self.labels.iter().any(|(start, end)| *start == word.text && !self.is_in(answer, end))
    }

    /// The least prominence that makes a word another candidate beside this answer.
    pub(super) fn bar_for_rivals(&self, answer: &[&Word]) -> Prominence {
        match content(answer).iter().map(|word| self.of(word)).min() {
            Some(Prominence::Passing) => Prominence::Passing,
            _ => Prominence::Listed,
        }
    }

    /// Whether `typed` is another candidate, or is as near to one as it is to the answer.
    pub(super) fn has_rival_near(&self, typed: &Word, to_answer: Slip, answer: &[&Word]) -> bool {
        // In a phrase, a word is a candidate only beside the rest: "Red Lion" and "Red Line".
        let is_phrase = content(answer).len() > 1;
        let fits_in = |word: &String| {
            let is_beside = |own: &&Word| {
                [(word, &own.text), (&own.text, word)]
                    .iter()
                    .any(|&(a, b)| self.pairs.contains(&(a.clone(), b.clone())))
            };
            !is_phrase || answer.iter().any(is_beside)
        };
        let is_a_candidate = match self.of_exactly(typed) {
            Prominence::Listed => true,
            Prominence::Passing => fits_in(&typed.text),
            Prominence::Absent => false,
        };
        let bar = self.bar_for_rivals(answer);
        is_a_candidate
            || self.words.iter().any(|(word, prominence)| {
                *prominence >= bar
                    && slip(&typed.text, word).is_some_and(|near| near <= to_answer)
                    && fits_in(word)
                    && !self.is_in(answer, word)
            })
    }

    fn is_in(&self, answer: &[&Word], word: &str) -> bool {
        answer.iter().any(|own| is_same_word(&own.text, word, self.language))
    }
}

fn pair(word: &Word, next: &Word) -> (String, String) {
    (word.text.clone(), next.text.clone())
}

/// Joins up a paragraph that its author wrapped, where a long line runs on into a small letter.
fn unwrapped(text: &str) -> String {
    const WRAPPED_LINE: usize = 40;
    let mut whole = String::new();
    let mut follows_a_long_line = false;
    for line in text.lines() {
        whole.push(if follows_a_long_line && line.trim_start().starts_with(char::is_lowercase) { ' ' } else { '\n' });
        whole.push_str(line);
        follows_a_long_line = line.len() >= WRAPPED_LINE;
    }
    whole
}
