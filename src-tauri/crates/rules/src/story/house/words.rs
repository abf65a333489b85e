//! Looks up a door's lines, and fills the `{slots}` in them and in its story.

use serde_json::Value;

/// A door's own lines, and behind them those that all doors share.
#[derive(Clone, Copy)]
pub(super) struct Words<'a> {
    own: &'a Value,
    common: &'a Value,
}

impl<'a> Words<'a> {
    pub fn new(own: &'a Value, common: &'a Value) -> Self {
        Self { own, common }
    }

    /// A line with its slots filled.
    pub fn line(self, id: &str, slots: Value) -> String {
        fill_text(self.text(id), &[&slots])
    }

    /// A line as it is written. A missing one shows as its id.
    pub fn text(self, id: &'a str) -> &'a str {
        self.entry(id).as_str().unwrap_or(id)
    }

    /// One of a list of lines.
    pub fn nth(self, id: &'a str, index: usize) -> &'a str {
        self.entry(id)[index].as_str().unwrap_or(id)
    }

    fn entry(self, id: &str) -> &'a Value {
        self.own.get(id).unwrap_or(&self.common[id])
    }
}

/// Fills every text in a tree. A text that is only the slot of a list becomes that list.
pub(super) fn fill(template: &Value, slots: &[&Value]) -> Value {
    match template {
        Value::String(text) => match slot_at(text, slots) {
            Some((list @ Value::Array(_), "")) => list.clone(),
            _ => fill_text(text, slots).into(),
        },
        Value::Array(items) => items.iter().map(|item| fill(item, slots)).collect(),
        Value::Object(fields) => fields.iter().map(|(name, value)| (name.clone(), fill(value, slots))).collect(),
        other => other.clone(),
    }
}

/// One pass, so that a key called `{first}` keeps its name. `{A}` and `{B}` are left for the view.
pub(super) fn fill_text(text: &str, slots: &[&Value]) -> String {
    let mut filled = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(at) = rest.find('{') {
        filled.push_str(&rest[..at]);
        let (value, tail) = match slot_at(&rest[at..], slots) {
            Some((Value::String(words), tail)) => (words.trim_end().to_owned(), tail),
            Some((number, tail)) => (number.to_string(), tail),
            None => ("{".to_owned(), &rest[at + 1..]),
        };
        filled.push_str(&value);
        rest = tail;
    }
    filled + rest
}

/// The value of the slot that this text starts with, and the text after it.
fn slot_at<'s, 't>(text: &'t str, slots: &[&'s Value]) -> Option<(&'s Value, &'t str)> {
    let (name, tail) = text.strip_prefix('{')?.split_once('}')?;
    Some((slots.iter().find_map(|&slots| slots.get(name))?, tail))
}
