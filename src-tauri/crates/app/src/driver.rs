//! The event loop: it gives the device what happens, and does what the device asks.

use std::io;
use std::ops::ControlFlow;
use std::time::{Duration, SystemTime};

use tokio::sync::mpsc;
use tokio::task::yield_now;
use tokio::time::{Instant, sleep_until};
use two_keys_code::RelayId;
use two_keys_device::{Device, Effect, Input, InternetSetup, Now, Reply, Setup, Update, WholeStates, load};
use two_keys_link::{Fingerprint, Identity};
use two_keys_rules::Library;

use crate::disk::{Disk, Written};
use crate::event::{Event, EventSender};
use crate::folder::Folder;
use crate::network::Network;
use crate::ports::Pages;
use crate::station::relay_id;
use crate::{Config, Relays, StartError};

pub(crate) struct Driver {
    device: Device,
    network: Network,
    disk: Disk,
    updates: mpsc::UnboundedSender<Update>,
    /// Set if the screen wants each state whole.
    whole_states: Option<WholeStates>,
    started: Instant,
}

impl Driver {
    pub fn open(
        config: Config,
        relays: Relays,
        events: EventSender,
        updates: mpsc::UnboundedSender<Update>,
        whole_states: Option<WholeStates>,
    ) -> Result<Self, StartError> {
        let Config { data_folder, bind, assets, medium, games } = config;
        let mut folder = Folder::open(&data_folder, medium)?;
        let (identity, was_damaged) = folder.identity()?;
        let mut stored = load(&mut folder, Library::built_in)?;
        if was_damaged {
            stored.note_new_certificate();
        }
        let pages = Pages { assets, web_app: relays.site.clone().unwrap_or_default() };
        let internet = relay_id(&identity).map(|id| InternetSetup {
            id,
            relays: relays.urls,
            site: relays.site,
            is_the_only_way: false,
        });
        let (fingerprint, is_bound) = (identity.fingerprint(), bind.is_some());
        let setup = Setup { fingerprint, seed: rand::random(), is_bound, internet, games };
        let started = Instant::now();
        Ok(Self {
            device: Device::open(stored, setup, now(started)),
            disk: Disk::new(folder, events.clone()),
            network: Network::new(identity, bind, pages, relays.authorities, events),

            updates,
            whole_states,
            started,
        })
    }

    pub async fn run(mut self, mut inbox: mpsc::Receiver<Event>) {
        while let ControlFlow::Continue(has_shown) = self.carry_out_effects().await {
            if has_shown && !inbox.is_empty() {
                // The screen gets a view before the frames that came with it are read.
                yield_now().await;
            }
            let wake_at = self.device.poll_timeout().map(|ms| self.started + Duration::from_millis(ms));
            let input = tokio::select! {
                Some(event) = inbox.recv(), if !self.device.is_waiting() => self.network.take_in(event),
                Written { was_emptied, outcome } = self.disk.finish_a_write() => {
                    if was_emptied {
                        self.reply(Reply::StoreWasEmptied);
                    }
                    Some(Input::Reply(Reply::Written(outcome)))
                }
                () = sleep_until(wake_at.unwrap_or(self.started)), if wake_at.is_some() => Some(Input::Timeout),
            };
            if let Some(input) = input {
                // A phone changes zone in its owner's pocket. chrono asks the system once a second at most.
                self.device.set_utc_offset(chrono::Local::now().offset().local_minus_utc() / 60);
                self.device.handle(input, now(self.started));
            }
        }
        self.network.shut_down().await;
        // The folder is unlocked before the inbox closes, which is what a caller waits for.
        drop(self);
    }

    /// Unless the device has stopped, says whether it showed anything.
    async fn carry_out_effects(&mut self) -> ControlFlow<(), bool> {
        let mut has_shown = false;
        while let Some(effect) = self.device.poll_effect() {
            match effect {
                Effect::Listen { port, preferred } => {
                    let outcome = self.network.listen(port, preferred);
                    self.reply(Reply::Listening(port, outcome));
                }
                Effect::StopServingBrowsers => self.network.stop_serving_browsers().await,
                Effect::RenewSockets => self.network.renew_sockets(),
                Effect::OpenStation(relays) => self.network.open_station(relays),
                Effect::AnswerSpoken(spoken) => self.network.stations.answer_spoken(spoken),
                Effect::CloseStation => self.network.stations.close(),
                Effect::DialRelay(id, dial) => self.network.dial_relay(id, dial),
                Effect::ReadAddresses => self.reply(Reply::Addresses(self.network.addresses())),
                Effect::Dial(id, target) => {
                    self.network.dial(id, target);
                    // The host works on the handshake while the state is built.
                    yield_now().await;
                }
                Effect::Send(id, frames) => {
                    self.network.send(id, frames);
                    // The frames leave before the state is built.
                    yield_now().await;
                }
                Effect::Close(id) => self.network.close(id),
                Effect::Write(write) => self.disk.queue.push_back(*write),
                Effect::Read(name) => self.disk.read(name),
                Effect::ReplaceCertificate => {
                    let outcome = self.replace_certificate();
                    self.reply(Reply::Certificate(outcome));
                }
                Effect::Show(mut update) => {
                    if let (Some(whole_states), Update::State(state)) = (&mut self.whole_states, &mut update) {
                        whole_states.fill(state);
                    }
                    has_shown = self.updates.send(update).is_ok();
                }
                Effect::Stop => return ControlFlow::Break(()),
            }
        }
        self.disk.begin_a_write();
        ControlFlow::Continue(has_shown)
    }

    fn replace_certificate(&mut self) -> io::Result<(Fingerprint, Option<RelayId>)> {
        let identity = Identity::generate().map_err(io::Error::other)?;
        self.disk.folder.store_identity(&identity)?;
        let names = (identity.fingerprint(), relay_id(&identity));
        self.network.replace_identity(identity);
        Ok(names)
    }

    fn reply(&mut self, reply: Reply) {
        self.device.handle(Input::Reply(reply), now(self.started));
    }
}

fn now(started: Instant) -> Now {
    let unix_seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    Now { ms: started.elapsed().as_millis() as u64, unix_seconds }
}
