//! The frames of one connection, a line of JSON each. Neither end may be brought down by the other.

use rand::SeedableRng;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use two_keys_rules::{ENGINES, Rng, Role};
use two_keys_table::{Caller, Door, Guest, GuestEvent, Keyring, Pass, Phase, SeatCommand, ToHost, ToSeat};

use super::Target;
use crate::bots::kit_for;
use crate::files::starters;
use crate::json::through_json;
use crate::playing::Bench;
use crate::world::{ALEX, SAM, World, player};

pub const TO_HOST: Target = Target { name: "to-host", samples: what_a_seat_says, run: feed_a_host };
pub const TO_SEAT: Target = Target { name: "to-seat", samples: what_a_host_says, run: feed_a_guest };

fn what_a_seat_says() -> Vec<String> {
    let mut samples = vec![lines([
        json!(ToHost::Hello(Guest::<()>::new(player(ALEX), 9).hello(Pass::Secret { secret: "secret".into() }))),
        json!({ "type": "pong", "sentAt": 1 }),
        json!({ "type": "name", "name": "Alex" }),
        json!({ "type": "history", "history": history() }),
        json!({ "type": "command", "seq": 1, "command": { "type": "continue", "game": ENGINES[0].name } }),
    ])];
    for (engine, role) in ENGINES.iter().flat_map(|engine| Role::BOTH.map(|role| (engine.name, role))) {
        let views = Bench::deal(starters().get(engine).unwrap(), 1, 0).views();
        let mut rng = Rng::seed_from_u64(1);
        let mut act =
            || json!({ "type": "act", "action": (kit_for(engine).stray_action)(&views[role], role, &mut rng) });
        let commands = [
            json!({ "type": "start", "game": engine, "role": role, "seed": 1 }),
            json!({ "type": "ready" }),
            act(),
            act(),
            act(),
            match role {
                Role::A => json!({ "type": "scratch", "key": "notes", "value": ["red"] }),
                Role::B => json!({ "type": "generate", "engine": engine, "options": { "difficulty": 1 } }),
            },
        ];
        let frame = |(seq, command)| json!({ "type": "command", "seq": seq, "command": command });
        samples.push(lines((1..).zip(commands).map(frame)));
    }
    samples
}

/// Sam plays along. Afterwards the host must start again from its disk, and deal a new game.
fn feed_a_host(input: &[u8]) -> bool {
    let (messages, is_all_read) = read::<ToHost>(input);
    let (mut world, mut rng) = (World::with_library(1, starters().clone()), Rng::seed_from_u64(1));
    let mut door = Door::new("secret".into(), 1);
    door.invite_browsers(|| "token".into()).unwrap();
    for message in messages {
        if let ToHost::Hello(hello) = &message {
            door.judge(Caller::Browser, hello, |_| false);
            door.judge(Caller::Device("alex"), hello, |_| false);
        }
        world.inject(&message);
        world.wait(20);
        let command = match world.shown_play(SAM) {
            Some(play) if play.phase == Phase::Playing => {
                json!({ "type": "act", "action": (kit_for(&play.engine).stray_action)(&play.view, play.role, &mut rng) })
            }
            _ => json!({ "type": "ready" }),
        };
        world.send(SAM, command);
    }
    world.wait(250);
    world.crash(SAM);
    world.crash(ALEX);
    world.wait(1);
    for (seat, command) in [(SAM, "start"), (SAM, "ready"), (ALEX, "ready")] {
        let ticket = world.send(seat, json!({ "type": command, "game": ENGINES[0].name }));
        assert_eq!(world.outcome(ticket), "ok");
    }
    is_all_read
}

fn what_a_host_says() -> Vec<String> {
    let evening = |game: &str| {
        let mut world = World::with_library(1, starters().clone());
        for (seat, command) in [(SAM, "start"), (ALEX, "ready"), (SAM, "ready")] {
            world.send(seat, json!({ "type": command, "game": game }));
        }
        world.wait(250);
        let frames = world.frames();
        let last_of = |kind: &str| frames.iter().rfind(|frame| frame["type"] == kind).unwrap().clone();
        let play = last_of("view")["play"].take();
        let board = json!({ "type": "board", "view": play["view"], "clock": play["clock"] });
        lines(["welcome", "ping", "shelf-changes", "view", "answer", "saved"].map(last_of).into_iter().chain([board]))
    };
    let keys = json!({ "type": "history", "partner": player(SAM), "history": history() });
    ENGINES.iter().map(|engine| evening(engine.name)).chain([lines([keys])]).collect()
}

/// Alex taps away meanwhile. Each tap gets one answer, and the keyring can still be saved and read back.
fn feed_a_guest(input: &[u8]) -> bool {
    let (messages, is_all_read) = read::<ToSeat>(input);
    let (mut guest, mut keyring) = (Guest::new(player(ALEX), 1), Keyring::default());
    let (mut asked, mut events) = (Vec::new(), Vec::new());
    for (now, message) in (0..).step_by(100).zip(messages) {
        events.extend(guest.receive(message, &mut keyring, now));
        asked.extend(guest.submit(SeatCommand::Ready, None, now).is_ok().then_some(now));
        guest.play(now + 50);
    }
    guest.disconnected();
    guest.play(u64::from(u32::MAX));
    events.extend(guest.abandon());
    let ticket = |event| if let GuestEvent::Answered(ticket, _) = event { Some(ticket) } else { None };
    let mut answered: Vec<u64> = events.into_iter().filter_map(ticket).collect();
    answered.sort_unstable();
    assert_eq!(answered, asked);
    assert_eq!(through_json(&keyring).keys(&player(ALEX).id), keyring.keys(&player(ALEX).id));
    is_all_read
}

/// A pair's first key in the first starter game.
fn history() -> Value {
    let game = starters().get(ENGINES[0].name).unwrap();
    let keys = json!({ &game.stage(0).id: { "name": "Key", "grade": "gold", "wonAt": 1 } });
    json!({ game.id(): { "title": "Game", "keys": keys, "seen": { "a": 1 }, "bestStreak": 1 } })
}

fn lines(frames: impl IntoIterator<Item = Value>) -> String {
    frames.into_iter().map(|frame| frame.to_string()).collect::<Vec<_>>().join("\n")
}

/// The messages that can be read, as on a real connection, and whether that was all of them.
fn read<Message: DeserializeOwned>(input: &[u8]) -> (Vec<Message>, bool) {
    let frames = input.split(|&byte| byte == b'\n');
    let messages: Vec<Message> = frames.clone().filter_map(|frame| serde_json::from_slice(frame).ok()).collect();
    let is_all_read = messages.len() == frames.count();
    (messages, is_all_read)
}
