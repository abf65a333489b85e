//! Holds a design to its promise: every device that it can deal has exactly one answer.

use std::collections::{BTreeMap, BTreeSet};

use super::checker::{Checker, Comparison, TimeLimit};
use super::game::Level;
use super::modules::{Design, Fixtures, Kind};
use crate::load::{Path, Report};
use crate::path;

/// Where a file keeps its rules, so that a problem is reported at something that its author wrote.
pub struct Places {
    /// Whether the file spells its ruleset out.
    pub is_inline: bool,
    /// The rules that were written among a kind's parts.
    pub among_parts: BTreeMap<Kind, Path>,
}

/// Checks the parts of every kind, and the rules of these kinds.
pub fn check(design: &Design, levels: &[Level], kinds: &BTreeSet<Kind>, places: &Places, report: &mut Report) {
    design.casing.check(report);
    design.check_parts(report);
    for &kind in kinds {
        if !design.has_rules(kind) {
            report_no_rules(kind, levels, report);
            continue;
        }
        let Places { is_inline, among_parts } = places;
        let usual_place = path!(if *is_inline { "ruleset" } else { "modules" }, kind.key());
        let rules_at = among_parts.get(&kind).cloned().unwrap_or(usual_place);
        let time_limits = time_limits(kind, levels);
        design
            .check_rules(kind, &mut Checker { report, key: kind.key(), rules_at, is_inline: *is_inline, time_limits });
    }
}

/// Reports each worked example that the ruleset disagrees with.
pub fn check_fixtures(fixtures: &Fixtures, design: &Design, report: &mut Report) {
    for kind in Kind::ALL {
        for (index, Comparison { expected, found }) in fixtures.solve(kind, &design.ruleset).into_iter().enumerate() {
            if found.as_ref() != Some(&expected) {
                let (key, number, found) = (kind.key(), index + 1, found.as_deref().unwrap_or("no answer"));
                let message = format!("Fixture {number} for `{key}` expects {expected}, but the rules give {found}.");
                let fix = "Correct the fixture or the `ruleset`. A file without one plays by `classic`, whatever its \
                           `manual` says.";
                report.error(&path!("fixtures", key, index, "expect"), message, fix);
            }
        }
    }
}

fn time_limits(kind: Kind, levels: &[Level]) -> Vec<TimeLimit> {
    let with_kind = levels.iter().enumerate().filter(|(_, level)| level.modules.contains(&kind));
    with_kind
        .filter_map(|(index, level)| {
            Some(TimeLimit { at: path!("levels", index, "timeSeconds"), ms: level.time_ms()? })
        })
        .collect()
}

fn report_no_rules(kind: Kind, levels: &[Level], report: &mut Report) {
    let key = kind.key();
    if report.is_stand_in(&path!("ruleset", &key)) {
        return;
    }
    let first_use = levels.iter().enumerate().find_map(|(at, level)| {
        Some(path!("levels", at, "modules", level.modules.iter().position(|used| *used == kind)?))
    });
    if let Some(at) = first_use {
        let name = if kind.is_live() { "allHands" } else { "overtime" };
        let fix = format!("Write `{key}:` under `ruleset:`, or use `ruleset: {name}`, which covers it.");
        report.error(&at, format!("The ruleset has nothing for `{key}`, so this module has no answer."), fix);
    }
}
