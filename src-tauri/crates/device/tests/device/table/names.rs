//! Players' names in a game's text.

use serde_json::json;
use two_keys_tests::world::{ALEX, SAM, World};

use super::rig::*;

const PRESENT: &str = r#"
id: present
engine: sync
title: "For {B}"
tagline: "From {A}"
estimatedMinutes: 1
difficulty: 1
roles: { A: { name: One, blurb: "Ask {B}." }, B: { name: Two, blurb: "Tell {A}." } }
rounds:
  - { id: who, type: match, title: Who, keyName: "{B}'s Key", prompts: [{ text: "Who?", options: ["{A}", "{B}"] }] }
"#;

fn started() -> World {
    let mut world = World::new(0, &[PRESENT]);
    ask(&mut world, SAM, json!({ "type": "start", "game": "present", "role": "A" }));
    ready(&mut world);
    world
}

#[test]
fn a_key_is_shown_and_kept_with_its_names_filled_in() {
    let mut world = started();
    assert_eq!(world.play(ALEX).stage_info.key_name.unwrap(), "Alex's Key");
    for action in [json!({ "type": "answer", "value": 1 }), json!({ "type": "next" })] {
        for seat in [SAM, ALEX] {
            assert_eq!(ask(&mut world, seat, act(action.clone())), "ok");
        }
    }
    assert_eq!(world.play(SAM).award.unwrap().name, "Alex's Key");
    let key = &world.state(ALEX).keys[0];
    assert_eq!((&*key.name, &*key.game_title), ("Alex's Key", "For Alex"));

    let older = two_keys_table::Key { name: "{A} and {B}".into(), ..key.clone() };
    assert_eq!(older.with_names("Alex").name, "Alex and Sam");
}

#[test]
fn the_library_names_the_players() {
    let world = World::new(0, &[PRESENT]);
    let card = json!(world.state(ALEX).library.iter().find(|card| card.id == "present"));
    let texts = json!([card["title"], card["tagline"], card["keys"][0]["name"], card["roles"]["B"]["blurb"]]);
    assert_eq!(texts, json!(["For Sam", "From Alex", "Sam's Key", "Tell Sam."]));
}

#[test]
fn two_players_with_one_name_can_be_told_apart() {
    let mut world = started();
    ask(&mut world, ALEX, json!({ "type": "name", "name": "sam" }));
    assert_eq!(world.play(ALEX).view["prompt"]["options"], json!(["Sam (1)", "sam (2)"]));
    assert_eq!(world.play(SAM).names, world.play(ALEX).names);
}
