//! Cuts text into words, and says what kind of word each is.

use unicode_normalization::char::is_combining_mark;

use super::fold::fold;
use super::language::{Class, Language};
use super::spelling;

const APOSTROPHES: [char; 4] = ['\'', '’', '‘', 'ʼ'];

#[derive(Clone, Debug)]
pub(super) struct Word {
    /// Folded, and without a possessive ending.
    pub text: String,
    pub class: Class,
    pub is_possessive: bool,
    pub is_capitalised: bool,
    /// What stands between it and the word before.
    pub gap: Gap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    Space,
    Comma,
    /// It offers a choice.
    Slash,
}

/// The parts that codes are made of. Two of a shape side by side are one longer code, or two candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Number,
    /// One letter, or a sign.
    Mark,
}

impl Word {
    pub fn symbol(&self) -> Option<Symbol> {
        if self.text.contains(|letter: char| letter.is_ascii_digit()) {
            Some(Symbol::Number)
        } else {
            let is_a_word = self.text.chars().nth(1).is_some() && self.text.contains(char::is_alphabetic);
            (!is_a_word && self.class == Class::Content).then_some(Symbol::Mark)
        }
    }
}

/// The words of any text.
pub(super) fn of(text: &str, language: Language) -> Vec<Word> {
    of_plain(&spelling::plain(text), language)
}

/// The words of text that has been through [`spelling::plain`].
pub(super) fn of_plain(text: &str, language: Language) -> Vec<Word> {
    let letters: Vec<char> = text.chars().collect();
    let kinds: Vec<(Run, char)> = (0..letters.len()).map(|at| (run_of(&letters, at), letters[at])).collect();
    let mut gap = Gap::Space;
    let word = |run: &[(Run, char)]| {
        let written: String = run.iter().map(|(_, letter)| letter).collect();
        let is_punctuation = matches!(run, [(Run::Other, _), ..]);
        let owner = written.strip_suffix(['s', 'S']).and_then(|rest| rest.strip_suffix(APOSTROPHES));
        let text = fold(owner.unwrap_or(&written));
        if written.contains(['/', '|']) && is_punctuation {
            gap = Gap::Slash;
        } else if written.contains([',', ';', '&', '+']) && is_punctuation {
            gap = Gap::Comma;
        }
        (!text.is_empty()).then(|| Word {
            gap: std::mem::replace(&mut gap, Gap::Space),
            class: language.lexicon().class_of(&text),
            is_possessive: owner.is_some() || written.ends_with(APOSTROPHES),
            is_capitalised: written.starts_with(char::is_uppercase),
            text,
        })
    };
    let mut words: Vec<Word> = kinds.chunk_by(|(one, _), (next, _)| one == next).filter_map(word).collect();
    // In "-£5" the sign stands apart from its number.
    if let Some(first) = words.first_mut()
        && !first.text.starts_with('-')
        && fold(text).starts_with('-')
    {
        first.text.insert(0, '-');
    }
    for at in 0..words.len() {
        if !is_in_place(&words, at) {
            words[at].class = Class::Content;
        }
    }
    words
}

/// The words run together, since spacing never matters.
pub(super) fn joined(words: &[&Word]) -> String {
    words.iter().map(|word| word.text.as_str()).collect()
}

pub(super) fn has(words: &[&Word], word: &Word) -> bool {
    words.iter().any(|other| other.text == word.text)
}

/// Without the small words that can be added freely.
pub(super) fn content<'a>(words: &[&'a Word]) -> Vec<&'a Word> {
    let is_small = |word: &Word| matches!(word.class, Class::Preposition | Class::Determiner | Class::Filler);
    words.iter().copied().filter(|word| !is_small(word)).collect()
}

/// Whether they are all numbers, single letters or signs, as a grid square or a combination is.
pub(super) fn are_symbols(words: &[&Word]) -> bool {
    words.iter().all(|word| word.symbol().is_some())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Run {
    Digits,
    Letters,
    Other,
}

fn run_of(letters: &[char], at: usize) -> Run {
    let before = at.checked_sub(1).map_or(' ', |at| letters[at]);
    let leads_to_a_digit = letters.get(at + 1).is_some_and(char::is_ascii_digit);
    match letters[at] {
        '0'..='9' => Run::Digits,
        '.' | ',' | '/' | '⁄' if leads_to_a_digit && before.is_ascii_digit() => Run::Digits,
        '.' | '-' | '−' | '–' if leads_to_a_digit && !before.is_alphanumeric() && before != letters[at] => {
            Run::Digits
        }
        letter if letter.is_alphabetic() || is_combining_mark(letter) || APOSTROPHES.contains(&letter) => Run::Letters,
        _ => Run::Other,
    }
}

/// Whether a listed word stands where it can do its job. In "A 12" and "A and B", the A is part of the answer.
fn is_in_place(words: &[Word], at: usize) -> bool {
    let (word, next) = (&words[at], words.get(at + 1));
    let is_a_letter = |word: &Word| word.text.len() == 1 && word.text.contains(char::is_alphabetic);
    match (word.class, next) {
        (Class::Joiner | Class::Alternative, next) => {
            at > 0 && next.is_some_and(|next| !(is_a_letter(word) && is_a_letter(next)))
        }
        (Class::Article, None) => false,
        (_, next) if is_a_letter(word) => next.is_some_and(|next| {
            !is_a_letter(next) && next.symbol().is_none() && !matches!(next.class, Class::Joiner | Class::Alternative)
        }),
        _ => true,
    }
}
