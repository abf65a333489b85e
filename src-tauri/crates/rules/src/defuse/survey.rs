//! Tries a list of rules on every device that can be dealt, with the exact chance of each.
//!
//! A rule asks one thing of the casing and one of the module, so the two are enumerated apart, as sets of the rules
//! that they satisfy. The casings are enumerated here, and whatever no rule mentions is not varied.

use std::collections::BTreeMap;

use super::casing::{Casing, CasingParts, Indicator, IndicatorParts, VOWELS};
use super::condition::{CasingCondition, Parity};
use super::names::Marking;

/// The largest share of devices for which one answer of an invented list may be right.
/// Neither limit is a round number, so that no share can fall on it and be settled by rounding.
pub const MOST_FOR_AN_OUTCOME: f64 = 0.5701;
/// The smallest share of devices that an invented rule must decide to be worth reading.
const LEAST_FOR_A_RULE: f64 = 0.0301;

/// What a list of rules does. Rules are named by their position from 0.
#[derive(Debug, Default)]
pub struct Survey {
    /// The share of devices that each rule decides. A rule that decides none is absent.
    pub by_rule: BTreeMap<usize, f64>,
    /// A device that no rule fits.
    pub unanswered: Option<String>,
}

/// A bit for each rule. The file format allows fewer rules than it has bits.
pub type RuleBits = u64;

/// The rules at these positions.
pub fn bits_of(rules: impl Iterator<Item = usize>) -> RuleBits {
    rules.fold(0, |set, at| set | 1 << at)
}

/// The casings that satisfy the same rules.
pub struct CasingClass {
    fitting: RuleBits,
    /// The share of devices that have such a casing.
    pub chance: f64,
    /// One of them.
    pub example: Casing,
}

impl Survey {
    /// That of rules which ask only about the casing, from the condition of each in order.
    pub fn of_casings<'a>(parts: &CasingParts, conditions: impl Iterator<Item = &'a CasingCondition>) -> Self {
        let mut survey = Self::default();
        for class in casing_classes(parts, conditions.enumerate()) {
            survey.decide(RuleBits::MAX, &class, 1.0, || class.example.to_string());
        }
        survey
    }

    /// Counts a module that fits these rules, in a class of casings, and returns the rule that decides it.
    pub fn decide(
        &mut self,
        fitting: RuleBits,
        class: &CasingClass,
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

    /// Whether each rule of a list this long decides enough devices to be worth reading.
    pub fn uses_every_rule(&self, rule_count: usize) -> bool {
        self.by_rule.values().filter(|&&share| share > LEAST_FOR_A_RULE).count() == rule_count
    }
}

/// Every casing that can be dealt, grouped by which of these conditions it satisfies. Each has its rule's position.
pub fn casing_classes<'a>(
    parts: &CasingParts,
    conditions: impl Iterator<Item = (usize, &'a CasingCondition)>,
) -> Vec<CasingClass> {
    let conditions: Vec<_> = conditions.collect();
    let asks = |about: fn(&CasingCondition) -> bool| conditions.iter().any(|(_, when)| about(when));
    let is_named = |label: &&Marking| {
        conditions.iter().any(|(_, when)| [&when.lit, &when.unlit].iter().any(|name| name.as_ref() == Some(*label)))
    };

    let serials = only_if(asks(|when| when.last_digit.is_some() || when.vowel.is_some()), serials(parts));
    let each_count = 1.0 / parts.batteries.values().count() as f64;
    let batteries = parts.batteries.values().map(|count| (count, each_count)).collect();
    let batteries = only_if(asks(|when| when.min_batteries.is_some() || when.max_batteries.is_some()), batteries);

    let mut classes: BTreeMap<RuleBits, CasingClass> = BTreeMap::new();
    for (indicators, lights_chance) in
        lights(&parts.indicators, parts.indicators.labels.iter().filter(is_named).collect())
    {
        let mut casing = Casing { indicators, ..Casing::default() };
        for (serial, serial_chance) in &serials {
            casing.serial.clone_from(serial);
            for &(count, count_chance) in &batteries {
                casing.batteries = count;
                let fitting = bits_of(conditions.iter().filter(|(_, when)| when.holds(&casing)).map(|(at, _)| *at));
                let class = classes.entry(fitting).or_insert_with(|| CasingClass {
                    fitting,
                    chance: 0.0,
                    example: casing.clone(),
                });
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
