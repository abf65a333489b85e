//! Tries the rules on every button that can be dealt.

use super::rules::{ButtonRules, ButtonSpec, Push};
use crate::defuse::survey::{Survey, bits_of, casing_classes};

/// Which rules decide, and how often.
pub fn survey(spec: &ButtonSpec<'_>) -> Survey {
    let (rules, parts) = (&spec.rules.button, spec.parts);
    let classes = casing_classes(spec.casing, rules.iter().map(|rule| &rule.when.casing).enumerate());
    let chance = 1.0 / (parts.labels.len() * parts.colors.len()) as f64;
    let mut survey = Survey::default();
    for (label, color) in parts.labels.iter().flat_map(|label| parts.colors.iter().map(move |color| (label, color))) {
        let fitting = bits_of((0..rules.len()).filter(|&at| rules[at].when.fits(label, color)));
        for class in &classes {
            let described = || format!("a {color} button that says {label}; {}", class.example);
            survey.decide(fitting, class, chance, described);
        }
    }
    survey
}

/// The share of devices on which a tap is right.
pub fn tap_share(survey: &Survey, rules: &ButtonRules) -> f64 {
    survey.by_rule.iter().filter(|(at, _)| rules.button[**at].then == Push::Tap).map(|(_, share)| share).sum()
}
