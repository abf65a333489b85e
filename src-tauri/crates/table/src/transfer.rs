//! What two devices say to move a photo, a recording or a gift. The messages are the same in both directions.
//!
//! One piece is asked for at a time, so a game's own frames never wait behind more than that.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Sent only to a device that has announced [`Ability::Media`](crate::Ability::Media).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Transfer {
    /// Asks for the next piece. It gets one `piece` or `unavailable`.
    Want {
        /// Its id.
        media: String,
        /// How many characters of its base 64 have arrived.
        from: usize,
    },
    /// The sender chooses its size, to suit the line.
    Piece {
        /// The `want`'s.
        media: String,
        /// The next part of its base 64.
        text: String,
        /// No more follows.
        is_last: bool,
    },
    /// It is not there, or is not the asker's to see. Which is not said.
    Unavailable {
        /// The `want`'s.
        media: String,
    },
    /// Every gift that the sender holds between the two, whenever that changes.
    Gifts {
        /// In place of the last list.
        gifts: Vec<GiftNote>,
    },
}

/// What a device tells its partner of a gift. It gives nothing of the game away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GiftNote {
    /// Its id.
    pub game: String,
    /// The name on its tag.
    pub from: String,
    /// The id under which its YAML and its list of files can be fetched.
    pub source: String,
    /// The sender made it.
    pub is_mine: bool,
    /// On the sender's device.
    pub is_unwrapped: bool,
}
