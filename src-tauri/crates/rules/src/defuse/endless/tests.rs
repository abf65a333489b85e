//! Invented rulesets, held to `check` and to fairness; and the survey behind both, held to real deals.

use std::collections::BTreeMap;

use rand::SeedableRng;
use serde_json::json;

use super::*;
use crate::defuse::check::{Places, check};
use crate::defuse::deal::deal;
use crate::defuse::modules::button::rules::Push;
use crate::defuse::modules::{AnyModule, button, wires};
use crate::defuse::source::RulesetName;
use crate::load::Report;

const FAIR_SHARE: f64 = 0.6;

fn tap_share(design: &Design) -> f64 {
    button::survey::tap_share(&button::survey::survey(&design.button()), &design.ruleset.button)
}

fn assert_sound_and_fair(design: &Design, name: &str) {
    let mut report = Report::default();
    check(design, &[], &Kind::ALL.into(), &Places { is_inline: true, among_parts: BTreeMap::new() }, &mut report);
    assert_eq!(Vec::from_iter(report.into_problems().into_iter().map(|it| it.diagnostic)), [], "{name}");
    for count in design.modules.wires.count.values() {
        let shares = wires::survey::survey(&design.wires(), count).unwrap().by_wire;
        assert!(shares.values().all(|&share| share <= FAIR_SHARE), "{name}, {count} wires: {shares:?}");
    }
    assert!((1.0 - FAIR_SHARE..=FAIR_SHARE).contains(&tap_share(design)), "{name}");
}

#[test]
fn a_thousand_invented_rulesets_answer_every_device_use_every_rule_and_favour_no_outcome() {
    let mut rng = Rng::seed_from_u64(0);
    for code in (0..1000).map(|_| Code::random(true, &mut rng)) {
        assert_sound_and_fair(&Design::invent(&mut code.rng()), &code.to_string());
    }
}

#[test]
fn overtime_is_as_fair_as_an_invented_ruleset() {
    assert_sound_and_fair(&RulesetName::Overtime.design(), "overtime");
}

#[test]
fn so_is_all_hands() {
    assert_sound_and_fair(&RulesetName::AllHands.design(), "allHands");
}

#[test]
fn the_surveys_shares_are_those_of_real_deals() {
    const DEALS: usize = 6000;
    for seed in 0..4 {
        let mut rng = Rng::seed_from_u64(seed);
        let options = serde_json::from_value(json!({ "modules": ["wires", "button"], "count": 2 })).unwrap();
        let game = generate(options, &mut rng).unwrap().game;
        let ruleset = &game.design.ruleset;
        let (mut cuts, mut taps) = (BTreeMap::<usize, Vec<usize>>::new(), 0);
        for state in (0..DEALS).map(|_| deal(&game, 0, &mut rng)) {
            for slot in &state.slots {
                match &slot.module {
                    AnyModule::Wires(wires) => cuts
                        .entry(wires.colors.len())
                        .or_default()
                        .extend(ruleset.wires.wire_to_cut(&state.casing, &wires.colors)),
                    AnyModule::Button(button) => {
                        taps += usize::from(
                            ruleset.button.push(&state.casing, &button.label, &button.color) == Some(Push::Tap),
                        )
                    }
                    other => panic!("{other:?} was not asked for"),
                }
            }
        }
        let assert_near = |hits: usize, deals: usize, share: f64| {
            let standard_error = (share * (1.0 - share) / deals as f64).sqrt();
            assert!(
                (hits as f64 / deals as f64 - share).abs() < 4.0 * standard_error,
                "seed {seed}: {hits} of {deals}, not {share}"
            );
        };
        assert_near(taps, DEALS, tap_share(&game.design));
        assert_eq!(cuts.values().map(Vec::len).sum::<usize>(), DEALS);
        for (count, cuts) in cuts {
            for (wire, share) in wires::survey::survey(&game.design.wires(), count).unwrap().by_wire {
                assert_near(cuts.iter().filter(|&&cut| cut == wire).count(), cuts.len(), share);
            }
        }
    }
}

#[test]
fn a_code_survives_sloppy_typing_and_no_wrong_character_goes_unnoticed() {
    let mut rng = Rng::seed_from_u64(0);
    for code in (0..50).map(|at| Code::random(at >= 25, &mut rng)) {
        let text = code.to_string();
        let sloppy = format!(" {} ", text.to_lowercase().replace('-', " ").replace('0', "o").replace('1', "l"));
        assert_eq!((text.parse(), sloppy.parse()), (Ok(code), Ok(code)));
        for (at, right) in text.char_indices().filter(|(_, letter)| *letter != '-') {
            for wrong in
                ('0'..='9').chain('A'..='Z').chain(['é']).filter(|&wrong| wrong != right && !"OIL".contains(wrong))
            {
                let typed = format!("{}{wrong}{}", &text[..at], &text[at + 1..]);
                assert_eq!(typed.parse::<Code>().unwrap_err().reason, "bad-code", "{typed} for {text}");
            }
        }
    }
}

#[test]
fn a_custom_run_names_its_terms() {
    let options = json!({ "modules": ["keypad", "wires"], "count": 4, "timeSeconds": 90, "strikes": 1 });
    let run = generate(serde_json::from_value(options).unwrap(), &mut Rng::seed_from_u64(0)).unwrap();
    assert_eq!(run.header.tagline, "1:30 · 4 modules · 1 strike · Wires, Keypad");
}
