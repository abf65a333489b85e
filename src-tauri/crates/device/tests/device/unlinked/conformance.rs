//! Every built-in and endless game: one code deals alike whatever the two have played, and is won through to the same keys.

use serde_json::{Value, json};
use two_keys_rules::{BUILT_IN_FILES, Library, Role};
use two_keys_table::Phase;
use two_keys_tests::bots::kit_for;
use two_keys_tests::json::fields;
use two_keys_tests::world::{ALEX, SAM};

use super::cellar::{BOTH, act, first_answer, start};
use crate::household::Household;

/// The whole deal, secrets included.
fn dealt(home: &Household, node: usize) -> Value {
    let (_, game) = home.device(node).host().unwrap().save(home.time(node));
    serde_json::to_value(game.unwrap().0).unwrap()["state"].take()
}

fn win_a_stage(home: &mut Household, file: &str) {
    home.count_to_three();
    let engine = home.play(SAM).engine;
    assert_eq!(home.play(SAM).role, home.play(ALEX).role.other());
    for node in BOTH {
        let play = home.play(node);
        assert!(home.state(node).second_play.is_none());
        for field in (kit_for(&engine).forbidden_fields)(play.role) {
            assert_eq!(fields(&play.view, field), [&Value::Null; 0], "{:?} sees `{field}`", play.role);
        }
    }
    match engine.as_str() {
        "story" => BOTH.into_iter().for_each(|node| home.open_lock(node, file)),
        "sync" => home.play_round(|_, prompt| first_answer(prompt)),
        _ => {
            assert_eq!(dealt(home, SAM), dealt(home, ALEX));
            home.lead_to_a_win();
            home.tell_word();
        }
    }
    let [sam, alex] = BOTH.map(|node| home.play(node));
    assert!(matches!(sam.phase, Phase::Debrief | Phase::Won));
    assert_eq!((sam.phase, sam.award), (alex.phase, alex.award));
}

#[test]
fn two_devices_with_different_histories_win_every_built_in_game_from_one_code() {
    for (seed, (name, file)) in (0..).zip(BUILT_IN_FILES.iter()) {
        println!("{name}");
        let (mut home, id) = (Household::in_a_cellar(seed), name.trim_end_matches(".yaml"));
        if home.card(SAM, id).needs_link {
            let is_live = Library::built_in().get(id).unwrap().is_live();
            assert!(home.card(SAM, id).engine == "till" || is_live);
            assert_eq!(home.ask(SAM, start(id)), "needs-link");
            continue;
        }
        // Alex alone has begun it before, and has been shown some of its prompts.
        home.ok(ALEX, start(id));
        home.tap(ALEX, "ready");
        (0..5).for_each(|_| drop(home.ask(ALEX, act(json!({ "type": "skip" })))));
        home.deal(json!({ "type": "start", "game": id, "role": Role::BOTH[seed as usize % 2] }));
        assert_eq!(dealt(&home, SAM), dealt(&home, ALEX));
        while home.play(SAM).phase != Phase::Won {
            win_a_stage(&mut home, str::from_utf8(file).unwrap());
        }
        assert_eq!((home.keys(SAM).len(), home.keys(SAM)), (home.card(SAM, id).keys.len(), home.keys(ALEX)));
    }
}

#[test]
fn so_do_they_every_kind_of_endless_game() {
    let custom = json!({ "modules": ["wires", "passwords"], "count": 3, "timeSeconds": 420, "strikes": 5 });
    let levels =
        (1..=5).flat_map(|level| ["defuse", "labyrinth"].map(|engine| (engine, json!({ "difficulty": level }))));
    for (seed, (engine, options)) in
        (0..).zip(levels.chain([("defuse", custom), ("defuse", json!({ "practice": "keypad" }))]))
    {
        let mut home = Household::in_a_cellar(seed);
        home.deal(json!({ "type": "generate", "engine": engine, "options": options }));
        (0..2).for_each(|_| win_a_stage(&mut home, ""));
        assert_eq!(BOTH.map(|node| home.play(node).streak.unwrap().current), [2, 2], "{options}");
    }
}

#[test]
fn custom_terms_reach_the_partner_as_they_were_set() {
    let mut home = Household::in_a_cellar(0);
    let options = json!({ "modules": ["sayItBack", "wires"], "count": 12, "timeSeconds": 3600, "strikes": 9 });
    home.deal(json!({ "type": "generate", "engine": "defuse", "options": options }));
    home.count_to_three();
    let view = home.play(ALEX).view;
    assert_eq!([&view["moduleCount"], &view["timeLimitMs"], &view["maxStrikes"]], [12, 3_600_000, 9]);
    for options in [json!({ "timeSeconds": 100 }), json!({ "code": view["manualCode"] })] {
        assert_eq!(home.ask(SAM, json!({ "type": "generate", "engine": "defuse", "options": options })), "needs-link");
    }
}
