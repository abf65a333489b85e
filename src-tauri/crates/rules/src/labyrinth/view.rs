//! What each player sees: one tile, or a map without the Explorer on it. Afterwards, both see everything.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::direction::{Direction, Mirror, Steering};
use super::grid::{Cell, Passage};
use super::landmark::Landmark;
use super::maze::{Maze, Rules, Scenery};
use super::tile::Tile;
use super::walk::{Outcome, Walk};
use super::works::Works;
use super::works_view::{Logbook, Panel, Surroundings, logbook, panel, surroundings};
use crate::{Message, Names, Role};

/// One player's screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "screen", rename_all = "lowercase")]
pub enum View {
    /// The Explorer's, during play.
    Chamber(Chamber),
    /// The Navigator's, during play.
    Chart(Chart),
    /// Either player's, once the maze is won or lost.
    Debrief(Debrief),
}

/// The Explorer's view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Chamber {
    /// It changes only the look.
    pub scenery: Scenery,
    /// Whether there is a compass.
    pub explorer: Steering,
    /// Clockwise from north, or from forward.
    pub sides: [Side; 4],
    /// This tile is a one-way gate.
    pub in_gateway: bool,
    /// The name of what stands on this tile.
    pub landmark: Option<String>,
    /// `landmark` as data, unless the name is an author's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub landmark_text: Option<Message>,
    /// Whether one hangs here. If so it is lit, because the Explorer has stepped on it.
    pub lantern: bool,
    /// They stay lit after a trap.
    pub lanterns_lit: usize,
    /// The exit opens once this many are lit.
    pub lantern_count: usize,
    /// Steps in a full lamp. Null without a limit.
    pub oil: Option<u32>,
    /// Steps until the maze is lost. Null without a limit.
    pub oil_left: Option<u32>,
    /// Each sent the Explorer back to the start.
    pub traps_sprung: u32,
    /// Springing this many loses the maze.
    pub max_traps: Option<u32>,
    /// Markdown.
    pub note: String,
    /// Only in a maze with levers or a goose.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub works: Option<Surroundings>,
}

/// One of the four ways out of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Side {
    /// The word that moves this way.
    pub direction: Direction,
    /// What the Explorer sees there.
    pub passage: Passage,
}

/// The Navigator's view. Only its `works` ever change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Chart {
    /// It changes only the look.
    pub scenery: Scenery,
    /// Rows of tiles, already mirrored, with floor for the start and the cave-ins.
    pub map: Vec<String>,
    /// Names by digit.
    pub landmarks: BTreeMap<String, String>,
    /// As data, those of `landmarks` that are not an author's.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[ts(as = "Option<BTreeMap<String, Message>>", optional)]
    pub landmark_texts: BTreeMap<String, Message>,
    /// The limits, and how this map is flipped.
    pub rules: Rules,
    /// Markdown.
    pub note: String,
    /// Only in a maze with levers or a goose.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub works: Option<Panel>,
}

/// What both see once the maze is won or lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Debrief {
    /// The escape, or what prevented it.
    pub outcome: Outcome,
    /// It changes only the look.
    pub scenery: Scenery,
    /// Rows of tiles as they really are.
    pub map: Vec<String>,
    /// Names by digit.
    pub landmarks: BTreeMap<String, String>,
    /// As data, those of `landmarks` that are not an author's.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[ts(as = "Option<BTreeMap<String, Message>>", optional)]
    pub landmark_texts: BTreeMap<String, Message>,
    /// How the Navigator's copy was flipped.
    pub mirror: Mirror,
    /// The tiles walked. Each leg begins at the start, and a trap or the goose ends it.
    pub route: Vec<Vec<Point>>,
    /// The lanterns reached, in that order.
    pub lit: Vec<Point>,
    /// Lit or not.
    pub lantern_count: usize,
    /// All that were taken, even those too late to be in `route`.
    pub steps: u32,
    /// The shortest escape, for someone who knew the whole maze.
    pub fewest_steps: u32,
    /// Any more count as a mistake.
    pub steps_for_gold: u32,
    /// Each counts as a mistake.
    pub traps_sprung: u32,
    /// Markdown. Empty after a loss.
    pub success_text: String,
    /// Only in a maze with levers or a goose.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub works: Option<Box<Logbook>>,
}

/// A tile's column and row, from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Point {
    /// Rises to the east.
    pub x: usize,
    /// Rises to the south.
    pub y: usize,
}

pub(super) fn view(walk: &Walk, role: Role, names: &Names) -> View {
    match (walk.outcome, role) {
        (Some(outcome), _) => View::Debrief(debrief(walk, outcome, names)),
        (None, Role::A) => View::Chamber(chamber(walk, names)),
        (None, Role::B) => View::Chart(chart(&walk.maze, walk.works, names)),
    }
}

fn chamber(walk: &Walk, names: &Names) -> Chamber {
    let Maze { grid, rules, .. } = &*walk.maze;
    let directions = rules.explorer.directions();
    let passages = walk.works.passages(grid, walk.at, rules.explorer.top_of_screen(walk.facing));
    let tile = grid.tile(walk.at);
    let landmark = match tile {
        Tile::Landmark(digit) => walk.maze.landmarks.get(&digit.to_string()),
        _ => None,
    };
    Chamber {
        scenery: walk.maze.scenery,
        explorer: rules.explorer,
        sides: [0, 1, 2, 3].map(|side| Side { direction: directions[side], passage: passages[side] }),
        in_gateway: matches!(tile, Tile::Gate(_)),
        landmark: landmark.map(|landmark| landmark.name(names)),
        landmark_text: landmark.and_then(Landmark::text),
        lantern: tile == Tile::Lantern,
        lanterns_lit: walk.lit.len(),
        lantern_count: walk.maze.lantern_count,
        oil: rules.oil,
        oil_left: walk.oil_left(),
        traps_sprung: walk.traps_sprung,
        max_traps: rules.max_traps,
        note: names.fill_markdown(&walk.maze.explorer_note),
        works: walk.maze.has_works.then(|| surroundings(walk)),
    }
}

/// It is given the maze and its works, and not the walk, so it cannot give the Explorer away.
fn chart(maze: &Maze, works: Works, names: &Names) -> Chart {
    Chart {
        scenery: maze.scenery,
        map: maze.grid.as_charted(maze.rules.mirror).rows(),
        landmarks: landmarks(maze, names),
        landmark_texts: landmark_texts(maze),
        rules: maze.rules,
        note: names.fill_markdown(&maze.navigator_note),
        works: maze.has_works.then(|| panel(maze, works, maze.rules.mirror)),
    }
}

fn debrief(walk: &Walk, outcome: Outcome, names: &Names) -> Debrief {
    let maze = &*walk.maze;
    let points = |cells: &Vec<Cell>| {
        cells.iter().map(|&cell| maze.grid.row_and_column(cell)).map(|(y, x)| Point { x, y }).collect()
    };
    Debrief {
        outcome,
        scenery: maze.scenery,
        map: maze.grid.rows(),
        landmarks: landmarks(maze, names),
        landmark_texts: landmark_texts(maze),
        mirror: maze.rules.mirror,
        route: walk.legs().iter().map(points).collect(),
        lit: points(&walk.lit),
        lantern_count: maze.lantern_count,
        steps: walk.steps,
        fewest_steps: maze.fewest_steps,
        steps_for_gold: maze.steps_for_gold(),
        traps_sprung: walk.traps_sprung,
        success_text: if outcome == Outcome::Escaped { names.fill_markdown(&maze.success_text) } else { String::new() },
        works: maze.has_works.then(|| Box::new(logbook(walk))),
    }
}

fn landmarks(maze: &Maze, names: &Names) -> BTreeMap<String, String> {
    maze.landmarks.iter().map(|(digit, landmark)| (digit.clone(), landmark.name(names))).collect()
}

fn landmark_texts(maze: &Maze) -> BTreeMap<String, Message> {
    maze.landmarks.iter().filter_map(|(digit, landmark)| Some((digit.clone(), landmark.text()?))).collect()
}
