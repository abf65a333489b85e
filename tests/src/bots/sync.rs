//! Two players who have agreed beforehand to give the first answer on the card.

use rand::Rng as _;
use rand::seq::{IndexedRandom, SliceRandom};
use serde_json::{Value, json};
use two_keys_rules::{ByRole, Clock, Rng, Role};

use super::{Bot, Kit, Step};

/// Its bot gives one answer for both players.
pub const KIT: Kit = Kit {
    engine: "sync",
    bot: |_| Box::new(AlwaysAgrees),
    stray_action,
    redraw_secrets,
    forbidden_fields: |_| &["deck", "pool", "turn"],
};

/// Any legal answer to a view's `prompt`. A typed one is among five likely words.
pub fn random_answer(prompt: &Value, rng: &mut Rng) -> Value {
    if let Some(options) = prompt["options"].as_array() {
        json!(rng.random_range(1..=options.len()))
    } else if let Some(items) = prompt["items"].as_array() {
        let mut order = Vec::from_iter(1..=items.len());
        order.shuffle(rng);
        json!(order)
    } else if prompt["ends"].is_array() {
        json!(rng.random_range(0..=40) + 60 * rng.random_range(0..=1))
    } else {
        json!(["one", "two", "three", "four", "five"].choose(rng))
    }
}

struct AlwaysAgrees;

impl Bot for AlwaysAgrees {
    fn step(&mut self, views: &ByRole<Value>, _clock: Clock) -> Step {
        let prompt = &views.a["prompt"];
        if prompt["reveal"].is_object() {
            let role = if prompt["reveal"]["next"]["A"] == true { Role::B } else { Role::A };
            return Step::Act(role, json!({ "type": "next" }));
        }
        let value = prompt["items"].as_array().map_or(json!(1), |items| (1..=items.len()).collect());
        let role = if prompt["mine"].is_null() { Role::A } else { Role::B };
        Step::Act(role, json!({ "type": "answer", "value": value }))
    }
}

fn stray_action(view: &Value, _role: Role, rng: &mut Rng) -> Value {
    let kind = ["answer", "answer", "answer", "next", "next", "accept", "skip"].choose(rng);
    let value = if rng.random_ratio(1, 5) { json!(50) } else { random_answer(&view["prompt"], rng) };
    json!({ "type": kind, "value": value, "prompt": rng.random_ratio(1, 5).then_some(1) })
}

fn redraw_secrets(state: &Value, _other: &Value, role: Role) -> Value {
    let mut state = state.clone();
    let (mine, theirs) = (format!("{role:?}"), format!("{:?}", role.other()));
    let answers = &mut state["turn"]["answers"];
    if answers[&mine].is_null() && !answers[&theirs].is_null() {
        answers[&theirs] = json!("something else");
    }
    state["deck"]["cards"].as_array_mut().unwrap()[1..].reverse();
    state
}
