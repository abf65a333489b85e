//! Between a link and none: a story goes on either way, and keys merge without doubles.

use serde_json::json;
use two_keys_device::Way;
use two_keys_rules::Role;
use two_keys_table::Phase;
use two_keys_tests::world::{ALEX, SAM};

use super::cellar::{BOTH, start};
use crate::household::{Household, KIM, go_on, story};

fn win_a_chapter(home: &mut Household) {
    home.count_to_three();
    BOTH.into_iter().for_each(|node| home.open_lock(node, &story("untimed", "Untimed")));
}

fn partners(home: &Household, node: usize) -> Vec<&str> {
    home.state(node).partners.iter().map(|partner| partner.name.as_str()).collect()
}

#[test]
fn two_who_have_never_connected_merge_under_any_names_and_go_on_with_both_sets_of_notes() {
    for [host, guest] in [[SAM, ALEX], [ALEX, SAM]] {
        let mut home = Household::new(0);
        home.ok(SAM, json!({ "type": "unlinked", "partner": "Darling" }));
        home.deal(start("untimed"));
        win_a_chapter(&mut home);
        home.count_to_three();
        home.note(SAM, "sams");
        home.note(ALEX, "alexs");
        home.next_evening();
        assert_eq!(home.state(SAM).contacts[0].way, Way::Unlinked);

        home.sit_down(SAM, KIM);
        assert_eq!((partners(&home, SAM).len(), home.keys(KIM).len()), (2, 0));
        home.next_evening();
        home.sit_down(host, guest);
        home.wait(1000);
        assert_eq!((partners(&home, SAM).len(), partners(&home, ALEX)), (2, vec!["Sam"]));
        for (node, partner) in [(SAM, "Alex"), (ALEX, "Sam")] {
            assert_eq!(Vec::from_iter(home.state(node).keys.iter().map(|key| key.partner.as_deref())), [Some(partner)]);
        }
        assert!(!home.card(guest, "untimed").must_choose);
        home.ok(guest, go_on("untimed"));
        assert_eq!(BOTH.map(|node| home.place(node)), [(2, Role::A, "sams".into()), (2, Role::B, "alexs".into())]);
        home.advance(&BOTH, 2);
        home.tap(host, "leave");
        home.wait(1000);
        assert_eq!((home.keys(SAM).len(), home.keys(SAM)), (3, home.keys(ALEX)));
        assert_eq!(home.card(host, "untimed").saves, []);
    }
}

#[test]
fn a_story_whose_link_has_failed_goes_on_from_its_chapter() {
    for by_code in [false, true] {
        let mut home = Household::seated(SAM, ALEX);
        home.begin(&BOTH, "untimed", 1);
        home.note(SAM, "sams");
        home.partitioned = true;
        home.wait(10_000);
        home.send(ALEX, json!({ "type": "scratch", "key": "alexs", "value": true }));
        home.tap(ALEX, "unlinked");
        if by_code {
            assert_eq!(home.read_code(ALEX, SAM), "ok");
        } else {
            home.tap(SAM, "unlinked");
        }
        assert_eq!(BOTH.map(|node| home.place(node)), [(2, Role::A, "sams".into()), (2, Role::B, "alexs".into())]);
        (0..2).for_each(|_| win_a_chapter(&mut home));
        assert_eq!(home.play(SAM).phase, Phase::Won);

        home.partitioned = false;
        home.next_evening();
        home.ask_to_meet(SAM, ALEX);
        home.ask_to_meet(ALEX, SAM);
        home.until_together(SAM, ALEX);
        assert_eq!((home.keys(SAM).len(), home.keys(SAM)), (3, home.keys(ALEX)));
        assert_eq!((home.shown_play(SAM), home.card(SAM, "untimed").saves), (None, vec![]));
    }
}

#[test]
fn a_save_from_a_linked_evening_goes_on_with_no_link_from_either_device() {
    for [reader, listener] in [[SAM, ALEX], [ALEX, SAM]] {
        let mut home = Household::seated(SAM, ALEX);
        home.begin(&BOTH, "untimed", 1);
        home.note(SAM, "sams");
        home.ok(ALEX, json!({ "type": "scratch", "key": "desk", "value": "monday" }));
        home.next_evening();
        let mut home = home.unlinked();
        home.ok(reader, go_on("untimed"));
        assert_eq!(home.read_code(reader, listener), "ok");
        assert_eq!(BOTH.map(|node| home.place(node)), [(2, Role::A, "sams".into()), (2, Role::B, String::new())]);
        win_a_chapter(&mut home);
        assert_eq!((home.keys(SAM).len(), partners(&home, SAM)), (2, vec!["Alex"]));

        home.ok(ALEX, json!({ "type": "scratch", "key": "desk", "value": "cellar" }));
        home.next_evening();
        home.sit_down(reader, listener);
        home.ok(reader, go_on("untimed"));
        assert_eq!(json!(home.play(ALEX).scratch), json!({ "desk": "cellar", "earlier:desk": "monday" }));
        assert_eq!(home.place(SAM), (3, Role::A, "sams".into()));
    }
}

#[test]
fn an_endless_run_keeps_its_streak_and_manual_when_the_link_comes_back() {
    let mut home = Household::in_a_cellar(0);
    home.deal(json!({ "type": "generate", "engine": "defuse", "options": { "difficulty": 1 } }));
    home.count_to_three();
    let (game, manual) = (home.play(SAM).game, home.play(ALEX).view["manualCode"].take());
    home.lead_to_a_win();
    home.tell_word();
    home.next_evening();
    home.sit_down(ALEX, SAM);
    home.wait(1000);
    home.ok(ALEX, go_on(&game));
    home.turn_keys(&BOTH);
    let play = home.play(ALEX);
    assert_eq!((play.streak.unwrap().current, &play.view["manualCode"], play.unlinked), (1, &manual, None));

    home.next_evening();
    assert_eq!(home.unlinked().ask(ALEX, go_on(&game)), "needs-link");
}
