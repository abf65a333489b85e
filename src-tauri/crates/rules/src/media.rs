//! Photos and recordings. A game and its views hold only what they are called and what they show, never their bytes.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::refusals;

/// How many different photos and recordings a game may have.
pub const MAX_MEDIA_FILES: usize = 60;
/// What they may take together, in megabytes.
pub const MAX_MEDIA_MEGABYTES: usize = 50;
/// The cells along each side of [`MediaFile::sketch`].
pub const SKETCH_SIDE: usize = 16;
const ID_DIGITS: usize = 32;

/// A photo or recording that is ready to store and send.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct MediaFile {
    /// The start of its SHA-256 hash, in hex.
    pub id: String,
    /// Such as `image/jpeg` or `audio/mp4`.
    pub mime: String,
    /// Its size.
    pub bytes: usize,
    /// In pixels. 0 for a recording.
    pub width: u32,
    /// In pixels. 0 for a recording.
    pub height: u32,
    /// A photo's brightness in 16 by 16 cells, row by row, in hex. A recipe tells look-alikes apart by it.
    pub sketch: String,
}

/// A game's files, by the paths that its YAML gives them.
pub type MediaFiles = BTreeMap<String, MediaFile>;

/// A photo or recording in a game or a view. A seat may fetch just those that it is being shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Media {
    /// A [`MediaFile::id`].
    pub media: String,
    /// Such as `image/jpeg` or `audio/mp4`.
    pub mime: String,
    /// In pixels. 0 for a recording.
    pub width: u32,
    /// In pixels. 0 for a recording.
    pub height: u32,
    /// Plain text, for a player who cannot see or hear it.
    pub description: String,
}

impl MediaFile {
    /// Whether it is a photo.
    pub fn is_picture(&self) -> bool {
        self.mime.starts_with("image/")
    }

    pub(crate) fn described(&self, description: &str) -> Media {
        let Self { id, mime, width, height, .. } = self.clone();
        Media { media: id, mime, width, height, description: description.trim().to_owned() }
    }
}

impl Media {
    /// Whether the text has the shape of an id, and so is safe in a file's name.
    pub fn is_id(text: &str) -> bool {
        text.len() == ID_DIGITS && text.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))
    }

    /// The id of each one anywhere in a view or a game's content.
    pub fn ids_in(value: &Value) -> BTreeSet<String> {
        let (mut ids, mut unread) = (BTreeSet::new(), vec![value]);
        while let Some(value) = unread.pop() {
            match value {
                Value::Array(items) => unread.extend(items),
                Value::Object(fields) => {
                    let id = fields.get("media").and_then(Value::as_str).filter(|id| Self::is_id(id));
                    ids.extend(id.filter(|_| fields.contains_key("mime")).map(str::to_owned));
                    unread.extend(fields.values());
                }
                _ => {}
            }
        }
        ids
    }
}

refusals! {
    /// Why a file cannot be a game's photo or recording.
    pub enum MediaProblem {
        Missing => ("bad-media", "media-missing"),
        Outside => ("bad-media", "media-outside"),
        UnknownKind => ("bad-media", "media-unknown-kind"),
        NotAPicture => ("bad-media", "media-not-a-picture"),
        NotARecording => ("bad-media", "media-not-a-recording"),
        Damaged => ("bad-media", "media-damaged"),
        TooLarge { megabytes: usize } => ("too-large", "media-too-large"),
        TooManyPixels { megapixels: u64 } => ("too-large", "media-too-many-pixels"),
        TooMany { limit: usize } => ("too-large", "media-too-many"),
        TooMuch { megabytes: usize } => ("too-large", "media-too-much"),
    }
}
