//! A chapter's props once they have been checked, as saves hold them.

use serde::{Deserialize, Serialize};

use super::condition::{Condition, Setting};
use super::notation::Move;
use super::prop::{Prop, Values, spaced};
use crate::Role;

/// All that moves in one chapter.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(in crate::story) struct Props {
    pub(super) props: Vec<Prop>,
    /// One for each of the chapter's clues, A's and then B's.
    pub(super) things: Vec<Thing>,
    pub(super) triggers: Vec<Rule>,
    /// Set for a state lock.
    pub goal: Option<Condition>,
    pub walkthrough: Vec<Move>,
    /// As the walkthrough leaves them.
    pub end: Values,
}

/// What props add to a clue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Thing {
    pub(super) id: String,
    pub(super) first_holder: Role,
    /// If it can be passed, the prop that is 1 while the other role holds it.
    pub(super) passed: Option<usize>,
    pub(super) when: Condition,
    pub(super) lines: Vec<Line>,
    /// A figure of its drawing has a position in this list as its `when`.
    pub(super) parts: Vec<Line>,
    pub(super) controls: Vec<Control>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Line {
    pub(super) when: Condition,
    pub(super) text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Control {
    pub(super) id: String,
    pub(super) kind: Kind,
    pub(super) label: String,
    pub(super) when: Condition,
    /// While it applies, nothing else does.
    pub(super) jam: Option<Rule>,
    /// The one that it sets to a value.
    pub(super) prop: Option<usize>,
    /// The first that applies is done.
    pub(super) rules: Vec<Rule>,
    /// A spot's own, or one for each value of something to drag.
    pub(super) places: Vec<[f64; 2]>,
    /// A keypad's keys, or the icon of something to drag.
    pub(super) marks: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "ControlKind")]
pub enum Kind {
    Switch,
    Dial,
    Slider,
    Hold,
    Drag,
    Button,
    Spot,
    Keypad,
    Pass,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Rule {
    pub(super) code: Option<String>,
    pub(super) when: Condition,
    pub(super) sets: Vec<Setting>,
    pub(super) say: String,
}

impl Props {
    pub fn is_open(&self, values: &Values) -> bool {
        self.goal.as_ref().is_some_and(|goal| goal.holds(values))
    }

    /// The clues that this role has in sight, each with its position among the chapter's.
    pub(super) fn in_sight<'a>(&'a self, role: Role, values: &Values) -> impl Iterator<Item = (usize, &'a Thing)> {
        self.things
            .iter()
            .enumerate()
            .filter(move |(_, thing)| thing.holder(values) == role && thing.when.holds(values))
    }

    /// Puts each prop's value in place of its name in braces.
    pub(super) fn fill(&self, text: &str, values: &Values) -> String {
        let put = |text: String, (prop, &value): (&Prop, &u8)| {
            text.replace(&format!("{{{}}}", prop.name), &spaced(&prop.values[usize::from(value)]))
        };
        if text.contains('{') { self.props.iter().zip(values).fold(text.to_owned(), put) } else { text.to_owned() }
    }
}

impl Thing {
    pub(super) fn holder(&self, values: &Values) -> Role {
        if self.passed.is_some_and(|prop| values[prop] == 1) { self.first_holder.other() } else { self.first_holder }
    }
}
