//! How an engine says which of a file's values are words, and so belong in a translation.

/// How a value is translated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wording {
    /// A text, or a list of them that keeps its length.
    Text,
    /// What a player may type. Those of every language are accepted from every seat.
    Answers,
}

/// A key whose value is a text, or a list of texts.
#[derive(Debug)]
pub struct TextKey<'a> {
    pub(crate) name: &'a str,
    pub(crate) parent: &'a str,
    pub(crate) siblings: &'a [String],
    pub(crate) text: &'a str,
}

impl TextKey<'_> {
    /// Whether it is any of these, which have spaces between them.
    pub fn is(&self, names: &str) -> bool {
        names.split_whitespace().any(|name| name.eq_ignore_ascii_case(self.name))
    }

    /// Whether the nearest key around it is this one.
    pub fn is_under(&self, name: &str) -> bool {
        name.eq_ignore_ascii_case(self.parent)
    }

    /// Whether its map has this key too.
    pub fn is_beside(&self, name: &str) -> bool {
        self.siblings.iter().any(|sibling| name.eq_ignore_ascii_case(sibling))
    }

    /// Whether its value has this in it.
    pub fn holds(&self, part: &str) -> bool {
        self.text.contains(part)
    }
}
