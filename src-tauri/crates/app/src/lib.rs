//! Two Keys without a window: commands go in, updates come out. The shell and the command line are thin skins on it.
//!
//! This is the native driver of [`two_keys_device`], which makes every decision. Here are the clock, the entropy, the
//! disk and the sockets. One task owns the device and takes one event at a time, so nothing needs a lock.

mod config;
mod connection;
mod deprecated;
mod disk;
mod driver;
mod event;
mod folder;
mod network;
mod ports;
mod relays;
mod start_error;
#[cfg_attr(not(feature = "relay"), path = "no_station.rs")]
mod station;
mod store;
mod wire;

use serde_json::Value;
use tokio::sync::mpsc;
use two_keys_device::Input;

pub use config::{APP_ID, Config, log_to_stderr};
pub use deprecated::Medium;
pub use relays::Relays;
pub use start_error::StartError;
pub use store::{PlainFiles, Store};
pub use two_keys_device::{
    Contact, DeviceCommand, Document, Export, Finding, Found, GameSource, GiftOffer, Import, InternetStatus,
    Invitation, Knock, LastTable, Layout, Link, LinkRoute, LinkStatus, List, Made, Notice, Seating, Settings, State,
    Update, Way, WholeStates, typescript,
};
pub use two_keys_link::on_each_socket;
pub use two_keys_table::Key;

use driver::Driver;
use event::{Event, EventSender};

/// A handle on the running app. Call [`App::shut_down`] before the process ends.
#[derive(Clone, Debug)]
pub struct App {
    events: EventSender,
}

impl App {
    /// Lists the built-in games on another thread, for an [`App::start`] that follows other work. That saves very little.
    pub fn warm_up() {
        std::thread::spawn(two_keys_rules::Library::built_in);
    }

    /// Opens the data folder and starts the app on the current tokio runtime. The first update is a state, and every
    /// state is whole. It takes its relays from [`Relays::from_environment`].
    pub fn start(config: Config) -> Result<(Self, mpsc::UnboundedReceiver<Update>), StartError> {
        Self::start_with_relays(config, Relays::from_environment()?)
    }

    /// The same with these relays.
    pub fn start_with_relays(
        config: Config,
        relays: Relays,
    ) -> Result<(Self, mpsc::UnboundedReceiver<Update>), StartError> {
        Self::start_with(config, relays, Some(WholeStates::default()))
    }

    /// As [`App::start`], but a state leaves out the lists that its `as_before` names, so a move costs no more with a full
    /// keyring. The first, and the one after [`App::refresh`], are whole.
    pub fn start_sparing(config: Config) -> Result<(Self, mpsc::UnboundedReceiver<Update>), StartError> {
        Self::start_with(config, Relays::from_environment()?, None)
    }

    fn start_with(
        config: Config,
        relays: Relays,
        whole_states: Option<WholeStates>,
    ) -> Result<(Self, mpsc::UnboundedReceiver<Update>), StartError> {
        let (events, inbox) = mpsc::channel(256);
        let (updates, outbox) = mpsc::unbounded_channel();
        tokio::spawn(Driver::open(config, relays, events.clone(), updates, whole_states)?.run(inbox));
        Ok((Self { events }, outbox))
    }

    /// Gives a command. Anything that is not one is refused.
    pub async fn send(&self, command: Value) {
        self.give(Input::Command(Ok(command))).await;
    }

    /// Gives a command as JSON text.
    pub async fn send_text(&self, line: &[u8]) {
        self.give(Input::Command(serde_json::from_slice(line))).await;
    }

    /// Asks for the whole state again, as a screen does after a reload.
    pub async fn refresh(&self) {
        self.give(Input::Refresh).await;
    }

    /// Saves at once. A phone may never say that it is about to end the app, so call this when it goes to the background.
    pub async fn suspend(&self) {
        self.give(Input::Suspend).await;
    }

    /// Opens the ports afresh, since a phone may have taken them away from an app in the background, or changed networks.
    pub async fn resume(&self) {
        self.give(Input::Resume).await;
    }

    /// Answers what is outstanding, saves, and frees the data folder. The updates end after that.
    pub async fn shut_down(&self) {
        self.give(Input::ShutDown).await;
        self.events.closed().await;
    }

    /// Once the app has stopped, an input goes nowhere.
    async fn give(&self, input: Input) {
        let _ = self.events.send(Event::Input(input)).await;
    }
}
