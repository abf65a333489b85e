//! A partner in a browser holds no keys, so the host keeps the pair's for them.

use std::fs;
use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::WebSocket;
use two_keys_tests::devices::Device;

use super::{Invited, invited};

fn say(socket: &mut WebSocket<TcpStream>, frame: Value) {
    socket.send(frame.to_string().into()).unwrap();
}

/// The next frame of this type. The pings before it are answered.
fn hear(socket: &mut WebSocket<TcpStream>, wanted: &str) -> Value {
    for _ in 0..100 {
        let frame: Value = serde_json::from_str(socket.read().unwrap().to_text().unwrap()).unwrap();
        if frame["type"] == wanted {
            return frame;
        } else if frame["type"] == "ping" {
            say(socket, json!({ "type": "pong", "sentAt": frame["sentAt"] }));
        }
    }
    panic!("no `{wanted}` came");
}

fn in_a_game_with(name: &str) -> (Invited, WebSocket<TcpStream>) {
    let mut table = invited();
    let (mut socket, _) = table.call(&table.token, "one");
    say(&mut socket, json!({ "type": "name", "name": name }));
    table.host.until_is("/link/partner", name);
    table.host.ok(json!({ "type": "start", "game": "lantern-walk", "role": "A" }));
    table.host.ok(json!({ "type": "ready" }));
    say(&mut socket, json!({ "type": "command", "seq": 1, "command": { "type": "ready" } }));
    table.host.until_is("/play/phase", "playing");
    (table, socket)
}

#[test]
fn a_browser_is_not_believed_about_keys() {
    let (mut table, mut socket) = in_a_game_with("Al");
    let keys = json!({ "one": { "name": "Invented", "grade": "gold", "wonAt": 1 } });
    say(&mut socket, json!({ "type": "history", "history": { "never-played": { "keys": keys } } }));
    say(&mut socket, json!({ "type": "name", "name": "Alex" }));
    assert_eq!(table.host.until_is("/link/partner", "Alex")["keys"], json!([]));
}

#[test]
fn a_player_who_moves_from_the_browser_to_the_app_has_not_left_and_the_game_stays() {
    let (mut table, socket) = in_a_game_with("Alex");
    let join = json!({ "type": "join", "code": table.host.state["link"]["browserUrls"][0] });
    drop(socket);
    table.host.until_is("/link/status", "reconnecting");
    let (mut guest, seen) = (Device::new("alex", &[]), table.host.updates.len());
    guest.ok(join);
    assert_eq!(guest.until_is("/link/status", "connected")["play"]["role"], "B");
    assert_eq!(table.host.until_is("/link/status", "connected")["partners"], json!([guest.state["me"]]));
    assert!(table.host.updates[seen..].iter().all(|state| state["play"]["game"] == "lantern-walk"));
}

#[test]
fn a_browser_is_told_while_the_host_cannot_save() {
    let (mut table, mut socket) = in_a_game_with("Al");
    let (folder, bin) = (table.host.folder().to_owned(), tempfile::tempdir().unwrap());
    fs::rename(&folder, bin.path().join("deleted")).unwrap();
    table.host.ok(json!({ "type": "pause" }));
    assert_eq!(hear(&mut socket, "storage")["isFailing"], true);
    fs::create_dir(&folder).unwrap();
    assert_eq!(hear(&mut socket, "storage")["isFailing"], false);
}

#[test]
fn another_browser_is_not_taken_for_a_player_who_has_gone_home() {
    let (mut table, mut socket) = in_a_game_with("Al");
    say(&mut socket, json!({ "type": "goodbye" }));
    let al = table.host.until_is("/link/problemKind", "partner-left")["link"]["partnerId"].clone();
    let (mut socket, _) = table.call(&table.token, "two");
    say(&mut socket, json!({ "type": "name", "name": "Kim" }));
    let state = table.host.until_is("/link/partner", "Kim");
    assert!(state["link"]["partnerId"] != al && state["play"].is_null());
}
