//! Directions on the map, and the words that an Explorer moves by.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A direction on the true map, where north is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Heading {
    North,
    East,
    South,
    West,
}

impl Heading {
    pub const CLOCKWISE: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The heading after this many quarter turns to the right.
    #[must_use]
    pub fn turned(self, quarters: usize) -> Self {
        Self::CLOCKWISE[(self as usize + quarters) % 4]
    }

    pub(super) fn initial(self) -> char {
        ['n', 'e', 's', 'w'][self as usize]
    }
}

/// A side of the Explorer's tile, as they would name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Up on the true map.
    North,
    /// Right on the true map.
    East,
    /// Down on the true map.
    South,
    /// Left on the true map.
    West,
    /// The way that an Explorer with no compass is facing.
    Forward,
    /// A quarter turn clockwise from forward.
    Right,
    /// The opposite of forward.
    Back,
    /// A quarter turn anticlockwise from forward.
    Left,
}

impl Direction {
    pub(super) fn word(self) -> &'static str {
        ["north", "east", "south", "west", "forward", "right", "back", "left"][self as usize]
    }
}

/// How the Explorer tells one side from another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Steering {
    /// North, east, south and west.
    #[default]
    Compass,
    /// Forward, right, back and left, turning with each step.
    Relative,
}

impl Steering {
    /// This Explorer's four words, clockwise from the top of their screen.
    pub fn directions(self) -> [Direction; 4] {
        match self {
            Self::Compass => [Direction::North, Direction::East, Direction::South, Direction::West],
            Self::Relative => [Direction::Forward, Direction::Right, Direction::Back, Direction::Left],
        }
    }

    /// The heading at the top of the screen of an Explorer who is `facing` one way.
    pub(super) fn top_of_screen(self, facing: Heading) -> Heading {
        match self {
            Self::Compass => Heading::North,
            Self::Relative => facing,
        }
    }
}

/// How the Navigator's map is flipped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Mirror {
    /// The map is the right way round.
    #[default]
    None,
    /// East and west change places.
    Horizontal,
    /// North and south change places.
    Vertical,
}

impl Mirror {
    pub(super) fn reflect(self, heading: Heading) -> Heading {
        match (self, heading) {
            (Self::Horizontal, Heading::East | Heading::West) | (Self::Vertical, Heading::North | Heading::South) => {
                heading.turned(2)
            }
            _ => heading,
        }
    }
}
