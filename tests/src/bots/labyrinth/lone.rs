//! An Explorer with no Navigator and a perfect memory, to measure how much the map is needed.

use std::collections::{BTreeMap, BTreeSet};

use rand::seq::SliceRandom;
use two_keys_rules::Rng;
use two_keys_rules::labyrinth::{Chamber, Direction};

use super::atlas::{Reckoning, Spot, first_way, towards};

/// Always heads for the nearest tile that could be of use, and never springs a trap twice.
#[derive(Debug, Default)]
pub struct LoneExplorer {
    reckoning: Reckoning,
    /// The ways out of each tile visited.
    ways_out: BTreeMap<Spot, [bool; 4]>,
    traps: BTreeSet<Spot>,
    /// Tiles that showed something on them, or were stood on with every lantern lit.
    not_the_exit: BTreeSet<Spot>,
}

impl LoneExplorer {
    /// Notes what this tile shows, and picks a step.
    pub fn next_move(&mut self, chamber: &Chamber, rng: &mut Rng) -> Direction {
        self.traps.extend(self.reckoning.notice_trap(chamber));
        let at = self.reckoning.at;
        self.ways_out.insert(at, [0, 1, 2, 3].map(|way| self.reckoning.passage(chamber, way).is_passable()));
        let all_lit = chamber.lanterns_lit == chamber.lantern_count;
        if all_lit || chamber.lantern || chamber.in_gateway || chamber.landmark.is_some() {
            self.not_the_exit.insert(at);
        }

        let mut ways = [0, 1, 2, 3];
        ways.shuffle(rng);
        let can_go = |spot, way: usize| {
            self.ways_out.get(&spot).is_some_and(|open| open[way]) && !self.traps.contains(&towards(spot, way))
        };
        let is_wanted =
            |spot| if all_lit { !self.not_the_exit.contains(&spot) } else { !self.ways_out.contains_key(&spot) };
        let way = first_way(at, ways, can_go, is_wanted).expect("a checked maze always has a way on");
        self.reckoning.go(way, chamber)
    }
}
