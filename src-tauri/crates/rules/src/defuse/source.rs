//! The keys of a defuse file, and how they become a game. The comments on fields appear in editors and in `check`.

use std::sync::{LazyLock, OnceLock};

use schemars::JsonSchema;
use serde::Deserialize;

use super::casing::CasingParts;
use super::check::{Places, check, check_fixtures};
use super::game::{Game, Level, kinds_in};
use super::modules::{Design, Fixtures, Kind, ModuleParts, Ruleset};
use crate::load::Report;
use crate::path;
use crate::schema::markdown;

#[derive(Deserialize, JsonSchema)]
pub struct Source {
    /// The serial number, batteries and indicator lights.
    device: Option<CasingParts>,
    /// One device each, played in order.
    #[schemars(length(min = 1, max = 100))]
    levels: Vec<LevelSource>,
    #[serde(default)]
    strikes: Strikes,
    /// What each kind of module is dealt from.
    modules: Option<ModuleParts>,
    /// `classic` (the default), `overtime`, `allHands`, or rules of your own.
    ruleset: Option<RulesetSource>,
    /// Markdown for the Expert, with a tab for each `##` heading. Without it, one is written from the ruleset.
    #[schemars(length(min = 1, max = 100_000))]
    #[schemars(transform = markdown)]
    manual: Option<String>,
    /// Devices and their answers, worked out from the manual. `check` holds the ruleset to them.
    #[serde(default)]
    fixtures: Fixtures,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct LevelSource {
    /// A name that keys are saved under, such as `lvl1`.
    #[schemars(length(min = 1, max = 64))]
    id: String,
    /// The level's name.
    #[schemars(length(min = 1, max = 200))]
    title: String,
    /// What the timer starts at, in seconds.
    #[schemars(range(min = 1, max = 5999))]
    time_seconds: u32,
    #[schemars(description = format!("Up to twelve of: {}.", Kind::ALL.map(Kind::key).join(", ")))]
    #[schemars(length(min = 1, max = 12))]
    modules: Vec<Kind>,
    /// The strike that loses this level, if it is not the game's `strikes.max`.
    #[schemars(range(min = 1, max = 99))]
    max_strikes: Option<usize>,
    /// The key that it awards.
    #[schemars(length(min = 1, max = 100))]
    key_name: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Strikes {
    /// The strike that loses a level: 3 forgives two mistakes.
    #[schemars(range(min = 1, max = 99))]
    pub max: usize,
    /// How much faster the timer runs after each strike: 0.25 is a quarter.
    #[schemars(range(min = 0, max = 10))]
    pub speed_up_per_strike: f64,
}

impl Default for Strikes {
    fn default() -> Self {
        Self { max: 3, speed_up_per_strike: 0.25 }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged)]
enum RulesetSource {
    Named(RulesetName),
    Inline(Box<Ruleset>),
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum RulesetName {
    Classic,
    Overtime,
    AllHands,
}

impl RulesetName {
    /// A named ruleset is that of a built-in game, and brings that game's parts for a file that lists none.
    pub fn design(self) -> Design {
        static CLASSIC: LazyLock<Design> =
            LazyLock::new(|| design_in(include_str!("../../../../../content/games/tick-tock-together.yaml")));
        static OVERTIME: LazyLock<Design> =
            LazyLock::new(|| design_in(include_str!("../../../../../content/games/tick-tock-overtime.yaml")));
        static ALL_HANDS: LazyLock<Design> =
            LazyLock::new(|| design_in(include_str!("../../../../../content/games/tick-tock-all-hands.yaml")));
        match self {
            Self::Classic => CLASSIC.clone(),
            Self::Overtime => OVERTIME.clone(),
            Self::AllHands => ALL_HANDS.clone(),
        }
    }
}

fn design_in(built_in_file: &str) -> Design {
    match serde_yaml::from_str(built_in_file) {
        Ok(Source {
            device: Some(casing),
            modules: Some(modules),
            ruleset: Some(RulesetSource::Inline(rules)),
            ..
        }) => Design { casing, modules, ruleset: *rules },
        _ => unreachable!("a game that lends its ruleset spells out its parts and rules, as the defuse suite shows"),
    }
}

impl Source {
    pub(super) fn into_game(self, report: &mut Report) -> Option<Game> {
        let is_inline = matches!(self.ruleset, Some(RulesetSource::Inline(_)));
        let base = match self.ruleset.unwrap_or(RulesetSource::Named(RulesetName::Classic)) {
            RulesetSource::Named(name) => name.design(),
            RulesetSource::Inline(ruleset) => Design { ruleset: *ruleset, ..Design::default() },
        };
        let mut design = Design {
            casing: self.device.unwrap_or(base.casing),
            modules: self.modules.unwrap_or(base.modules),
            ruleset: base.ruleset,
        };
        let places = Places { is_inline, among_parts: design.take_rules_from_parts() };

        let levels: Vec<Level> = self.levels.into_iter().map(|level| level.into_level(&self.strikes)).collect();
        report.unique_ids_in(&path!("levels"), "level", levels.iter().map(|level| &level.id));
        if report.is_stand_in(&path!("ruleset")) {
            return None;
        }
        check(&design, &levels, &kinds_in(&levels), &places, report);
        check_fixtures(&self.fixtures, &design, report);

        Some(Game {
            design,
            levels,
            speed_up_per_strike: self.strikes.speed_up_per_strike,
            manual: self.manual.unwrap_or_default(),
            code: None,
            written_manual: OnceLock::new(),
        })
    }
}

impl LevelSource {
    fn into_level(self, strikes: &Strikes) -> Level {
        let Self { id, title, time_seconds, modules, max_strikes, key_name } = self;
        let max_strikes = max_strikes.unwrap_or(strikes.max);
        Level { id, title, time_seconds: Some(time_seconds), modules, draw: None, max_strikes, key_name }
    }
}
