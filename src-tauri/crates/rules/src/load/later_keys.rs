//! The keys that release `5b4fef8` did not know. It ignored them with a warning, so a file that uses one as a note of its
//! own must still load.

use super::node::{Node, same_word};

const KEYS: [&str; 6] = ["audio", "cover", "gift", "image", "recipe", "watcher"];

pub(super) fn is_later(key: &str) -> bool {
    KEYS.contains(&key)
}

/// Whether a value is nothing like what its key now takes.
pub(super) fn is_a_note(key: &str, value: &Node) -> bool {
    let has_any = |keys: &[&str]| keys.iter().any(|key| value.get(key).is_some());
    match key {
        "audio" | "image" => value.text().is_none(),
        "cover" => !has_any(&["image"]),
        "gift" => !has_any(&["opensOn", "opensAtKeys", "letter", "from"]),
        "recipe" => !has_any(&["type"]),
        "watcher" => !value.text().is_some_and(|role| same_word(role, "A") || same_word(role, "B")),
        _ => false,
    }
}
