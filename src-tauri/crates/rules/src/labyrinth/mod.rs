//! The labyrinth: the Explorer (A) sees one tile, and the Navigator (B) a map without the Explorer on it.

mod check;
mod direction;
mod endless;
mod generate;
mod grid;
mod landmark;
mod maze;
mod messages;
mod print;
mod source;
mod survey;
mod view;
mod walk;

use std::sync::Arc;

pub use direction::{Direction, Mirror, Steering};
pub use endless::Options;
pub use grid::{MAX_LANTERNS, MAX_SIDE, Passage};
pub use maze::{Mazes, Rules, Scenery};
pub use view::{Chamber, Chart, Debrief, Point, Side, View};
pub use walk::{Action, Outcome, Walk};

use crate::engine::{milliseconds, stage_at};
use crate::load::Report;
use crate::{
    Deal, Deduction, Engine, Generated, Header, Moment, Names, Refusal, Rng, Role, Stage, Status, TextKey, Unlinked,
    Wording,
};
use endless::Recipe;

/// The engine behind `engine: labyrinth`.
#[derive(Debug)]
pub struct Labyrinth;

impl Engine for Labyrinth {
    const NAME: &'static str = "labyrinth";
    const TEMPLATE: &'static str = include_str!("../../../../../content/templates/labyrinth.yaml");
    const UNLINKED: Option<Unlinked> = Some(Unlinked::LedBy(Role::A));

    type Source = source::Source;
    type Game = Mazes;
    type State = Walk;
    type Action = Action;
    type View = View;
    type Options = Options;

    fn load(_header: &Header, source: Self::Source, report: &mut Report) -> Option<Mazes> {
        check::check(source, report)
    }

    fn generate(options: Options, _rng: &mut Rng) -> Result<Generated<Mazes>, Refusal> {
        endless::endless_game(Self::NAME, options)
    }

    fn wording(key: &TextKey<'_>) -> Option<Wording> {
        (key.is("explorerNote navigatorNote") || key.is_under("landmarks")).then_some(Wording::Text)
    }

    fn stages(game: &Mazes) -> Vec<Stage> {
        let stage = |maze::Designed { id, title, key_name, maze }: &maze::Designed| {
            Stage::new(id, title, key_name.as_deref()).with_brief(maze.rules.brief(maze.lantern_count))
        };
        match game {
            Mazes::Designed { stages } => stages.iter().map(stage).collect(),
            Mazes::Endless { difficulty } => vec![Recipe::at(*difficulty).stage()],
        }
    }

    fn deal(game: &Mazes, deal: Deal<'_, Walk>, rng: &mut Rng) -> Walk {
        let maze = match game {
            Mazes::Designed { stages } => Arc::clone(&stage_at(stages, deal.stage).maze),
            Mazes::Endless { difficulty } => Arc::new(generate::generate(Recipe::at(*difficulty), rng)),
        };
        Walk::begin(maze, rng)
    }

    fn act(_game: &Mazes, walk: &Walk, role: Role, action: Action, _moment: Moment) -> Result<Walk, Refusal> {
        match role {
            Role::A => walk.step(action.direction()),
            Role::B => Err(Refusal::wrong_role()),
        }
    }

    fn deadline(_game: &Mazes, walk: &Walk) -> Option<u64> {
        walk.maze.rules.time_seconds.map(milliseconds)
    }

    fn expire(_game: &Mazes, walk: &mut Walk, _now: u64) {
        walk.outcome.get_or_insert(Outcome::OutOfTime);
    }

    fn status(_game: &Mazes, walk: &Walk) -> Status {
        walk.status()
    }

    fn deductions(_: &Mazes, state: &Walk) -> Vec<Deduction> {
        state.deductions()
    }

    fn view(_game: &Mazes, walk: &Walk, role: Role, names: &Names) -> View {
        view::view(walk, role, names)
    }

    fn print(view: &View) -> String {
        print::print(view)
    }

    fn number_options(options: Options) -> Result<u32, Refusal> {
        endless::endless_game(Self::NAME, options).map(|_| options.difficulty.into())
    }

    fn numbered_options(number: u32) -> Option<Options> {
        Some(Options { difficulty: number.try_into().ok()? })
    }
}
