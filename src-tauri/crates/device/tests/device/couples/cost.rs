//! What is written and sent follows the change, and not the history. `scripts/bench` measures the time.

use serde_json::{Map, json};
use two_keys_tests::world::{ALEX, SAM};

use crate::household::{Household, add_game, story};

/// Sam and Alex at a table, with this many earlier keys, and a game and a save for each hundred of them.
fn with_a_past(keys: usize) -> Household {
    let mut home = Household::new(0);
    let key = |number: usize| (number.to_string(), json!({ "name": "Key", "grade": "gold", "wonAt": number }));
    let games = json!({ "old": { "title": "Old", "keys": Map::from_iter((0..keys).map(key)) } });
    let keyring = json!({ "names": {}, "pairs": [{ "players": [home.id(SAM), home.id(ALEX)], "games": games }] });
    let text = json!({ "twoKeysKeyring": 1, "player": home.state(SAM).me, "keyring": keyring }).to_string();
    home.ok(SAM, json!({ "type": "import-keys", "text": text }));
    home.sit_down(SAM, ALEX);
    for number in 0..keys / 100 {
        let id = format!("game-{number}");
        home.ok(SAM, add_game("game.yaml", &story(&id, &id)));
        home.begin(&[SAM, ALEX], &id, 0);
    }
    home.next_evening();
    home.sit_down(SAM, ALEX);
    home
}

/// The bytes that the host writes and sends meanwhile, and the documents that it writes.
fn cost(home: &mut Household, work: impl FnOnce(&mut Household)) -> [usize; 3] {
    let so_far = |home: &Household| [home.hardware[SAM].written, home.hardware[SAM].sent, home.hardware[SAM].documents];
    home.wait(500);
    let before = so_far(home);
    work(home);
    home.wait(500);
    std::array::from_fn(|at| so_far(home)[at] - before[at])
}

#[test]
fn an_idle_minute_a_key_and_a_prompt_cost_the_same_with_a_past() {
    let [fresh, laden] = [0, 1000].map(|keys| {
        let mut home = with_a_past(keys);
        home.begin(&[SAM, ALEX], "untimed", 0);
        let idle = cost(&mut home, |home| home.wait(60_000));
        assert!(idle[0] <= 20_000 && (1..=2).contains(&idle[2]), "{idle:?}");
        let stage = cost(&mut home, |home| home.advance(&[SAM, ALEX], 1));
        home.begin(&[SAM, ALEX], "sync", 0);
        let prompt = cost(&mut home, |home| {
            for node in [SAM, ALEX] {
                home.ok(node, json!({ "type": "act", "action": { "type": "answer", "value": 1 } }));
            }
        });
        [idle, stage, prompt].concat()
    });
    assert!(fresh.iter().zip(&laden).all(|(fresh, laden)| *laden <= fresh * 3 / 2), "{fresh:?} {laden:?}");
}

#[test]
fn a_history_that_both_have_is_not_sent_again() {
    let mut home = with_a_past(1000);
    home.next_evening();
    let earlier = home.frames().len();
    home.sit_down(SAM, ALEX);
    assert!(home.frames()[earlier..].iter().all(|frame| frame["type"] != "history"));
    assert_eq!(home.state(ALEX).keys.len(), 1000);
}

#[test]
fn changelogs_are_folded_into_the_keyring_and_lose_nothing() {
    let mut home = with_a_past(100);
    home.next_evening();
    for number in 0..40 {
        home.ok(SAM, json!({ "type": "one-device", "partner": format!("Guest {number}") }));
        home.next_evening();
    }
    let disk = home.backup(SAM);
    assert!(two_keys_device::Source::names(&disk).iter().filter(|name| name.starts_with("keyring-")).count() < 32);
    assert_eq!((home.state(SAM).keys.len(), home.state(SAM).partners.len()), (100, 41));
}
