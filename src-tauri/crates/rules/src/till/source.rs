//! The till's part of a game file.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::change::Purse;
use super::messages::TillLine;
use crate::Stage;
use crate::schema::markdown;

/// The keys of a `till` game.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Source {
    /// The value of each coin and note in pence, such as `[5, 10, 20, 50, 100, 200, 500, 1000]`.
    #[schemars(length(min = 1, max = 16), inner(range(min = 1, max = 100_000)))]
    pub(super) coins: Vec<u32>,
    /// What a ticket costs in pence, such as `{ adult: 175, child: 90 }`.
    pub(super) prices: Prices,
    /// The points for a visitor served. Without it, `{ exact: 10, fewestBonus: 5 }`.
    #[serde(default)]
    pub(super) scoring: Scoring,
    /// The shift is lost when this many visitors have gone without their change. From 1 to 100.
    #[serde(default = "number::<3>")]
    #[schemars(range(min = 1, max = 100))]
    pub(super) loss_limit: u32,
    /// From 1 to 50 shifts, played in order.
    #[schemars(length(min = 1, max = 50))]
    pub(super) shifts: Vec<Plan>,
    /// Worked examples for `check` to confirm.
    #[serde(default)]
    pub(super) fixtures: Fixtures,
}

/// What a ticket costs, in pence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Prices {
    /// Whole pence, from 1 to 100000.
    #[schemars(range(min = 1, max = 100_000))]
    pub adult: u32,
    /// Whole pence, from 0 to 100000.
    #[schemars(range(min = 0, max = 100_000))]
    pub child: u32,
}

impl Prices {
    pub(super) fn of_party(self, adults: u32, children: u32) -> u32 {
        adults * self.adult + children * self.child
    }
}

/// The light over the pier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Sky {
    /// A blue sky.
    #[default]
    Day,
    /// A low, warm sun.
    Sunset,
    /// After dark.
    Night,
}

/// What holds in every shift.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Rules {
    /// In rising order.
    pub coins: Vec<u32>,
    pub prices: Prices,
    pub scoring: Scoring,
    pub loss_limit: u32,
}

/// One shift at the booth.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct Plan {
    /// A short name that keys are saved under, such as `morning`.
    #[schemars(length(min = 1, max = 64))]
    pub id: String,
    /// What the players see it called.
    #[schemars(length(min = 1, max = 200))]
    title: String,
    /// The key that it awards, such as `Turnstile Key`.
    #[schemars(length(min = 1, max = 100))]
    key_name: Option<String>,
    /// A sentence that both players read beforehand.
    #[schemars(length(max = 400))]
    #[schemars(transform = markdown)]
    brief: Option<String>,
    /// The length of the queue, from 1 to 100.
    #[serde(default = "number::<12>")]
    #[schemars(range(min = 1, max = 100))]
    pub visitors: u32,
    /// How many visitors the Greeter sees and chooses among, from 1 to 5.
    #[serde(default = "number::<1>")]
    #[schemars(range(min = 1, max = 5))]
    pub window: u32,
    /// With `true`, only queues that always giving the most coins would lose are dealt.
    #[serde(default)]
    pub waste_loses: bool,
    /// The light over the pier: `day`, `sunset` or `night`.
    #[serde(default)]
    pub sky: Sky,
    /// How many of each coin the till opens with, such as `{ 5: 4, 10: 4, 50: 2 }`.
    pub till: Purse,
}

impl Plan {
    pub fn stage(&self) -> Stage {
        let stage = Stage::new(&self.id, &self.title, self.key_name.as_deref());
        let Self { visitors, window, .. } = *self;
        match self.brief.clone() {
            Some(brief) => Stage { brief, ..stage },
            None if window > 1 => stage.with_brief(TillLine::WindowBrief { visitors, window }),
            None => stage.with_brief(TillLine::QueueBrief { visitors }),
        }
    }
}

/// The points for a visitor served.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Scoring {
    /// Points for exact change, from 0 to 10000.
    #[schemars(range(min = 0, max = 10_000))]
    pub exact: u32,
    /// Extra points when it is also the fewest coins possible, from 0 to 10000.
    #[schemars(range(min = 0, max = 10_000))]
    pub fewest_bonus: u32,
}

impl Default for Scoring {
    fn default() -> Self {
        Self { exact: 10, fewest_bonus: 5 }
    }
}

fn number<const N: u32>() -> u32 {
    N
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
pub(super) struct Fixtures {
    /// Each gives what is `due`, a `till`, and what to `expect`.
    #[serde(default)]
    pub change: Vec<ChangeFixture>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub(super) struct ChangeFixture {
    /// The change owed, in pence, from 0 to 1000000.
    #[schemars(range(min = 0, max = 1_000_000))]
    pub due: u32,
    /// How many there are of each coin, such as `{ 50: 1, 20: 3 }`. Any values will do.
    pub till: Purse,
    /// The fewest coins that make it, or `impossible`.
    pub expect: Expectation,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
pub(super) enum Expectation {
    Coins(u32),
    Word(Impossible),
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum Impossible {
    Impossible,
}
