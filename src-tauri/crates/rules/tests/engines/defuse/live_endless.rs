//! How endless and practice games come to deal the live modules, and what they then say that they need.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use two_keys_rules::defuse::Defuse;
use two_keys_rules::{Engine, Game};
use two_keys_tests::files::generated;
use two_keys_tests::playing::Bench;

use super::rig::*;

fn game(options: Value) -> Game {
    generated("defuse", options, 1).unwrap()
}

fn code_of(game: &Game) -> String {
    Bench::deal(game, 0, 0).views().b["manualCode"].as_str().unwrap().to_owned()
}

fn needs_both_screens(game: &Game) -> bool {
    Defuse::needs_both_screens(&serde_json::from_value(json!(game.snapshot())["content"].take()).unwrap())
}

#[test]
fn a_run_needs_just_what_its_modules_need() {
    for (options, pages, is_live, needs_both) in [
        (json!({}), 6, false, false),
        (json!({ "pool": "firstSix" }), 6, false, false),
        (json!({ "pool": "all" }), 12, true, true),
        (json!({ "pool": "oneScreen" }), 11, true, false),
        (json!({ "pool": "all", "difficulty": 1 }), 5, true, false),
        (json!({ "pool": "all", "modules": ["wires"] }), 1, false, false),
        (json!({ "modules": ["wires", "boiler"] }), 2, true, false),
        (json!({ "practice": "twinLocks" }), 1, true, true),
    ] {
        let game = game(options.clone());
        let found = manual_of(&game).lines().filter(|line| line.starts_with("## ")).count();
        assert_eq!((found, game.is_live(), needs_both_screens(&game)), (pages, is_live, needs_both), "{options}");
        assert!(code_of(&game).starts_with(if is_live { '2' } else { '1' }));
        let number = Defuse::number_options(serde_json::from_value(options).unwrap());
        assert_eq!(number.err().map(|refusal| refusal.reason), is_live.then(|| "needs-link".to_owned()));
    }
    assert!(needs_both_screens(&all_hands()) && !needs_both_screens(&overtime()));
    assert!(Defuse::numbered_options(8 + 6).is_none(), "a deal code cannot practise the scope");
}

#[test]
fn each_pool_keeps_its_own_streak() {
    let ids = ["firstSix", "all", "oneScreen"].map(|pool| game(json!({ "pool": pool })).id().to_owned());
    assert_eq!(ids, ["tick-tock-endless-3", "tick-tock-endless-3-all", "tick-tock-endless-3-one-screen"]);
}

#[test]
fn a_code_of_either_version_brings_back_its_manual() {
    let first = game(json!({ "pool": "all" }));
    let again = generated("defuse", json!({ "code": code_of(&first) }), 9).unwrap();
    assert_eq!(manual_of(&again), manual_of(&first));
    let first_six = game(json!({ "code": code_of(&first), "pool": "firstSix" }));
    assert!(!first_six.is_live() && manual_of(&first).starts_with(manual_of(&first_six).trim_end()));

    let old = [json!({ "code": "1-K7Q-M27", "pool": "all" }), json!({ "code": "1-K7Q-M27" })].map(game);
    assert_eq!(json!(old[0].snapshot()), json!(old[1].snapshot()));
    for options in [json!({ "code": "1-K7Q-M27", "practice": "sonar" }), json!({ "code": "2-K7Q-M27" })] {
        assert_eq!(generated("defuse", options, 1).unwrap_err().reason, "bad-code");
    }
}

/// If a rule or a table changes, undo the change or give codes a new version.
#[test]
fn a_code_of_the_second_version_gives_the_rules_that_it_first_gave() {
    let ruleset = json!(game(json!({ "code": "2-K7Q-M2M" })).snapshot())["content"]["design"]["ruleset"].take();
    let verdicts =
        |kind: &str| ruleset[kind].as_array().unwrap().iter().map(|rule| rule["then"].clone()).collect::<Value>();
    let found = json!([verdicts("scales"), verdicts("claw"), ruleset["sonar"], verdicts("twinLocks")]);
    let echoes = words("orange white blue red pink");
    assert_eq!(found, json!([[0, -3, 2], words("anchor fish shell"), echoes, words("opposite backwards same")]));
}

#[test]
fn a_device_may_have_several_of_a_live_kind() {
    let kinds = words("scope scales claw sonar boiler twinLocks");
    let game = game(json!({ "modules": kinds, "count": 12, "timeSeconds": 3600 }));
    let view = Bench::deal(&game, 0, 0).views().b;
    let positions = view["instruments"].as_array().unwrap().iter().map(|panel| panel["position"].as_u64().unwrap());
    assert_eq!(positions.collect::<BTreeSet<_>>(), (1..=12).collect::<BTreeSet<u64>>());
    assert_readers_win(&game, 0, 0..2);
}
