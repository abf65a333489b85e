//! What the devices of an endless run are made of, and what each difficulty sets.

use std::collections::BTreeSet;

use serde::Deserialize;
use ts_rs::TS;

use crate::defuse::modules::Kind;

/// How many there are, from 1.
pub const DIFFICULTIES: usize = 5;
/// Added to a difficulty's time if it draws live kinds, which take more talk.
const LIVE_SECONDS: usize = 60;

/// The kinds of module that a difficulty draws from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Pool {
    /// Those with no instrument, which need no link.
    FirstSix,
    /// Every kind.
    All,
    /// Every kind that can be played by passing one device.
    OneScreen,
}

impl Pool {
    /// Where two give the same run, it is named for the earlier.
    pub const ALL: [Self; 3] = [Self::FirstSix, Self::All, Self::OneScreen];

    fn has(self, kind: Kind) -> bool {
        match self {
            Self::FirstSix => !kind.is_live(),
            Self::All => true,
            Self::OneScreen => !kind.needs_both_screens(),
        }
    }
}

/// What each device of an endless run is made of.
#[derive(PartialEq)]
pub struct Run {
    pub kinds: BTreeSet<Kind>,
    pub count: usize,
    pub seconds: usize,
    pub strikes: usize,
}

struct Preset {
    /// How many of [`Kind::FIRST`] are drawn from.
    first: usize,
    /// How many of [`Kind::LIVE`] are, if the pool has them.
    live: usize,
    count: usize,
    seconds: usize,
    strikes: usize,
}

const PRESETS: [Preset; DIFFICULTIES] = [
    Preset { first: 3, live: 2, count: 2, seconds: 240, strikes: 3 },
    Preset { first: 4, live: 4, count: 3, seconds: 300, strikes: 3 },
    Preset { first: 6, live: 6, count: 4, seconds: 390, strikes: 3 },
    Preset { first: 6, live: 6, count: 5, seconds: 390, strikes: 2 },
    Preset { first: 6, live: 6, count: 6, seconds: 390, strikes: 1 },
];

impl Run {
    /// The terms of a difficulty, from 1.
    pub fn preset(difficulty: usize, pool: Pool) -> Self {
        let Preset { first, live, count, seconds, strikes } = PRESETS[difficulty - 1];
        let kinds = Kind::FIRST[..first].iter().chain(&Kind::LIVE[..live]).copied().filter(|&kind| pool.has(kind));
        let extra = if pool == Pool::FirstSix { 0 } else { LIVE_SECONDS };
        Self { kinds: kinds.collect(), count, seconds: seconds + extra, strikes }
    }
}
