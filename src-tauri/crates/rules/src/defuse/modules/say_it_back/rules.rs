//! The parts and tables of Say It Back as a game file writes them, and the pad that they say to press.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::defuse::casing::Casing;
use crate::defuse::condition::CasingCondition;
use crate::defuse::module::Spec;
use crate::defuse::names::Color;
use crate::defuse::span::Span;

/// Say It Back's share of a game.
pub type PadSpec<'a> = Spec<'a, PadParts, PadRules>;

/// One of the four pads of Say It Back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "camelCase")]
pub enum Pad {
    Red,
    Blue,
    Green,
    Yellow,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct PadParts {
    /// How many flashes the sequence grows to, such as `{ min: 3, max: 4 }`.
    pub length: Span<1, 8>,
}

impl Default for PadParts {
    fn default() -> Self {
        Self { length: Span { min: 3, max: 4 } }
    }
}

/// Say It Back's key under `ruleset`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct PadRules {
    /// Tables of which pad answers which flash. The first whose `if` fits is used.
    #[schemars(length(max = 8))]
    pub say_it_back: Vec<PadRule>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct PadRule {
    /// All of these must hold. Leave it out of the last table, so that every device has an answer.
    #[serde(default, rename = "if")]
    pub when: CasingCondition,
    /// The answers with no strikes, with one, and so on. The last also serves for more strikes.
    #[schemars(length(min = 1, max = 4))]
    pub answers: Vec<PadAnswers>,
}

/// The pad that answers each flash.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PadAnswers {
    pub red: Pad,
    pub blue: Pad,
    pub green: Pad,
    pub yellow: Pad,
}

impl Pad {
    /// In the order of the manual's rows.
    pub const ALL: [Self; 4] = [Self::Red, Self::Blue, Self::Green, Self::Yellow];

    /// What files and actions call it.
    pub fn color(self) -> Color {
        ["red", "blue", "green", "yellow"][self as usize].into()
    }
}

impl PadRules {
    /// The first table that fits.
    pub fn rule_for(&self, casing: &Casing) -> Option<&PadRule> {
        self.say_it_back.iter().find(|rule| rule.when.holds(casing))
    }

    /// The pad that answers a flash.
    pub fn pad_for(&self, casing: &Casing, strikes: usize, flash: Pad) -> Option<Pad> {
        let answers = &self.rule_for(casing)?.answers;
        answers.get(strikes).or(answers.last()).map(|answers| answers.to(flash))
    }
}

impl PadAnswers {
    /// The answer to one flash.
    pub fn to(self, flash: Pad) -> Pad {
        [self.red, self.blue, self.green, self.yellow][flash as usize]
    }
}
