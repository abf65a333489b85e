//! One device, a preview and solo play leave the way back to a partner alone, and show nobody the other half.

use serde_json::json;
use two_keys_rules::Role;
use two_keys_table::PauseCause;
use two_keys_tests::world::{ALEX, SAM};

use crate::household::{Household, go_on};

fn preview(home: &mut Household, node: usize) {
    home.tap(node, "one-device");
    home.ok(node, json!({ "type": "start", "game": "untimed", "stage": 1 }));
    home.advance(&[node], 1);
}

#[test]
fn none_of_them_replaces_the_way_back_to_a_partner() {
    let mut home = Household::seated(SAM, ALEX);
    home.next_evening();
    for node in [SAM, ALEX] {
        preview(&mut home, node);
        home.tap(node, "close-table");
        home.ok(node, json!({ "type": "start", "game": "till" }));
        home.ok(node, json!({ "type": "one-device", "partner": "Jo" }));
        home.begin(&[node], "untimed", 1);
    }
    home.next_evening();
    assert_eq!([SAM, ALEX].map(|node| home.state(node).last_table.clone().unwrap().partner), ["Alex", "Sam"]);
    home.tap(SAM, "reconnect");
    home.tap(ALEX, "reconnect");
    home.until_together(SAM, ALEX);

    home.next_evening();
    let jo = home.state(SAM).partners.iter().find(|partner| partner.name == "Jo").unwrap().id.clone();
    home.ok(SAM, json!({ "type": "reconnect", "player": jo }));
    assert_eq!(home.offered(SAM, "untimed"), Some(2));
}

#[test]
fn a_preview_makes_no_partner() {
    let mut home = Household::new(0);
    preview(&mut home, SAM);
    home.next_evening();
    let state = home.state(SAM);
    assert!(state.partners.is_empty() && state.contacts.is_empty() && state.last_table.is_none());
}

#[test]
fn a_game_that_comes_back_to_a_shared_screen_is_covered_and_with_the_same_player() {
    for restarts in [true, false] {
        let mut home = Household::new(0);
        home.ok(SAM, json!({ "type": "one-device", "partner": "Alex" }));
        home.begin(&[SAM], "untimed", 0);
        home.tap(SAM, "hand-over");
        if restarts {
            home.tap(SAM, "ready");
            home.tap(SAM, "pause");
            home.wait(500);
            home.kill(SAM);
            home.tap(SAM, "reconnect");
        } else {
            home.tap(SAM, "leave");
            home.ok(SAM, go_on("untimed"));
        }
        let play = home.play(SAM);
        assert_eq!((play.role, play.pause, play.view), (Role::B, Some(PauseCause::Handover), json!({})));
    }
}

#[test]
fn side_by_side_offers_no_save_and_leaves_it_alone() {
    let mut home = Household::seated(SAM, ALEX);
    home.begin(&[SAM, ALEX], "untimed", 1);
    home.next_evening();
    home.ok(SAM, json!({ "type": "one-device", "layout": "side-by-side", "partner": "Alex" }));
    assert_eq!(home.offered(SAM, "untimed"), None);
    home.begin(&[SAM], "untimed", 0);
    assert!(home.play(SAM).disposable);
    home.next_evening();
    home.sit_down(SAM, ALEX);
    assert_eq!(home.card(SAM, "untimed").saves.len(), 1);
}

#[test]
fn a_table_reopens_with_a_game_that_has_been_on_one_device_since() {
    let mut home = Household::seated(SAM, ALEX);
    home.begin(&[SAM, ALEX], "untimed", 0);
    home.next_evening();
    home.ok(SAM, json!({ "type": "one-device", "partner": "Alex" }));
    home.ok(SAM, go_on("untimed"));
    home.advance(&[SAM], 2);
    home.next_evening();
    home.ask_to_meet(SAM, ALEX);
    home.ask_to_meet(ALEX, SAM);
    home.until_together(SAM, ALEX);
    let attempt = home.play(ALEX).attempt;
    home.ok(ALEX, json!({ "type": "scratch", "key": "alexs", "value": true, "attempt": attempt }));
    assert_eq!(home.place(ALEX), (3, Role::B, "alexs".into()));
}
