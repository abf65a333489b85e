//! Both devices have the same journal, with nothing in it twice.

use serde_json::{Value, json};
use two_keys_tests::world::{ALEX, SAM};

use crate::household::{Household, KIM, go_on, story};

const BOTH: [usize; 2] = [SAM, ALEX];

#[track_caller]
fn assert_both_read(home: &mut Household, lines: &[&str]) {
    home.wait(1000);
    assert_eq!(home.summary(SAM, ALEX), lines);
    assert_eq!(home.summary(ALEX, SAM), lines);
}

fn act(home: &mut Household, node: usize, action: Value) {
    home.ok(node, json!({ "type": "act", "action": action }));
}

#[test]
fn an_evening_is_one_across_midnight_a_change_of_host_and_two_time_zones() {
    let mut home = Household::new(0);
    // Sam is at a quarter to midnight on the 15th, and Alex well into the 16th.
    home.go_to(23.75, [0, 9]);
    home.sit_down(SAM, ALEX);
    home.begin(&BOTH, "untimed", 1);
    home.go_to(24.5, [0, 9]);
    home.sit_down(ALEX, SAM);
    home.ok(SAM, go_on("untimed"));
    home.advance(&BOTH, 1);
    assert_both_read(&mut home, &["2027-01-15 Untimed [1,2] 2"]);

    home.go_to(24.0 * 3.0 + 2.0, [-8, -8]);
    home.sit_down(SAM, ALEX);
    home.ok(SAM, go_on("untimed"));
    home.advance(&BOTH, 1);
    home.go_to(24.0 * 9.0, [12, 12]);
    home.sit_down(ALEX, SAM);
    assert_both_read(&mut home, &["2027-01-17 Untimed [3] 1", "2027-01-15 Untimed [1,2] 2"]);
    assert_eq!(home.journal(SAM, ALEX)[0]["games"][0]["isFinished"], true);
}

#[test]
fn a_replay_has_no_new_keys_and_a_debrief_left_overnight_is_not_won_again() {
    let mut home = Household::new(0);
    home.go_to(20.0, [0, 0]);
    home.sit_down(SAM, ALEX);
    home.begin(&BOTH, "untimed", 1);
    home.go_to(44.0, [0, 0]);
    home.sit_down(SAM, ALEX);
    home.begin(&BOTH, "untimed", 0);
    home.open_lock(SAM, &story("untimed", "Untimed"));
    home.go_to(68.0, [0, 0]);
    home.sit_down(ALEX, SAM);
    home.ok(ALEX, go_on("untimed"));
    home.note(ALEX, "still in the debrief");
    assert_both_read(&mut home, &["2027-01-16 Untimed [1] 0", "2027-01-15 Untimed [1] 1"]);
}

#[test]
fn an_evening_with_no_link_is_recorded_twice_and_read_once() {
    let mut home = Household::seated(SAM, ALEX);
    home.go_to(20.0, [1, 1]);
    home.hardware[ALEX].clock_error += 3600;
    let mut home = home.unlinked();
    home.deal(json!({ "type": "start", "game": "untimed" }));
    home.count_to_three();
    BOTH.into_iter().for_each(|node| home.open_lock(node, &story("untimed", "Untimed")));
    home.go_to(100.0, [1, 1]);
    home.sit_down(ALEX, SAM);
    assert_both_read(&mut home, &["2027-01-15 Untimed [1] 1"]);
}

#[test]
fn a_key_recalls_its_own_evening_and_ending_on_either_device() {
    let mut home = Household::new(0);
    home.go_to(20.0, [0, 0]);
    home.sit_down(SAM, KIM);
    home.begin(&[SAM, KIM], "untimed", 1);
    home.go_to(44.0, [0, 0]);
    home.sit_down(SAM, ALEX);
    home.begin(&BOTH, "untimed", 3);
    let ending = home.play(SAM).view["ending"]["text"].clone();
    home.go_to(68.0, [0, 0]);
    let mut recall = |node: usize, at: usize| {
        let key = home.state(node).keys[at].clone();
        let command = json!({ "type": "recall-key", "game": key.game, "stage": key.stage, "wonAt": key.won_at });
        let memory = home.find(node, command)["memory"].take();
        (memory["evening"]["date"].clone(), memory["evening"]["partner"].clone(), memory["ending"].clone())
    };
    assert_eq!(recall(SAM, 0).1, "Kim");
    let recalled = Vec::from_iter((0..3).map(|at| recall(ALEX, at)));
    assert!(
        recalled.iter().all(|(date, partner, ending)| date == "2027-01-16" && partner == "Sam" && ending.is_string())
    );
    let ending = ending.as_str().unwrap().trim();
    assert!(recalled.iter().any(|(_, _, recalled)| recalled.as_str().unwrap().ends_with(ending)), "{recalled:?}");
    let unknown = json!({ "type": "recall-key", "game": "untimed", "stage": "none", "wonAt": 0 });
    assert_eq!(home.ask(SAM, unknown), "unknown-key");
}

#[test]
fn a_kept_answer_is_on_both_devices_and_one_that_is_dropped_stays_dropped() {
    let mut home = Household::seated(SAM, ALEX);
    home.begin(&BOTH, "sync", 0);
    act(&mut home, SAM, json!({ "type": "answer", "value": 1 }));
    act(&mut home, ALEX, json!({ "type": "answer", "value": 2 }));
    act(&mut home, ALEX, json!({ "type": "keep" }));
    home.wait(1000);
    let prompt = home.play(SAM).view["prompt"].clone();
    let answers =
        json!([{ "name": "Sam", "text": prompt["options"][0] }, { "name": "Alex", "text": prompt["options"][1] }]);
    assert_eq!(home.journal(ALEX, SAM)[0]["kept"], json!([{ "prompt": prompt["text"], "answers": answers }]));

    let backup = home.backup(ALEX);
    home.next_evening();
    home.sit_down(ALEX, SAM);
    home.ok(SAM, go_on("sync"));
    home.turn_keys(&BOTH);
    act(&mut home, SAM, json!({ "type": "keep" }));
    home.next_evening();
    home.restore(ALEX, backup);
    home.tap(ALEX, "close-table");
    home.sit_down(SAM, ALEX);
    home.wait(1000);
    assert_eq!(
        [home.journal(SAM, ALEX), home.journal(ALEX, SAM)].map(|it| it[0]["kept"].clone()),
        [json!([]), json!([])]
    );
}

#[test]
fn it_travels_with_the_keyring_and_goes_with_forget() {
    let mut home = Household::seated(SAM, ALEX);
    home.begin(&BOTH, "untimed", 2);
    home.next_evening();
    let journal = home.journal(SAM, ALEX);
    home.tap(SAM, "export-keys");
    let text = home.state(SAM).export.clone().unwrap().text;
    for _ in 0..2 {
        home.ok(KIM, json!({ "type": "import-keys", "text": text }));
    }
    assert_eq!((journal.len(), &home.journal(KIM, ALEX)), (1, &journal));

    let forget = json!({ "type": "forget", "player": home.id(ALEX) });
    home.ok(SAM, forget);
    home.restart(SAM);
    assert!(home.journal(SAM, ALEX).is_empty() && !home.backup(SAM).text().contains("sittings"));
}

#[test]
fn a_preview_is_not_recorded_and_keys_from_before_the_journal_have_their_evenings() {
    let mut home = Household::new(0);
    let key = |won_at: u64| json!({ "name": "Key", "grade": "gold", "wonAt": won_at });
    let keys = json!({ "a": key(1_700_000_000), "b": key(1_700_003_000), "c": key(1_700_090_000), "d": key(u64::MAX) });
    let pair =
        json!({ "players": [home.id(SAM), home.id(ALEX)], "games": { "old": { "title": "Old", "keys": keys } } });
    let text =
        json!({ "twoKeysKeyring": 1, "player": home.state(SAM).me, "keyring": { "names": {}, "pairs": [pair] } });
    home.ok(SAM, json!({ "type": "import-keys", "text": text.to_string() }));
    home.sit_down(SAM, ALEX);
    home.ok(SAM, json!({ "type": "start", "game": "untimed", "stage": 1 }));
    home.advance(&BOTH, 1);
    assert_both_read(&mut home, &["9999-12-31 Old [] 1", "2023-11-15 Old [] 1", "2023-11-14 Old [] 2"]);
}
