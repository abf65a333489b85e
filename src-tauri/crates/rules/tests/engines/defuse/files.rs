//! The file format, and what `check` says about rules that do not hold up.

use serde_json::{Value, json};
use two_keys_rules::load::load;
use two_keys_rules::{ByRole, Clock, Grade, Status};
use two_keys_tests::bots::defuse::KIT;
use two_keys_tests::bots::{Bot, Step};
use two_keys_tests::files::{edited, game_from, only_problem, starter};
use two_keys_tests::playing::Bench;

use super::rig::*;

const PROSE: &str = include_str!("../../../../../../tests/fixtures/defuse/prose-manual.yaml");

/// Changes a file, and expects one problem, on the line that has `blamed`.
#[track_caller]
fn assert_reported(file: &str, edit: (&str, &str), blamed: &str, words: &str) {
    only_problem(&edited(file, edit), blamed, words);
}

/// Plays a device by a manual other than the one that its Expert is shown.
struct ByHeart(Box<dyn Bot>, Value);

impl Bot for ByHeart {
    fn step(&mut self, views: &ByRole<Value>, clock: Clock) -> Step {
        self.0.step(&ByRole { a: views.a.clone(), b: self.1.clone() }, clock)
    }
}

#[test]
fn a_prose_manual_is_shown_as_written_and_its_game_plays_by_the_classic_rules() {
    assert_eq!(load(PROSE.as_bytes()).diagnostics, []);
    let game = game_from(PROSE);
    let manual = manual_of(&game);
    assert!(manual.starts_with("# Notes found under the lid, for Alex\n") && !manual.contains("Otherwise"));

    let rendered = Bench::deal(&game_from(PROSE.split("\nmanual:").next().unwrap()), 0, 0).views().b;
    let mut pair = ByHeart((KIT.bot)(""), rendered);
    for seed in 0..100 {
        assert_eq!(Bench::deal(&game, seed, 0).play(&mut pair), Status::Won(Grade::Gold));
    }
}

#[test]
fn a_level_may_set_its_own_strike_limit() {
    let game = game_from(&starter("defuse"));
    assert_eq!([0, 1].map(|stage| Bench::deal(&game, 0, stage).views().b["maxStrikes"].clone()), [json!(3), json!(2)]);
    let sudden = game_from(&PROSE.replace("timeSeconds: 200", "timeSeconds: 200\n    maxStrikes: 1"));
    let mut bench = rigged(&sudden, json!({}), &[wires("red red blue")]);
    bench.make(cut(1));
    assert_eq!(bench.attempt.status(), Status::Lost);
}

#[test]
fn a_device_left_without_an_answer_is_an_error_with_an_example() {
    let last_rule = "{ cut: { wire: first } }";
    let change = (last_rule, "{ if: { maxBatteries: 2 }, cut: { wire: first } }");
    assert_reported(&starter("defuse"), change, "green: 2", "3 batteries");
    let file = starter("defuse").split("\n# Work a few").next().unwrap().to_owned();
    assert_reported(
        &file,
        ("{ then: hold }", "{ if: { color: red }, then: hold }"),
        "SHARE",
        "a green button that says EAT",
    );
    assert_reported(
        &file,
        ("other: 7", "white: 7"),
        "release:",
        "Error A held button with a yellow strip has no answer",
    );
    assert_reported(
        &file,
        ("- answers:", "- if: { vowel: true }\n      answers:"),
        "vowel",
        "Error No `sayItBack` rule",
    );
    assert_reported(PROSE, ("BUTTON, keypad", "BUTTON, morse"), "morse", "Error The ruleset has nothing for `morse`");
}

#[test]
fn a_rule_that_names_a_wire_that_may_not_exist_is_an_error() {
    let file = starter("defuse");
    assert_reported(
        &file,
        ("wire: third", "wire: fourth"),
        "JAM }",
        "Error Rule 3 cuts the fourth wire, which may not",
    );
    assert_reported(
        &file,
        ("wire: second", "wire: first, color: black"),
        "none: red",
        "first black wire, which may not",
    );
}

#[test]
fn a_rule_that_can_never_apply_is_a_warning() {
    let file = starter("defuse");
    for condition in ["exactly: { green: 3 }", "lit: PIE", "minBatteries: 4", "first: blue", "lit: JAM, unlit: JAM"] {
        assert_reported(&file, ("lit: JAM", condition), condition, "Warning Rule 3 for `wires` can never apply");
    }
    let two_lights = "lit: JAM, unlit: EGG";
    assert_reported(
        &file.replace("lit: JAM", two_lights),
        ("min: 1, max: 2", "min: 1, max: 1"),
        two_lights,
        "never apply",
    );
    assert_reported(
        PROSE,
        ("min: 3, max: 5", "min: 3, max: 4"),
        "count:",
        "Warning Rule 4 for `wires` can never apply",
    );
}

#[test]
fn a_fixture_that_disagrees_with_the_rules_is_an_error() {
    assert_reported(
        PROSE,
        ("index: 2", "index: 3"),
        "WXY24",
        "expects a cut of wire 3, but the rules give a cut of wire 2",
    );
    assert_reported(PROSE, ("releaseDigit: 1", "releaseDigit: 4"), "releaseDigit", "rules give a hold released on 1");
    assert_reported(PROSE, ("expect: [up, box", "expect: [box, up"), "expect: [box", "rules give up, box, left, right");
}

#[test]
fn tables_and_parts_that_cannot_be_dealt_from_are_reported() {
    let file = starter("defuse");
    for (from, to, words) in [
        ("moon, star, anchor, plane", "moon, star, sun, flower", "Columns 1 and 2 both have"),
        ("moon, star, anchor, plane", "moon, star", "cannot fill a keypad"),
        ("anchor, plane", "anchor, plain", "Did you mean `plane`?"),
        ("anchor, plane", "anchor, anchor", "twice"),
        ("BAGEL, BREAD", "BAGEL, bagel", "twice"),
        ("BAGEL, BREAD", "BAGEL, BUN", "cannot be `BUN`"),
        ("\"88.1\"", "\"90.50\"", "SOUP and SALT are both at"),
        ("SALT:", "S4LT:", "cannot blink"),
        ("min: 3, max: 4", "min: 4, max: 3", "more than `max`"),
        ("min: 1, max: 2", "min: 1, max: 4", "more lights than labels"),
        ("white, black]", "white, blakc]", "Warning There is no paint for `blakc`"),
        ("timeSeconds: 240", "timeSeconds: 7", "no 7 left"),
        ("id: lunch", "id: snack", "Duplicate id"),
    ] {
        assert_reported(&file, (from, to), to, words);
    }
}

#[test]
fn rules_too_intricate_to_check_are_refused_rather_than_trusted() {
    let colors = "red, green, white, black, blue, yellow, pink, grey";
    let none_of_each = colors.replace(',', ": 0,") + ": 0";
    let file =
        starter("defuse").replace("min: 3, max: 4", "min: 8, max: 8").replace("red, green, white, black", colors);
    assert_reported(
        &file,
        ("lit: JAM", &format!("exactly: {{ {none_of_each} }}")),
        "green: 2",
        "too many devices apart",
    );
}
