//! Invents rules and tables for all six modules. Most random lists of rules are lopsided, so each list is drawn again
//! until a survey finds it fair.

use rand::Rng as _;

use super::words;
use crate::Rng;
use crate::defuse::deal::some_of;
use crate::defuse::device::{KEYS, Pad};
use crate::defuse::game::Design;
use crate::defuse::names::{Color, Setting, Symbol, list};
use crate::defuse::parts::{ButtonParts, IndicatorParts, Span, WireParts};
use crate::defuse::ruleset::{
    ButtonCondition, ButtonRule, CasingCondition, Columns, Cut, Digit, OTHER_STRIPS, Ordinal, PadAnswers, PadRule,
    Parity, Push, WireCondition, WireRule,
};
use crate::defuse::survey::{self, Survey};

/// The largest share of devices for which one wire, or a tap, or a hold, may be right.
/// Neither limit is a round number, so that no share can fall on it and be settled by rounding.
const MOST_FOR_AN_OUTCOME: f64 = 0.5701;
/// The smallest share of devices that a rule must decide to be worth reading.
const LEAST_FOR_A_RULE: f64 = 0.0301;

pub fn design(rng: &mut Rng) -> Design {
    let mut design = Design::default();
    let colors: Vec<Color> = list("red blue yellow green white black");
    design.casing.indicators =
        IndicatorParts { count: Span { min: 1, max: 3 }, labels: some_of(&list(words::INDICATORS), 4, rng) };
    design.modules.wires = WireParts { count: Span { min: 3, max: 6 }, colors: some_of(&colors, 5, rng) };
    design.modules.button = ButtonParts {
        labels: some_of(&list(words::BUTTON_LABELS), 4, rng),
        colors: some_of(&colors, 4, rng),
        strip_colors: some_of(&list("red blue yellow green white"), 4, rng),
    };

    let counts = design.modules.wires.count.values();
    design.ruleset.wires = counts.flat_map(|count| wire_list(&mut design, count, rng)).collect();
    settle_button(&mut design, rng);
    let strips = design.modules.button.strip_colors.iter().skip(1).cloned().chain([OTHER_STRIPS.into()]);
    design.ruleset.release = strips.zip(some_of(&(1..=9).map(Digit).collect::<Vec<_>>(), 4, rng)).collect();
    design.ruleset.keypad = columns(&design.modules.keypad.symbols.keys().cloned().collect::<Vec<_>>(), rng);
    design.ruleset.passwords = some_of(&list(words::PASSWORDS), 24, rng);
    let stations = some_of(&(881..1080).step_by(2).collect::<Vec<_>>(), 12, rng);
    let settings = stations.iter().map(|tenths| Setting(format!("{}.{}", tenths / 10, tenths % 10)));
    design.ruleset.morse = some_of(&list(words::MORSE_WORDS), 12, rng).into_iter().zip(settings).collect();
    design.ruleset.say_it_back = pad_tables(rng);
    design
}

/// A fair list for one number of wires. It is tried out in `design`.
fn wire_list(design: &mut Design, count: usize, rng: &mut Rng) -> Vec<WireRule> {
    loop {
        // A longer row is asked about fewer colours, which is kinder to the Expert and to the survey.
        let colors = some_of(&design.modules.wires.colors, if count < 5 { 3 } else { 2 }, rng);
        let mut rules: Vec<WireRule> = (0..3).map(|_| wire_rule(design, &colors, count, rng)).collect();
        let when = WireCondition { count: Some(count), ..WireCondition::default() };
        rules.push(WireRule { when, cut: any_position(count, rng) });
        if has_repeat(rules.iter().map(|rule| &rule.cut)) {
            continue;
        }
        design.ruleset.wires = rules;
        let is_fair = |survey: Survey| {
            uses_every_rule(&survey, design.ruleset.wires.len())
                && survey.by_wire.values().all(|&share| share < MOST_FOR_AN_OUTCOME)
        };
        if survey::wires(design, count).is_some_and(is_fair) {
            return std::mem::take(&mut design.ruleset.wires);
        }
    }
}

/// A rule cuts a wire of some colour only where its own condition ensures that there is one.
fn wire_rule(design: &Design, colors: &[Color], count: usize, rng: &mut Rng) -> WireRule {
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
        when.casing = casing_condition(design, rng);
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

fn settle_button(design: &mut Design, rng: &mut Rng) {
    loop {
        // The last rule with a condition must differ from "otherwise", or it would change nothing.
        let ending = some_of(&[Push::Tap, Push::Hold], 2, rng);
        let outcomes: Vec<Push> = (0..3).map(|_| one_of(&ending, rng)).chain([ending[0]]).collect();
        let mut rules: Vec<_> =
            outcomes.into_iter().map(|then| ButtonRule { when: button_condition(design, rng), then }).collect();
        rules.push(ButtonRule { when: ButtonCondition::default(), then: ending[1] });
        design.ruleset.button = rules;

        let (rules, survey) = (&design.ruleset.button, survey::button(design));
        let taps: f64 =
            survey.by_rule.iter().filter(|(at, _)| rules[**at].then == Push::Tap).map(|(_, share)| share).sum();
        if uses_every_rule(&survey, rules.len()) && taps.max(1.0 - taps) < MOST_FOR_AN_OUTCOME {
            return;
        }
    }
}

/// About one or two of: the colour, the label and the casing.
fn button_condition(design: &Design, rng: &mut Rng) -> ButtonCondition {
    let asked = some_of(&["color", "label", "casing"], rng.random_range(1..=2), rng);
    let parts = &design.modules.button;
    ButtonCondition {
        color: asked.contains(&"color").then(|| one_of(&parts.colors, rng)),
        label: asked.contains(&"label").then(|| one_of(&parts.labels, rng)),
        casing: if asked.contains(&"casing") { casing_condition(design, rng) } else { CasingCondition::default() },
    }
}

fn casing_condition(design: &Design, rng: &mut Rng) -> CasingCondition {
    let mut when = CasingCondition::default();
    match rng.random_range(0..7) {
        0 | 1 => return serial_condition(rng),
        2 => when.min_batteries = Some(one_of(&[2, 3], rng)),
        3 => when.max_batteries = Some(one_of(&[0, 1, 2], rng)),
        4 | 5 => when.lit = Some(one_of(&design.casing.indicators.labels, rng)),
        _ => when.unlit = Some(one_of(&design.casing.indicators.labels, rng)),
    }
    when
}

fn serial_condition(rng: &mut Rng) -> CasingCondition {
    if rng.random() {
        CasingCondition { vowel: Some(rng.random()), ..CasingCondition::default() }
    } else {
        CasingCondition { last_digit: Some(one_of(&[Parity::Even, Parity::Odd], rng)), ..CasingCondition::default() }
    }
}

fn columns(symbols: &[Symbol], rng: &mut Rng) -> Columns {
    loop {
        let columns: Columns = (0..4).map(|_| some_of(symbols, 6, rng)).collect();
        let clash = |a: &[Symbol], b: &[Symbol]| a.iter().filter(|symbol| b.contains(symbol)).count() >= KEYS;
        if !(0..columns.len()).any(|at| columns[..at].iter().any(|earlier| clash(earlier, &columns[at]))) {
            return columns;
        }
    }
}

/// No two sets of answers are alike, and in none does more than one pad answer itself.
fn pad_tables(rng: &mut Rng) -> Vec<PadRule> {
    let mut answers = Vec::new();
    while answers.len() < 6 {
        let [red, blue, green, yellow] = some_of(&Pad::ALL, 4, rng)[..] else { continue };
        let next = PadAnswers { red, blue, green, yellow };
        if !answers.contains(&next) && Pad::ALL.iter().filter(|&&pad| next.to(pad) == pad).count() < 2 {
            answers.push(next);
        }
    }
    let otherwise = PadRule { when: CasingCondition::default(), answers: answers.split_off(3) };
    vec![PadRule { when: serial_condition(rng), answers }, otherwise]
}

fn uses_every_rule(survey: &Survey, rule_count: usize) -> bool {
    survey.by_rule.values().filter(|&&share| share > LEAST_FOR_A_RULE).count() == rule_count
}

fn has_repeat<T: PartialEq>(items: impl Iterator<Item = T>) -> bool {
    let items: Vec<T> = items.collect();
    (0..items.len()).any(|at| items[..at].contains(&items[at]))
}

/// Every list here is a constant or was cut from one, so none is empty.
fn one_of<T: Clone>(items: &[T], rng: &mut Rng) -> T {
    items[rng.random_range(0..items.len())].clone()
}
