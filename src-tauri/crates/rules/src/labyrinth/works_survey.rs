//! Decides whether a maze with levers or a goose can always be won, and in how few moves.
//!
//! A pair is *stranded* if they can no longer win without a mistake, yet could go on for ever without one. To be cornered
//! by the goose is not that: it catches the Explorer, who starts again. Nor does a fresh start need a search of its own.
//! The water and the goose take no notice of the Explorer, so waiting at the start reaches the same position, with
//! fewer lanterns lit.

use std::collections::VecDeque;

use super::grid::{Cell, Grid};
use super::positions::Positions;
use super::survey::Fault;
use super::tile::Tile;

/// The most tiles along either side of a maze with levers or a goose.
pub const MAX_WORKS_SIDE: usize = 15;
/// The most lanterns in such a maze.
pub const MAX_WORKS_LANTERNS: usize = 6;
/// The most tiles that the goose paces.
pub const MAX_BEAT: usize = 16;

/// A bit for each of the 64 sets of lit lanterns, so that one search follows them all.
type LitSets = u64;

/// What stepping onto a tile does to the lanterns.
#[derive(Clone, Copy)]
struct Lighting {
    /// The sets that it leaves as they are.
    unchanged: LitSets,
    /// What it adds to the number of any other.
    bit: u32,
}

impl Lighting {
    const NONE: Self = Self { unchanged: LitSets::MAX, bit: 0 };

    fn of_lantern(index: usize) -> Self {
        let bit = 1 << index;
        Self { unchanged: (0..LitSets::BITS).filter(|set| set & bit != 0).map(|set| 1_u64 << set).sum(), bit }
    }

    fn after(self, sets: LitSets) -> LitSets {
        (sets & self.unchanged) | ((sets & !self.unchanged) << self.bit)
    }

    fn before(self, sets: LitSets) -> LitSets {
        (sets & self.unchanged) | ((sets & self.unchanged) >> self.bit)
    }
}

/// The fewest steps and waits that win a maze within the limits above, or its faults.
pub(super) fn survey_works(grid: &Grid, beat: &[Cell]) -> Result<u32, Vec<Fault>> {
    let search = Search::new(grid, beat);
    let (reached, fewest_moves) = search.spread_forward();
    let cells = &search.positions.cells;
    let goals = || grid.cells_of(Tile::Lantern).into_iter().chain([search.exit]);
    let is_reached = |goal| cells.iter().zip(&reached).any(|(&cell, &sets)| cell == goal && sets != 0);
    let unreachable: Vec<Fault> =
        goals().filter(|&goal| !is_reached(goal)).map(|goal| Fault::Unreachable { goal }).collect();
    if !unreachable.is_empty() {
        return Err(unreachable);
    }

    let stranded = search.stranded(&reached);
    let Some(nearest) = stranded.iter().position(|&sets| sets != 0) else {
        return fewest_moves.ok_or_else(|| vec![Fault::Guarded { at: grid.start() }]);
    };
    let cut_off = goals().find_map(|goal| {
        let needing = if goal == search.exit { LitSets::MAX } else { !search.lightings[goal].unchanged };
        let has_a_way = search.spread_back(goal, LitSets::MAX);
        let position = (0..cells.len()).find(|&position| stranded[position] & needing != 0 && has_a_way[position] == 0);
        position.map(|position| Fault::Stuck { at: cells[position], goal })
    });
    Err(vec![cut_off.unwrap_or(Fault::Guarded { at: cells[nearest] })])
}

struct Search {
    positions: Positions,
    /// By cell.
    lightings: Vec<Lighting>,
    exit: Cell,
    all_lit: LitSets,
}

impl Search {
    fn new(grid: &Grid, beat: &[Cell]) -> Self {
        let lanterns = grid.cells_of(Tile::Lantern);
        let mut lightings = vec![Lighting::NONE; grid.area()];
        for (index, &lantern) in lanterns.iter().enumerate() {
            lightings[lantern] = Lighting::of_lantern(index);
        }
        let exit = grid.cells_of(Tile::Exit).first().copied().unwrap_or_default();
        Self { positions: Positions::of(grid, beat), lightings, exit, all_lit: 1 << ((1_u32 << lanterns.len()) - 1) }
    }

    fn lighting(&self, position: usize) -> Lighting {
        self.lightings[self.positions.cells[position]]
    }

    /// The sets with which each position can be reached, and the fewest moves that win.
    fn spread_forward(&self) -> (Vec<LitSets>, Option<u32>) {
        let Positions { cells, onward, .. } = &self.positions;
        let (mut reached, mut fresh) = (vec![0; cells.len()], vec![0; cells.len()]);
        reached[0] = 1;
        let (mut frontier, mut moves, mut fewest_moves) = (vec![(0, reached[0])], 0, None);
        while !frontier.is_empty() {
            let mut arrivals = Vec::new();
            for (position, mut sets) in frontier {
                if cells[position] == self.exit && sets & self.all_lit != 0 {
                    fewest_moves.get_or_insert(moves);
                    sets &= !self.all_lit;
                }
                for &next in &onward[position] {
                    let new = self.lighting(next).after(sets) & !reached[next];
                    if new != 0 && fresh[next] == 0 {
                        arrivals.push(next);
                    }
                    reached[next] |= new;
                    fresh[next] |= new;
                }
            }
            frontier = arrivals.into_iter().map(|position| (position, std::mem::take(&mut fresh[position]))).collect();
            moves += 1;
        }
        (reached, fewest_moves)
    }

    /// For each position, the sets from which the Explorer can come to stand on `goal` with one of `wanted`.
    fn spread_back(&self, goal: Cell, wanted: LitSets) -> Vec<LitSets> {
        let Positions { cells, backward, .. } = &self.positions;
        let mut sets: Vec<LitSets> = cells.iter().map(|&cell| if cell == goal { wanted } else { 0 }).collect();
        let mut is_queued: Vec<bool> = cells.iter().map(|&cell| cell == goal).collect();
        let mut queue: VecDeque<usize> = (0..cells.len()).filter(|&position| is_queued[position]).collect();
        while let Some(position) = queue.pop_front() {
            is_queued[position] = false;
            let before = self.lighting(position).before(sets[position]);
            for &earlier in &backward[position] {
                if before & !sets[earlier] != 0 {
                    sets[earlier] |= before;
                    if !std::mem::replace(&mut is_queued[earlier], true) {
                        queue.push_back(earlier);
                    }
                }
            }
        }
        sets
    }

    /// What cannot be won, less all from which every walk soon meets the goose.
    fn stranded(&self, reached: &[LitSets]) -> Vec<LitSets> {
        let winnable = self.spread_back(self.exit, self.all_lit);
        let mut lost: Vec<LitSets> = reached.iter().zip(winnable).map(|(reached, sets)| reached & !sets).collect();
        let mut doubtful: Vec<usize> = (0..lost.len()).filter(|&position| lost[position] != 0).collect();
        while let Some(position) = doubtful.pop() {
            let onward = self.positions.onward[position].iter();
            let can_go_on = onward.fold(0, |sets, &next| sets | self.lighting(next).before(lost[next]));
            if lost[position] & !can_go_on != 0 {
                lost[position] &= can_go_on;
                doubtful.extend(self.positions.backward[position].iter().filter(|&&earlier| lost[earlier] != 0));
            }
        }
        lost
    }
}
