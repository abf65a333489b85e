//! What the table knows of a game, apart from its engine's state. A save holds all of it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use two_keys_rules::{ByRole, Seen, Terms};

use crate::{Award, Phase, PlayerId};

/// An unfinished game as a save holds it. Its content is saved apart, under the same id.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedGame {
    #[serde(flatten)]
    pub(super) record: Record,
    pub(super) state: Value,
}

impl SavedGame {
    /// The name that it and its content are stored under.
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
}

/// What a deal is known by. See [`crate::Play::attempt`] and [`crate::Play::deal`].
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct DealId {
    pub attempt: u64,
    pub deal: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Record {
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
    pub scratch: ByRole<BTreeMap<String, Value>>,
}

impl Record {
    pub fn is_solo(&self) -> bool {
        self.setup.players.a == self.setup.players.b
    }

    pub fn terms<'a>(&self, seen: &'a Seen) -> Terms<'a> {
        Terms { seed: self.setup.seed, stage: self.stage, retries: self.retries, seen, solo: self.is_solo() }
    }
}
