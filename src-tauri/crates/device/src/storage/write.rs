//! Changes to the store. They become JSON only when the driver asks, so that it can do that off the main thread.

use std::sync::Arc;

use two_keys_rules::Game;
use two_keys_table::Keyring;

use super::documents::{Document, KEYRING, PROFILE, PROGRESS, Profile, Progress, added_name, pack};

/// Changes to make in order: each document comes after those that it refers to.
#[derive(Debug, Default)]
pub struct Write(pub(super) Vec<Entry>);

/// One change, which must take effect whole or not at all.
#[derive(Debug)]
pub enum Change {
    /// Replaces the document of this name. The one that it replaces becomes its previous version.
    Put(String, Document),
    /// Removes every version of the document of this name.
    Remove(String),
}

#[derive(Debug)]
pub(super) enum Entry {
    Profile(Profile),
    Keyring(Keyring),
    Progress(Progress),
    Game(String, Arc<Game>),
    Removal(String),
}

impl Write {
    pub(crate) fn add_game(game: &Arc<Game>) -> Self {
        Self(vec![Entry::Game(added_name(game.id()), Arc::clone(game))])
    }

    pub(crate) fn remove_game(id: &str) -> Self {
        Self(vec![Entry::Removal(added_name(id))])
    }

    /// Stop at the first that fails.
    pub fn changes(&self) -> impl Iterator<Item = serde_json::Result<Change>> {
        self.0.iter().map(|entry| {
            Ok(match entry {
                Entry::Profile(profile) => Change::Put(PROFILE.to_owned(), pack(profile)?),
                Entry::Keyring(keyring) => Change::Put(KEYRING.to_owned(), pack(keyring)?),
                Entry::Progress(progress) => Change::Put(PROGRESS.to_owned(), pack(progress)?),
                Entry::Game(name, game) => Change::Put(name.clone(), pack(&game.snapshot())?),
                Entry::Removal(name) => Change::Remove(name.clone()),
            })
        })
    }
}
