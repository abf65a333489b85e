//! Each live module's moves, mistakes and refusals, on a device of the test's choosing.

use serde_json::{Value, json};
use two_keys_rules::{Grade, Role, Status};
use two_keys_tests::playing::{Bench, names};

use super::rig::*;

/// What came of a move: `ok`, `strike`, or the reason for its refusal.
fn outcome(bench: &mut Bench, role: Role, action: Value) -> String {
    let before = bench.strikes();
    match bench.act(role, &action) {
        Ok(()) => if bench.strikes() > before { "strike" } else { "ok" }.to_owned(),
        Err(refusal) => refusal.reason,
    }
}

/// Makes each move, and expects a win after the last.
#[track_caller]
fn assert_plays<const N: usize>(bench: &mut Bench, moves: [(Role, Value, &str); N]) {
    for (role, action, expected) in moves {
        assert_eq!(outcome(bench, role, action.clone()), expected, "{role}: {action}");
    }
    assert!(matches!(bench.attempt.status(), Status::Won(Grade::Silver | Grade::Bronze)));
}

fn first_answer(bench: &Bench) -> Value {
    bench.views().b["debrief"]["mistakes"][0]["solution"]["answer"].clone()
}

#[test]
fn knobs_go_round_either_way_and_a_lock_on_a_trace_that_has_moved_costs_nothing() {
    let mut bench = aboard(&[json!({
        "kind": "scope", "reversed": [false, true, false], "twists": 0, "tried": [],
        "trace": { "height": 5, "peaks": 2, "shape": "wave" }, "ghost": { "height": 1, "peaks": 1, "shape": "ramp" },
    })]);
    let twist = |knob: i64, by: i64| json!({ "type": "twist", "knob": knob, "by": by });
    let moves = [
        (Role::A, twist(1, 1), "wrong-role"),
        (Role::B, json!({ "type": "lock" }), "wrong-role"),
        (Role::B, twist(0, 1), "no-such-twist"),
        (Role::B, twist(1, -128), "no-such-twist"),
        (Role::B, twist(1, 1), "ok"),
        (Role::A, json!({ "type": "lock", "twists": 0 }), "moved"),
        (Role::A, json!({ "type": "lock", "twists": 1 }), "strike"),
        (Role::A, json!({ "type": "lock" }), "already-tried"),
        (Role::B, twist(2, 1), "ok"),
        (Role::B, twist(3, -1), "ok"),
        (Role::A, json!({ "type": "lock" }), "ok"),
    ];
    assert_plays(&mut bench, moves);
    assert_eq!(first_answer(&bench), "The ghost was ramps, 1 peak, height 1.");
}

#[test]
fn the_beam_swings_only_when_both_pans_are_loaded() {
    let weights = json!({ "A": [1, 2, 4, 12], "B": [2, 3, 7, 11] });
    let mut bench =
        aboard(&[json!({ "kind": "scales", "weights": weights, "pans": { "A": null, "B": null }, "tried": [] })]);
    let load = |first: i32, second: i32| json!({ "type": "load", "first": first, "second": second });
    let moves = [
        (Role::A, load(1, 1), "no-such-weights"),
        (Role::A, load(2, 3), "no-such-weights"),
        (Role::A, load(1, 4), "ok"),
        (Role::A, json!({ "type": "unload" }), "ok"),
        (Role::B, load(3, 2), "ok"),
        (Role::A, load(1, 4), "strike"),
        (Role::A, load(1, 4), "ok"),
        (Role::B, load(2, 3), "already-tried"),
        (Role::A, load(2, 1), "ok"),
        (Role::B, load(2, 3), "ok"),
    ];
    assert_plays(&mut bench, moves);
    assert_eq!(bench.views().a["debrief"]["mistakes"][0]["did"], "Loaded 1 + 4 on the box, and 2 + 3 on the panel.");
}

#[test]
fn each_steers_one_way_and_a_bar_strikes_once() {
    let prizes = json!([{ "prize": "fish", "square": "A2" }, { "prize": "shell", "square": "B2" }]);
    let mut bench = aboard(&[json!({
        "kind": "claw", "claw": "A1", "walls": ["A1"], "floors": ["B1"], "prizes": prizes, "bumped": [], "grabbed": [],
    })]);
    let steer = |way: &str| json!({ "type": "steer", "way": way });
    let moves = [
        (Role::A, steer("down"), "wrong-role"),
        (Role::B, steer("right"), "wrong-role"),
        (Role::B, steer("up"), "at-the-edge"),
        (Role::A, json!({ "type": "grab" }), "nothing-there"),
        (Role::A, steer("right"), "strike"),
        (Role::A, steer("right"), "already-tried"),
        (Role::B, steer("down"), "ok"),
        (Role::B, json!({ "type": "steer", "way": "down", "from": "A1" }), "moved"),
        (Role::A, json!({ "type": "grab" }), "strike"),
        (Role::A, json!({ "type": "steer", "way": "right", "from": "a2" }), "ok"),
        (Role::A, json!({ "type": "grab", "from": "B2" }), "ok"),
    ];
    assert_plays(&mut bench, moves);
    assert!(first_answer(&bench).as_str().unwrap().starts_with("From A1, the way to the shell was down, "));
}

#[test]
fn an_echo_tells_the_distance_and_a_wrong_hole_gives_more_pings() {
    let mut bench = aboard(&[json!({ "kind": "sonar", "fuse": "B1", "pings": [], "holes": [] })]);
    let at = |kind: &str, square: &str| json!({ "type": kind, "square": square });
    let moves = [
        (Role::A, at("ping", "A1"), "wrong-role"),
        (Role::B, at("ping", "F1"), "no-such-square"),
        (Role::B, at("ping", "é"), "bad-action"),
        (Role::B, at("ping", "A1"), "ok"),
        (Role::B, at("ping", "A1"), "already-tried"),
        (Role::B, at("ping", "C2"), "ok"),
        (Role::B, at("ping", "B4"), "ok"),
        (Role::B, at("ping", "E4"), "ok"),
        (Role::B, at("ping", "B1"), "no-pings-left"),
        (Role::A, at("drill", "A2"), "strike"),
        (Role::B, at("ping", "B1"), "ok"),
        (Role::A, at("drill", "B1"), "ok"),
    ];
    assert_plays(&mut bench, moves);
    assert!(bench.attempt.print(Role::A, &names()).contains("Echoes, in order: red, yellow, green, blue, white"));
}

#[test]
fn the_boiler_stays_armed_until_it_is_vented_after_all_else() {
    let queue = words("BURP CLANG HISS");
    let boiler = json!({ "kind": "boiler", "noise": "HISS", "queue": queue, "vents": 0, "ventedAt": 0, "tried": [] });
    let mut bench = aboard(&[boiler, wires("blue blue red red")]);
    let vent = |valve: u8| json!({ "type": "vent", "valve": valve });
    let moves = [
        (Role::A, vent(3), "wrong-role"),
        (Role::B, vent(5), "no-such-valve"),
        (Role::B, vent(2), "strike"),
        (Role::B, vent(2), "already-tried"),
        (Role::B, vent(3), "ok"),
        (Role::B, vent(3), "already-open"),
        (Role::B, vent(1), "ok"),
        (Role::B, vent(3), "ok"),
        (Role::A, cut(2), "ok"),
        (Role::B, vent(1), "ok"),
    ];
    assert_plays(&mut bench, moves);
    assert_eq!(first_answer(&bench), "It went HISS, which is valve 3.");
}
