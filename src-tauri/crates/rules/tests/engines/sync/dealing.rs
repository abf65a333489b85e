//! A pair meets all of a pool before any of it again, across evenings and edits to the file.

use std::collections::HashSet;

use serde_json::json;
use two_keys_rules::{Game, Role, Seen, Status, Terms};
use two_keys_tests::files::game_from;
use two_keys_tests::files::starter;
use two_keys_tests::playing::Bench;

use super::rig::{exchange, prompt};

/// One round that asks four of these.
fn game_of(numbers: impl Iterator<Item = u32>) -> Game {
    let prompts: Vec<_> = numbers.map(|number| json!({ "text": format!("Word {number}") })).collect();
    let round = json!({ "id": "words", "type": "telepathy", "title": "Words", "ask": 4, "prompts": prompts });
    game_from(&format!("{}\nrounds: [{round}]", starter("sync").split_once("\nrounds:").unwrap().0))
}

/// Misses every prompt, skipping the first if asked, and returns all that were shown.
fn play(bench: &mut Bench, mut skip: bool) -> Vec<String> {
    let mut shown = Vec::new();
    while bench.attempt.status() == Status::Playing {
        shown.push(prompt(bench)["text"].to_string());
        if std::mem::take(&mut skip) {
            bench.act(Role::A, &json!({ "type": "skip" })).unwrap();
        } else {
            exchange(bench, &json!("this"), &json!("that"));
        }
    }
    shown
}

fn evening(game: &Game, seed: u64, seen: &mut Seen) -> Vec<String> {
    let mut bench = Bench { attempt: game.deal(Terms { seen, ..Terms::fresh(seed, 0) }), now: 0 };
    let shown = play(&mut bench, seed.is_multiple_of(3));
    assert_eq!(bench.attempt.seen().len(), shown.len(), "only what was shown is marked");
    seen.extend(bench.attempt.seen());
    shown
}

fn all_differ(texts: &[String]) -> bool {
    texts.iter().collect::<HashSet<_>>().len() == texts.len()
}

#[test]
fn every_pass_through_a_pool_shows_each_prompt_once() {
    let (game, mut seen) = (game_of(0..11), Seen::new());
    let shown: Vec<_> = (0..30).flat_map(|seed| evening(&game, seed, &mut seen)).collect();
    assert!(shown.chunks(11).all(all_differ), "{shown:?}");
}

#[test]
fn history_survives_reordering_and_a_new_prompt_comes_next_but_only_once() {
    let mut seen = Seen::new();
    let old = game_of(0..12);
    let mut shown = Vec::new();
    for evenings in 0..10 {
        shown = evening(&old, 1 + 3 * evenings, &mut seen);
    }
    let edited = game_of((0..16).rev());
    shown.extend([1, 2, 4].into_iter().flat_map(|seed| evening(&edited, seed, &mut seen)));
    assert!(all_differ(&shown) && shown[4..8].contains(&"\"Word 15\"".to_owned()), "{shown:?}");
}

#[test]
fn a_retry_has_fresh_prompts_even_as_the_pool_starts_over() {
    let (mut bench, mut seen) = (Bench::deal(&game_of(0..11), 5, 0), Seen::new());
    let mut before = Vec::new();
    for retries in 1..30 {
        let shown = play(&mut bench, false);
        assert_eq!(bench.attempt.status(), Status::Lost);
        assert!(all_differ(&[before, shown.clone()].concat()), "retry {retries}");
        seen.extend(bench.attempt.seen());
        (bench, before) = (bench.follow(Terms { retries, seen: &seen, ..Terms::fresh(5, 0) }), shown);
    }
}

#[test]
fn the_name_that_saved_histories_know_a_prompt_by_never_changes() {
    let seen = Bench::deal(&game_from(&starter("sync")), 0, 2).attempt.seen();
    assert_eq!(json!(seen), json!({ "46cfe00708e32492": 1 }));
}
