//! Idle and silent callers cannot keep the invited browser out, and a seat needs no WebSocket.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use serde_json::json;

use super::{Invited, invited};

impl Invited {
    fn request(&self, line: &str, headers: &str, body: &str) -> BufReader<TcpStream> {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let (host, length) = (&self.address, body.len());
        let _ = write!(stream, "{line} HTTP/1.1\r\nHost: {host}\r\nContent-Length: {length}\r\n{headers}\r\n{body}");
        BufReader::new(stream)
    }

    fn status(&self, line: &str, headers: &str, body: &str) -> String {
        self.request(line, headers, body).lines().next().unwrap().unwrap()[9..12].to_owned()
    }

    fn idle_crowd(&self) -> Vec<TcpStream> {
        (0..300).map(|_| TcpStream::connect(&self.address).unwrap()).collect()
    }
}

const JSON: &str = "Content-Type: application/json\r\n";

#[test]
fn idle_connections_are_closed_oldest_first_and_the_page_still_loads() {
    let table = invited();
    let mut crowd = table.idle_crowd();
    assert!(table.get("/", &table.address).starts_with("HTTP/1.1 200"));
    for stream in &mut crowd[..250] {
        assert_eq!(stream.read(&mut [0]).unwrap_or(0), 0);
    }
}

#[test]
fn silent_sockets_make_way_for_the_invited_browser_and_never_unseat_it() {
    let mut table = invited();
    let origin = format!("http://{}", table.address);
    let crowd = |table: &Invited| Vec::from_iter((0..100).map(|_| table.socket(Some(&origin)).unwrap()));
    let _before = crowd(&table);
    let (mut socket, first) = table.call(&table.token, "invited");
    assert_eq!(first["type"], "welcome");
    let _after = crowd(&table);
    socket.send(json!({ "type": "name", "name": "Alex" }).to_string().into()).unwrap();
    table.host.until_is("/link/partner", "Alex");
}

#[test]
fn a_seat_works_over_plain_http_through_a_resume_and_a_crowd_and_only_for_our_page() {
    let mut table = invited();
    assert_eq!(table.status("GET /seat/mine", "Origin: http://elsewhere.example\r\n", ""), "403");
    let mut events = table.request("GET /seat/mine", "", "").lines().map(Result::unwrap);
    assert_eq!(events.next().unwrap(), "HTTP/1.1 200 OK");
    let pass = json!({ "type": "token", "token": table.token });
    let hello = json!({ "type": "hello", "protocol": 1, "epoch": 1, "pass": pass, "player": null }).to_string();
    let tries =
        [("GET /seat/mine", ""), ("POST /seat/other", JSON), ("POST /seat/mine", ""), ("POST /seat/mine", JSON)];
    assert_eq!(tries.map(|(line, headers)| table.status(line, headers, &hello)), ["409", "410", "403", "204"]);
    assert!(events.find(|line| line.starts_with("data:")).unwrap().starts_with(r#"data: ={"type":"welcome""#));

    table.host.look_away();
    table.host.ok(json!({ "type": "dismiss" }));
    let _crowd = table.idle_crowd();
    assert_eq!(table.status("POST /seat/mine", JSON, r#"{"type":"name","name":"Alex"}"#), "204");
    table.host.until_is("/link/partner", "Alex");
    table.host.ok(json!({ "type": "close-table" }));
    assert!(events.any(|line| line.contains("table-closed")));
}
