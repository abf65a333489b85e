//! Small pieces of wording that the loader and the engines share.

use std::fmt::Debug;

use crate::{Locale, Message};

/// In the current language.
pub(crate) fn worded(text: impl Into<Message>) -> String {
    text.into().to_string()
}

/// For a diagnostic. A translation is checked in its own language, but `check` writes only English.
pub(crate) fn in_english(text: impl Into<Message>) -> String {
    Locale::ENGLISH.scope(|| worded(text))
}

/// Such as "3 strikes", for `check`.
pub(crate) fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

pub(crate) fn joined<T: ToString>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Whether a word is in a list that has single spaces between its words.
pub(crate) fn is_listed(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// What files and catalogues call a variant whose name is one word.
pub(crate) fn variant_name(variant: impl Debug) -> String {
    format!("{variant:?}").to_lowercase()
}
