//! The parts and rules of the button as a game file writes them, and what they say to do.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::defuse::casing::Casing;
use crate::defuse::condition::CasingCondition;
use crate::defuse::module::Spec;
use crate::defuse::names::{Color, list, name};

/// The key of `release` that stands for every colour not listed.
pub const OTHER_STRIPS: &str = "other";

/// The button's share of a game.
pub type ButtonSpec<'a> = Spec<'a, ButtonParts, ButtonRules>;

name! {
    /// What is printed on a button, such as `PRESS`.
    Label, to_uppercase, length(min = 1, max = 24)
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct ButtonParts {
    /// What the button may say, such as `[HOLD, PRESS]`.
    #[schemars(length(min = 1, max = 20))]
    pub labels: Vec<Label>,
    /// The colours that the button may have, such as `[red, blue]`.
    #[schemars(length(min = 1, max = 12))]
    pub colors: Vec<Color>,
    /// The colours that the strip may show while the button is held, such as `[blue, white]`.
    #[schemars(length(min = 1, max = 12))]
    pub strip_colors: Vec<Color>,
}

impl Default for ButtonParts {
    fn default() -> Self {
        let colors = list("red blue white yellow");
        Self { labels: list("HOLD PRESS ABORT LOVE"), strip_colors: colors.clone(), colors }
    }
}

/// The button's keys under `ruleset`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ButtonRules {
    /// Rules such as `{ if: { label: LOVE }, then: tap }`. The first that fits is used.
    #[schemars(length(max = 20))]
    pub button: Vec<ButtonRule>,
    /// The timer digit on which to let go of a held button, by strip colour: `{ blue: 4, other: 1 }`.
    #[schemars(with = "IndexMap<String, Digit>")]
    pub release: IndexMap<Color, Digit>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ButtonRule {
    /// All of these must hold. Leave it out of the last rule, so that every device has an answer.
    #[serde(default, rename = "if")]
    pub when: ButtonCondition,
    /// `tap` or `hold`.
    pub then: Push,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ButtonCondition {
    /// The button has this colour.
    pub color: Option<Color>,
    /// The button says this.
    pub label: Option<Label>,
    #[serde(flatten)]
    pub casing: CasingCondition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Push {
    Tap,
    Hold,
}

/// From 0 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Digit(#[schemars(range(min = 0, max = 9))] pub u8);

impl ButtonRules {
    /// The first rule that fits, with its position from 0.
    pub fn rule_for(&self, casing: &Casing, label: &Label, color: &Color) -> Option<(usize, &ButtonRule)> {
        self.button.iter().enumerate().find(|(_, rule)| rule.when.casing.holds(casing) && rule.when.fits(label, color))
    }

    /// Whether to tap or hold.
    pub fn push(&self, casing: &Casing, label: &Label, color: &Color) -> Option<Push> {
        self.rule_for(casing, label, color).map(|(_, rule)| rule.then)
    }

    /// The digit on which to let go.
    pub fn release_digit(&self, strip: &Color) -> Option<u8> {
        self.release.get(strip).or_else(|| self.release.get(&Color::from(OTHER_STRIPS))).map(|digit| digit.0)
    }
}

impl ButtonCondition {
    /// Whether the part about the button holds, whatever the casing.
    pub fn fits(&self, label: &Label, color: &Color) -> bool {
        self.label.as_ref().is_none_or(|wanted| wanted == label)
            && self.color.as_ref().is_none_or(|wanted| wanted == color)
    }
}
