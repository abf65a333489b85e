//! Whole devices, each with its own data folder, talking over real QUIC on loopback.

mod driver;

use std::net::Ipv4Addr;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::runtime::Runtime;
use two_keys_app::{App, Config, PlainFiles, Relays, Store};
use two_keys_rules::{ByRole, Clock, Role};

use crate::bots::{Step, kit_for};
use crate::files::game_from;
use driver::Driver;

/// Far longer than anything should take. It only keeps a failing test from hanging.
const PATIENCE: Duration = Duration::from_secs(30);

/// An app, driven as `two-keys-cli pipe` drives it.
pub struct Device {
    /// The latest state that has been read.
    pub state: Value,
    /// Every update that has been read, across restarts.
    pub updates: Vec<Value>,
    driver: Driver,
    runtime: Runtime,
    medium: Arc<dyn Store>,
    folder: TempDir,
    last_id: u64,
    state_read_at: Instant,
}

impl Device {
    /// A new device whose player has this name, and which has these game files as well as the built-in games.
    pub fn new(name: &str, files: &[&str]) -> Self {
        let mut device = Self::open(tempfile::tempdir().unwrap(), Arc::new(PlainFiles), files);
        device.ok(json!({ "type": "name", "name": name }));
        device
    }

    /// A new device that may use this relay, until it is restarted.
    pub fn with_relay(name: &str, relay: &str) -> Self {
        let relays = Relays { urls: vec![relay.parse().unwrap()], ..Relays::default() };
        let mut device = Self::start(tempfile::tempdir().unwrap(), Arc::new(PlainFiles), &[], relays);
        device.ok(json!({ "type": "name", "name": name }));
        device
    }

    pub fn open(folder: TempDir, medium: Arc<dyn Store>, files: &[&str]) -> Self {
        Self::start(folder, medium, files, Relays::default())
    }

    fn start(folder: TempDir, medium: Arc<dyn Store>, files: &[&str], relays: Relays) -> Self {
        let runtime = runtime();
        let config = Config {
            data_folder: folder.path().to_owned(),
            bind: Some(Ipv4Addr::LOCALHOST.into()),
            assets: |path| (path == "index.html").then_some(b"<h1>Two Keys</h1>"),
            medium: Arc::clone(&medium),
            games: files.iter().map(|file| game_from(file)).collect(),
        };
        let (app, updates) = runtime.block_on(async { App::start_with_relays(config, relays) }).unwrap();
        Self::driven_by(Driver::Embedded { app, updates }, runtime, medium, folder)
    }

    /// A new device that is another build's `two-keys-cli`.
    pub fn of_program(program: &Path, name: &str) -> Self {
        let mut device = Self::run(program, tempfile::tempdir().unwrap());
        device.ok(json!({ "type": "name", "name": name }));
        device
    }

    fn run(program: &Path, folder: TempDir) -> Self {
        let runtime = runtime();
        let driver = runtime.block_on(async { Driver::piped(program, folder.path()) });
        Self::driven_by(driver, runtime, Arc::new(PlainFiles), folder)
    }

    fn driven_by(driver: Driver, runtime: Runtime, medium: Arc<dyn Store>, folder: TempDir) -> Self {
        let (state, updates, state_read_at) = (Value::Null, Vec::new(), Instant::now());
        let mut device = Self { state, updates, driver, runtime, medium, folder, last_id: 0, state_read_at };
        device.read();
        device
    }

    /// Quits, and starts again on the same data with these game files.
    #[must_use]
    pub fn restart(self, files: &[&str]) -> Self {
        self.restart_after(files, |_| {})
    }

    /// As [`Device::restart`], with a chance to meddle with the data folder in between.
    #[must_use]
    pub fn restart_after(mut self, files: &[&str], meddle: impl FnOnce(&Path)) -> Self {
        self.runtime.block_on(self.driver.shut_down());
        drop(self.runtime);
        meddle(self.folder.path());
        let mut device = match &self.driver {
            Driver::Embedded { .. } => Self::open(self.folder, self.medium, files),
            Driver::Piped { program, .. } => Self::run(program, self.folder),
        };
        device.updates.splice(..0, self.updates);
        device
    }

    /// Quits another build, and starts this one on its data.
    #[must_use]
    pub fn update(mut self) -> Self {
        self.runtime.block_on(self.driver.shut_down());
        Self::open(self.folder, self.medium, &[])
    }

    /// Goes to the background and comes back, as a phone's app does.
    pub fn look_away(&self) {
        self.runtime.block_on(self.driver.app().suspend());
        self.runtime.block_on(self.driver.app().resume());
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Gives a command without waiting, and returns its id.
    pub fn send(&mut self, mut command: Value) -> u64 {
        self.last_id += 1;
        command["id"] = self.last_id.into();
        self.runtime.block_on(self.driver.send(command));
        self.last_id
    }

    /// Waits for the `ok` or `refused` of the command just sent.
    pub fn answer(&mut self, id: u64) -> Value {
        loop {
            if let Some(update) = Some(self.read()).filter(|update| update["id"] == id) {
                return update;
            }
        }
    }

    #[track_caller]
    pub fn ok(&mut self, command: Value) {
        let id = self.send(command.clone());
        let answer = self.answer(id);
        assert_eq!(answer["type"], "ok", "{command}: {answer}");
    }

    /// Gives a command that must be refused, and returns the reason.
    #[track_caller]
    pub fn refused(&mut self, command: Value) -> String {
        let id = self.send(command.clone());
        let answer = self.answer(id);
        assert!(answer["message"].as_str().is_some_and(|message| !message.is_empty()), "{command}: {answer}");
        answer["reason"].as_str().unwrap().to_owned()
    }

    /// Reads updates until the state satisfies `condition`.
    pub fn until(&mut self, condition: impl Fn(&Value) -> bool) -> &Value {
        while !condition(&self.state) {
            self.read();
        }
        &self.state
    }

    /// Reads updates until the value at a JSON pointer into the state is `expected`.
    pub fn until_is(&mut self, pointer: &str, expected: impl Into<Value>) -> &Value {
        let expected = expected.into();
        self.until(|state| *state.pointer(pointer).unwrap_or(&Value::Null) == expected)
    }

    /// Reads all that the table has said to this seat so far, by asking it something that it will refuse.
    pub fn catch_up(&mut self) {
        self.refused(json!({ "type": "start", "game": "" }));
    }

    pub fn code(&self) -> &str {
        self.state["link"]["code"].as_str().unwrap()
    }

    /// The clock as the screen would show it now.
    pub fn clock(&self) -> Clock {
        let reading: Clock = serde_json::from_value(self.state["play"]["clock"].clone()).unwrap();
        reading.later(self.state_read_at.elapsed().as_millis() as u64)
    }

    fn read(&mut self) -> Value {
        let update = self.runtime.block_on(async { tokio::time::timeout(PATIENCE, self.driver.next_update()).await });
        let update = update.unwrap_or_else(|_| panic!("stuck at {} {}", self.state["link"], self.state["play"]));
        if update["type"] == "state" {
            (self.state, self.state_read_at) = (update.clone(), Instant::now());
        }
        self.updates.push(update.clone());
        update
    }
}

fn runtime() -> Runtime {
    tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap()
}

/// Sam hosting and Alex joined. After each method both have read all that the table has said.
pub struct Couple {
    pub host: Device,
    pub guest: Device,
}

impl Couple {
    /// Only the host has the game files.
    pub fn new(files: &[&str]) -> Self {
        Self::pair(Device::new("Sam", files), Device::new("Alex", &[]))
    }

    pub fn pair(mut host: Device, mut guest: Device) -> Self {
        host.ok(json!({ "type": "host" }));
        guest.ok(json!({ "type": "join", "code": host.code() }));
        Self::once_connected(host, guest)
    }

    /// Restarts both apps, the host's with these game files, and returns to the table.
    #[must_use]
    pub fn restart(self, files: &[&str]) -> Self {
        let (mut guest, mut host) = (self.guest.restart(&[]), self.host.restart(files));
        host.ok(json!({ "type": "reconnect" }));
        guest.ok(json!({ "type": "reconnect" }));
        Self::once_connected(host, guest)
    }

    pub fn once_connected(mut host: Device, mut guest: Device) -> Self {
        guest.until_is("/link/status", "connected");
        host.until_is("/link/status", "connected");
        Self { host, guest }
    }

    /// Starts a game with the host in `role`, and leaves the briefing.
    pub fn start(&mut self, game: &str, role: Role, seed: u64) {
        self.host.ok(json!({ "type": "start", "game": game, "role": role, "seed": seed }));
        self.ready();
    }

    /// Both turn their keys.
    pub fn ready(&mut self) {
        self.catch_up();
        self.host.ok(json!({ "type": "ready" }));
        self.guest.ok(json!({ "type": "ready" }));
        self.catch_up();
    }

    pub fn catch_up(&mut self) {
        self.guest.catch_up();
        self.host.catch_up();
    }

    pub fn seat(&mut self, role: Role) -> &mut Device {
        if self.host.state["play"]["role"] == json!(role) { &mut self.host } else { &mut self.guest }
    }

    /// Makes a move, and returns the `ok` or `refused`.
    pub fn act(&mut self, role: Role, action: &Value) -> Value {
        let seat = self.seat(role);
        let id = seat.send(json!({ "type": "act", "action": action, "attempt": seat.state["play"]["attempt"] }));
        let answer = seat.answer(id);
        self.seat(role.other()).catch_up();
        answer
    }

    pub fn views(&mut self) -> ByRole<Value> {
        ByRole::from_fn(|role| self.seat(role).state["play"]["view"].clone())
    }

    pub fn phase(&self) -> &str {
        self.host.state["play"]["phase"].as_str().unwrap()
    }

    /// Lets the engine's bot finish the stage in play. `file` is the game's. Its waits take real time.
    pub fn play_stage(&mut self, file: &str) {
        let mut bot = (kit_for(self.host.state["play"]["engine"].as_str().unwrap()).bot)(file);
        while self.phase() == "playing" {
            match bot.step(&self.views(), self.host.clock()) {
                Step::Act(role, action) => assert_eq!(self.act(role, &action)["type"], "ok", "{action}"),
                Step::Wait(ms) => {
                    std::thread::sleep(Duration::from_millis(ms));
                    self.catch_up();
                }
            }
        }
    }

    /// Lets the bot win every stage that is left.
    pub fn play_to_the_end(&mut self, file: &str) {
        self.play_stage(file);
        while self.phase() == "debrief" {
            self.ready();
            self.play_stage(file);
        }
        assert_eq!(self.phase(), "won");
    }
}
