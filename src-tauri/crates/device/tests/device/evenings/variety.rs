//! Dealt games keep clear of what a pair have lately played.

use std::collections::BTreeSet;

use serde_json::json;
use two_keys_tests::world::{ALEX, SAM};

use crate::household::Household;

const MANOR: &str = include_str!("../../../../../../content/mysteries/manor.en.yaml");

#[test]
fn eight_cases_in_one_setting_are_about_eight_incidents_whoever_hosts() {
    let incidents = Vec::from_iter(MANOR.lines().filter_map(|line| line.strip_prefix("  - title: ")));
    let mut home = Household::new(0);
    let mut met = BTreeSet::new();
    for evening in 0..8 {
        home.go_to(f64::from(evening * 24 + 20), [0, 0]);
        let [host, guest] = if evening % 2 == 0 { [SAM, ALEX] } else { [ALEX, SAM] };
        home.sit_down(host, guest);
        let options = json!({ "setting": "manor", "difficulty": 1 });
        home.ok(guest, json!({ "type": "generate", "engine": "story", "options": options }));
        let intro = home.play(host).intro;
        met.insert(incidents.iter().find(|incident| intro.contains(**incident)).unwrap());
        home.turn_keys(&[SAM, ALEX]);
        home.solve_the_story();
    }
    assert_eq!(met.len(), 8, "{met:?}");
}
