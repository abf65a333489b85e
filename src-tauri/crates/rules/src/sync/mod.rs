//! Two people answer a prompt in secret, and score by how alike the answers are.

mod answer;
mod deck;
mod messages;
mod play;
mod source;
mod view;

pub use answer::{Answer, Kind};
pub use play::{Action, State};
pub use source::{Rounds, Source};
pub use view::View;

use crate::load::Report;
use crate::{Deal, Engine, Header, Moment, Names, Refusal, Rng, Role, Seen, Stage, Status, Unlinked};

/// The `sync` engine.
#[derive(Debug)]
pub struct InSync;

impl Engine for InSync {
    const NAME: &'static str = "sync";
    const TEMPLATE: &'static str = include_str!("../../../../../content/templates/sync.yaml");
    /// The roles are alike, and the ending recalls by role who said what.
    const SWAPS_BETWEEN_STAGES: bool = false;
    const UNLINKED: Option<Unlinked> = Some(Unlinked::Mirrored);

    type Source = Source;
    type Game = Rounds;
    type State = State;
    type Action = Action;
    type View = View;
    type Options = ();

    fn load(_header: &Header, source: Source, report: &mut Report) -> Option<Rounds> {
        Some(source.check(report))
    }

    fn stages(game: &Rounds) -> Vec<Stage> {
        game.rounds.iter().map(source::Round::stage).collect()
    }

    fn deal(game: &Rounds, deal: Deal<'_, State>, rng: &mut Rng) -> State {
        State::deal(game, &deal, rng)
    }

    fn act(game: &Rounds, state: &State, role: Role, action: Action, _moment: Moment) -> Result<State, Refusal> {
        state.after(game.round(state.round), role, &action)
    }

    fn status(game: &Rounds, state: &State) -> Status {
        state.status(game.round(state.round))
    }

    fn view(game: &Rounds, state: &State, role: Role, names: &Names) -> View {
        View::of(game.round(state.round), state, role, names)
    }

    fn print(view: &View) -> String {
        view.to_markdown()
    }

    fn seen(_game: &Rounds, state: &State) -> Seen {
        state.deck.shown.clone()
    }

    fn deal_unlinked(game: &Rounds, deal: Deal<'_, State>, rng: &mut Rng) -> State {
        let previous = deal.previous.as_ref().map(|previous| previous.state);
        State::deal(game, &Deal { previous: None, ..deal }, rng).recalling(previous)
    }

    fn shared_progress(state: &State) -> String {
        let scores = state.finished.iter().map(|exchange| format!("{:.2} ", exchange.score));
        scores.chain((state.serial > 1).then(|| state.serial.to_string())).collect()
    }

    fn act_unlinked(game: &Rounds, state: &State, role: Role, action: Action, _: Moment) -> Result<State, Refusal> {
        state.after_unlinked(game.round(state.round), role, action)
    }
}
