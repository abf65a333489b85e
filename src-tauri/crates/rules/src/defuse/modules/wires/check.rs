//! Checks the rules for wires, against every device and against a file's fixtures.

use schemars::JsonSchema;
use serde::Deserialize;

use super::rules::{Cut, WireRules, WireSpec};
use super::survey::survey;
use crate::defuse::casing::Casing;
use crate::defuse::checker::{Checker, Comparison};
use crate::defuse::names::Color;

/// Every row must fit a rule, and have the wire that the rule names.
pub fn check(spec: &WireSpec<'_>, checker: &mut Checker<'_>) {
    let Some(surveys) = spec.parts.count.values().map(|count| survey(spec, count)).collect::<Option<Vec<_>>>() else {
        let message = "These rules tell too many devices apart for all of them to be checked.";
        let fix = "Deal fewer wires, or name fewer colours for each `count`.";
        return checker.report.error(&checker.rules_at, message, fix);
    };
    checker.check_coverage(spec.rules.wires.len(), &surveys.iter().map(|survey| &survey.rules).collect::<Vec<_>>());
    for (index, rule) in spec.rules.wires.iter().enumerate() {
        if let Some(device) = surveys.iter().find_map(|survey| survey.missing_wire.get(&index)) {
            let Cut { wire, color } = &rule.cut;
            let wire = color.as_ref().map_or(wire.key().to_owned(), |color| format!("{} {color}", wire.key()));
            let message = format!("Rule {} cuts the {wire} wire, which may not exist: {device}.", index + 1);
            let fix = "Make its `if` ensure that wire, or cut another.";
            checker.report.error(&checker.rules_at.join(index), message, fix);
        }
    }
}

#[derive(Deserialize, JsonSchema)]
pub struct WiresFixture {
    #[serde(flatten)]
    casing: Casing,
    /// The colours, from the top.
    #[schemars(length(min = 1, max = 8))]
    wires: Vec<Color>,
    /// Such as `{ type: cut, index: 2 }`, counting from 1.
    expect: ExpectedCut,
}

#[derive(Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
enum ExpectedCut {
    Cut { index: usize },
}

impl WiresFixture {
    /// The cut that it expects, and the one that the rules give.
    pub fn solve(&self, rules: &WireRules) -> Comparison {
        let ExpectedCut::Cut { index } = self.expect;
        let words = |index| format!("a cut of wire {index}");
        Comparison { expected: words(index), found: rules.wire_to_cut(&self.casing, &self.wires).map(words) }
    }
}
