//! The browser seat's server gives a seat only to its own page with the right token, and serves only the UI.

mod crowds;
mod second_evenings;

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::client::{IntoClientRequest, client};
use tungstenite::http::header::ORIGIN;
use tungstenite::{Message, WebSocket};
use two_keys_tests::devices::Device;

struct Invited {
    host: Device,
    address: String,
    token: String,
}

fn invited() -> Invited {
    invited_by(Device::new("Sam", &[]))
}

fn invited_by(mut host: Device) -> Invited {
    host.ok(json!({ "type": "invite-browser" }));
    let url = host.state["link"]["browserUrls"][0].as_str().unwrap().to_owned();
    let (address, rest) = url.strip_prefix("http://").unwrap().split_once('/').unwrap();
    let (_, token) = rest.split_once('#').unwrap();
    Invited { host, address: address.to_owned(), token: token.to_owned() }
}

impl Invited {
    /// The response to a request that is sent as it is.
    fn get(&self, path: &str, host: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let _ =
            stream.write_all(format!("GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").as_bytes());
        let mut response = String::new();
        let _ = stream.read_to_string(&mut response);
        response
    }

    fn socket(&self, origin: Option<&str>) -> Option<WebSocket<TcpStream>> {
        let mut request = format!("ws://{}/seat", self.address).into_client_request().unwrap();
        request.headers_mut().extend(origin.map(|origin| (ORIGIN, origin.parse().unwrap())));
        client(request, TcpStream::connect(&self.address).unwrap()).ok().map(|(socket, _)| socket)
    }

    /// Opens a socket as the page does, and returns it with the host's first word.
    fn call(&self, token: &str, browser: &str) -> (WebSocket<TcpStream>, Value) {
        let mut socket = self.socket(Some(&format!("http://{}", self.address))).unwrap();
        let pass = json!({ "type": "token", "token": token, "browser": browser });
        let claim = json!({ "id": "anyone", "name": "Not believed" });
        socket
            .send(
                json!({ "type": "hello", "protocol": 1, "epoch": 1, "pass": pass, "player": claim }).to_string().into(),
            )
            .unwrap();
        let first = serde_json::from_str(socket.read().unwrap().to_text().unwrap()).unwrap();
        (socket, first)
    }
}

#[test]
fn only_the_ui_is_served_and_only_by_address() {
    let table = invited();
    let page = table.get("/", &table.address);
    assert!(page.starts_with("HTTP/1.1 200") && page.ends_with("<h1>Two Keys</h1>"));
    assert!(page.contains("content-security-policy: default-src 'self';") && !page.contains("unsafe"));
    for path in ["/../keyring.json", "/%2e%2e/identity.key", "//etc/passwd", "/assets/../../profile.json"] {
        assert!(table.get(path, &table.address).starts_with("HTTP/1.1 404"), "{path}");
    }
    assert!(table.get("/", "rebound.example").starts_with("HTTP/1.1 421"));
    assert!(!table.get(&format!("/?{}", "x".repeat(1 << 20)), &table.address).contains("200 OK"));
}

#[test]
fn a_socket_needs_the_pages_origin_and_the_token() {
    let mut table = invited();
    for origin in [None, Some("http://elsewhere.example"), Some("null")] {
        assert!(table.socket(origin).is_none(), "{origin:?}");
    }
    for token in ["", "0123456789abcdef0123456789abcdef"] {
        assert_eq!(table.call(token, "one").1["reason"], "wrong-secret");
    }
    table.host.catch_up();
    assert_eq!(table.host.state["link"]["status"], "waiting");

    let (_seated, word) = table.call(&table.token, "one");
    assert_eq!(word["type"], "welcome");
    assert_eq!(table.host.until_is("/link/status", "connected")["link"]["partner"], "Player");
    assert_eq!(table.call(&table.token, "two").1["reason"], "table-full");
}

#[test]
fn an_oversized_frame_ends_the_socket() {
    let mut table = invited();
    let (mut socket, _) = table.call(&table.token, "one");
    table.host.until_is("/link/status", "connected");
    let _ = socket
        .send(Message::text(json!({ "type": "name", "name": "Kim", "padding": "x".repeat(1 << 20) }).to_string()));
    assert_eq!(table.host.until_is("/link/status", "reconnecting")["link"]["partner"], "Player");
}

#[test]
fn the_port_is_open_only_while_a_browser_is_invited_and_the_same_link_works_after_a_restart() {
    let mut table = invited();
    let (mut socket, _) = table.call(&table.token, "one");
    socket.send(json!({ "type": "name", "name": "Kim" }).to_string().into()).unwrap();
    table.host.until_is("/link/partner", "Kim");

    table.host = table.host.restart(&[]);
    assert!(TcpStream::connect(&table.address).is_err());
    table.host.ok(json!({ "type": "reconnect" }));
    let _seated = table.call(&table.token, "one");
    assert_eq!(table.host.until_is("/link/status", "connected")["link"]["partner"], "Kim");

    table.host.ok(json!({ "type": "close-table" }));
    table.host.ok(json!({ "type": "host" }));
    assert!(TcpStream::connect(&table.address).is_err());
    assert_eq!(table.host.state["link"]["browserUrls"], json!([]));
}

#[test]
fn the_app_joins_over_quic_by_a_browsers_invitation_which_is_then_spent() {
    let mut table = invited();
    let mut guest = Device::new("Alex", &[]);
    guest.ok(json!({ "type": "join", "code": table.host.state["link"]["browserUrls"][0] }));
    assert_eq!(guest.until_is("/link/status", "connected")["link"]["partner"], "Sam");
    assert_eq!(table.host.until_is("/link/partner", "Alex")["link"]["browserUrls"], json!([]));
    assert_eq!(table.call(&table.token, "one").1["reason"], "wrong-secret");
}

#[test]
fn the_app_takes_a_browsers_seat_once_that_has_left_and_can_be_given_its_game() {
    let mut table = invited();
    let join = json!({ "type": "join", "code": table.host.state["link"]["browserUrls"][0] });
    let (mut socket, _) = table.call(&table.token, "one");
    socket.send(json!({ "type": "name", "name": "Al" }).to_string().into()).unwrap();
    let in_browser = table.host.until_is("/link/partner", "Al")["link"]["partnerId"].clone();
    table.host.ok(json!({ "type": "start", "game": "lantern-walk", "role": "A" }));
    table.host.ok(json!({ "type": "ready" }));
    socket.send(json!({ "type": "command", "seq": 1, "command": { "type": "ready" } }).to_string().into()).unwrap();
    table.host.until_is("/play/phase", "playing");

    let mut guest = Device::new("Alex", &[]);
    guest.ok(join.clone());
    let problem = &guest.until_is("/link/problemKind", "table-full")["link"]["problem"];
    assert!(problem.as_str().unwrap().contains("close that page"), "{problem}");

    drop(socket);
    table.host.until_is("/link/status", "reconnecting");
    guest.ok(join);
    guest.until_is("/link/status", "connected");
    table.host.until_is("/link/partner", "Alex");
    assert_eq!(table.call(&table.token, "one").1["reason"], "wrong-secret");

    table.host.ok(json!({ "type": "recognise", "player": in_browser }));
    table.host.ok(json!({ "type": "continue", "game": "lantern-walk" }));
    assert_eq!(guest.until_is("/play/phase", "paused")["play"]["role"], "B");
}

#[test]
fn a_host_that_comes_back_from_the_background_is_where_it_was() {
    let mut table = invited();
    let link = table.host.state["link"].clone();
    table.host.look_away();
    table.host.catch_up();
    assert_eq!(table.host.state["link"], link);
    assert!(table.get("/", &table.address).starts_with("HTTP/1.1 200"));
    let mut guest = Device::new("Alex", &[]);
    guest.ok(json!({ "type": "join", "code": link["code"] }));
    guest.until_is("/link/status", "connected");
}

#[test]
fn a_browser_is_recognised_at_a_new_table() {
    let mut table = invited();
    let (mut socket, _) = table.call(&table.token, "kim's");
    socket.send(json!({ "type": "name", "name": "Kim" }).to_string().into()).unwrap();
    let kim = table.host.until_is("/link/partner", "Kim")["link"]["partnerId"].clone();

    for (browser, name, is_kim) in [("another", "Player", false), ("kim's", "Kim", true)] {
        table = invited_by(table.host.restart(&[]));
        let _seated = table.call(&table.token, browser);
        let link = &table.host.until_is("/link/status", "connected")["link"];
        assert_eq!((link["partner"].as_str(), link["partnerId"] == kim), (Some(name), is_kim));
    }
}
