//! Orders the copies of a pair's saves without any device's clock.
//!
//! Each time that a save is put on a table and played, it begins a new leg, which records the version that it went on
//! from. The legs make a tree, so one copy is newer than another if it descends from it. If neither does, the two were
//! played on apart.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::PlayerId;
use crate::small_map::SmallMap;

/// How far a save has been played.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Version {
    pub leg: String,
    /// Changes within that leg. A game that has not left its first briefing has none.
    pub steps: u64,
}

/// One sitting at one save, in the same roles. Every field only grows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Leg {
    /// A logical clock: later than every leg of this game that its host knew of.
    pub clock: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Version>,
    /// The furthest that it got, from 0.
    pub stage: usize,
    /// Who had role A.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub a: Option<PlayerId>,
    /// The pair had finished the game before.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_replay: bool,
    /// The game was won in it, or the players asked to be rid of `from`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_end: bool,
    /// The players went on with another copy. This one is kept, and opens only if it is asked for.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_passed_over: bool,
}

impl Leg {
    pub fn joined(&self, other: &Self) -> Self {
        Self {
            clock: self.clock.max(other.clock),
            from: (&self.from).max(&other.from).clone(),
            stage: self.stage.max(other.stage),
            a: (&self.a).max(&other.a).clone(),
            is_replay: self.is_replay || other.is_replay,
            is_end: self.is_end || other.is_end,
            is_passed_over: self.is_passed_over || other.is_passed_over,
        }
    }
}

/// One game's legs, by their random ids.
pub(crate) type Legs = SmallMap<Leg>;

pub(crate) fn newest(legs: &Legs) -> Option<(&String, &Leg)> {
    legs.iter().max_by_key(|(_, leg)| leg.clock)
}

pub(crate) fn next_clock(legs: &Legs) -> u64 {
    newest(legs).map_or(0, |(_, leg)| leg.clock).saturating_add(1)
}

/// Some versions, and all that they descend from.
#[derive(Default)]
pub(crate) struct Ancestry<'a>(HashMap<&'a str, u64>);

impl<'a> Ancestry<'a> {
    /// What has been won or discarded.
    pub fn of_ends(legs: &'a Legs) -> Self {
        let mut ancestry = Self::default();
        for (id, _) in legs.iter().filter(|(_, leg)| leg.is_end) {
            ancestry.add(id, u64::MAX, legs);
        }
        ancestry
    }

    pub fn add(&mut self, mut leg: &'a str, mut steps: u64, legs: &'a Legs) {
        // Stopping at a leg that is known also ends a loop, which only a faulty device would send.
        while !self.0.contains_key(leg) {
            self.0.insert(leg, steps);
            let Some(from) = legs.get(leg).and_then(|leg| leg.from.as_ref()) else { return };
            (leg, steps) = (&from.leg, from.steps);
        }
        self.0.entry(leg).and_modify(|known| *known = steps.max(*known));
    }

    pub fn has(&self, version: &Version) -> bool {
        self.0.get(version.leg.as_str()).is_some_and(|&steps| steps >= version.steps)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn version(leg: &str, steps: u64) -> Version {
        Version { leg: leg.to_owned(), steps }
    }

    fn legs(parents: &[(&str, &str, u64)]) -> Legs {
        let leg = |from, steps| Leg { from: Some(version(from, steps)), ..Leg::default() };
        parents.iter().map(|&(id, from, steps)| (id.to_owned(), leg(from, steps))).collect()
    }

    #[test]
    fn a_copy_descends_from_a_leg_only_as_far_as_it_branched() {
        let legs = legs(&[("tuesday", "monday", 5), ("friday", "tuesday", 2), ("apart", "monday", 9)]);
        let mut ancestry = Ancestry::default();
        ancestry.add("friday", 1, &legs);
        let has = [("monday", 5), ("monday", 6), ("tuesday", 2), ("friday", 2), ("apart", 1)]
            .map(|(leg, steps)| ancestry.has(&version(leg, steps)));
        assert_eq!(has, [true, false, true, false, false]);
        ancestry.add("apart", 1, &legs);
        assert!(ancestry.has(&version("monday", 9)));
    }

    #[test]
    fn a_loop_ends() {
        let legs = legs(&[("one", "two", 1), ("two", "one", 1)]);
        let mut ancestry = Ancestry::default();
        ancestry.add("one", 0, &legs);
        assert!(ancestry.has(&version("two", 1)));
    }
}
