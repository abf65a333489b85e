//! A device of the last release at a table with one of today's. `scripts/test released` builds it and runs these.

use std::path::PathBuf;

use serde_json::{Value, json};
use two_keys_rules::{Library, Role};
use two_keys_tests::devices::{Couple, Device};
use two_keys_tests::files::built_in_file;

fn released(name: &str) -> Device {
    let program = std::env::var_os("TWO_KEYS_RELEASED").expect("TWO_KEYS_RELEASED names that release's two-keys-cli");
    Device::of_program(&PathBuf::from(program), name)
}

fn key_names(device: &Device) -> Vec<&Value> {
    device.state["keys"].as_array().unwrap().iter().map(|key| &key["name"]).collect()
}

/// A later release may add fields.
fn assert_holds_all_of(later: &Value, earlier: &Value) {
    match (later, earlier) {
        (Value::Object(later), Value::Object(earlier)) => {
            earlier.iter().for_each(|(name, value)| assert_holds_all_of(&later[name], value));
        }
        (Value::Array(later), Value::Array(earlier)) if later.len() == earlier.len() => {
            later.iter().zip(earlier).for_each(|(later, earlier)| assert_holds_all_of(later, earlier));
        }
        _ => assert_eq!(later, earlier),
    }
}

/// The guest plays each role in turn.
fn win_a_stage_of_each_released_game(mut couple: Couple) {
    let ids = released("Kim").state["library"].as_array().unwrap().clone();
    let ids: Vec<&str> = ids.iter().map(|card| card["id"].as_str().unwrap()).collect();
    for (id, role) in ids.iter().zip(Role::BOTH.into_iter().cycle()) {
        assert!(Library::built_in().get(id).is_some(), "{id} has left the library");
        couple.start(id, role, 1);
        couple.play_stage(built_in_file(id));
        assert_eq!(couple.phase(), "debrief", "{id}");
    }
    assert_eq!((key_names(&couple.host).len(), key_names(&couple.guest)), (ids.len(), key_names(&couple.host)));
}

#[test]
#[ignore = "needs the last release"]
fn a_released_host_plays_with_a_new_guest() {
    win_a_stage_of_each_released_game(Couple::pair(released("Sam"), Device::new("Alex", &[])));
}

#[test]
#[ignore = "needs the last release"]
fn a_new_host_plays_with_a_released_guest() {
    win_a_stage_of_each_released_game(Couple::pair(Device::new("Sam", &[]), released("Alex")));
}

#[test]
#[ignore = "needs the last release"]
fn a_story_with_props_asks_a_released_guest_to_update() {
    let file = include_str!("../../fixtures/props/every-prop.yaml");
    let mut couple = Couple::pair(Device::new("Sam", &[file]), released("Alex"));
    let start = json!({ "type": "start", "game": "every-prop" });
    assert_eq!([couple.host.refused(start.clone()), couple.guest.refused(start)], ["wrong-version"; 2]);
}

#[test]
#[ignore = "needs the last release"]
fn an_exported_keyring_opens_in_either_release() {
    let mut couple = Couple::pair(Device::new("Zoë O'Neil", &[]), released("Alex"));
    couple.start("tick-tock-together", Role::A, 1);
    couple.play_stage("");
    for (old_phone, mut new_phone) in
        [(&mut couple.host, released("Zoë")), (&mut couple.guest, Device::new("Alex", &[]))]
    {
        old_phone.ok(json!({ "type": "export-keys" }));
        new_phone.ok(json!({ "type": "import-keys", "text": old_phone.state["export"]["text"] }));
        assert_eq!((key_names(&new_phone).len(), &new_phone.state["keys"]), (1, &old_phone.state["keys"]));
    }
}

#[test]
#[ignore = "needs the last release"]
fn partners_meet_again_with_no_code_when_one_has_updated_and_its_folder_opens_whole() {
    for (updates_host, updates_guest) in [(true, false), (false, true), (true, true)] {
        let mut couple = Couple::pair(released("Sam"), released("Alex"));
        couple.start("dead-air", Role::B, 1);
        couple.play_stage(built_in_file("dead-air"));
        couple.ready();
        couple.guest.ok(json!({ "type": "scratch", "key": "notes", "value": "kept" }));
        couple.catch_up();
        let (views, keys) = (couple.views(), couple.host.state["keys"].clone());

        let reopen = |device: Device, updates| if updates { device.update() } else { device.restart(&[]) };
        let (mut guest, mut host) = (reopen(couple.guest, updates_guest), reopen(couple.host, updates_host));
        assert_eq!([&host.state["keys"], &host.state["notices"]], [&keys, &json!([])]);
        host.ok(json!({ "type": "reconnect" }));
        guest.ok(json!({ "type": "reconnect" }));
        let mut couple = Couple::once_connected(host, guest);
        couple.ready();
        assert_holds_all_of(&json!(couple.views()), &json!(views));
        assert_eq!(couple.guest.state["play"]["scratch"], json!({ "notes": "kept" }));
    }
}

#[test]
#[ignore = "needs the last release"]
fn a_released_guest_joins_from_a_code_that_also_leads_over_the_internet() {
    let mut host = Device::with_relay("Sam", "http://127.0.0.1:9");
    host.ok(json!({ "type": "settings", "internet": true }));
    let mut couple = Couple::pair(host, released("Alex"));
    assert!(couple.host.code().parse::<two_keys_code::FullCode>().unwrap().internet.is_some());
    couple.start("tick-tock-together", Role::A, 1);
    couple.play_stage("");
    assert_eq!((couple.phase(), &couple.host.state["link"]["route"]), ("debrief", &json!("local")));
}
