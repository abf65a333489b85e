//! One attempt at a maze: where the Explorer stands, and what a step does.

use std::sync::Arc;

use rand::Rng as _;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::direction::{Direction, Heading, Steering};
use super::grid::{Cell, Passage};
use super::lever::Lever;
use super::maze::Maze;
use super::messages::LabyrinthRefusal;
use super::tile::Tile;
use super::works::Works;
use crate::{Cause, Deduction, Grade, Refusal, Rng, Status};

/// Steps past this many are counted but not drawn, so that a save stays small.
const MAX_RECORDED_STEPS: usize = 5000;
/// Stands in a route where the goose caught the Explorer.
const CAUGHT: char = '!';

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
    /// The initial of each step's heading, and each catch.
    route: String,
    pub(super) outcome: Option<Outcome>,
    // A deal code seals the state, so a maze without works must not mention them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) works: Works,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) tally: Tally,
}

/// What has happened with the levers and the goose.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Tally {
    pub pulls: u32,
    pub waits: u32,
    /// Each also counts as a trap sprung.
    pub times_caught: u32,
    /// Each cell once, the latest last.
    pub caught_on: Vec<Cell>,
    /// The latest step or wait was caught.
    pub ends_caught: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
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
            works: Works::default(),
            tally: Tally::default(),
        }
    }

    pub(super) fn step(&self, direction: Direction) -> Result<Self, Refusal> {
        let heading = self.heading_of(direction)?;
        let passage = self.works.passage(&self.maze.grid, self.at, heading);
        let at = self.maze.grid.beside(self.at, heading).filter(|_| passage.is_passable()).ok_or(match passage {
            Passage::Rubble => LabyrinthRefusal::CaveIn,
            Passage::Barred => LabyrinthRefusal::OneWay,
            Passage::ShutDoor => LabyrinthRefusal::ShutDoor,
            Passage::Flooded => LabyrinthRefusal::Flooded,
            _ => LabyrinthRefusal::Wall,
        })?;
        let mut next = Self { at, facing: heading, ..self.clone() };
        next.record(heading.initial());
        next.finish_move();
        Ok(next)
    }

    pub(super) fn wait(&self) -> Result<Self, Refusal> {
        if !self.maze.has_moving_parts() {
            return Err(LabyrinthRefusal::NoWaiting.into());
        }
        let mut next = self.clone();
        next.tally.waits = next.tally.waits.saturating_add(1);
        next.finish_move();
        Ok(next)
    }

    /// It never looks at where the Explorer is, so neither its answer nor its effect can give them away or harm them.
    pub(super) fn set_lever(&self, lever: Lever, pulled: bool) -> Result<Self, Refusal> {
        if !self.maze.grid.levers().contains(&lever) {
            return Err(LabyrinthRefusal::NoLever.into());
        }
        let mut next = self.clone();
        next.works.pulled[lever as usize] = pulled;
        next.tally.pulls = next.tally.pulls.saturating_add(u32::from(next.works != self.works));
        Ok(next)
    }

    /// Burns the oil, applies the tile that the Explorer is now on, and moves the water and the goose.
    fn finish_move(&mut self) {
        let (maze, at) = (Arc::clone(&self.maze), self.at);
        self.steps = self.steps.saturating_add(1);
        self.tally.ends_caught = false;
        match maze.grid.tile(at) {
            Tile::Trap => self.start_again(),
            _ if self.works.goose.threatens(&maze.beat, at) => {
                self.tally.times_caught = self.tally.times_caught.saturating_add(1);
                self.tally.caught_on.retain(|&cell| cell != at);
                self.tally.caught_on.push(at);
                self.tally.ends_caught = true;
                self.record(CAUGHT);
                self.start_again();
            }
            Tile::Lantern if !self.lit.contains(&at) => self.lit.push(at),
            Tile::Exit if self.lit.len() == maze.lantern_count => self.outcome = Some(Outcome::Escaped),
            _ => {}
        }
        self.works = self.works.after_a_move(&maze.grid, &maze.beat);
        // Reaching the exit on the last step of oil is still an escape.
        if self.oil_left() == Some(0) {
            self.outcome.get_or_insert(Outcome::OutOfOil);
        }
    }

    fn start_again(&mut self) {
        self.traps_sprung = self.traps_sprung.saturating_add(1);
        (self.at, self.facing) = (self.maze.grid.start(), self.first_facing);
        if self.maze.rules.max_traps.is_some_and(|most| self.traps_sprung >= most) {
            self.outcome = Some(Outcome::Trapped);
        }
    }

    fn record(&mut self, event: char) {
        if self.route.len() < MAX_RECORDED_STEPS {
            self.route.push(event);
        }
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
        let pecks = self.tally.times_caught;
        let counts = [
            (Cause::Trap, self.traps_sprung.saturating_sub(pecks)),
            (Cause::Peck, pecks),
            (Cause::ExtraStep, extra_steps),
        ];
        Deduction::list(counts.map(|(cause, count)| (cause, count as usize)))
    }

    /// The cells walked. Each leg begins at the start, and a trap or the goose ends it.
    pub(super) fn legs(&self) -> Vec<Vec<Cell>> {
        let grid = &self.maze.grid;
        let start = grid.start();
        let (mut legs, mut leg, mut at) = (Vec::new(), vec![start], start);
        for initial in self.route.chars() {
            let heading = Heading::CLOCKWISE.into_iter().find(|heading| heading.initial() == initial);
            if let Some(next) = heading.and_then(|heading| grid.beside(at, heading)) {
                at = next;
                leg.push(at);
            }
            if initial == CAUGHT || grid.tile(at) == Tile::Trap {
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
