//! Phases, keys, and what each seat is told.

use serde_json::{Value, json};
use two_keys_rules::{ByRole, Grade, Role};
use two_keys_table::Phase;
use two_keys_tests::json::fields;
use two_keys_tests::world::{ALEX, SAM, World};

use super::rig::*;

#[test]
fn a_game_goes_from_briefing_to_ending_and_both_get_each_key() {
    let mut world = briefed();
    ask(&mut world, ALEX, json!({ "type": "ready" }));
    world.wait(5000);
    let play = world.play(SAM);
    assert_eq!(
        (play.phase, play.ready, play.view, remaining(&world)),
        (Phase::Briefing, ByRole { a: true, b: false }, json!({}), 180_000)
    );

    for (stage, ending) in [(1, Phase::Debrief), (2, Phase::Debrief), (3, Phase::Won)] {
        if stage > 1 {
            ask(&mut world, ALEX, json!({ "type": "ready" }));
        }
        ask(&mut world, SAM, json!({ "type": "ready" }));
        win_stage(&mut world);
        assert_eq!((phases(&world), world.play(ALEX).stage), ([ending; 2], stage));
        assert_eq!(world.state(ALEX).keys.len(), stage);
    }
    let keys = &world.state(SAM).keys;
    assert!(keys.iter().all(|key| key.grade == Grade::Gold && key.partner.as_deref() == Some("Alex")));

    assert_eq!(ask(&mut world, ALEX, json!({ "type": "swap" })), "ok");
    let again = world.play(ALEX);
    assert_eq!((again.phase, again.stage, again.role), (Phase::Briefing, 1, Role::B));
}

#[test]
fn a_key_reaches_the_guest_before_the_view_that_shows_it() {
    let mut world = playing();
    let earlier = world.frames().len();
    win_stage(&mut world);
    let frames = world.frames();
    let kinds: Vec<_> = frames[earlier..].iter().map(|frame| frame["type"].as_str().unwrap()).collect();
    assert_eq!(kinds, ["history", "shelf-changes", "view", "answer", "saved"]);
}

#[test]
fn no_frame_holds_the_other_roles_half_or_the_seed() {
    for (sams_role, secrets) in [("A", ["serial", "wires", "seed"]), ("B", ["manual", "ruleset", "seed"])] {
        let mut world = World::new(0, &[]);
        ask(&mut world, SAM, json!({ "type": "start", "game": GAME, "role": sams_role, "seed": 987_654_321_987_u64 }));
        ready(&mut world);
        world.crash(ALEX);
        world.wait(100);
        assert_eq!(world.play(ALEX).phase, Phase::Playing);
        let frames = Value::from(world.frames());
        assert!(secrets.iter().all(|secret| fields(&frames, secret).is_empty()));
        assert!(!frames.to_string().contains("987654321987"));
    }
}

#[test]
fn a_retry_deals_a_new_device_and_lowers_the_grade() {
    let mut world = playing();
    let first = world.play(ALEX);
    world.wait(181_000);
    ready(&mut world);
    let second = world.play(ALEX);
    assert_eq!((second.stage, second.attempt, remaining(&world)), (1, first.attempt + 1, 180_000));
    assert_ne!(fields(&second.view, "serial"), fields(&first.view, "serial"));
    win_stage(&mut world);
    assert_eq!(world.play(SAM).award.unwrap().grade, Grade::Silver);
    assert_eq!(json!(world.play(ALEX).deductions), json!([{ "cause": "retry", "count": 1 }]));
}

#[test]
fn a_grade_says_what_cost_it() {
    let mut world = playing();
    let wrong = wrong_move(&world);
    ask(&mut world, ALEX, wrong);
    assert_eq!(world.play(SAM).deductions, []);
    win_stage(&mut world);
    assert_eq!(json!(world.play(SAM).deductions), json!([{ "cause": "strike", "count": 1 }]));
    ready(&mut world);
    win_stage(&mut world);
    assert_eq!(world.play(SAM).deductions, []);
}
