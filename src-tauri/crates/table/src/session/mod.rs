//! One game from its briefing to its ending: phases, the game clock, retries and keys.

mod clock;
mod history;
mod inheritance;
mod play;
mod saving;
mod unlinked;

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::Value;
use two_keys_rules::{Attempt, ByRole, Game, Grade, Locale, Moment, Refusal, Role, Seen, Status};

pub(crate) use inheritance::Inheritance;

use crate::content::Content;
use crate::history::GameHistory;
use crate::legs::Version;
use crate::record::{DealId, Lineage, Record, Setup};
use crate::unlinked::UnlinkedRecord;
use crate::{Award, CommandRefusal, Pair, PauseCause, Phase, PlayerId, Stamp, UnlinkedPlay};

/// For each role.
const MAX_SCRATCH_BYTES: usize = 64 * 1024;

/// Times called `wall` are the host's, and pass during a pause. All others are game time.
#[derive(Debug)]
pub(crate) struct Session {
    content: Arc<Content>,
    game: Arc<Game>,
    attempt: Box<dyn Attempt>,
    record: Record,
    ready: ByRole<bool>,
    pause: PauseCause,
    /// When the clock last started, while the phase is `Playing`.
    running_since: u64,
    /// A player is away from a stage with no countdown, which goes on with its clock stopped.
    is_held: bool,
    /// It has been played since [`Session::take_step`] was last called.
    has_moved: bool,
    /// A stage has ended since then.
    has_just_ended: bool,
    /// The attempt's keepsakes, as the history has them.
    kept: Vec<String>,
    /// How things stood when the history was last added to.
    noted: Option<Noted>,
    /// Its leg was begun on this table, in these roles.
    is_leg_open: bool,
    /// With no link, the deal code and the words. They take a deal to work out, so they are kept.
    spoken: Option<(String, UnlinkedPlay)>,
}

/// While a stage is being played, a move that changes none of this adds nothing to the history.
#[derive(Debug, PartialEq)]
struct Noted {
    hour: String,
    deal: u32,
    seen: Seen,
    languages: BTreeSet<Locale>,
    keyring_revision: u64,
}

/// Where a game begins.
pub(crate) struct Start {
    pub stage: usize,
    pub retries: u32,
    pub unlinked: Option<UnlinkedRecord>,
}

impl Session {
    pub fn begin(
        content: Arc<Content>,
        setup: Setup,
        Start { stage, retries, unlinked }: Start,
        name: DealId,
        Inheritance { from, notes }: Inheritance,
        history: &GameHistory,
    ) -> serde_json::Result<Self> {
        let version = Version { leg: setup.id.clone(), steps: 0 };
        let lineage = Lineage { version, clock: 0, from, progress: history.progress(), played_at: setup.begun_at };
        let record = Record {
            setup,
            name,
            dealt_as: None,
            first_attempt: name.attempt,
            stage,
            retries,
            guesses: 0,
            phase: Phase::Briefing,
            played_ms: 0,
            last_move_ms: 0,
            award: None,
            scratch: notes,
            lineage,
            is_foreign: false,
            unlinked,
        };
        Self::new(content.game()?.deal(record.terms(&history.seen)), content, record)
    }

    fn new(attempt: Box<dyn Attempt>, content: Arc<Content>, record: Record) -> serde_json::Result<Self> {
        let mut session = Self {
            game: Arc::clone(content.game()?),
            content,
            attempt,
            record,
            ready: ByRole::default(),
            pause: PauseCause::Resumed,
            running_since: 0,
            is_held: false,
            has_moved: false,
            has_just_ended: false,
            kept: Vec::new(),
            noted: None,
            is_leg_open: false,
            spoken: None,
        };
        session.kept = session.keepsake_ids();
        session.update_spoken();
        Ok(session)
    }

    pub fn id(&self) -> &str {
        &self.record.setup.id
    }

    pub fn game(&self) -> &Arc<Game> {
        &self.game
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn setup(&self) -> &Setup {
        &self.record.setup
    }

    pub fn phase(&self) -> Phase {
        self.record.phase
    }

    pub fn pair(&self) -> Pair {
        self.record.pair()
    }

    pub fn is_solo(&self) -> bool {
        self.record.is_solo()
    }

    /// A solo player's is A.
    pub fn role_of(&self, player: &PlayerId) -> Role {
        if self.setup().players.a == *player { Role::A } else { Role::B }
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

    /// Returns whether both keys are now turned.
    pub fn set_ready(&mut self, role: Role, ready: bool) -> bool {
        self.ready[role] = ready;
        self.ready.a && self.ready.b
    }

    /// Leaves a briefing, pause, debrief or loss. `name` is called if that takes a new deal.
    pub fn go_on(&mut self, wall: u64, name: impl FnOnce() -> DealId, seen: &Seen) {
        if matches!(self.phase(), Phase::Debrief | Phase::Lost) {
            let record = &mut self.record;
            (record.stage, record.retries) = record.upcoming(self.game.is_endless());
            self.attempt = match record.unlinked {
                Some(_) => self.attempt.follow_unlinked(record.played_ms, record.terms(seen)),
                None => self.attempt.follow(record.played_ms, record.terms(seen)),
            };
            (record.played_ms, record.last_move_ms, record.guesses) = (0, 0, 0);
            (record.name, record.dealt_as, record.award) = (name(), None, None);
            self.kept = self.keepsake_ids();
        }
        self.record.phase = Phase::Playing;
        (self.running_since, self.is_held, self.has_moved) = (wall, false, true);
        self.ready = ByRole::default();
        self.update_spoken();
    }

    pub fn can_swap(&self) -> bool {
        !self.record.is_solo()
            && match self.phase() {
                Phase::Briefing => true,
                // A dealt story has one answer, which the pair now know.
                Phase::Won => !self.record.setup.generated || self.game.swaps_between_stages(),
                Phase::Debrief | Phase::Lost => self.game.swaps_between_stages(),
                Phase::Playing | Phase::Paused => false,
            }
    }

    /// The new name makes a second, simultaneous swap stale, so that the two do not cancel out.
    pub fn swap(&mut self, name: DealId) {
        let ByRole { a, b } = &mut self.record.setup.players;
        std::mem::swap(a, b);
        // Notes that came into a briefing with the game are about a role's half, so they stay with the role.
        if self.phase() != Phase::Briefing {
            self.record.scratch = ByRole::default();
        }
        (self.has_moved, self.is_leg_open) = (true, false);
        self.record.name = name;
        self.ready = ByRole::default();
        if let Some(unlinked) = &mut self.record.unlinked {
            unlinked.role = unlinked.role.other();
        }
        self.update_spoken();
    }

    pub fn act(&mut self, role: Role, action: &Value, wall: u64, lag: u64) -> Result<(), Refusal> {
        // The host lets a move through at the deadline only if it was made before it.
        let last_moment = self.attempt.deadline().map_or(u64::MAX, |deadline| deadline.saturating_sub(1));
        let now = self.time_at(wall).min(last_moment).max(self.record.last_move_ms);
        let progress = self.record.unlinked.map(|_| self.attempt.shared_progress());
        let outcome = match self.record.unlinked {
            // The attempt here is still undecided, and a swap may since have brought its moves to this device.
            Some(_) if self.is_told() => Err(Refusal::game_over()),
            Some(_) => self.attempt.act_unlinked(role, action, Moment { now, lag }),
            None => self.attempt.act(role, action, Moment { now, lag }),
        };
        if let Err(refusal) = outcome {
            self.record.guesses += usize::from(refusal.is_guess);
            return Err(refusal);
        }
        (self.record.last_move_ms, self.has_moved) = (now, true);
        if self.phase() == Phase::Paused {
            self.attempt.interrupt();
        }
        if progress.is_some_and(|before| before != self.attempt.shared_progress()) {
            self.update_spoken();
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
        self.has_moved = true;
        Ok(())
    }

    fn streak(&self) -> Option<usize> {
        self.game.is_endless().then(|| self.record.next_stage())
    }

    fn end_if_decided(&mut self, now: u64) {
        if !matches!(self.phase(), Phase::Playing | Phase::Paused) {
            return;
        }
        // A retry costs a grade, and so does every second refused guess, starting with the first.
        let ceiling = Grade::after_mistakes(self.record.retries as usize + self.record.guesses.div_ceil(2));
        match self.attempt.status() {
            Status::Playing => {}
            Status::Lost => self.end(None, now, false),
            Status::Won(grade) => self.end(Some(grade.min(ceiling)), now, false),
        }
    }

    /// With no grade, the stage is lost.
    fn end(&mut self, grade: Option<Grade>, now: u64, is_told: bool) {
        let record = &mut self.record;
        let is_last = !self.game.is_endless() && record.stage + 1 >= self.game.stages().len();
        record.phase = match grade {
            None => Phase::Lost,
            Some(_) if is_last => Phase::Won,
            Some(_) => Phase::Debrief,
        };
        let name = self.game.stage(record.stage).key_name.clone().filter(|_| !record.setup.practice);
        record.award = name.zip(grade).map(|(name, grade)| Award { name, grade });
        record.played_ms = now;
        (self.has_moved, self.has_just_ended) = (true, true);
        if let Some(unlinked) = &mut record.unlinked {
            (unlinked.last_grade, unlinked.is_told) = (grade.or(unlinked.last_grade), is_told);
        }
        self.ready = ByRole::default();
        self.update_spoken();
    }
}
