//! A device's store. A write takes a while, and a crash leaves only its first changes.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::convert::Infallible;

use serde_json::Value;
use two_keys_device::{Change, Document, Reading, Source, Version};

/// A clone is a backup.
#[derive(Clone, Default)]
pub struct Disk {
    pub certificate: u64,
    documents: BTreeMap<(String, Version), Document>,
    writes: VecDeque<Unfinished>,
}

#[derive(Clone)]
struct Unfinished {
    changes: Vec<Change>,
    begun_at: u64,
    done_at: u64,
}

impl Disk {
    /// An empty one, with a certificate made from this number.
    pub fn new(certificate: u64) -> Self {
        Self { certificate, ..Self::default() }
    }

    /// Null if there is none.
    pub fn data(&self, name: &str) -> Value {
        self.documents
            .get(&(name.to_owned(), Version::Current))
            .map(|document| document["data"].clone())
            .unwrap_or_default()
    }

    pub fn current(&self, name: &str) -> Option<Document> {
        self.documents.get(&(name.to_owned(), Version::Current)).cloned()
    }

    /// Every version of every document.
    pub fn text(&self) -> String {
        serde_json::to_string(&Vec::from_iter(self.documents.values())).unwrap()
    }

    pub(super) fn begin(&mut self, changes: Vec<Change>, now: u64, ms: u64) {
        self.writes.push_back(Unfinished { changes, begun_at: now, done_at: now + ms });
    }

    /// Finishes the oldest write if it is due, or `at_once`, and says whether it did.
    pub(super) fn finish(&mut self, now: u64, at_once: bool) -> bool {
        let Some(write) = self.writes.pop_front_if(|write| at_once || write.done_at <= now) else { return false };
        write.changes.into_iter().for_each(|change| self.apply(change));
        true
    }

    /// The write under way gets as far as it had time to, but never to its end.
    pub(super) fn crash(&mut self, now: u64) {
        let Some(Unfinished { changes, begun_at, done_at }) = std::mem::take(&mut self.writes).pop_front() else {
            return;
        };
        let made = (changes.len() as u64 * (now - begun_at) / (done_at - begun_at).max(1)) as usize;
        let made = made.min(changes.len() - 1);
        changes.into_iter().take(made).for_each(|change| self.apply(change));
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Put(name, document) => {
                if let Some(replaced) = self.documents.insert((name.clone(), Version::Current), document) {
                    self.documents.insert((name, Version::Previous), replaced);
                }
            }
            Change::Remove(name) => self.discard(&name),
        }
    }
}

impl Source for Disk {
    type Error = Infallible;

    fn names(&self) -> BTreeSet<String> {
        self.documents.keys().map(|(name, _)| name.clone()).collect()
    }

    fn read(&mut self, name: &str, version: Version) -> Result<Reading, Infallible> {
        let stored = self.documents.get(&(name.to_owned(), version));
        // As text, which has limits that a value has not.
        let as_read = |document| serde_json::from_str(&serde_json::to_string(document).unwrap());
        Ok(stored.map_or(Reading::Missing, |document| as_read(document).map_or(Reading::Damaged, Reading::Found)))
    }

    fn quarantine(&mut self, name: &str, _: Version) -> Result<String, Infallible> {
        panic!("the device cannot read its own `{name}`")
    }

    fn quarantined_text(&self) -> Option<String> {
        Some(String::new())
    }

    fn discard(&mut self, name: &str) {
        self.documents.retain(|(stored, _), _| stored != name);
    }
}
