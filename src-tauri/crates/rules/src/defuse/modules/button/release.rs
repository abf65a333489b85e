//! Judges the timing of a release, allowing for the link.

use crate::Moment;
use crate::defuse::timer::Timer;

/// Added to the round trip, for the time that a screen takes to draw a reading.
const GRACE_MS: u64 = 250;
/// No reading older than this wins, however slow the link.
const OLDEST_WINNING_MS: u64 = 2000;
/// A right reading up to this old, or two round trips, is the link's fault and not the player's.
const OLDEST_FORGIVEN_MS: u64 = 3000;
/// The most that a vent which was held up on the link can give back.
const GIVEN_BACK_MS: u64 = 4000;

/// How a release was timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// It solves the module.
    OnTime,
    /// It was right on the player's screen but arrived too late, so it costs nothing.
    Forgiven,
    /// It is a strike.
    Mistimed,
}

/// Judges a release that had to come while the timer showed `digit`. `claimed` is what the player's screen read.
pub fn judge(timer: &Timer, digit: u8, claimed: Option<&str>, held_since: u64, Moment { now, lag }: Moment) -> Timing {
    let is_right = |text: &str| text.contains(&digit.to_string());
    let claimed_since = |since| claimed.is_some_and(|text| is_right(text) && timer.showed(text, since, now));
    let allowance = lag.saturating_add(GRACE_MS).min(OLDEST_WINNING_MS);
    // A late vent takes back some of a race, so a screen may have shown a reading that the timer has yet to reach.
    let was_given_back = timer.overruns.last().is_some_and(|race| now.saturating_sub(race.end) <= GIVEN_BACK_MS)
        && claimed.is_some_and(|text| is_right(text) && timer.showed(text, now, now + GIVEN_BACK_MS));
    if is_right(&timer.text(now)) || claimed_since(now.saturating_sub(allowance)) {
        Timing::OnTime
    } else if was_given_back
        || claimed_since(now.saturating_sub(OLDEST_FORGIVEN_MS.max(lag.saturating_mul(2))).max(held_since))
    {
        Timing::Forgiven
    } else {
        Timing::Mistimed
    }
}
