//! A game as it was written: its YAML, and the files that it names.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use two_keys_rules::load::{Checked, load_translated};
use two_keys_rules::{Locale, Media, MediaFiles, MediaProblem};
use two_keys_table::StoredSource;

use crate::blobs::Blob;
use crate::messages::DeviceRefusal;

/// A game's YAML, and the stored file for each path in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct GameSource {
    /// The YAML.
    pub text: String,
    /// What `add-media` gave for each.
    #[serde(default)]
    pub files: MediaFiles,
    /// The YAML of each, by its language.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[ts(as = "Option<BTreeMap<String, String>>", optional)]
    pub translations: BTreeMap<Locale, String>,
}

impl GameSource {
    pub(crate) fn from_blob(blob: &Blob) -> Option<Self> {
        serde_json::from_slice(&blob.bytes()?).ok()
    }

    /// Loads it, and drops the files that it does not name. One that `is_there` denies is reported as missing.
    pub(crate) fn check(&mut self, is_there: impl Fn(&str) -> bool) -> Result<Checked, DeviceRefusal> {
        let known = std::mem::take(&mut self.files);
        let mut find = |path: &str| {
            let file = known.get(path).filter(|file| Media::is_id(&file.id) && is_there(&file.id));
            let file = file.ok_or(MediaProblem::Missing)?;
            self.files.insert(path.to_owned(), file.clone());
            Ok(file.clone())
        };
        let translations =
            Locale::others().filter_map(|locale| Some((locale, self.translations.get(&locale)?.as_bytes())));
        guarded(|| load_translated(self.text.as_bytes(), &Vec::from_iter(translations), &mut find).checked)
    }

    pub(crate) fn to_blob(&self) -> (Blob, StoredSource) {
        let blob = Blob::of(&serde_json::to_vec(self).unwrap_or_default());
        let stored = StoredSource { id: blob.id.clone(), media: self.media().map(str::to_owned).collect() };
        (blob, stored)
    }

    pub(crate) fn media(&self) -> impl Iterator<Item = &str> {
        self.files.values().map(|file| file.id.as_str())
    }
}

/// A fault in the loader or a decoder must not cost the game that is on the table.
pub(crate) fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, DeviceRefusal> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| DeviceRefusal::Uncheckable)
}
