//! Plays an attempt straight against the rules, with no table in between.

use serde_json::Value;
use two_keys_rules::{Attempt, ByRole, Game, Moment, Names, Refusal, Role, Status, Terms};

use crate::bots::{Bot, Step};

const MAX_STEPS: usize = 20_000;

/// An attempt and its clock.
pub struct Bench {
    pub attempt: Box<dyn Attempt>,
    pub now: u64,
}

impl Bench {
    pub fn deal(game: &Game, seed: u64, stage: usize) -> Self {
        Self { attempt: game.deal(Terms::fresh(seed, stage)), now: 0 }
    }

    /// The next stage, or a retry.
    pub fn follow(&self, terms: Terms<'_>) -> Self {
        Self { attempt: self.attempt.follow(self.now, terms), now: 0 }
    }

    pub fn views(&self) -> ByRole<Value> {
        ByRole::from_fn(|role| self.attempt.view(role, &names()))
    }

    pub fn act(&mut self, role: Role, action: &Value) -> Result<(), Refusal> {
        self.attempt.act(role, action, Moment { now: self.now, lag: 0 })
    }

    /// Both make the same move, which must not be refused.
    #[track_caller]
    pub fn both(&mut self, action: &Value) -> Status {
        for role in Role::BOTH {
            self.act(role, action).unwrap();
        }
        self.attempt.status()
    }

    /// Lets time pass, as far as the deadline.
    pub fn wait(&mut self, ms: u64) {
        if self.attempt.status() != Status::Playing {
            return;
        }
        self.now += ms;
        if let Some(deadline) = self.attempt.deadline().filter(|&deadline| deadline <= self.now) {
            self.now = deadline;
            self.attempt.expire(deadline);
        }
    }

    /// Takes one of the bot's steps, which must not be refused.
    pub fn step(&mut self, bot: &mut dyn Bot) {
        match bot.step(&self.views(), self.attempt.clock(self.now)) {
            Step::Act(role, action) => {
                self.act(role, &action).unwrap_or_else(|refusal| panic!("{action}: {refusal:?}"))
            }
            Step::Wait(ms) => self.wait(ms),
        }
    }

    /// Lets the bot play to the end of the stage.
    pub fn play(&mut self, bot: &mut dyn Bot) -> Status {
        for _ in 0..MAX_STEPS {
            if self.attempt.status() != Status::Playing {
                break;
            }
            self.step(bot);
        }
        self.attempt.status()
    }
}

pub fn names() -> Names {
    Names { a: "Sam".into(), b: "Alex".into() }
}
