//! Mutates real frames and game files, and feeds them to what reads them. Nothing may panic, and a table must go on.
//! `TWO_KEYS_FUZZ` sets the rounds for each engine.

#![cfg(test)]

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng as _, SeedableRng};
use serde_json::{Value, json};
use two_keys_rules::load::load;
use two_keys_rules::{ENGINES, Rng, Role};
use two_keys_table::{Guest, Keyring, Phase, ToHost, ToSeat};
use two_keys_tests::bots::kit_for;
use two_keys_tests::playing::{Bench, names};
use two_keys_tests::world::{ALEX, SAM, World, player};

fn rounds() -> u64 {
    std::env::var("TWO_KEYS_FUZZ").map_or(150, |rounds| rounds.parse().unwrap())
}

/// Replaces one value, anywhere inside, with something awkward.
fn mutate(value: &mut Value, rng: &mut Rng) {
    let inner = match value {
        Value::Object(map) => map.values_mut().choose(rng),
        Value::Array(items) => items.iter_mut().choose(rng),
        _ => None,
    };
    if let Some(inner) = inner.filter(|_| rng.random_bool(0.9)) {
        return mutate(inner, rng);
    }
    let awkward = json!([
        0,
        1,
        -1,
        255,
        256,
        65_536,
        u32::MAX,
        i64::MAX,
        u64::MAX,
        1e308,
        0.5,
        null,
        true,
        [],
        [[]],
        [0, 0, 0, 0],
        {},
        "",
        " ",
        "0",
        "-",
        "é",
        "\u{0}",
        "İ",
        "👩‍🚀",
        "\u{301}",
        "٣",
        "9:99",
        "99999999999999999999:00",
        "1.",
        ",,,",
        "{A}",
        "x".repeat(3000),
    ]);
    *value = awkward.as_array().unwrap().choose(rng).unwrap().clone();
}

#[test]
fn a_host_takes_any_frame_from_a_seat() {
    for engine in ENGINES {
        let mut rng = Rng::seed_from_u64(1);
        let mut world = World::new(1, &[&engine.starter("fuzzed")]);
        for round in 0..rounds() {
            if round % 25 == 0 || world.seats[ALEX].play(0).is_none_or(|play| play.phase != Phase::Playing) {
                world.crash_guest();
                world.wait(1);
                world.send(SAM, json!({ "type": "start", "game": "fuzzed", "role": Role::BOTH.choose(&mut rng) }));
                world.send(SAM, json!({ "type": "ready" }));
                let ready = world.send(ALEX, json!({ "type": "ready" }));
                assert_eq!((world.outcome(ready), world.play(SAM).phase), ("ok", Phase::Playing));
            }
            let play = world.play(ALEX);
            let mut action = (kit_for(engine.name).stray_action)(&play.view, play.role, &mut rng);
            mutate(&mut action, &mut rng);
            let command = |command: Value| json!({ "type": "command", "seq": round + 2, "command": command });
            let mut others = [
                command(json!({ "type": "start", "game": "fuzzed", "seed": 1, "stage": 1 })),
                command(json!({ "type": "generate", "engine": engine.name, "options": { "difficulty": 1 } })),
                json!({ "type": "pong", "sentAt": 1 }),
                json!({ "type": "name", "name": "Alex" }),
                json!({ "type": "history", "history": { "fuzzed": { "seen": { "a": 1 }, "bestStreak": 1, "keys": {} } } }),
            ];
            let other = others.iter_mut().choose(&mut rng).filter(|_| rng.random_bool(0.3));
            let other = other.map(|other| {
                mutate(other, &mut rng);
                other.take()
            });
            let frame = other.unwrap_or_else(|| command(json!({ "type": "act", "action": action })));
            println!("{}: {frame:.200}", engine.name);
            serde_json::from_value::<ToHost>(frame).into_iter().for_each(|message| world.repeat(message));
            world.wait(20);
        }
    }
}

#[test]
fn a_guest_takes_any_frame_from_a_host() {
    let mut world = World::new(1, &[&ENGINES[0].starter("fuzzed")]);
    for (seat, command) in [(SAM, "start"), (SAM, "ready"), (ALEX, "ready")] {
        world.send(seat, json!({ "type": command, "game": "fuzzed" }));
    }
    let frames: Vec<_> = world.frames.into_iter().filter(|frame| frame["type"] != "shelf").collect();
    let (mut rng, mut keyring, mut guest) =
        (Rng::seed_from_u64(1), Keyring::default(), Guest::<()>::new(player(ALEX), 1));
    let mut shown = 0;
    for now in 0..rounds() * 10 {
        let mut frame = frames.choose(&mut rng).unwrap().clone();
        mutate(&mut frame, &mut rng);
        if let Ok(message) = serde_json::from_value::<ToSeat>(frame) {
            guest.receive(message, &mut keyring, now);
        }
        shown += usize::from(guest.play(now + 1000).is_some());
    }
    assert!(shown > 0);
}

#[test]
fn a_mangled_game_file_is_refused_or_playable() {
    const SCRAPS: [&str; 24] = [
        "", "#", "S", "E", "L", "X", "%", ">", "^", ".", "9", "0", "-", " ", "\n", "é", "👩", "[", "{", ",", ":", "\"",
        "|", "<",
    ];
    for engine in ENGINES {
        let mut rng = Rng::seed_from_u64(1);
        let starter = engine.starter("fuzzed");
        let lines: Vec<&str> = starter.lines().filter(|line| !line.trim_start().starts_with("# ")).collect();
        for _ in 0..rounds() {
            let mut file = lines.join("\n");
            for _ in 0..rng.random_range(1..4) {
                let (at, letter) = file.char_indices().filter(|(_, letter)| *letter != ' ').choose(&mut rng).unwrap();
                file.replace_range(at..at + letter.len_utf8(), SCRAPS.choose(&mut rng).unwrap());
            }
            let loaded = load(file.as_bytes());
            assert!(loaded.game.is_some() || !loaded.diagnostics.is_empty(), "{file}");
            for (game, stage) in
                loaded.game.iter().flat_map(|game| (0..game.stages().len()).map(move |stage| (game, stage)))
            {
                let attempt = Bench::deal(game, 0, stage).attempt;
                assert!(Role::BOTH.iter().all(|&role| !attempt.print(role, &names()).is_empty()), "{file}");
            }
        }
    }
}
