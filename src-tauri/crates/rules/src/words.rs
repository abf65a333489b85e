//! Small pieces of wording that the loader and the engines share.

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
