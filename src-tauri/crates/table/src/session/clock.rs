//! A game's clock: when it runs, what it reads, and its deadline.

use super::Session;
use crate::{PauseCause, Phase};

impl Session {
    pub fn is_clock_running(&self) -> bool {
        self.phase() == Phase::Playing && !self.is_held
    }

    /// Stops the clock as it read at `wall`, which may be in the past, but never before the last move.
    pub fn pause(&mut self, cause: PauseCause, wall: u64) {
        if self.phase() == Phase::Playing {
            self.hold(wall);
            self.record.phase = Phase::Paused;
            self.pause = cause;
            self.attempt.interrupt();
        }
    }

    /// Stops the clock in the same way, and leaves the puzzle in view.
    pub fn hold(&mut self, wall: u64) {
        if self.is_clock_running() {
            self.record.played_ms = self.time_at(wall).max(self.record.last_move_ms);
            self.is_held = true;
        }
    }

    pub fn release(&mut self, wall: u64) {
        if std::mem::take(&mut self.is_held) {
            self.running_since = wall;
        }
    }

    /// When a running countdown reaches zero. One that only follows the partner's ends nothing.
    pub fn wall_deadline(&self) -> Option<u64> {
        let deadline = self.attempt.deadline().filter(|_| self.is_clock_running() && !self.follows())?;
        Some(self.running_since + deadline.saturating_sub(self.record.played_ms))
    }

    pub fn expire(&mut self) {
        if let Some(deadline) = self.attempt.deadline() {
            let now = deadline.max(self.record.last_move_ms);
            self.attempt.expire(now);
            self.has_moved = true;
            self.end_if_decided(now);
        }
    }

    pub(super) fn time_at(&self, wall: u64) -> u64 {
        let running = if self.is_clock_running() { wall.saturating_sub(self.running_since) } else { 0 };
        self.record.played_ms.saturating_add(running)
    }
}
