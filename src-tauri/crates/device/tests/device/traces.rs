//! Plays the traces that the browser seat is held to. Their format is in `tests/fixtures/traces/README.md`.

use std::fs;

use serde_json::{Value, json};
use two_keys_device::{ConnectionId, Effect, Input, Update};
use two_keys_tests::repository;

use crate::bench::{Bench, HOST, code_of_host, credentials};

#[test]
fn a_guest_follows_every_trace() {
    let files = fs::read_dir(repository("tests/fixtures/traces")).unwrap().map(|file| file.unwrap().file_name());
    let traces: Vec<_> =
        files.map(|name| name.into_string().unwrap()).filter(|name| name.ends_with(".trace.json")).collect();
    assert!(!traces.is_empty());
    for name in traces {
        println!("{name}");
        let mut guest = Guest { bench: Bench::new(), connection: None, line: "idle", state: Value::Null };
        guest.bench.command(json!({ "type": "join", "code": code_of_host() }));
        guest.check(&json!({}));
        for step in read(&name).as_array().unwrap() {
            (0..times(step)).for_each(|_| guest.take(step));
            guest.check(step);
        }
    }
}

struct Guest {
    bench: Bench,
    connection: Option<ConnectionId>,
    line: &'static str,
    state: Value,
}

impl Guest {
    fn take(&mut self, step: &Value) {
        let (bench, id) = (&mut self.bench, self.connection.unwrap());
        let frame =
            |frame: &Value| Input::Frame(id, frame.as_str().map_or_else(|| frame.to_string(), str::to_owned).into());
        match step["line"].as_str() {
            Some("opens") => {
                self.line = "open";
                bench.give(Input::Dialled(id, Ok(credentials(HOST))));
            }
            Some("closes") => bench.give(Input::Closed(id)),
            _ => {}
        }
        if let Some(said) = step.get("host") {
            bench.give(frame(said));
        }
        if let Some(changes) = step["view"].as_object() {
            let mut view = read("view.json");
            view["play"].as_object_mut().unwrap().extend(changes.clone());
            bench.give(frame(&view));
        }
        if let Some(command) = step.get("command") {
            bench.command(command.clone());
        }
        if let Some(length) = step["note"].as_u64() {
            let value = "é".repeat(length as usize);
            bench.command(json!({ "type": "scratch", "key": "", "value": value, "attempt": 4, "id": 1 }));
        }
        bench.wait(step["wait"].as_u64().unwrap_or(0));
    }

    fn check(&mut self, step: &Value) {
        let (mut sent, mut answers) = (Vec::new(), Vec::new());
        for effect in self.bench.effects.drain(..) {
            match effect {
                Effect::Dial(id, _) => (self.connection, self.line) = (Some(id), "dialling"),
                Effect::Close(_) => self.line = "idle",
                Effect::Send(_, frames) => sent.extend(frames.iter().map(|frame| frame.parse::<Value>().unwrap())),
                Effect::Show(Update::State(state)) => self.state = json!(state),
                Effect::Show(Update::Ok { id }) => answers.push(json!([id, "ok"])),
                Effect::Show(Update::Refused { id, refusal }) => answers.push(json!([id, refusal.reason])),
                _ => {}
            }
        }
        let list = |name: &str| step[name].as_array().cloned().unwrap_or_default();
        assert_eq!(sent.len(), list("sent").len() * times(step), "{step}");
        for (frame, expected) in sent.iter().zip(list("sent")) {
            assert!(includes(frame, &expected), "{step}: {frame}");
        }
        assert_eq!(answers, list("answers"), "{step}");
        assert!(step.get("shows").is_none_or(|shows| includes(&self.state, shows)), "{step}: {}", self.state);
        if let Some(view) = step.pointer("/shows/play/view") {
            assert_eq!(self.state["play"]["view"], *view, "{step}");
        }
        assert_eq!(self.line, step["then"].as_str().unwrap_or(self.line), "{step}");
    }
}

fn includes(found: &Value, expected: &Value) -> bool {
    match expected.as_object() {
        Some(fields) => found.is_object() && fields.iter().all(|(name, field)| includes(&found[name], field)),
        None => found == expected,
    }
}

fn times(step: &Value) -> usize {
    step["times"].as_u64().unwrap_or(1) as usize
}

fn read(name: &str) -> Value {
    fs::read_to_string(repository(&format!("tests/fixtures/traces/{name}"))).unwrap().parse().unwrap()
}
