//! A command counts once, on the screen that it was made on, or is refused.

use serde_json::{Value, json};
use two_keys_rules::Role;
use two_keys_table::{Phase, Play};
use two_keys_tests::json::fields;
use two_keys_tests::world::{ALEX, SAM, World};

use super::rig::*;

#[test]
fn the_role_comes_from_the_seat_and_not_from_the_message() {
    let mut world = playing();
    let mut command = right_move(&world);
    (command["role"], command["action"]["role"]) = ("A".into(), "A".into());
    assert_eq!(ask(&mut world, SAM, command), "wrong-role");
    assert_eq!(phases(&world), [Phase::Playing; 2]);
}

#[test]
fn a_move_that_changes_only_the_board_sends_only_that() {
    let kinds_after = |world: &mut World, command: Value| {
        let before = world.frames().len();
        assert_eq!(ask(world, ALEX, command), "ok");
        let kinds = world.frames().split_off(before).into_iter().map(|mut frame| frame["type"].take());
        json!(Vec::from_iter(kinds.filter(|kind| kind == "view" || kind == "board")))
    };
    let mut world = playing();
    let (before, wrong) = (world.play(ALEX), wrong_move(&world));
    assert_eq!(kinds_after(&mut world, wrong), json!(["board"]));
    let after = world.play(ALEX);
    assert_eq!((&fields(&after.view, "strikes")[0].clone(), after.clock), (&json!(1), world.play(SAM).clock));
    assert_eq!(Play { view: before.view.clone(), clock: before.clock, ..after }, before);

    assert_eq!(kinds_after(&mut world, json!({ "type": "scratch", "key": "notes", "value": "red" })), json!(["view"]));
    assert_eq!(kinds_after(&mut world, json!({ "type": "pause" })), json!(["view"]));
    assert_eq!(world.play(ALEX).view, json!({}));
}

#[test]
fn a_move_and_a_pause_at_the_same_moment_both_succeed() {
    let mut world = playing();
    world.delay = 150;
    let cut = world.send(ALEX, wrong_move(&world));
    assert_eq!(ask(&mut world, SAM, json!({ "type": "pause" })), "ok");
    assert_eq!((world.outcome(cut), phases(&world)), ("ok", [Phase::Paused; 2]));
    ready(&mut world);
    assert_eq!(strikes(&world), 1);
}

#[test]
fn two_swaps_at_the_same_moment_swap_once() {
    let mut world = briefed();
    world.delay = 150;
    let second = world.send(ALEX, json!({ "type": "swap" }));
    ask(&mut world, SAM, json!({ "type": "swap" }));
    assert_eq!((world.outcome(second), world.play(SAM).role), ("stale", Role::A));
}

#[test]
fn a_move_never_lands_on_a_later_attempt() {
    let mut world = playing();
    let old_attempt = world.play(ALEX).attempt;
    world.partitioned = true;
    let late = world.send(ALEX, right_move(&world));
    ask(&mut world, SAM, json!({ "type": "start", "game": GAME, "role": "B", "seed": 7 }));
    world.partitioned = false;
    world.wait(100);
    ready(&mut world);
    assert_eq!(world.outcome(late), "stale");

    let mut from_an_old_screen = right_move(&world);
    from_an_old_screen["attempt"] = old_attempt.into();
    assert_eq!(ask(&mut world, ALEX, from_an_old_screen), "stale");
    assert_eq!(phases(&world), [Phase::Playing; 2]);
}

#[test]
fn a_move_counts_once_whenever_the_wire_or_the_host_fails() {
    let faults: [fn(&mut World); 2] = [World::cut, |world| world.crash(SAM)];
    for (fault, after_ms) in faults.into_iter().flat_map(|fault| (0..10).map(move |step| (fault, step * 50))) {
        let mut world = playing();
        world.wait(500);
        world.delay = 100;
        let cut = world.send(ALEX, wrong_move(&world));
        world.wait(after_ms);
        fault(&mut world);
        world.wait(1000);
        if world.play(SAM).phase == Phase::Paused {
            ready(&mut world);
        }
        assert_eq!((world.outcome(cut), strikes(&world)), ("ok", json!(1)), "after {after_ms} ms");
    }
}

#[test]
fn commands_out_of_place_are_refused_and_change_nothing() {
    let mut world = World::new(0, &[]);
    let refused = |world: &mut World, command: Value, reason: &str| {
        let before = [SAM, ALEX].map(|seat| json!(world.state(seat)));
        assert_eq!(ask(world, ALEX, command), reason);
        assert_eq!([SAM, ALEX].map(|seat| json!(world.state(seat))), before);
    };
    refused(&mut world, json!({ "type": "ready" }), "no-game");
    refused(&mut world, json!({ "type": "continue", "game": GAME }), "no-save");
    let mut world = briefed();
    refused(&mut world, act(json!({ "type": "tap" })), "not-playing");
    ready(&mut world);
    refused(&mut world, json!({ "type": "start", "game": "../keyring" }), "unknown-game");
    refused(&mut world, json!({ "type": "start", "game": GAME, "stage": 4 }), "no-such-stage");
    refused(&mut world, json!({ "type": "generate", "engine": "defuse", "options": 3 }), "bad-options");
    refused(&mut world, json!({ "type": "swap" }), "cannot-swap");
    refused(&mut world, json!({ "type": "scratch", "key": "notes", "value": "x".repeat(70_000) }), "too-long");
    let nested = (0..100).fold(json!(1), |inner, _| json!([inner]));
    refused(&mut world, json!({ "type": "scratch", "key": "notes", "value": nested }), "too-long");
    refused(&mut world, act(json!("x".repeat(2 << 20))), "too-long");
    refused(&mut world, act(json!({ "type": "explode" })), "bad-action");
}
