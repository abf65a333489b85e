//! Decides whether a maze can always be won, and in how few steps. Traps count as walls.
//!
//! The question is about every reachable pair of tile and lit lanterns, of which there can be seven million. It needs no
//! search of them. An Explorer can stand on a tile with some lantern unlit exactly when the start leads there without
//! crossing that lantern. And no pair is stuck if, from each, the exit and every unlit lantern can each still be reached:
//! walk to any one of those lanterns, and the same holds again. So three floods for each lantern settle it.

use super::direction::Heading;
use super::grid::{Cell, Grid};
use super::tile::Tile;
use crate::bits::members;

/// Why a maze is rejected. A `goal` is a lantern or the exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Unreachable {
        goal: Cell,
    },
    /// `at` is the nearest tile on which the Explorer can stand, still needing `goal`, with no way to it.
    Stuck {
        at: Cell,
        goal: Cell,
    },
    /// From `at` each goal can be reached, but no walk takes in them all without meeting the goose.
    Guarded {
        at: Cell,
    },
}

/// The fewest steps that win a maze with one start, one exit and at most twelve lanterns, or its faults.
pub(super) fn survey(grid: &Grid) -> Result<u32, Vec<Fault>> {
    let ways = Ways::of(grid);
    let faults = ways.faults(grid.start());
    if faults.is_empty() { Ok(ways.fewest_steps(grid.start())) } else { Err(faults) }
}

/// The fewest steps that would win from `start`, whether or not a wrong turn could leave the Explorer stuck.
pub(super) fn fewest_steps(grid: &Grid, start: Cell) -> u32 {
    Ways::of(grid).fewest_steps(start)
}

/// Longer than any route, and short enough to add to itself.
pub(super) const NO_WAY: u32 = u32::MAX / 4;

/// For each cell, its neighbour under each heading.
type Links = Vec<[Option<Cell>; 4]>;

struct Ways {
    onward: Links,
    backward: Links,
    lanterns: Vec<Cell>,
    exit: Cell,
}

impl Ways {
    fn of(grid: &Grid) -> Self {
        let (mut onward, mut backward) = (vec![[None; 4]; grid.area()], vec![[None; 4]; grid.area()]);
        let is_safe = |cell| !matches!(grid.tile(cell), Tile::Wall | Tile::CaveIn | Tile::Trap);
        for cell in (0..grid.area()).filter(|&cell| is_safe(cell)) {
            for heading in Heading::CLOCKWISE {
                if let Some(next) = grid.step(cell, heading).filter(|&next| is_safe(next)) {
                    onward[cell][heading as usize] = Some(next);
                    backward[next][heading as usize] = Some(cell);
                }
            }
        }
        let exit = grid.cells_of(Tile::Exit).first().copied().unwrap_or_default();
        Self { onward, backward, lanterns: grid.cells_of(Tile::Lantern), exit }
    }

    fn faults(&self, start: Cell) -> Vec<Fault> {
        let from_start = flood(&self.onward, &[start], None);
        let goals = self.lanterns.iter().chain([&self.exit]);
        let mut faults: Vec<Fault> =
            goals.filter(|&&goal| from_start[goal] == NO_WAY).map(|&goal| Fault::Unreachable { goal }).collect();
        if !faults.is_empty() {
            return faults;
        }

        let mut check = |goal: Cell, while_needed: &[u32]| {
            let to_goal = flood(&self.backward, &[goal], None);
            let stuck = (0..to_goal.len()).filter(|&cell| while_needed[cell] != NO_WAY && to_goal[cell] == NO_WAY);
            if let Some(at) = stuck.min_by_key(|&cell| from_start[cell])
                && !faults.iter().any(|fault| matches!(fault, Fault::Stuck { at: known, .. } if *known == at))
            {
                faults.push(Fault::Stuck { at, goal });
            }
        };
        // With every lantern lit the exit ends the walk, so it is crossed only on the way to one.
        let mut ever = flood(&self.onward, &[&[start], &self.lanterns[..]].concat(), Some(self.exit));
        for &lantern in &self.lanterns {
            let while_unlit = flood(&self.onward, &[start], Some(lantern));
            check(lantern, &while_unlit);
            for (ever, steps) in ever.iter_mut().zip(while_unlit) {
                *ever = steps.min(*ever);
            }
        }
        check(self.exit, &ever);
        faults
    }

    /// Held and Karp's recurrence, over the set of lanterns lit and the one lit last.
    fn fewest_steps(&self, start: Cell) -> u32 {
        let count = self.lanterns.len();
        let from_start = flood(&self.onward, &[start], None);
        let from_lantern: Vec<_> = self.lanterns.iter().map(|&lantern| flood(&self.onward, &[lantern], None)).collect();
        let all = (1_usize << count) - 1;
        let mut best = vec![NO_WAY; count << count];
        for lit in 1..=all {
            for last in members(lit) {
                let (before, lantern) = (lit & !(1 << last), self.lanterns[last]);
                let arrivals = members(before).map(|from| best[before * count + from] + from_lantern[from][lantern]);
                best[lit * count + last] = arrivals.min().unwrap_or(from_start[lantern]).min(NO_WAY);
            }
        }
        let endings = members(all).map(|last| best[all * count + last] + from_lantern[last][self.exit]);
        endings.min().unwrap_or(from_start[self.exit])
    }
}

/// The steps to each cell from the nearest source, never going on from `end`.
fn flood(links: &Links, sources: &[Cell], end: Option<Cell>) -> Vec<u32> {
    let mut steps = vec![NO_WAY; links.len()];
    for &source in sources {
        steps[source] = 0;
    }
    let mut queue = std::collections::VecDeque::from(sources.to_vec());
    while let Some(cell) = queue.pop_front() {
        if Some(cell) == end {
            continue;
        }
        for link in &links[cell] {
            if let &Some(next) = link
                && steps[next] == NO_WAY
            {
                steps[next] = steps[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    steps
}
