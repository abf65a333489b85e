//! What each tile does, the three ways to lose, and the debrief.

use serde_json::{Value, json};
use two_keys_rules::{Grade, Role, Status};
use two_keys_tests::playing::{Bench, names};

use super::support::walked;

fn refusal(bench: &mut Bench, direction: &str) -> String {
    bench.act(Role::A, &json!({ "type": "move", "direction": direction })).unwrap_err().reason
}

fn passages(bench: &Bench) -> Vec<Value> {
    bench.views().a["sides"].as_array().unwrap().iter().map(|side| side["passage"].clone()).collect()
}

#[test]
fn the_exit_opens_once_every_lantern_is_lit_however_many_there_are() {
    for count in 0..=12 {
        let map = format!("SE{}", "L".repeat(count));
        let out = "east ".repeat(count + 1);
        let expected = if count == 0 { Status::Won(Grade::Gold) } else { Status::Playing };
        assert_eq!(walked("", &map, &out).attempt.status(), expected);
        assert_eq!(walked("", &map, &(out + &"west ".repeat(count))).attempt.status(), Status::Won(Grade::Gold));
    }
}

#[test]
fn a_lantern_counts_once() {
    assert_eq!(walked("", "SLLE", "east west east").views().a["lanternsLit"], 1);
}

#[test]
fn walls_cave_ins_and_the_edge_refuse_a_step_and_cost_no_oil() {
    let mut bench = walked("oil: 5", "%S# .E.", "");
    assert_eq!(passages(&bench), ["wall", "wall", "open", "rubble"]);
    assert_eq!(["north", "east", "west"].map(|way| refusal(&mut bench, way)), ["wall", "wall", "cave-in"]);
    assert_eq!(bench.views().a["oilLeft"], 5);
}

#[test]
fn a_gate_is_entered_and_left_only_along_its_arrow() {
    let map = "S>.E ....";
    assert_eq!(passages(&walked("", map, "")), ["wall", "gate", "open", "wall"]);
    let mut in_the_gate = walked("", map, "east");
    assert_eq!(passages(&in_the_gate), ["wall", "open", "barred", "barred"]);
    assert_eq!(["west", "south"].map(|way| refusal(&mut in_the_gate, way)), ["one-way"; 2]);
    assert_eq!(refusal(&mut walked("", map, "east east"), "west"), "one-way");
    assert_eq!(refusal(&mut walked("", map, "south east"), "north"), "one-way");
}

#[test]
fn a_trap_restores_the_start_and_the_first_heading_but_leaves_lanterns_lit() {
    let (keys, map) = ("explorer: relative; facing: north", "SLX .#E ...");
    let sprung = walked(keys, map, "right forward");
    assert_eq!(passages(&sprung), passages(&walked(keys, map, "")));
    assert_eq!((&sprung.views().a["trapsSprung"], &sprung.views().a["lanternsLit"]), (&json!(1), &json!(1)));
    let escaped = walked(keys, map, "right forward back forward left forward left");
    assert_eq!(escaped.attempt.status(), Status::Won(Grade::Silver));
}

#[test]
fn each_explorer_has_their_own_words_and_the_navigator_has_none() {
    let mut relative = walked("explorer: relative; facing: west", "S.E", "");
    assert_eq!(["east", "north"].map(|way| refusal(&mut relative, way)), ["no-compass"; 2]);
    assert_eq!(refusal(&mut relative, "left"), "wall");
    assert_eq!(relative.act(Role::B, &json!({ "type": "back" })).unwrap_err().reason, "wrong-role");
    for short in ["back", "forward"] {
        relative.act(Role::A, &json!({ "type": short })).unwrap();
    }
    assert_eq!(relative.attempt.status(), Status::Won(Grade::Gold));
    assert_eq!(refusal(&mut relative, "back"), "game-over");
    assert_eq!(refusal(&mut walked("", "S.E", ""), "forward"), "use-compass");
}

#[test]
fn a_mirror_flips_the_map_and_its_gates_but_not_the_maze() {
    let chart = |mirror| walked(&format!("mirror: {mirror}"), "S>L% ^#v# E<.X", "east east").views().b["map"].clone();
    assert_eq!(chart("none"), json!([".>L.", "^#v#", "E<.X"]));
    assert_eq!(chart("horizontal"), json!([".L<.", "#v#^", "X.>E"]));
    assert_eq!(chart("vertical"), json!(["E<.X", "v#^#", ".>L."]));
    assert!(walked("mirror: vertical", "SE", "").attempt.print(Role::B, &names()).contains("mirrored"));
}

#[test]
fn oil_traps_and_time_each_lose_at_their_limit() {
    let outcome = |keys, moves| walked(keys, "XS.E", moves).views().b["outcome"].clone();
    assert_eq!(outcome("oil: 2", "east east"), "escaped");
    assert_eq!(outcome("oil: 2", "east west"), "out-of-oil");
    assert_eq!(outcome("oil: 2", "west east"), "out-of-oil");
    assert_eq!(outcome("maxTraps: 2", "west"), Value::Null);
    assert_eq!(outcome("maxTraps: 2", "west west"), "trapped");
    assert_eq!(outcome("maxTraps: 0", "west"), "trapped");

    let mut timed = walked("timeSeconds: 10", "S.E", "");
    timed.wait(9999);
    assert_eq!(timed.attempt.status(), Status::Playing);
    timed.wait(1);
    assert_eq!((timed.attempt.status(), &timed.views().a["outcome"]), (Status::Lost, &json!("out-of-time")));
}

#[test]
fn wandering_and_traps_each_cost_a_grade() {
    let grade = |first: String| walked("", "XS.E", &(first + "east east")).attempt.status();
    assert_eq!(grade("east west ".repeat(6)), Status::Won(Grade::Gold));
    assert_eq!(grade("east west ".repeat(7)), Status::Won(Grade::Silver));
    assert_eq!(grade("east west ".repeat(7) + "west "), Status::Won(Grade::Bronze));
    let deductions = walked("", "XS.E", &("east west ".repeat(7) + "west east east")).attempt.deductions();
    assert_eq!(json!(deductions), json!([{ "cause": "trap", "count": 1 }, { "cause": "extra-step", "count": 3 }]));
}

#[test]
fn the_debrief_shows_both_players_the_true_map_and_the_route_they_took() {
    let views = walked("mirror: horizontal; successText: Well done {A}.", "XSL %#E", "west east south").views();
    assert_eq!(views.a, views.b);
    assert_eq!(views.a["map"], json!(["XSL", "%#E"]));
    let at = |x, y| json!({ "x": x, "y": y });
    assert_eq!(views.a["route"], json!([[at(1, 0), at(0, 0)], [at(1, 0), at(2, 0), at(2, 1)]]));
    assert_eq!([&views.a["steps"], &views.a["fewestSteps"]], [3, 2]);
    assert_eq!(views.a["successText"], "Well done Sam.");
    assert_eq!(walked("maxTraps: 1; successText: Secret.", "XSE", "west").views().a["successText"], "");
}
