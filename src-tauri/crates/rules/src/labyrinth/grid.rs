//! The tiles of a maze, and what lies between one and the next.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::direction::{Heading, Mirror};
use super::lever::Lever;
use super::tile::Tile;

/// The most tiles along either side of a maze.
pub const MAX_SIDE: usize = 41;
/// The most lanterns in a maze.
pub const MAX_LANTERNS: usize = 12;

/// A tile's position in reading order, from 0.
pub(super) type Cell = usize;

/// What the Explorer sees on one side of their tile. A trap looks open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Passage {
    /// Solid, or the edge of the map.
    Wall,
    /// A cave-in.
    Rubble,
    /// A step can be taken, perhaps onto a trap.
    Open,
    /// A gate that lets the Explorer through, and not back.
    Gate,
    /// A gate that does not open this way.
    Barred,
    /// A door that stands open.
    Door,
    /// A door that the Navigator could open.
    #[serde(rename = "shut-door")]
    ShutDoor,
    /// A basin with no water in it.
    Drained,
    /// A basin that the Navigator could drain.
    Flooded,
}

impl Passage {
    /// Whether a step this way is accepted.
    pub fn is_passable(self) -> bool {
        matches!(self, Self::Open | Self::Gate | Self::Door | Self::Drained)
    }
}

/// A rectangle of tiles with wall all around it. Saves hold it as the rows that an author would type.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub(super) struct Grid {
    width: usize,
    tiles: Vec<Tile>,
}

impl Grid {
    pub fn new(width: usize, tiles: Vec<Tile>) -> Self {
        Self { width: width.max(1), tiles }
    }

    pub fn area(&self) -> usize {
        self.tiles.len()
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        if cell < self.tiles.len() { self.tiles[cell] } else { Tile::Wall }
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        if let Some(slot) = self.tiles.get_mut(cell) {
            *slot = tile;
        }
    }

    /// From 0.
    pub fn row_and_column(&self, cell: Cell) -> (usize, usize) {
        (cell / self.width, cell % self.width)
    }

    /// From 0, on a map that may be flipped.
    pub fn column_and_row_on_map(&self, cell: Cell, mirror: Mirror) -> (usize, usize) {
        let (row, column) = self.row_and_column(cell);
        match mirror {
            Mirror::None => (column, row),
            Mirror::Horizontal => (self.width - 1 - column, row),
            Mirror::Vertical => (column, (self.area() / self.width).saturating_sub(row + 1)),
        }
    }

    /// Rows plus columns, whatever lies between.
    pub fn tiles_between(&self, one: Cell, other: Cell) -> usize {
        let ((row, column), (other_row, other_column)) = (self.row_and_column(one), self.row_and_column(other));
        row.abs_diff(other_row) + column.abs_diff(other_column)
    }

    /// Those that work any of its tiles.
    pub fn levers(&self) -> Vec<Lever> {
        Lever::ALL.into_iter().filter(|&lever| self.tiles.iter().any(|tile| tile.lever() == Some(lever))).collect()
    }

    pub fn cells_of(&self, tile: Tile) -> Vec<Cell> {
        (0..self.area()).filter(|&cell| self.tiles[cell] == tile).collect()
    }

    pub fn start(&self) -> Cell {
        self.tiles.iter().position(|&tile| tile == Tile::Start).unwrap_or_default()
    }

    /// The next cell this way, unless that is off the map.
    pub fn beside(&self, cell: Cell, heading: Heading) -> Option<Cell> {
        let column = cell % self.width;
        match heading {
            Heading::North if cell >= self.width => Some(cell - self.width),
            Heading::East if column + 1 < self.width => Some(cell + 1),
            Heading::South if cell + self.width < self.tiles.len() => Some(cell + self.width),
            Heading::West if column > 0 => Some(cell - 1),
            _ => None,
        }
    }

    pub fn tile_beside(&self, cell: Cell, heading: Heading) -> Tile {
        self.beside(cell, heading).map_or(Tile::Wall, |next| self.tile(next))
    }

    /// Doors and basins count as open, here and in [`Grid::step`].
    pub fn passage(&self, cell: Cell, heading: Heading) -> Passage {
        let Some(next) = self.beside(cell, heading) else { return Passage::Wall };
        match (self.tile(cell), self.tile(next)) {
            (_, Tile::Wall) => Passage::Wall,
            (_, Tile::CaveIn) => Passage::Rubble,
            (Tile::Gate(arrow), _) | (_, Tile::Gate(arrow)) if arrow != heading => Passage::Barred,
            (_, Tile::Gate(_)) => Passage::Gate,
            _ => Passage::Open,
        }
    }

    /// Where a step leads, if it can be taken. That may be a trap.
    pub fn step(&self, cell: Cell, heading: Heading) -> Option<Cell> {
        if self.passage(cell, heading).is_passable() { self.beside(cell, heading) } else { None }
    }

    /// The Navigator's copy: no start, no cave-ins, and perhaps flipped.
    pub fn as_charted(&self, mirror: Mirror) -> Self {
        let chart = |&tile: &Tile| match tile {
            Tile::Start | Tile::CaveIn | Tile::Nest | Tile::BeatEnd => Tile::Floor,
            Tile::Gate(arrow) => Tile::Gate(mirror.reflect(arrow)),
            tile => tile,
        };
        let rows = self.tiles.chunks(self.width);
        let tiles = match mirror {
            Mirror::None => rows.flatten().map(chart).collect(),
            Mirror::Horizontal => rows.flat_map(|row| row.iter().rev()).map(chart).collect(),
            Mirror::Vertical => rows.rev().flatten().map(chart).collect(),
        };
        Self { width: self.width, tiles }
    }

    pub fn rows(&self) -> Vec<String> {
        self.tiles.chunks(self.width).map(|row| row.iter().map(|tile| tile.symbol()).collect()).collect()
    }
}

impl From<Grid> for Vec<String> {
    fn from(grid: Grid) -> Self {
        grid.rows()
    }
}

impl TryFrom<Vec<String>> for Grid {
    type Error = &'static str;

    fn try_from(rows: Vec<String>) -> Result<Self, Self::Error> {
        let tiles: Option<Vec<Tile>> = rows.iter().flat_map(|row| row.chars()).map(Tile::from_symbol).collect();
        Ok(Self::new(rows.first().map_or(0, String::len), tiles.ok_or("the map has an unknown tile")?))
    }
}
