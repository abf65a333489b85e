//! What one role sees of a story: its own clues so far, the lock's outside, and whatever the pair have earned.

use serde::Serialize;
use ts_rs::TS;

use super::content::{Choice, Clue, Content, Dial, Mechanism, Question, Suspect};
use super::picture::{Drawing, Figure};
use super::play::{Miss, Outcome, State, Tally};
use crate::typed::fold;
use crate::{Names, Role};

/// Older wrong answers are counted but no longer listed.
const MAX_LISTED_MISSES: usize = 20;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub chapter: ChapterView,
    pub earlier: Vec<ChapterView>,
    pub is_finale: bool,
    pub suspects_title: String,
    pub suspects: Vec<Suspect>,
    pub lock: LockView,
    pub hints: HintsView,
    /// Null while the stage is in play.
    pub ending: Option<EndingView>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ChapterView {
    /// Such as "Chapter 2 of 4".
    pub label: String,
    pub title: String,
    /// Markdown.
    pub narrative: String,
    pub clues: Vec<ClueView>,
    pub partner_clue_count: usize,
    /// Markdown: what opening its lock showed. Empty until then.
    pub finding: String,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ClueView {
    #[serde(flatten)]
    pub clue: Clue,
    pub keeps_line_breaks: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LockView {
    /// Markdown.
    pub prompt: String,
    pub format: String,
    pub input: Input,
    /// What this player has put forward, while it waits for the partner.
    pub mine: Option<Vec<String>>,
    /// What the partner has put forward. Their half of a split lock shows as an empty list.
    pub theirs: Option<Vec<String>>,
    /// The latest wrong answers, oldest first.
    pub misses: Vec<Miss>,
    pub miss_count: usize,
    pub next_miss_seconds: u32,
    pub attempts_left: Option<u32>,
    /// Set when a wrong answer is sure to use up the clock. As time passes, a screen must work that out for itself.
    pub warning: Option<String>,
}

/// The outside of a lock.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Input {
    Text,
    Code { numeric: bool },
    Choice { options: Vec<Choice> },
    Order { options: Vec<Choice> },
    Dial { dials: Vec<Dial> },
    Split { prompt: String, format: String, numeric: bool },
    Accusation { questions: Vec<Question> },
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HintsView {
    /// Markdown.
    pub shown: Vec<String>,
    pub left: usize,
    pub cost_seconds: u32,
    pub i_asked: bool,
    pub partner_asked: bool,
    /// Set once both have asked for a hint that would use up the clock. Asking again takes it.
    pub warning: Option<String>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EndingView {
    pub outcome: Outcome,
    /// Markdown: the success or fail ending. Empty after a solved chapter.
    pub text: String,
    pub can_reveal: bool,
    /// Markdown, once asked for.
    pub reveal: Option<String>,
    /// For the whole story so far.
    pub tally: Tally,
}

impl View {
    pub(super) fn of(game: &Content, state: &State, role: Role, names: &Names) -> Self {
        let viewer = Viewer { game, state, role, names };
        let suspect = |suspect: &Suspect| Suspect {
            id: suspect.id.clone(),
            name: names.fill_plain(&suspect.name),
            role: names.fill_plain(&suspect.role),
            description: names.fill_markdown(&suspect.description),
        };
        Self {
            chapter: viewer.chapter(state.stage, state.outcome == Some(Outcome::Solved)),
            earlier: (0..state.stage.min(game.chapters.len())).map(|index| viewer.chapter(index, true)).collect(),
            is_finale: viewer.is_finale(),
            suspects_title: names.fill_plain(&game.suspects_title),
            suspects: game.suspects.iter().map(suspect).collect(),
            lock: viewer.lock(),
            hints: viewer.hints(),
            ending: state.outcome.map(|outcome| viewer.ending(outcome)),
        }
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
        let chapter = self.game.stage(index);
        ChapterView {
            label: self.game.label(index),
            title: self.names.fill_plain(&chapter.title),
            narrative: self.names.fill_markdown(&chapter.narrative),
            clues: chapter.clues[self.role].iter().map(|clue| self.clue(clue)).collect(),
            partner_clue_count: chapter.clues[self.role.other()].len(),
            finding: if is_solved { self.names.fill_markdown(&chapter.success_text) } else { String::new() },
        }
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
        };
        ClueView { clue: filled, keeps_line_breaks: clue.look.keeps_line_breaks() }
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
        let lock = &self.game.stage(self.state.stage).lock;
        let is_split = matches!(lock.mechanism, Mechanism::Split { .. });
        let theirs = self.state.waiting[self.role.other()].as_ref();
        let misses = &self.state.misses;
        let warning = "Warning: a wrong answer would use up the clock and end the story.";
        LockView {
            prompt: self.names.fill_markdown(&lock.prompt),
            format: self.names.fill_plain(&lock.format),
            input: self.input(&lock.mechanism),
            mine: self.state.waiting[self.role].clone(),
            theirs: theirs.map(|entry| if is_split { Vec::new() } else { entry.clone() }),
            misses: misses[misses.len().saturating_sub(MAX_LISTED_MISSES)..].to_vec(),
            miss_count: self.state.tally.wrong_answers,
            next_miss_seconds: self.state.wrong_answer_seconds(self.game),
            attempts_left: self.state.attempts_left,
            warning: self.state.is_next_miss_the_last(self.game).then(|| warning.to_owned()),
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
        let (hints, used) = (&self.game.stage(self.state.stage).lock.hints, self.state.tally.hints_used);
        let warning = "Warning: this hint would use up the clock and end the story. Both ask again to take it anyway.";
        HintsView {
            shown: hints.iter().take(used).map(|hint| self.names.fill_markdown(hint)).collect(),
            left: hints.len().saturating_sub(used),
            cost_seconds: self.game.rules.hint_penalty_seconds,
            i_asked: self.state.wants_hint[self.role],
            partner_asked: self.state.wants_hint[self.role.other()],
            warning: self.state.is_warned.then(|| warning.to_owned()),
        }
    }

    fn ending(&self, outcome: Outcome) -> EndingView {
        let text = match outcome {
            Outcome::Solved if self.is_finale() => &self.game.success_ending,
            Outcome::Solved => "",
            Outcome::OutOfTime | Outcome::OutOfAttempts => &self.game.fail_ending,
        };
        let reveal = self.game.reveal.as_ref().filter(|_| self.state.is_revealed);
        EndingView {
            outcome,
            text: self.names.fill_markdown(text),
            can_reveal: self.state.can_reveal(self.game),
            reveal: reveal.map(|reveal| self.names.fill_markdown(reveal)),
            tally: self.state.story_tally(),
        }
    }
}
