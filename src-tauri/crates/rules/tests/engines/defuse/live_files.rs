//! The live modules in game files: borrowing their rules, and what `check` says about rules that do not hold up.

use rand::SeedableRng;
use two_keys_rules::Rng;
use two_keys_rules::load::load;
use two_keys_tests::files::{built_in_file, edited, game_from, only_problem, starter};
use two_keys_tests::fuzzing::{mutate, target_named};

use super::rig::*;

/// The starter file, with its commented rules for the live kinds in use, and one level that deals them.
fn starter_with_live_kinds() -> String {
    let file = starter("defuse");
    let rules: String = file.lines().filter_map(|line| Some(format!("  {}\n", line.strip_prefix("#   ")?))).collect();
    let file = edited(&file, ("\nruleset:\n", &format!("\nruleset:\n{rules}")));
    edited(&file, ("[passwords, morse, sayItBack]", "[scope, scales, claw, sonar, boiler, twinLocks]"))
}

#[test]
fn the_starters_commented_rules_work() {
    let file = starter_with_live_kinds();
    assert_eq!(load(file.as_bytes()).diagnostics, []);
    assert!(game_from(&file).is_live() && !game_from(&starter("defuse")).is_live());
    assert_readers_win(&game_from(&file), 1, 0..3);
}

#[test]
fn all_hands_lends_rules_for_all_twelve_and_overtime_for_none_of_the_new() {
    let header = built_in_file("tick-tock-all-hands").split("\ndevice:").next().unwrap();
    let modules = "wires, button, keypad, passwords, morse, sayItBack, scope, scales, claw, sonar, boiler, twinLocks";
    let file = |ruleset: &str, modules: &str| {
        format!("{header}\nruleset: {ruleset}\nlevels: [{{ id: a, title: A, timeSeconds: 900, modules: [{modules}] }}]")
    };
    assert_eq!(load(file("allHands", modules).as_bytes()).diagnostics, []);
    assert_readers_win(&game_from(&file("allHands", modules)), 0, 0..2);
    only_problem(&file("overtime", "sonar"), "sonar", "`ruleset: allHands`");
}

#[test]
fn rules_that_leave_a_module_with_no_answer_are_reported() {
    let file = starter_with_live_kinds();
    for (from, to, words) in [
        ("height: 2, peaks: 3", "height: 3, peaks: 3", "gives one knob two jobs"),
        ("{ then: 0 }", "{ then: 9 }", "at most 5"),
        ("{ then: shell }", "{ if: { maxBatteries: 0 }, then: shell }", "No `claw` rule fits"),
        ("{ lit: HAM }, then: backwards", "{ lit: PIE }, then: backwards", "can never apply"),
        ("yellow, green, blue]", "yellow, pink]", "Some distances have no echo"),
        ("yellow, green, blue]", "yellow, green, red]", "twice"),
        ("POP: 4", "POP: 5", "no valve 5"),
        ("POP: 4", "POPPOPPOPPOP: 4", "do not fit"),
        ("CRUNCH: 2, SIZZLE: 3, POP: 4", "CRUNCH: 1", "twice in a row"),
    ] {
        only_problem(&edited(&file, (from, to)), to, words);
    }
    let wrong = edited(built_in_file("tick-tock-all-hands"), ("expect: anchor }", "expect: fish } # wrong"));
    only_problem(&wrong, "# wrong", "expects “grab the fish”, but the rules give “grab the anchor”");
}

#[test]
fn a_file_whose_live_rules_are_mangled_is_refused_or_can_be_played() {
    let (file, mut rng) = (starter_with_live_kinds(), Rng::seed_from_u64(0));
    let rules = &file[file.find("  scope:").unwrap()..file.find("  # The first rule").unwrap()];
    let plays = |_: &u64| (target_named("game-file").run)(file.replace(rules, &mutate(rules, &mut rng)).as_bytes());
    assert!((0..deals(60)).filter(plays).count() > 0);
}
