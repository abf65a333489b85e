//! A checked defuse game.

use serde::{Deserialize, Serialize};

use super::device::Kind;
use super::parts::{CasingParts, ModuleParts};
use super::ruleset::Ruleset;
use crate::engine::milliseconds;
use crate::words::counted;
use crate::{Clock, Stage};

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Game {
    pub design: Design,
    pub levels: Vec<Level>,
    pub speed_up_per_strike: f64,
    /// Markdown: the author's own, or rendered from the ruleset.
    pub manual: String,
    /// What brings a generated manual back.
    pub code: Option<String>,
}

/// What devices are built from, and the rules that solve them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Design {
    pub casing: CasingParts,
    pub modules: ModuleParts,
    pub ruleset: Ruleset,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Level {
    pub id: String,
    pub title: String,
    /// None for untimed practice.
    pub time_seconds: Option<u32>,
    pub modules: Vec<Kind>,
    /// How many modules to draw from `modules` for each device. Without it, a device has them all, in order.
    pub draw: Option<usize>,
    pub max_strikes: usize,
    pub key_name: Option<String>,
}

impl Level {
    pub fn time_ms(&self) -> Option<u64> {
        self.time_seconds.map(milliseconds)
    }

    pub fn stage(&self) -> Stage {
        let time = self.time_ms().map_or("No time limit".to_owned(), Clock::text);
        let modules = match self.draw {
            Some(count) => counted(count, "module", "modules"),
            None => self.modules.iter().map(|kind| kind.title()).collect::<Vec<_>>().join(", "),
        };
        let brief = format!("{time} · {modules} · {}", counted(self.max_strikes, "strike", "strikes"));
        Stage { brief, ..Stage::new(&self.id, &self.title, self.key_name.as_deref()) }
    }
}
