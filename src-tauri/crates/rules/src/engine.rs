//! What an engine must provide. Briefings, pauses, retries, keys and saves are the table's work, not the engine's.

use std::collections::BTreeMap;
use std::fmt::Debug;

use rand::SeedableRng;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game_refusal::GameRefusal;
use crate::load::Report;
use crate::{ByRole, Deduction, Grade, Header, Names, Refusal, Role, Stage, TextKey, Wording};

/// The rules of one kind of game. Every function is pure, and every time is unpaused milliseconds since the deal.
pub trait Engine: 'static {
    /// The value of `engine:` in a game file.
    const NAME: &'static str;
    /// A commented, playable file for `two-keys-cli new`, with `id: my-game` on a line of its own.
    const TEMPLATE: &'static str;
    /// Whether players may trade roles between stages. If not, only before the first and after the last.
    const SWAPS_BETWEEN_STAGES: bool = true;
    /// Whether the engine honours [`Deal::solo`], so that a file may say `players: { min: 1 }`.
    const PLAYS_SOLO: bool = false;
    /// How two devices with no link play it, if they can.
    const UNLINKED: Option<Unlinked> = None;

    /// The keys that this engine adds to [`Header`]. Its JSON Schema drives the loader: see [`crate::load`].
    type Source: DeserializeOwned + JsonSchema;
    /// Checked content. Saves hold it as JSON, so a later field needs a default.
    type Game: Serialize + DeserializeOwned + Debug + Send + Sync;
    /// One attempt at one stage. Saves hold it as JSON, so a later field needs a default.
    type State: Serialize + DeserializeOwned + Clone + Debug + Send + Sync;
    /// A move, read from the JSON that a seat sends.
    type Action: DeserializeOwned + TS;
    /// What one role sees, built up from nothing and never by blanking out parts of the state.
    type View: Serialize + TS;
    /// What [`Engine::generate`] takes, or `()` for an engine that generates nothing.
    type Options: DeserializeOwned + TS;

    /// Checks a file, fixtures included, and reports every problem. The result is discarded if any was an error.
    fn load(header: &Header, source: Self::Source, report: &mut Report) -> Option<Self::Game>;

    /// Whether a translation gives this key. Titles, roles, briefs, key names and the like need no mention.
    ///
    /// A translated file makes a second [`Engine::Game`], and one state is played and shown with either. So a state must hold
    /// no word of the game's, and no deal may depend on one.
    fn wording(_key: &TextKey<'_>) -> Option<Wording> {
        None
    }

    /// Makes an endless or practice game, in the current [`Locale`](crate::Locale). Only its words may depend on that.
    fn generate(_options: Self::Options, _rng: &mut Rng) -> Result<Generated<Self::Game>, Refusal> {
        Err(GameRefusal::NoGenerator.into())
    }

    /// Makes a game of five minutes or so, with no keys, that any two seats can play. See [`crate::Tonight`].
    fn daily(_rng: &mut Rng) -> Option<Generated<Self::Game>> {
        None
    }

    /// At least one. An endless game repeats its last for ever.
    fn stages(game: &Self::Game) -> Vec<Stage>;

    /// Whether one player's moves change what the other sees in a way that takes a link, and a later release than `5b4fef8`.
    fn is_live(_game: &Self::Game) -> bool {
        false
    }

    /// Whether a stage has both players act at the same moment, so that they cannot pass one device between them.
    fn needs_both_screens(_game: &Self::Game) -> bool {
        false
    }

    /// Starts an attempt. The same deal and generator must give the same state.
    fn deal(game: &Self::Game, deal: Deal<'_, Self::State>, rng: &mut Rng) -> Self::State;

    /// Applies a move. A mistake that costs something is accepted; a refusal costs nothing.
    fn act(
        game: &Self::Game,
        state: &Self::State,
        role: Role,
        action: Self::Action,
        moment: Moment,
    ) -> Result<Self::State, Refusal>;

    /// Whether `act` is given the mover's own edition for this action. If not, what it stores is in English whoever moved.
    fn reads_translation(_action: &Self::Action) -> bool {
        true
    }

    /// Whether `act` still takes this action once the stage is won or lost. It must not change the status.
    fn allowed_after_the_end(_action: &Self::Action) -> bool {
        false
    }

    /// By default it counts down to the deadline, or up if there is none.
    /// `now` is never before the last accepted move, but it can step back when time is given back after a dropout.
    fn clock(game: &Self::Game, state: &Self::State, now: u64) -> Clock {
        Clock::towards(Self::deadline(game, state), now)
    }

    /// When the countdown reaches zero, if there is one.
    fn deadline(_game: &Self::Game, _state: &Self::State) -> Option<u64> {
        None
    }

    /// The deadline has come. An engine with deadlines must end the stage here.
    fn expire(_game: &Self::Game, _state: &mut Self::State, _now: u64) {}

    /// The game was paused, so whatever a finger was holding is let go at no cost.
    fn interrupt(_game: &Self::Game, _state: &mut Self::State) {}

    /// Whether the stage has ended, and how well.
    fn status(game: &Self::Game, state: &Self::State) -> Status;

    /// All that kept the grade in [`Engine::status`] from gold. The table adds retries and refused guesses.
    fn deductions(_game: &Self::Game, _state: &Self::State) -> Vec<Deduction> {
        Vec::new()
    }

    /// Once the stage has ended, this is also its debrief.
    fn view(game: &Self::Game, state: &Self::State, role: Role, names: &Names) -> Self::View;

    /// The view as Markdown, complete enough to play from.
    fn print(view: &Self::View) -> String;

    /// What the pair has now been shown. It is merged into the [`Deal::seen`] of later deals.
    fn seen(_game: &Self::Game, _state: &Self::State) -> Seen {
        Seen::new()
    }

    /// The Markdown that a won stage closed with, which its key recalls.
    fn ending(_game: &Self::Game, _state: &Self::State, _names: &Names) -> Option<String> {
        None
    }

    /// What the pair has chosen to keep of this attempt, for their journal.
    fn keepsakes(_game: &Self::Game, _state: &Self::State, _names: &Names) -> Vec<Keepsake> {
        Vec::new()
    }

    /// Deals for a device with no link. The partner's may lack [`Deal::previous`], so the puzzle must not depend on it.
    fn deal_unlinked(game: &Self::Game, deal: Deal<'_, Self::State>, rng: &mut Rng) -> Self::State {
        Self::deal(game, Deal { previous: None, ..deal }, rng)
    }

    /// Applies a move on a device with no link, where the partner makes none. Whatever takes both is done by one.
    fn act_unlinked(
        game: &Self::Game,
        state: &Self::State,
        role: Role,
        action: Self::Action,
        moment: Moment,
    ) -> Result<Self::State, Refusal> {
        Self::act(game, state, role, action, moment)
    }

    /// What two [`Unlinked::Mirrored`] devices must agree on within a stage. Empty until they have made any progress.
    fn shared_progress(_state: &Self::State) -> String {
        String::new()
    }

    /// The options as a number for a deal code. It must mean the same in every release. Below 64 leaves most room for a seed.
    fn number_options(_options: Self::Options) -> Result<u32, Refusal> {
        Err(GameRefusal::NoGenerator.into())
    }

    /// The options that a number stands for, if this release knows it.
    fn numbered_options(_number: u32) -> Option<Self::Options> {
        None
    }
}

/// How two devices with no link each come to know how a stage ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unlinked {
    /// Each judges for itself, and a retry is the same puzzle, so one may retry while the other plays on.
    SamePuzzle,
    /// Each judges for itself, from what both players said.
    Mirrored,
    /// Only this role moves. The other is told the result.
    LedBy(Role),
}

/// The only source of chance in a game.
pub type Rng = rand_chacha::ChaCha8Rng;

/// One of a seed's independent streams of chance.
pub(crate) fn seeded(seed: u64, stream: u64) -> Rng {
    let mut rng = Rng::seed_from_u64(seed);
    rng.set_stream(stream);
    rng
}

/// How many times a pair has met each piece of one game, by a name that the engine picks. Counts merge by maximum.
pub type Seen = BTreeMap<String, u32>;

/// A question and both answers, as plain text with the players' names filled in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keepsake {
    /// What was asked.
    pub prompt: String,
    /// What each role said.
    pub answers: ByRole<String>,
}

/// A game that came from [`Engine::generate`]. Best streaks are kept by its header's id.
#[derive(Debug)]
pub struct Generated<G> {
    /// What a file would have said of it.
    pub header: Header,
    /// Content that needs no further check.
    pub game: G,
    /// Stages go on until one is lost, and a retry starts from the first.
    pub endless: bool,
}

/// The stage at this position from 0, or the last one beyond that. A game always has a stage.
pub(crate) fn stage_at<T>(stages: &[T], index: usize) -> &T {
    &stages[index.min(stages.len() - 1)]
}

/// What an attempt is dealt from.
#[derive(Debug)]
pub struct Deal<'a, State> {
    /// From 0. It is below the number of stages, except in an endless game.
    pub stage: usize,
    /// The stage just won or the attempt just lost. Any stage can also be dealt without one.
    pub previous: Option<Previous<'a, State>>,
    /// What this pair has met before, so that a deal can avoid it.
    pub seen: &'a Seen,
    /// One player holds both roles. Their moves arrive as [`Role::A`], and only that role's view is shown.
    pub solo: bool,
}

/// The attempt before this one.
#[derive(Debug)]
pub struct Previous<'a, State> {
    /// As it was when it ended.
    pub state: &'a State,
    /// Its own time when it ended.
    pub ended_at: u64,
}

/// When a move reached the host.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// Unpaused milliseconds since the deal.
    pub now: u64,
    /// The round trip to the seat that moved.
    pub lag: u64,
}

/// Where an attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Moves are still taken.
    Playing,
    /// The table may lower this grade for retries and refused guesses.
    Won(Grade),
    /// The stage can be dealt again.
    Lost,
}

/// A reading of the game's clock, from which a screen animates.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Clock {
    /// Time played, with any penalties that the engine adds.
    pub elapsed_ms: u64,
    /// Null without a countdown.
    pub remaining_ms: Option<u64>,
    /// How fast the countdown falls. Elapsed time always passes at 1.
    pub rate: f64,
    /// The table clears this outside play.
    pub running: bool,
}

impl Clock {
    /// A running clock with no countdown.
    pub fn counting_up(elapsed_ms: u64) -> Self {
        Self { elapsed_ms, remaining_ms: None, rate: 1.0, running: true }
    }

    /// A running countdown, which loses `rate` milliseconds for each real one.
    pub fn counting_down(elapsed_ms: u64, remaining_ms: u64, rate: f64) -> Self {
        Self { elapsed_ms, remaining_ms: Some(remaining_ms), rate, running: true }
    }

    /// Counts down to a deadline at the speed of real time, or up if there is none.
    pub(crate) fn towards(deadline: Option<u64>, now: u64) -> Self {
        Self { remaining_ms: deadline.map(|deadline| deadline.saturating_sub(now)), ..Self::counting_up(now) }
    }

    /// The reading this long afterwards.
    #[must_use]
    pub fn later(self, ms: u64) -> Self {
        let ms = if self.running { ms } else { 0 };
        let remaining_ms = self.remaining_ms.map(|left| left.saturating_sub((ms as f64 * self.rate) as u64));
        Self { elapsed_ms: self.elapsed_ms.saturating_add(ms), remaining_ms, ..self }
    }

    /// `M:SS`, rounded down.
    pub fn text(ms: u64) -> String {
        format!("{}:{:02}", ms / 60_000, ms / 1000 % 60)
    }
}

pub(crate) fn milliseconds(seconds: u32) -> u64 {
    u64::from(seconds) * 1000
}
