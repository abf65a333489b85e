//! Exact change from a limited till. The Cashier has the coins, and the Greeter has the queue.

mod booth;
mod change;
mod check;
mod messages;
mod play;
mod queue;
mod source;
mod view;

pub use booth::Booth;
pub use change::{Purse, fewest_coins};
pub use play::{Action, Outcome, Receipt, State};
pub use queue::Visitor;
pub use source::{Prices, Sky, Source};
pub use view::{Drawer, View, Window};

use crate::load::Report;
use crate::{Deal, Deduction, Engine, Header, Moment, Names, Refusal, Rng, Role, Stage, Status};

/// The `till` engine.
#[derive(Debug)]
pub struct Till;

impl Engine for Till {
    const NAME: &'static str = "till";
    const TEMPLATE: &'static str = include_str!("../../../../../content/templates/till.yaml");
    const PLAYS_SOLO: bool = true;

    type Source = Source;
    type Game = Booth;
    type State = State;
    type Action = Action;
    type View = View;
    type Options = ();

    fn load(_header: &Header, source: Source, report: &mut Report) -> Option<Booth> {
        check::booth(source, report)
    }

    fn stages(booth: &Booth) -> Vec<Stage> {
        booth.shifts.iter().map(|shift| shift.plan.stage()).collect()
    }

    fn deal(booth: &Booth, deal: Deal<'_, State>, rng: &mut Rng) -> State {
        State::deal(booth, deal.stage, deal.solo, rng)
    }

    fn act(booth: &Booth, state: &State, role: Role, action: Action, _moment: Moment) -> Result<State, Refusal> {
        state.after(booth, role, &action)
    }

    fn status(booth: &Booth, state: &State) -> Status {
        state.status(booth)
    }

    fn deductions(_: &Self::Game, state: &Self::State) -> Vec<Deduction> {
        state.deductions()
    }

    fn view(booth: &Booth, state: &State, role: Role, _names: &Names) -> View {
        View::of(booth, state, role)
    }

    fn print(view: &View) -> String {
        view.to_markdown()
    }
}
