//! `play_a_stage HOST GUEST GAME ROLE`: two programs that run `two-keys-cli` meet, and the engine's bot wins a stage.
//!
//! The end-to-end tests run it across their own networks. It fails if the two ever lose each other, and prints JSON.

#![expect(clippy::unwrap_used, reason = "this is a test")]

use std::time::Instant;

use serde_json::json;
use two_keys_tests::devices::{Couple, Device};
use two_keys_tests::files::built_in_file;

fn main() {
    let [host, guest, game, role] = <[String; 4]>::try_from(Vec::from_iter(std::env::args().skip(1))).unwrap();
    let (mut host, guest) = (Device::of_program(host.as_ref(), "Sam"), Device::of_program(guest.as_ref(), "Alex"));
    host.ok(json!({ "type": "settings", "internet": true }));
    host.ok(json!({ "type": "host" }));
    host.until(|state| state["link"]["internet"] != "connecting");
    let started = Instant::now();
    let mut couple = Couple::pair(host, guest);
    let (join, started) = (started.elapsed(), Instant::now());
    couple.start(&game, serde_json::from_value(role.into()).unwrap(), 1);
    couple.play_stage(built_in_file(&game));
    assert_eq!(couple.phase(), "debrief");
    for device in [&couple.host, &couple.guest] {
        assert!(device.updates.iter().all(|update| update["link"]["status"] != "reconnecting"));
    }
    let (route, stage) = (&couple.guest.state["link"]["route"], started.elapsed());
    println!("{}", json!({ "route": route, "joinSeconds": join.as_secs(), "stageSeconds": stage.as_secs() }));
}
