//! What a kind of module is given to check its rules with. Diagnostics are for authors, and are in English.

use super::survey::Survey;
use crate::load::{Path, Report};

/// The checking of one kind's rules.
pub struct Checker<'a> {
    /// Where problems go.
    pub report: &'a mut Report,
    /// What files call the kind.
    pub key: String,
    /// The kind's rules, or its parts if the rules are borrowed: something that the file's author wrote.
    pub rules_at: Path,
    /// Whether the file spells its ruleset out.
    pub is_inline: bool,
    /// Of each timed level that has the kind.
    pub time_limits: Vec<TimeLimit>,
}

/// What a level's timer starts at.
pub struct TimeLimit {
    /// Its place in the file.
    pub at: Path,
    /// Its length.
    pub ms: u64,
}

/// The answer to a fixture, twice, in words that are equal if the answers are.
pub struct Comparison {
    /// What the file expects.
    pub expected: String,
    /// What the rules give, if anything.
    pub found: Option<String>,
}

impl Checker<'_> {
    /// For a list in which the first rule that fits is used: reports a device that none fits, and each idle rule.
    pub fn check_coverage(&mut self, rule_count: usize, surveys: &[&Survey]) {
        let Self { report, key, rules_at, .. } = self;
        if let Some(device) = surveys.iter().find_map(|survey| survey.unanswered.as_ref()) {
            let message = format!("No `{key}` rule fits this device, so it has no answer: {device}.");
            report.error(rules_at, message, "End the list with a rule that has no `if`.");
        }
        for rule in (0..rule_count).filter(|rule| surveys.iter().all(|survey| !survey.by_rule.contains_key(rule))) {
            let message = format!("Rule {} for `{key}` can never apply.", rule + 1);
            let fix = "Earlier rules take every device that it fits, or no such device is dealt. Move it up, remove it, \
                       or change what `device` and `modules` deal.";
            report.warning(&rules_at.join(rule), message, fix);
        }
    }
}
