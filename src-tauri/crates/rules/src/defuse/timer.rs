//! The device's timer, which can say what it showed at any earlier moment.
//!
//! It speeds up with each strike, and races while a module is overdue. Racing follows from the time alone, so the host
//! needs no alarm for it, and time that is given back after a dropout takes its cost back too.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Clock;

/// What is added to the timer's rate while a module is overdue.
const RACING_RATE: f64 = 2.0;

/// A change of rate that will come by itself, so that a screen can follow it with no word from the host.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Race {
    /// When it starts, or started, by the clock's `elapsedMs`.
    pub from_ms: u64,
    /// The timer's rate from then on.
    pub rate: f64,
}

/// The timer of one attempt. Every time is in milliseconds since the deal.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Timer {
    /// Without one the timer counts up, so that a held button still has digits to wait for.
    pub limit_ms: Option<u64>,
    /// How much faster it runs after each strike.
    pub speed_up_per_strike: f64,
    /// When each strike came.
    pub strikes: Vec<u64>,
    /// When the level ended.
    pub stopped_at: Option<u64>,
    /// When a module falls due, or fell due and is still waiting.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub due_at: Option<u64>,
    /// Each earlier stretch in which one was overdue.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub overruns: Vec<Range<u64>>,
}

impl Timer {
    /// Its reading, for screens to animate from.
    pub fn clock(&self, now: u64) -> Clock {
        let now = self.stopped_at.unwrap_or(now);
        match self.limit_ms {
            Some(_) => Clock::counting_down(now, self.reading_ms(now), self.rate_at(now)),
            None => Clock::counting_up(now),
        }
    }

    /// When it reaches zero, if there are no more moves.
    pub fn deadline(&self) -> Option<u64> {
        let last_strike = self.strikes.last().copied().unwrap_or(0);
        let last_change = last_strike.max(self.overruns.last().map_or(0, |overrun| overrun.end));
        let limit = self.limit_ms? as f64;
        let zero_after = |at: u64| at + ((limit - self.used_ms(at)).max(0.0) / self.rate_at(at)).ceil() as u64;
        let steady = zero_after(last_change);
        Some(self.due_at.filter(|due| (last_change..steady).contains(due)).map_or(steady, zero_after))
    }

    /// None if nothing will fall due, or there is no countdown to hurry.
    pub fn race(&self) -> Option<Race> {
        let from_ms = self.due_at.filter(|_| self.limit_ms.is_some() && self.stopped_at.is_none())?;
        Some(Race { from_ms, rate: self.rate_at(from_ms) })
    }

    /// Sets when a module next falls due. If none is overdue at `at`, any racing ended then.
    pub fn set_due(&mut self, next: Option<u64>, at: u64) {
        if let Some(due) = self.due_at.filter(|&due| due < at) {
            if next.is_some_and(|next| next <= at) {
                return;
            }
            self.overruns.push(due..at);
        }
        self.due_at = next;
    }

    /// `M:SS`.
    pub fn text(&self, at: u64) -> String {
        Clock::text(self.reading_ms(at))
    }

    /// Whether it read `text` at any time in this stretch.
    pub fn showed(&self, text: &str, from: u64, to: u64) -> bool {
        let [first, last] = [from, to].map(|at| self.reading_ms(at) / 1000);
        (first.min(last)..=first.max(last)).any(|second| Clock::text(second * 1000) == text.trim())
    }

    /// For a time that is not before the last move.
    fn rate_at(&self, at: u64) -> f64 {
        let racing = if self.due_at.is_some_and(|due| due <= at) { RACING_RATE } else { 0.0 };
        1.0 + self.strikes.len() as f64 * self.speed_up_per_strike + racing
    }

    fn used_ms(&self, at: u64) -> f64 {
        let since_strikes: u64 = self.strikes.iter().map(|&strike| at.saturating_sub(strike)).sum();
        let overruns = self.overruns.iter().cloned().chain(self.due_at.map(|due| due..at));
        let overdue: u64 = overruns.map(|overrun| overrun.end.min(at).saturating_sub(overrun.start)).sum();
        at as f64 + since_strikes as f64 * self.speed_up_per_strike + overdue as f64 * RACING_RATE
    }

    fn reading_ms(&self, at: u64) -> u64 {
        self.limit_ms.map_or(at, |limit| (limit as f64 - self.used_ms(at)).max(0.0) as u64)
    }
}
