//! The Navigator's three levers.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Each opens one kind of tile as it shuts another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Lever {
    /// Pulled, it opens the `B` doors and shuts the `A` doors, at once.
    Ab,
    /// Pulled, it opens the `D` doors and shuts the `C` doors, at once.
    Cd,
    /// Pulled, it runs the water from the `~` basins into the `_` basins, a little with each of the Explorer's moves.
    Sluice,
}

impl Lever {
    /// In the order of the Navigator's screen.
    pub const ALL: [Self; 3] = [Self::Ab, Self::Cd, Self::Sluice];

    /// The tile that it opens in this position.
    pub(super) fn symbol(self, is_pulled: bool) -> char {
        [['A', 'B'], ['C', 'D'], ['_', '~']][self as usize][usize::from(is_pulled)]
    }
}
