//! A value of a game file as it was typed, and where it stood.

use std::rc::Rc;

use super::report::Place;

/// What a value weighs besides its text.
pub(super) const NODE_WEIGHT: usize = 40;

/// A value in a game file. An alias shares its anchor's content, so a clone is cheap.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub place: Place,
    pub content: Content,
    /// It is a `|` block, so each line of its text is a line of the file.
    pub keeps_lines: bool,
    /// Its size with every alias expanded.
    pub(super) weight: usize,
    /// The levels of nesting inside it.
    pub(super) height: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum Content {
    Scalar { text: Rc<str>, quoted: bool },
    List(Rc<[Node]>),
    Map(Rc<[Entry]>),
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub key: Rc<str>,
    pub place: Place,
    pub value: Node,
}

impl Node {
    pub fn scalar(place: Place, text: &str, quoted: bool) -> Self {
        let content = Content::Scalar { text: text.into(), quoted };
        Self { place, content, keeps_lines: false, weight: NODE_WEIGHT + text.len(), height: 0 }
    }

    pub fn text(&self) -> Option<&str> {
        if let Content::Scalar { text, .. } = &self.content { Some(text) } else { None }
    }

    /// The text of a scalar that has no quotes.
    pub fn bare_text(&self) -> Option<&str> {
        if let Content::Scalar { text, quoted: false } = &self.content { Some(text) } else { None }
    }

    /// A bare `{A}` is a map to YAML, and a player's name to an author.
    pub fn bare_name(&self) -> Option<String> {
        let [only] = self.entries() else { return None };
        (["A", "B"].contains(&&*only.key) && only.value.bare_text() == Some("")).then(|| format!("{{{}}}", only.key))
    }

    pub fn entries(&self) -> &[Entry] {
        if let Content::Map(entries) = &self.content { entries } else { &[] }
    }

    /// The value under a key, whatever its letter case.
    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entries().iter().find(|entry| same_word(&entry.key, key)).map(|entry| &entry.value)
    }
}

/// Whether two keys or enumerated values differ only in case and in how their words are joined.
pub(super) fn same_word(a: &str, b: &str) -> bool {
    fn letters(word: &str) -> impl Iterator<Item = char> {
        word.chars().filter(|&letter| !letter.is_whitespace() && !"-_".contains(letter)).flat_map(char::to_lowercase)
    }
    letters(a).eq(letters(b))
}
