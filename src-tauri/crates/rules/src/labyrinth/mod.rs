//! The labyrinth: the Explorer (A) sees one tile, and the Navigator (B) a map without the Explorer on it.

mod action;
mod check;
mod direction;
mod endless;
mod generate;
mod goose;
mod grid;
mod landmark;
mod lever;
mod map_check;
mod maze;
mod messages;
mod positions;
mod print;
mod source;
mod survey;
mod tile;
mod view;
mod walk;
mod works;
mod works_check;
mod works_generate;
mod works_print;
mod works_survey;
mod works_view;

use std::sync::Arc;

pub use action::Action;
pub use direction::{Direction, Mirror, Steering};
pub use endless::Options;
pub use grid::{MAX_LANTERNS, MAX_SIDE, Passage};
pub use lever::Lever;
pub use maze::{Mazes, Rules, Scenery};
pub use view::{Chamber, Chart, Debrief, Point, Side, View};
pub use walk::{Outcome, Walk};
pub use works_survey::{MAX_BEAT, MAX_WORKS_LANTERNS, MAX_WORKS_SIDE};
pub use works_view::{LeverPosition, Logbook, Panel, Patrol, Surroundings};

use crate::engine::{milliseconds, stage_at};
use crate::load::Report;
use crate::{
    Deal, Deduction, Engine, Generated, Header, Moment, Names, Refusal, Rng, Role, Stage, Status, TextKey, Unlinked,
    Wording,
};
use endless::Recipe;
use messages::LabyrinthRefusal;
use works_generate::WorksRecipe;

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
        endless_game(options)
    }

    fn daily(_rng: &mut Rng) -> Option<Generated<Mazes>> {
        endless::daily_game(Self::NAME)
    }

    fn wording(key: &TextKey<'_>) -> Option<Wording> {
        (key.is("explorerNote navigatorNote") || key.is_under("landmarks")).then_some(Wording::Text)
    }

    fn stages(game: &Mazes) -> Vec<Stage> {
        let stage = |maze::Designed { id, title, key_name, maze }: &maze::Designed| {
            Stage::new(id, title, key_name.as_deref()).with_brief(maze.brief())
        };
        match game {
            Mazes::Designed { stages } => stages.iter().map(stage).collect(),
            Mazes::Endless { difficulty } => {
                let recipe = Recipe::at(*difficulty);
                vec![recipe.stage(recipe.rules.brief(recipe.lanterns))]
            }
            Mazes::EndlessWithLevers { difficulty } => vec![WorksRecipe::at(*difficulty).stage()],
        }
    }

    fn is_live(game: &Mazes) -> bool {
        match game {
            Mazes::Designed { stages } => stages.iter().any(|stage| stage.maze.has_works),
            Mazes::Endless { .. } => false,
            Mazes::EndlessWithLevers { .. } => true,
        }
    }

    fn deal(game: &Mazes, deal: Deal<'_, Walk>, rng: &mut Rng) -> Walk {
        let maze = match game {
            Mazes::Designed { stages } => Arc::clone(&stage_at(stages, deal.stage).maze),
            Mazes::Endless { difficulty } => Arc::new(generate::generate(Recipe::at(*difficulty), rng)),
            Mazes::EndlessWithLevers { difficulty } => Arc::new(WorksRecipe::at(*difficulty).generate(rng)),
        };
        Walk::begin(maze, rng)
    }

    fn act(_game: &Mazes, walk: &Walk, role: Role, action: Action, _moment: Moment) -> Result<Walk, Refusal> {
        match (role, action) {
            (Role::A, Action::Move { direction }) => walk.step(direction),
            (Role::A, Action::Forward) => walk.step(Direction::Forward),
            (Role::A, Action::Right) => walk.step(Direction::Right),
            (Role::A, Action::Back) => walk.step(Direction::Back),
            (Role::A, Action::Left) => walk.step(Direction::Left),
            (Role::A, Action::Wait) => walk.wait(),
            (Role::B, Action::Lever { lever, pulled }) => walk.set_lever(lever, pulled),
            _ => Err(Refusal::wrong_role()),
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

    fn view(game: &Mazes, walk: &Walk, role: Role, names: &Names) -> View {
        let mut shown = walk.clone();
        shown.maze = game.edition_of(&walk.maze);
        view::view(&shown, role, names)
    }

    fn ending(game: &Mazes, walk: &Walk, names: &Names) -> Option<String> {
        let maze = game.edition_of(&walk.maze);
        let text = maze.success_text.trim();
        (walk.outcome == Some(Outcome::Escaped) && !text.is_empty()).then(|| names.fill_markdown(text))
    }

    fn print(view: &View) -> String {
        print::print(view)
    }

    fn number_options(options: Options) -> Result<u32, Refusal> {
        if options.levers {
            return Err(LabyrinthRefusal::NeedsLink.into());
        }
        endless_game(options).map(|_| options.difficulty.into())
    }

    fn numbered_options(number: u32) -> Option<Options> {
        Some(Options { difficulty: number.try_into().ok()?, levers: false })
    }
}

fn endless_game(options: Options) -> Result<Generated<Mazes>, Refusal> {
    let recipe =
        if options.levers { &WorksRecipe::at(options.difficulty).maze } else { Recipe::at(options.difficulty) };
    endless::endless_game(Labyrinth::NAME, options, recipe.scenery)
}
