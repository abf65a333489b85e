//! The samples of each released format open whole. Each has a game of every engine under way, and must never be
//! regenerated.

use std::fs;
use std::sync::Arc;

use serde_json::json;
use two_keys_app::PlainFiles;
use two_keys_tests::devices::Device;
use two_keys_tests::repository;

#[test]
fn save_format_1_opens_whole() {
    check_is_whole(open("format-1"));
}

#[test]
fn save_format_1_is_whole_once_it_is_migrated() {
    check_is_whole(open("format-1").restart(&[]));
}

#[test]
fn save_format_2_opens_whole() {
    check_is_whole(open("format-2"));
}

fn open(sample: &str) -> Device {
    let folder = tempfile::tempdir().unwrap();
    for entry in fs::read_dir(repository("tests/fixtures/saves").join(sample)).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
    }
    Device::open(folder, Arc::new(PlainFiles), &[])
}

fn check_is_whole(mut device: Device) {
    let state = &device.state;
    assert_eq!(
        json!([state["me"]["name"], state["settings"]["textPercent"], state["notices"]]),
        json!(["Sam", 125, []])
    );
    let key = &state["keys"][0];
    assert_eq!(json!([key["name"], key["grade"], key["partner"]]), json!(["Red Wire Key", "gold", "Alex"]));
    assert_eq!(state["lastTable"], json!({ "partner": "Alex", "hosting": true, "game": "Tick Tock Together" }));

    device.ok(json!({ "type": "reconnect" }));
    assert_eq!(
        json!([device.state["play"]["stage"], device.state["play"]["scratch"]]),
        json!([2, { "notes": "kept" }])
    );
    for engine in ["defuse", "story", "labyrinth", "sync", "till"] {
        let game = format!("saved-{engine}");
        device.ok(json!({ "type": "continue", "game": game }));
        assert_eq!(device.state["play"]["phase"], "paused", "{game}");
        device.ok(json!({ "type": "ready" }));
        assert!(device.state["play"]["view"].as_object().is_some_and(|view| !view.is_empty()), "{game}");
    }
    device.ok(json!({ "type": "start", "game": "saved-till" }));

    let exported = fs::read_to_string(repository("tests/fixtures/saves/exported-keyring-1.json")).unwrap();
    let mut new_phone = Device::new("Sam", &[]);
    new_phone.ok(json!({ "type": "import-keys", "text": exported }));
    assert_eq!(new_phone.state["keys"], device.state["keys"]);
    let mut new_phone = Device::new("Sam", &[]);
    new_phone.ok(json!({ "type": "import-keys", "text": exported.replace('"', "”").replace(',', ",\n") }));
    assert_eq!(new_phone.state["keys"], device.state["keys"]);
}
