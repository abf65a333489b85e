//! An ending that one player has left while the other reads on.

use serde_json::{Value, json};
use two_keys_table::Phase;
use two_keys_tests::bots::story::answer;
use two_keys_tests::world::{ALEX, SAM, World};

use super::rig::*;

const STORY: &str = r#"
{ id: short, engine: story, title: Short, estimatedMinutes: 1, difficulty: 1, roles: { A: { name: One }, B: { name: Two } },
  chapters: [{ id: one, title: One, clues: {}, lock: { prompt: "Bird?", answers: [owl] } }],
  finale: { type: lock, prompt: "Tree?", answers: [ash] }, successEnding: Done., reveal: Wholetruth }
"#;

fn last_view(world: &World) -> Value {
    world.frames().into_iter().rfind(|frame| frame["type"] == "view").unwrap()
}

#[test]
fn whoever_stays_can_still_ask_for_the_solution_until_they_leave_too() {
    let mut world = World::new(0, &[STORY]);
    ask(&mut world, SAM, json!({ "type": "start", "game": "short" }));
    for word in ["owl", "ash"] {
        ready(&mut world);
        ask(&mut world, SAM, act(answer(word)));
    }
    let won = world.play(ALEX);
    assert_eq!(won.phase, Phase::Won);
    ask(&mut world, SAM, json!({ "type": "leave" }));
    assert_eq!(json!([last_view(&world)["play"], last_view(&world)["ending"]]), json!([null, null]));

    let reveal = json!({ "type": "act", "action": { "type": "reveal" }, "attempt": won.attempt });
    assert_eq!(ask(&mut world, ALEX, reveal.clone()), "ok");
    assert_eq!(last_view(&world)["ending"]["view"]["ending"]["reveal"], "Wholetruth");

    ask(&mut world, ALEX, json!({ "type": "leave" }));
    assert_eq!(last_view(&world)["ending"], Value::Null);
    assert_eq!(ask(&mut world, ALEX, reveal), "stale");
}
