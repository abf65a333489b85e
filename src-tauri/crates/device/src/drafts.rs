//! The games that this device's owner is working on. No other device hears of them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::source::GameSource;

/// A new game, or the changes to an added one that have yet to be put in the library.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Draft {
    /// The game's.
    pub id: String,
    /// For the list, since the YAML may not load.
    pub title: String,
    pub engine: String,
    pub source: GameSource,
    /// Unix seconds.
    pub changed_at: u64,
}

#[derive(Default)]
pub(crate) struct Drafts {
    by_id: BTreeMap<String, Arc<Draft>>,
    revision: u64,
    /// The media that the maker has added or opened in this run, which its screens may therefore fetch.
    pub opened_media: BTreeSet<String>,
}

impl Drafts {
    pub fn get(&self, id: &str) -> Option<&Arc<Draft>> {
        self.by_id.get(id)
    }

    pub fn all(&self) -> impl ExactSizeIterator<Item = &Arc<Draft>> {
        self.by_id.values()
    }

    pub fn insert(&mut self, draft: Arc<Draft>) {
        self.by_id.insert(draft.id.clone(), draft);
        self.revision += 1;
    }

    pub fn remove(&mut self, id: &str) {
        self.revision += u64::from(self.by_id.remove(id).is_some());
    }

    /// Goes up with each change.
    pub fn revision(&self) -> u64 {
        self.revision
    }
}
