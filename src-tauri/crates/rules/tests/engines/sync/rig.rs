//! Short ways to play a round. The starter file has one each of match, predict, spectrum, telepathy and ranking.

use serde_json::{Value, json};
use two_keys_rules::Role;
use two_keys_tests::playing::{Bench, names};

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
