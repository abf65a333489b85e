//! Reads what a player sent as an entry for a lock, and says whether it opens.

use std::collections::{BTreeMap, HashSet};

use serde::Deserialize;

use super::content::Content;
use super::lock::{Choice, Lock, Mechanism, Question, option_named, plain_id};
use super::messages::StoryRefusal;
use super::typed_lock::TypedLock;
use crate::typed::{Verdict, fold};
use crate::{ByRole, Refusal, Role, is_blank};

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
    pub(super) fn text(self) -> String {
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

/// The lock of one stage.
pub(super) struct Judge<'a> {
    lock: &'a Lock,
    /// What each role types into, if the lock is typed.
    typed: ByRole<Option<TypedLock<'a>>>,
}

impl<'a> Judge<'a> {
    pub fn of(game: &'a Content, stage: usize, lock: &'a Lock) -> Self {
        Self { lock, typed: ByRole::from_fn(|role| TypedLock::of(game, stage, lock, role)) }
    }

    /// Refuses what is no answer at all, and what the author has a reply to.
    pub fn entry(&self, role: Role, sent: Sent) -> Result<Entry, Refusal> {
        match &self.lock.mechanism {
            Mechanism::Text { .. } | Mechanism::Code { .. } | Mechanism::Split { .. } => self.typed_entry(role, sent),
            Mechanism::Choice { options, .. } => Ok(vec![option_id(options, &sent.text())?]),
            Mechanism::Order { options, .. } => {
                let incomplete = || Refusal::from(StoryRefusal::IncompleteOrder);
                let ids = sent.parts(options.len()).ok_or_else(incomplete)?;
                let ids = ids.iter().map(|id| option_id(options, id)).collect::<Result<Entry, _>>()?;
                if ids.iter().collect::<HashSet<_>>().len() == ids.len() { Ok(ids) } else { Err(incomplete()) }
            }
            Mechanism::Dial { dials, .. } => sent
                .parts(dials.len())
                .and_then(|parts| dials.iter().zip(parts).map(|(dial, part)| dial.position(&part).cloned()).collect())
                .ok_or_else(|| StoryRefusal::IncompleteDials.into()),
            Mechanism::Accusation { .. } => Err(StoryRefusal::NotALock.into()),
        }
    }

    pub fn accusation_entry(&self, answers: &BTreeMap<String, String>) -> Result<Entry, Refusal> {
        let Mechanism::Accusation { questions, .. } = &self.lock.mechanism else {
            return Err(StoryRefusal::NotAnAccusation.into());
        };
        let pick = |question: &Question| {
            let given = answers.iter().find(|(id, _)| plain_id(id) == plain_id(&question.id));
            let (_, id) = given.ok_or(StoryRefusal::IncompleteAccusation)?;
            option_id(&question.options, id)
        };
        questions.iter().map(pick).collect()
    }

    /// The entry to judge, once the players have sent enough between them.
    pub fn joint_entry(&self, sent: &ByRole<Option<Entry>>) -> Option<Entry> {
        match &self.lock.mechanism {
            Mechanism::Text { .. } | Mechanism::Code { .. } | Mechanism::Dial { .. } => {
                sent.a.clone().or_else(|| sent.b.clone())
            }
            Mechanism::Split { .. } => Some([sent.a.clone()?, sent.b.clone()?].concat()),
            _ if sent.a == sent.b => sent.a.clone(),
            _ => None,
        }
    }

    /// Whether a joint entry opens the lock. One that is so close that it should cost nothing is refused.
    ///
    /// A split lock says "nearly" only once both halves are in and close. Otherwise a player could try each candidate
    /// for their own half, and take back the ones that drew no remark.
    pub fn opens_to(&self, entry: &Entry, sender: Role) -> Result<bool, Refusal> {
        match (&self.lock.mechanism, entry.as_slice()) {
            (Mechanism::Text { .. } | Mechanism::Code { .. }, [typed]) => opens_or_refuses(self.verdict(sender, typed)),
            (Mechanism::Split { .. }, [a, b]) => {
                let verdicts = ByRole { a: self.verdict(Role::A, a), b: self.verdict(Role::B, b) };
                match (verdicts[sender], verdicts[sender.other()]) {
                    (Verdict::Wrong, _) | (_, Verdict::Wrong) => Ok(false),
                    (Verdict::Right, theirs) if theirs != Verdict::Right => Err(StoryRefusal::PartnerNearly.into()),
                    (mine, _) => opens_or_refuses(mine),
                }
            }
            (Mechanism::Choice { answers, .. }, [id]) => Ok(answers.contains(id)),
            (
                Mechanism::Order { solution, .. }
                | Mechanism::Dial { solution, .. }
                | Mechanism::Accusation { solution, .. },
                _,
            ) => Ok(solution == entry),
            _ => Ok(false),
        }
    }

    /// Whether one joint entry says again what the other did, however it was typed.
    pub fn repeats(&self, one: &Entry, other: &Entry) -> bool {
        let is_same_part = |(role, (one, other)): (Role, (&String, &String))| {
            self.typed[role].as_ref().is_some_and(|lock| lock.repeats(one, other))
        };
        one == other || Role::BOTH.into_iter().zip(one.iter().zip(other)).all(is_same_part)
    }

    /// Whether a lock counts only once both players have sent the same.
    pub fn takes_agreement(&self) -> bool {
        matches!(self.lock.mechanism, Mechanism::Choice { .. } | Mechanism::Order { .. } | Mechanism::Accusation { .. })
    }

    pub fn is_split(&self) -> bool {
        matches!(self.lock.mechanism, Mechanism::Split { .. })
    }

    /// How many parts of an accusation are right. No other lock tells.
    pub fn right_parts(&self, entry: &Entry) -> Option<usize> {
        let Mechanism::Accusation { solution, .. } = &self.lock.mechanism else { return None };
        Some(solution.iter().zip(entry).filter(|(right, given)| right == given).count())
    }

    fn typed_entry(&self, role: Role, sent: Sent) -> Result<Entry, Refusal> {
        let typed = sent.text();
        if typed.chars().count() > MAX_TYPED_LETTERS {
            return Err(StoryRefusal::TooLong.into());
        }
        if fold(&typed).is_empty() || is_blank(&typed) {
            return Err(StoryRefusal::EmptyAnswer.into());
        }
        if let Some(reply) = self.typed[role].as_ref().and_then(|lock| lock.reply_to(&typed)) {
            return Err(reply);
        }
        // "This or that" is refused at once, even from a split lock, since that says nothing of the answer.
        if self.verdict(role, &typed) == Verdict::Several {
            opens_or_refuses(Verdict::Several)?;
        }
        Ok(vec![typed])
    }

    fn verdict(&self, role: Role, typed: &str) -> Verdict {
        self.typed[role].as_ref().map_or(Verdict::Wrong, |lock| lock.judge(typed))
    }
}

/// Whether a verdict opens the lock, or the free refusal that it comes to.
fn opens_or_refuses(verdict: Verdict) -> Result<bool, Refusal> {
    match verdict {
        Verdict::Right => Ok(true),
        Verdict::Wrong => Ok(false),
        Verdict::Several => Err(StoryRefusal::OneAnswer.into()),
        Verdict::Misspelt => Err(StoryRefusal::Misspelt.into()),
        Verdict::Incomplete => Err(StoryRefusal::PartOfTheAnswer.into()),
        Verdict::Misworded => Err(StoryRefusal::Misworded.into()),
        Verdict::Wordy => Err(StoryRefusal::Wordy.into()),
    }
}

fn option_id(options: &[Choice], typed: &str) -> Result<String, Refusal> {
    let option = option_named(options, typed).ok_or(StoryRefusal::NoSuchOption)?;
    Ok(option.id.clone())
}
