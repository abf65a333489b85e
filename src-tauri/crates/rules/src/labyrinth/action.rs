//! The moves that a seat can send.

use serde::Deserialize;
use ts_rs::TS;

use super::direction::Direction;
use super::lever::Lever;

/// `lever` is the Navigator's, and the rest are the Explorer's. The marker and pencil are outside the rules.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Action {
    /// Steps one tile.
    Move {
        /// One of the four words that this maze's Explorer has.
        direction: Direction,
    },
    /// This and the next three are short for `move` in that direction.
    Forward,
    /// Turns right and steps.
    Right,
    /// Turns round and steps.
    Back,
    /// Turns left and steps.
    Left,
    /// Stands still while the water runs and the goose walks. It counts as a step.
    Wait,
    /// Sets a lever. It names the position, so sending it twice is the same as once.
    Lever {
        /// One that this maze has.
        lever: Lever,
        /// False puts it back as it started.
        pulled: bool,
    },
}
