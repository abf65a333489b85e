//! The authority at a table. Feed it messages and the time, then send what [`Host::flush`] returns.

mod commands;
mod outgoing;
mod request;
mod saving;
mod seat;
mod time;

use serde::{Deserialize, Serialize};
use two_keys_rules::{ByRole, Names, Rng, Role};

use request::Request;
pub use saving::{SaveMark, SavedTable};
pub use seat::Reach;
use seat::Seat;

use crate::player::distinct_names;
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
    attempts: u64,
    rng: Rng,
    awake_at: u64,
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
        }
        data.keyring.meet(&player);
        self.seats[seat].connect(player, epoch, reach, self.id, now.ms);
        self.players_changed();
    }

    /// Notes that a seat's connection has ended. Its player keeps the seat.
    pub fn disconnect(&mut self, seat: SeatIndex, data: &mut UserData, now: Now) {
        self.tick(data, now);
        if self.seats[seat].reach.take().is_some() {
            self.went_away(seat);
        }
    }

    /// Takes in a message from a seat that has a connection.
    pub fn receive(&mut self, seat: SeatIndex, message: ToHost, data: &mut UserData, now: Now) {
        // First, so that a message that waited out a freeze cannot hide how long the silence was.
        self.tick(data, now);
        if self.seats[seat].reach.is_none() {
            return;
        }
        self.seats[seat].heard_at = now.ms;
        if std::mem::take(&mut self.seats[seat].silent) {
            self.mark_views_stale();
        }
        if let ToHost::Pong { sent_at } = message {
            self.seats[seat].pong(sent_at, now.ms);
        }
        self.run_out_of_time(data, now);
        match message {
            ToHost::Command { seq, command, attempt, stamp } => {
                self.receive_command(seq, Request { seat, attempt, stamp, now }, command, data);
            }
            ToHost::Name { name } => self.rename(seat, &name, data),
            ToHost::History { history } => {
                if let Some(pair) = self.pair() {
                    data.keyring.merge(&pair, &history);
                }
            }
            ToHost::Hello(_) | ToHost::Pong { .. } => {}
        }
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
        if let Some(mut session) = self.session.take().filter(Session::is_worth_keeping) {
            session.suspend(now.ms);
            data.store_save(session);
        }
    }

    fn game_changed(&mut self, data: &mut UserData, now: Now) {
        if let Some(session) = &self.session {
            data.keyring.merge(&session.pair(), &session.history(&self.names_in(session), now.unix_seconds));
        }
        self.unsaved = true;
        self.mark_views_stale();
    }

    fn players_changed(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.told = None);
        self.unsaved = true;
        self.mark_views_stale();
    }

    fn mark_views_stale(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.needs_view = true);
    }
}
