//! Chooses a seed whose case follows on from those that the pair have played.

use std::collections::BTreeSet;

use rand::Rng as _;
use serde::Deserialize as _;
use serde_json::Value;
use two_keys_rules::story::{Options, Story};
use two_keys_rules::{Engine as _, Tonight};

use super::Host;
use crate::history::GameHistory;
use crate::journal::entries::Sitting;
use crate::{History, Now, UserData};

/// How many of the nightly games that the pair have played are still fresh in their minds.
const NIGHTS_REMEMBERED: usize = 30;
const DAY_SECONDS: u64 = 86_400;

impl Host {
    /// For any other game, any seed. `narrow` cuts one down to what a deal code can hold.
    pub(super) fn fresh_seed(
        &mut self,
        engine: &str,
        options: &Value,
        narrow: impl Fn(u64) -> u64,
        data: &UserData,
        now: Now,
    ) -> u64 {
        let case = Options::deserialize(options).ok().filter(|_| engine == Story::NAME);
        let pair = self.pair();
        let mut draw = || narrow(self.rng.random());
        let next = case.zip(pair).and_then(|(case, pair)| {
            let (history, seeds) = (data.keyring.history(&pair), std::iter::repeat_with(&mut draw));
            let begun = |id: &str| deals_begun(history.game(id));
            case.next_seed(first_day(history, now), begun, |tagline| was_tonights(history, tagline), seeds)
        });
        next.unwrap_or_else(draw)
    }
}

/// When the pair first played a case. Unlike their ids, it is the same on two devices that have never met.
fn first_day(history: &History, now: Now) -> usize {
    let cases = history.games().filter(|(id, _)| Options::is_a_case(id));
    let hours = cases.flat_map(|(_, game)| game.sittings.iter()).filter_map(|(hour, _)| Sitting::start_of(hour));
    (hours.min().unwrap_or(now.unix_seconds) / DAY_SECONDS) as usize
}

/// Each has a leg that goes on from no other. With no link both devices record one, as a rule at the same clock.
/// If not, a turn is skipped.
fn deals_begun(game: &GameHistory) -> usize {
    let first_legs = game.legs.values().filter(|leg| leg.from.is_none() && leg.clock > 0);
    BTreeSet::from_iter(first_legs.map(|leg| leg.clock)).len()
}

fn was_tonights(history: &History, tagline: &str) -> bool {
    let nights = history.games().rev().filter(|(id, _)| Tonight::date_in(id).is_some()).take(NIGHTS_REMEMBERED);
    nights.flat_map(|(_, game)| game.sittings.values()).any(|sitting| sitting.tagline == tagline)
}
