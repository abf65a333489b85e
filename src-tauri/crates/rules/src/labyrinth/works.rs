//! All that changes in a maze apart from the Explorer: the levers, the water and the goose.
//!
//! A lever takes no time, and only the Explorer's moves pass any. So nothing here depends on the clock, or on where the
//! Explorer is, and the Navigator can be shown all of it.

use serde::{Deserialize, Serialize};

use super::direction::Heading;
use super::goose::Goose;
use super::grid::{Cell, Grid, Passage};
use super::lever::Lever;
use super::tile::Tile;

/// The depth of a full basin, which is also the number of moves that it takes to drain.
pub const FULL_DEPTH: u8 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Works {
    /// By [`Lever`].
    pub pulled: [bool; 3],
    /// How much of the water has run from the `~` basins into the `_` basins.
    pub drained: u8,
    pub goose: Goose,
}

impl Works {
    pub fn is_pulled(self, lever: Lever) -> bool {
        self.pulled[lever as usize]
    }

    /// The water on a tile, if it is a basin.
    pub fn depth(self, tile: Tile) -> Option<u8> {
        match tile {
            Tile::Basin { starts_full: true } => Some(FULL_DEPTH.saturating_sub(self.drained)),
            Tile::Basin { starts_full: false } => Some(self.drained),
            _ => None,
        }
    }

    /// Whether no door or water keeps the Explorer from stepping onto a tile. Neither ever keeps them from stepping off.
    pub fn admits(self, tile: Tile) -> bool {
        !self.is_shut_door(tile) && self.depth(tile).unwrap_or(0) == 0
    }

    /// [`Grid::passage`], with the doors and the water as they stand.
    pub fn passage(self, grid: &Grid, cell: Cell, heading: Heading) -> Passage {
        match (grid.passage(cell, heading), grid.tile_beside(cell, heading)) {
            (Passage::Open, door @ Tile::Door { .. }) if self.admits(door) => Passage::Door,
            (Passage::Open, Tile::Door { .. }) => Passage::ShutDoor,
            (Passage::Open, basin @ Tile::Basin { .. }) if self.admits(basin) => Passage::Drained,
            (Passage::Open, Tile::Basin { .. }) => Passage::Flooded,
            (passage, _) => passage,
        }
    }

    /// The four sides of a cell, clockwise from `top`.
    pub fn passages(self, grid: &Grid, cell: Cell, top: Heading) -> [Passage; 4] {
        [0, 1, 2, 3].map(|quarters| self.passage(grid, cell, top.turned(quarters)))
    }

    /// The water runs and the goose walks. It swims too, so only a door turns it back.
    pub fn after_a_move(self, grid: &Grid, beat: &[Cell]) -> Self {
        let drained = self.drained.saturating_add_signed(if self.is_pulled(Lever::Sluice) { 1 } else { -1 });
        let goose = self.goose.after_a_move(beat, |cell| self.is_shut_door(grid.tile(cell)));
        Self { drained: drained.min(FULL_DEPTH), goose, ..self }
    }

    fn is_shut_door(self, tile: Tile) -> bool {
        matches!(tile, Tile::Door { lever, starts_shut } if self.is_pulled(lever) != starts_shut)
    }
}
