//! A chapter's props: a few named values that controls set, and that decide what shows on either screen.
//!
//! `source` is the file, `reader` turns it into the types here, `moves` works them, `proof` explores them, and `showing`
//! builds what a role sees.

mod condition;
mod moves;
mod proof;
mod reader;
mod showing;
mod source;

use serde::{Deserialize, Serialize};

pub use moves::Move;
pub(super) use moves::Worked;
pub(super) use proof::Prover;
pub(super) use reader::Reader;
pub use showing::ControlView;
pub(super) use showing::Shown;
pub(super) use source::{CluePropsSource, PropsSource};

use crate::Role;
use condition::{Condition, Setting};

const MAX_PROPS: usize = 24;
const MAX_VALUES: usize = 16;

/// The position of each prop's value in its list.
pub(super) type Values = [u8; MAX_PROPS];

/// All that moves in one chapter.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Props {
    props: Vec<Prop>,
    /// One for each of the chapter's clues, A's and then B's.
    things: Vec<Thing>,
    triggers: Vec<Rule>,
    /// Set for a state lock.
    pub goal: Option<Condition>,
    pub walkthrough: Vec<Move>,
    /// As the walkthrough leaves them.
    pub end: Values,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Prop {
    name: String,
    values: Vec<String>,
}

/// What props add to a clue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Thing {
    id: String,
    first_holder: Role,
    /// If it can be passed, the prop that is 1 while the other role holds it.
    passed: Option<usize>,
    when: Condition,
    lines: Vec<Line>,
    /// A figure of its drawing has a position in this list as its `when`.
    parts: Vec<Line>,
    controls: Vec<Control>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Line {
    when: Condition,
    text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Control {
    id: String,
    kind: Kind,
    label: String,
    when: Condition,
    /// While it applies, nothing else does.
    jam: Option<Rule>,
    /// The one that it sets to a value.
    prop: Option<usize>,
    /// The first that applies is done.
    rules: Vec<Rule>,
    /// A spot's own, or one for each value of something to drag.
    places: Vec<[f64; 2]>,
    /// A keypad's keys, or the icon of something to drag.
    marks: String,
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
struct Rule {
    code: Option<String>,
    when: Condition,
    sets: Vec<Setting>,
    say: String,
}

impl Props {
    pub fn is_open(&self, values: &Values) -> bool {
        self.goal.as_ref().is_some_and(|goal| goal.holds(values))
    }

    /// The clues that this role has in sight, each with its position among the chapter's.
    fn in_sight<'a>(&'a self, role: Role, values: &'a Values) -> impl Iterator<Item = (usize, &'a Thing)> {
        self.things
            .iter()
            .enumerate()
            .filter(move |(_, thing)| thing.holder(values) == role && thing.when.holds(values))
    }

    /// Puts each prop's value in place of its name in braces.
    fn fill(&self, text: &str, values: &Values) -> String {
        let put = |text: String, (prop, &value): (&Prop, &u8)| {
            text.replace(&format!("{{{}}}", prop.name), &spaced(&prop.values[usize::from(value)]))
        };
        if text.contains('{') { self.props.iter().zip(values).fold(text.to_owned(), put) } else { text.to_owned() }
    }
}

impl Thing {
    fn holder(&self, values: &Values) -> Role {
        if self.passed.is_some_and(|prop| values[prop] == 1) { self.first_holder.other() } else { self.first_holder }
    }
}

impl Prop {
    fn position(&self, value: &str) -> Option<u8> {
        (0..).zip(&self.values).find(|(_, known)| same_name(known, value)).map(|(position, _)| position)
    }
}

/// A value as players read it.
fn spaced(value: &str) -> String {
    value.replace('_', " ")
}

fn same_name(one: &str, other: &str) -> bool {
    spaced(one.trim()).to_lowercase() == spaced(other.trim()).to_lowercase()
}
