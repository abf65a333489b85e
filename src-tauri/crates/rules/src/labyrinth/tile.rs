//! The kinds of tile, and the symbols that an author types for them.

use super::direction::Heading;
use super::lever::Lever;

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
    Door {
        lever: Lever,
        starts_shut: bool,
    },
    Basin {
        starts_full: bool,
    },
    /// Floor, on which the goose starts.
    Nest,
    /// Floor, on which the goose turns back.
    BeatEnd,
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
            'A' => Self::Door { lever: Lever::Ab, starts_shut: false },
            'B' => Self::Door { lever: Lever::Ab, starts_shut: true },
            'C' => Self::Door { lever: Lever::Cd, starts_shut: false },
            'D' => Self::Door { lever: Lever::Cd, starts_shut: true },
            '~' => Self::Basin { starts_full: true },
            '_' => Self::Basin { starts_full: false },
            '@' => Self::Nest,
            '&' => Self::BeatEnd,
            _ => return None,
        })
    }

    /// The lever that opens and shuts it.
    pub fn lever(self) -> Option<Lever> {
        match self {
            Self::Door { lever, .. } => Some(lever),
            Self::Basin { .. } => Some(Lever::Sluice),
            _ => None,
        }
    }

    pub fn symbol(self) -> char {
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
            Self::Door { lever, starts_shut } => lever.symbol(starts_shut),
            Self::Basin { starts_full } => Lever::Sluice.symbol(starts_full),
            Self::Nest => '@',
            Self::BeatEnd => '&',
        }
    }
}
