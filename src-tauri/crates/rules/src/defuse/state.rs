//! One attempt at one device.

use serde::{Deserialize, Serialize};

use super::casing::Casing;
use super::mistake::{SavedMistake, SavedSolution};
use super::modules::{AnyModule, Design};
use super::timer::Timer;
use crate::{Grade, Status};

/// A dealt device, and all that has been done to it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct State {
    /// Its outside.
    pub casing: Casing,
    /// Its modules, in order.
    pub slots: Vec<Slot>,
    /// It also counts the strikes.
    pub timer: Timer,
    /// The strike that loses.
    pub max_strikes: usize,
    /// One for each strike, kept for the debrief.
    pub mistakes: Vec<SavedMistake>,
}

/// One place on a device.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Slot {
    /// What is there.
    pub module: AnyModule,
    /// Whether it is safe.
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

    /// How the module at this position from 0 is solved, as things stand.
    pub(super) fn explain(&self, design: &Design, at: usize) -> SavedSolution {
        let module = &self.slots[at].module;
        SavedSolution::new(at + 1, module.kind(), module.explain(design, &self.casing, &self.timer))
    }

    /// Tells the timer when a module next needs tending, as things stood at this time.
    pub(super) fn update_due(&mut self, at: u64) {
        let armed = self.slots.iter().filter(|slot| !slot.solved);
        self.timer.set_due(armed.filter_map(|slot| slot.module.due_at()).min(), at);
    }

    pub(super) fn end(&mut self, now: u64) {
        self.timer.stopped_at = Some(now);
        self.interrupt();
    }

    /// Cancels every hold, at no cost.
    pub(super) fn interrupt(&mut self) {
        for slot in &mut self.slots {
            slot.module.interrupt();
        }
    }
}
