//! One attempt at a maze: where the Explorer stands, and what a step does.

use std::sync::Arc;

use rand::Rng as _;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::direction::{Direction, Heading, Steering};
use super::grid::{Cell, Passage, Tile};
use super::maze::Maze;
use super::messages::LabyrinthRefusal;
use crate::{Cause, Deduction, Grade, Refusal, Rng, Status};

/// Steps past this many are counted but not drawn, so that a save stays small.
const MAX_RECORDED_STEPS: usize = 5000;

/// The Explorer's moves. The Navigator has none: their marker and pencil are outside the rules.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Action {
    /// Steps one tile.
    Move {
        /// One of the four words that this maze's Explorer has.
        direction: Direction,
    },
    /// This and the next three are short for `move` in that direction.
    Forward,
    /// Turns right and steps.
    Right,
    /// Turns round and steps.
    Back,
    /// Turns left and steps.
    Left,
}

impl Action {
    pub(super) fn direction(self) -> Direction {
        match self {
            Self::Move { direction } => direction,
            Self::Forward => Direction::Forward,
            Self::Right => Direction::Right,
            Self::Back => Direction::Back,
            Self::Left => Direction::Left,
        }
    }
}

/// How an attempt ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// The exit was reached with every lantern lit.
    Escaped,
    /// The last step that the lamp allowed was taken.
    OutOfOil,
    /// The countdown reached zero.
    OutOfTime,
    /// The limit on traps was reached.
    Trapped,
}

/// The state of one attempt.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Walk {
    pub(super) maze: Arc<Maze>,
    pub(super) at: Cell,
    pub(super) facing: Heading,
    /// A trap restores it, so that the start always looks the same.
    first_facing: Heading,
    pub(super) lit: Vec<Cell>,
    pub(super) steps: u32,
    pub(super) traps_sprung: u32,
    /// The initial of each step's heading.
    route: String,
    pub(super) outcome: Option<Outcome>,
}

impl Walk {
    pub(super) fn begin(maze: Arc<Maze>, rng: &mut Rng) -> Self {
        let facing = maze.facing.unwrap_or_else(|| Heading::North.turned(rng.random_range(0..4)));
        Self {
            at: maze.grid.start(),
            maze,
            facing,
            first_facing: facing,
            lit: Vec::new(),
            steps: 0,
            traps_sprung: 0,
            route: String::new(),
            outcome: None,
        }
    }

    pub(super) fn step(&self, direction: Direction) -> Result<Self, Refusal> {
        let Maze { grid, rules, lantern_count, .. } = &*self.maze;
        let heading = self.heading_of(direction)?;
        let at = grid.step(self.at, heading).ok_or_else(|| match grid.passage(self.at, heading) {
            Passage::Rubble => LabyrinthRefusal::CaveIn,
            Passage::Barred => LabyrinthRefusal::OneWay,
            _ => LabyrinthRefusal::Wall,
        })?;

        let mut next = Self { at, facing: heading, steps: self.steps.saturating_add(1), ..self.clone() };
        if next.route.len() < MAX_RECORDED_STEPS {
            next.route.push(heading.initial());
        }
        match grid.tile(at) {
            Tile::Lantern if !next.lit.contains(&at) => next.lit.push(at),
            Tile::Exit if next.lit.len() == *lantern_count => next.outcome = Some(Outcome::Escaped),
            Tile::Trap => {
                next.traps_sprung = next.traps_sprung.saturating_add(1);
                (next.at, next.facing) = (grid.start(), next.first_facing);
                if rules.max_traps.is_some_and(|most| next.traps_sprung >= most) {
                    next.outcome = Some(Outcome::Trapped);
                }
            }
            _ => {}
        }
        // Reaching the exit on the last step of oil is still an escape.
        if next.oil_left() == Some(0) {
            next.outcome.get_or_insert(Outcome::OutOfOil);
        }
        Ok(next)
    }

    pub(super) fn oil_left(&self) -> Option<u32> {
        self.maze.rules.oil.map(|oil| oil.saturating_sub(self.steps))
    }

    /// Each trap is a mistake, and wandering is one more.
    pub(super) fn status(&self) -> Status {
        let wandered = self.steps > self.maze.steps_for_gold();
        match self.outcome {
            None => Status::Playing,
            Some(Outcome::Escaped) => {
                Status::Won(Grade::after_mistakes(self.traps_sprung as usize + usize::from(wandered)))
            }
            Some(_) => Status::Lost,
        }
    }

    pub(super) fn deductions(&self) -> Vec<Deduction> {
        let extra_steps = self.steps.saturating_sub(self.maze.steps_for_gold());
        Deduction::list([(Cause::Trap, self.traps_sprung as usize), (Cause::ExtraStep, extra_steps as usize)])
    }

    /// The cells walked. Each leg begins at the start, and a trap ends it.
    pub(super) fn legs(&self) -> Vec<Vec<Cell>> {
        let grid = &self.maze.grid;
        let start = grid.start();
        let (mut legs, mut leg, mut at) = (Vec::new(), vec![start], start);
        for initial in self.route.chars() {
            let heading = Heading::CLOCKWISE.into_iter().find(|heading| heading.initial() == initial);
            at = heading.and_then(|heading| grid.beside(at, heading)).unwrap_or(at);
            leg.push(at);
            if grid.tile(at) == Tile::Trap {
                legs.push(std::mem::replace(&mut leg, vec![start]));
                at = start;
            }
        }
        if self.outcome != Some(Outcome::Trapped) {
            legs.push(leg);
        }
        legs
    }

    fn heading_of(&self, direction: Direction) -> Result<Heading, Refusal> {
        let steering = self.maze.rules.explorer;
        match (steering.directions().iter().position(|&known| known == direction), steering) {
            (Some(quarters), _) => Ok(steering.top_of_screen(self.facing).turned(quarters)),
            (None, Steering::Compass) => Err(LabyrinthRefusal::UseCompass.into()),
            (None, Steering::Relative) => Err(LabyrinthRefusal::NoCompass.into()),
        }
    }
}
