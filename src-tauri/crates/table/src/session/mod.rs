//! One game from its briefing to its ending: phases, the game clock, retries and keys.

mod play;
mod record;
mod saving;

use std::sync::Arc;

use serde_json::Value;
use two_keys_rules::{Attempt, ByRole, Game, Grade, Moment, Refusal, Role, Seen, Status};

use record::Record;
pub use record::SavedGame;
pub(crate) use record::{DealId, Setup};

use crate::{Award, CommandRefusal, Pair, PauseCause, Phase, PlayerId, Stamp};

const MAX_SCRATCH_BYTES: usize = 64 * 1024;

/// Times called `wall` are the host's, and pass during a pause. All others are game time.
#[derive(Debug)]
pub(crate) struct Session {
    game: Arc<Game>,
    attempt: Box<dyn Attempt>,
    record: Record,
    ready: ByRole<bool>,
    pause: PauseCause,
    /// When the clock last started, while the phase is `Playing`.
    running_since: u64,
}

impl Session {
    pub fn begin(game: Arc<Game>, setup: Setup, stage: usize, name: DealId, seen: &Seen) -> Self {
        let record = Record {
            setup,
            name,
            dealt_as: None,
            first_attempt: name.attempt,
            stage,
            retries: 0,
            guesses: 0,
            phase: Phase::Briefing,
            played_ms: 0,
            last_move_ms: 0,
            award: None,
            scratch: ByRole::default(),
        };
        Self::new(game.deal(record.terms(seen)), game, record)
    }

    fn new(attempt: Box<dyn Attempt>, game: Arc<Game>, record: Record) -> Self {
        Self { game, attempt, record, ready: ByRole::default(), pause: PauseCause::Resumed, running_since: 0 }
    }

    pub fn id(&self) -> &str {
        &self.record.setup.id
    }

    pub fn game(&self) -> &Arc<Game> {
        &self.game
    }

    pub fn setup(&self) -> &Setup {
        &self.record.setup
    }

    pub fn phase(&self) -> Phase {
        self.record.phase
    }

    pub fn pair(&self) -> Pair {
        Pair::new(&self.setup().players.a, &self.setup().players.b)
    }

    /// A solo player's is A.
    pub fn role_of(&self, player: &PlayerId) -> Role {
        if self.setup().players.a == *player { Role::A } else { Role::B }
    }

    fn next_stage(&self) -> usize {
        self.record.stage + usize::from(self.phase() == Phase::Debrief)
    }

    /// Whether a command was made on the current deal, as far as its sender said.
    pub fn is_current(&self, attempt: Option<u64>, stamp: Option<Stamp>) -> bool {
        let name = self.record.name;
        attempt.is_none_or(|attempt| attempt == name.attempt) && stamp.is_none_or(|stamp| stamp.deal == name.deal)
    }

    /// Whether a command was made at any stage of this game.
    pub fn spans(&self, attempt: Option<u64>) -> bool {
        attempt.is_none_or(|attempt| (self.record.first_attempt..=self.record.name.attempt).contains(&attempt))
    }

    /// Stops the clock as it read at `wall`, which may be in the past, but never before the last move.
    pub fn pause(&mut self, cause: PauseCause, wall: u64) {
        if self.phase() == Phase::Playing {
            self.record.played_ms = self.time_at(wall).max(self.record.last_move_ms);
            self.record.phase = Phase::Paused;
            self.pause = cause;
            self.attempt.interrupt();
        }
    }

    /// Returns whether both keys are now turned.
    pub fn set_ready(&mut self, role: Role, ready: bool) -> bool {
        self.ready[role] = ready;
        self.ready.a && self.ready.b
    }

    /// Leaves a briefing, pause, debrief or loss. `name` is called if that takes a new deal.
    pub fn go_on(&mut self, wall: u64, name: impl FnOnce() -> DealId, seen: &Seen) {
        if matches!(self.phase(), Phase::Debrief | Phase::Lost) {
            let record = &mut self.record;
            (record.stage, record.retries) = match (record.phase, self.game.is_endless()) {
                (Phase::Debrief, false) => (record.stage + 1, 0),
                // An endless run keeps its count of retries, so that no two runs deal alike.
                (Phase::Debrief, true) => (record.stage + 1, record.retries),
                (_, endless) => (if endless { 0 } else { record.stage }, record.retries + 1),
            };
            self.attempt = self.attempt.follow(record.played_ms, record.terms(seen));
            (record.played_ms, record.last_move_ms, record.guesses) = (0, 0, 0);
            (record.name, record.dealt_as, record.award) = (name(), None, None);
        }
        self.record.phase = Phase::Playing;
        self.running_since = wall;
        self.ready = ByRole::default();
    }

    pub fn can_swap(&self) -> bool {
        !self.record.is_solo()
            && match self.phase() {
                Phase::Briefing | Phase::Won => true,
                Phase::Debrief | Phase::Lost => self.game.swaps_between_stages(),
                Phase::Playing | Phase::Paused => false,
            }
    }

    /// The new name makes a second, simultaneous swap stale, so that the two do not cancel out.
    pub fn swap(&mut self, name: DealId) {
        let ByRole { a, b } = &mut self.record.setup.players;
        std::mem::swap(a, b);
        self.record.scratch = ByRole::default();
        self.record.name = name;
        self.ready = ByRole::default();
    }

    pub fn act(&mut self, role: Role, action: &Value, wall: u64, lag: u64) -> Result<(), Refusal> {
        // The host lets a move through at the deadline only if it was made before it.
        let last_moment = self.attempt.deadline().map_or(u64::MAX, |deadline| deadline.saturating_sub(1));
        let now = self.time_at(wall).min(last_moment).max(self.record.last_move_ms);
        if let Err(refusal) = self.attempt.act(role, action, Moment { now, lag }) {
            self.record.guesses += usize::from(refusal.is_guess);
            return Err(refusal);
        }
        self.record.last_move_ms = now;
        if self.phase() == Phase::Paused {
            self.attempt.interrupt();
        }
        self.end_if_decided(now);
        Ok(())
    }

    pub fn scratch(&mut self, role: Role, key: String, value: Value) -> Result<(), Refusal> {
        let scratch = &mut self.record.scratch[role];
        let size = |key: &String, value: &Value| key.len() + value.to_string().len();
        let others: usize =
            scratch.iter().filter(|(other, _)| **other != key).map(|(key, value)| size(key, value)).sum();
        if value.is_null() {
            scratch.remove(&key);
        } else if others + size(&key, &value) > MAX_SCRATCH_BYTES {
            return Err(CommandRefusal::NotesFull.into());
        } else {
            scratch.insert(key, value);
        }
        Ok(())
    }

    /// When a running countdown reaches zero.
    pub fn wall_deadline(&self) -> Option<u64> {
        let deadline = self.attempt.deadline().filter(|_| self.phase() == Phase::Playing)?;
        Some(self.running_since + deadline.saturating_sub(self.record.played_ms))
    }

    pub fn expire(&mut self) {
        if let Some(deadline) = self.attempt.deadline() {
            let now = deadline.max(self.record.last_move_ms);
            self.attempt.expire(now);
            self.end_if_decided(now);
        }
    }

    fn streak(&self) -> Option<usize> {
        self.game.is_endless().then(|| self.next_stage())
    }

    fn time_at(&self, wall: u64) -> u64 {
        let running = if self.phase() == Phase::Playing { wall.saturating_sub(self.running_since) } else { 0 };
        self.record.played_ms + running
    }

    fn end_if_decided(&mut self, now: u64) {
        let record = &mut self.record;
        if !matches!(record.phase, Phase::Playing | Phase::Paused) {
            return;
        }
        record.phase = match self.attempt.status() {
            Status::Playing => return,
            Status::Lost => Phase::Lost,
            Status::Won(grade) => {
                // A retry costs a grade, and so does every second refused guess, starting with the first.
                let ceiling = Grade::after_mistakes(record.retries as usize + record.guesses.div_ceil(2));
                let name = self.game.stage(record.stage).key_name.clone().filter(|_| !record.setup.practice);
                record.award = name.map(|name| Award { name, grade: grade.min(ceiling) });
                let is_last = !self.game.is_endless() && record.stage + 1 >= self.game.stages().len();
                if is_last { Phase::Won } else { Phase::Debrief }
            }
        };
        record.played_ms = now;
        self.ready = ByRole::default();
    }
}
