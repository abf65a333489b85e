//! What the table knows of a game, apart from its engine's state. A save holds all of it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use two_keys_rules::{ByRole, Seen, Terms};

use crate::content::Outline;
use crate::legs::Version;
use crate::unlinked::{MAX_RETRIES, Place, UnlinkedRecord};
use crate::{Award, Pair, Phase, PlayerId};

/// An unfinished game as a save holds it. Its content is stored apart.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedGame {
    #[serde(flatten)]
    pub(crate) record: Record,
    pub(crate) state: Value,
}

impl SavedGame {
    /// The name that this copy is stored under.
    pub fn id(&self) -> &str {
        &self.record.setup.id
    }
}

/// What is settled when a game is started.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Setup {
    pub id: String,
    pub players: ByRole<PlayerId>,
    pub seed: u64,
    pub practice: bool,
    pub generated: bool,
    /// Unix seconds.
    pub begun_at: u64,
    /// Where the pair's history has it. Empty in save format 1, which had only the game's id.
    #[serde(default)]
    pub filed_as: String,
}

/// Where a copy of a game stands among the pair's other copies.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Lineage {
    pub version: Version,
    /// Those of its leg.
    pub clock: u64,
    pub from: Option<Version>,
    /// The pair's progress in this game when it was last played. More since then was made with another copy.
    pub progress: usize,
    /// Unix seconds, to show.
    pub played_at: u64,
}

/// What a deal is known by. See [`crate::Play::attempt`] and [`crate::Play::deal`].
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct DealId {
    pub attempt: u64,
    pub deal: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Record {
    #[serde(flatten)]
    pub setup: Setup,
    #[serde(flatten)]
    pub name: DealId,
    /// The deal's first name, once a save has given it another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dealt_as: Option<u32>,
    /// The attempt with which this game came onto the table.
    pub first_attempt: u64,
    pub stage: usize,
    pub retries: u32,
    /// Refusals that count against this attempt's grade.
    pub guesses: usize,
    pub phase: Phase,
    /// Game time up to the last stop of the clock.
    pub played_ms: u64,
    pub last_move_ms: u64,
    pub award: Option<Award>,
    pub scratch: Notes,
    #[serde(default)]
    pub lineage: Lineage,
    /// It came from another device, so its content and state were never checked here.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_foreign: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unlinked: Option<UnlinkedRecord>,
}

/// What each role has written down.
pub(crate) type Notes = ByRole<BTreeMap<String, Value>>;

impl Record {
    pub fn pair(&self) -> Pair {
        Pair::new(&self.setup.players.a, &self.setup.players.b)
    }

    pub fn next_stage(&self) -> usize {
        self.stage.saturating_add(usize::from(self.phase == Phase::Debrief))
    }

    /// How far it has got, if it is the run with this mark and is unfinished.
    pub fn stage_in_run(&self, mark: u32) -> Option<usize> {
        (self.mark() == Some(mark) && self.phase != Phase::Won).then(|| self.next_stage())
    }

    /// The stage and the retries of the deal in hand, or once that has ended, of the next.
    pub fn upcoming(&self, is_endless: bool) -> (usize, u32) {
        // A deal code has little room. Going round to 2 keeps the grade at bronze.
        let retry = if self.unlinked.is_some() && self.retries >= MAX_RETRIES { 2 } else { self.retries + 1 };
        match (self.phase, is_endless) {
            (Phase::Debrief, false) => (self.stage + 1, 0),
            // An endless run keeps its count of retries, so that no two runs deal alike.
            (Phase::Debrief, true) => (self.stage + 1, self.retries),
            (Phase::Lost, _) => (if is_endless { 0 } else { self.stage }, retry),
            _ => (self.stage, self.retries),
        }
    }

    /// With no link, that of the deal in hand.
    pub fn place(&self) -> Option<Place> {
        self.unlinked.map(|unlinked| Place::new(unlinked.subject, self.setup.seed, self.stage, self.retries))
    }

    /// With no link, what both devices call this run of the game.
    pub fn mark(&self) -> Option<u32> {
        self.unlinked.map(|unlinked| unlinked.subject.mark(self.setup.seed))
    }

    /// Whether leaving it halfway makes a save. A dealt game of one stage is simply dealt again.
    pub fn is_resumable(&self, outline: &Outline) -> bool {
        !self.setup.practice && (outline.goes_on() || !self.setup.generated)
    }

    pub fn is_worth_keeping(&self, outline: &Outline) -> bool {
        self.is_resumable(outline) && self.phase != Phase::Won
    }

    pub fn replace_player(&mut self, earlier: &PlayerId, new: &PlayerId) {
        let ByRole { a, b } = &mut self.setup.players;
        for player in [a, b].into_iter().filter(|player| *player == earlier) {
            *player = new.clone();
        }
    }

    pub fn is_solo(&self) -> bool {
        self.setup.players.a == self.setup.players.b
    }

    pub fn terms<'a>(&self, seen: &'a Seen) -> Terms<'a> {
        let terms =
            Terms { seed: self.setup.seed, stage: self.stage, retries: self.retries, seen, solo: self.is_solo() };
        self.place().map_or(terms, |place| place.terms())
    }
}
