//! The web app's driver of [`two_keys_device`]. The page gives it the time, a store and the way to a relay, and
//! `ui/src/backend/web` has those. Everything crosses as JSON.

mod lines;
mod store;

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::net::Ipv4Addr;

use serde::{Deserialize, Serialize};
use two_keys_code::{NotARelay, RelayId};
use two_keys_device::{Device, Effect, Input, InternetSetup, Now, Port, Reply, Setup, Update, load};
use two_keys_link::Identity;
use two_keys_rules::Library;
use wasm_bindgen::prelude::*;

use store::{Changes, Files, IDENTITY, Store};

/// A code must hold a port and an address. No app dials this one.
const NO_PORT: u16 = 1;
const NO_ADDRESS: Ipv4Addr = Ipv4Addr::UNSPECIFIED;

/// One device.
#[wasm_bindgen]
pub struct Driver {
    device: Device,
    identity: Identity,
    /// For each write under way, the new certificate if that is what it stores.
    writes: VecDeque<Option<Identity>>,
    /// What opening has changed in the store. It goes with every write until one has succeeded.
    unwritten: Changes,
    now: Now,
}

#[derive(Deserialize)]
struct Start {
    files: Files,
    /// With commas. Empty for the public ones.
    relays: String,
    site: String,
}

/// What the page is to do. `ui/src/backend/web/device.ts` has the same.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum Task {
    Show(Update),
    /// Make these changes together, and call `written`.
    Write(Changes),
    /// Read the document of this name, and call `read`.
    Read(String),
    /// Pass this to the relay's module.
    Order(String),
    /// The same, but only if that has been loaded.
    Notice(String),
    Stop {},
}

#[wasm_bindgen]
impl Driver {
    /// Opens the device that `start` describes. Both times are in milliseconds, and the first never goes back.
    #[wasm_bindgen(constructor)]
    pub fn new(start: &str, ms: f64, unix_ms: f64) -> Result<Self, JsError> {
        let Start { files, relays, site } = serde_json::from_str(start)?;
        let mut store = Store::new(files);
        let (identity, was_damaged) = store.identity()?;
        let Ok(mut stored) = load(&mut store, Library::built_in);
        if was_damaged {
            stored.note_new_certificate();
        }
        let relays = relays.split(',').filter(|relay| !relay.trim().is_empty()).map(str::parse);
        let relays = relays.collect::<Result<_, NotARelay>>()?;
        let internet = Some(InternetSetup { id: relay_id(&identity), relays, site: Some(site), is_the_only_way: true });
        let (mut seed, now) = ([0; 32], now(ms, unix_ms));
        getrandom::fill(&mut seed)?;
        let setup = Setup { fingerprint: identity.fingerprint(), seed, is_bound: false, internet, games: Vec::new() };
        let device = Device::open(stored, setup, now);
        Ok(Self { device, identity, writes: VecDeque::new(), unwritten: store.into_changes(), now })
    }

    /// Call it before each input.
    pub fn set_time(&mut self, ms: f64, unix_ms: f64, utc_offset_minutes: i32) {
        self.device.set_utc_offset(utc_offset_minutes);
        self.now = now(ms, unix_ms);
    }

    /// A command from the screen.
    pub fn command(&mut self, json: &str) {
        self.give(Input::Command(serde_json::from_str(json)));
    }

    /// A report from the relay's module.
    pub fn report(&mut self, json: &str) -> Result<(), JsError> {
        self.give(lines::input_of(serde_json::from_str(json)?));
        Ok(())
    }

    /// `timeout`, `suspend`, `resume` or `shut-down`.
    pub fn signal(&mut self, signal: &str) {
        self.give(match signal {
            "suspend" => Input::Suspend,
            "resume" => Input::Resume,
            "shut-down" => Input::ShutDown,
            _ => Input::Timeout,
        });
    }

    /// The oldest write has ended, with the name of the browser's error if it failed.
    pub fn written(&mut self, error: Option<String>, was_emptied: bool) {
        let outcome = match error.as_deref() {
            None => Ok(()),
            Some("QuotaExceededError") => Err(io::Error::new(ErrorKind::StorageFull, "the browser's storage is full")),
            // A browser names a full disk in several ways, and nothing else is in its owner's power.
            Some(name) => {
                Err(io::Error::new(ErrorKind::StorageFull, format!("the browser's storage failed with {name}")))
            }
        };
        if outcome.is_ok() {
            self.unwritten.clear();
        }
        if was_emptied {
            self.unwritten.push((IDENTITY.to_owned(), Some(self.identity.to_text())));
            self.give(Input::Reply(Reply::StoreWasEmptied));
        }
        let reply = match self.writes.pop_front().flatten() {
            Some(identity) => Reply::Certificate(outcome.map(|()| {
                self.identity = identity;
                (self.identity.fingerprint(), Some(relay_id(&self.identity)))
            })),
            None => Reply::Written(outcome),
        };
        self.give(Input::Reply(reply));
    }

    /// The text of a document that was asked for, if it is there.
    pub fn read(&mut self, name: String, text: Option<String>) {
        self.give(Input::Read(name, text.and_then(|text| serde_json::from_str(&text).ok())));
    }

    /// The next thing for the page to do. Take them all after each input.
    pub fn poll_task(&mut self) -> Result<Option<String>, JsError> {
        while let Some(effect) = self.device.poll_effect() {
            if let Some(task) = self.task_for(effect)? {
                return Ok(Some(serde_json::to_string(&task)?));
            }
        }
        Ok(None)
    }

    /// When to signal `timeout`.
    pub fn poll_timeout(&self) -> Option<f64> {
        self.device.poll_timeout().map(|ms| ms as f64)
    }
}

impl Driver {
    fn give(&mut self, input: Input) {
        self.device.handle(input, self.now);
    }

    fn task_for(&mut self, effect: Effect) -> Result<Option<Task>, JsError> {
        let reply = match effect {
            Effect::Show(update) => return Ok(Some(Task::Show(update))),
            Effect::Read(name) => return Ok(Some(Task::Read(name))),
            Effect::Stop => return Ok(Some(Task::Stop {})),
            Effect::Write(write) => {
                self.writes.push_back(None);
                return Ok(Some(Task::Write([self.unwritten.clone(), store::changes_of(&write)?].concat())));
            }
            Effect::ReplaceCertificate => {
                let identity = Identity::generate()?;
                let change = (IDENTITY.to_owned(), Some(identity.to_text()));
                self.writes.push_back(Some(identity));
                return Ok(Some(Task::Write([self.unwritten.clone(), vec![change]].concat())));
            }
            Effect::Listen { port: Port::Quic, .. } => Reply::Listening(Port::Quic, Ok(NO_PORT)),
            Effect::Listen { port, .. } => Reply::Listening(port, Err(io::Error::other("a web page has no ports"))),
            Effect::ReadAddresses => Reply::Addresses(vec![NO_ADDRESS.into()]),
            other => {
                let task = if matches!(other, Effect::OpenStation(_)) { Task::Order } else { Task::Notice };
                let order = lines::order_of(other, &self.identity);
                return Ok(order.as_ref().map(serde_json::to_string).transpose()?.map(task));
            }
        };
        self.give(Input::Reply(reply));
        Ok(None)
    }
}

fn relay_id(identity: &Identity) -> RelayId {
    ed25519_dalek::SigningKey::from_bytes(&identity.relay_key()).verifying_key().to_bytes()
}

fn now(ms: f64, unix_ms: f64) -> Now {
    Now { ms: ms as u64, unix_seconds: unix_ms as u64 / 1000 }
}
