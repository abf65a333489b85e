//! The event loop. After each event it saves what must be saved, sends what is due, shows the state, and then answers.

mod commands;
mod moving;
mod saving;
mod state;
mod tables;

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use serde_json::Value;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::task::TaskTracker;
use two_keys_link::{Connection, DialError, Identity};
use two_keys_rules::Refusal;
use two_keys_table::{Belongings, GuestEvent, Now, ToHost, ToSeat};

use crate::hosting::{Arrival, Hosting, QuicPort, turn_away};
use crate::joining::Joining;
use crate::storage::{self, Profile, Remembered, Saver, Stored};
use crate::wire::{Switchboard, WireId};
use crate::{Config, Export, Import, Notice, Seating, StartError, Update};

/// How long a shutdown waits for a host's answers, and then for its own last frames to arrive.
const SHUTDOWN_PATIENCE: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub(crate) enum Event {
    Command(serde_json::Result<Value>),
    Refresh,
    Suspend,
    Resume,
    ShutDown,
    Arrived(Box<Arrival>),
    Dialled(u64, Box<Result<Connection, DialError>>),
    FromSeat(WireId, ToHost),
    FromHost(WireId, ToSeat),
    WireEnded(WireId),
}

enum Table {
    None,
    Hosting(Box<Hosting>),
    Joining(Box<Joining>),
    /// The last attempt to join, or to stay, ended for this reason.
    Failed(Refusal),
}

pub(crate) struct Device {
    bind: Option<IpAddr>,
    assets: two_keys_web::Assets,
    identity: Arc<Identity>,
    profile: Profile,
    belongings: Belongings,
    table: Table,
    /// Out of date while at a table: see [`Device::remembered`].
    last_table: Option<Remembered>,
    quic: Option<QuicPort>,
    notices: Vec<Notice>,
    import: Option<Import>,
    export: Option<Export>,
    saver: Saver,
    /// The revisions of the belongings and of the keys that the saver knows about.
    noticed: (u64, u64),
    switchboard: Switchboard,
    updates: mpsc::UnboundedSender<Update>,
    /// `None` when the state must be shown whatever it is.
    shown: Option<state::Summary>,
    answers: Vec<Update>,
    started: Instant,
}

impl Device {
    pub fn open(
        config: Config,
        events: mpsc::Sender<Event>,
        updates: mpsc::UnboundedSender<Update>,
    ) -> Result<Self, StartError> {
        let Stored { identity, profile, mut belongings, last_table, notices, saver } = storage::load(&config)?;
        config.games.into_iter().for_each(|game| belongings.library_mut().add(Arc::new(game)));
        Ok(Self {
            bind: config.bind,
            assets: config.assets,
            identity: Arc::new(identity),
            profile,
            noticed: (belongings.revision(), 0),
            belongings,
            table: Table::None,
            last_table,
            quic: None,
            notices,
            import: None,
            export: None,
            saver,
            switchboard: Switchboard { events, senders: TaskTracker::new() },
            updates,
            shown: None,
            answers: Vec::new(),
            started: Instant::now(),
        })
    }

    pub async fn run(mut self, mut inbox: mpsc::Receiver<Event>) {
        self.settle().await;
        while self.step(&mut inbox).await {}

        let patience = Instant::now() + SHUTDOWN_PATIENCE;
        while matches!(&self.table, Table::Joining(joining) if joining.guest.is_seated() && !joining.guest.is_settled())
            && Instant::now() < patience
        {
            self.step(&mut inbox).await;
        }
        self.leave_table(None).await;
        self.save_now().await;
        self.send_answers();
        self.switchboard.senders.close();
        if timeout(SHUTDOWN_PATIENCE, self.switchboard.senders.wait()).await.is_ok() {
            // The frames that close the connections leave from other tasks.
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        // The folder is unlocked before the inbox closes, which is what a caller waits for.
        drop(self);
    }

    /// Waits for one thing to happen and deals with it. Returns whether to go on.
    async fn step(&mut self, inbox: &mut mpsc::Receiver<Event>) -> bool {
        let wake_at = self.next_tick().map(|ms| self.started + Duration::from_millis(ms));
        tokio::select! {
            event = inbox.recv() => match event {
                None | Some(Event::ShutDown) => return false,
                Some(event) => self.handle(event).await,
            },
            mark = self.saver.finish(), if self.saver.is_writing() => self.tell_seats_of(mark),
            () = sleep_until(wake_at.unwrap_or(self.started)), if wake_at.is_some() => self.tick(),
        }
        self.settle().await;
        true
    }

    async fn handle(&mut self, event: Event) {
        let now = self.now();
        match (event, &mut self.table) {
            (Event::Command(command), _) => self.obey(command).await,
            (Event::Refresh, _) => self.shown = None,
            (Event::Suspend, _) => {
                self.saver.fall_behind();
                self.save_now().await;
            }
            (Event::Resume, _) => self.reopen_ports().await,
            (Event::Arrived(arrival), Table::Hosting(hosting)) if hosting.is_networked() => {
                hosting.arrive(*arrival, &self.switchboard, &mut self.belongings, now);
            }
            (Event::Arrived(arrival), _) => turn_away(arrival.transport, tables::table_closed(), &self.switchboard),
            (Event::FromSeat(wire, message), Table::Hosting(hosting)) => {
                hosting.receive(wire, message, &mut self.belongings, now)
            }
            (Event::WireEnded(wire), Table::Hosting(hosting)) => hosting.wire_ended(wire, &mut self.belongings, now),
            (Event::WireEnded(wire), Table::Joining(joining)) => joining.wire_ended(wire, now.ms),
            (Event::Dialled(call, outcome), Table::Joining(joining)) => {
                if let Err(why) = joining.dialled(call, *outcome, now.ms) {
                    self.fail(why).await;
                }
            }
            (Event::FromHost(wire, message), Table::Joining(joining)) => {
                let had_a_view = joining.guest.is_seated();
                let events = joining.receive(wire, message, &mut self.belongings.keyring, now.ms);
                if joining.guest.is_seated() && !had_a_view {
                    self.saver.fall_behind();
                }
                if let Some(why) = self.note(events) {
                    self.fail(why).await;
                }
            }
            // Whatever else is from a table that has since been left.
            _ => {}
        }
    }

    fn tick(&mut self) {
        let now = self.now();
        match &mut self.table {
            Table::Hosting(hosting) => {
                hosting.host.tick(&mut self.belongings, now);
                // On Android a socket stays tied to the network that there was when it opened.
                if hosting.refresh_addresses(now.ms) {
                    self.quic.iter().for_each(QuicPort::reopen);
                }
            }
            Table::Joining(joining) => joining.tick(now.ms),
            Table::None | Table::Failed(_) => {}
        }
    }

    fn next_tick(&self) -> Option<u64> {
        let of_table = match &self.table {
            Table::Hosting(hosting) => hosting.next_tick(),
            Table::Joining(joining) => joining.next_tick(self.now().ms),
            Table::None | Table::Failed(_) => None,
        };
        of_table.into_iter().chain(self.saver.due_at()).min()
    }

    async fn settle(&mut self) {
        self.exchange();
        if matches!(&self.table, Table::Hosting(hosting) if hosting.seating == Seating::Solo && !hosting.host.has_game())
        {
            self.leave_table(None).await;
        }
        self.save_new_keys().await;
        let has_sent = match &mut self.table {
            Table::Hosting(hosting) => hosting.release(),
            Table::Joining(joining) => joining.release(),
            Table::None | Table::Failed(_) => false,
        };
        // The frames leave first, so that the other device works on them while this one builds its own state.
        if has_sent {
            tokio::task::yield_now().await;
        }
        self.show();
        self.send_answers();
        self.save_if_due();
    }

    fn exchange(&mut self) {
        let now = self.now();
        if let Table::Hosting(hosting) = &mut self.table {
            let events = hosting.exchange(&mut self.belongings, now);
            if hosting.host.take_unsaved() {
                self.saver.fall_behind();
            }
            self.note(events);
        }
    }

    /// Takes in what this device's seats report, and returns why they were turned away if they were.
    fn note(&mut self, events: impl IntoIterator<Item = GuestEvent<Value>>) -> Option<Refusal> {
        let mut turned_away = None;
        for event in events {
            match event {
                GuestEvent::Answered(id, outcome) => self.answer(id, outcome),
                GuestEvent::TurnedAway(why) => turned_away = Some(why),
                GuestEvent::Changed => self.shown = None,
            }
        }
        turned_away
    }

    fn answer(&mut self, id: Value, outcome: Result<(), Refusal>) {
        match outcome {
            Ok(()) if id.is_null() => {}
            Ok(()) => self.answers.push(Update::Ok { id }),
            Err(refusal) => self.answers.push(Update::Refused { id, refusal }),
        }
    }

    fn send_answers(&mut self) {
        self.answers.drain(..).for_each(|answer| drop(self.updates.send(answer)));
    }

    fn now(&self) -> Now {
        let unix_seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        Now { ms: self.started.elapsed().as_millis() as u64, unix_seconds }
    }
}
