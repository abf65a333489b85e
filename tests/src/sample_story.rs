//! The fixture that has one of everything, and short ways to play it.

use serde_json::{Value, json};
use two_keys_rules::Game;

use crate::files::{self, game_from};
use crate::playing::Bench;

pub const FILE: &str = include_str!("../fixtures/story/every-lock.yaml");

pub const TEXT: usize = 0;
pub const CODE: usize = 1;
pub const CHOICE: usize = 2;
pub const ORDER: usize = 3;
pub const DIAL: usize = 4;
pub const SPLIT: usize = 5;
pub const FINALE: usize = 6;

/// The file with one passage replaced.
pub fn edited(from: &str, to: &str) -> String {
    files::edited(FILE, (from, to))
}

/// The file with another finale.
pub fn with_finale(finale: &str) -> String {
    format!("{}\n{finale}\n", FILE.split_once("\nfinale:").unwrap().0)
}

pub fn with_time_limit(seconds: u32) -> Game {
    game_from(&edited("rules: {", &format!("rules: {{ timeLimitSeconds: {seconds},")))
}

pub fn at(stage: usize) -> Bench {
    Bench::deal(&game_from(FILE), 0, stage)
}

pub fn hint() -> Value {
    json!({ "type": "hint" })
}

pub fn accuse(who: &str, how: &str) -> Value {
    json!({ "type": "accuse", "answers": { "who": who, "how": how } })
}

/// Whether either view holds this text anywhere.
pub fn shows(bench: &Bench, text: &str) -> bool {
    json!(bench.views()).to_string().contains(text)
}
