//! An Explorer with no Navigator and a perfect memory, to measure how much the map is needed.

use std::collections::{BTreeMap, BTreeSet};

use rand::Rng as _;
use rand::seq::SliceRandom;
use two_keys_rules::labyrinth::{Action, Chamber, Direction, Lever, Passage};
use two_keys_rules::{Rng, Role};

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
    times_caught: u32,
    /// The way chosen, while a door or water still blocks it.
    blocked_way: Option<usize>,
    is_sluice_pulled: bool,
    /// Waits left before the sluice is tried the other way.
    patience: u8,
}

impl LoneExplorer {
    /// Notes what this tile shows, and picks a step.
    pub fn next_move(&mut self, chamber: &Chamber, rng: &mut Rng) -> Direction {
        let way = self.choose_way(chamber, rng);
        self.reckoning.go(way, chamber)
    }

    /// The same for an Explorer who has been handed the levers, and tries them until the way opens.
    pub fn next_move_with_levers(&mut self, chamber: &Chamber, rng: &mut Rng) -> (Role, Action) {
        let times_caught = chamber.works.as_ref().map_or(0, |works| works.times_caught);
        // The goose moves on, so where it caught them is no trap.
        if std::mem::replace(&mut self.times_caught, times_caught) < times_caught {
            self.reckoning.notice_trap(chamber);
            (self.blocked_way, self.patience) = (None, 0);
        }
        let way = self.blocked_way.unwrap_or_else(|| self.choose_way(chamber, rng));
        self.blocked_way = Some(way);
        match self.reckoning.passage(chamber, way) {
            Passage::ShutDoor => {
                (Role::B, Action::Lever { lever: Lever::ALL[rng.random_range(0..2)], pulled: rng.random() })
            }
            Passage::Flooded if self.patience > 0 => {
                self.patience -= 1;
                (Role::A, Action::Wait)
            }
            Passage::Flooded => {
                (self.is_sluice_pulled, self.patience) = (!self.is_sluice_pulled, 3);
                (Role::B, Action::Lever { lever: Lever::Sluice, pulled: self.is_sluice_pulled })
            }
            _ => {
                (self.blocked_way, self.patience) = (None, 0);
                (Role::A, Action::Move { direction: self.reckoning.go(way, chamber) })
            }
        }
    }

    fn choose_way(&mut self, chamber: &Chamber, rng: &mut Rng) -> usize {
        self.traps.extend(self.reckoning.notice_trap(chamber));
        let at = self.reckoning.at;
        let may_open =
            |way| !matches!(self.reckoning.passage(chamber, way), Passage::Wall | Passage::Rubble | Passage::Barred);
        self.ways_out.insert(at, [0, 1, 2, 3].map(may_open));
        let all_lit = chamber.lanterns_lit == chamber.lantern_count;
        let is_worked = chamber.works.as_ref().is_some_and(|works| works.in_doorway || works.depth_here.is_some());
        if all_lit || is_worked || chamber.lantern || chamber.in_gateway || chamber.landmark.is_some() {
            self.not_the_exit.insert(at);
        }

        let mut ways = [0, 1, 2, 3];
        ways.shuffle(rng);
        let can_go = |spot, way: usize| {
            self.ways_out.get(&spot).is_some_and(|open| open[way]) && !self.traps.contains(&towards(spot, way))
        };
        let is_wanted =
            |spot| if all_lit { !self.not_the_exit.contains(&spot) } else { !self.ways_out.contains_key(&spot) };
        first_way(at, ways, can_go, is_wanted).expect("a checked maze always has a way on")
    }
}
