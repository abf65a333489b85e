//! What the judge is given, and what it gives back.

use super::language::Language;
use super::mentions::Mentions;

/// What a typed answer comes to, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// Some other answer, so it costs.
    Wrong,
    /// "This or that". It is said of any such text, whether or not the answer is in it.
    Several,
    /// The answer, with a slip of the thumb or spelt as it sounds.
    Misspelt,
    /// Enough of the answer to tell it from the other candidates.
    Incomplete,
    /// The answer, but for a comma, the order of its two parts, or the spelling of a number.
    Misworded,
    /// The answer, among words that might change its meaning.
    Wordy,
    /// The answer, allowing for how it is written.
    Right,
}

/// What the players were asked.
#[derive(Clone, Copy, Debug, Default)]
pub struct Question<'a> {
    /// Decides the articles, numbers and endings that are allowed for.
    pub language: Language,
    /// An answer may repeat its words: "the bailiff mask" for "Which mask?".
    pub prompt: &'a str,
    /// The answer's shape, such as `HH:MM`.
    pub format: &'a str,
    /// A code is not a word, so it has no other endings and no near spellings.
    pub is_code: bool,
    /// The words of the clues, where the other candidates are.
    pub mentions: Option<&'a Mentions>,
}
