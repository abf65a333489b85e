//! A game and an attempt at it with the engine's types hidden, so that the table is written once for all engines.

use std::fmt::Debug;
use std::sync::Arc;

use rand::SeedableRng;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    Clock, Deal, Deduction, Engine, Header, Moment, Names, Previous, Refusal, Rng, Role, Seen, Stage, Status,
    engine_named,
};

/// Content that passed every check.
#[derive(Debug)]
pub struct Game {
    header: Header,
    stages: Vec<Stage>,
    endless: bool,
    swaps_between_stages: bool,
    content: Box<dyn Content>,
}

/// One attempt at one stage. The methods are those of [`Engine`].
pub trait Attempt: Debug + Send + Sync {
    /// A refusal leaves the attempt as it was.
    fn act(&mut self, role: Role, action: &Value, moment: Moment) -> Result<(), Refusal>;
    fn clock(&self, now: u64) -> Clock;
    fn deadline(&self) -> Option<u64>;
    fn expire(&mut self, now: u64);
    fn interrupt(&mut self);
    fn status(&self) -> Status;
    fn deductions(&self) -> Vec<Deduction> {
        Vec::new()
    }
    fn view(&self, role: Role, names: &Names) -> Value;
    fn print(&self, role: Role, names: &Names) -> String;
    fn seen(&self) -> Seen;
    /// Deals the attempt that follows this one, which ended at `ended_at`.
    fn follow(&self, ended_at: u64, terms: Terms<'_>) -> Box<dyn Attempt>;
    /// The whole state, secrets included, for [`Game::restore_attempt`].
    fn snapshot(&self) -> Value;
}

/// Everything that decides a deal. The same terms always deal the same.
#[derive(Clone, Copy, Debug)]
pub struct Terms<'a> {
    pub seed: u64,
    /// From 0.
    pub stage: usize,
    pub retries: u32,
    pub seen: &'a Seen,
    pub solo: bool,
}

impl Terms<'_> {
    /// A first try by two players who have never met the game.
    pub fn fresh(seed: u64, stage: usize) -> Self {
        static NOTHING: Seen = Seen::new();
        Self { seed, stage, retries: 0, seen: &NOTHING, solo: false }
    }
}

/// A game as a save holds it. Restoring one checks nothing again, so a stricter rule cannot break a save.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot {
    header: Header,
    endless: bool,
    content: Value,
}

impl Game {
    pub(crate) fn new<E: Engine>(header: Header, game: E::Game, endless: bool) -> Option<Self> {
        let stages = E::stages(&game);
        let content = Box::new(Typed::<E>(Arc::new(game)));
        (!stages.is_empty()).then_some(Self {
            header,
            stages,
            endless,
            swaps_between_stages: E::SWAPS_BETWEEN_STAGES,
            content,
        })
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn id(&self) -> &str {
        &self.header.id
    }

    /// Never empty.
    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    /// The stage at this position from 0, or the last one beyond that.
    pub fn stage(&self, index: usize) -> &Stage {
        &self.stages[index.min(self.stages.len() - 1)]
    }

    pub fn is_endless(&self) -> bool {
        self.endless
    }

    pub fn swaps_between_stages(&self) -> bool {
        self.swaps_between_stages
    }

    /// Deals a stage with no attempt before it.
    pub fn deal(&self, terms: Terms<'_>) -> Box<dyn Attempt> {
        self.content.deal(terms)
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot { header: self.header.clone(), endless: self.endless, content: self.content.snapshot() }
    }

    pub fn restore(snapshot: Snapshot) -> serde_json::Result<Self> {
        let unknown = || serde::de::Error::custom(format!("there is no `{}` engine", snapshot.header.engine));
        (engine_named(&snapshot.header.engine).ok_or_else(unknown)?.restore)(snapshot)
    }

    pub fn restore_attempt(&self, state: &Value) -> serde_json::Result<Box<dyn Attempt>> {
        self.content.restore(state)
    }

    pub(crate) fn restore_as<E: Engine>(snapshot: Snapshot) -> serde_json::Result<Self> {
        Self::new::<E>(snapshot.header, serde_json::from_value(snapshot.content)?, snapshot.endless)
            .ok_or_else(|| serde::de::Error::custom("the game has no stages"))
    }

    pub(crate) fn generate_as<E: Engine>(options: &Value, seed: u64) -> Result<Self, Refusal> {
        let options = E::Options::deserialize(options)
            .map_err(|error| Refusal::new("bad-options", format!("Those options do not fit this game: {error}.")))?;
        let mut rng = Rng::seed_from_u64(seed);
        rng.set_stream(u64::MAX);
        let made = E::generate(options, &mut rng)?;
        Self::new::<E>(made.header, made.game, made.endless)
            .ok_or_else(|| Refusal::new("bad-options", "Those options leave nothing to play."))
    }
}

trait Content: Debug + Send + Sync {
    fn deal(&self, terms: Terms<'_>) -> Box<dyn Attempt>;
    fn restore(&self, state: &Value) -> serde_json::Result<Box<dyn Attempt>>;
    fn snapshot(&self) -> Value;
}

struct Typed<E: Engine>(Arc<E::Game>);

impl<E: Engine> Debug for Typed<E> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(formatter)
    }
}

impl<E: Engine> Content for Typed<E> {
    fn deal(&self, terms: Terms<'_>) -> Box<dyn Attempt> {
        Running::<E>::deal(&self.0, None, terms)
    }

    fn restore(&self, state: &Value) -> serde_json::Result<Box<dyn Attempt>> {
        Ok(Box::new(Running::<E> { game: Arc::clone(&self.0), state: E::State::deserialize(state)? }))
    }

    fn snapshot(&self) -> Value {
        to_json(&self.0)
    }
}

struct Running<E: Engine> {
    game: Arc<E::Game>,
    state: E::State,
}

impl<E: Engine> Running<E> {
    fn deal(game: &Arc<E::Game>, previous: Option<Previous<'_, E::State>>, terms: Terms<'_>) -> Box<dyn Attempt> {
        // A stream for each attempt, so that no deal depends on how much chance an earlier one used.
        let mut rng = Rng::seed_from_u64(terms.seed);
        rng.set_stream((terms.stage as u64) << 32 | u64::from(terms.retries));
        let deal = Deal { stage: terms.stage, previous, seen: terms.seen, solo: terms.solo };
        Box::new(Self { game: Arc::clone(game), state: E::deal(game, deal, &mut rng) })
    }
}

impl<E: Engine> Debug for Running<E> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.state.fmt(formatter)
    }
}

impl<E: Engine> Attempt for Running<E> {
    fn act(&mut self, role: Role, action: &Value, moment: Moment) -> Result<(), Refusal> {
        let action = E::Action::deserialize(action)
            .map_err(|error| Refusal::new("bad-action", format!("That is not a move in this game: {error}.")))?;
        if self.status() != Status::Playing && !E::allowed_after_the_end(&action) {
            return Err(Refusal::game_over());
        }
        self.state = E::act(&self.game, &self.state, role, action, moment)?;
        Ok(())
    }

    fn clock(&self, now: u64) -> Clock {
        E::clock(&self.game, &self.state, now)
    }

    fn deadline(&self) -> Option<u64> {
        E::deadline(&self.game, &self.state)
    }

    fn expire(&mut self, now: u64) {
        E::expire(&self.game, &mut self.state, now);
    }

    fn interrupt(&mut self) {
        E::interrupt(&self.game, &mut self.state);
    }

    fn status(&self) -> Status {
        E::status(&self.game, &self.state)
    }

    fn deductions(&self) -> Vec<Deduction> {
        E::deductions(&self.game, &self.state)
    }

    fn view(&self, role: Role, names: &Names) -> Value {
        to_json(&E::view(&self.game, &self.state, role, names))
    }

    fn print(&self, role: Role, names: &Names) -> String {
        E::print(&E::view(&self.game, &self.state, role, names))
    }

    fn seen(&self) -> Seen {
        E::seen(&self.game, &self.state)
    }

    fn follow(&self, ended_at: u64, terms: Terms<'_>) -> Box<dyn Attempt> {
        Self::deal(&self.game, Some(Previous { state: &self.state, ended_at }), terms)
    }

    fn snapshot(&self) -> Value {
        to_json(&self.state)
    }
}

fn to_json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("an engine's maps have string or integer keys, as the conformance suite shows")
}
