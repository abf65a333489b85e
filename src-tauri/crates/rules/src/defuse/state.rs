//! One attempt at one device.

use serde::{Deserialize, Serialize};

use super::device::{Casing, Module};
use super::explain::Mistake;
use super::timer::Timer;
use crate::{Grade, Status};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct State {
    pub casing: Casing,
    pub slots: Vec<Slot>,
    pub timer: Timer,
    pub max_strikes: usize,
    /// One for each strike, kept for the debrief.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Slot {
    pub module: Module,
    pub solved: bool,
}

impl State {
    pub(super) fn strikes(&self) -> usize {
        self.timer.strikes.len()
    }

    pub(super) fn status(&self) -> Status {
        if self.slots.iter().all(|slot| slot.solved) {
            Status::Won(Grade::after_mistakes(self.strikes()))
        } else if self.timer.stopped_at.is_some() || self.strikes() >= self.max_strikes {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    pub(super) fn end(&mut self, now: u64) {
        self.timer.stopped_at = Some(now);
        self.let_go();
    }

    /// Cancels every hold, at no cost.
    pub(super) fn let_go(&mut self) {
        for slot in &mut self.slots {
            if let Module::Button(button) = &mut slot.module {
                button.held_since = None;
            }
        }
    }
}
