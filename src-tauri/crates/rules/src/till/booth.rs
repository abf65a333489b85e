//! A `till` game that passed its checks, as saves hold it.

use serde::{Deserialize, Serialize};

use super::queue::Winnable;
use super::source::{Plan, Rules};

/// A checked `till` game.
#[derive(Debug, Serialize, Deserialize)]
pub struct Booth {
    pub(super) rules: Rules,
    pub(super) shifts: Vec<Shift>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Shift {
    pub plan: Plan,
    /// Found by the check, and dealt if a seed's own tries all fail.
    pub spare: Winnable,
}
