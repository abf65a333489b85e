//! The authority at a table. Feed it messages and the time, then send what [`Host::flush`] returns.

mod commands;
mod seat;
mod telling;

use std::sync::Arc;

use rand::SeedableRng;
use serde::{Deserialize, Serialize};
use two_keys_rules::{Game, Rng};

pub use seat::Reach;
use seat::{Seat, SeatRecord};

use crate::session::Session;
use crate::{Belongings, Pair, PauseCause, Phase, Player, SILENCE_MS, SavedGame, SeatIndex, ToHost, ToSeat};

/// How often a running clock is saved. The host also notices from this that it was frozen.
const CLOCK_SAVED_EVERY_MS: u64 = 800;

/// The time, as the caller has it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// From any steady clock.
    pub ms: u64,
    /// Only for the date on a key.
    pub unix_seconds: u64,
}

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

/// A table as a save holds it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedTable {
    id: u32,
    pub arrangement: Arrangement,
    seats: [SeatRecord; 2],
    attempts: u64,
    /// The id of the [`SavedGame`] that was on it.
    pub game: Option<String>,
}

impl SavedTable {
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.seats.iter().filter_map(|seat| seat.player.as_ref())
    }

    /// What to hand to [`Host::saved`] once this is on disk.
    pub fn mark(&self) -> SaveMark {
        SaveMark { table: self.id, seats: self.seats.each_ref().map(|seat| (seat.epoch, seat.seq)) }
    }
}

/// How far each seat's commands had got in a save.
#[derive(Clone, Copy, Debug)]
pub struct SaveMark {
    table: u32,
    seats: [(u32, u64); 2],
}

#[derive(Debug)]
pub struct Host {
    id: u32,
    arrangement: Arrangement,
    seats: [Seat; 2],
    session: Option<Session>,
    attempts: u64,
    rng: Rng,
    awake_at: u64,
    clock_saved_at: u64,
    unsaved: bool,
}

impl Host {
    /// Opens an empty table. `entropy` decides every seed that a player does not give.
    pub fn open(arrangement: Arrangement, entropy: [u8; 32], belongings: &mut Belongings) -> Self {
        let id = u32::from_le_bytes([entropy[0], entropy[1], entropy[2], entropy[3]]);
        let empty = SavedTable { id, arrangement, seats: Default::default(), attempts: 0, game: None };
        Self::reopen(empty, entropy, belongings)
    }

    /// Opens a saved table with its players away, and takes its game, paused, out of the belongings.
    pub fn reopen(saved: SavedTable, entropy: [u8; 32], belongings: &mut Belongings) -> Self {
        let session = belongings.take_out(|session| Some(session.id()) == saved.game.as_deref());
        belongings.tidy();
        Self {
            id: saved.id,
            arrangement: saved.arrangement,
            seats: saved.seats.map(Seat::restore),
            session,
            attempts: saved.attempts,
            rng: Rng::from_seed(entropy),
            awake_at: 0,
            clock_saved_at: 0,
            unsaved: true,
        }
    }

    /// Puts the game away, where [`Host::reopen`] will find it.
    pub fn close(mut self, belongings: &mut Belongings, now: Now) {
        self.tick(belongings, now);
        if let Some(mut session) = self.session.take() {
            session.set_aside(now.ms);
            belongings.put_away(session);
        }
    }

    /// Gives a seat a connection, in place of any that it had. Whether the caller may sit is the [`crate::Door`]'s business.
    pub fn connect(
        &mut self,
        seat: SeatIndex,
        player: Player,
        epoch: u32,
        reach: Reach,
        belongings: &mut Belongings,
        now: Now,
    ) {
        self.tick(belongings, now);
        if self.player(seat).map(|seated| &seated.id) != Some(&player.id) {
            self.clear_the_table(belongings, now);
        }
        belongings.keyring.meet(&player);
        self.seats[seat].connect(player, epoch, reach, self.id, now.ms);
        self.players_changed();
    }

    pub fn disconnect(&mut self, seat: SeatIndex, belongings: &mut Belongings, now: Now) {
        self.tick(belongings, now);
        if self.seats[seat].reach.take().is_some() {
            self.went_away(seat);
        }
    }

    pub fn receive(&mut self, seat: SeatIndex, message: ToHost, belongings: &mut Belongings, now: Now) {
        // First, so that a message that waited out a freeze cannot hide how long the silence was.
        self.tick(belongings, now);
        if self.seats[seat].reach.is_none() {
            return;
        }
        self.seats[seat].heard_at = now.ms;
        if std::mem::take(&mut self.seats[seat].silent) {
            self.show_everyone();
        }
        if let ToHost::Pong { sent_at } = message {
            self.seats[seat].pong(sent_at, now.ms);
        }
        self.run_out_of_time(belongings, now);
        match message {
            ToHost::Command { seq, .. } if seq <= self.seats[seat].record.seq => self.seats[seat].answer_again(seq),
            ToHost::Command { seq, command, attempt, stamp } => {
                let outcome = self.obey(commands::Order { seat, attempt, stamp, now }, command, belongings);
                self.seats[seat].answer(seq, outcome);
                self.unsaved = true;
            }
            ToHost::Name { name } => self.rename(seat, &name, belongings),
            ToHost::History { history } => self.pair().iter().for_each(|pair| belongings.keyring.merge(pair, &history)),
            ToHost::Hello(_) | ToHost::Pong { .. } => {}
        }
    }

    /// Does whatever has fallen due. Call it at [`Host::next_tick`]; more often does no harm.
    pub fn tick(&mut self, belongings: &mut Belongings, now: Now) {
        let awake_at = std::mem::replace(&mut self.awake_at, now.ms);
        let was_frozen = now.ms.saturating_sub(awake_at) > SILENCE_MS;
        for seat in 0..2 {
            if self.seats[seat].silent_at().is_some_and(|silent_at| silent_at <= now.ms) {
                self.seats[seat].silent = true;
                self.went_away(seat);
            }
        }
        if was_frozen {
            self.pause_a_countdown(awake_at);
        }
        self.run_out_of_time(belongings, now);
        let deadline = self.deadline();
        for seat in self.seats.iter_mut().filter(|seat| seat.ping_due_at(deadline).is_some_and(|due| due <= now.ms)) {
            seat.ping(now.ms);
        }
        if self.is_playing() && now.ms >= self.clock_saved_at + CLOCK_SAVED_EVERY_MS {
            (self.clock_saved_at, self.unsaved) = (now.ms, true);
        }
    }

    pub fn next_tick(&self) -> Option<u64> {
        let deadline = self.deadline();
        let of_seats = self.seats.iter().flat_map(|seat| [seat.silent_at(), seat.ping_due_at(deadline)]);
        let clock_save = self.is_playing().then_some(self.clock_saved_at + CLOCK_SAVED_EVERY_MS);
        of_seats.chain([clock_save, deadline.filter(|&deadline| deadline > self.awake_at)]).flatten().min()
    }

    /// Stops the clock while one device changes hands.
    pub fn hand_over(&mut self, belongings: &mut Belongings, now: Now) {
        self.tick(belongings, now);
        self.session.iter_mut().for_each(|session| session.pause(PauseCause::Handover, now.ms));
        self.show_everyone();
    }

    /// Whether anything has happened since the last call that belongs on disk.
    pub fn take_unsaved(&mut self) -> bool {
        std::mem::take(&mut self.unsaved)
    }

    /// The table, and the game on it with its content. They must be written together, or a resend could apply twice.
    pub fn save(&self, now: Now) -> (SavedTable, Option<(SavedGame, &Arc<Game>)>) {
        (self.table(), self.session.as_ref().map(|session| (session.save(now.ms), session.game())))
    }

    /// The first half of [`Host::save`].
    pub fn table(&self) -> SavedTable {
        SavedTable {
            id: self.id,
            arrangement: self.arrangement,
            seats: self.seats.each_ref().map(|seat| seat.record.clone()),
            attempts: self.attempts,
            game: self.session.as_ref().map(|session| session.id().to_owned()),
        }
    }

    /// Tells the seats which commands they need no longer resend.
    pub fn saved(&mut self, mark: SaveMark) {
        for (seat, (epoch, seq)) in self.seats.iter_mut().zip(mark.seats) {
            if mark.table == self.id && epoch == seat.record.epoch && seq > seat.saved_seq {
                seat.saved_seq = seq;
                seat.replies.push(ToSeat::Saved { seq });
            }
        }
    }

    pub fn arrangement(&self) -> Arrangement {
        self.arrangement
    }

    pub fn player(&self, seat: SeatIndex) -> Option<&Player> {
        self.seats[seat].record.player.as_ref()
    }

    /// Whether the seat has a player who is disconnected or silent.
    pub fn is_away(&self, seat: SeatIndex) -> bool {
        self.seats[seat].is_away()
    }

    pub fn has_game(&self) -> bool {
        self.session.is_some()
    }

    fn is_playing(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.phase() == Phase::Playing)
    }

    fn deadline(&self) -> Option<u64> {
        self.session.as_ref()?.wall_deadline()
    }

    /// The two who are seated, or the one, paired with themselves.
    fn pair(&self) -> Option<Pair> {
        let (one, other) = (self.player(0).or(self.player(1))?, self.player(1).or(self.player(0))?);
        Some(Pair::new(&one.id, &other.id))
    }

    fn rename(&mut self, seat: SeatIndex, name: &str, belongings: &mut Belongings) {
        if let (Some(player), Ok(name)) = (&mut self.seats[seat].record.player, Player::checked_name(name)) {
            player.name = name;
            belongings.keyring.meet(player);
            self.players_changed();
        }
    }

    fn went_away(&mut self, seat: SeatIndex) {
        let heard = self.seats.iter().filter(|seat| seat.reach != Some(Reach::Local)).map(|seat| seat.heard_at);
        self.pause_a_countdown(heard.min().unwrap_or(self.awake_at));
        if let (Some(session), Some(player)) = (&mut self.session, &self.seats[seat].record.player) {
            session.set_ready(session.role_of(&player.id), false);
        }
        self.show_everyone();
    }

    /// Pauses, and gives back the time since `as_of`. A stage without a countdown carries on.
    fn pause_a_countdown(&mut self, as_of: u64) {
        if let Some(session) = self.session.as_mut().filter(|session| session.wall_deadline().is_some()) {
            session.pause(PauseCause::Away, as_of);
            self.unsaved = true;
            self.show_everyone();
        }
    }

    fn run_out_of_time(&mut self, belongings: &mut Belongings, now: Now) {
        let Some(deadline) = self.deadline().filter(|&deadline| deadline <= now.ms) else { return };
        if self.seats.iter().all(|seat| seat.has_passed(deadline)) {
            self.session.iter_mut().for_each(Session::expire);
            self.game_changed(belongings, now);
        }
    }

    fn clear_the_table(&mut self, belongings: &mut Belongings, now: Now) {
        if let Some(mut session) = self.session.take().filter(Session::is_worth_keeping) {
            session.set_aside(now.ms);
            belongings.put_away(session);
        }
    }

    fn game_changed(&mut self, belongings: &mut Belongings, now: Now) {
        if let Some(session) = &self.session {
            belongings.keyring.merge(&session.pair(), &session.news(now.unix_seconds));
        }
        self.unsaved = true;
        self.show_everyone();
    }

    fn players_changed(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.told = None);
        self.unsaved = true;
        self.show_everyone();
    }

    fn show_everyone(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.needs_view = true);
    }
}
