//! Looks up a door's lines, and fills the `{slots}` in them and in its story.

use serde_json::Value;

use crate::story::slots::fill_slots;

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
        Value::String(text) => {
            let name = text.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
            match name.and_then(|name| slot(name, slots)) {
                Some(list @ Value::Array(_)) => list.clone(),
                _ => fill_text(text, slots).into(),
            }
        }
        Value::Array(items) => items.iter().map(|item| fill(item, slots)).collect(),
        Value::Object(fields) => fields.iter().map(|(name, value)| (name.clone(), fill(value, slots))).collect(),
        other => other.clone(),
    }
}

/// Each slot takes its value from the first of `slots` that has it.
pub(super) fn fill_text(text: &str, slots: &[&Value]) -> String {
    fill_slots(text, |name| match slot(name, slots)? {
        Value::String(words) => Some(words.trim_end().to_owned()),
        number => Some(number.to_string()),
    })
}

fn slot<'a>(name: &str, slots: &[&'a Value]) -> Option<&'a Value> {
    slots.iter().find_map(|&slots| slots.get(name))
}
