//! Two players who have agreed beforehand to give the first answer on the card, and on a code for their clues.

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
    forbidden_fields: |_| &["deck", "pool", "turn", "targets", "made", "target_seed"],
};

/// Any legal answer to a view's `prompt`. A typed one is among five likely words.
pub fn random_answer(prompt: &Value, rng: &mut Rng) -> Value {
    if let Some(options) = prompt["options"].as_array() {
        json!(rng.random_range(1..=options.len()))
    } else if let Some(items) = prompt["items"].as_array() {
        let mut order = Vec::from_iter(1..=items.len());
        order.shuffle(rng);
        json!(order)
    } else if prompt["type"] == "dial" {
        json!(rng.random_range(0..=100))
    } else if prompt["ends"].is_array() {
        json!(rng.random_range(0..=40) + 60 * rng.random_range(0..=1))
    } else {
        json!(["one", "two", "three", "four", "five"].choose(rng))
    }
}

/// A dial clue for every fifth place, from 0.
const SMALL_TO_LARGE: [&str; 21] = [
    "mite", "flea", "ant", "bee", "snail", "mouse", "frog", "rat", "hen", "cat", "fox", "dog", "goat", "pig", "lion",
    "bear", "horse", "moose", "hippo", "elephant", "whale",
];

/// A clue to a view's own target: an animal of that size, or a zigzag with that many points.
pub fn coded_clue(prompt: &Value) -> Value {
    let target = prompt["clues"]["target"].as_u64().unwrap_or(1) as usize;
    if prompt["type"] == "dial" {
        json!(SMALL_TO_LARGE[(target + 2) / 5])
    } else {
        json!([(0..target).flat_map(|point| [8 * point, 20 + 60 * (point % 2)]).collect::<Vec<_>>()])
    }
}

/// What the partner's [`coded_clue`] stands for.
pub fn decoded_guess(prompt: &Value) -> Value {
    let clue = &prompt["clues"]["partners"];
    match clue[0].as_array() {
        Some(stroke) => json!(stroke.len() / 2),
        None => json!(SMALL_TO_LARGE.iter().position(|animal| clue == animal).map_or(1, |size| 5 * size)),
    }
}

/// What a player has to do in a round with clues, from their own view alone.
fn clue_move(prompt: &Value) -> Option<Value> {
    let clues = prompt.get("clues")?;
    if clues["mine"].is_null() {
        return Some(json!({ "type": "clue", "value": coded_clue(prompt) }));
    }
    let can_guess = !clues["partners"].is_null() && prompt["mine"].is_null();
    can_guess.then(|| json!({ "type": "answer", "value": decoded_guess(prompt) }))
}

struct AlwaysAgrees;

impl Bot for AlwaysAgrees {
    fn step(&mut self, views: &ByRole<Value>, _clock: Clock) -> Step {
        let prompt = &views.a["prompt"];
        if prompt["reveal"].is_object() {
            let role = if prompt["reveal"]["next"]["A"] == true { Role::B } else { Role::A };
            return Step::Act(role, json!({ "type": "next" }));
        }
        for role in Role::BOTH {
            if let Some(action) = clue_move(&views[role]["prompt"]) {
                return Step::Act(role, action);
            }
        }
        let value = prompt["items"].as_array().map_or(json!(1), |items| (1..=items.len()).collect());
        let role = if prompt["mine"].is_null() { Role::A } else { Role::B };
        Step::Act(role, json!({ "type": "answer", "value": value }))
    }
}

fn stray_action(view: &Value, _role: Role, rng: &mut Rng) -> Value {
    let prompt = &view["prompt"];
    let is_making_a_clue = prompt["clues"].is_object() && prompt["clues"]["partners"].is_null();
    let kind = if is_making_a_clue {
        ["clue", "clue", "clue", "clue", "clue", "answer", "withdraw", "skip"].choose(rng)
    } else {
        ["answer", "answer", "answer", "next", "next", "accept", "skip", "keep"].choose(rng)
    };
    let value = if rng.random_ratio(1, 5) {
        json!(50)
    } else if is_making_a_clue {
        coded_clue(prompt)
    } else {
        random_answer(prompt, rng)
    };
    json!({ "type": kind, "value": value, "prompt": rng.random_ratio(1, 5).then_some(1) })
}

fn redraw_secrets(state: &Value, _other: &Value, role: Role) -> Value {
    let mut state = state.clone();
    let (mine, theirs) = (format!("{role:?}"), format!("{:?}", role.other()));
    let is_revealed = ["A", "B"].iter().all(|role| !state["turn"]["answers"][role].is_null());
    if let Some(clues) = state["turn"].get_mut("clues").filter(|_| !is_revealed) {
        clues["targets"][&theirs] = json!(if clues["targets"][&theirs] == 1 { 2 } else { 1 });
        if clues["made"][&mine].is_null() && !clues["made"][&theirs].is_null() {
            clues["made"][&theirs] = json!("something else");
        }
    }
    if let Some(seed) = state.get_mut("target_seed") {
        *seed = json!(0);
    }
    let answers = &mut state["turn"]["answers"];
    if answers[&mine].is_null() && !answers[&theirs].is_null() {
        answers[&theirs] = json!("something else");
    }
    state["deck"]["cards"].as_array_mut().unwrap()[1..].reverse();
    state
}
