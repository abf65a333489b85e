//! The claw's cabinet: a small maze of bars, with one route between any two squares.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Rng;
use crate::defuse::grid::Square;
use crate::defuse::random::some_of;

/// Squares along each side.
pub const SIDE: u8 = 4;

/// A way that the claw can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Way {
    Left,
    Right,
    Up,
    Down,
}

/// The bars between squares.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Cabinet {
    /// The squares with a bar below them, which stops a move up or down.
    pub floors: Vec<Square>,
    /// The squares with a bar on their right, which stops a move left or right.
    pub walls: Vec<Square>,
}

impl Way {
    /// Whether it is left or right.
    pub fn is_sideways(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// What actions and messages call it.
    pub fn key(self) -> &'static str {
        ["left", "right", "up", "down"][self as usize]
    }

    /// The next square, or None at the edge.
    pub fn step(self, Square { row, column }: Square) -> Option<Square> {
        let next = match self {
            Self::Left => Square { row, column: column.checked_sub(1)? },
            Self::Right => Square { row, column: column + 1 },
            Self::Up => Square { row: row.checked_sub(1)?, column },
            Self::Down => Square { row: row + 1, column },
        };
        (next.row < SIDE && next.column < SIDE).then_some(next)
    }
}

impl Cabinet {
    /// Takes the gaps in a random order, and bars each one whose two squares are joined already.
    pub fn random(rng: &mut Rng) -> Self {
        let squares = Square::all(SIDE, SIDE);
        let gaps: Vec<_> = squares.iter().flat_map(|&square| [(square, Way::Right), (square, Way::Down)]).collect();
        let mut regions: BTreeMap<Square, usize> = squares.into_iter().zip(0..).collect();
        let mut cabinet = Self::default();
        for (square, way) in some_of(&gaps, gaps.len(), rng) {
            let Some(next) = way.step(square) else { continue };
            let (near, far) = (regions[&square], regions[&next]);
            if near != far {
                for region in regions.values_mut().filter(|region| **region == far) {
                    *region = near;
                }
            } else if way.is_sideways() {
                cabinet.walls.push(square);
            } else {
                cabinet.floors.push(square);
            }
        }
        cabinet.floors.sort_unstable();
        cabinet.walls.sort_unstable();
        cabinet
    }

    /// Whether a bar lies between two squares that touch.
    pub fn is_barred(&self, from: Square, to: Square) -> bool {
        let bars = if from.row == to.row { &self.walls } else { &self.floors };
        bars.contains(&from.min(to))
    }

    /// The route to each square.
    pub fn routes(&self, start: Square) -> BTreeMap<Square, Vec<Way>> {
        let mut routes = BTreeMap::new();
        let mut frontier = vec![(start, Vec::new())];
        while let Some((square, route)) = frontier.pop() {
            for way in [Way::Left, Way::Right, Way::Up, Way::Down] {
                let next =
                    way.step(square).filter(|&next| !self.is_barred(square, next) && !routes.contains_key(&next));
                frontier.extend(next.map(|next| (next, [route.as_slice(), &[way]].concat())));
            }
            routes.insert(square, route);
        }
        routes
    }
}
