//! Two people answer a prompt in secret, and score by how alike the answers are, or by reading each other's clues.

mod action;
mod answer;
mod clue;
mod deck;
mod exchange;
mod giveaway;
mod keepsake;
mod messages;
mod play;
mod print;
mod round_type;
mod rounds;
mod sketch;
mod source;
mod view;

pub use action::Action;
pub use answer::{Answer, Kind};
pub use play::State;
pub use rounds::Rounds;
pub use source::Source;
pub use view::View;

use crate::load::Report;
use crate::{
    Deal, Engine, Header, Keepsake, Moment, Names, Refusal, Rng, Role, Seen, Stage, Status, TextKey, Unlinked, Wording,
};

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

    fn wording(key: &TextKey<'_>) -> Option<Wording> {
        key.is("options ends items").then_some(Wording::Text)
    }

    fn stages(game: &Rounds) -> Vec<Stage> {
        game.rounds.iter().map(rounds::Round::stage).collect()
    }

    fn is_live(game: &Rounds) -> bool {
        game.rounds.iter().any(|round| round.kind.has_clues())
    }

    fn deal(game: &Rounds, deal: Deal<'_, State>, rng: &mut Rng) -> State {
        State::deal(game, &deal, rng)
    }

    fn act(game: &Rounds, state: &State, role: Role, action: Action, _moment: Moment) -> Result<State, Refusal> {
        state.after(game.round(state.round), role, &action)
    }

    /// A clue is checked against the words that its maker sees. Other moves store a prompt, or its name.
    fn reads_translation(action: &Action) -> bool {
        matches!(action.kind, action::Move::Clue { .. })
    }

    fn allowed_after_the_end(action: &Action) -> bool {
        matches!(action.kind, action::Move::Keep { .. })
    }

    fn status(game: &Rounds, state: &State) -> Status {
        state.status(game.round(state.round))
    }

    fn view(game: &Rounds, state: &State, role: Role, names: &Names) -> View {
        View::of(game, state, role, names)
    }

    fn print(view: &View) -> String {
        print::print(view)
    }

    fn seen(_game: &Rounds, state: &State) -> Seen {
        state.deck.shown.clone()
    }

    fn keepsakes(game: &Rounds, state: &State, names: &Names) -> Vec<Keepsake> {
        let on_screen = state.revealed(game.round(state.round));
        let kept = state.finished.iter().chain(&on_screen).filter(|exchange| exchange.kept);
        kept.map(|exchange| keepsake::of(&exchange.worded_from(game), names)).collect()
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
