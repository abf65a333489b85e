//! The keys of a labyrinth file. The comments on its fields appear in editors and in `check`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::direction::{Heading, Mirror, Steering};
use super::maze::Scenery;
use crate::schema::markdown;

/// The keys of a `labyrinth` game.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Source {
    /// What the mazes are built of: `stone`, `hedge`, `water` or `glass`. It changes only the look.
    #[serde(default)]
    pub(super) scenery: Scenery,
    /// The mazes, in the order they are played.
    #[schemars(length(min = 1, max = 50))]
    pub(super) mazes: Vec<MazeSource>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct MazeSource {
    /// A short name that keys are saved under, such as `cellar`.
    #[schemars(length(min = 1, max = 64))]
    pub id: String,
    /// The name that players see.
    #[schemars(length(min = 1, max = 200))]
    pub title: String,
    /// The key that this maze awards, such as `Cellar Key`.
    #[schemars(length(min = 1, max = 100))]
    pub key_name: Option<String>,
    /// `compass` moves north, east, south and west. `relative` moves forward, right, back and left.
    #[serde(default)]
    pub explorer: Steering,
    /// Where a `relative` Explorer looks at the start. Leave it out to have it dealt at random.
    pub facing: Option<Heading>,
    /// Flips the Navigator's map: `horizontal` swaps east and west, `vertical` north and south.
    #[serde(default)]
    pub mirror: Mirror,
    /// A time limit, in seconds.
    #[schemars(range(min = 1, max = 86_400))]
    pub time_seconds: Option<u32>,
    /// How many steps the lamp lasts. Leave room for getting found and for meeting each cave-in.
    #[schemars(range(min = 1, max = 100_000))]
    pub oil: Option<u32>,
    /// Springing this many traps loses the maze.
    #[schemars(range(min = 0, max = 1000))]
    pub max_traps: Option<u32>,
    /// A name for each digit on the map, such as `{ 1: fountain, 2: stone lion }`. A digit may stand in several places.
    #[serde(default)]
    pub landmarks: BTreeMap<String, LandmarkName>,
    /// A sentence or two that only the Explorer reads.
    #[serde(default)]
    #[schemars(length(max = 600))]
    #[schemars(transform = markdown)]
    pub explorer_note: String,
    /// A sentence or two in the margin of the Navigator's map.
    #[serde(default)]
    #[schemars(length(max = 600))]
    #[schemars(transform = markdown)]
    pub navigator_note: String,
    /// What both players read once they are out.
    #[serde(default)]
    #[schemars(length(max = 2000))]
    #[schemars(transform = markdown)]
    pub success_text: String,
    /// Rows of tiles under `map: |`. `#` wall, `.` floor, `S` start, `E` exit, `L` lantern, `X` trap, `%` cave-in,
    /// `1` to `9` landmarks, `^ v < >` one-way gates, `A B` and `C D` doors, `~ _` basins, `@ &` the goose's beat.
    #[schemars(length(min = 1))]
    pub map: String,
}

/// A few words that can be said aloud, such as `stone lion`.
#[derive(Debug, Deserialize, JsonSchema)]
pub(super) struct LandmarkName(#[schemars(length(min = 1, max = 60))] pub String);
