//! The goose, which paces between two tiles, one tile for each of the Explorer's moves.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::direction::Heading;
use super::grid::{Cell, Grid};
use super::tile::Tile;

/// Where the goose is on its beat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Goose {
    /// From 0, at the nest.
    pub place: usize,
    pub is_returning: bool,
}

impl Goose {
    pub fn cell(self, beat: &[Cell]) -> Option<Cell> {
        beat.get(self.place).copied()
    }

    /// The tile that it faces, unless it has come to an end of its beat.
    pub fn ahead(self, beat: &[Cell]) -> Option<Cell> {
        self.onward().cell(beat)
    }

    /// Whether a move that ends on this cell is caught. No lever enters into it, so none that arrives late can cause a catch.
    pub fn threatens(self, beat: &[Cell], cell: Cell) -> bool {
        self.cell(beat) == Some(cell) || self.ahead(beat) == Some(cell)
    }

    /// It walks on if it can, and otherwise spends the move turning round.
    pub fn after_a_move(self, beat: &[Cell], is_shut: impl Fn(Cell) -> bool) -> Self {
        match self.ahead(beat) {
            Some(cell) if !is_shut(cell) => self.onward(),
            _ => Self { is_returning: !self.is_returning && !beat.is_empty(), ..self },
        }
    }

    fn onward(self) -> Self {
        Self { place: self.place.wrapping_add_signed(if self.is_returning { -1 } else { 1 }), ..self }
    }
}

/// The shortest way from one cell to another, with both ends. Only walls count, so it gives away no cave-in.
/// Of two equal ways it takes the one that leaves first by north, east, south or west.
pub(super) fn beat_between(grid: &Grid, nest: Cell, far_end: Cell) -> Option<Vec<Cell>> {
    let neighbours = |cell| Heading::CLOCKWISE.into_iter().filter_map(move |heading| grid.beside(cell, heading));
    let mut steps = vec![usize::MAX; grid.area()];
    steps[far_end] = 0;
    let mut queue = VecDeque::from([far_end]);
    while let Some(cell) = queue.pop_front().filter(|&cell| cell != nest) {
        for next in neighbours(cell) {
            if grid.tile(next) != Tile::Wall && steps[next] == usize::MAX {
                steps[next] = steps[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    let nearer = |&cell: &Cell| neighbours(cell).find(|&next| steps[next] < steps[cell]);
    (steps[nest] != usize::MAX).then(|| std::iter::successors(Some(nest), nearer).collect())
}
