//! Two players who tap at random and both at once, whatever state the connection is in.

use rand::Rng as _;
use serde_json::{Value, json};
use two_keys_rules::{ENGINES, Rng, Role};
use two_keys_table::{Phase, SeatIndex};
use two_keys_tests::bots::kit_for;
use two_keys_tests::world::{ALEX, SAM, World};

use super::evening::{Evening, Tally};
use super::seeds;

const TURNS: usize = 250;

#[test]
fn host_and_guest_always_end_in_agreement() {
    for engine in ENGINES {
        let mut tally = Tally::default();
        for seed in seeds(6) {
            println!("{}, seed {seed}", engine.name);
            let mut evening = Evening::new(seed, &mut tally);
            for _ in 0..TURNS {
                for seat in [SAM, ALEX] {
                    if let Some(command) = impulse(engine.name, &evening.world, seat, &mut evening.rng) {
                        evening.tap(seat, command);
                    }
                }
                evening.go_on();
            }
            evening.end();
        }
        println!("{}: {tally:?}", engine.name);
        assert!(tally.crashes > 10 && tally.repeats > 10 && tally.moves > 50, "too quiet to prove anything: {tally:?}");
    }
}

/// What a player might do, looking only at their own screen.
fn impulse(game: &str, world: &World, seat: SeatIndex, rng: &mut Rng) -> Option<Value> {
    let Some(play) = world.shown_play(seat) else {
        let kind = if rng.random_bool(0.7) { "continue" } else { "start" };
        return rng.random_bool(0.4).then(|| json!({ "type": kind, "game": game }));
    };
    Some(match (play.phase, rng.random_range(0..100)) {
        (_, 0) => json!({ "type": "leave" }),
        (_, 1) => json!({ "type": "pause" }),
        (_, 2..5) => json!({ "type": "swap" }),
        (_, 5..8) => json!({ "type": "scratch", "key": "notes", "value": world.now }),
        (_, 70..) => return None,
        (Phase::Won, _) => json!({ "type": "start", "game": game, "role": Role::B }),
        (Phase::Playing, _) => {
            json!({ "type": "act", "action": (kit_for(&play.engine).stray_action)(&play.view, play.role, rng) })
        }
        _ => json!({ "type": "ready" }),
    })
}
