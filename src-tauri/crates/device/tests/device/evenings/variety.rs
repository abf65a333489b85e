//! Dealt games keep clear of what a pair have lately played.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use two_keys_tests::world::{ALEX, SAM};

use crate::household::Household;

fn a_case() -> Value {
    json!({ "type": "generate", "engine": "story", "options": { "setting": "manor", "difficulty": 1 } })
}

/// A dateline gives its title in bold.
fn incident(home: &Household) -> String {
    home.play(SAM).intro.split("**").nth(1).unwrap().trim_end_matches('.').to_owned()
}

#[test]
fn ten_cases_in_one_setting_are_about_ten_incidents_whoever_hosts() {
    let mut home = Household::new(0);
    let mut met = BTreeSet::new();
    for evening in 0..5 {
        home.go_to(f64::from(evening * 24 + 20), [0, 0]);
        let [host, guest] = if evening % 2 == 0 { [SAM, ALEX] } else { [ALEX, SAM] };
        home.sit_down(host, guest);
        for _ in 0..2 {
            home.ok(guest, a_case());
            met.insert(incident(&home));
            home.turn_keys(&[SAM, ALEX]);
            home.solve_the_story();
            home.tap(host, "leave");
        }
    }
    assert_eq!(met.len(), 10, "{met:?}");
}

#[test]
fn so_are_ten_with_no_link_whoever_deals_and_on_whatever_day() {
    let mut home = Household::in_a_cellar(0);
    let mut met = BTreeSet::new();
    for [dealer, partner] in [[SAM, ALEX], [ALEX, SAM]].repeat(5) {
        home.hardware.iter_mut().for_each(|device| device.clock_error += 86_400);
        home.ok(dealer, a_case());
        assert_eq!(home.read_code(dealer, partner), "ok");
        met.insert(incident(&home));
        home.count_to_three();
        for node in [SAM, ALEX] {
            home.tap(node, "leave");
        }
    }
    assert_eq!(met.len(), 10, "{met:?}");
}

#[test]
fn pairs_who_begin_on_different_days_begin_with_different_incidents() {
    let first = |day: i64| {
        let mut home = Household::in_a_cellar(0);
        home.hardware[SAM].clock_error += day * 86_400;
        home.deal(a_case());
        incident(&home)
    };
    assert_eq!(BTreeSet::from_iter((0..4).map(first)).len(), 4);
}
