//! Tries a list of rules on every device that can be dealt, with the exact chance of each.
//!
//! A rule asks one thing of the casing and one of the module, so the two are enumerated apart, as sets of the rules
//! that they satisfy. Whatever no rule mentions is not varied.

use std::collections::BTreeMap;

use super::device::{Casing, Indicator, VOWELS};
use super::game::Design;
use super::names::{Color, Marking};
use super::parts::{CasingParts, IndicatorParts};
use super::ruleset::{CasingCondition, Parity};
use super::wording::casing_described;
use crate::words::joined;

/// The most tests of a rule that the survey of one number of wires may take.
const MAX_WORK: usize = 6_000_000;

/// What a list of rules does. Rules are named by their position from 0.
#[derive(Debug, Default)]
pub struct Survey {
    /// The share of devices that each rule decides. A rule that decides none is absent.
    pub by_rule: BTreeMap<usize, f64>,
    /// The share of devices for which each wire (from 1) is the one to cut.
    pub by_wire: BTreeMap<usize, f64>,
    /// A device that no rule fits.
    pub unanswered: Option<String>,
    /// For each rule that can name a wire that is not there, such a device.
    pub missing_wire: BTreeMap<usize, String>,
}

/// Surveys the devices with this many wires, unless the rules tell too many of them apart.
pub fn wires(design: &Design, count: usize) -> Option<Survey> {
    let rules = design.ruleset.wires.iter().enumerate();
    let rules: Vec<_> = rules.filter(|(_, rule)| rule.when.count.is_none_or(|wanted| wanted == count)).collect();
    let classes = classes(&design.casing, rules.iter().map(|(at, rule)| (*at, &rule.when.casing)));
    let colors =
        color_classes(&design.modules.wires.colors, rules.iter().flat_map(|(_, rule)| rule.colors()).collect());
    let layouts = colors.len().checked_pow(count as u32)?;
    let tests: usize = rules.iter().map(|(_, rule)| 1 + rule.when.exactly.len() + rule.when.at_least.len()).sum();
    if layouts.checked_mul(classes.len() + tests)? > MAX_WORK {
        return None;
    }

    let mut survey = Survey::default();
    let mut wires = vec![Color::from(""); count];
    for layout in 0..layouts {
        let (mut digits, mut chance) = (layout, 1.0);
        for wire in &mut wires {
            let (color, share) = colors[digits % colors.len()];
            wire.0.clone_from(&color.0);
            (digits, chance) = (digits / colors.len(), chance * share);
        }
        let fitting = set_of(rules.iter().filter(|(_, rule)| rule.when.fits(&wires)).map(|(at, _)| *at));
        for class in &classes {
            let described = || format!("wires {}; {}", joined(&wires, ", "), casing_described(&class.example));
            let Some(at) = survey.decide(fitting, class, chance, described) else { continue };
            match design.ruleset.wires[at].cut.position(&wires) {
                Some(wire) => *survey.by_wire.entry(wire).or_default() += chance * class.chance,
                None => drop(survey.missing_wire.entry(at).or_insert_with(described)),
            }
        }
    }
    Some(survey)
}

pub fn button(design: &Design) -> Survey {
    let (rules, parts) = (&design.ruleset.button, &design.modules.button);
    let classes = classes(&design.casing, rules.iter().map(|rule| &rule.when.casing).enumerate());
    let chance = 1.0 / (parts.labels.len() * parts.colors.len()) as f64;
    let mut survey = Survey::default();
    for (label, color) in parts.labels.iter().flat_map(|label| parts.colors.iter().map(move |color| (label, color))) {
        let fitting = set_of((0..rules.len()).filter(|&at| rules[at].when.fits(label, color)));
        for class in &classes {
            let described = || format!("a {color} button that says {label}; {}", casing_described(&class.example));
            survey.decide(fitting, class, chance, described);
        }
    }
    survey
}

pub fn say_it_back(design: &Design) -> Survey {
    let mut survey = Survey::default();
    for class in classes(&design.casing, design.ruleset.say_it_back.iter().map(|rule| &rule.when).enumerate()) {
        survey.decide(RuleSet::MAX, &class, 1.0, || casing_described(&class.example));
    }
    survey
}

/// A bit for each rule. The file format allows fewer rules than it has bits.
type RuleSet = u64;

fn set_of(rules: impl Iterator<Item = usize>) -> RuleSet {
    rules.fold(0, |set, at| set | 1 << at)
}

/// The casings that satisfy the same rules.
struct Class {
    fitting: RuleSet,
    chance: f64,
    example: Casing,
}

impl Survey {
    /// Counts a module in a class of casings, and returns the rule that decides it.
    fn decide(
        &mut self,
        fitting: RuleSet,
        class: &Class,
        chance: f64,
        described: impl Fn() -> String,
    ) -> Option<usize> {
        if fitting & class.fitting == 0 {
            self.unanswered.get_or_insert_with(described);
            return None;
        }
        let first = (fitting & class.fitting).trailing_zeros() as usize;
        *self.by_rule.entry(first).or_default() += chance * class.chance;
        Some(first)
    }
}

/// Each colour that a rule names, and one to stand for all the rest, with their chances.
fn color_classes<'a>(dealt: &'a [Color], named: Vec<&Color>) -> Vec<(&'a Color, f64)> {
    let mut classes = BTreeMap::new();
    for color in dealt {
        classes.entry(named.contains(&color).then_some(color)).or_insert((color, 0.0)).1 += 1.0 / dealt.len() as f64;
    }
    classes.into_values().collect()
}

fn classes<'a>(parts: &CasingParts, conditions: impl Iterator<Item = (usize, &'a CasingCondition)>) -> Vec<Class> {
    let conditions: Vec<_> = conditions.collect();
    let asks = |about: fn(&CasingCondition) -> bool| conditions.iter().any(|(_, when)| about(when));
    let is_named = |label: &&Marking| {
        conditions.iter().any(|(_, when)| [&when.lit, &when.unlit].iter().any(|name| name.as_ref() == Some(*label)))
    };

    let serials = only_if(asks(|when| when.last_digit.is_some() || when.vowel.is_some()), serials(parts));
    let each_count = 1.0 / parts.batteries.values().count() as f64;
    let batteries = parts.batteries.values().map(|count| (count, each_count)).collect();
    let batteries = only_if(asks(|when| when.min_batteries.is_some() || when.max_batteries.is_some()), batteries);

    let mut classes: BTreeMap<RuleSet, Class> = BTreeMap::new();
    for (indicators, lights_chance) in
        lights(&parts.indicators, parts.indicators.labels.iter().filter(is_named).collect())
    {
        let mut casing = Casing { indicators, ..Casing::default() };
        for (serial, serial_chance) in &serials {
            casing.serial.clone_from(serial);
            for &(count, count_chance) in &batteries {
                casing.batteries = count;
                let fitting = set_of(conditions.iter().filter(|(_, when)| when.holds(&casing)).map(|(at, _)| *at));
                let class =
                    classes.entry(fitting).or_insert_with(|| Class { fitting, chance: 0.0, example: casing.clone() });
                class.chance += lights_chance * serial_chance * count_chance;
            }
        }
    }
    classes.into_values().collect()
}

/// All the choices if they matter, or else the first as a certainty.
fn only_if<T>(matters: bool, choices: Vec<(T, f64)>) -> Vec<(T, f64)> {
    if matters { choices } else { choices.into_iter().take(1).map(|(choice, _)| (choice, 1.0)).collect() }
}

/// A serial number with and without a vowel, ending odd and even.
fn serials(CasingParts { serial, .. }: &CasingParts) -> Vec<(String, f64)> {
    let (characters, digits, stem) = (serial.characters(), serial.digits(), serial.length.saturating_sub(1));
    let (vowels, others): (Vec<char>, Vec<char>) = characters.iter().partition(|letter| VOWELS.contains(letter));
    let no_vowel = (others.len() as f64 / characters.len().max(1) as f64).powi(stem as i32);
    let mut serials = Vec::new();
    for (letters, chance) in [(others, no_vowel), (vowels, 1.0 - no_vowel)] {
        for parity in [Parity::Even, Parity::Odd] {
            let endings: Vec<_> = digits.iter().filter(|&&digit| Parity::of(digit) == Some(parity)).collect();
            let example = letters.iter().cycle().take(stem).chain(endings.first().copied()).collect();
            serials.push((example, chance * endings.len() as f64 / digits.len() as f64));
        }
    }
    serials.retain(|(_, chance)| *chance > 0.0);
    serials
}

/// Every way for the named lights to be absent, unlit or lit.
fn lights(parts: &IndicatorParts, named: Vec<&Marking>) -> Vec<(Vec<Indicator>, f64)> {
    let mut ways = vec![Vec::new()];
    for &name in &named {
        let with = |way: &Vec<Indicator>, lit| [way.clone(), vec![Indicator { name: name.clone(), lit }]].concat();
        ways = ways.iter().flat_map(|way| [way.clone(), with(way, false), with(way, true)]).collect();
    }
    let labels = parts.labels.len();
    let chance_of = |present: usize| {
        let among =
            |count: usize| Some(choose(labels - named.len(), count.checked_sub(present)?) / choose(labels, count));
        let total: f64 = parts.count.values().filter_map(|count| among(count.min(labels))).sum();
        total / parts.count.values().count() as f64 * 0.5_f64.powi(present as i32)
    };
    ways.into_iter()
        .map(|way| (chance_of(way.len()), way))
        .filter(|(chance, _)| *chance > 0.0)
        .map(|(chance, way)| (way, chance))
        .collect()
}

/// The binomial coefficient.
fn choose(from: usize, count: usize) -> f64 {
    (0..count).map(|taken| from.saturating_sub(taken) as f64 / (taken + 1) as f64).product()
}
