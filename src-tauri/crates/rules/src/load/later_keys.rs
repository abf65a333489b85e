//! The keys that release `5b4fef8` did not know. It ignored them with a warning, so a file that uses one as a note of its
//! own must still load.

use super::node::{Content, Node, same_word};
use crate::words::is_listed;

const KEYS: &str = "audio controls cover extraLines gift image opensWhen passedBy passesWhen props recipe showsWhen \
    triggers walkthrough watcher";

/// Whether an unknown key that resembles `key` may be such a note. One with a condition is a slip, which would show a secret.
pub(super) fn may_be_a_note(key: &str, value: &Node) -> bool {
    let is_a_condition = key.ends_with("When") && value.text().is_some_and(|text| text.contains(" is "));
    is_listed(key, KEYS) && !is_a_condition
}

/// Whether a value is nothing like what its key now takes.
pub(super) fn is_a_note(key: &str, value: &Node) -> bool {
    let has_any = |keys: &[&str]| keys.iter().any(|key| value.get(key).is_some());
    let items = if let Content::List(items) = &value.content { &items[..] } else { std::slice::from_ref(value) };
    let none_has = |keys: [&str; 2]| !items.iter().any(|item| keys.iter().all(|key| item.get(key).is_some()));
    let is_words =
        |node: &Node| matches!(&node.content, Content::List(all) if all.iter().all(|it| it.text().is_some()));
    match key {
        "controls" => none_has(["id", "type"]),
        "triggers" => none_has(["when", "sets"]),
        "extraLines" => none_has(["when", "text"]),
        "props" => value.entries().is_empty() || !value.entries().iter().all(|entry| is_words(&entry.value)),
        "walkthrough" => !items.iter().any(|item| item.text().and_then(|text| text.get(1..2)) == Some(":")),
        "audio" | "image" | "opensWhen" | "passedBy" | "passesWhen" | "showsWhen" => value.text().is_none(),
        "cover" => !has_any(&["image"]),
        "gift" => !has_any(&["opensOn", "opensAtKeys", "letter", "from"]),
        "recipe" => !has_any(&["type"]),
        "watcher" => !value.text().is_some_and(|role| same_word(role, "A") || same_word(role, "B")),
        _ => false,
    }
}
