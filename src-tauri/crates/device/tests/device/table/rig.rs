//! A table at which Tick Tock Together is played.

use serde_json::{Value, json};
use two_keys_rules::ByRole;
use two_keys_table::{Phase, SeatIndex};
use two_keys_tests::bots::{Step, kit_for};
use two_keys_tests::json::fields;
use two_keys_tests::world::{ALEX, SAM, World};

pub const GAME: &str = "tick-tock-together";

/// In the briefing, with Alex as the Technician across the wire.
pub fn briefed() -> World {
    let mut world = World::new(0, &[]);
    assert_eq!(ask(&mut world, SAM, json!({ "type": "start", "game": GAME, "role": "B", "seed": 7 })), "ok");
    world
}

pub fn playing() -> World {
    let mut world = briefed();
    ready(&mut world);
    world
}

pub fn ask(world: &mut World, seat: SeatIndex, command: Value) -> String {
    let ticket = world.send(seat, command);
    world.wait(2 * world.delay + 50 * u64::from(world.delay > 0));
    world.outcome(ticket).to_owned()
}

pub fn ready(world: &mut World) {
    for seat in [SAM, ALEX] {
        assert_eq!(ask(world, seat, json!({ "type": "ready" })), "ok");
    }
}

pub fn act(action: Value) -> Value {
    json!({ "type": "act", "action": action })
}

pub fn next_step(world: &World) -> Step {
    let views = ByRole { a: world.play(ALEX).view, b: world.play(SAM).view };
    (kit_for("defuse").bot)("").step(&views, world.play(ALEX).clock)
}

pub fn right_move(world: &World) -> Value {
    let Step::Act(_, action) = next_step(world) else { panic!("nothing to do yet") };
    act(action)
}

/// On a level that is only wires.
pub fn wrong_move(world: &World) -> Value {
    act(json!({ "type": "cut", "index": if right_move(world)["action"]["index"] == 1 { 2 } else { 1 } }))
}

pub fn win_stage(world: &mut World) {
    while world.play(ALEX).phase == Phase::Playing {
        match next_step(world) {
            Step::Act(_, action) => assert_eq!(ask(world, ALEX, act(action)), "ok"),
            Step::Wait(ms) => world.wait(ms),
        }
    }
}

pub fn strikes(world: &World) -> Value {
    fields(&world.play(SAM).view, "strikes")[0].clone()
}

pub fn remaining(world: &World) -> u64 {
    world.play(SAM).clock.remaining_ms.unwrap()
}

pub fn phases(world: &World) -> [Phase; 2] {
    [SAM, ALEX].map(|seat| world.play(seat).phase)
}
