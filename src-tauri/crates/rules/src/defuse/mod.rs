//! Defuse: the Technician sees a ticking device, and the Expert holds its manual.
//!
//! The rules are data (`ruleset`). One interpreter judges moves by them, and `manual` words them for the Expert,
//! so the two cannot disagree. `survey` tries them on every device that can be dealt.

mod check;
mod deal;
mod device;
mod endless;
mod explain;
mod fixtures;
mod game;
mod manual;
mod morse;
mod names;
mod parts;
mod play;
mod print;
mod ruleset;
mod source;
mod state;
mod survey;
mod timer;
mod view;
mod wording;

use crate::load::Report;
use crate::{
    Cause, Clock, Deal, Deduction, Engine, Generated, Header, Moment, Names, Refusal, Rng, Role, Stage, Status,
};
use game::Game;
use state::State;

/// The defuse engine.
#[derive(Debug)]
pub struct Defuse;

const TECHNICIAN: Role = Role::A;

impl Engine for Defuse {
    const NAME: &'static str = "defuse";
    const TEMPLATE: &'static str = include_str!("../../../../../content/templates/defuse.yaml");

    type Source = source::Source;
    type Game = Game;
    type State = State;
    type Action = play::Action;
    type View = view::View;
    type Options = endless::Options;

    fn load(_header: &Header, source: Self::Source, report: &mut Report) -> Option<Game> {
        source.into_game(report)
    }

    fn generate(options: Self::Options, rng: &mut Rng) -> Result<Generated<Game>, Refusal> {
        endless::generate(options, rng)
    }

    fn stages(game: &Game) -> Vec<Stage> {
        game.levels.iter().map(game::Level::stage).collect()
    }

    fn deal(game: &Game, deal: Deal<'_, State>, rng: &mut Rng) -> State {
        deal::deal(game, deal.stage, rng)
    }

    fn act(game: &Game, state: &State, role: Role, action: Self::Action, moment: Moment) -> Result<State, Refusal> {
        if role != TECHNICIAN {
            return Err(Refusal::wrong_role());
        }
        play::act(game, state, action, moment)
    }

    fn clock(_game: &Game, state: &State, now: u64) -> Clock {
        state.timer.clock(now)
    }

    fn deadline(_game: &Game, state: &State) -> Option<u64> {
        state.timer.deadline()
    }

    fn expire(_game: &Game, state: &mut State, now: u64) {
        if state.status() == Status::Playing {
            state.end(now.max(state.timer.deadline().unwrap_or(now)));
        }
    }

    fn interrupt(_game: &Game, state: &mut State) {
        state.let_go();
    }

    fn status(_game: &Game, state: &State) -> Status {
        state.status()
    }

    fn deductions(_: &Self::Game, state: &Self::State) -> Vec<Deduction> {
        Deduction::list([(Cause::Strike, state.strikes())])
    }

    fn view(game: &Game, state: &State, role: Role, names: &Names) -> Self::View {
        view::view(game, state, role, names)
    }

    fn print(view: &Self::View) -> String {
        print::print(view)
    }
}
