//! Tick Tock: Overtime, and the three modules that it adds.

use serde_json::{Value, json};
use two_keys_rules::{Game, Grade, Status};
use two_keys_tests::bots::defuse::reading::{Manual, texts};
use two_keys_tests::files::generated;
use two_keys_tests::files::{built_in_file, game_from};
use two_keys_tests::playing::Bench;

use super::rig::*;

/// Overtime's rules, three strikes, and a serial number with a vowel.
fn on_the_bench(module: Value) -> Bench {
    rigged(&overtime(), json!({ "serial": "RE4D12" }), &[module])
}

#[test]
fn readers_of_the_two_views_win_every_level_and_the_last_has_one_strike() {
    let game = overtime();
    (0..5).for_each(|stage| assert_readers_win(&game, stage, 0..100));
    let limits = (0..game.stages().len()).map(|stage| Bench::deal(&game, 0, stage).views().a["maxStrikes"].clone());
    assert_eq!(limits.collect::<Value>(), json!([3, 3, 3, 2, 1]));
}

#[test]
fn another_file_can_borrow_the_ruleset_by_name() {
    let header = built_in_file("tick-tock-overtime").split("\ndevice:").next().unwrap();
    let level = "{ id: a, title: A, timeSeconds: 300, modules: [wires, button, keypad, passwords, morse, sayItBack] }";
    let game = game_from(&format!("{header}\nruleset: Overtime\nlevels: [{level}]"));
    assert_eq!(manual_of(&game), manual_of(&overtime()));
    assert_readers_win(&game, 0, 0..10);
}

fn assert_one_password(game: &Game, deals: u64) {
    let manual = Manual::read(&manual_of(game));
    for seed in 0..deals {
        let view = Bench::deal(game, seed, 0).views().a;
        let panel = view["device"]["modules"].as_array().unwrap().last().unwrap();
        assert_eq!(manual.passwords(panel).len(), 1, "{panel}");
        let distinct = |wheel: &&str| ('A'..='Z').filter(|&letter| wheel.contains(letter)).count();
        assert_eq!(
            texts(&panel["wheels"]).iter().map(|wheel| (wheel.len(), distinct(wheel))).collect::<Vec<_>>(),
            [(6, 6); 5]
        );
    }
}

#[test]
fn every_set_of_wheels_spells_exactly_one_password() {
    assert_one_password(&overtime(), 1000);
    (0..20).for_each(|seed| {
        assert_one_password(&generated("defuse", json!({ "practice": "passwords" }), seed).unwrap(), 25)
    });

    // The hardest list that `check` allows: 21 words that differ in one letter.
    let file = built_in_file("tick-tock-overtime").split("\n# One for each").next().unwrap();
    let (before, after) = (file.split_once("passwords: [").unwrap().0, file.split_once("\n  morse:").unwrap().1);
    let alike = |last| ('A'..=last).map(|letter| format!("{letter}IGHT")).collect::<Vec<_>>().join(", ");
    let with_words = |last| format!("{before}passwords: [{}]\n  morse:{after}", alike(last));
    assert_one_password(&game_from(&with_words('U')), 100);
    assert!(
        two_keys_rules::load::load(with_words('V').as_bytes()).diagnostics[0].message.contains("too few spare letters")
    );
}

#[test]
fn a_wrong_password_strikes_once_and_one_off_the_wheels_is_refused() {
    let wheels = words("SCTBDW HIRANU EOAUMY CLPRIV KXYZJQ");
    let mut bench = on_the_bench(json!({ "kind": "passwords", "wheels": wheels, "tried": [] }));
    let submit = |word: &str| json!({ "type": "submit", "word": word });
    bench.make(submit("CRACK"));
    assert_eq!(
        ["crack", "CLOCK", "TRAC", "TRACKS"].map(|word| bench.refusal(submit(word))),
        ["already-tried", "cannot-spell", "cannot-spell", "cannot-spell"]
    );
    bench.make(submit("track"));
    assert_eq!(bench.attempt.status(), Status::Won(Grade::Silver));
}

/// The code as a binary tree in heap order, a dot going left and a dash right: another form than the engine's table.
#[test]
fn the_manuals_alphabet_is_international_morse() {
    let manual = Manual::read(&manual_of(&overtime()));
    let tree = "__ETIANMSURWDKGOHVF_L_PJBXCYZQ";
    for letter in 'A'..='Z' {
        let path = format!("{:b}", tree.find(letter).unwrap());
        assert_eq!(manual.morse_code(letter), path[1..].replace('0', ".").replace('1', "-"), "{letter}");
    }
}

#[test]
fn the_lamp_blinks_its_word_and_only_that_words_setting_solves_it() {
    let mut bench = on_the_bench(json!({ "kind": "morse", "word": "DAWN", "tried": [] }));
    let tune = |setting: Value| json!({ "type": "tune", "setting": setting });
    assert_eq!(bench.panel(1)["signal"], json!(["-..", ".-", ".--", "-."]));
    assert_eq!(texts(&bench.panel(1)["dial"])[..3], ["88.3", "89.7", "90.5"]);
    bench.make(tune(json!("103.2")));
    assert_eq!(
        ["103.20", "92.9", "NaN"].map(|setting| bench.refusal(tune(json!(setting)))),
        ["already-tried", "no-such-setting", "no-such-setting"]
    );
    bench.make(tune(json!(92.8)));
    assert_eq!(bench.views().b["debrief"]["mistakes"][0]["did"], "Sent on 103.2, the setting for DARK.");
    assert_eq!(bench.attempt.status(), Status::Won(Grade::Silver));
}

#[test]
fn the_sequence_grows_and_a_strike_restarts_the_round_with_new_answers() {
    let sequence = words("red blue green");
    let mut bench = on_the_bench(json!({ "kind": "sayItBack", "sequence": sequence, "shown": 1, "answered": 0 }));
    let mut press = |pads: &str| {
        words(pads).iter().for_each(|color| bench.make(json!({ "type": "pad", "color": color })));
        (texts(&bench.panel(1)["flashes"]).join(" "), bench.panel(1)["answered"].as_u64().unwrap(), bench.strikes())
    };
    assert_eq!(press("green"), ("red blue".into(), 0, 0));
    assert_eq!(press("green"), ("red blue".into(), 1, 0));
    assert_eq!(press("blue"), ("red blue".into(), 0, 1));
    assert_eq!(press("blue green"), ("red blue green".into(), 0, 1));
    press("blue green yellow");
    assert_eq!(bench.attempt.status(), Status::Won(Grade::Silver));
    let answer = &bench.views().a["debrief"]["mistakes"][0]["solution"]["answer"];
    assert_eq!(answer, "It flashed red, blue, so the answer was green, yellow.");
}
