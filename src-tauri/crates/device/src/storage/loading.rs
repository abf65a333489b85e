//! Reads the store at start-up. Whatever is missing or damaged, the device starts with the rest.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use serde::de::DeserializeOwned;
use two_keys_rules::{Game, Library};
use two_keys_table::UserData;

use super::documents::{
    ADDED_PREFIX, CONTENT_PREFIX, Document, KEYRING, PROFILE, PROGRESS, Profile, Progress, Remembered, Unusable,
    content_name, unpack,
};
use super::saver::{KeyringRevision, OnDisk, Saver};
use crate::Notice;
use crate::messages::{Contents, StorageNotice};

/// A driver's store, as [`load`] needs it. Once the device is open, it is changed only by
/// [`Effect::Write`](crate::Effect::Write).
pub trait Source {
    /// A failure that the device cannot start with, such as a folder that may not be read.
    type Error;

    /// The name of every document that has a version.
    fn names(&self) -> BTreeSet<String>;

    /// Reads one version of a document.
    fn read(&mut self, name: &str, version: Version) -> Result<Reading, Self::Error>;

    /// Moves a version to where nothing will overwrite it, and says where, for the player.
    fn quarantine(&mut self, name: &str, version: Version) -> Result<String, Self::Error>;

    /// Whatever can be read as text in all that is quarantined, or `None` if that cannot be told.
    fn quarantined_text(&self) -> Option<String>;

    /// Removes every version of a document that nothing needs. Failing does no harm.
    fn discard(&mut self, name: &str);
}

/// A store keeps two versions of each document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Version {
    /// The last that was written.
    Current,
    /// The one before it.
    Previous,
}

/// What a store has under a name.
#[derive(Debug)]
pub enum Reading {
    /// Its contents are not yet checked.
    Found(Document),
    /// Nothing.
    Missing,
    /// Something that is not a document.
    Damaged,
}

/// What a device had stored, from which [`Device::open`](crate::Device::open) goes on.
pub struct Stored {
    pub(crate) profile: Option<Profile>,
    pub(crate) data: UserData,
    pub(crate) last_table: Option<Remembered>,
    pub(crate) notices: Vec<Notice>,
    pub(crate) saver: Saver,
}

impl Stored {
    /// Has the player told that the driver found the certificate damaged, and made another.
    pub fn note_new_certificate(&mut self) {
        self.notices.insert(0, damaged(StorageNotice::NewCertificate));
    }
}

/// Reads a store. `library` holds the built-in games.
pub fn load<S: Source>(source: &mut S, mut library: Library) -> Result<Stored, S::Error> {
    let mut loader = Loader { source, notices: Vec::new() };
    let profile: Option<Profile> = loader.read(PROFILE, Contents::Profile)?;
    for name in loader.source.names().iter().filter(|name| name.starts_with(ADDED_PREFIX)) {
        if let Some(game) = loader.read_game(name, Contents::AddedGame)? {
            library.add(game);
        }
    }
    let mut data = UserData::new(library, loader.read(KEYRING, Contents::Keyring)?.unwrap_or_default());

    let progress: Progress = loader.read(PROGRESS, Contents::Progress)?.unwrap_or_default();
    let (mut contents, mut unplayable) = (HashSet::new(), Vec::new());
    for saved in progress.games {
        let name = content_name(&saved);
        let game = loader.read_game(&name, Contents::UnfinishedGame)?;
        if game.is_none_or(|game| data.restore_game(&saved, game).is_err()) {
            loader.notices.push(damaged(StorageNotice::UnplayableSave));
            // A later release may be able to read it, as long as its content is there.
            if loader.source.names().contains(&name) {
                unplayable.push(saved);
            }
        }
        contents.insert(name);
    }
    loader.discard_unused_content(&contents);

    // After a repair, everything is written again so that each document has a good version.
    let on_disk = match loader.notices.is_empty() {
        true => OnDisk { profile: profile.clone(), keyring: Some(KeyringRevision::default()), contents },
        false => OnDisk { profile: None, keyring: None, contents },
    };
    let saver = Saver::new(on_disk, unplayable);
    Ok(Stored { profile, data, last_table: progress.table, notices: loader.notices, saver })
}

struct Loader<'a, S> {
    source: &'a mut S,
    notices: Vec<Notice>,
}

impl<S: Source> Loader<'_, S> {
    /// The document, or its previous version. One that cannot be read is quarantined, and a notice says so.
    fn read<T: DeserializeOwned>(&mut self, name: &str, contents: Contents) -> Result<Option<T>, S::Error> {
        let (mut found, mut first_trouble) = (None, None);
        for version in [Version::Current, Version::Previous] {
            let unpacked = match self.source.read(name, version)? {
                Reading::Found(document) => unpack(document),
                Reading::Damaged => Err(Unusable::Damaged),
                Reading::Missing => continue,
            };
            match unpacked {
                Ok(data) => {
                    found = Some(data);
                    break;
                }
                Err(why) => {
                    let place = self.source.quarantine(name, version)?;
                    first_trouble.get_or_insert((why, place));
                }
            }
        }
        if let Some((why, place)) = first_trouble {
            let (newer, recovered) = (why == Unusable::Newer, found.is_some());
            self.notices.push(damaged(StorageNotice::Quarantined { contents, newer, recovered, place }));
        }
        Ok(found)
    }

    fn read_game(&mut self, name: &str, contents: Contents) -> Result<Option<Arc<Game>>, S::Error> {
        let Some(snapshot) = self.read(name, contents.clone())? else { return Ok(None) };
        let game = Game::restore(snapshot).inspect_err(|error| {
            self.notices.push(damaged(StorageNotice::NeedsAnotherVersion { contents, cause: error.to_string() }));
        });
        Ok(game.ok().map(Arc::new))
    }

    /// Content also stays for as long as something quarantined names it, since that may yet be put back.
    fn discard_unused_content(&mut self, used: &HashSet<String>) {
        let Some(quarantined) = self.source.quarantined_text() else { return };
        for name in self.source.names() {
            if name.strip_prefix(CONTENT_PREFIX).is_some_and(|id| !used.contains(&name) && !quarantined.contains(id)) {
                self.source.discard(&name);
            }
        }
    }
}

fn damaged(text: StorageNotice) -> Notice {
    Notice::new("damaged", text)
}
