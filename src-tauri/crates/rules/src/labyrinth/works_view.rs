//! What the views gain in a maze with levers or a goose.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::direction::Mirror;
use super::lever::Lever;
use super::maze::Maze;
use super::tile::Tile;
use super::walk::Walk;
use super::works::Works;

/// The Explorer senses the goose from this many tiles away.
const EARSHOT: usize = 3;

/// What the Explorer can tell of the doors, the water and the goose. It never says which lever works a door.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Surroundings {
    /// This tile is a door.
    pub in_doorway: bool,
    /// The water on this tile, from 0 to 3. Null unless it is a basin.
    pub depth_here: Option<u8>,
    /// The water in each of the four `sides`. It is 0 unless that side is flooded.
    pub depths: [u8; 4],
    /// Whether this maze has one.
    pub has_goose: bool,
    /// Rows plus columns to the goose, through walls too. Null beyond 3.
    pub goose_distance: Option<usize>,
    /// How many of `trapsSprung` were the goose.
    pub times_caught: u32,
    /// There is water or a goose to wait for.
    pub can_wait: bool,
    /// Levers moved so far. The Explorer feels each one through the floor.
    pub pulls: u32,
}

/// The levers, the water and the goose, as the map shows them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Panel {
    /// Those that this maze has.
    pub levers: Vec<LeverPosition>,
    /// The water in the `_` basins, from 0 to 3. The `~` basins hold the rest.
    pub drained: u8,
    /// Null in a maze without one.
    pub goose: Option<Patrol>,
}

/// A lever, and how it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct LeverPosition {
    /// Which one.
    pub lever: Lever,
    /// None is pulled at the start.
    pub pulled: bool,
}

/// The goose on its beat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Patrol {
    /// The column and row of each tile that it paces, from 0 at the top left of the map as shown.
    pub beat: Vec<(usize, usize)>,
    /// Its position in `beat`.
    pub place: usize,
    /// It faces the beginning of `beat`.
    pub is_returning: bool,
}

/// What the debrief tells of the levers and the goose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Logbook {
    /// As it stood at the end, the right way round.
    pub panel: Panel,
    /// Levers moved.
    pub pulls: u32,
    /// How many of `steps` were waits.
    pub waits: u32,
    /// How many of `trapsSprung` were the goose.
    pub times_caught: u32,
    /// The column and row of each tile on which it caught the Explorer, the latest last.
    pub caught_on: Vec<(usize, usize)>,
    /// The last move ended in a catch.
    pub ends_caught: bool,
}

pub(super) fn surroundings(walk: &Walk) -> Surroundings {
    let Walk { maze, works, tally, .. } = walk;
    let (grid, top) = (&maze.grid, maze.rules.explorer.top_of_screen(walk.facing));
    // A gate that bars the way hides the water beyond it.
    let depth = |quarters| works.depth(grid.tile(grid.step(walk.at, top.turned(quarters))?));
    let distance = works.goose.cell(&maze.beat).map(|goose| grid.tiles_between(goose, walk.at));
    Surroundings {
        in_doorway: matches!(grid.tile(walk.at), Tile::Door { .. }),
        depth_here: works.depth(grid.tile(walk.at)),
        depths: [0, 1, 2, 3].map(|quarters| depth(quarters).unwrap_or(0)),
        has_goose: distance.is_some(),
        goose_distance: distance.filter(|&tiles| tiles <= EARSHOT),
        times_caught: tally.times_caught,
        can_wait: maze.has_moving_parts(),
        pulls: tally.pulls,
    }
}

pub(super) fn panel(maze: &Maze, works: Works, mirror: Mirror) -> Panel {
    let position = |lever| LeverPosition { lever, pulled: works.is_pulled(lever) };
    let goose = (!maze.beat.is_empty()).then(|| Patrol {
        beat: maze.beat.iter().map(|&cell| maze.grid.column_and_row_on_map(cell, mirror)).collect(),
        place: works.goose.place,
        is_returning: works.goose.is_returning,
    });
    Panel { levers: maze.grid.levers().into_iter().map(position).collect(), drained: works.drained, goose }
}

pub(super) fn logbook(Walk { maze, works, tally, .. }: &Walk) -> Logbook {
    Logbook {
        panel: panel(maze, *works, Mirror::None),
        pulls: tally.pulls,
        waits: tally.waits,
        times_caught: tally.times_caught,
        caught_on: tally.caught_on.iter().map(|&cell| maze.grid.column_and_row_on_map(cell, Mirror::None)).collect(),
        ends_caught: tally.ends_caught,
    }
}
