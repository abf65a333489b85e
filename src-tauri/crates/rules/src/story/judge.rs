//! Reads what a player sent as an entry for a lock, and says whether it opens.

use std::collections::{BTreeMap, HashSet};

use serde::Deserialize;

use super::content::{Choice, Half, Lock, Mechanism, Question, option_named, plain_id};
use super::time_of_day;
use crate::typed::{fold, is_one_slip_from, same_answer};
use crate::{ByRole, Refusal, Role};

const MAX_TYPED_LETTERS: usize = 400;

/// An answer in its parts: typed text, option ids or dial positions.
pub(super) type Entry = Vec<String>;

/// The `text` of an answer, as programs are likely to send it.
#[derive(Debug, Deserialize)]
#[serde(untagged)]
pub enum Sent {
    Text(String),
    Number(serde_json::Number),
    Parts(Vec<String>),
}

impl Sent {
    fn text(self) -> String {
        match self {
            Self::Text(text) => text.trim().to_owned(),
            Self::Number(number) => number.to_string(),
            Self::Parts(parts) => parts.join(" "),
        }
    }

    /// Cuts text at its commas, or its spaces, or between its letters: whichever gives this many parts.
    fn parts(self, count: usize) -> Option<Vec<String>> {
        let cuts = match self {
            Self::Parts(parts) => vec![parts],
            other => {
                let text = other.text();
                let at = |cut: char| text.split(cut).filter(|part| !part.is_empty()).map(str::to_owned).collect();
                vec![at(','), at(' '), text.chars().map(String::from).collect()]
            }
        };
        cuts.into_iter().find(|parts| parts.len() == count)
    }
}

impl Lock {
    /// Refuses what is no answer at all, and what is so close that it should cost nothing.
    pub(super) fn entry(&self, role: Role, sent: Sent) -> Result<Entry, Refusal> {
        match &self.mechanism {
            Mechanism::Text { answers } | Mechanism::Code { answers } => self.typed_entry(sent, answers),
            Mechanism::Split { halves } => self.typed_entry(sent, &halves[role].answers),
            Mechanism::Choice { options, .. } => Ok(vec![option_id(options, &sent.text())?]),
            Mechanism::Order { options, .. } => {
                let incomplete = || Refusal::new("incomplete", "Put every item in order, once each.");
                let ids = sent.parts(options.len()).ok_or_else(incomplete)?;
                let ids = ids.iter().map(|id| option_id(options, id)).collect::<Result<Entry, _>>()?;
                if ids.iter().collect::<HashSet<_>>().len() == ids.len() { Ok(ids) } else { Err(incomplete()) }
            }
            Mechanism::Dial { dials, .. } => sent
                .parts(dials.len())
                .and_then(|parts| dials.iter().zip(parts).map(|(dial, part)| dial.position(&part).cloned()).collect())
                .ok_or_else(|| Refusal::new("incomplete", "Set each dial to one of its positions.")),
            Mechanism::Accusation { .. } => Err(Refusal::new("not-a-lock", "This stage ends with an accusation.")),
        }
    }

    pub(super) fn accusation_entry(&self, answers: &BTreeMap<String, String>) -> Result<Entry, Refusal> {
        let Mechanism::Accusation { questions, .. } = &self.mechanism else {
            return Err(Refusal::new("not-an-accusation", "It is not time to accuse anyone."));
        };
        let pick = |question: &Question| {
            let given = answers.iter().find(|(id, _)| plain_id(id) == plain_id(&question.id));
            let (_, id) = given.ok_or_else(|| Refusal::new("incomplete", "Answer every part of the accusation."))?;
            option_id(&question.options, id)
        };
        questions.iter().map(pick).collect()
    }

    /// The entry to judge, once the players have sent enough between them.
    pub(super) fn joint_entry(&self, sent: &ByRole<Option<Entry>>) -> Option<Entry> {
        match &self.mechanism {
            Mechanism::Text { .. } | Mechanism::Code { .. } | Mechanism::Dial { .. } => {
                sent.a.clone().or_else(|| sent.b.clone())
            }
            Mechanism::Split { .. } => Some([sent.a.clone()?, sent.b.clone()?].concat()),
            _ => sent.a.clone().filter(|_| sent.a == sent.b),
        }
    }

    pub(super) fn opens_to(&self, entry: &Entry) -> bool {
        let half_fits = |typed: &str, half: &Half| is_accepted(typed, &half.answers, &half.format, same_answer);
        match (&self.mechanism, entry.as_slice()) {
            (Mechanism::Text { answers }, [typed]) => is_accepted(typed, answers, &self.format, same_answer),
            (Mechanism::Code { answers }, [typed]) => is_accepted(typed, answers, &self.format, same_code),
            (Mechanism::Choice { answers, .. }, [id]) => answers.contains(id),
            (Mechanism::Split { halves }, [a, b]) => half_fits(a, &halves.a) && half_fits(b, &halves.b),
            (
                Mechanism::Order { solution, .. }
                | Mechanism::Dial { solution, .. }
                | Mechanism::Accusation { solution, .. },
                _,
            ) => solution == entry,
            _ => false,
        }
    }

    /// How many parts of an accusation are right. No other lock tells.
    pub(super) fn right_parts(&self, entry: &Entry) -> Option<usize> {
        let Mechanism::Accusation { solution, .. } = &self.mechanism else { return None };
        Some(solution.iter().zip(entry).filter(|(right, given)| right == given).count())
    }

    fn typed_entry(&self, sent: Sent, answers: &[String]) -> Result<Entry, Refusal> {
        let typed = sent.text();
        if typed.chars().count() > MAX_TYPED_LETTERS {
            return Err(Refusal::new("too-long", "The answer is shorter than that."));
        }
        if fold(&typed).is_empty() {
            return Err(Refusal::new("empty-answer", "Type an answer first."));
        }
        let entry = vec![typed.clone()];
        if self.opens_to(&entry) || answers.iter().any(|answer| same_answer(&typed, answer)) {
            return Ok(entry);
        }
        if let Some(reply) = self.replies.iter().find(|reply| is_accepted(&typed, &reply.to, &self.format, same_answer))
        {
            return Err(Refusal::new("keep-going", &reply.say));
        }
        let is_code = matches!(self.mechanism, Mechanism::Code { .. });
        if !is_code && answers.iter().any(|answer| is_one_slip_from(&typed, answer)) {
            return Err(Refusal::new("nearly", "Nearly: check the spelling."));
        }
        Ok(entry)
    }
}

fn is_accepted(typed: &str, answers: &[String], format: &str, same: fn(&str, &str) -> bool) -> bool {
    let as_a_time = time_of_day::is_asked_for(format).then(|| time_of_day::is_among(typed, answers)).flatten();
    as_a_time == Some(true) || answers.iter().any(|answer| same(typed, answer))
}

fn same_code(typed: &str, answer: &str) -> bool {
    fold(typed) == fold(answer)
}

fn option_id(options: &[Choice], typed: &str) -> Result<String, Refusal> {
    let option =
        option_named(options, typed).ok_or_else(|| Refusal::new("no-such-option", "That is not an option."))?;
    Ok(option.id.clone())
}
