//! The browser's store, as it was when the page opened. A write to it is all or nothing, so it keeps no previous versions.

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;

use two_keys_device::{Change, Reading, Source, Version, Write};
use two_keys_link::{Identity, IdentityError};

pub(crate) const IDENTITY: &str = "identity.key";
const QUARANTINE: &str = "set-aside/";

/// Each name's text.
pub(crate) type Files = BTreeMap<String, String>;
/// Each name with its new text, or with none to remove it.
pub(crate) type Changes = Vec<(String, Option<String>)>;

pub(crate) struct Store {
    files: Files,
    changes: Changes,
}

impl Store {
    pub fn new(files: Files) -> Self {
        Self { files, changes: Vec::new() }
    }

    /// The device's certificate, which is made if it is missing, and whether it replaces one that was damaged.
    pub fn identity(&mut self) -> Result<(Identity, bool), IdentityError> {
        let stored = self.files.remove(IDENTITY);
        if let Some(Ok(identity)) = stored.as_deref().map(Identity::from_text) {
            return Ok((identity, false));
        }
        let identity = Identity::generate()?;
        self.changes.push((IDENTITY.to_owned(), Some(identity.to_text())));
        Ok((identity, stored.is_some()))
    }

    pub fn into_changes(self) -> Changes {
        self.changes
    }
}

impl Source for Store {
    type Error = Infallible;

    fn names(&self) -> BTreeSet<String> {
        self.files.keys().filter(|name| !name.starts_with(QUARANTINE)).cloned().collect()
    }

    fn read(&mut self, name: &str, version: Version) -> Result<Reading, Infallible> {
        let text = self.files.get(name).filter(|_| version == Version::Current);
        Ok(text.map_or(Reading::Missing, |text| serde_json::from_str(text).map_or(Reading::Damaged, Reading::Found)))
    }

    fn quarantine(&mut self, name: &str, _: Version) -> Result<String, Infallible> {
        let mut places = (1_u32..).map(|number| format!("{QUARANTINE}{number}-{name}"));
        let place = places.find(|place| !self.files.contains_key(place)).unwrap_or_default();
        let text = self.files.remove(name).unwrap_or_default();
        self.files.insert(place.clone(), text.clone());
        self.changes.extend([(place.clone(), Some(text)), (name.to_owned(), None)]);
        Ok(place)
    }

    fn quarantined_text(&self) -> Option<String> {
        Some(
            self.files.iter().filter(|(name, _)| name.starts_with(QUARANTINE)).map(|(_, text)| text.as_str()).collect(),
        )
    }

    fn discard(&mut self, name: &str) {
        self.changes.push((name.to_owned(), None));
    }
}

pub(crate) fn changes_of(write: &Write) -> serde_json::Result<Changes> {
    let change = |change| match change? {
        Change::Put(name, document) => Ok((name, Some(serde_json::to_string(&document)?))),
        Change::Remove(name) => Ok((name, None)),
    };
    write.changes().map(change).collect()
}
