//! What a command fetches for the screen. It is too large or too private to stand in every state.

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;
use two_keys_rules::MediaFile;
use two_keys_rules::load::Problem;
use two_keys_table::{Evening, Player};

use crate::source::GameSource;

/// What one command found. It stands in a single state.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Finding {
    /// The command's own.
    pub id: Value,
    /// Its result.
    pub found: Found,
}

/// The result of a command that has one.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Found {
    /// From `fetch-media`: its bytes, in base 64.
    Media(String),
    /// From `add-media`.
    File(MediaFile),
    /// From `open-draft`.
    Source(GameSource),
    /// From `save-draft`.
    Problems(Vec<Problem>),
    /// From `list-made`: the drafts, latest first, and then the other added games.
    Made(Vec<Made>),
    /// From `read-journal`: the latest first.
    Journal(Vec<Evening>),
    /// From `recall-key`.
    Memory {
        /// That on which it was first won.
        evening: Evening,
        /// The Markdown that its stage ended with, if it had any.
        ending: Option<String>,
    },
    /// From `export-game`.
    Bundle {
        /// A name to offer for the file. A gift's does not give its title away.
        name: String,
        /// Its bytes.
        base64: String,
    },
}

/// A draft or an added game, as its maker sees it.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Made {
    /// Its id.
    pub game: String,
    /// With no names filled in.
    pub title: String,
    /// The engine that plays it.
    pub engine: String,
    /// It has changes that are not in the library.
    pub is_draft: bool,
    /// Some version of it is in the library, or wrapped and waiting.
    pub is_added: bool,
    /// Whether `open-draft` and `export-game` can find its file.
    pub has_source: bool,
    /// Set for a gift that was made here: those who have been given it.
    pub given_to: Option<Vec<Player>>,
}
