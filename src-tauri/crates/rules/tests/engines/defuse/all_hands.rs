//! Tick Tock: All Hands and the endless runs like it, played at a person's pace over a slow link.

use serde_json::json;
use two_keys_rules::{ByRole, Game, Grade, Moment, Role, Status};
use two_keys_tests::bots::Step;
use two_keys_tests::bots::defuse::KIT;
use two_keys_tests::files::generated;
use two_keys_tests::playing::Bench;

use super::rig::*;

const ROUND_TRIP_MS: u64 = 800;
const TALK_MS: u64 = 4000;

/// Each move lands a round trip after the views that it was made from. Gives how many moves each role made.
fn win_slowly(game: &Game, stage: usize, seed: u64) -> ByRole<u64> {
    let (mut bench, mut pair, mut moves) = (Bench::deal(game, seed, stage), (KIT.bot)(""), ByRole::<u64>::default());
    // The pair read the manual at their first step, which is not taken.
    pair.step(&bench.views(), bench.attempt.clock(0));
    bench = Bench::deal(&without_manual(game), seed, stage);
    while bench.attempt.status() == Status::Playing {
        match pair.step(&bench.views(), bench.attempt.clock(bench.now)) {
            Step::Wait(ms) => bench.wait(ms),
            Step::Act(role, action) => {
                bench.wait(ROUND_TRIP_MS);
                bench.attempt.act(role, &action, Moment { now: bench.now, lag: ROUND_TRIP_MS }).unwrap();
                moves[role] += 1;
                // Nobody talks between the two keys.
                bench.wait(if action["type"] == "turn" { 0 } else { TALK_MS });
            }
        }
    }
    assert_eq!(bench.attempt.status(), Status::Won(Grade::Gold), "{}, stage {stage}, seed {seed}", game.id());
    assert!(bench.attempt.snapshot()["timer"]["overruns"].is_null() || game.is_endless(), "the timer raced");
    moves
}

#[test]
fn every_level_is_won_with_no_strike_and_each_role_makes_a_quarter_of_the_moves() {
    let game = all_hands();
    assert!(game.is_live() && game.stages().iter().all(|stage| stage.key_name.is_some()));
    for stage in 0..game.stages().len() {
        let played: Vec<_> = (0..deals(10)).map(|seed| win_slowly(&game, stage, seed)).collect();
        let [a, b] = Role::BOTH.map(|role| played.iter().map(|moves| moves[role]).sum::<u64>());
        println!("level {}: the Technician makes {a} moves, and the Expert {b}", stage + 1);
        assert!(4 * a.min(b) >= a + b);
    }
}

#[test]
fn so_is_every_endless_difficulty_from_a_new_manual_each_time() {
    for difficulty in 1..=5 {
        for seed in 0..deals(4) {
            let seed = seed * 5 + difficulty;
            win_slowly(
                &generated("defuse", json!({ "difficulty": difficulty, "pool": "all" }), seed).unwrap(),
                0,
                seed,
            );
        }
    }
}
