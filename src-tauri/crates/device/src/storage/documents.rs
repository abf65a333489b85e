//! The documents of the save format. Each is `{"format": 1, "data": …}`.
//!
//! | Document | Holds |
//! |---|---|
//! | `profile` | The player, the settings and the ports |
//! | `keyring` | Every pair's keys and history |
//! | `progress` | The last table, and the state of each unfinished game |
//! | `content-<id>` | The content of one unfinished game, written once |
//! | `added-<id>` | An imported game |

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use two_keys_table::{Door, Player, SavedGame, SavedTable};

use crate::{Port, Settings};

/// Goes up only when an older release could not read what this one writes.
const FORMAT: u64 = 1;

pub(super) const PROFILE: &str = "profile";
pub(super) const KEYRING: &str = "keyring";
pub(super) const PROGRESS: &str = "progress";
pub(super) const CONTENT_PREFIX: &str = "content-";
pub(super) const ADDED_PREFIX: &str = "added-";

/// The keys and values of one file, as tauri-plugin-store has them.
pub type Document = serde_json::Map<String, Value>;

/// Why a document is of no use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unusable {
    Damaged,
    Newer,
}

pub(super) fn pack(data: &impl Serialize) -> serde_json::Result<Document> {
    Ok(Document::from_iter([("format".to_owned(), FORMAT.into()), ("data".to_owned(), serde_json::to_value(data)?)]))
}

pub(super) fn unpack<T: DeserializeOwned>(mut document: Document) -> Result<T, Unusable> {
    match document.get("format").and_then(Value::as_u64) {
        Some(FORMAT) => {
            document.remove("data").and_then(|data| serde_json::from_value(data).ok()).ok_or(Unusable::Damaged)
        }
        Some(newer) if newer > FORMAT => Err(Unusable::Newer),
        _ => Err(Unusable::Damaged),
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Profile {
    pub player: Player,
    #[serde(default)]
    pub settings: Settings,
    /// The ports last hosted on, or 0. A partner finds the host there again after a restart.
    #[serde(default)]
    pub quic_port: u16,
    #[serde(default)]
    pub web_port: u16,
}

impl Profile {
    pub fn port_mut(&mut self, port: Port) -> &mut u16 {
        match port {
            Port::Quic => &mut self.quic_port,
            Port::Web => &mut self.web_port,
        }
    }
}

/// One document, so that a seat's last command and the game that it changed are always saved together.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct Progress {
    pub table: Option<Remembered>,
    pub games: Vec<SavedGame>,
}

/// The last table that this device was at.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Remembered {
    Host {
        table: Box<SavedTable>,
        door: Door,
    },
    /// The code has no secret: the host knows this device by its certificate.
    Guest {
        code: String,
        host: Player,
    },
}

/// Hex, since ids that differ only in case would be one file on some systems.
pub(super) fn added_name(game: &str) -> String {
    format!("{ADDED_PREFIX}{}", data_encoding::HEXLOWER.encode(game.as_bytes()))
}

pub(super) fn content_name(saved: &SavedGame) -> String {
    format!("{CONTENT_PREFIX}{}", saved.id())
}
