//! Chooses a seed whose game is about something that the pair have not lately played.

use rand::Rng as _;
use two_keys_rules::{Game, Locale};

use super::Host;
use crate::journal::entries::Sitting;
use crate::{History, Pair, UserData};

/// Each costs a deal.
const MOST_SEEDS_TRIED: usize = 8;

impl Host {
    /// The first whose game is new to the pair, or else the one that they met longest ago.
    pub(super) fn fresh_seed(&mut self, deal: impl Fn(u64) -> Option<Game>, data: &UserData) -> u64 {
        let pair = self.player(0).zip(self.player(1)).map(|(one, other)| Pair::new(&one.id, &other.id));
        let Some(history) = pair.map(|pair| data.keyring.history(&pair)) else { return self.rng.random() };
        let mut stalest = (u64::MAX, 0);
        for _ in 0..MOST_SEEDS_TRIED {
            let seed = self.rng.random();
            let game = Locale::ENGLISH.scope(|| deal(seed));
            let Some(met_at) = game.and_then(|game| last_met(history, &game.header().tagline)) else { return seed };
            stalest = stalest.min((met_at, seed));
        }
        stalest.1
    }
}

/// When the pair last played a deal with this tagline, in Unix seconds.
fn last_met(history: &History, tagline: &str) -> Option<u64> {
    let sittings = history.games().flat_map(|(_, game)| &game.sittings);
    let same = sittings.filter(|(_, sitting)| !tagline.is_empty() && sitting.tagline == tagline);
    same.filter_map(|(hour, _)| Sitting::start_of(hour)).max()
}
