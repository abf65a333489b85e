//! The event loop: it gives the device what happens, and does what the device asks.

use std::collections::VecDeque;
use std::io;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use tokio::sync::mpsc;
use tokio::task::{JoinHandle, spawn_blocking, yield_now};
use tokio::time::{Instant, sleep_until};
use two_keys_device::{Device, Effect, Input, Now, Reply, Setup, Update, Write, load};
use two_keys_rules::Library;

use crate::event::{Event, EventSender};
use crate::folder::Folder;
use crate::network::Network;
use crate::{Config, StartError};

pub(crate) struct Driver {
    device: Device,
    network: Network,
    disk: Disk,
    updates: mpsc::UnboundedSender<Update>,
    started: Instant,
}

impl Driver {
    pub fn open(
        config: Config,
        events: EventSender,
        updates: mpsc::UnboundedSender<Update>,
    ) -> Result<Self, StartError> {
        let Config { data_folder, bind, assets, medium, games } = config;
        let mut folder = Folder::open(&data_folder, medium)?;
        let (identity, was_damaged) = folder.identity()?;
        let mut stored = load(&mut folder, Library::built_in())?;
        if was_damaged {
            stored.note_new_certificate();
        }
        let setup =
            Setup { fingerprint: identity.fingerprint(), seed: rand::random(), is_bound: bind.is_some(), games };
        let started = Instant::now();
        Ok(Self {
            device: Device::open(stored, setup, now(started)),
            network: Network::new(identity, bind, assets, events),
            disk: Disk { folder: Arc::new(folder), queue: VecDeque::new(), writing: None },
            updates,
            started,
        })
    }

    pub async fn run(mut self, mut inbox: mpsc::Receiver<Event>) {
        while self.carry_out_effects().await.is_continue() {
            let wake_at = self.device.poll_timeout().map(|ms| self.started + Duration::from_millis(ms));
            let input = tokio::select! {
                Some(event) = inbox.recv(), if !self.device.is_waiting() => self.network.take_in(event),
                outcome = self.disk.finish_a_write() => Some(Input::Reply(Reply::Written(outcome))),
                () = sleep_until(wake_at.unwrap_or(self.started)), if wake_at.is_some() => Some(Input::Timeout),
            };
            if let Some(input) = input {
                self.device.handle(input, now(self.started));
            }
        }
        self.network.shut_down().await;
        // The folder is unlocked before the inbox closes, which is what a caller waits for.
        drop(self);
    }

    async fn carry_out_effects(&mut self) -> ControlFlow<()> {
        while let Some(effect) = self.device.poll_effect() {
            match effect {
                Effect::Listen { port, preferred } => {
                    let outcome = self.network.listen(port, preferred);
                    self.reply(Reply::Listening(port, outcome));
                }
                Effect::StopServingBrowsers => self.network.stop_serving_browsers().await,
                Effect::RenewSocket => self.network.renew_socket(),
                Effect::ReadAddresses => self.reply(Reply::Addresses(self.network.addresses())),
                Effect::Dial(id, target) => self.network.dial(id, target),
                Effect::Send(id, frames) => {
                    self.network.send(id, frames);
                    // The frames leave before the state is built.
                    yield_now().await;
                }
                Effect::Close(id) => self.network.close(id),
                Effect::Write(write) => self.disk.queue.push_back(*write),
                Effect::Show(update) => drop(self.updates.send(update)),
                Effect::Stop => return ControlFlow::Break(()),
            }
        }
        self.disk.begin_a_write();
        ControlFlow::Continue(())
    }

    fn reply(&mut self, reply: Reply) {
        self.device.handle(Input::Reply(reply), now(self.started));
    }
}

/// Makes the device's writes one after another, on another thread.
struct Disk {
    folder: Arc<Folder>,
    queue: VecDeque<Write>,
    writing: Option<JoinHandle<io::Result<()>>>,
}

impl Disk {
    fn begin_a_write(&mut self) {
        if self.writing.is_none()
            && let Some(write) = self.queue.pop_front()
        {
            let folder = Arc::clone(&self.folder);
            self.writing = Some(spawn_blocking(move || folder.apply(&write)));
        }
    }

    /// With no write under way it never returns. It is safe to cancel.
    async fn finish_a_write(&mut self) -> io::Result<()> {
        let Some(writing) = &mut self.writing else { return std::future::pending().await };
        let outcome = writing.await;
        self.writing = None;
        outcome?
    }
}

fn now(started: Instant) -> Now {
    let unix_seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    Now { ms: started.elapsed().as_millis() as u64, unix_seconds }
}
