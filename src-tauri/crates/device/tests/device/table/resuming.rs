//! Leaving a game, and going on with it.

use serde_json::json;
use two_keys_rules::Role;
use two_keys_table::{Phase, Resume, ToHost};
use two_keys_tests::world::{ALEX, SAM};

use super::rig::*;

#[test]
fn a_game_that_is_left_continues_paused_with_its_time_and_notes_and_start_begins_it_afresh() {
    let mut world = playing();
    let device = world.play(ALEX).view;
    world.wait(7000);
    ask(&mut world, ALEX, json!({ "type": "scratch", "key": "notes", "value": "red twice" }));
    assert!(world.play(SAM).scratch.is_empty());
    ask(&mut world, SAM, json!({ "type": "leave" }));
    let card = world.state(ALEX).library.iter().find(|card| card.id == GAME).unwrap();
    assert_eq!(card.resume, Some(Resume { stage: 1, role: Some(Role::A) }));

    world.wait(60_000);
    ask(&mut world, ALEX, json!({ "type": "continue", "game": GAME }));
    assert_eq!((phases(&world), remaining(&world)), ([Phase::Paused; 2], 173_000));
    ready(&mut world);
    assert_eq!((world.play(ALEX).view, &world.play(ALEX).scratch["notes"]), (device, &json!("red twice")));

    ask(&mut world, ALEX, json!({ "type": "start", "game": GAME, "role": "A" }));
    assert_eq!(
        (remaining(&world), world.play(ALEX).scratch.len(), world.device(SAM).user_data().saved_games().count()),
        (180_000, 0, 0)
    );
}

#[test]
fn continue_goes_on_from_keys_that_an_older_host_has_awarded_since_the_save_whatever_their_date() {
    for won_at in [1, 1_900_000_000] {
        let mut world = playing();
        ask(&mut world, SAM, json!({ "type": "leave" }));
        let game = world.device(SAM).user_data().library().get(GAME).unwrap();
        let key = json!({ "name": "Key", "grade": "gold", "wonAt": won_at });
        let keys = json!({ &game.stages()[0].id: key, &game.stages()[1].id: key });
        let history = serde_json::from_value(json!({ GAME: { "keys": keys } })).unwrap();
        world.inject(&ToHost::History { history });
        world.wait(1);
        ask(&mut world, SAM, json!({ "type": "continue", "game": GAME }));
        assert_eq!((world.play(SAM).stage, world.play(SAM).role), (3, Role::B));
    }
}

#[test]
fn a_preview_awards_nothing_and_leaves_the_save_alone() {
    let mut world = playing();
    world.wait(7000);
    ask(&mut world, SAM, json!({ "type": "start", "game": GAME, "role": "B", "stage": 3 }));
    ready(&mut world);
    win_stage(&mut world);
    assert_eq!((world.play(SAM).phase, world.play(SAM).award), (Phase::Won, None));
    assert_eq!(world.state(SAM).keys, []);
    ask(&mut world, SAM, json!({ "type": "continue", "game": GAME }));
    assert_eq!(remaining(&world), 173_000);
}

#[test]
fn a_puzzle_keeps_its_name_through_a_save_and_loses_it_with_the_deal() {
    let mut world = playing();
    let dealt = world.play(ALEX);
    for _ in 0..2 {
        ask(&mut world, SAM, json!({ "type": "leave" }));
        assert_eq!(ask(&mut world, ALEX, json!({ "type": "continue", "game": GAME })), "ok");
        assert_ne!(world.play(ALEX).deal, dealt.deal);
        assert_eq!(world.play(ALEX).puzzle, Some(dealt.deal));
    }
    ready(&mut world);
    win_stage(&mut world);
    ready(&mut world);
    assert_eq!(world.play(ALEX).puzzle, Some(world.play(ALEX).deal));
}
