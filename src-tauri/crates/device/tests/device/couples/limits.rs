//! All that a guest can send has a bound, and what is within it arrives however large it is.

use serde_json::{Map, Value, json};
use two_keys_table::ToHost;
use two_keys_tests::world::{ALEX, SAM};

use crate::household::{Household, go_on};

fn keys(first: usize, count: usize) -> Value {
    let key = |number: usize| (number.to_string(), json!({ "name": "K".repeat(1000), "grade": "gold", "wonAt": 1 }));
    json!({ "old": { "keys": Map::from_iter((first..first + count).map(key)) } })
}

fn inject(home: &mut Household, frame: Value) {
    home.inject(&serde_json::from_value::<ToHost>(frame).unwrap());
    home.wait(1);
}

#[test]
fn a_history_of_more_than_a_frame_travels_either_way() {
    for (host, guest) in [(SAM, ALEX), (ALEX, SAM)] {
        let mut home = Household::new(0);
        let keyring =
            json!({ "names": {}, "pairs": [{ "players": [home.id(SAM), home.id(ALEX)], "games": keys(0, 1100) }] });
        let text = json!({ "twoKeysKeyring": 1, "player": home.state(SAM).me, "keyring": keyring }).to_string();
        home.ok(SAM, json!({ "type": "import-keys", "text": text }));
        home.sit_down(host, guest);
        assert_eq!(home.state(ALEX).keys.len(), 1100);
        assert!(home.largest_frame < 40_000, "{}", home.largest_frame);
    }
}

#[test]
fn a_guest_cannot_make_the_history_grow_without_end_and_the_host_is_told() {
    let mut home = Household::seated(SAM, ALEX);
    for frame in 0..8 {
        inject(&mut home, json!({ "type": "history", "history": keys(frame * 700, 700) }));
    }
    assert_eq!((home.state(SAM).keys.len(), home.state(SAM).notices[0].kind.as_str()), (3500, "too-large"));
    home.begin(&[SAM, ALEX], "untimed", 1);
    assert_eq!(home.state(ALEX).keys.len(), 1);
}

#[test]
fn a_refusal_does_not_keep_the_command_that_it_quotes() {
    let mut home = Household::seated(SAM, ALEX);
    for _ in 0..70 {
        let options = json!({ "x".repeat(20_000): 1 });
        assert_ne!(home.ask(ALEX, json!({ "type": "generate", "engine": "defuse", "options": options })), "ok");
    }
    home.wait(500);
    assert!(home.backup(SAM).data("table").to_string().len() < 40_000);
}

#[test]
fn a_save_that_is_not_what_was_offered_is_refused_and_the_table_goes_on() {
    let mut home = Household::seated(ALEX, SAM);
    home.begin(&[SAM, ALEX], "untimed", 1);
    home.next_evening();
    home.sit_down(SAM, ALEX);
    for text in ["not a save".to_owned(), "A".repeat(3 << 20)] {
        home.delay = 100;
        let ticket = home.send(SAM, go_on("untimed"));
        inject(&mut home, json!({ "type": "save-piece", "text": text, "isLast": true }));
        home.wait(1000);
        assert_eq!(home.outcome(ticket), "bad-save");
    }
    home.ok(SAM, go_on("untimed"));
}
