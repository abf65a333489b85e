//! What both roles are told once a level has ended. Each line is in words, with its message beside it.

use serde::Serialize;
use ts_rs::TS;

use super::mistake::{SavedMistake, SavedSolution};
use super::modules::{Design, Kind};
use super::state::State;
use crate::{Message, Status};

/// How a level ended, and why.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Debrief {
    /// What ended it.
    pub ending: Ending,
    /// What the timer stopped at.
    pub timer_text: String,
    /// One for each strike, in order.
    pub mistakes: Vec<Mistake>,
    /// One for each module left armed.
    pub unsolved: Vec<Solution>,
}

/// What ended a level.
#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    /// Every module is safe.
    Defused,
    /// The last strike.
    Strikes,
    /// The timer reached zero.
    Time,
}

/// A strike. Its texts are inline Markdown.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct Mistake {
    /// What the timer showed.
    pub timer_text: String,
    /// The move that was made, in words.
    pub did: String,
    /// `did` as data. Absent from an older host or save.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub did_text: Option<Message>,
    /// What would have been right just then.
    pub solution: Solution,
}

/// How a module is solved. Its texts are inline Markdown.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct Solution {
    /// Its position on the device, from 1.
    pub module: usize,
    /// Its kind.
    pub kind: Kind,
    /// The part of the manual that applied, in words.
    pub rule: String,
    /// What followed from it, in words.
    pub answer: String,
    /// `rule` as data. Absent from an older host or save.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule_text: Option<Message>,
    /// `answer` as data. Absent from an older host or save.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer_text: Option<Message>,
}

/// The debrief of an attempt that has ended.
pub fn debrief(design: &Design, state: &State) -> Debrief {
    let unsolved = (0..state.slots.len()).filter(|&at| !state.slots[at].solved);
    Debrief {
        ending: match state.status() {
            Status::Won(_) => Ending::Defused,
            _ if state.strikes() >= state.max_strikes => Ending::Strikes,
            _ => Ending::Time,
        },
        timer_text: state.timer.text(state.timer.stopped_at.unwrap_or_default()),
        mistakes: state.mistakes.iter().map(mistake).collect(),
        unsolved: unsolved.map(|at| solution(&state.explain(design, at))).collect(),
    }
}

fn mistake(saved: &SavedMistake) -> Mistake {
    Mistake {
        timer_text: saved.timer_text.clone(),
        did: saved.did.words(),
        did_text: saved.did.message(),
        solution: solution(&saved.solution),
    }
}

fn solution(SavedSolution { module, kind, rule, answer }: &SavedSolution) -> Solution {
    Solution {
        module: *module,
        kind: *kind,
        rule: rule.words(),
        answer: answer.words(),
        rule_text: rule.message(),
        answer_text: answer.message(),
    }
}
