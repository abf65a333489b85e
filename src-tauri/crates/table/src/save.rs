//! A game that is not on a table.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use two_keys_rules::Role;

use crate::content::{Content, Outline};
use crate::record::{Lineage, Record, SavedGame};
use crate::{Pair, PlayerId};

/// An unfinished game with its content. Nothing is unpacked until it goes back on a table.
#[derive(Clone, Debug)]
pub struct Save {
    pub(crate) record: Record,
    /// The engine's, as JSON, which takes a tenth of the memory of a parsed value.
    state: Box<str>,
    content: Arc<Content>,
}

/// What a device tells its host of a save. It holds nothing secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SaveSummary {
    pub(crate) filed_as: String,
    pub(crate) lineage: Lineage,
    /// The one to play next, from 0.
    pub(crate) stage: usize,
    /// Who has role A.
    pub(crate) a: PlayerId,
    pub(crate) outline: Arc<Outline>,
    /// Names its run, if it had no link. The partner's device has a twin, with the other role's notes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) unlinked: Option<u32>,
}

impl Save {
    /// `content` must be what the game was dealt from.
    pub fn new(SavedGame { record, state }: SavedGame, content: Arc<Content>) -> Self {
        Self { record, state: state.to_string().into(), content }
    }

    /// The name that this copy is stored under.
    pub fn id(&self) -> &str {
        &self.record.setup.id
    }

    /// What it was dealt from.
    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    /// All but the content.
    pub fn saved(&self) -> SavedGame {
        SavedGame { record: self.record.clone(), state: self.state.parse().unwrap_or_default() }
    }

    /// A finished or practice game is not. It is kept only so that its table can be reopened as it was.
    pub fn is_worth_keeping(&self) -> bool {
        self.record.is_worth_keeping(self.content.outline())
    }

    /// Whether it is theirs, and worth keeping.
    pub fn is_of(&self, pair: &Pair) -> bool {
        let players = &self.record.setup.players;
        pair.is(&players.a, &players.b) && self.is_worth_keeping()
    }

    pub(crate) fn summary(&self) -> SaveSummary {
        SaveSummary {
            filed_as: self.record.setup.filed_as.clone(),
            lineage: self.record.lineage.clone(),
            stage: self.record.next_stage(),
            a: self.record.setup.players.a.clone(),
            outline: Arc::clone(self.content.outline()),
            unlinked: self.record.mark(),
        }
    }
}

impl SaveSummary {
    /// Two copies in one leg are never both on offer, so the leg names the copy to either device.
    pub(crate) fn id(&self) -> &str {
        &self.lineage.version.leg
    }

    pub(crate) fn is_twin_of(&self, other: &Self) -> bool {
        self.unlinked.is_some() && self.unlinked == other.unlinked
    }

    pub(crate) fn is_untouched(&self) -> bool {
        self.lineage.version.steps == 0
    }

    pub(crate) fn role_of(&self, player: &PlayerId) -> Role {
        if self.a == *player { Role::A } else { Role::B }
    }
}
