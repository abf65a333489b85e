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
