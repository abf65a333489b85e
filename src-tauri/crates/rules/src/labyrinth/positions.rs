//! Every position that a pair can reach with no mistake, lanterns apart: the Explorer's tile, the water and the goose.
//!
//! The levers are no part of a position, because the Navigator can set them any way between two moves.

use super::direction::Heading;
use super::grid::{Cell, Grid};
use super::tile::Tile;
use super::works::{FULL_DEPTH, Works};

/// Positions are numbered from 0, the start, in order of the moves that it takes to reach them.
pub(super) struct Positions {
    /// Where the Explorer stands in each.
    pub cells: Vec<Cell>,
    /// Those that one step or wait leads to.
    pub onward: Vec<Vec<usize>>,
    /// Those that one step or wait comes from.
    pub backward: Vec<Vec<usize>>,
}

impl Positions {
    pub fn of(grid: &Grid, beat: &[Cell]) -> Self {
        let settings = lever_settings(grid);
        let targets: Vec<Vec<Cell>> = (0..grid.area()).map(|cell| targets(grid, cell)).collect();
        let (depths, geese) = (usize::from(FULL_DEPTH) + 1, beat.len().max(1) * 2);
        let slot = |cell: Cell, Works { drained, goose, .. }: Works| {
            (cell * depths + usize::from(drained)) * geese + goose.place * 2 + usize::from(goose.is_returning)
        };

        let mut found = vec![(grid.start(), Works::default())];
        let mut numbers = vec![None; grid.area() * depths * geese];
        numbers[slot(grid.start(), Works::default())] = Some(0);
        let (mut onward, mut backward) = (Vec::new(), vec![Vec::new()]);
        while let Some(&(cell, works)) = found.get(onward.len()) {
            let safe: Vec<Cell> =
                targets[cell].iter().copied().filter(|&to| !works.goose.threatens(beat, to)).collect();
            let mut next = Vec::new();
            for &pulled in &settings {
                let before = Works { pulled, ..works };
                let after = before.after_a_move(grid, beat);
                for &to in &safe {
                    if to != cell && !before.admits(grid.tile(to)) {
                        continue;
                    }
                    next.push(*numbers[slot(to, after)].get_or_insert_with(|| {
                        found.push((to, after));
                        backward.push(Vec::new());
                        found.len() - 1
                    }));
                }
            }
            next.sort_unstable();
            next.dedup();
            for &number in &next {
                backward[number].push(onward.len());
            }
            onward.push(next);
        }
        Self { cells: found.into_iter().map(|(cell, _)| cell).collect(), onward, backward }
    }
}

/// Every way to set the levers that this maze has.
fn lever_settings(grid: &Grid) -> Vec<[bool; 3]> {
    let mut settings = vec![[false; 3]];
    for lever in grid.levers() {
        let unpulled = settings.len();
        settings.extend_from_within(..);
        for setting in &mut settings[unpulled..] {
            setting[lever as usize] = true;
        }
    }
    settings
}

/// Where a wait or a step could end, doors and water permitting. Traps count as walls.
fn targets(grid: &Grid, cell: Cell) -> Vec<Cell> {
    let steps = Heading::CLOCKWISE.into_iter().filter_map(|heading| grid.step(cell, heading));
    steps.filter(|&to| grid.tile(to) != Tile::Trap).chain([cell]).collect()
}
