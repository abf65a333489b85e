//! The doors open to keys won together, and in order.

use serde_json::{Map, Value, json};
use two_keys_rules::Role;
use two_keys_rules::story::Content;
use two_keys_table::Phase;
use two_keys_tests::bots::story::right_action;
use two_keys_tests::world::{ALEX, SAM};

use crate::household::{Household, KIM, go_on};

impl Household {
    /// Wins the dealt story on the table, with the answers that its host has.
    pub fn solve_the_story(&mut self) {
        let host = if self.hosts(SAM) { SAM } else { ALEX };
        let (_, game) = self.device(host).host().unwrap().save(self.time(host));
        let snapshot = serde_json::to_value(game.unwrap().1.snapshot()).unwrap();
        let story: Content = serde_json::from_value(snapshot["content"].clone()).unwrap();
        while self.play(SAM).phase != Phase::Won {
            self.turn_keys(&[SAM, ALEX]);
            let lock = &story.stage(self.play(SAM).stage - 1).lock.mechanism;
            for role in Role::BOTH {
                if self.play(SAM).phase == Phase::Playing {
                    self.ok(self.node_of(role), json!({ "type": "act", "action": right_action(lock, role) }));
                }
            }
            assert!(matches!(self.play(SAM).phase, Phase::Debrief | Phase::Won));
        }
    }
}

/// Only Alex's device has them, and Sam's hosts.
fn with_keys(count: usize) -> Household {
    let mut home = Household::new(0);
    let key = |at: usize| {
        (
            at.to_string(),
            json!({ "name": format!("Heron{at} Key"), "grade": "silver", "wonAt": 1_790_000_000 + at * 90_000 }),
        )
    };
    let games = json!({ "old": { "title": "Old", "keys": Map::from_iter((0..count).map(key)) } });
    let keyring = json!({ "names": {}, "pairs": [{ "players": [home.id(SAM), home.id(ALEX)], "games": games }] });
    let text = json!({ "twoKeysKeyring": 1, "player": home.state(ALEX).me, "keyring": keyring }).to_string();
    home.ok(ALEX, json!({ "type": "import-keys", "text": text }));
    home.sit_down(SAM, ALEX);
    home
}

fn door(number: usize) -> Value {
    json!({ "type": "open-door", "door": number })
}

#[test]
fn the_fifth_key_opens_the_first_door_whose_clues_name_the_pairs_keys() {
    let mut home = with_keys(4);
    assert_eq!([1, 0, 5].map(|number| home.ask(ALEX, door(number))), ["door-locked", "no-such-door", "no-such-door"]);
    home.begin(&[SAM, ALEX], "untimed", 1);
    home.tap(SAM, "leave");
    assert_eq!(home.state(ALEX).specials.as_ref().unwrap().keys, 5);
    home.ok(ALEX, door(1));
    home.turn_keys(&[SAM, ALEX]);
    assert!([SAM, ALEX].iter().any(|&node| home.play(node).view.to_string().contains("Heron")));

    home.next_evening();
    home.sit_down(ALEX, SAM);
    home.ok(SAM, go_on("house:1"));
    home.solve_the_story();
    home.tap(SAM, "leave");
    let house = home.state(SAM).specials.clone().unwrap();
    assert_eq!((house.keys, house.doors[0].grade.is_some(), house.doors[1].grade), (6, true, None));

    home.next_evening();
    home.sit_down(SAM, KIM);
    assert_eq!(home.ask(SAM, door(1)), "door-locked");
}

#[test]
fn a_pair_with_every_key_go_through_the_doors_in_order() {
    let mut home = with_keys(60);
    for number in 1..=4 {
        assert!((number + 1..=4).all(|later| home.ask(SAM, door(later)) == "door-locked"));
        home.ok(SAM, door(number));
        home.solve_the_story();
    }
    assert_eq!(home.state(ALEX).keys.len(), 64);
    assert_eq!(home.journal(ALEX, SAM)[0]["games"].as_array().unwrap().len(), 4);
}
