//! A code either deals the partner's puzzle, or says why not and changes nothing.

use serde_json::json;
use two_keys_device::Seating;
use two_keys_rules::Role;
use two_keys_table::Phase;
use two_keys_tests::world::{ALEX, SAM};

use super::cellar::{act, start};
use crate::household::{Household, add_game, story};

#[test]
fn no_slip_in_a_code_deals_anything() {
    let mut home = Household::new(0).unlinked();
    home.ok(SAM, start("untimed"));
    let code = home.play(SAM).deal_code.unwrap();
    let mut slips = vec![code[1..].to_owned(), format!("{code}7"), String::new()];
    for at in 0..code.len() - 1 {
        let put = |letters: &str| format!("{}{letters}{}", &code[..at], &code[at + letters.len()..]);
        slips.push(put("7"));
        // One in 32 of these passes the check character, and is left to the seal.
        slips.extend("0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars().map(|letter| put(&format!("K{letter}"))));
    }
    for slip in slips.iter().filter(|slip| **slip != code) {
        let reason = home.ask(ALEX, json!({ "type": "join", "code": slip }));
        assert!(
            ["bad-code", "other-version", "unknown-game", "newer-deal"].contains(&reason.as_str()),
            "{slip}: {reason}"
        );
    }
    assert_eq!((home.shown_play(ALEX), home.state(ALEX).link.seating), (None, Seating::Unlinked));
    let sloppy = format!(" {}-{} {} ", &code[..4], &code[4..8], &code[8..]).to_lowercase();
    home.ok(ALEX, json!({ "type": "join", "code": sloppy }));
    assert!(home.is_in_step());
}

#[test]
fn a_game_that_is_missing_or_different_is_named_as_such() {
    let mut home = Household::new(0).unlinked();
    home.deal(start("untimed"));
    home.count_to_three();
    let (before, file) = (home.play(ALEX).deal, story("ours", "Ours"));
    home.ok(SAM, add_game("ours.yaml", &file));
    home.ok(SAM, start("ours"));
    assert_eq!(home.read_code(SAM, ALEX), "unknown-game");
    home.ok(ALEX, add_game("ours.yaml", &story("ours", "Ours, revised")));
    assert_eq!(home.read_code(SAM, ALEX), "other-version");
    assert_eq!((home.play(ALEX).deal, home.play(ALEX).phase), (before, Phase::Playing));

    let resaved = format!("\u{feff}# Sent by mail.\n{file}").replace('\n', "\r\n");
    home.ok(ALEX, add_game("copy.yaml", &resaved));
    assert_eq!(home.read_code(SAM, ALEX), "ok");
    assert!(home.is_in_step());
}

#[test]
fn a_code_opens_a_table_from_home_but_never_leaves_a_partner_who_is_there() {
    let mut home = Household::new(0);
    home.ok(SAM, json!({ "type": "unlinked" }));
    home.ok(SAM, json!({ "type": "start", "game": "untimed", "role": "B", "stage": 2 }));
    assert_eq!(home.read_code(SAM, SAM), "own-deal");
    home.sit_down(ALEX, 2);
    assert_eq!([home.read_code(SAM, ALEX), home.ask(2, json!({ "type": "unlinked" }))], ["at-table"; 2]);
    home.tap(ALEX, "close-table");
    assert_eq!(home.read_code(SAM, ALEX), "ok");
    let play = home.play(ALEX);
    assert_eq!((play.role, play.stage, play.practice), (Role::A, 2, true));
}

#[test]
fn what_stands_in_for_the_partner_is_refused_where_there_is_a_link() {
    let mut home = Household::seated(SAM, ALEX);
    home.begin(&[SAM, ALEX], "untimed", 0);
    assert_eq!(home.ask(SAM, act(json!({ "type": "halves", "mine": "a", "theirs": "b" }))), "bad-action");
    assert_eq!(home.ask(ALEX, json!({ "type": "outcome", "word": "otter" })), "no-word-wanted");
    home.begin(&[SAM, ALEX], "sync", 0);
    assert_eq!(home.ask(SAM, act(json!({ "type": "heard", "value": 1 }))), "bad-action");
    assert_eq!((home.play(SAM).deal_code, home.play(SAM).unlinked), (None, None));
}

#[test]
fn a_code_from_an_unnamed_reader_is_never_taken_for_somebody_else_or_for_the_owner() {
    let mut home = Household::new(0);
    for reader in [SAM, 2] {
        home.tap(reader, "unlinked");
        home.ok(reader, start("untimed"));
        home.tap(ALEX, "one-device");
        home.tap(ALEX, "hand-over");
        assert_eq!((home.read_code(reader, ALEX).as_str(), home.play(ALEX).role), ("ok", Role::B));
    }
    assert_eq!(home.state(ALEX).partners.len(), 2);
}
