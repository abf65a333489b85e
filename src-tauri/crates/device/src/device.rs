//! The state machine. After each input it saves what must be saved, sends what is due, shows the state, and then
//! answers.

use std::collections::VecDeque;
use std::io;
use std::sync::Arc;

use rand::{Rng as _, SeedableRng};
use rand_chacha::ChaCha20Rng;
use serde_json::Value;
use two_keys_code::Fingerprint;
use two_keys_rules::{Attachments, Game};
use two_keys_table::{Host, Now, Player, PlayerId, UserData};

use crate::blobs::Blob;
use crate::callers::Callers;
use crate::context::Context;
use crate::dispatch::{Dispatch, Pending};
use crate::effect::Effects;
use crate::internet::Internet;
use crate::media::{Transfers, hidden_gifts};
use crate::network::Network;
use crate::screen::{Gifts, Screen};
use crate::storage::{Profile, Saver, Snapshot, blob_in, blob_name};
use crate::tables::Tables;
use crate::{Effect, Input, InternetSetup, Reply, Settings, Stored};

/// How long a shutdown waits for a host's answers.
const SHUTDOWN_TIMEOUT_MS: u64 = 1000;

/// What a device needs besides what it stored.
#[derive(Debug)]
pub struct Setup {
    /// That of the certificate which the driver presents.
    pub fingerprint: Fingerprint,
    /// Every secret, id and deal of this run comes from it, so it must be fresh and unguessable.
    pub seed: [u8; 32],
    /// The user chose the address to use, so being on loopback alone is no fault.
    pub is_bound: bool,
    /// `None` if the driver cannot reach relays.
    pub internet: Option<InternetSetup>,
    /// Games for this run only. Each hides any other with its id.
    pub games: Vec<Game>,
}

/// One device. See the [crate's documentation](crate) for how to drive it.
pub struct Device {
    cx: Context,
    tables: Tables,
    callers: Callers,
    transfers: Transfers,
    saver: Saver,
    screen: Screen,
    /// Inputs that came while the device was waiting.
    backlog: VecDeque<Input>,
    pending: Option<Pending>,
    /// An input has been handled since the screen was last compared with the state.
    may_have_news: bool,
    life: Life,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Life {
    Running,
    AwaitingAnswers { until: u64 },
    Saving,
    Stopped,
}

impl Device {
    /// Its first effect shows the whole state.
    pub fn open(stored: Stored, setup: Setup, now: Now) -> Self {
        let Stored { profile, mut data, contacts, mut blobs, drafts, before_import, last_table, notices, mut saver } =
            stored;
        let mut rng = ChaCha20Rng::from_seed(setup.seed);
        let profile = profile.unwrap_or_else(|| Profile {
            player: Player { id: PlayerId::from_entropy(rng.random()), name: String::new() },
            settings: Settings::default(),
            quic_port: 0,
            web_port: 0,
            relay: None,
            usual_relay: None,
        });
        for game in setup.games {
            game.attachments().values().for_each(|bytes| blobs.lend(Blob::of(bytes)));
            data.library_mut().add(Arc::new(game.with_attachments(Attachments::new())));
        }
        saver.start_from(&data, &contacts, &drafts);
        let (effects, network) = (Effects::default(), Network::new(setup.is_bound));
        let mut device = Self {
            cx: Context {
                now,
                effects,
                network,
                internet: Internet::new(setup.internet, setup.is_bound, &profile),
                fingerprint: setup.fingerprint,
                profile,
                data,
                contacts,
                blobs,
                drafts,
                transfers: Vec::new(),
                before_import,
                rng,
            },
            tables: Tables::new(last_table),
            callers: Callers::default(),
            transfers: Transfers::default(),
            saver,
            screen: Screen::new(notices),
            backlog: VecDeque::new(),
            pending: None,
            may_have_news: false,
            life: Life::Running,
        };
        device.settle();
        device
    }

    /// Says how far east of UTC the device is, which dates what it hosts. Until then it is at UTC.
    pub fn set_utc_offset(&mut self, minutes: i32) {
        self.cx.data.utc_offset_minutes = minutes;
    }

    /// Takes in something that has happened. `now` must never go back.
    pub fn handle(&mut self, input: Input, now: Now) {
        self.cx.now = now;
        match input {
            Input::Reply(_) => self.process(input),
            input => self.backlog.push_back(input),
        }
        while !self.is_waiting()
            && self.life != Life::Saving
            && let Some(input) = self.backlog.pop_front()
        {
            self.process(input);
        }
    }

    /// The next thing to do. Take them all after each [`Device::handle`].
    pub fn poll_effect(&mut self) -> Option<Effect> {
        // States and saves are built only when the frames have been taken, so that the other device works meanwhile.
        if self.cx.effects.is_empty() {
            self.serve_own_seats();
        }
        if self.cx.effects.is_empty() && !self.is_waiting() && std::mem::take(&mut self.may_have_news) {
            self.show();
        }
        if self.cx.effects.is_empty() && self.is_save_due() {
            self.begin_saving();
        }
        self.cx.effects.pop()
    }

    /// When to give [`Input::Timeout`], on the clock of [`Now::ms`].
    pub fn poll_timeout(&self) -> Option<u64> {
        if self.is_waiting() {
            return None;
        }
        let shutdown = if let Life::AwaitingAnswers { until } = self.life { Some(until) } else { None };
        let addresses = self.cx.internet.is_open().then(|| self.cx.network.addresses_due_at());
        [self.tables.next_tick(&self.cx), self.callers.next_tick(), self.saver.due_at(), shutdown, addresses]
            .into_iter()
            .flatten()
            .min()
    }

    /// Whether the device can do nothing until it gets a [`Reply`]. Other inputs only queue up meanwhile, so a driver
    /// should leave them unread.
    pub fn is_waiting(&self) -> bool {
        self.pending.is_some() || self.cx.network.is_waiting() || self.saver.is_blocking() || self.life == Life::Stopped
    }

    /// Whether killing the device now would lose nothing: every command is answered, and every change is saved.
    pub fn is_at_rest(&self) -> bool {
        !self.is_waiting() && self.tables.is_settled() && self.saver.is_up_to_date()
    }

    /// Its games, keys and saves.
    pub fn user_data(&self) -> &UserData {
        &self.cx.data
    }

    /// The table that it hosts.
    pub fn host(&self) -> Option<&Host> {
        self.tables.hosted().map(|hosting| &hosting.host)
    }

    /// Tells them what they have waited for, if anything.
    fn serve_own_seats(&mut self) {
        if self.tables.hosting().is_ok_and(|hosting| std::mem::take(&mut hosting.are_locals_waiting)) {
            self.settle();
        }
    }

    fn process(&mut self, input: Input) {
        self.serve_own_seats();
        let Self { cx, tables, callers, .. } = self;
        match input {
            Input::Command(command) => self.dispatch().read_command(command),
            Input::Refresh => self.screen.start_afresh(),
            Input::Suspend => self.saver.mark_urgent(cx.now.ms),
            Input::Resume => {
                cx.internet.doubt(cx.now.ms);
                self.dispatch().reopen_ports();
            }
            Input::ShutDown if self.life == Life::Running => {
                self.life = Life::AwaitingAnswers { until: cx.now.ms + SHUTDOWN_TIMEOUT_MS };
            }
            Input::ShutDown => {}
            Input::Timeout => {
                tables.tick(cx);
                callers.tick(cx.now.ms, &mut cx.effects);
                if cx.internet.is_open() && cx.network.addresses_due_at() <= cx.now.ms {
                    cx.network.read_addresses(cx.now.ms, &mut cx.effects);
                }
            }
            Input::Accepted(connection, credentials) => {
                callers.accept(connection, credentials, cx.now.ms, &mut cx.effects)
            }
            Input::Dialled(connection, outcome) => tables.dialled(connection, outcome, cx),
            Input::Frame(connection, frame) => match callers.greet(connection, &frame) {
                Some(Ok(arrival)) => tables.arrive(arrival, cx),
                Some(Err(why)) => cx.effects.turn_away(connection, why),
                None => tables.receive(connection, &frame, cx),
            },
            Input::Receiving(connection) => tables.receiving(connection, cx),
            Input::Rerouted(connection, route) => {
                callers.rerouted(connection, route);
                tables.rerouted(connection, route);
            }
            Input::Home(home) => cx.internet.home_changed(home, cx.now.ms, &mut cx.profile),
            Input::Closed(connection) => {
                callers.closed(connection);
                tables.closed(connection, cx);
            }
            Input::Read(name, document) => {
                let (id, base64) = blob_in(&name, document);
                cx.blobs.read(id, base64);
            }
            Input::Reply(Reply::Addresses(addresses)) => {
                if cx.network.addresses_read(addresses) {
                    self.dispatch().reopen_ports();
                }
            }
            Input::Reply(Reply::Listening(port, outcome)) => self.dispatch().listening(port, outcome),
            Input::Reply(Reply::Written(outcome)) => self.written(outcome),
            Input::Reply(Reply::StoreWasEmptied) => self.saver.start_over(cx.now.ms),
            Input::Reply(Reply::Certificate(outcome)) => self.dispatch().certificate_replaced(outcome),
        }
        self.settle();
    }

    fn settle(&mut self) {
        let Self { cx, tables, saver, screen, life, .. } = self;
        let now = cx.now.ms;
        tables.tend_station(cx);
        if tables.exchange(cx) {
            saver.mark_dirty(now);
        }
        if matches!(*life, Life::AwaitingAnswers { until } if until <= now || !tables.awaits_the_host()) {
            tables.leave(None, cx);
            cx.internet.close(&mut cx.effects);
            // Even with nothing new, since only a write finds out that the store has been emptied.
            saver.mark_urgent(now);
            *life = Life::Saving;
        }
        if std::mem::take(&mut tables.has_changed) {
            saver.mark_dirty(now);
            screen.mark_stale();
        }
        if cx.before_import.take_if(|_| tables.is_in_use()).is_some() || !tables.notices.is_empty() {
            screen.notices.append(&mut tables.notices);
            saver.mark_dirty(now);
            screen.mark_stale();
        }
        tables.events.drain(..).for_each(|event| screen.note(event));
        saver.notice_changes(&cx.data, &cx.contacts, &cx.drafts, now);
        if !self.is_waiting() {
            self.tables.send_held(self.saver.failure().is_some(), &mut self.cx);
            self.run_transfers();
        }
        self.may_have_news = true;
    }

    fn run_transfers(&mut self) {
        let Self { cx, tables, transfers, screen, life, .. } = self;
        let revision = cx.data.revision();
        transfers.run(tables, screen, cx);
        for id in cx.blobs.take_reads() {
            cx.effects.push(Effect::Read(blob_name(&id)));
        }
        if *life == Life::Running
            && let Some(change) = transfers.take_change()
        {
            self.dispatch().write(Value::Null, change);
        } else if cx.data.revision() != revision {
            // The partner's list of gifts has changed the shelf.
            self.settle();
        }
    }

    fn show(&mut self) {
        let Self { cx, tables, transfers, saver, screen, life, .. } = self;
        if *life == Life::Saving {
            screen.show_answers(cx);
            cx.effects.push(Effect::Stop);
            *life = Life::Stopped;
            return;
        }
        // Looking through the added games would make a move cost more with each of them.
        let hidden = if tables.has_game() { Vec::new() } else { hidden_gifts(cx) };
        let gifts = Gifts { hidden, offers: transfers.offers(cx) };
        cx.language().scope(|| screen.show_state(saver.failure().cloned(), gifts, tables, cx));
        screen.show_answers(cx);
    }

    fn is_save_due(&self) -> bool {
        let is_free = self.life != Life::Stopped && self.pending.is_none();
        is_free && self.saver.due_at().is_some_and(|due| due <= self.cx.now.ms)
    }

    fn begin_saving(&mut self) {
        let Self { cx, tables, saver, .. } = self;
        let host = tables.hosted().map(|hosting| &hosting.host);
        let (table, game) = host.map(|host| host.save(cx.now)).unzip();
        let snapshot = Snapshot {
            profile: &cx.profile,
            data: &cx.data,
            contacts: &cx.contacts,
            drafts: &cx.drafts,
            before_import: cx.before_import.as_ref(),
            table: tables.remembered(cx),
            game: game.flatten().map(|(saved, _)| saved).zip(host.and_then(Host::content)),
            mark: table.map(|table| table.mark()),
        };
        cx.effects.push(Effect::Write(Box::new(saver.begin(snapshot, cx.now.ms))));
    }

    /// Writes are done in order, and none of the saver's begins while a command is pending.
    fn written(&mut self, outcome: io::Result<()>) {
        if !self.saver.is_writing() {
            self.dispatch().written(outcome);
        } else if let Some(mark) = self.saver.finish(outcome, self.cx.now.ms)
            && let Ok(hosting) = self.tables.hosting()
        {
            hosting.host.saved(mark);
        }
    }

    fn dispatch(&mut self) -> Dispatch<'_> {
        let Self { cx, tables, transfers, screen, saver, pending, .. } = self;
        Dispatch { cx, tables, transfers, screen, saver, pending }
    }
}
