//! The tiles of a maze, and what lies between one and the next.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::direction::{Heading, Mirror};

/// The most tiles along either side of a maze.
pub const MAX_SIDE: usize = 41;
/// The most lanterns in a maze.
pub const MAX_LANTERNS: usize = 12;

/// A tile's position in reading order, from 0.
pub(super) type Cell = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tile {
    Wall,
    Floor,
    Start,
    Exit,
    Lantern,
    Trap,
    CaveIn,
    /// Its digit, `1` to `9`.
    Landmark(char),
    Gate(Heading),
}

impl Tile {
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Some(match symbol.to_ascii_uppercase() {
            '#' => Self::Wall,
            '.' => Self::Floor,
            'S' => Self::Start,
            'E' => Self::Exit,
            'L' => Self::Lantern,
            'X' => Self::Trap,
            '%' => Self::CaveIn,
            '1'..='9' => Self::Landmark(symbol),
            '^' => Self::Gate(Heading::North),
            '>' => Self::Gate(Heading::East),
            'V' => Self::Gate(Heading::South),
            '<' => Self::Gate(Heading::West),
            _ => return None,
        })
    }

    fn symbol(self) -> char {
        match self {
            Self::Wall => '#',
            Self::Floor => '.',
            Self::Start => 'S',
            Self::Exit => 'E',
            Self::Lantern => 'L',
            Self::Trap => 'X',
            Self::CaveIn => '%',
            Self::Landmark(digit) => digit,
            Self::Gate(arrow) => ['^', '>', 'v', '<'][arrow as usize],
        }
    }
}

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
}

impl Passage {
    /// Whether a step this way is accepted.
    pub fn is_passable(self) -> bool {
        matches!(self, Self::Open | Self::Gate)
    }
}

/// A rectangle of tiles with wall all around it. Saves hold it as the rows that an author would type.
#[derive(Clone, Debug, Serialize, Deserialize)]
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

    /// The four sides of a cell, clockwise from `top`.
    pub fn passages(&self, cell: Cell, top: Heading) -> [Passage; 4] {
        [0, 1, 2, 3].map(|quarters| self.passage(cell, top.turned(quarters)))
    }

    /// Where a step leads, if it can be taken. That may be a trap.
    pub fn step(&self, cell: Cell, heading: Heading) -> Option<Cell> {
        if self.passage(cell, heading).is_passable() { self.beside(cell, heading) } else { None }
    }

    /// The Navigator's copy: no start, no cave-ins, and perhaps flipped.
    pub fn as_charted(&self, mirror: Mirror) -> Self {
        let chart = |&tile: &Tile| match tile {
            Tile::Start | Tile::CaveIn => Tile::Floor,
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
