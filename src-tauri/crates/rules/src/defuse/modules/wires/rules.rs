//! The parts and rules of wires as a game file writes them, and the wire that they say to cut.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::defuse::casing::Casing;
use crate::defuse::condition::CasingCondition;
use crate::defuse::module::Spec;
use crate::defuse::names::{Color, list};
use crate::defuse::span::Span;

/// The wires' share of a game.
pub type WireSpec<'a> = Spec<'a, WireParts, WireRules>;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct WireParts {
    /// How many wires, such as `{ min: 3, max: 5 }`.
    pub count: Span<1, 8>,
    /// The colours that a wire may have, such as `[red, blue, white]`.
    #[schemars(length(min = 1, max = 12))]
    pub colors: Vec<Color>,
}

impl Default for WireParts {
    fn default() -> Self {
        Self { count: Span { min: 3, max: 5 }, colors: list("red blue yellow green white") }
    }
}

/// The wires' key under `ruleset`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct WireRules {
    /// Rules such as `{ if: { none: blue }, cut: { wire: last } }`. The first that fits is used.
    #[schemars(length(max = 40))]
    pub wires: Vec<WireRule>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct WireRule {
    /// All of these must hold. Leave it out of the last rule, so that every device has an answer.
    #[serde(default, rename = "if")]
    pub when: WireCondition,
    /// Such as `{ wire: third }`, or `{ wire: last, color: red }` for the lowest red one.
    pub cut: Cut,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct WireCondition {
    /// There are exactly this many wires. If every rule says, the manual has a list for each number.
    #[schemars(range(min = 1, max = 8))]
    pub count: Option<usize>,
    /// There are exactly this many wires of a colour: `{ red: 2 }`.
    #[schemars(with = "IndexMap<String, usize>")]
    pub exactly: IndexMap<Color, usize>,
    /// There are this many wires of a colour, or more: `{ yellow: 1 }`.
    #[schemars(with = "IndexMap<String, usize>")]
    pub at_least: IndexMap<Color, usize>,
    /// No wire has this colour.
    pub none: Option<Color>,
    /// The top wire has this colour.
    pub first: Option<Color>,
    /// The bottom wire has this colour.
    pub last: Option<Color>,
    #[serde(flatten)]
    pub casing: CasingCondition,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Cut {
    /// `first` to `eighth`, or `last`, counting from the top.
    pub wire: Ordinal,
    /// Count only the wires of this colour.
    pub color: Option<Color>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Ordinal {
    First,
    Second,
    Third,
    Fourth,
    Fifth,
    Sixth,
    Seventh,
    Eighth,
    Last,
}

impl WireRules {
    /// The first rule that fits, with its position from 0.
    pub fn rule_for(&self, casing: &Casing, wires: &[Color]) -> Option<(usize, &WireRule)> {
        self.wires.iter().enumerate().find(|(_, rule)| rule.when.casing.holds(casing) && rule.when.fits(wires))
    }

    /// From 1.
    pub fn wire_to_cut(&self, casing: &Casing, wires: &[Color]) -> Option<usize> {
        self.rule_for(casing, wires)?.1.cut.position(wires)
    }
}

impl WireCondition {
    /// Whether the part about the wires holds, whatever the casing.
    pub fn fits(&self, wires: &[Color]) -> bool {
        let count = |color: &Color| wires.iter().filter(|wire| *wire == color).count();
        self.count.is_none_or(|count| wires.len() == count)
            && self.first.as_ref().is_none_or(|color| wires.first() == Some(color))
            && self.last.as_ref().is_none_or(|color| wires.last() == Some(color))
            && self.none.as_ref().is_none_or(|color| !wires.contains(color))
            && self.exactly.iter().all(|(color, wanted)| count(color) == *wanted)
            && self.at_least.iter().all(|(color, wanted)| count(color) >= *wanted)
    }
}

impl WireRule {
    /// Every colour that it mentions.
    pub fn colors(&self) -> impl Iterator<Item = &Color> {
        let WireCondition { exactly, at_least, none, first, last, .. } = &self.when;
        exactly.keys().chain(at_least.keys()).chain([none, first, last, &self.cut.color].into_iter().flatten())
    }
}

impl Cut {
    /// From 1, if there is such a wire.
    pub fn position(&self, wires: &[Color]) -> Option<usize> {
        let counts = |(_, wire): &(usize, &Color)| self.color.as_ref().is_none_or(|color| color == *wire);
        let mut counted = wires.iter().enumerate().filter(counts);
        let found = if self.wire == Ordinal::Last { counted.next_back() } else { counted.nth(self.wire as usize) };
        found.map(|(at, _)| at + 1)
    }
}

impl Ordinal {
    /// What files call it.
    pub fn key(self) -> &'static str {
        ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "last"][self as usize]
    }
}
