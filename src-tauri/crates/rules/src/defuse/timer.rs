//! The device's timer, which speeds up with each strike and can say what it showed at any earlier moment.

use serde::{Deserialize, Serialize};

use crate::Clock;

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
}

impl Timer {
    /// Its reading, for screens to animate from.
    pub fn clock(&self, now: u64) -> Clock {
        let now = self.stopped_at.unwrap_or(now);
        match self.limit_ms {
            Some(_) => Clock::counting_down(now, self.reading_ms(now), self.rate()),
            None => Clock::counting_up(now),
        }
    }

    /// When it reaches zero, if there are no more strikes.
    pub fn deadline(&self) -> Option<u64> {
        let last_strike = self.strikes.last().copied().unwrap_or(0);
        let left = (self.limit_ms? as f64 - self.used_ms(last_strike)).max(0.0);
        Some(last_strike + (left / self.rate()).ceil() as u64)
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

    fn rate(&self) -> f64 {
        1.0 + self.strikes.len() as f64 * self.speed_up_per_strike
    }

    fn used_ms(&self, at: u64) -> f64 {
        let since_strikes: u64 = self.strikes.iter().map(|&strike| at.saturating_sub(strike)).sum();
        at as f64 + since_strikes as f64 * self.speed_up_per_strike
    }

    fn reading_ms(&self, at: u64) -> u64 {
        self.limit_ms.map_or(at, |limit| (limit as f64 - self.used_ms(at)).max(0.0) as u64)
    }
}
