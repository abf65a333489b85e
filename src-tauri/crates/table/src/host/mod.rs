//! The authority at a table. Feed it messages and the time, then send what [`Host::flush`] returns.

mod commands;
mod continuing;
mod gifts;
mod media;
mod offers;
mod opening;
mod outgoing;
mod peer;
mod queue;
mod request;
mod saving;
mod seat;
mod specials;
mod time;
mod unlinked;
mod variety;

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use rand::Rng as _;
use serde::{Deserialize, Serialize};
use two_keys_rules::{ByRole, Day, Locale, Names, Rng, Role};

use peer::Offers;
pub use peer::Peer;
use request::{Queue, Request};
pub use saving::{SaveMark, SavedTable};
pub use seat::Reach;
use seat::Seat;

use crate::player::distinct_names;
use crate::record::DealId;
use crate::session::Session;
use crate::{Now, Pair, Player, SeatIndex, ToHost, UserData};

/// How the two seats are spread over screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Arrangement {
    /// A screen each.
    Apart,
    /// One screen that changes hands, so one `ready` turns both keys.
    PassAndPlay,
    /// One screen that shows both seats, so every game is practice.
    SideBySide,
    /// One seat here, and the partner's on a device that runs the same game by itself.
    Unlinked,
}

/// One open table: its seats, and the game on it.
#[derive(Debug)]
pub struct Host {
    id: u32,
    arrangement: Arrangement,
    seats: [Seat; 2],
    session: Option<Session>,
    /// A won game that one player has left. The other may still be reading it, and ask for its solution.
    ending: Option<Session>,
    queue: Queue,
    /// Goes up when a seat offers other saves.
    offers_revision: u64,
    /// A seat has sent more history than is kept.
    is_history_full: bool,
    attempts: u64,
    rng: Rng,
    awake_at: u64,
    /// The date that the seats were last told.
    today: Option<Day>,
    /// When the date may next have changed.
    date_due_at: u64,
    clock_saved_at: u64,
    unsaved: bool,
}

impl Host {
    /// Gives a seat a connection, in place of any that it had. Whether the caller may sit is the [`crate::Door`]'s business.
    pub fn connect(
        &mut self,
        seat: SeatIndex,
        player: Player,
        epoch: u32,
        reach: Reach,
        data: &mut UserData,
        now: Now,
    ) {
        self.tick(data, now);
        if self.player(seat).map(|seated| &seated.id) != Some(&player.id) {
            self.clear_the_table(data, now);
            self.seats.iter_mut().for_each(|seat| seat.offers = Offers::default());
        }
        // On one device, the second player is met when there is something to keep for them.
        if self.arrangement == Arrangement::Apart || seat == 0 {
            data.keyring.meet(&player);
        }
        self.queue.forget(seat);
        self.seats[seat].connect(player, epoch, reach, self.id, now.ms);
        self.players_changed();
        self.release_the_clock(now);
    }

    /// Says what the device that has just connected can do.
    pub fn introduce(&mut self, seat: SeatIndex, peer: Peer) {
        self.seats[seat].peer = peer;
    }

    /// Says that whoever has a seat is the same person as `player`, who takes on their keys, saves and game.
    pub fn hand_on_seat(&mut self, seat: SeatIndex, player: &Player, data: &mut UserData) {
        if let Some(earlier) = self.seats[seat].record.player.replace(player.clone()) {
            data.recognise(&earlier.id, &player.id);
            for session in self.session.iter_mut().chain(&mut self.ending) {
                session.replace_player(&earlier.id, &player.id);
            }
        }
    }

    /// Notes that a seat's connection has ended. Its player keeps the seat.
    pub fn disconnect(&mut self, seat: SeatIndex, data: &mut UserData, now: Now) {
        self.tick(data, now);
        if self.seats[seat].reach.take().is_some() {
            self.queue.forget(seat);
            self.went_away(seat);
            self.run_queue(data, now);
        }
    }

    /// Takes in a message from a seat that has a connection.
    pub fn receive(&mut self, seat: SeatIndex, message: ToHost, data: &mut UserData, now: Now) {
        // First, so that a message that waited out a freeze cannot hide how long the silence was.
        self.tick(data, now);
        if self.seats[seat].reach.is_some() {
            self.guarded(|host| host.handle_message(seat, message, data, now));
        }
    }

    fn handle_message(&mut self, seat: SeatIndex, message: ToHost, data: &mut UserData, now: Now) {
        self.seats[seat].has_answered = true;
        self.note_heard(seat, now);
        if let ToHost::Pong { sent_at } = message {
            self.seats[seat].pong(sent_at, now.ms);
        }
        self.run_out_of_time(data, now);
        match message {
            ToHost::Command { seq, command, attempt, stamp } => {
                self.queue.push(seq, Request { seat, attempt, stamp, now }, command);
            }
            ToHost::Name { name } => self.rename(seat, &name, data),
            ToHost::Language { language } => {
                self.seats[seat].language = language;
                self.players_changed();
            }
            ToHost::History { history } => self.receive_history(seat, &history, data),
            ToHost::Saves { saves } => self.receive_offers(seat, saves),
            ToHost::CaughtUp => self.catch_up(seat, data, now),
            ToHost::SavePiece { text, is_last } => self.receive_save_piece(seat, &text, is_last, data, now),
            ToHost::Goodbye => {
                self.seats[seat].has_left = true;
                self.disconnect(seat, data, now);
            }
            ToHost::Hello(_) | ToHost::Pong { .. } | ToHost::Whereabouts { .. } | ToHost::Transfer { .. } => {}
        }
        self.run_queue(data, now);
    }

    /// An engine trusts its content, and a game from another device was never checked here. If one panics, it leaves the
    /// table and the app goes on. Its sender still has it.
    fn guarded<T: Default>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        if !self.session.iter().chain(&self.ending).any(Session::is_foreign) {
            return work(self);
        }
        catch_unwind(AssertUnwindSafe(|| work(self))).unwrap_or_else(|_| {
            (self.session, self.ending) = (None, None);
            self.players_changed();
            T::default()
        })
    }

    /// It is settled when the table opens.
    pub fn arrangement(&self) -> Arrangement {
        self.arrangement
    }

    /// Whoever has the seat, even if they are away.
    pub fn player(&self, seat: SeatIndex) -> Option<&Player> {
        self.seats[seat].record.player.as_ref()
    }

    /// Whether the seat has a player who is disconnected or silent.
    pub fn is_away(&self, seat: SeatIndex) -> bool {
        self.seats[seat].is_away()
    }

    /// Whether the seat's player has just sat down, and their device is still saying what it knows.
    pub fn is_arriving(&self, seat: SeatIndex) -> bool {
        let seat = &self.seats[seat];
        seat.is_arriving && seat.offers.are_awaited && !seat.is_away()
    }

    /// Whether the seat has answered anything on its present connection.
    pub fn has_answered(&self, seat: SeatIndex) -> bool {
        self.seats[seat].reach.is_some() && self.seats[seat].has_answered
    }

    /// Whether the seat's player is away because they chose to leave.
    pub fn has_left(&self, seat: SeatIndex) -> bool {
        self.seats[seat].has_left
    }

    /// Whether a seat has sent more of the pair's history than a host takes.
    pub fn is_history_full(&self) -> bool {
        self.is_history_full
    }

    /// Whether the game on the table would be kept if it were left now.
    pub fn has_game_to_keep(&self) -> bool {
        self.session.as_ref().is_some_and(Session::is_worth_keeping)
    }

    /// Whether a game is on the table, in any phase.
    pub fn has_game(&self) -> bool {
        self.session.is_some()
    }

    /// The two who are seated, or the one, paired with themselves.
    fn pair(&self) -> Option<Pair> {
        let (one, other) = (self.player(0).or(self.player(1))?, self.player(1).or(self.player(0))?);
        Some(Pair::new(&one.id, &other.id))
    }

    /// What the players of a game are called, by role.
    fn names_in(&self, session: &Session) -> Names {
        let seated =
            |role| (0..2).filter_map(|seat| self.player(seat)).find(|it| it.id == session.setup().players[role]);
        seated(Role::A).zip(seated(Role::B)).map(|(a, b)| distinct_names(ByRole { a, b })).unwrap_or_default()
    }

    /// Those that the seats read, but for English.
    fn other_languages(&self) -> BTreeSet<Locale> {
        self.seats.iter().map(|seat| seat.language).filter(|&language| language != Locale::ENGLISH).collect()
    }

    fn rename(&mut self, seat: SeatIndex, name: &str, data: &mut UserData) {
        if let (Some(player), Ok(name)) = (&mut self.seats[seat].record.player, Player::checked_name(name)) {
            player.name = name;
            data.keyring.meet(player);
            self.players_changed();
        }
    }

    fn clear_the_table(&mut self, data: &mut UserData, now: Now) {
        self.ending = None;
        self.seats.iter_mut().for_each(|seat| seat.reads_the_ending = false);
        if let Some(session) = self.session.take() {
            let pair = session.pair();
            if session.is_worth_keeping() {
                data.store_save(session.put_away(now.ms));
            }
            data.drop_spent_saves(&pair);
        }
    }

    fn game_changed(&mut self, data: &mut UserData, now: Now) {
        self.take_step(data, now);
        self.unsaved = true;
        self.mark_views_stale();
    }

    fn take_step(&mut self, data: &mut UserData, now: Now) {
        let names = self.session.as_ref().or(self.ending.as_ref()).map(|session| self.names_in(session));
        let languages = self.other_languages();
        if let Some((session, names)) = self.session.as_mut().or(self.ending.as_mut()).zip(names) {
            session.take_step(data, &names, &languages, now.unix_seconds, || new_id(&mut self.rng));
        }
    }

    fn players_changed(&mut self) {
        for seat in &mut self.seats {
            seat.told.shelf_revision = None;
        }
        self.unsaved = true;
        self.mark_views_stale();
    }

    fn mark_views_stale(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.needs_view = true);
    }
}

fn new_id(rng: &mut Rng) -> String {
    format!("{:016x}", rng.random::<u64>())
}

fn next_deal_id(attempts: &mut u64, rng: &mut Rng) -> DealId {
    *attempts += 1;
    DealId { attempt: *attempts, deal: rng.random() }
}
