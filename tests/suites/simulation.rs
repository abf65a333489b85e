//! A host and a guest play every engine while frames are lost, delayed and repeated and either device is killed.
//! Once the trouble stops, they must agree. `TWO_KEYS_SEEDS` sets how many evenings each engine gets.

#![cfg(test)]

use std::collections::{BTreeSet, HashSet};

use rand::{Rng as _, SeedableRng};
use serde_json::{Value, json};
use two_keys_rules::{ENGINES, Rng, Role};
use two_keys_table::{Key, Keyring, Pair, Phase, Play, SeatIndex, ToHost};
use two_keys_tests::bots::kit_for;
use two_keys_tests::world::{ALEX, SAM, World, player};

const TURNS: usize = 250;

#[derive(Debug, Default)]
struct Tally {
    crashes: usize,
    repeats: usize,
    moves: usize,
    keys: usize,
}

#[test]
fn host_and_guest_always_end_in_agreement() {
    let seeds = std::env::var("TWO_KEYS_SEEDS").map_or(12, |seeds| seeds.parse().unwrap());
    let mut keys = 0;
    for engine in ENGINES {
        let mut tally = Tally::default();
        for seed in 0..seeds {
            println!("{}, seed {seed}", engine.name);
            evening(&engine.starter("simulated"), seed, &mut tally);
        }
        println!("{}: {tally:?}", engine.name);
        assert!(tally.crashes > 10 && tally.repeats > 10 && tally.moves > 50, "too quiet to prove anything: {tally:?}");
        keys += tally.keys;
    }
    assert!(keys > 0);
}

fn evening(file: &str, seed: u64, tally: &mut Tally) {
    let mut rng = Rng::seed_from_u64(seed);
    let mut world = World::new(seed, &[file]);
    let mut shown_keys = [BTreeSet::new(), BTreeSet::new()];
    let mut overheard = Vec::new();
    let mut moves = Vec::new();
    for _ in 0..TURNS {
        for seat in [SAM, ALEX] {
            if let Some(command) = impulse(&world, seat, &mut rng) {
                let is_a_move = command["type"] == "act";
                moves.extend(Some(world.send(seat, command)).filter(|_| is_a_move));
            }
        }
        overheard.extend(world.commands_in_flight().pop());
        misfortune(&mut world, &mut overheard, &mut rng, tally);
        world.wait(rng.random_range(10..300));
        for (shown, keyring) in shown_keys.iter_mut().zip([&world.belongings.keyring, &world.guest_keyring]) {
            let held = keys(keyring);
            assert!(held.is_superset(shown), "a key that was shown is gone");
            *shown = held;
        }
    }

    (world.partitioned, world.delay) = (false, 0);
    world.wait(8000);
    assert_agreement(&mut world);
    tally.moves += moves.iter().filter(|&&ticket| world.outcome(ticket) == "ok").count();
    tally.keys += shown_keys[SAM].len();
}

/// What a player might do, looking only at their own screen.
fn impulse(world: &World, seat: SeatIndex, rng: &mut Rng) -> Option<Value> {
    let Some(play) = world.seats[seat].play(world.now) else {
        let kind = if rng.random_bool(0.7) { "continue" } else { "start" };
        return rng.random_bool(0.4).then(|| json!({ "type": kind, "game": "simulated" }));
    };
    let mut command = match (play.phase, rng.random_range(0..100)) {
        (_, 0) => json!({ "type": "leave" }),
        (_, 1) => json!({ "type": "pause" }),
        (_, 2..5) => json!({ "type": "swap" }),
        (_, 5..8) => json!({ "type": "scratch", "key": "notes", "value": world.now }),
        (_, 70..) => return None,
        (Phase::Won, _) => json!({ "type": "start", "game": "simulated", "role": Role::B }),
        (Phase::Playing, _) => {
            json!({ "type": "act", "action": (kit_for(&play.engine).stray_action)(&play.view, play.role, rng) })
        }
        _ => json!({ "type": "ready" }),
    };
    command["attempt"] = play.attempt.into();
    Some(command)
}

fn misfortune(world: &mut World, overheard: &mut Vec<ToHost>, rng: &mut Rng, tally: &mut Tally) {
    match rng.random_range(0..100) {
        0 => {
            world.crash_host();
            tally.crashes += 1;
        }
        1 => {
            world.crash_guest();
            overheard.clear();
            tally.crashes += 1;
        }
        2..5 => world.cut(),
        5..7 => world.partitioned = true,
        7..22 => world.partitioned = false,
        22..30 => world.delay = rng.random_range(0..400),
        // The host's process is frozen, and nothing at all happens meanwhile.
        30 => world.now += rng.random_range(0..20_000),
        // Only behind the resends of a new connection: a stream cannot put a frame ahead of earlier ones.
        31..45 if !overheard.is_empty() && world.seats[ALEX].is_seated() => {
            world.repeat(overheard[rng.random_range(0..overheard.len())].clone());
            tally.repeats += 1;
        }
        _ => {}
    }
}

fn assert_agreement(world: &mut World) {
    for ticket in 0..world.answers.len() {
        assert_ne!(world.outcome(ticket), "unanswered");
    }
    assert!(world.seats.iter().all(|seat| seat.is_seated() && seat.is_settled()));

    let once: HashSet<_> = world.dealt_with.iter().collect();
    assert_eq!(once.len(), world.dealt_with.len(), "a command was applied twice");
    for &(epoch, seq) in &world.dealt_with {
        assert!(seq == 1 || once.contains(&(epoch, seq - 1)), "the command before {seq} was lost");
    }

    let pair = Pair::new(&player(SAM).id, &player(ALEX).id);
    assert_eq!(world.belongings.keyring.history(&pair), world.guest_keyring.history(&pair));

    let [sam, alex] = [SAM, ALEX].map(|seat| world.seats[seat].play(world.now));
    let shared = |play: &Play| {
        (play.deal, play.attempt, play.stage, play.phase, play.ready, play.names.clone(), play.award.clone())
    };
    assert_eq!(sam.as_ref().map(shared), alex.as_ref().map(shared));
    if let Some((sam, alex)) = sam.zip(alex) {
        assert_eq!(sam.role, alex.role.other());
        // A delay that falls between two pings goes unnoticed.
        assert!(sam.clock.elapsed_ms.abs_diff(alex.clock.elapsed_ms) <= 600);
        // A guest who has only just arrived is told the truth, so the one who stayed should be seeing the same.
        world.crash_guest();
        world.wait(1);
        assert_eq!((world.play(ALEX).view, world.play(ALEX).scratch), (alex.view, alex.scratch));
    }
}

fn keys(keyring: &Keyring) -> BTreeSet<String> {
    keyring.keys(&player(SAM).id).into_iter().map(|Key { stage, .. }| stage).collect()
}
