//! What a device keeps between runs, and how it gets to disk without holding up a move.
//!
//! | File | Holds |
//! |---|---|
//! | `identity.key` | The certificate and its private key |
//! | `profile.json` | The player, the settings and the ports |
//! | `keyring.json` | Every pair's keys and history |
//! | `progress.json` | The last table, and the state of each unfinished game |
//! | `content-<id>.json` | The content of one unfinished game, written once |
//! | `added-<id>.json` | An imported game |

mod folder;
mod loading;
mod saver;

use serde::{Deserialize, Serialize};
use two_keys_table::{Door, Player, SavedGame, SavedTable};

pub use folder::{Document, Medium, PlainFiles};
pub(crate) use loading::{Stored, load};
pub(crate) use saver::{Batch, Saver};

use crate::Settings;

const PROFILE: &str = "profile";
const KEYRING: &str = "keyring";
const PROGRESS: &str = "progress";
const CONTENT_PREFIX: &str = "content-";
const ADDED_PREFIX: &str = "added-";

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

/// One file, so that a seat's last command and the game that it changed are always saved together.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Progress {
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
fn added_name(game: &str) -> String {
    format!("{ADDED_PREFIX}{}", data_encoding::HEXLOWER.encode(game.as_bytes()))
}
