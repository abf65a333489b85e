//! Defuse: the Technician sees a ticking device, and the Expert holds its manual.
//!
//! Each kind of module is in `modules`, behind the trait in `module`. Its rules are data, by which it both judges moves
//! and writes its page of the manual, so the two cannot disagree. No other file here knows one kind from another.
//! A kind that gives the Expert an instrument also implements the trait in `live`.

mod cases;
mod casing;
mod check;
mod checker;
mod condition;
mod deal;
mod debrief;
mod endless;
mod game;
mod grid;
mod live;
mod live_registry;
mod manual;
mod mistake;
mod module;
mod modules;
mod names;
mod page;
mod play;
mod print;
mod random;
mod registry;
mod source;
mod span;
mod state;
mod survey;
mod timer;
mod view;
mod wording;

use crate::load::Report;
use crate::{
    Cause, Clock, Deal, Deduction, Engine, Generated, Header, Moment, Names, Refusal, Rng, Role, Stage, Status,
    TextKey, Unlinked, Wording,
};
use game::{Game, kinds_in};
use modules::Kind;
use state::State;

/// The defuse engine.
#[derive(Debug)]
pub struct Defuse;

impl Engine for Defuse {
    const NAME: &'static str = game::ENGINE_NAME;
    const TEMPLATE: &'static str = include_str!("../../../../../content/templates/defuse.yaml");
    const UNLINKED: Option<Unlinked> = Some(Unlinked::LedBy(module::TECHNICIAN));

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

    fn daily(rng: &mut Rng) -> Option<Generated<Game>> {
        Some(endless::daily(rng))
    }

    fn wording(key: &TextKey<'_>) -> Option<Wording> {
        key.is("manual").then_some(Wording::Text)
    }

    fn stages(game: &Game) -> Vec<Stage> {
        game.levels.iter().map(game::Level::stage).collect()
    }

    fn is_live(game: &Game) -> bool {
        kinds_in(&game.levels).into_iter().any(Kind::is_live)
    }

    fn needs_both_screens(game: &Game) -> bool {
        kinds_in(&game.levels).into_iter().any(Kind::needs_both_screens)
    }

    fn deal(game: &Game, deal: Deal<'_, State>, rng: &mut Rng) -> State {
        deal::deal(game, deal.stage, rng)
    }

    fn act(game: &Game, state: &State, role: Role, action: Self::Action, moment: Moment) -> Result<State, Refusal> {
        play::act(game, state, role, action, moment)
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
        state.interrupt();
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

    fn number_options(options: Self::Options) -> Result<u32, Refusal> {
        options.number()
    }

    fn numbered_options(number: u32) -> Option<Self::Options> {
        Self::Options::numbered(number)
    }
}
