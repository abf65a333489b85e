//! Two Keys without a window: commands go in, updates come out. The shell and the command line are thin skins on it.
//!
//! One task owns all the state and takes one event at a time, so nothing here needs a lock.
//! This is the only crate that reads the clock, draws entropy or touches the disk.

mod config;
mod device;
mod hosting;
mod joining;
mod protocol;
mod storage;
mod sturdy_json;
mod trouble;
mod wire;

use serde_json::Value;
use tokio::sync::mpsc;

pub use config::{APP_ID, Config, StartError, log_to_stderr};
pub use protocol::{
    DeviceCommand, Export, Import, Invitation, Knock, LastTable, Layout, Link, LinkStatus, Notice, Seating, Settings,
    State, Update, typescript,
};
pub use storage::{Document, Medium, PlainFiles};
pub use two_keys_table::Key;

use device::{Device, Event};

/// A handle on the running app. Call [`App::shut_down`] before the process ends.
#[derive(Clone, Debug)]
pub struct App {
    events: mpsc::Sender<Event>,
}

impl App {
    /// Loads the built-in games on another thread, so that they are ready for an [`App::start`] that follows other work.
    pub fn warm_up() {
        std::thread::spawn(two_keys_rules::Library::built_in);
    }

    /// Opens the data folder and starts the app on the current tokio runtime. The first update is the whole state.
    pub fn start(config: Config) -> Result<(Self, mpsc::UnboundedReceiver<Update>), StartError> {
        let (events, inbox) = mpsc::channel(256);
        let (updates, outbox) = mpsc::unbounded_channel();
        tokio::spawn(Device::open(config, events.clone(), updates)?.run(inbox));
        Ok((Self { events }, outbox))
    }

    /// Gives a command. Anything that is not one is refused.
    pub async fn send(&self, command: Value) {
        let _ = self.events.send(Event::Command(Ok(command))).await;
    }

    /// Gives a command as JSON text.
    pub async fn send_text(&self, line: &[u8]) {
        let _ = self.events.send(Event::Command(serde_json::from_slice(line))).await;
    }

    /// Asks for the whole state again, as a screen does after a reload.
    pub async fn refresh(&self) {
        let _ = self.events.send(Event::Refresh).await;
    }

    /// Saves at once. A phone may never say that it is about to end the app, so call this when it goes to the background.
    pub async fn suspend(&self) {
        let _ = self.events.send(Event::Suspend).await;
    }

    /// Opens the ports afresh, since a phone may have taken them away from an app in the background.
    pub async fn resume(&self) {
        let _ = self.events.send(Event::Resume).await;
    }

    /// Answers what is outstanding, saves, and frees the data folder. The updates end after that.
    pub async fn shut_down(&self) {
        let _ = self.events.send(Event::ShutDown).await;
        self.events.closed().await;
    }
}
