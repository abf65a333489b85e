//! The keys that release `5b4fef8` did not know. It ignored them with a warning, so a file that uses one as a note of its
//! own must still load.

use super::node::{Content, Node, same_word};

const KEYS: &str = "audio controls cover extraLines gift image opensWhen passedBy passesWhen props recipe showsWhen \
    triggers walkthrough watcher";

pub(super) fn is_later(key: &str) -> bool {
    KEYS.split(' ').any(|later| later == key)
}

/// Whether a value is nothing like what its key now takes.
pub(super) fn is_a_note(key: &str, value: &Node) -> bool {
    let has_any = |keys: &[&str]| keys.iter().any(|key| value.get(key).is_some());
    let items = if let Content::List(items) = &value.content { &items[..] } else { std::slice::from_ref(value) };
    match key {
        "controls" | "triggers" => !items.iter().any(|item| item.get("id").or(item.get("sets")).is_some()),
        "props" => value.entries().iter().all(|entry| entry.value.text().is_some()),
        "walkthrough" => !items.iter().any(|item| item.text().and_then(|text| text.get(1..2)) == Some(":")),
        "audio" | "image" => value.text().is_none(),
        "cover" => !has_any(&["image"]),
        "gift" => !has_any(&["opensOn", "opensAtKeys", "letter", "from"]),
        "recipe" => !has_any(&["type"]),
        "watcher" => !value.text().is_some_and(|role| same_word(role, "A") || same_word(role, "B")),
        _ => false,
    }
}
