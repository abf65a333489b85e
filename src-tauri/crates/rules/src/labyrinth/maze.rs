//! A maze that has passed its checks, and the games made of them.

use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::direction::{Heading, Mirror, Steering};
use super::grid::{Cell, Grid};
use super::landmark::Landmark;
use super::lever::Lever;
use super::messages::{LabyrinthLine, with_fact};
use crate::engine::milliseconds;
use crate::{Clock, Message};

/// The checked content of a labyrinth game.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Mazes {
    /// Drawn by an author.
    Designed {
        /// In the order played. Never empty.
        stages: Vec<Designed>,
    },
    /// Each deal generates a new maze.
    Endless {
        /// From 1 to 5.
        difficulty: u8,
    },
    /// Each deal generates a new maze with levers and a goose.
    EndlessWithLevers {
        /// From 1 to 5.
        difficulty: u8,
    },
}

impl Mazes {
    /// A dealt maze in this edition's words, or as it is unless just one stage has its grid and rules.
    ///
    /// A deal code seals a walk, so a walk cannot also hold its stage's position.
    pub(super) fn edition_of(&self, dealt: &Arc<Maze>) -> Arc<Maze> {
        let Self::Designed { stages } = self else { return Arc::clone(dealt) };
        let mut alike = stages.iter().filter(|stage| stage.maze.grid == dealt.grid && stage.maze.rules == dealt.rules);
        match (alike.next(), alike.next()) {
            (Some(stage), None) => Arc::clone(&stage.maze),
            _ => Arc::clone(dealt),
        }
    }
}

/// A maze from a file, with what the table shows of it.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Designed {
    pub(super) id: String,
    pub(super) title: String,
    pub(super) key_name: Option<String>,
    pub(super) maze: Arc<Maze>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Maze {
    pub grid: Grid,
    /// The tiles that the goose paces, from its nest. Empty without one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub beat: Vec<Cell>,
    /// Whether there are levers or a goose.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_works: bool,
    /// Names by digit.
    pub landmarks: BTreeMap<String, Landmark>,
    pub lantern_count: usize,
    pub fewest_steps: u32,
    pub rules: Rules,
    /// Dealt at random when there is none.
    pub facing: Option<Heading>,
    pub scenery: Scenery,
    pub explorer_note: String,
    pub navigator_note: String,
    pub success_text: String,
}

impl Maze {
    /// Whether a wait changes anything.
    pub fn has_moving_parts(&self) -> bool {
        !self.beat.is_empty() || self.grid.levers().contains(&Lever::Sluice)
    }

    pub fn brief(&self) -> Message {
        self.rules.brief_with_works(self.lantern_count, self.grid.levers().len(), !self.beat.is_empty())
    }

    /// The most steps that a gold key allows: room to get found and to meet the cave-ins, but not to wander.
    pub fn steps_for_gold(&self) -> u32 {
        self.fewest_steps * 2 + 10
    }
}

/// What both players know about a maze before they start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    /// Whether the Explorer has a compass.
    pub explorer: Steering,
    /// How the Navigator's map is flipped.
    pub mirror: Mirror,
    /// The countdown, if there is one.
    pub time_seconds: Option<u32>,
    /// Steps in a full lamp.
    pub oil: Option<u32>,
    /// Springing this many loses the maze.
    pub max_traps: Option<u32>,
}

impl Rules {
    /// A few words for the briefing.
    pub(super) fn brief(self, lantern_count: usize) -> Message {
        let facts = [
            (self.explorer == Steering::Relative).then_some(LabyrinthLine::RelativeSteering),
            (self.mirror != Mirror::None).then_some(LabyrinthLine::Mirrored),
            self.oil.map(|steps| LabyrinthLine::Oil { steps }),
            self.max_traps.map(|traps| LabyrinthLine::TrapLimit { traps }),
            self.time_seconds.map(|seconds| LabyrinthLine::TimeLimit { time: Clock::text(milliseconds(seconds)) }),
        ];
        facts.into_iter().flatten().fold(LabyrinthLine::Lanterns { count: lantern_count }.into(), with_fact)
    }

    /// The same, for a maze that may have levers or a goose. A catch counts towards the limit on traps.
    pub(super) fn brief_with_works(self, lantern_count: usize, levers: usize, has_goose: bool) -> Message {
        let facts = [
            (levers > 0).then_some(LabyrinthLine::Levers { count: levers }),
            has_goose.then_some(LabyrinthLine::Goose),
            self.max_traps.filter(|_| has_goose).map(|mishaps| LabyrinthLine::MishapLimit { mishaps }),
        ];
        let rest = Self { max_traps: self.max_traps.filter(|_| !has_goose), ..self };
        facts.into_iter().flatten().fold(rest.brief(lantern_count), with_fact)
    }
}

/// What a maze is built of. It changes the look and nothing else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Scenery {
    /// Dry masonry.
    #[default]
    Stone,
    /// A garden at night.
    Hedge,
    /// Flooded vaults.
    Water,
    /// A hall of mirrors.
    Glass,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_brief_lists_each_limit_that_a_maze_has() {
        assert_eq!(Rules::default().brief(0).to_string(), "No lanterns");
        let rules = Rules { oil: Some(1), max_traps: Some(2), ..Rules::default() };
        assert_eq!(rules.brief(1).to_string(), "1 lantern · Oil for 1 step · Lost at 2 traps");
        let (explorer, mirror) = (Steering::Relative, Mirror::Vertical);
        let rules = Rules { explorer, mirror, time_seconds: Some(185), oil: Some(1200), max_traps: Some(1) };
        let expected = "3 lanterns · No compass · Mirrored map · Oil for 1200 steps · Lost at 1 trap · 3:05";
        assert_eq!(rules.brief(3).to_string(), expected);
    }
}
