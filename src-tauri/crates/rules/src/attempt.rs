//! An attempt at a stage with the engine's types hidden, so that the table is written once for all engines.

use std::fmt::Debug;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::editions::Editions;
use crate::engine::seeded;
use crate::game_refusal::GameRefusal;
use crate::{Clock, Deal, Deduction, Engine, Keepsake, Moment, Names, Previous, Refusal, Rng, Role, Seen, Status};

/// One attempt at one stage. The methods are those of [`Engine`]. Its words are in the current [`Locale`](crate::Locale).
pub trait Attempt: Debug + Send + Sync {
    /// A refusal leaves the attempt as it was.
    fn act(&mut self, role: Role, action: &Value, moment: Moment) -> Result<(), Refusal>;
    /// The reading at `now`, in unpaused milliseconds since the deal.
    fn clock(&self, now: u64) -> Clock;
    /// When the countdown reaches zero, if there is one.
    fn deadline(&self) -> Option<u64>;
    /// Ends the stage, because its deadline has come.
    fn expire(&mut self, now: u64);
    /// Lets go of whatever a finger was holding, because the game was paused.
    fn interrupt(&mut self);
    /// Whether the stage has ended, and how well.
    fn status(&self) -> Status;
    /// All that kept the grade from gold.
    fn deductions(&self) -> Vec<Deduction> {
        Vec::new()
    }
    /// What one role may see, as the JSON that its screen draws.
    fn view(&self, role: Role, names: &Names) -> Value;
    /// The same view as Markdown.
    fn print(&self, role: Role, names: &Names) -> String;
    /// What the pair has now been shown, for later deals to avoid.
    fn seen(&self) -> Seen;
    /// The Markdown that a won stage closed with.
    fn ending(&self, _names: &Names) -> Option<String> {
        None
    }
    /// What the pair has chosen to keep of it.
    fn keepsakes(&self, _names: &Names) -> Vec<Keepsake> {
        Vec::new()
    }
    /// Deals the attempt that follows this one, which ended at `ended_at`.
    fn follow(&self, ended_at: u64, terms: Terms<'_>) -> Box<dyn Attempt>;
    /// The whole state, secrets included, for [`Game::restore_attempt`](crate::Game::restore_attempt).
    fn snapshot(&self) -> Value;
    /// As `act`, on a device with no link.
    fn act_unlinked(&mut self, role: Role, action: &Value, moment: Moment) -> Result<(), Refusal> {
        self.act(role, action, moment)
    }
    /// What two devices with no link must agree on within the stage.
    fn shared_progress(&self) -> String {
        String::new()
    }
    /// As `follow`, on a device with no link.
    fn follow_unlinked(&self, ended_at: u64, terms: Terms<'_>) -> Box<dyn Attempt> {
        self.follow(ended_at, terms)
    }
}

/// Everything that decides a deal. The same terms always deal the same.
#[derive(Clone, Copy, Debug)]
pub struct Terms<'a> {
    /// One for the whole game. Each stage and retry draws its own numbers from it.
    pub seed: u64,
    /// From 0.
    pub stage: usize,
    /// How often this stage has been dealt before.
    pub retries: u32,
    /// What this pair has met before.
    pub seen: &'a Seen,
    /// One player holds both roles.
    pub solo: bool,
}

impl Terms<'_> {
    /// A first try by two players who have never met the game.
    pub fn fresh(seed: u64, stage: usize) -> Self {
        static NOTHING: Seen = Seen::new();
        Self { seed, stage, retries: 0, seen: &NOTHING, solo: false }
    }
}

/// An attempt in the types of one engine.
pub(crate) struct TypedAttempt<E: Engine> {
    pub game: Arc<Editions<E::Game>>,
    pub state: E::State,
}

type Dealer<E> = fn(&<E as Engine>::Game, Deal<'_, <E as Engine>::State>, &mut Rng) -> <E as Engine>::State;

impl<E: Engine> TypedAttempt<E> {
    pub fn deal(
        game: &Arc<Editions<E::Game>>,
        previous: Option<Previous<'_, E::State>>,
        terms: Terms<'_>,
        dealer: Dealer<E>,
    ) -> Box<dyn Attempt> {
        // A stream for each attempt, so that no deal depends on how much chance an earlier one used.
        let mut rng = seeded(terms.seed, (terms.stage as u64) << 32 | u64::from(terms.retries));
        let deal = Deal { stage: terms.stage, previous, seen: terms.seen, solo: terms.solo };
        Box::new(Self { game: Arc::clone(game), state: dealer(&game.original, deal, &mut rng) })
    }

    /// The action, and the edition to make it in.
    fn read(&self, action: &Value) -> Result<(&E::Game, E::Action), Refusal> {
        let action =
            E::Action::deserialize(action).map_err(|error| GameRefusal::BadAction { detail: error.to_string() })?;
        if self.status() != Status::Playing && !E::allowed_after_the_end(&action) {
            return Err(Refusal::game_over());
        }
        Ok((if E::reads_translation(&action) { self.game.shown() } else { &self.game.original }, action))
    }
}

impl<E: Engine> Debug for TypedAttempt<E> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.state.fmt(formatter)
    }
}

impl<E: Engine> Attempt for TypedAttempt<E> {
    fn act(&mut self, role: Role, action: &Value, moment: Moment) -> Result<(), Refusal> {
        let (game, action) = self.read(action)?;
        self.state = E::act(game, &self.state, role, action, moment)?;
        Ok(())
    }

    fn act_unlinked(&mut self, role: Role, action: &Value, moment: Moment) -> Result<(), Refusal> {
        let (game, action) = self.read(action)?;
        self.state = E::act_unlinked(game, &self.state, role, action, moment)?;
        Ok(())
    }

    fn clock(&self, now: u64) -> Clock {
        E::clock(&self.game.original, &self.state, now)
    }

    fn deadline(&self) -> Option<u64> {
        E::deadline(&self.game.original, &self.state)
    }

    fn expire(&mut self, now: u64) {
        E::expire(&self.game.original, &mut self.state, now);
    }

    fn interrupt(&mut self) {
        E::interrupt(&self.game.original, &mut self.state);
    }

    fn status(&self) -> Status {
        E::status(&self.game.original, &self.state)
    }

    fn deductions(&self) -> Vec<Deduction> {
        E::deductions(&self.game.original, &self.state)
    }

    fn view(&self, role: Role, names: &Names) -> Value {
        to_json(&E::view(self.game.shown(), &self.state, role, names))
    }

    fn print(&self, role: Role, names: &Names) -> String {
        E::print(&E::view(self.game.shown(), &self.state, role, names))
    }

    fn seen(&self) -> Seen {
        E::seen(&self.game.original, &self.state)
    }

    fn ending(&self, names: &Names) -> Option<String> {
        E::ending(self.game.shown(), &self.state, names)
    }

    fn keepsakes(&self, names: &Names) -> Vec<Keepsake> {
        E::keepsakes(self.game.shown(), &self.state, names)
    }

    fn follow(&self, ended_at: u64, terms: Terms<'_>) -> Box<dyn Attempt> {
        Self::deal(&self.game, Some(Previous { state: &self.state, ended_at }), terms, E::deal)
    }

    fn follow_unlinked(&self, ended_at: u64, terms: Terms<'_>) -> Box<dyn Attempt> {
        Self::deal(&self.game, Some(Previous { state: &self.state, ended_at }), terms, E::deal_unlinked)
    }

    fn shared_progress(&self) -> String {
        E::shared_progress(&self.state)
    }

    fn snapshot(&self) -> Value {
        to_json(&self.state)
    }
}

pub(crate) fn to_json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("an engine's maps have string or integer keys, as the conformance suite shows")
}
