//! The device's timer, which speeds up with each strike and can say what it showed at any earlier moment.

use serde::{Deserialize, Serialize};

use crate::{Clock, Moment};

/// Added to the round trip, for the time that a screen takes to draw a reading.
const GRACE_MS: u64 = 250;
/// No reading older than this wins, however slow the link.
const OLDEST_WINNING_MS: u64 = 750;
/// A right reading up to this old is the link's fault, not the player's.
const OLDEST_FORGIVEN_MS: u64 = 3000;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Timer {
    /// Without one the timer counts up, so that a held button still has digits to wait for.
    pub limit_ms: Option<u64>,
    pub speed_up_per_strike: f64,
    /// When each strike came.
    pub strikes: Vec<u64>,
    pub stopped_at: Option<u64>,
}

/// How the timing of a release is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release {
    OnTime,
    Forgiven,
    Mistimed,
}

impl Timer {
    pub fn clock(&self, now: u64) -> Clock {
        let now = self.stopped_at.unwrap_or(now);
        match self.limit_ms {
            Some(_) => Clock::counting_down(now, self.reading_ms(now), self.rate()),
            None => Clock::counting_up(now),
        }
    }

    pub fn deadline(&self) -> Option<u64> {
        let last_strike = self.strikes.last().copied().unwrap_or(0);
        let left = (self.limit_ms? as f64 - self.used_ms(last_strike)).max(0.0);
        Some(last_strike + (left / self.rate()).ceil() as u64)
    }

    /// `M:SS`.
    pub fn text(&self, at: u64) -> String {
        Clock::text(self.reading_ms(at))
    }

    /// Judges a release that had to come while the timer showed `digit`. `claimed` is what the player's screen read.
    pub fn judge(&self, digit: u8, claimed: Option<&str>, held_since: u64, Moment { now, lag }: Moment) -> Release {
        let is_right = |text: &str| text.contains(&digit.to_string());
        let claimed_since = |since| claimed.is_some_and(|text| is_right(text) && self.showed(text, since, now));
        let allowance = lag.saturating_add(GRACE_MS).min(OLDEST_WINNING_MS);
        if is_right(&self.text(now)) || claimed_since(now.saturating_sub(allowance)) {
            Release::OnTime
        } else if claimed_since(now.saturating_sub(OLDEST_FORGIVEN_MS).max(held_since)) {
            Release::Forgiven
        } else {
            Release::Mistimed
        }
    }

    fn showed(&self, text: &str, from: u64, to: u64) -> bool {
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
