//! Which photos, recordings and game sources the store has. They stay on disk until one is wanted.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use data_encoding::BASE64;
use two_keys_bundle::id_of;

/// Enough for whoever asked for one to find it on their next look.
const RECENT: usize = 4;

/// Some bytes, as they are stored and sent.
#[derive(Clone, Debug)]
pub(crate) struct Blob {
    pub id: String,
    pub base64: Arc<str>,
}

pub(crate) enum Lookup {
    Here(Blob),
    /// Look again after the next input.
    Reading,
    Missing,
}

#[derive(Default)]
pub(crate) struct Blobs {
    stored: BTreeSet<String>,
    /// Those of the games for this run only.
    lent: BTreeMap<String, Blob>,
    recent: VecDeque<Blob>,
    reading: BTreeSet<String>,
    /// Reads that the driver has yet to be asked for.
    unasked: Vec<String>,
}

impl Blob {
    pub fn of(bytes: &[u8]) -> Self {
        Self { id: id_of(bytes), base64: BASE64.encode(bytes).into() }
    }

    /// `None` unless they are what the id says.
    pub fn bytes(&self) -> Option<Vec<u8>> {
        BASE64.decode(self.base64.as_bytes()).ok().filter(|bytes| id_of(bytes) == self.id)
    }
}

impl Blobs {
    pub fn new(stored: BTreeSet<String>) -> Self {
        Self { stored, ..Self::default() }
    }

    pub fn lend(&mut self, blob: Blob) {
        self.lent.insert(blob.id.clone(), blob);
    }

    pub fn has(&self, id: &str) -> bool {
        self.stored.contains(id) || self.lent.contains_key(id)
    }

    pub fn is_stored(&self, id: &str) -> bool {
        self.stored.contains(id)
    }

    pub fn get(&mut self, id: &str) -> Lookup {
        if let Some(blob) = self.lent.get(id).or_else(|| self.recent.iter().find(|blob| blob.id == id)) {
            return Lookup::Here(blob.clone());
        } else if !self.stored.contains(id) {
            return Lookup::Missing;
        }
        if self.reading.insert(id.to_owned()) {
            self.unasked.push(id.to_owned());
        }
        Lookup::Reading
    }

    pub fn take_reads(&mut self) -> Vec<String> {
        std::mem::take(&mut self.unasked)
    }

    /// One that is lost or damaged counts as not stored, so it is written again if it ever comes back.
    pub fn read(&mut self, id: String, base64: Option<Arc<str>>) {
        self.reading.remove(&id);
        self.stored.remove(&id);
        if let Some(blob) = base64.map(|base64| Blob { id, base64 }).filter(|blob| blob.bytes().is_some()) {
            self.note_stored(blob);
        }
    }

    pub fn note_stored(&mut self, blob: Blob) {
        self.stored.insert(blob.id.clone());
        self.recent.push_front(blob);
        self.recent.truncate(RECENT);
    }
}
