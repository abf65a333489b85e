//! A checked defuse game.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::manual::Manual;
use super::modules::{Design, Kind};
use crate::engine::milliseconds;
use crate::{Argument, Clock, Conjunction, Locale, Message, Stage, messages};

messages! {
    enum Brief {
        Level { time: Message, modules: Argument, strikes: usize } => "defuse-brief",
        Time { time: String } => "defuse-brief-time",
        NoTimeLimit => "defuse-brief-no-time-limit",
        Count { count: usize } => "defuse-brief-modules",
    }
}

/// The value of `engine:` in a game file.
pub const ENGINE_NAME: &str = "defuse";

/// Checked content, as saves hold it.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Game {
    /// What devices are built from, and the rules that solve them.
    pub design: Design,
    /// In order.
    pub levels: Vec<Level>,
    /// How much faster the timer runs after each strike.
    pub speed_up_per_strike: f64,
    /// The author's own manual, in Markdown. Empty if the ruleset writes it.
    pub manual: String,
    /// What brings a generated manual back.
    pub code: Option<String>,
    /// Every move sends the Expert the manual, so it is written once in each language.
    #[serde(skip)]
    pub(super) written_manual: OnceLock<BTreeMap<Locale, OnceLock<Manual>>>,
}

/// One device to make safe.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Level {
    /// Keys are saved under it.
    pub id: String,
    /// Its name.
    pub title: String,
    /// None for untimed practice.
    pub time_seconds: Option<u32>,
    /// The kinds of module on the device.
    pub modules: Vec<Kind>,
    /// How many modules to draw from `modules` for each device. Without it, a device has them all, in order.
    pub draw: Option<usize>,
    /// The strike that loses.
    pub max_strikes: usize,
    /// The key that it awards.
    pub key_name: Option<String>,
}

impl Game {
    pub(super) fn manual(&self) -> &Manual {
        let own_text = (!self.manual.is_empty()).then_some(self.manual.as_str());
        let manuals = self.written_manual.get_or_init(|| Locale::all().map(|it| (it, OnceLock::new())).collect());
        manuals[&Locale::current()].get_or_init(|| Manual::new(&self.design, &kinds_in(&self.levels), own_text))
    }
}

/// Every kind that these levels use.
pub fn kinds_in(levels: &[Level]) -> BTreeSet<Kind> {
    levels.iter().flat_map(|level| level.modules.iter().copied()).collect()
}

impl Level {
    /// What the timer starts at.
    pub fn time_ms(&self) -> Option<u64> {
        self.time_seconds.map(milliseconds)
    }

    /// The level as the table knows it.
    pub fn stage(&self) -> Stage {
        let time = self.time_ms().map_or(Brief::NoTimeLimit, |ms| Brief::Time { time: Clock::text(ms) }).into();
        let modules = match self.draw {
            Some(count) => Message::from(Brief::Count { count }).into(),
            None => Argument::list(self.modules.iter().map(|kind| kind.title()), Conjunction::Comma),
        };
        let brief = Brief::Level { time, modules, strikes: self.max_strikes };
        Stage::new(&self.id, &self.title, self.key_name.as_deref()).with_brief(brief)
    }
}
