//! Whole devices find each other over QUIC, and strangers and bad codes are told why not without disturbing a game.

mod released;

use std::net::Ipv4Addr;

use serde_json::{Value, json};
use two_keys_link::{Identity, JoinCode, dial};
use two_keys_rules::Role;
use two_keys_tests::devices::{Couple, Device};
use two_keys_tests::files::built_in_file;

const GAME: &str = "tick-tock-together";

fn join(code: &str) -> Value {
    json!({ "type": "join", "code": code })
}

fn hosting() -> Device {
    let mut host = Device::new("Sam", &[]);
    host.ok(json!({ "type": "host" }));
    host
}

fn short_code(host: &Device) -> String {
    host.state["link"]["shortCode"].as_str().unwrap().to_owned()
}

/// Joins, and returns the kind of problem that this ends in and its message.
fn turned_away(device: &mut Device, code: &str) -> (String, String) {
    device.ok(join(code));
    let link = &device.until_is("/link/status", "failed")["link"];
    (link["problemKind"].as_str().unwrap().to_owned(), link["problem"].as_str().unwrap().to_owned())
}

fn altered(code: &str, alter: impl FnOnce(&mut JoinCode)) -> String {
    let mut code: JoinCode = code.parse().unwrap();
    alter(&mut code);
    code.to_string()
}

#[test]
fn either_device_can_hold_either_role_and_both_keep_the_key() {
    for role in Role::BOTH {
        let mut couple = Couple::new(&[]);
        assert_eq!([&couple.host.state["link"]["partner"], &couple.guest.state["link"]["partner"]], ["Alex", "Sam"]);
        couple.start(GAME, role, 7);
        couple.play_stage(built_in_file(GAME));
        for device in [&couple.host, &couple.guest] {
            assert_eq!([&device.state["keys"][0]["name"], &device.state["keys"][0]["grade"]], ["Red Wire Key", "gold"]);
        }
    }
}

#[test]
fn strangers_and_bad_codes_get_a_clear_message_and_disturb_nothing() {
    let mut couple = Couple::new(&[]);
    couple.start(GAME, Role::A, 7);
    let (code, short) = (couple.host.code().to_owned(), short_code(&couple.host));
    let seen_before = [couple.host.updates.len(), couple.guest.updates.len()];

    let mut stranger = Device::new("Kim", &[]);
    let another_pin = Identity::generate().unwrap().fingerprint().pin();
    let calls = [
        (altered(&code, |code| code.target.pin = another_pin), "wrong-certificate", "certificate"),
        (altered(&code, |code| code.secret = Some(1)), "wrong-secret", "not for the table"),
        (code.clone(), "secret-taken", "already used"),
        (short.clone(), "table-full", "full"),
    ];
    for (code, kind, words) in calls {
        let (found, message) = turned_away(&mut stranger, &code);
        assert!(found == kind && message.contains(words), "{found}: {message}");
    }

    let mistyped = format!("{}{}", &short[..short.len() - 1], if short.ends_with('7') { '8' } else { '7' });
    for device in [&mut stranger, &mut couple.host, &mut couple.guest] {
        for (text, words) in
            [("https://trattoria.example/menu", "web address"), (&mistyped, "mistyped"), (&code[..40], "incomplete")]
        {
            let id = device.send(join(text));
            let answer = device.answer(id);
            assert!(answer["reason"] == "bad-code" && answer["message"].as_str().unwrap().contains(words), "{answer}");
        }
    }
    assert_eq!(couple.host.refused(join(&code)), "own-code");
    assert_eq!(couple.guest.refused(join(hosting().code())), "at-table");

    couple.catch_up();
    for (device, seen) in [&couple.host, &couple.guest].into_iter().zip(seen_before) {
        assert!(device.updates[seen..].iter().all(|update| update["type"] == "refused"), "the screen changed");
    }
    couple.play_stage(built_in_file(GAME));
    assert_eq!(couple.phase(), "debrief");
}

#[test]
fn a_short_code_needs_the_hosts_word_and_both_see_the_same_digits() {
    let (mut host, mut guest) = (hosting(), Device::new("Alex", &[]));
    let typed = short_code(&host).to_lowercase().replace('-', " ");
    assert_eq!(host.refused(json!({ "type": "admit" })), "nobody-knocking");
    for (word, outcome) in [("decline", "failed"), ("admit", "connected")] {
        guest.ok(join(&typed));
        let digits = guest.until(|state| state["link"]["digits"].is_string())["link"]["digits"].clone();
        assert_eq!(
            host.until(|state| state["link"]["knock"].is_object())["link"]["knock"],
            json!({ "name": "Alex", "digits": digits })
        );
        assert_eq!(turned_away(&mut Device::new("Kim", &[]), &typed).0, "busy");
        host.ok(json!({ "type": word }));
        guest.until_is("/link/status", outcome);
    }

    let couple = Couple { host, guest }.restart(&[]);
    assert_eq!(couple.host.state["link"]["partner"], "Alex");
}

#[test]
fn a_guest_finds_a_restarted_host_by_itself_and_the_game_is_where_it_was() {
    let mut couple = Couple::new(&[]);
    couple.start(GAME, Role::B, 7);
    let (place, views) = (couple.host.state["link"]["shortCode"].clone(), couple.views());

    couple.host = couple.host.restart(&[]);
    assert_eq!(
        couple.host.state["lastTable"],
        json!({ "partner": "Alex", "hosting": true, "game": "Tick Tock Together" })
    );
    assert_eq!(couple.guest.until_is("/link/status", "reconnecting")["play"]["phase"], "paused");
    couple.host.ok(json!({ "type": "reconnect" }));
    assert_eq!(couple.host.state["link"]["shortCode"], place);
    assert_eq!(couple.guest.until_is("/link/status", "connected")["play"]["phase"], "paused");
    couple.ready();
    assert_eq!(couple.views(), views);
}

#[test]
fn an_earlier_partner_needs_no_code_for_a_new_table_and_continues() {
    let mut couple = Couple::new(&[]);
    couple.start(GAME, Role::A, 7);
    let views = couple.views();
    couple.host.ok(json!({ "type": "close-table" }));
    couple.guest.until_is("/link/problemKind", "table-closed");
    couple.host.ok(json!({ "type": "host" }));
    couple.guest.ok(json!({ "type": "reconnect" }));
    couple.guest.until_is("/link/status", "connected");
    couple.guest.ok(json!({ "type": "continue", "game": GAME }));
    couple.ready();
    assert_eq!(couple.views(), views);
}

#[test]
fn opening_a_table_by_mistake_keeps_the_way_back() {
    let mut couple = Couple::new(&[]);
    couple.start(GAME, Role::A, 7);
    for command in ["close-table", "host", "close-table"] {
        couple.host.ok(json!({ "type": command }));
    }
    assert_eq!(couple.restart(&[]).phase(), "paused");
}

#[test]
fn hosting_again_after_the_partner_has_left_frees_the_seat() {
    let Couple { mut host, mut guest } = Couple::new(&[]);
    guest.ok(json!({ "type": "close-table" }));
    host.until_is("/link/problemKind", "partner-left");
    assert_eq!(Couple::pair(host, Device::new("Kim", &[])).host.state["link"]["partner"], "Kim");
}

#[test]
fn a_seat_cannot_give_the_hosts_own_commands_and_another_version_is_told_what_to_update() {
    let mut host = hosting();
    let code: JoinCode = host.code().parse().unwrap();
    let hello = |protocol: u32| {
        let pass = json!({ "type": "secret", "secret": format!("{:032x}", code.secret.unwrap()) });
        json!({ "type": "hello", "protocol": protocol, "epoch": 1, "pass": pass, "player": { "id": "kim", "name": "Kim\n\u{7}" } })
    };
    let as_seat = |seq: u64, command: Value| json!({ "type": "command", "seq": seq, "command": command });
    let frames = [
        hello(1),
        json!({ "type": "close-table" }),
        as_seat(1, json!({ "type": "name", "name": "Hacked" })),
        as_seat(2, json!({ "type": "add-game", "file": "x", "base64": "" })),
        as_seat(3, json!({ "type": "start", "game": GAME })),
    ];
    let conversation = async |frames: &[Value], last: &str| {
        let mut connection =
            dial(&Identity::generate().unwrap(), Some(Ipv4Addr::LOCALHOST.into()), &code.target).await.unwrap();
        connection.writer.send(frames.iter().map(Value::to_string)).await.unwrap();
        loop {
            let frame: Value = serde_json::from_slice(&connection.reader.next().await.unwrap()).unwrap();
            if frame["type"] == last {
                return frame;
            }
        }
    };
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let newer = conversation(&[json!({ "protocol": 2, "shape": "unknown" })], "turned-away").await;
        assert!(newer["message"].as_str().unwrap().ends_with("Update it on the host's device."));
        assert_eq!(conversation(&frames, "answer").await["seq"], 3);
    });
    let state = host.until_is("/play/game", GAME);
    assert_eq!(
        [&state["me"]["name"], &state["link"]["partner"], &state["import"]],
        [&json!("Sam"), &json!("Kim"), &Value::Null]
    );
}

#[test]
fn one_device_passes_between_the_roles_with_the_clock_stopped() {
    let mut device = Device::new("Sam", &[]);
    assert_eq!(device.refused(json!({ "type": "start", "game": GAME })), "no-partner");
    device.ok(json!({ "type": "one-device", "partner": "Alex" }));
    device.ok(json!({ "type": "start", "game": GAME, "role": "A" }));
    device.ok(json!({ "type": "ready" }));
    device.ok(json!({ "type": "hand-over" }));
    let play = &device.state["play"];
    assert_eq!(
        json!([play["role"], play["pause"], play["view"], play["clock"]["running"]]),
        json!(["B", "handover", {}, false])
    );
    assert!(device.state["secondPlay"].is_null());
    assert_eq!(device.state["link"]["partnerId"], device.state["partners"][0]["id"]);
    device.ok(json!({ "type": "ready" }));
    assert_eq!(
        device.refused(json!({ "type": "act", "action": { "type": "cut", "index": 1 }, "seat": 0 })),
        "wrong-role"
    );

    device.ok(json!({ "type": "one-device", "layout": "side-by-side" }));
    device.ok(json!({ "type": "start", "game": GAME, "role": "A" }));
    let [play, second] = [&device.state["play"], &device.state["secondPlay"]];
    assert_eq!(json!([play["role"], second["role"], play["practice"]]), json!(["A", "B", true]));
}
