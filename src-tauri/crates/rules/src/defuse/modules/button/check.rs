//! Checks the rules for the button, against every device and against a file's fixtures.

use schemars::JsonSchema;
use serde::Deserialize;

use super::rules::{ButtonRules, ButtonSpec, Digit, Label, OTHER_STRIPS, Push};
use super::survey::survey;
use crate::defuse::casing::Casing;
use crate::defuse::checker::{Checker, Comparison};
use crate::defuse::names::Color;
use crate::load::advice::choices;
use crate::{Clock, path};

/// Every button must fit a rule, and a held one must have a digit that the timer will show.
pub fn check(spec: &ButtonSpec<'_>, checker: &mut Checker<'_>) {
    let (rules, strips, survey) = (spec.rules, &spec.parts.strip_colors, survey(spec));
    checker.check_coverage(rules.button.len(), &[&survey]);
    if !survey.by_rule.keys().any(|&rule| rules.button[rule].then == Push::Hold) {
        return;
    }
    let at = path!("ruleset", "release");
    if let Some(strip) = strips.iter().find(|strip| rules.release_digit(strip).is_none()) {
        let message = format!("A held button with a {strip} strip has no answer.");
        checker.report.error(&at, message, format!("Give `release` a digit for `{strip}` or for `{OTHER_STRIPS}`."));
    }
    if checker.is_inline {
        for strip in rules.release.keys().filter(|strip| strip.0 != OTHER_STRIPS && !strips.contains(strip)) {
            let fix = choices(Some(&strip.0), strips.iter().map(|strip| &*strip.0));
            checker.report.warning(&at.join(strip), format!("The digit for `{strip}` can never apply."), fix);
        }
    }
    let highest = strips.iter().filter_map(|strip| rules.release_digit(strip)).max().unwrap_or(0);
    for limit in checker.time_limits.iter().filter(|limit| limit.ms <= u64::from(highest) * 1000) {
        let message = format!("From {}, the timer has no {highest} left to let go on.", Clock::text(limit.ms));
        checker.report.error(&limit.at, message, "Allow at least 10 seconds.");
    }
}

#[derive(Deserialize, JsonSchema)]
pub struct ButtonFixture {
    #[serde(flatten)]
    casing: Casing,
    label: Label,
    color: Color,
    /// The strip's colour, which matters only for a hold.
    strip: Option<Color>,
    /// `{ type: tap }`, or such as `{ type: hold, releaseDigit: 4 }`.
    expect: ExpectedPush,
}

#[derive(Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum ExpectedPush {
    Tap,
    Hold { release_digit: Option<Digit> },
}

impl ButtonFixture {
    /// The push that it expects, and the one that the rules give.
    pub fn solve(&self, rules: &ButtonRules) -> Comparison {
        let words = |push, digit: Option<u8>| match (push, digit) {
            (Push::Tap, _) => "a tap".to_owned(),
            (Push::Hold, None) => "a hold".to_owned(),
            (Push::Hold, Some(digit)) => format!("a hold released on {digit}"),
        };
        let (push, digit) = match self.expect {
            ExpectedPush::Tap => (Push::Tap, None),
            ExpectedPush::Hold { release_digit } => (Push::Hold, release_digit.map(|digit| digit.0)),
        };
        let found_digit = digit.and(self.strip.as_ref()).and_then(|strip| rules.release_digit(strip));
        let found = rules.push(&self.casing, &self.label, &self.color).map(|push| words(push, found_digit));
        Comparison { expected: words(push, digit), found }
    }
}
