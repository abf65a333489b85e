//! Labyrinth players: a pair who talk, and an Explorer with no Navigator.

pub mod atlas;
pub mod crew;
pub mod lone;
pub mod machinery;
pub mod pair;
pub mod planner;

use rand::Rng as _;
use rand::seq::IndexedRandom;
use serde::Deserialize;
use serde_json::{Value, json};
use two_keys_rules::labyrinth::{Action, Lever, View};
use two_keys_rules::{ByRole, Clock, Rng, Role};

use super::{Bot, Kit, Step};
use crew::Crew;
use pair::Pair;

/// Its bot finds the Explorer on the map, then takes the shortest way.
pub const KIT: Kit = Kit {
    engine: "labyrinth",
    bot: |_| Box::new(JsonPair::default()),
    stray_action,
    redraw_secrets,
    forbidden_fields: |role| match role {
        Role::A => &[
            "map",
            "landmarks",
            "landmarkTexts",
            "facing",
            "at",
            "x",
            "y",
            "route",
            "mirror",
            "beat",
            "goose",
            "levers",
        ],
        Role::B => &[
            "sides",
            "facing",
            "at",
            "x",
            "y",
            "route",
            "lit",
            "lanternsLit",
            "oilLeft",
            "steps",
            "gooseDistance",
            "timesCaught",
            "caughtOn",
        ],
    },
};

/// A [`Pair`], or a [`Crew`] if the maze has levers or a goose, that reads its views as JSON.
#[derive(Default)]
struct JsonPair {
    pair: Option<Pair>,
    crew: Option<Crew>,
}

impl Bot for JsonPair {
    fn step(&mut self, views: &ByRole<Value>, _clock: Clock) -> Step {
        let Ok(View::Chamber(chamber)) = View::deserialize(&views.a) else { panic!("not a chamber: {}", views.a) };
        let chart = || match View::deserialize(&views.b) {
            Ok(View::Chart(chart)) => chart,
            _ => panic!("not a chart: {}", views.b),
        };
        if chamber.works.is_none() {
            let pair = self.pair.get_or_insert_with(|| Pair::new(&chart()));
            return Step::Act(Role::A, json!({ "type": "move", "direction": pair.next_move(&chamber) }));
        }
        let chart = chart();
        let (role, action) = self.crew.get_or_insert_with(|| Crew::new(&chart)).next_move(&chamber, &chart);
        let action = match action {
            Action::Move { direction } => json!({ "type": "move", "direction": direction }),
            Action::Lever { lever, pulled } => json!({ "type": "lever", "lever": lever, "pulled": pulled }),
            _ => json!({ "type": "wait" }),
        };
        Step::Act(role, action)
    }
}

fn stray_action(view: &Value, role: Role, rng: &mut Rng) -> Value {
    let directions = ["north", "east", "south", "west", "forward", "right", "back", "left"];
    match (view["works"].is_object(), role) {
        (true, Role::B) => json!({ "type": "lever", "lever": Lever::ALL.choose(rng), "pulled": rng.random::<bool>() }),
        (true, Role::A) if rng.random_bool(0.3) => json!({ "type": "wait" }),
        _ => json!({ "type": "move", "direction": directions.choose(rng) }),
    }
}

fn redraw_secrets(state: &Value, other: &Value, role: Role) -> Value {
    let mut state = state.clone();
    let mut rows: Vec<String> = serde_json::from_value(state["maze"]["grid"].take()).unwrap();
    let width = rows[0].len();
    match role {
        // The map is turned half round with the Explorer on it, or, for one with a compass, moved down a row.
        // Then its traps and its exit change places.
        Role::A => {
            let (area, is_relative) = (width * rows.len(), state["maze"]["rules"]["explorer"] == "relative");
            let shift = |cell: &mut Value| {
                let was = cell.as_u64().unwrap() as usize;
                *cell = json!(if is_relative { area - 1 - was } else { was + width });
            };
            shift(&mut state["at"]);
            state["maze"].get_mut("beat").and_then(Value::as_array_mut).into_iter().flatten().for_each(shift);
            if is_relative {
                rows = atlas::flipped(&atlas::flipped(&rows, true), false);
                let headings = ["north", "east", "south", "west", "north", "east"];
                state["facing"] = json!(headings[headings.iter().position(|&to| state["facing"] == to).unwrap() + 2]);
            } else {
                rows.insert(0, "#".repeat(width));
            }
            rows = rows.iter().map(|row| row.replace('X', "e").replace('E', "X")).collect();
        }
        // The walk is forgotten, the cave-ins are cleared, and the start is somewhere else.
        Role::B => {
            for field in ["at", "facing", "firstFacing", "lit", "steps", "trapsSprung", "route"] {
                state[field] = other[field].clone();
            }
            state.as_object_mut().unwrap().remove("tally");
            let tiles = rows.concat().replace(['S', '%'], ".").replacen('.', "S", 1);
            state["at"] = json!(tiles.find('S'));
            rows = (0..rows.len()).map(|row| tiles[row * width..][..width].to_owned()).collect();
        }
    }
    state["maze"]["grid"] = json!(rows);
    state
}
