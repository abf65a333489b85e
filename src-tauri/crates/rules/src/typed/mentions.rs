//! The words of the clues, each with how much the clues make of it. The other candidates for an answer are among them.

use std::collections::{HashMap, HashSet};

use super::language::{Class, Language};
use super::likeness::{Slip, is_same_word, slip};
use super::words::{self, Word};

/// An item of a list, a cell or a label has no more content words than this.
const WORDS_IN_AN_ITEM: usize = 2;

/// The words that the players have been shown.
#[derive(Debug, Default)]
pub struct Mentions {
    language: Language,
    words: HashMap<String, Prominence>,
    /// Each word with the one that follows it.
    pairs: HashSet<(String, String)>,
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
    pub fn new<'a>(language: Language, texts: impl IntoIterator<Item = &'a str>) -> Self {
        let (mut words, mut pairs) = (HashMap::new(), HashSet::new());
        for text in texts {
            for clause in text.split(|letter| "\n,;:.!?|/()—·".contains(letter)) {
                let clause = words::of(clause, language);
                for item in clause.split(|word| matches!(word.class, Class::Joiner | Class::Alternative)) {
                    pairs.extend(item.windows(2).map(|pair| (pair[0].text.clone(), pair[1].text.clone())));
                    let is_short = item.iter().filter(|word| word.class == Class::Content).count() <= WORDS_IN_AN_ITEM;
                    for (at, word) in item.iter().enumerate() {
                        let is_listed = is_short || (at > 0 && word.is_capitalised);
                        let here = if is_listed { Prominence::Listed } else { Prominence::Passing };
                        let most = words.entry(word.text.clone()).or_insert(here);
                        *most = here.max(*most);
                    }
                }
            }
        }
        Self { language, words, pairs }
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
        answer.iter().any(|word| self.of(word) == Prominence::Absent)
    }

    /// The least prominence that makes a word another candidate beside this answer.
    pub(super) fn bar_for_rivals(&self, answer: &[&Word]) -> Prominence {
        let content = answer.iter().filter(|word| word.class == Class::Content);
        match content.map(|word| self.of(word)).min() {
            Some(Prominence::Passing) => Prominence::Passing,
            _ => Prominence::Listed,
        }
    }

    /// Whether `typed` is as near to another candidate as it is to the answer.
    pub(super) fn has_rival_near(&self, typed: &Word, to_answer: Slip, answer: &[&Word]) -> bool {
        let bar = self.bar_for_rivals(answer);
        let is_answer = |word: &str| answer.iter().any(|own| is_same_word(&own.text, word, self.language));
        // In a phrase, a word is a candidate only beside the rest: "Red Lion" and "Red Line".
        let is_phrase = answer.iter().filter(|word| word.class == Class::Content).count() > 1;
        let is_beside = |word: &String, own: &String| {
            self.pairs.contains(&(word.clone(), own.clone())) || self.pairs.contains(&(own.clone(), word.clone()))
        };
        self.words.iter().any(|(word, prominence)| {
            *prominence >= bar
                && (!is_phrase || answer.iter().any(|own| is_beside(word, &own.text)))
                && slip(&typed.text, word).is_some_and(|near| near <= to_answer)
                && !is_answer(word)
        })
    }
}
