//! Short ways to play a round. The starter file has one each of match, predict, spectrum, telepathy and ranking.

use serde_json::{Value, json};
use two_keys_rules::Role;
use two_keys_tests::files::starter;
use two_keys_tests::playing::{Bench, names};

pub const MATCH: usize = 0;
pub const PREDICT: usize = 1;
pub const SPECTRUM: usize = 2;
pub const TELEPATHY: usize = 3;
pub const RANKING: usize = 4;
pub const DIAL: usize = 5;
pub const SKETCH: usize = 6;

/// The starter file, with the dial and sketch rounds that it has as comments.
pub fn every_type() -> String {
    starter("sync").replace("\n  # - ", "\n  - ").replace("\n  #   ", "\n    ")
}

pub fn reason(bench: &mut Bench, action: Value) -> String {
    bench.act(Role::A, &action).unwrap_err().reason
}

pub fn clue(bench: &mut Bench, role: Role, value: &Value) {
    bench.act(role, &json!({ "type": "clue", "value": value })).unwrap();
}

pub fn prompt(bench: &Bench) -> Value {
    bench.attempt.view(Role::A, &names())["prompt"].take()
}

pub fn answer(bench: &mut Bench, role: Role, value: &Value) {
    bench.act(role, &json!({ "type": "answer", "value": value })).unwrap();
}

/// Plays one prompt through.
pub fn exchange(bench: &mut Bench, a: &Value, b: &Value) {
    answer(bench, Role::A, a);
    answer(bench, Role::B, b);
    bench.both(&json!({ "type": "next" }));
}
