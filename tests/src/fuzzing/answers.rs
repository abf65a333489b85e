//! What players type into a lock or a sync card. The input is two answers, a line each.

use std::sync::LazyLock;

use serde_json::json;
use two_keys_rules::story::{fold, same_answer};
use two_keys_rules::{Game, Role, Status};

use super::Target;
use crate::bots::story::answer;
use crate::files::{game_from, starters};
use crate::playing::Bench;

pub const ANSWER: Target = Target {
    name: "answer",
    samples: || {
        let pairs =
            ["the Lantern\nlantren", "9.05 p.m.\n21:05", "soup,pie,tea\nW 2", "-£.5\nŁódź ❤️", "2\n70", "petrel\n007"];
        pairs.map(Into::into).into()
    },
    run: try_two_answers,
};

fn try_two_answers(input: &[u8]) -> bool {
    let input = String::from_utf8_lossy(input);
    let (one, other) = input.split_once('\n').unwrap_or((&input, &input));
    assert_eq!(same_answer(one, other), same_answer(other, one));
    assert_eq!(same_answer(one, one), !fold(one).is_empty());

    static EVERY_LOCK: LazyLock<Game> =
        LazyLock::new(|| game_from(include_str!("../../fixtures/story/every-lock.yaml")));
    let typed = [(Role::A, one), (Role::B, other)];
    let mut is_taken = false;
    for stage in 0..EVERY_LOCK.stages().len() {
        let mut bench = Bench::deal(&EVERY_LOCK, 0, stage);
        for (role, text) in typed {
            is_taken |= bench.act(role, &answer(text)).is_ok();
        }
        assert_ne!(bench.attempt.status(), Status::Lost);
    }

    let rounds = starters().get("sync").unwrap();
    for stage in 0..rounds.stages().len() {
        let mut bench = Bench::deal(rounds, 0, stage);
        let send = |(role, text): (Role, &str)| {
            let value = serde_json::from_str(text).unwrap_or_else(|_| json!(text));
            bench.act(role, &json!({ "type": "answer", "value": value })).is_ok()
        };
        if typed.map(send) == [true; 2] {
            let score = bench.views().a["prompt"]["reveal"]["score"].as_f64().unwrap();
            assert!((0.0..=1.0).contains(&score));
        }
    }
    is_taken
}
