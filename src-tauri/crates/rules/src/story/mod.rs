//! Stories: each role holds its own clues, and every chapter ends in a lock that takes both halves.
//!
//! `source` is the file, `check` turns it into `content`, `play` holds an attempt, and `viewer` builds a role's `view`.
//! `mystery` deals a `content` from a seed, and `house` one from a pair's keys.

mod check;
mod clue;
mod combinations;
mod content;
pub mod house;
mod judge;
mod lock;
mod messages;
mod mystery;
mod picture;
mod play;
mod print;
mod props;
mod recipes;
mod slots;
mod source;
mod typed_lock;
mod view;
mod viewer;

pub use crate::typed::{fold, same_answer};
pub use clue::Clue;
pub use content::{Chapter, Content};
pub use lock::{Lock, Mechanism};
pub use mystery::Options;
pub use picture::{Drawing, Figure, Grid, Scrap};
pub use props::Move;

use crate::load::Report;
use crate::{
    Cause, Clock, Deal, Deduction, Engine, Generated, Header, Moment, Names, Refusal, Rng, Role, Stage, Status,
    TextKey, Unlinked, Wording,
};
use messages::{StoryLine, StoryRefusal};

/// The story engine.
#[derive(Debug)]
pub struct Story;

impl Engine for Story {
    const NAME: &'static str = "story";
    const TEMPLATE: &'static str = include_str!("../../../../../content/templates/story.yaml");
    /// A player who swapped would hold both halves of the earlier chapters.
    const SWAPS_BETWEEN_STAGES: bool = false;
    const UNLINKED: Option<Unlinked> = Some(Unlinked::SamePuzzle);

    type Source = source::StorySource;
    type Game = Content;
    type State = play::State;
    type Action = play::Action;
    type View = view::View;
    type Options = Options;

    fn load(header: &Header, source: Self::Source, report: &mut Report) -> Option<Content> {
        Some(check::story(header, source, report))
    }

    fn generate(options: Options, rng: &mut Rng) -> Result<Generated<Content>, Refusal> {
        mystery::generate(Self::NAME, &options, rng)
    }

    fn daily(rng: &mut Rng) -> Option<Generated<Content>> {
        let mut case = mystery::generate(Self::NAME, &Options::default(), rng).ok()?;
        case.game.finale.key_name = None;
        Some(case)
    }

    fn wording(key: &TextKey<'_>) -> Option<Wording> {
        let is_typed = !key.is_beside("options") && !key.is_beside("dials");
        if key.is("to") || key.is("answers") && is_typed {
            return Some(Wording::Answers);
        }
        let texts = "narrative body prompt format hints say label role suspectsTitle successEnding failEnding reveal \
            cells columns rows means";
        (key.is(texts) || key.is("svg") && key.holds("<text")).then_some(Wording::Text)
    }

    fn stages(game: &Content) -> Vec<Stage> {
        let stage = |chapter: &Chapter| {
            let stage = Stage::new(&chapter.id, &chapter.title, chapter.key_name.as_deref());
            match chapter.default_title() {
                Some(title) => stage.with_title(title),
                None => stage,
            }
        };
        game.chapters.iter().map(stage).chain([stage(&game.finale).with_brief(StoryLine::FinaleBrief)]).collect()
    }

    fn is_live(game: &Content) -> bool {
        !game.props.is_empty()
    }

    fn deal(game: &Content, deal: Deal<'_, Self::State>, rng: &mut Rng) -> Self::State {
        let mut state = play::State::deal(game, deal.stage, deal.previous);
        let recipe = game.recipes.get(&deal.stage);
        state.dealt = recipe.map(|recipe| Box::new(game.stage(deal.stage).clone().dealt(recipe.deal(deal.stage, rng))));
        state
    }

    fn act(
        game: &Content,
        state: &Self::State,
        role: Role,
        action: Self::Action,
        moment: Moment,
    ) -> Result<Self::State, Refusal> {
        let mut state = state.clone();
        match game.watcher {
            Some(watcher) if watcher == role && !Self::allowed_after_the_end(&action) => {
                return Err(StoryRefusal::OnlyWatching.into());
            }
            Some(_) => state.act_unlinked(game, role, action, moment.now)?,
            None => state.act(game, role, action, moment.now)?,
        }
        Ok(state)
    }

    fn allowed_after_the_end(action: &Self::Action) -> bool {
        matches!(action, play::Action::Reveal)
    }

    fn clock(_: &Content, state: &Self::State, now: u64) -> Clock {
        state.clock(now)
    }

    fn deadline(_: &Content, state: &Self::State) -> Option<u64> {
        state.deadline()
    }

    fn expire(_: &Content, state: &mut Self::State, _: u64) {
        state.outcome.get_or_insert(play::Outcome::OutOfTime);
    }

    fn status(game: &Content, state: &Self::State) -> Status {
        state.status(game)
    }

    fn deductions(game: &Content, state: &Self::State) -> Vec<Deduction> {
        let tally = state.graded_tally(game);
        Deduction::list([(Cause::Hint, tally.hints_used), (Cause::WrongAnswer, tally.wrong_answers)])
    }

    fn view(game: &Content, state: &Self::State, role: Role, names: &Names) -> Self::View {
        viewer::view(game, state, role, names)
    }

    fn ending(game: &Content, state: &Self::State, names: &Names) -> Option<String> {
        let last_words = if state.stage < game.chapters.len() { "" } else { &game.success_ending };
        let ending = crate::markdown::page([state.chapter(game).success_text.as_str(), last_words]);
        (!ending.trim().is_empty()).then(|| names.fill_markdown(ending.trim()))
    }

    fn print(view: &Self::View) -> String {
        print::print(view)
    }

    /// Only the clock and the tallies come from the attempt before, and those are each device's own.
    fn deal_unlinked(game: &Content, deal: Deal<'_, Self::State>, rng: &mut Rng) -> Self::State {
        Self::deal(game, deal, rng)
    }

    fn act_unlinked(
        game: &Content,
        state: &Self::State,
        role: Role,
        action: Self::Action,
        moment: Moment,
    ) -> Result<Self::State, Refusal> {
        let mut state = state.clone();
        state.act_unlinked(game, role, action, moment.now)?;
        Ok(state)
    }

    fn number_options(options: Options) -> Result<u32, Refusal> {
        options.number()
    }

    fn numbered_options(number: u32) -> Option<Options> {
        Options::numbered(number)
    }
}
