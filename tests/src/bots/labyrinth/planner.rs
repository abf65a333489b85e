//! Searches the steps, waits and levers of a maze for a way to some goal. Each costs the same, so none is wasted.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashSet};

use super::atlas::{FAR, Spot, towards};
use super::machinery::{Machinery, Move, Site};
use super::pair::best_tour;

/// A moment in a plan.
#[derive(Clone, Copy, Debug)]
pub struct Situation {
    /// The Explorer's tile.
    pub at: Spot,
    /// The levers, the water and the goose.
    pub now: Machinery,
    /// A bit for each lantern still to light, from bit 1.
    unlit: u32,
}

/// The moves that light every lantern on the site and leave it, the last first.
/// With a `haste` of 1 they are the fewest possible, and with more they are found sooner.
pub fn way_out(site: &Site, at: Spot, now: Machinery, haste: u32) -> Option<Vec<Move>> {
    let atlas = &site.atlas;
    let goals = [atlas.find(b'E'), atlas.find(b'L')].concat();
    let steps_to: Vec<_> = goals.iter().map(|&goal| atlas.steps_to(goal)).collect();
    let indices: Vec<_> = goals.iter().map(|&goal| atlas.index(goal)).collect();
    let (mut tours, mut known) = (vec![None; atlas.area() << goals.len()], BTreeMap::new());
    let estimate = |Situation { at, unlit, .. }| {
        let from = atlas.index(at);
        let tour = || best_tour(from, unlit, &indices, &steps_to, &mut known).0;
        haste * *tours[from << goals.len() | unlit as usize].get_or_insert_with(tour)
    };
    let first = Situation { at, now, unlit: (1 << goals.len()) - 2 };
    search(site, first, &goals, |now, to| !site.is_fatal(now, to), estimate)
}

/// The fewest moves to a situation that `is_wanted`, ending only on tiles that `may_enter` allows. The last comes first.
pub fn way_to(
    site: &Site,
    at: Spot,
    now: Machinery,
    may_enter: impl Fn(Machinery, Spot) -> bool,
    is_wanted: impl Fn(Situation) -> bool,
) -> Option<Vec<Move>> {
    search(site, Situation { at, now, unlit: 0 }, &[], may_enter, |situation| u32::from(!is_wanted(situation)))
}

/// A*, as far as a situation whose estimate is 0.
fn search(
    site: &Site,
    first: Situation,
    goals: &[Spot],
    may_enter: impl Fn(Machinery, Spot) -> bool,
    mut estimate: impl FnMut(Situation) -> u32,
) -> Option<Vec<Move>> {
    let key = |Situation { at, now, unlit }| (site.atlas.index(at) << 7 | unlit as usize) << 10 | now.key();
    let mut found = vec![(first, 0, None)];
    let mut queue = BinaryHeap::from([Reverse((0, estimate(first), 0))]);
    let mut settled = HashSet::new();
    while let Some(Reverse((_, left, index))) = queue.pop() {
        let (situation @ Situation { at, now, unlit }, cost, last) = found[index];
        if left == 0 {
            let trail = std::iter::successors(last, |&(earlier, _): &(usize, Move)| found[earlier].2);
            return Some(trail.map(|(_, made)| made).collect());
        }
        if !settled.insert(key(situation)) {
            continue;
        }
        for made in site.moves(now, at) {
            let arrive = |to| {
                let lit = goals.iter().skip(1).position(|&goal| goal == to).map_or(0, |lantern| 2 << lantern);
                may_enter(now, to).then(|| Situation { at: to, now: site.later(now), unlit: unlit & !lit })
            };
            let next = match made {
                Move::Go(way) => arrive(towards(at, way)),
                Move::Wait => arrive(at),
                Move::Throw(lever) => Some(Situation { now: now.thrown(lever), ..situation }),
            };
            let Some(next) = next else { continue };
            let left = estimate(next);
            if left < FAR {
                queue.push(Reverse((cost + 1 + left, left, found.len())));
                found.push((next, cost + 1, Some((index, made))));
            }
        }
    }
    None
}
