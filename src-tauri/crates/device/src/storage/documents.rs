//! The documents of the save format, which `docs/saves.md` lists. Each is `{"format": …, "data": …}`.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use two_keys_table::{Door, Keyring, Player, SavedGame, SavedTable, SeatIndex};

use crate::{Port, Settings};

/// The newest that this release reads. It goes up only when an older release could not read what this one writes.
pub(super) const FORMAT: u64 = 2;
/// The profile and the keyring have only gained fields since, so release `5b4fef8` still reads them.
pub(super) const FIRST_FORMAT: u64 = 1;

pub(super) const PROFILE: &str = "profile";
pub(super) const KEYRING: &str = "keyring";
pub(super) const TABLE: &str = "table";
pub(super) const PARTNERS: &str = "partners";
pub(super) const ORIGINS: &str = "origins";
pub(super) const BEFORE_IMPORT: &str = "before-import";
pub(super) const CHANGELOG_PREFIX: &str = "keyring-";
pub(super) const SAVE_PREFIX: &str = "save-";
pub(super) const CONTENT_PREFIX: &str = "game-";
pub(super) const ADDED_PREFIX: &str = "own-";
pub(super) const DRAFT_PREFIX: &str = "draft-";
pub(super) const BLOB_PREFIX: &str = "media-";
/// What format 1 called an added game.
pub(super) const FIRST_ADDED_PREFIX: &str = "added-";
/// Beside the keyring's `data`: the number of the first changelog that it does not hold.
pub(super) const FIRST_CHANGELOG: &str = "journal";

/// The keys and values of one file, as tauri-plugin-store has them.
pub type Document = serde_json::Map<String, Value>;

/// Why a document is of no use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unusable {
    Damaged,
    Newer,
}

pub(super) fn pack(format: u64, data: &impl Serialize) -> serde_json::Result<Document> {
    Ok(Document::from_iter([("format".to_owned(), format.into()), ("data".to_owned(), serde_json::to_value(data)?)]))
}

/// Takes `data` out of the document, and leaves the rest.
pub(super) fn unpack<T: DeserializeOwned>(document: &mut Document) -> Result<T, Unusable> {
    serde_json::from_value(take_data(document)?).map_err(|_| Unusable::Damaged)
}

/// The keyring, and its [`FIRST_CHANGELOG`].
pub(super) fn unpack_keyring(document: &mut Document) -> Result<(Keyring, u64), Unusable> {
    Ok((unpack(document)?, document.get(FIRST_CHANGELOG).and_then(Value::as_u64).unwrap_or(0)))
}

/// The same from a sound document's text. As a [`Document`], a keyring takes fifteen times the memory.
pub(super) fn keyring_in(json: &[u8]) -> Option<(Keyring, u64)> {
    #[derive(Deserialize)]
    struct Whole {
        format: u64,
        data: Keyring,
        #[serde(default, rename = "journal")]
        first_changelog: u64,
    }

    let Whole { format, data, first_changelog } = serde_json::from_slice(json).ok()?;
    (FIRST_FORMAT..=FORMAT).contains(&format).then_some((data, first_changelog))
}

fn take_data(document: &mut Document) -> Result<Value, Unusable> {
    match document.get("format").and_then(Value::as_u64) {
        Some(FIRST_FORMAT..=FORMAT) => document.remove("data").ok_or(Unusable::Damaged),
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
    /// The relay that the player has named.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub relay: Option<String>,
    /// The relay last listened at, which a code names until one has answered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub usual_relay: Option<String>,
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
pub(super) struct TableDocument {
    pub table: Option<Remembered>,
    /// The game that is on the table. It is newer than any save of its id, or as new as the seats' commands.
    pub game: Option<SaveDocument>,
    /// Saves of format 1 that this release cannot open. A later one may.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unconverted: Vec<SavedGame>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct SaveDocument {
    /// The id of its content.
    pub content: String,
    pub saved: SavedGame,
}

/// Who the device's player was before a keyring made it somebody else's, and what they had.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct BeforeImport {
    pub player: Player,
    pub keyring: Keyring,
    /// The ids of their saves.
    pub saves: Vec<String>,
}

/// The last table that this device was at.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Remembered {
    Host {
        table: Box<SavedTable>,
        door: Door,
        /// The seat that had a shared screen.
        #[serde(default)]
        holder: SeatIndex,
    },
    /// The code has no secret: the host knows this device by its certificate.
    Guest {
        code: String,
        host: Player,
        /// When its invitation was opened, if that led over the internet.
        #[serde(default, rename = "internetAgreedAt")]
        internet_agreed_at: Option<u64>,
    },
}

pub(crate) fn blob_name(id: &str) -> String {
    format!("{BLOB_PREFIX}{id}")
}

/// The id in a blob's name, and the base 64 in its document.
pub(crate) fn blob_in(name: &str, document: Option<Document>) -> (String, Option<Arc<str>>) {
    (name.trim_start_matches(BLOB_PREFIX).to_owned(), document.and_then(|mut document| unpack(&mut document).ok()))
}

/// Hex, since ids that differ only in case would be one file on some systems.
pub(super) fn added_name(prefix: &str, game: &str) -> String {
    format!("{prefix}{}", data_encoding::HEXLOWER.encode(game.as_bytes()))
}
