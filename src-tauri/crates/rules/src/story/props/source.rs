//! Props as their author types them. The comments on these fields appear in editors and in `check`.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::schema::markdown;

/// The keys that props add to a chapter.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct PropsSource {
    /// Each prop's name and its values, such as `valve: [shut, open]`. It starts at the first.
    pub props: IndexMap<String, Vec<String>>,
    /// Rules that are tried in order after every move, each as `{ when: water is high, sets: boat is afloat }`.
    #[schemars(length(max = 100))]
    pub triggers: Vec<TriggerSource>,
    /// The intended moves, such as `[A:valve=open, B:bell]`.
    #[schemars(length(max = 200), inner(length(max = 200)))]
    pub walkthrough: Vec<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct TriggerSource {
    /// A condition, such as `water is high and rope is not tied`.
    #[schemars(length(max = 2000))]
    pub when: String,
    /// New values, such as `boat is afloat and dock is empty`.
    #[schemars(length(max = 2000))]
    pub sets: String,
}

/// The keys that props add to a clue.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct CluePropsSource {
    /// A condition, such as `lamp is on`. At other times the clue is not there.
    #[schemars(length(max = 2000))]
    pub shows_when: Option<String>,
    /// What follows the body at times, each as `{ when: lamp is on, text: A moth. }`.
    #[schemars(length(max = 200))]
    pub extra_lines: Vec<LineSource>,
    /// What its holder can work, each with an `id`, a `type` and a `label`.
    #[schemars(length(max = 30))]
    pub controls: Vec<ControlSource>,
    /// The words on a button that hands this clue to the partner.
    #[schemars(length(min = 1, max = 80))]
    pub passed_by: Option<String>,
    /// A condition, such as `hatch is open`. At other times the clue cannot be passed.
    #[schemars(length(max = 2000))]
    pub passes_when: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct LineSource {
    /// A condition, such as `lamp is on`.
    #[schemars(length(max = 2000))]
    pub when: String,
    /// Markdown.
    #[schemars(transform = markdown)]
    pub text: String,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ControlSource {
    /// One word. It reaches its player's device, so it must give nothing away.
    #[schemars(length(min = 1, max = 64))]
    pub id: String,
    /// What it is.
    #[serde(rename = "type")]
    pub kind: ControlKind,
    /// What players call it.
    #[schemars(length(min = 1, max = 80))]
    pub label: String,
    /// A condition. At other times the control is not there.
    #[schemars(length(max = 2000))]
    pub shows_when: Option<String>,
    /// When it will not move, as `{ when: oil is none, say: It is rusted solid. }`.
    pub jam: Option<JamSource>,
    /// The prop that a switch, dial, slider, hold or drag sets. The default is the `id`.
    #[schemars(length(max = 64))]
    pub prop: Option<String>,
    /// For a button, spot or keypad: rules, of which the first that applies is done.
    #[serde(default)]
    #[schemars(length(max = 100))]
    pub does: Vec<RuleSource>,
    /// The new values if no rule applies, such as `bell is rung`.
    #[schemars(length(max = 2000))]
    pub sets: Option<String>,
    /// What its player is told if no rule applies.
    #[schemars(length(max = 400))]
    pub say: Option<String>,
    /// Where a spot is in the drawing, as `[x, y]`.
    pub at: Option<Point>,
    /// Where something to drag lies for each of its prop's values, as `[[x, y], [x, y]]`.
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub places: Vec<Point>,
    /// An emoji or a letter for something to drag.
    #[schemars(length(min = 1, max = 8))]
    pub icon: Option<String>,
    /// A keypad's keys, a character each. The default is the digits.
    #[schemars(length(min = 2, max = 12))]
    pub keys: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct Point(#[schemars(length(min = 2, max = 2))] pub Vec<f64>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum ControlKind {
    Switch,
    Dial,
    Slider,
    Hold,
    Drag,
    Button,
    Spot,
    Keypad,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct JamSource {
    /// A condition.
    #[schemars(length(max = 2000))]
    pub when: String,
    /// What its player is told.
    #[schemars(length(min = 1, max = 400))]
    pub say: String,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct RuleSource {
    /// For a keypad, what is typed.
    #[schemars(length(min = 1, max = 12))]
    pub code: Option<String>,
    /// A condition. Without one, the rule always applies.
    #[schemars(length(max = 2000))]
    pub when: Option<String>,
    /// New values, such as `door is open and lamp is off`.
    #[schemars(length(max = 2000))]
    pub sets: Option<String>,
    /// A sentence for the player who did it.
    #[schemars(length(max = 400))]
    pub say: Option<String>,
}

impl CluePropsSource {
    /// Whether it can show something besides a body or a picture.
    pub fn adds_something(&self) -> bool {
        !self.controls.is_empty() || self.passed_by.is_some() || !self.extra_lines.is_empty()
    }
}
