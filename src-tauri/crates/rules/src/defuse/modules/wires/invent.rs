//! Invents rules for wires. Most random lists are lopsided, so each is drawn again until a survey finds it fair.

use rand::Rng as _;

use super::rules::{Cut, Ordinal, WireCondition, WireParts, WireRule, WireRules, WireSpec};
use super::survey::{WireSurvey, survey};
use crate::Rng;
use crate::defuse::casing::CasingParts;
use crate::defuse::condition::CasingCondition;
use crate::defuse::names::{Color, list};
use crate::defuse::random::{one_of, some_of};
use crate::defuse::span::Span;
use crate::defuse::survey::MOST_FOR_AN_OUTCOME;

/// Three to six wires, in five colours.
pub fn parts(rng: &mut Rng) -> WireParts {
    WireParts { count: Span { min: 3, max: 6 }, colors: some_of(&list("red blue yellow green white black"), 5, rng) }
}

/// A list for each number of wires.
pub fn rules(casing: &CasingParts, parts: &WireParts, rng: &mut Rng) -> WireRules {
    WireRules { wires: parts.count.values().flat_map(|count| fair_list(casing, parts, count, rng)).collect() }
}

fn fair_list(casing: &CasingParts, parts: &WireParts, count: usize, rng: &mut Rng) -> Vec<WireRule> {
    loop {
        // A longer row is asked about fewer colours, which is kinder to the Expert and to the survey.
        let colors = some_of(&parts.colors, if count < 5 { 3 } else { 2 }, rng);
        let mut wires: Vec<WireRule> = (0..3).map(|_| wire_rule(casing, &colors, count, rng)).collect();
        let when = WireCondition { count: Some(count), ..WireCondition::default() };
        wires.push(WireRule { when, cut: any_position(count, rng) });
        if has_repeat(wires.iter().map(|rule| &rule.cut)) {
            continue;
        }
        let rules = WireRules { wires };
        let is_fair = |survey: WireSurvey| {
            survey.rules.uses_every_rule(rules.wires.len())
                && survey.by_wire.values().all(|&share| share < MOST_FOR_AN_OUTCOME)
        };
        if survey(&WireSpec { casing, parts, rules: &rules }, count).is_some_and(is_fair) {
            return rules.wires;
        }
    }
}

/// A rule cuts a wire of some colour only where its own condition ensures that there is one.
fn wire_rule(casing: &CasingParts, colors: &[Color], count: usize, rng: &mut Rng) -> WireRule {
    let color = one_of(colors, rng);
    let mut when = WireCondition { count: Some(count), ..WireCondition::default() };
    let mut ensured: &[Ordinal] = &[];
    match rng.random_range(0..7) {
        0 => (when.exactly, ensured) = ([(color.clone(), 1)].into(), &[Ordinal::First]),
        1 => (when.exactly, ensured) = ([(color.clone(), 2)].into(), &[Ordinal::First, Ordinal::Second]),
        2 => (when.at_least, ensured) = ([(color.clone(), 1)].into(), &[Ordinal::First, Ordinal::Last]),
        3 => {
            (when.at_least, ensured) = ([(color.clone(), 2)].into(), &[Ordinal::First, Ordinal::Second, Ordinal::Last])
        }
        4 => when.none = Some(color.clone()),
        5 => when.first = Some(color.clone()),
        _ => when.last = Some(color.clone()),
    }
    if rng.random_ratio(1, 2) {
        when.casing = CasingCondition::invent(casing, rng);
    }
    let by_color = !ensured.is_empty() && rng.random_ratio(2, 3);
    WireRule {
        when,
        cut: if by_color { Cut { wire: one_of(ensured, rng), color: Some(color) } } else { any_position(count, rng) },
    }
}

fn any_position(count: usize, rng: &mut Rng) -> Cut {
    let above_the_last = [Ordinal::First, Ordinal::Second, Ordinal::Third, Ordinal::Fourth, Ordinal::Fifth];
    let positions: Vec<Ordinal> = above_the_last.into_iter().take(count - 1).chain([Ordinal::Last]).collect();
    Cut { wire: one_of(&positions, rng), color: None }
}

fn has_repeat<T: PartialEq>(items: impl Iterator<Item = T>) -> bool {
    let items: Vec<T> = items.collect();
    (0..items.len()).any(|at| items[..at].contains(&items[at]))
}
