//! What a deal code says.

use two_keys_rules::{Grade, Role};

use super::place::Place;

/// A place, and what else the device that enters its code needs to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deal {
    pub place: Place,
    /// That of whoever enters the code.
    pub role: Role,
    pub practice: bool,
    /// How the stage before was won, for a device that missed it. Only a game with keys has room for it.
    pub last_grade: Option<Grade>,
}
