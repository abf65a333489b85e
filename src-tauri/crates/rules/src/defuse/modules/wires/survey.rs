//! Tries the rules on every row of wires that can be dealt.

use std::collections::BTreeMap;

use super::rules::WireSpec;
use crate::defuse::names::Color;
use crate::defuse::survey::{Survey, bits_of, casing_classes};
use crate::words::joined;

/// The most tests of a rule that the survey of one number of wires may take.
const MAX_WORK: usize = 6_000_000;

/// What the rules do with one number of wires.
#[derive(Debug, Default)]
pub struct WireSurvey {
    /// Which rules decide.
    pub rules: Survey,
    /// The share of devices for which each wire (from 1) is the one to cut.
    pub by_wire: BTreeMap<usize, f64>,
    /// For each rule that can name a wire that is not there, such a device.
    pub missing_wire: BTreeMap<usize, String>,
}

/// Surveys the devices with this many wires, unless the rules tell too many of them apart.
pub fn survey(spec: &WireSpec<'_>, count: usize) -> Option<WireSurvey> {
    let rules = spec.rules.wires.iter().enumerate();
    let rules: Vec<_> = rules.filter(|(_, rule)| rule.when.count.is_none_or(|wanted| wanted == count)).collect();
    let classes = casing_classes(spec.casing, rules.iter().map(|(at, rule)| (*at, &rule.when.casing)));
    let colors = color_classes(&spec.parts.colors, rules.iter().flat_map(|(_, rule)| rule.colors()).collect());
    let layouts = colors.len().checked_pow(count as u32)?;
    let tests: usize = rules.iter().map(|(_, rule)| 1 + rule.when.exactly.len() + rule.when.at_least.len()).sum();
    if layouts.checked_mul(classes.len() + tests)? > MAX_WORK {
        return None;
    }

    let mut survey = WireSurvey::default();
    let mut wires = vec![Color::from(""); count];
    for layout in 0..layouts {
        let (mut digits, mut chance) = (layout, 1.0);
        for wire in &mut wires {
            let (color, share) = colors[digits % colors.len()];
            wire.0.clone_from(&color.0);
            (digits, chance) = (digits / colors.len(), chance * share);
        }
        let fitting = bits_of(rules.iter().filter(|(_, rule)| rule.when.fits(&wires)).map(|(at, _)| *at));
        for class in &classes {
            let described = || format!("wires {}; {}", joined(&wires, ", "), class.example);
            let Some(at) = survey.rules.decide(fitting, class, chance, described) else { continue };
            match spec.rules.wires[at].cut.position(&wires) {
                Some(wire) => *survey.by_wire.entry(wire).or_default() += chance * class.chance,
                None => drop(survey.missing_wire.entry(at).or_insert_with(described)),
            }
        }
    }
    Some(survey)
}

/// Each colour that a rule names, and one to stand for all the rest, with their chances.
fn color_classes<'a>(dealt: &'a [Color], named: Vec<&Color>) -> Vec<(&'a Color, f64)> {
    let mut classes = BTreeMap::new();
    for color in dealt {
        classes.entry(named.contains(&color).then_some(color)).or_insert((color, 0.0)).1 += 1.0 / dealt.len() as f64;
    }
    classes.into_values().collect()
}
