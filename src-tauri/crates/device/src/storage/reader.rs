//! Reads documents from a driver's store, sets aside any that cannot be read, and says so.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;

use super::documents::{Document, Unusable, unpack};
use crate::Notice;
use crate::messages::{Contents, StorageNotice};

/// A driver's store, as [`load`](crate::load) needs it. Once the device is open, it is changed only by
/// [`Effect::Write`](crate::Effect::Write).
pub trait Source {
    /// A failure that the device cannot start with, such as a folder that may not be read.
    type Error;

    /// The name of every document that has a version.
    fn names(&self) -> BTreeSet<String>;

    /// Reads one version of a document.
    fn read(&mut self, name: &str, version: Version) -> Result<Reading, Self::Error>;

    /// The current version as JSON, unchecked, if the store keeps it so.
    fn read_json(&mut self, _name: &str) -> Option<Vec<u8>> {
        None
    }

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

pub(super) struct Reader<'a, S> {
    pub source: &'a mut S,
    /// As they were at the start.
    names: BTreeSet<String>,
    pub notices: Vec<Notice>,
}

impl<'a, S: Source> Reader<'a, S> {
    pub fn new(source: &'a mut S) -> Self {
        Self { names: source.names(), source, notices: Vec::new() }
    }

    pub fn has(&self, name: &str) -> bool {
        self.names.contains(name)
    }

    pub fn names_starting(&self, prefix: &str) -> Vec<String> {
        self.names.iter().filter(|name| name.starts_with(prefix)).cloned().collect()
    }

    pub fn read<T: DeserializeOwned>(&mut self, name: &str, contents: Contents) -> Result<Option<T>, S::Error> {
        self.read_with(name, contents, unpack)
    }

    /// The document, or its previous version. One that cannot be read is quarantined, and a notice says so.
    pub fn read_with<T>(
        &mut self,
        name: &str,
        contents: Contents,
        unpack: impl Fn(&mut Document) -> Result<T, Unusable>,
    ) -> Result<Option<T>, S::Error> {
        let (mut found, mut first_trouble) = (None, None);
        for version in [Version::Current, Version::Previous] {
            let unpacked = match self.source.read(name, version)? {
                Reading::Found(mut document) => unpack(&mut document),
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
            self.report(StorageNotice::Quarantined { contents, newer, recovered, place });
        }
        Ok(found)
    }

    pub fn report(&mut self, text: StorageNotice) {
        let notice = Notice::new("damaged", text);
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// Removes the content that nothing uses. It stays for as long as something quarantined names it, since that may
    /// yet be put back.
    pub fn discard_unused(&mut self, prefix: &str, is_used: impl Fn(&str) -> bool) {
        let mut unused = self.names_starting(prefix);
        unused.retain(|name| !is_used(&name[prefix.len()..]));
        let Some(quarantined) = (!unused.is_empty()).then(|| self.source.quarantined_text()).flatten() else { return };
        for name in unused.iter().filter(|name| !quarantined.contains(&name[prefix.len()..])) {
            self.source.discard(name);
        }
    }
}
