//! Endless and practice games, and the codes that bring a manual back.

use std::collections::HashSet;

use serde_json::{Value, json};
use two_keys_rules::{Game, Status};
use two_keys_tests::bots::defuse::KIT;
use two_keys_tests::files::generated;
use two_keys_tests::json::fields;
use two_keys_tests::playing::Bench;

use super::rig::*;

const GOLDEN: &str = include_str!("../../../../../../tests/fixtures/defuse/manual-1-K7Q-M27.md");

fn kinds_dealt(game: &Game, seed: u64) -> Vec<String> {
    let mut kinds: Vec<String> = fields(&Bench::deal(game, seed, 0).views().a, "kind")
        .iter()
        .map(|kind| kind.as_str().unwrap().to_owned())
        .collect();
    kinds.sort();
    kinds
}

#[test]
fn readers_win_from_a_hundred_manuals_that_are_all_different() {
    let mut manuals = HashSet::new();
    for seed in 0..100 {
        let game = generated("defuse", json!({ "difficulty": 5 }), seed).unwrap();
        assert_readers_win(&game, seed as usize, 0..2);
        assert!(game.is_endless() && manuals.insert(manual_of(&game)));
    }
}

/// Its wording may change. If a rule or a table does, undo the change or give codes a new version.
#[test]
fn a_code_gives_the_manual_that_it_always_gave() {
    let game = generated("defuse", json!({ "code": "1-K7Q-M27", "difficulty": 5 }), 1).unwrap();
    assert_eq!(manual_of(&game), GOLDEN);
}

#[test]
fn the_code_on_show_replays_the_manual_under_any_seed_or_settings() {
    let first = generated("defuse", json!({}), 1).unwrap();
    let views = Bench::deal(&first, 0, 0).views();
    assert_eq!(views.a["manualCode"], views.b["manualCode"]);
    let code = &views.a["manualCode"];
    assert_eq!(
        manual_of(&generated("defuse", json!({ "code": code, "difficulty": 4 }), 2).unwrap()),
        manual_of(&first)
    );
    let one_page = manual_of(&generated("defuse", json!({ "code": code, "practice": "morse" }), 3).unwrap());
    assert!(one_page.starts_with("## Morse Light") && manual_of(&first).contains(&one_page));
}

#[test]
fn the_pair_picks_modules_count_time_and_strikes() {
    let options = json!({ "modules": ["keypad", "wires", "wires"], "count": 4, "timeSeconds": 90, "strikes": 2 });
    let game = generated("defuse", options, 1).unwrap();
    assert_eq!(game.stage(0).brief, "1:30 · 4 modules · 2 strikes");
    (0..10).for_each(|seed| assert_eq!(kinds_dealt(&game, seed), ["keypad", "keypad", "wires", "wires"]));
    assert_eq!(Bench::deal(&game, 0, 0).attempt.deadline(), Some(90_000));
    assert_readers_win(&game, 0, 0..10);
    assert_readers_win(&generated("defuse", json!({ "count": 12, "timeSeconds": 600 }), 1).unwrap(), 0, 0..10);
}

#[test]
fn only_runs_on_the_same_terms_share_a_streak() {
    let id = |options: Value, seed| generated("defuse", options, seed).unwrap().id().to_owned();
    assert_eq!(id(json!({ "difficulty": 2 }), 1), id(json!({ "difficulty": 2 }), 2));
    let presets = (1..=5).map(|difficulty| json!({ "difficulty": difficulty }));
    let changed = [
        json!({ "strikes": 9 }),
        json!({ "count": 1 }),
        json!({ "timeSeconds": 999 }),
        json!({ "modules": ["wires"] }),
    ];
    let ids: HashSet<String> =
        presets.chain(changed).chain([json!({ "practice": "wires" })]).map(|options| id(options, 1)).collect();
    assert_eq!(ids.len(), 10);
}

#[test]
fn any_one_module_can_be_practised_with_no_time_limit() {
    for kind in words("wires button keypad passwords morse sayItBack scope scales claw sonar boiler twinLocks") {
        let game = generated("defuse", json!({ "practice": kind }), 1).unwrap();
        for seed in 0..10 {
            assert_eq!(kinds_dealt(&game, seed), [kind]);
            let mut bench = Bench::deal(&game, seed, 0);
            bench.wait(24 * 3_600_000);
            assert_eq!((bench.attempt.deadline(), bench.attempt.clock(bench.now).remaining_ms), (None, None));
            assert!(matches!(bench.play((KIT.bot)("").as_mut()), Status::Won(_)));
        }
    }
}

#[test]
fn options_that_make_no_game_are_refused_with_the_reason() {
    for (options, words) in [
        (json!({ "difficulty": 0 }), "difficulty must be from 1 to 5"),
        (json!({ "difficulty": 6 }), "difficulty must be from 1 to 5"),
        (json!({ "modules": [] }), "kinds of module"),
        (json!({ "count": 13 }), "from 1 to 12"),
        (json!({ "timeSeconds": 29 }), "from 30 to 3600"),
        (json!({ "strikes": 0 }), "from 1 to 9"),
        (json!({ "practice": "maze" }), "`maze`"),
        (json!({ "dificulty": 1 }), "`dificulty`"),
        (json!({ "code": "1-K7Q" }), "not a manual’s code"),
        (json!({ "code": "3-K7Q-M27" }), "newer Two Keys"),
    ] {
        let message = generated("defuse", options, 1).unwrap_err().message;
        assert!(message.contains(words), "{message}");
    }
}
