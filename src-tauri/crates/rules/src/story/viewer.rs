//! Builds one role's view from nothing, with the players' names filled in.

use std::collections::HashSet;

use super::clue::Clue;
use super::content::{Chapter, Content, Suspect};
use super::lock::{Choice, Mechanism, Question};
use super::messages::{StoryLine, default_or};
use super::picture::{Drawing, Figure};
use super::play::{Outcome, State};
use super::props::{Props, Shown};
use super::recipes::Recipe;
use super::view::{ChapterView, ClueView, EndingView, HintsView, Input, LockView, View};
use crate::typed::fold;
use crate::{Media, Message, Names, Role};

/// Older wrong answers are counted but no longer listed.
const MAX_LISTED_MISSES: usize = 20;

pub(super) fn view(game: &Content, state: &State, role: Role, names: &Names) -> View {
    let viewer = Viewer { game, state, role, names };
    let suspect = |suspect: &Suspect| Suspect {
        id: suspect.id.clone(),
        name: names.fill_plain(&suspect.name),
        role: names.fill_plain(&suspect.role),
        description: names.fill_markdown(&suspect.description),
    };
    let suspects_title_text = game.suspects_title.is_empty().then(|| StoryLine::SuspectsTitle.into());
    View {
        chapter: viewer.chapter(state.stage, state.outcome == Some(Outcome::Solved)),
        earlier: (0..state.stage.min(game.chapters.len())).map(|index| viewer.chapter(index, true)).collect(),
        is_finale: viewer.is_finale(),
        suspects_title: names.fill_plain(&default_or(suspects_title_text.as_ref(), &game.suspects_title)),
        suspects_title_text,
        suspects: game.suspects.iter().map(suspect).collect(),
        lock: viewer.lock(),
        hints: viewer.hints(),
        ending: state.outcome.map(|outcome| viewer.ending(outcome)),
        watcher: game.watcher,
        moves: game.props.get(&state.stage).map(|_| state.worked.as_ref().map_or(0, |worked| worked.moves)),
    }
}

struct Viewer<'a> {
    game: &'a Content,
    state: &'a State,
    role: Role,
    names: &'a Names,
}

impl Viewer<'_> {
    fn is_finale(&self) -> bool {
        self.state.stage >= self.game.chapters.len()
    }

    fn chapter(&self, index: usize, is_solved: bool) -> ChapterView {
        // A recipe's clues serve only its own lock, so they are not kept for later chapters.
        let chapter = if index == self.state.stage { self.state.chapter(self.game) } else { self.game.stage(index) };
        let (clues, partner_clue_count) = match self.game.props.get(&index) {
            Some(props) => self.clues_with_props(index, chapter, props),
            None => self.plain_clues(chapter),
        };
        let (label, title_text) = (self.game.label_text(index), chapter.default_title());
        ChapterView {
            label: label.to_string(),
            label_text: Some(label),
            title: self.names.fill_plain(&default_or(title_text.as_ref(), &chapter.title)),
            title_text,
            narrative: self.names.fill_markdown(&chapter.narrative),
            clues,
            partner_clue_count,
            finding: if is_solved { self.names.fill_markdown(&chapter.success_text) } else { String::new() },
        }
    }

    /// This role's, and how many the partner has.
    fn plain_clues(&self, chapter: &Chapter) -> (Vec<ClueView>, usize) {
        let holders = if self.game.watcher.is_some() { &Role::BOTH[..] } else { &[self.role] };
        let mut clues: Vec<_> = holders.iter().flat_map(|&holder| &chapter.clues[holder]).collect();
        let partner_clue_count = chapter.clues.a.len() + chapter.clues.b.len() - clues.len();
        // A recipe may give both roles the same clue.
        let mut ids = HashSet::new();
        clues.retain(|clue| ids.insert(&clue.id));
        (clues.into_iter().map(|clue| self.clue(clue)).collect(), partner_clue_count)
    }

    fn clues_with_props(&self, index: usize, chapter: &Chapter, props: &Props) -> (Vec<ClueView>, usize) {
        let is_current = index == self.state.stage;
        let left = self.state.left.iter().rfind(|(stage, _)| *stage == index);
        let values = if is_current { self.state.values() } else { left.map_or(props.end, |(_, values)| *values) };
        let mut shown = props.shown(&chapter.clues, self.role, &values);
        let mut remark = self.state.worked.as_ref().and_then(|worked| worked.remarks[self.role].clone());
        // The move may have put its own clue out of sight.
        if let Some((position, _)) = remark.as_mut().filter(|(at, _)| shown.iter().all(|it| it.position != *at)) {
            *position = shown.first().map_or(0, |first| first.position);
        }
        if !is_current || self.state.outcome.is_some() {
            remark = None;
            for clue in &mut shown {
                clue.controls.clear();
            }
        }
        let view = |Shown { position, clue, mut controls }| {
            for control in &mut controls {
                control.label = self.names.fill_plain(&control.label);
            }
            let remark = remark.as_ref().filter(|(at, _)| *at == position).map(|(_, said)| self.names.fill_plain(said));
            ClueView { controls, remark, ..self.clue(&clue) }
        };
        (shown.into_iter().map(view).collect(), props.count_in_sight(self.role.other(), &values))
    }

    fn clue(&self, clue: &Clue) -> ClueView {
        let drawing = |drawing: &Drawing| Drawing {
            view_box: drawing.view_box,
            root: self.figure(&drawing.root),
            description: self.names.fill_markdown(&drawing.description),
        };
        let filled = Clue {
            id: clue.id.clone(),
            title: self.names.fill_plain(&clue.title),
            look: clue.look,
            body: self.names.fill_markdown(&clue.body),
            grid: clue.grid.clone(),
            drawing: clue.drawing.as_ref().map(drawing),
            attached: self.described(&clue.attached),
            scraps: clue.scraps.clone(),
        };
        ClueView { clue: filled, keeps_line_breaks: clue.look.keeps_line_breaks(), controls: Vec::new(), remark: None }
    }

    fn described(&self, attached: &[Media]) -> Vec<Media> {
        let fill = |media: &Media| Media { description: self.names.fill_plain(&media.description), ..media.clone() };
        attached.iter().map(fill).collect()
    }

    fn figure(&self, figure: &Figure) -> Figure {
        Figure {
            element: figure.element,
            attributes: figure.attributes.clone(),
            text: self.names.fill_plain(&figure.text),
            children: figure.children.iter().map(|child| self.figure(child)).collect(),
        }
    }

    fn lock(&self) -> LockView {
        let lock = &self.state.chapter(self.game).lock;
        let is_split = matches!(lock.mechanism, Mechanism::Split { .. });
        let theirs = self.state.waiting[self.role.other()].as_ref();
        let misses = &self.state.misses;
        let prompt_text = lock.default_prompt();
        let warning_text = self.state.is_next_miss_the_last(self.game).then(|| StoryLine::MissWarning.into());
        LockView {
            prompt: self.names.fill_markdown(&default_or(prompt_text.as_ref(), &lock.prompt)),
            prompt_text,
            format: self.names.fill_plain(&lock.format),
            input: self.input(&lock.mechanism),
            takes_a_scan: matches!(self.game.recipes.get(&self.state.stage), Some(Recipe::GoAndFindIt(_))),
            mine: self.state.waiting[self.role].clone(),
            theirs: theirs.map(|entry| if is_split { Vec::new() } else { entry.clone() }),
            misses: misses[misses.len().saturating_sub(MAX_LISTED_MISSES)..].to_vec(),
            miss_count: self.state.tally.wrong_answers,
            next_miss_seconds: self.state.wrong_answer_seconds(self.game),
            attempts_left: self.state.attempts_left,
            warning: warning_text.as_ref().map(Message::to_string),
            warning_text,
        }
    }

    fn input(&self, mechanism: &Mechanism) -> Input {
        let named = |options: &[Choice]| {
            let fill = |option: &Choice| Choice { id: option.id.clone(), label: self.names.fill_plain(&option.label) };
            options.iter().map(fill).collect()
        };
        let numeric =
            |answers: &[String]| answers.first().is_some_and(|first| fold(first).chars().all(|c| c.is_ascii_digit()));
        match mechanism {
            _ if self.game.has_state_lock(self.state.stage) => Input::State,
            Mechanism::Text { .. } => Input::Text,
            Mechanism::Code { answers } => Input::Code { numeric: numeric(answers) },
            Mechanism::Choice { options, .. } => Input::Choice { options: named(options) },
            Mechanism::Order { options, .. } => Input::Order { options: named(options) },
            Mechanism::Dial { dials, .. } => Input::Dial { dials: dials.clone() },
            Mechanism::Split { halves } => {
                let half = &halves[self.role];
                let (prompt, format) = (self.names.fill_markdown(&half.prompt), self.names.fill_plain(&half.format));
                Input::Split { prompt, format, numeric: numeric(&half.answers) }
            }
            Mechanism::Accusation { questions, .. } => {
                let fill = |Question { id, label, options }: &Question| Question {
                    id: id.clone(),
                    label: self.names.fill_plain(label),
                    options: named(options),
                };
                Input::Accusation { questions: questions.iter().map(fill).collect() }
            }
        }
    }

    fn hints(&self) -> HintsView {
        let (hints, used) = (&self.state.chapter(self.game).lock.hints, self.state.tally.hints_used);
        let warning_text = self.state.is_warned.then(|| StoryLine::HintWarning.into());
        HintsView {
            shown: hints.iter().take(used).map(|hint| self.names.fill_markdown(hint)).collect(),
            left: hints.len().saturating_sub(used),
            cost_seconds: self.game.rules.hint_penalty_seconds,
            i_asked: self.state.wants_hint[self.role],
            partner_asked: self.state.wants_hint[self.role.other()],
            warning: warning_text.as_ref().map(Message::to_string),
            warning_text,
        }
    }

    fn ending(&self, outcome: Outcome) -> EndingView {
        let (text, attached) = match outcome {
            Outcome::Solved if self.is_finale() => (&self.game.success_ending[..], &self.game.success_media[..]),
            Outcome::Solved => ("", &[][..]),
            Outcome::OutOfTime | Outcome::OutOfAttempts => (&self.game.fail_ending[..], &self.game.fail_media[..]),
        };
        let mut attached = attached.to_vec();
        if let (Outcome::Solved, Some(Recipe::TornPhoto(torn))) = (outcome, self.game.recipes.get(&self.state.stage)) {
            attached.extend(torn.whole().filter(|photo| !self.game.success_media.contains(photo)).cloned());
        }
        let is_default = outcome != Outcome::Solved && self.game.has_default_fail_ending;
        let default_text = is_default.then(|| StoryLine::FailEnding.into());
        let reveal = if self.state.is_revealed { self.game.reveal.as_ref() } else { None };
        EndingView {
            outcome,
            text: self.names.fill_markdown(&default_or(default_text.as_ref(), text)),
            default_text,
            attached: self.described(&attached),
            can_reveal: self.state.can_reveal(self.game),
            reveal: reveal.map(|reveal| self.names.fill_markdown(reveal)),
            tally: self.state.story_tally(),
        }
    }
}
