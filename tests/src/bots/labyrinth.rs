//! Labyrinth players: a pair who talk, and an Explorer with no Navigator.

pub mod atlas;
pub mod lone;
pub mod pair;

use rand::seq::IndexedRandom;
use serde::Deserialize;
use serde_json::{Value, json};
use two_keys_rules::labyrinth::View;
use two_keys_rules::{ByRole, Clock, Rng, Role};

use super::{Bot, Kit, Step};
use pair::Pair;

/// Its bot finds the Explorer on the map, then takes the shortest way.
pub const KIT: Kit = Kit {
    engine: "labyrinth",
    bot: |_| Box::new(JsonPair(None)),
    stray_action,
    redraw_secrets,
    forbidden_fields: |role| match role {
        Role::A => &["map", "landmarks", "landmarkTexts", "facing", "at", "x", "y", "route", "mirror"],
        Role::B => &["sides", "facing", "at", "x", "y", "route", "lit", "lanternsLit", "oilLeft", "steps"],
    },
};

/// A [`Pair`] that reads its views as JSON.
struct JsonPair(Option<Pair>);

impl Bot for JsonPair {
    fn step(&mut self, views: &ByRole<Value>, _clock: Clock) -> Step {
        let Ok(View::Chamber(chamber)) = View::deserialize(&views.a) else { panic!("not a chamber: {}", views.a) };
        let pair = self.0.get_or_insert_with(|| match View::deserialize(&views.b) {
            Ok(View::Chart(chart)) => Pair::new(&chart),
            _ => panic!("not a chart: {}", views.b),
        });
        Step::Act(Role::A, json!({ "type": "move", "direction": pair.next_move(&chamber) }))
    }
}

fn stray_action(_view: &Value, _role: Role, rng: &mut Rng) -> Value {
    let directions = ["north", "east", "south", "west", "forward", "right", "back", "left"];
    json!({ "type": "move", "direction": directions.choose(rng) })
}

fn redraw_secrets(state: &Value, other: &Value, role: Role) -> Value {
    let mut state = state.clone();
    let mut rows: Vec<String> = serde_json::from_value(state["maze"]["grid"].take()).unwrap();
    let width = rows[0].len();
    match role {
        // The map is turned half round with the Explorer on it, or, for one with a compass, moved down a row.
        // Then its traps and its exit change places.
        Role::A => {
            let at = state["at"].as_u64().unwrap() as usize;
            if state["maze"]["rules"]["explorer"] == "relative" {
                rows = atlas::flipped(&atlas::flipped(&rows, true), false);
                state["at"] = json!(width * rows.len() - 1 - at);
                let headings = ["north", "east", "south", "west", "north", "east"];
                state["facing"] = json!(headings[headings.iter().position(|&to| state["facing"] == to).unwrap() + 2]);
            } else {
                rows.insert(0, "#".repeat(width));
                state["at"] = json!(at + width);
            }
            rows = rows.iter().map(|row| row.replace('X', "e").replace('E', "X")).collect();
        }
        // The walk is forgotten, the cave-ins are cleared, and the start is somewhere else.
        Role::B => {
            for field in ["at", "facing", "firstFacing", "lit", "steps", "trapsSprung", "route"] {
                state[field] = other[field].clone();
            }
            let tiles = rows.concat().replace(['S', '%'], ".").replacen('.', "S", 1);
            state["at"] = json!(tiles.find('S'));
            rows = (0..rows.len()).map(|row| tiles[row * width..][..width].to_owned()).collect();
        }
    }
    state["maze"]["grid"] = json!(rows);
    state
}
