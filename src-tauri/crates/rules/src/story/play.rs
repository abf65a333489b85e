//! One attempt at one chapter: its clock, the hints taken, and what each player has submitted.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::content::{Chapter, Content};
use super::judge::{Entry, Judge, Sent};
use super::messages::StoryRefusal;
use super::props::{Move, Values, Worked};
use crate::engine::milliseconds;
use crate::game_refusal::GameRefusal;
use crate::{ByRole, Clock, Grade, Previous, Refusal, Role, Status};

/// The least that a retry starts with, under a time limit.
const RETRY_MS: u64 = 5 * 60 * 1000;
/// Doubling stops at a day, so that the clock stays a number that every screen can show.
const MAX_PENALTY_SECONDS: u32 = 86_400;
/// Older wrong answers are counted but forgotten, so that a save stays small.
const MAX_REMEMBERED_MISSES: usize = 100;

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    /// Typed text or an option's id. For an order or dials, the parts as a list or with commas between them.
    Answer {
        #[serde(alias = "value", alias = "answer")]
        #[ts(type = "string | Array<string>")]
        text: Sent,
    },
    /// An option's id for each question's id.
    Accuse {
        answers: BTreeMap<String, String>,
    },
    /// With no link, opens a split lock: this player's half, and the one that their partner said.
    Halves {
        mine: String,
        theirs: String,
    },
    /// Works a control. `value` is one of its values, or a keypad's code.
    Work {
        control: String,
        #[serde(default)]
        #[ts(type = "string | null", optional)]
        value: Option<Sent>,
    },
    /// Takes back an answer or accusation that is waiting for the partner.
    Withdraw,
    Hint,
    WithdrawHint,
    /// After an ending, shows the solution to both.
    Reveal,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct State {
    pub(super) stage: usize,
    pub(super) outcome: Option<Outcome>,
    /// The story's time before this attempt, penalties included.
    carried_ms: u64,
    /// What the countdown showed at the deal.
    allowance_ms: Option<u64>,
    penalty_ms: u64,
    is_retry: bool,
    pub(super) attempts_left: Option<u32>,
    pub(super) waiting: ByRole<Option<Entry>>,
    pub(super) misses: Vec<Miss>,
    /// This stage's, over all attempts at it.
    pub(super) tally: Tally,
    pub(super) earlier_tally: Tally,
    pub(super) wants_hint: ByRole<bool>,
    /// The pair have been told that the next hint would use up the clock.
    pub(super) is_warned: bool,
    pub(super) is_revealed: bool,
    /// The chapter as its recipe dealt it, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) dealt: Option<Box<Chapter>>,
    /// The chapter's props, once any has been worked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) worked: Option<Worked>,
    /// How the pair left the props of each earlier stage that they played in this run.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) left: Vec<(usize, Values)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Solved,
    OutOfTime,
    OutOfAttempts,
}

/// A wrong answer.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Miss {
    /// Typed text, option ids, dial positions, or the two halves.
    pub entry: Vec<String>,
    /// Of an accusation.
    pub right_parts: Option<usize>,
    pub cost_seconds: u32,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    pub hints_used: usize,
    pub wrong_answers: usize,
}

impl State {
    pub(super) fn deal(game: &Content, stage: usize, previous: Option<Previous<'_, Self>>) -> Self {
        let fresh = Self {
            stage,
            allowance_ms: game.rules.time_limit_seconds.map(milliseconds),
            attempts_left: game.stage(stage).lock.max_attempts,
            ..Self::default()
        };
        let Some(Previous { state: before, ended_at }) = previous else { return fresh };
        let Clock { elapsed_ms: carried_ms, remaining_ms, .. } = before.clock(ended_at);
        // The clock runs through the whole story. A retry also keeps its misses, so it is no way to test answers.
        if before.stage != stage {
            let mut left = before.left.clone();
            left.extend(game.props.contains_key(&before.stage).then(|| (before.stage, before.values())));
            return Self { carried_ms, allowance_ms: remaining_ms, earlier_tally: before.story_tally(), left, ..fresh };
        }
        Self {
            carried_ms,
            allowance_ms: remaining_ms.map(|left| left.max(RETRY_MS)),
            attempts_left: before.attempts_left.map(|left| left.max(1)),
            is_retry: true,
            misses: before.misses.clone(),
            tally: before.tally,
            earlier_tally: before.earlier_tally,
            worked: before.worked.clone(),
            left: before.left.clone(),
            ..fresh
        }
    }

    /// The chapter in play.
    pub(super) fn chapter<'a>(&'a self, game: &'a Content) -> &'a Chapter {
        self.dealt.as_deref().unwrap_or_else(|| game.stage(self.stage))
    }

    pub(super) fn values(&self) -> Values {
        self.worked.as_ref().map(|worked| worked.values).unwrap_or_default()
    }

    pub(super) fn act(&mut self, game: &Content, role: Role, action: Action, now: u64) -> Result<(), Refusal> {
        let lock = &self.chapter(game).lock.clone();
        let judge = Judge::of(game, self.stage, lock);
        match action {
            Action::Work { control, value } => {
                self.work(game, &Move { role, control, value: value.map(Sent::text) })?
            }
            Action::Answer { .. } if game.has_state_lock(self.stage) => return Err(StoryRefusal::TakesNoAnswer.into()),
            Action::Answer { text } => self.submit(game, &judge, role, judge.entry(role, text)?, now)?,
            Action::Accuse { answers } => {
                self.submit(game, &judge, role, judge.accusation_entry(&answers)?, now)?;
            }
            Action::Halves { .. } => return Err(GameRefusal::OnlyUnlinked.into()),
            Action::Withdraw => self.waiting[role] = None,
            Action::Hint if self.tally.hints_used >= lock.hints.len() => {
                return Err(StoryRefusal::NoMoreHints.into());
            }
            Action::Hint => self.ask_for_a_hint(game, role, now),
            Action::WithdrawHint => self.wants_hint[role] = false,
            Action::Reveal if self.can_reveal(game) => self.is_revealed = true,
            Action::Reveal => return Err(StoryRefusal::NoReveal.into()),
        }
        Ok(())
    }

    /// The partner is taken to agree, since they do the same on their own device.
    pub(super) fn act_unlinked(&mut self, game: &Content, role: Role, action: Action, now: u64) -> Result<(), Refusal> {
        let lock = self.chapter(game).lock.clone();
        let judge = Judge::of(game, self.stage, &lock);
        let (mine, theirs) = match action {
            Action::Halves { mine, theirs } if judge.is_split() => {
                (judge.entry(role, Sent::Text(mine))?, Some(judge.entry(role.other(), Sent::Text(theirs))?))
            }
            Action::Halves { .. } => return Err(StoryRefusal::NotSplit.into()),
            Action::Answer { .. } if judge.is_split() => return Err(StoryRefusal::BothHalves.into()),
            Action::Answer { text } => (judge.entry(role, text)?, None),
            Action::Accuse { answers } => (judge.accusation_entry(&answers)?, None),
            Action::Hint => {
                self.wants_hint[role.other()] = true;
                return self.act(game, role, action, now);
            }
            Action::Work { .. } | Action::Withdraw | Action::WithdrawHint | Action::Reveal => {
                return self.act(game, role, action, now);
            }
        };
        self.waiting[role.other()] = theirs.or_else(|| Some(mine.clone()));
        self.submit(game, &judge, role, mine, now)
    }

    pub(super) fn clock(&self, now: u64) -> Clock {
        let elapsed_ms = self.carried_ms.saturating_add(self.penalty_ms).saturating_add(now);
        Clock { elapsed_ms, ..Clock::towards(self.deadline(), now) }
    }

    pub(super) fn deadline(&self) -> Option<u64> {
        self.allowance_ms.map(|allowance| allowance.saturating_sub(self.penalty_ms))
    }

    pub(super) fn status(&self, game: &Content) -> Status {
        match self.outcome {
            None => Status::Playing,
            Some(Outcome::Solved) if self.is_retry => Status::Won(Grade::Bronze),
            Some(Outcome::Solved) => {
                let tally = self.graded_tally(game);
                Status::Won(Grade::after_mistakes(tally.hints_used + tally.wrong_answers))
            }
            Some(Outcome::OutOfTime | Outcome::OutOfAttempts) => Status::Lost,
        }
    }

    /// What counts against this stage's key. Where no chapter has one, the finale's stands for the whole story.
    pub(super) fn graded_tally(&self, game: &Content) -> Tally {
        let is_the_only_key =
            self.stage >= game.chapters.len() && game.chapters.iter().all(|chapter| chapter.key_name.is_none());
        if is_the_only_key { self.story_tally() } else { self.tally }
    }

    /// Whether the story has come to one of its endings and has a solution to show.
    pub(super) fn can_reveal(&self, game: &Content) -> bool {
        let is_an_ending = |outcome| outcome != Outcome::Solved || self.stage >= game.chapters.len();
        game.reveal.is_some() && self.outcome.is_some_and(is_an_ending)
    }

    /// What the next wrong answer would cost. A wrong accusation costs a try and no time.
    pub(super) fn wrong_answer_seconds(&self, game: &Content) -> u32 {
        if game.stage(self.stage).lock.is_accusation() {
            return 0;
        }
        let doubling = 2_u32.saturating_pow(u32::try_from(self.tally.wrong_answers).unwrap_or(u32::MAX));
        game.rules.wrong_answer_penalty_seconds.saturating_mul(doubling).min(MAX_PENALTY_SECONDS)
    }

    /// Whether the next wrong answer would use up the clock, however soon it came.
    pub(super) fn is_next_miss_the_last(&self, game: &Content) -> bool {
        let cost = milliseconds(self.wrong_answer_seconds(game));
        self.outcome.is_none() && cost > 0 && self.deadline().is_some_and(|deadline| deadline <= cost)
    }

    pub(super) fn story_tally(&self) -> Tally {
        Tally {
            hints_used: self.earlier_tally.hints_used + self.tally.hints_used,
            wrong_answers: self.earlier_tally.wrong_answers + self.tally.wrong_answers,
        }
    }

    fn work(&mut self, game: &Content, made: &Move) -> Result<(), StoryRefusal> {
        let props = game.props.get(&self.stage).ok_or(StoryRefusal::NoSuchControl)?;
        props.work(self.worked.get_or_insert_default(), made)?;
        if props.is_open(&self.values()) {
            self.outcome = Some(Outcome::Solved);
        }
        Ok(())
    }

    fn submit(&mut self, game: &Content, judge: &Judge<'_>, role: Role, entry: Entry, now: u64) -> Result<(), Refusal> {
        if judge.takes_agreement() {
            self.check_is_untried(judge, &entry)?;
        }
        self.waiting[role] = Some(entry);
        let Some(entry) = judge.joint_entry(&self.waiting) else { return Ok(()) };
        self.waiting = ByRole::default();
        let opens = judge.opens_to(&entry, role);
        if opens == Ok(true) {
            self.outcome = Some(Outcome::Solved);
            return Ok(());
        }
        // Before any "nearly", or whatever was added to an old miss would be tested for free.
        self.check_is_untried(judge, &entry)?;
        opens?;
        let cost_seconds = self.wrong_answer_seconds(game);
        if self.misses.len() >= MAX_REMEMBERED_MISSES {
            self.misses.remove(0);
        }
        self.misses.push(Miss { right_parts: judge.right_parts(&entry), entry, cost_seconds });
        self.tally.wrong_answers += 1;
        self.attempts_left = self.attempts_left.map(|left| left.saturating_sub(1));
        self.charge(cost_seconds, now);
        if self.attempts_left == Some(0) {
            self.outcome = Some(Outcome::OutOfAttempts);
        }
        Ok(())
    }

    fn check_is_untried(&self, judge: &Judge<'_>, entry: &Entry) -> Result<(), Refusal> {
        if self.misses.iter().any(|miss| judge.repeats(entry, &miss.entry)) {
            return Err(StoryRefusal::AlreadyTried.into());
        }
        Ok(())
    }

    fn ask_for_a_hint(&mut self, game: &Content, role: Role, now: u64) {
        self.wants_hint[role] = true;
        if !self.wants_hint[role.other()] {
            return;
        }
        self.wants_hint = ByRole::default();
        let cost = game.rules.hint_penalty_seconds;
        // A hint that would end the story is given only when both ask a second time.
        if !self.is_warned && self.clock(now).remaining_ms.is_some_and(|left| left <= milliseconds(cost)) {
            self.is_warned = true;
            return;
        }
        self.tally.hints_used += 1;
        self.charge(cost, now);
    }

    fn charge(&mut self, seconds: u32, now: u64) {
        let left = self.clock(now).remaining_ms.unwrap_or(u64::MAX);
        self.penalty_ms = self.penalty_ms.saturating_add(milliseconds(seconds).min(left));
        if milliseconds(seconds) >= left {
            self.outcome = Some(Outcome::OutOfTime);
        }
    }
}
