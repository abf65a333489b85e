//! An unfinished game follows the pair from one device to the other, and goes only when they ask.

use serde_json::json;
use two_keys_rules::Role;
use two_keys_table::{Phase, ToHost};
use two_keys_tests::world::{ALEX, Disk, SAM};

use crate::household::{Household, add_game, go_on, story};

const BOTH: &[usize] = &[SAM, ALEX];

/// Sam hosted as A, and both wrote a note in stage 2.
fn left_in_stage_two(game: &str) -> Household {
    let mut home = Household::seated(SAM, ALEX);
    home.begin(BOTH, game, 1);
    home.note(SAM, "sams");
    home.note(ALEX, "alexs");
    home.wait(7000);
    home.next_evening();
    home
}

fn places(home: &Household) -> [(usize, Role, String); 2] {
    [SAM, ALEX].map(|node| home.place(node))
}

fn unfinished_games(home: &Household) -> usize {
    BOTH.iter().flat_map(|&node| home.device(node).user_data().saves()).filter(|save| save.is_worth_keeping()).count()
}

fn as_left(stage: usize) -> [(usize, Role, String); 2] {
    [(stage, Role::A, "sams".into()), (stage, Role::B, "alexs".into())]
}

#[test]
fn the_other_partner_hosts_and_both_go_on_with_their_roles_notes_and_clock() {
    for who_continues in [SAM, ALEX] {
        let mut home = left_in_stage_two("timed");
        home.delay = 200;
        home.sit_down(ALEX, SAM);
        // The second command does not overtake the first, which waits for the save.
        let tickets = [go_on("timed"), json!({ "type": "ready" })].map(|command| home.send(who_continues, command));
        home.wait(2000);
        assert_eq!(tickets.map(|ticket| home.outcome(ticket)), ["ok"; 2]);
        assert_eq!(places(&home), as_left(2));
        assert_eq!(home.play(SAM).clock.remaining_ms, Some(7_193_000));
        assert!(home.frames().iter().all(|frame| frame["type"] != "save-piece" && !frame.to_string().contains("seed")));
    }
}

#[test]
fn a_save_brings_its_content_to_a_host_that_lacks_the_game() {
    let mut home = Household::seated(SAM, ALEX);
    home.ok(SAM, add_game("ours.yaml", &story("ours", "Ours")));
    home.begin(BOTH, "ours", 1);
    home.next_evening();
    home.sit_down(ALEX, SAM);
    assert!(home.card(ALEX, "ours").resume_only);
    home.ok(ALEX, go_on("ours"));
    home.advance(BOTH, 2);
    assert_eq!((home.play(ALEX).phase, home.state(ALEX).keys.len()), (Phase::Won, 3));
}

#[test]
fn a_game_that_is_finished_or_started_again_on_the_other_host_is_not_offered_on_the_first() {
    for is_continued in [true, false] {
        let mut home = left_in_stage_two("untimed");
        home.sit_down(ALEX, SAM);
        if is_continued {
            home.ok(SAM, go_on("untimed"));
            home.advance(BOTH, 2);
        } else {
            home.begin(BOTH, "untimed", 3);
        }
        home.next_evening();
        home.sit_down(SAM, ALEX);
        assert_eq!((home.offered(SAM, "untimed"), home.card(SAM, "untimed").saves), (None, Vec::new()));
        assert_eq!(unfinished_games(&home), 0);
    }
}

#[test]
fn a_game_that_an_older_host_finished_is_not_offered_and_its_save_is_kept() {
    let mut home = left_in_stage_two("untimed");
    home.sit_down(SAM, ALEX);
    let key = json!({ "name": "Key", "grade": "gold", "wonAt": 1 });
    let history = json!({ "untimed": { "keys": { "ch2": key }, "finished": true } });
    home.inject(&ToHost::History { history: serde_json::from_value(history).unwrap() });
    home.wait(1);
    assert_eq!((home.offered(SAM, "untimed"), home.card(SAM, "untimed").saves.len()), (None, 1));
}

#[test]
fn a_clock_that_is_a_day_fast_does_not_cost_a_replay_its_save() {
    let mut home = Household::new(0);
    home.hardware[ALEX].clock_error = 86_400;
    home.sit_down(ALEX, SAM);
    home.begin(BOTH, "untimed", 2);
    home.next_evening();
    home.sit_down(SAM, ALEX);
    home.begin(BOTH, "untimed", 0);
    home.note(SAM, "sams");
    home.note(ALEX, "alexs");
    home.tap(SAM, "leave");
    home.ok(SAM, go_on("untimed"));
    assert_eq!(places(&home), as_left(1));
}

#[test]
fn a_pair_who_have_lost_their_save_are_dealt_the_first_stage_without_a_key_in_the_same_roles() {
    let mut home = left_in_stage_two("untimed");
    let mut bare = Disk::new(1);
    let profile = json!({ "format": 1, "data": home.backup(SAM).data("profile") });
    bare.apply(two_keys_device::Change::Put("profile".into(), serde_json::from_value(profile).unwrap()));
    home.restore(SAM, bare);
    home.sit_down(ALEX, SAM);
    home.ok(ALEX, go_on("untimed"));
    assert_eq!(places(&home), [(2, Role::A, String::new()), (2, Role::B, String::new())]);
}

#[test]
fn reordered_stages_do_not_send_continue_to_the_finale() {
    let mut home = Household::seated(SAM, ALEX);
    let history = json!({ "untimed": { "keys": { "ch2": { "name": "Key", "grade": "gold", "wonAt": 1 } } } });
    home.inject(&ToHost::History { history: serde_json::from_value(history).unwrap() });
    home.ok(ALEX, go_on("untimed"));
    assert_eq!(home.play(SAM).stage, 1);
}

#[test]
fn an_older_copy_gives_its_notes_to_the_stage_that_a_lost_device_had_reached() {
    let mut home = left_in_stage_two("untimed");
    let before = home.backup(ALEX);
    home.sit_down(ALEX, SAM);
    home.ok(SAM, go_on("untimed"));
    home.advance(BOTH, 1);
    home.next_evening();
    home.restore(ALEX, before);
    home.sit_down(ALEX, SAM);
    home.ok(ALEX, go_on("untimed"));
    assert_eq!(places(&home), as_left(3));
}

#[test]
fn a_restored_table_gives_way_to_the_newer_save() {
    let mut home = left_in_stage_two("untimed");
    let before = home.backup(SAM);
    home.sit_down(ALEX, SAM);
    home.ok(SAM, go_on("untimed"));
    home.advance(BOTH, 1);
    home.next_evening();
    home.restore(SAM, before);
    home.hardware[ALEX].has_firewall = true;
    home.ask_to_meet(SAM, ALEX);
    home.ask_to_meet(ALEX, SAM);
    home.until_together(SAM, ALEX);
    assert!(home.hosts(SAM) && home.state(SAM).play.is_none());
    home.ok(SAM, go_on("untimed"));
    assert_eq!(places(&home), as_left(3));
}

#[test]
fn a_game_played_on_apart_asks_once_and_keeps_the_other() {
    let mut home = left_in_stage_two("untimed");
    home.sit_down(ALEX, SAM);
    home.ok(ALEX, go_on("untimed"));
    home.turn_keys(BOTH);
    home.note(ALEX, "together");
    home.next_evening();
    home.ok(SAM, json!({ "type": "one-device", "partner": "Alex" }));
    home.ok(SAM, go_on("untimed"));
    home.advance(&[SAM], 1);
    home.next_evening();

    home.sit_down(SAM, ALEX);
    let card = home.card(ALEX, "untimed");
    let saves: Vec<_> = card.saves.iter().map(|save| (save.stage, save.holder.as_deref().unwrap())).collect();
    assert_eq!((card.must_choose, saves), (true, vec![(3, "Sam"), (2, "Alex")]));
    assert_eq!(home.ask(ALEX, go_on("untimed")), "which-save");
    home.ok(ALEX, go_on(&card.saves[1].id));
    assert_eq!(home.place(ALEX), (2, Role::B, "alexs together".into()));
    // The choice holds though they leave at once.
    home.next_evening();
    home.sit_down(SAM, ALEX);
    home.ok(ALEX, go_on("untimed"));
    assert_eq!(home.place(ALEX).2, "alexs together");
    home.advance(BOTH, 2);
    home.tap(SAM, "leave");

    assert_eq!((home.offered(SAM, "untimed"), home.card(SAM, "untimed").saves.len()), (None, 1));
    home.ok(ALEX, json!({ "type": "discard", "save": card.saves[0].id }));
    assert_eq!(unfinished_games(&home), 0);
    assert_eq!(home.ask(ALEX, json!({ "type": "discard", "save": card.saves[0].id })), "no-save");
}

#[test]
fn a_save_on_a_device_that_has_dropped_out_is_not_replaced() {
    let mut home = left_in_stage_two("untimed");
    home.sit_down(ALEX, SAM);
    home.partitioned = true;
    assert_eq!(home.ask(ALEX, go_on("untimed")), "save-away");
    home.partitioned = false;
    home.until_together(SAM, ALEX);
    home.ok(ALEX, go_on("untimed"));
    assert_eq!(places(&home), as_left(2));
}

#[test]
fn a_new_endless_run_keeps_the_unfinished_one() {
    let mut home = Household::seated(SAM, ALEX);
    for note in ["first", "second"] {
        home.ok(SAM, json!({ "type": "generate", "engine": "labyrinth", "options": { "difficulty": 1 } }));
        home.turn_keys(BOTH);
        home.note(SAM, note);
    }
    let game = home.play(SAM).game;
    home.tap(SAM, "leave");
    let saves = home.card(SAM, &game).saves;
    for (id, note) in [(&game, "second"), (&saves[1].id, "first")] {
        home.ok(ALEX, go_on(id));
        assert_eq!(home.place(SAM).2, note);
    }
}

#[test]
fn a_role_given_with_continue_is_taken_or_refused_and_never_ignored() {
    let mut home = left_in_stage_two("untimed");
    home.sit_down(SAM, ALEX);
    let as_role = |role| json!({ "type": "continue", "game": "untimed", "role": role });
    assert_eq!(home.ask(SAM, as_role("B")), "cannot-swap");
    home.ok(SAM, as_role("A"));
    assert_eq!(places(&home), as_left(2));

    home.ok(SAM, json!({ "type": "start", "game": "untimed" }));
    home.tap(SAM, "leave");
    home.ok(SAM, as_role("B"));
    assert_eq!(home.play(SAM).role, Role::B);
}

#[test]
fn a_stage_that_was_dealt_with_no_save_at_hand_does_not_replace_an_older_save_with_notes() {
    let mut home = Household::seated(SAM, ALEX);
    home.begin(&[SAM, ALEX], "untimed", 0);
    home.note(SAM, "old");
    home.next_evening();
    home.sit_down(ALEX, SAM);
    home.ok(ALEX, go_on("untimed"));
    home.advance(&[SAM, ALEX], 1);
    home.next_evening();

    home.tap(ALEX, "export-keys");
    let text = home.state(ALEX).export.clone().unwrap().text;
    home.restore(ALEX, Disk::new(9));
    home.ok(ALEX, json!({ "type": "import-keys", "text": text }));
    home.ok(ALEX, json!({ "type": "one-device", "partner": "Sam" }));
    home.ok(ALEX, go_on("untimed"));
    home.turn_keys(&[ALEX]);
    home.next_evening();

    home.sit_down(SAM, ALEX);
    assert_eq!(Vec::from_iter(home.card(SAM, "untimed").saves.iter().map(|save| save.stage)), [2, 1]);
}
