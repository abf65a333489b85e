//! Invents rules for the button. Most random lists are lopsided, so one is drawn again until a survey finds it fair.

use rand::Rng as _;

use super::rules::{ButtonCondition, ButtonParts, ButtonRule, ButtonRules, ButtonSpec, Digit, OTHER_STRIPS, Push};
use super::survey::{survey, tap_share};
use crate::Rng;
use crate::defuse::casing::CasingParts;
use crate::defuse::condition::CasingCondition;
use crate::defuse::names::list;
use crate::defuse::random::{one_of, some_of};
use crate::defuse::survey::MOST_FOR_AN_OUTCOME;

/// Their order is part of what a manual's code means.
const LABELS: &str = "AGAIN BOOM DARE HELLO HUSH KISS LAUNCH MAYBE OOPS PANIC PLEASE RELAX SORRY TRUST";

/// Four each of labels, colours and strip colours.
pub fn parts(rng: &mut Rng) -> ButtonParts {
    ButtonParts {
        labels: some_of(&list(LABELS), 4, rng),
        colors: some_of(&list("red blue yellow green white black"), 4, rng),
        strip_colors: some_of(&list("red blue yellow green white"), 4, rng),
    }
}

/// A fair list, and a different digit for each strip.
pub fn rules(casing: &CasingParts, parts: &ButtonParts, rng: &mut Rng) -> ButtonRules {
    let button = fair_list(casing, parts, rng);
    let strips = parts.strip_colors.iter().skip(1).cloned().chain([OTHER_STRIPS.into()]);
    let digits = some_of(&(1..=9).map(Digit).collect::<Vec<_>>(), 4, rng);
    ButtonRules { button, release: strips.zip(digits).collect() }
}

fn fair_list(casing: &CasingParts, parts: &ButtonParts, rng: &mut Rng) -> Vec<ButtonRule> {
    loop {
        // The last rule with a condition must differ from "otherwise", or it would change nothing.
        let ending = some_of(&[Push::Tap, Push::Hold], 2, rng);
        let outcomes: Vec<Push> = (0..3).map(|_| one_of(&ending, rng)).chain([ending[0]]).collect();
        let mut button: Vec<_> =
            outcomes.into_iter().map(|then| ButtonRule { when: condition(casing, parts, rng), then }).collect();
        button.push(ButtonRule { when: ButtonCondition::default(), then: ending[1] });

        let rules = ButtonRules { button, ..ButtonRules::default() };
        let survey = survey(&ButtonSpec { casing, parts, rules: &rules });
        let taps = tap_share(&survey, &rules);
        if survey.uses_every_rule(rules.button.len()) && taps.max(1.0 - taps) < MOST_FOR_AN_OUTCOME {
            return rules.button;
        }
    }
}

#[derive(Clone, PartialEq)]
enum Topic {
    Color,
    Label,
    Casing,
}

/// About one or two topics.
fn condition(casing: &CasingParts, parts: &ButtonParts, rng: &mut Rng) -> ButtonCondition {
    let asked = some_of(&[Topic::Color, Topic::Label, Topic::Casing], rng.random_range(1..=2), rng);
    ButtonCondition {
        color: asked.contains(&Topic::Color).then(|| one_of(&parts.colors, rng)),
        label: asked.contains(&Topic::Label).then(|| one_of(&parts.labels, rng)),
        casing: if asked.contains(&Topic::Casing) { CasingCondition::invent(casing, rng) } else { Default::default() },
    }
}
