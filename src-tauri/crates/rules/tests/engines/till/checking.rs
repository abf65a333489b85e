//! What `check` says about a till file, and that the files it passes deal only winnable queues.

use two_keys_rules::Status;
use two_keys_rules::load::load;
use two_keys_tests::bots::till::KIT;
use two_keys_tests::files::{edited, game_from, only_problem, starter};
use two_keys_tests::playing::Bench;

const TILL: &str = "till: { 10: 4, 20: 4, 50: 3, 100: 3, 200: 2, 500: 1 }";

fn starter_with(edits: &[(&str, &str)]) -> String {
    edits.iter().fold(starter("till"), |file, &edit| edited(&file, edit))
}

#[test]
fn each_mistake_is_reported_once_on_its_own_line() {
    let mistakes = [
        ("expect: 4", "expect: 2", "the fewest coins for 80 is 4"),
        ("expect: 4", "expect: Impossible", "expects impossible"),
        ("expect: impossible", "expect: 1", "for 30 is impossible"),
        ("expect: 4", "expect: several", "`several`"),
        ("till: { 20: 2 }", "till: { 0: 2 }", "worth 0"),
        (TILL, "till: { 10: 9, 20: 9, 25: 1 }", "holds a 25"),
        (TILL, "till: { 10: -1 }", "at least 0"),
        (TILL, "till: { 10: 2000000000 }", "at most"),
        ("till: { 10: 3, 20: 3, 50: 2, 100: 2, 200: 1 }", "till: {}", "cannot be won"),
        ("coins: [10,", "coins: [10, 10,", "Duplicate coin"),
        ("coins: [10,", "coins: [0, 10,", "at least 1"),
        ("adult: 230", "adult: 23000", "biggest coin"),
        ("id: pedal-swans", "id: rowing-boats # again", "Duplicate id"),
    ];
    for (old, new, words) in mistakes {
        let file = starter_with(&[(old, new), ("visitors: 8", "visitors: 12")]);
        only_problem(&file, new, words);
    }
}

#[test]
fn a_file_with_its_own_money_and_limits_deals_queues_that_are_won() {
    let file = starter_with(&[
        ("coins: [10,", "coins: [1, 3, 4, 10,"),
        ("adult: 230, child: 120", "adult: 13, child: 0"),
        ("lossLimit: 3", "lossLimit: 1"),
        ("till: { 10: 3,", "till: { 1: 5, 3: 5, 4: 5, 10: 3,"),
        ("till: { 10: 4,", "till: { 1: 3, 3: 3, 4: 3, 10: 4,"),
    ]);
    let game = game_from(&file);
    for seed in 0..20 {
        let status = Bench::deal(&game, seed, seed as usize % 2).play((KIT.bot)(&file).as_mut());
        assert!(matches!(status, Status::Won(_)), "seed {seed}");
    }
}

#[test]
fn a_fixture_too_big_to_solve_is_refused_without_solving_it() {
    let till = "till: { 1: 999999, 2: 999999, 3: 999999, 5: 999999 }";
    let file = starter_with(&[("due: 80, till: { 50: 1, 20: 4 }", &format!("due: 999999, {till}"))]);
    assert!(load(file.as_bytes()).diagnostics[0].message.contains("too long"));
}
