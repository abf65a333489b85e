//! Calendar days, as a host's wall clock has them.

use std::fmt;

use time::{Date, Month};

const SECONDS: i64 = 86_400;
/// The Julian day of 1 January 1970.
const EPOCH: i64 = 2_440_588;

/// A date with no time zone. It is written as `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(Date);

impl Day {
    /// The date at a moment, in a zone this far east of UTC. A clock that is out by millennia gives the nearest date.
    pub fn at(unix_seconds: i64, utc_offset_minutes: i32) -> Self {
        let days = unix_seconds.saturating_add(i64::from(utc_offset_minutes) * 60).div_euclid(SECONDS);
        let date = i32::try_from(EPOCH + days).ok().and_then(|day| Date::from_julian_day(day).ok());
        Self(date.unwrap_or(if days < 0 { Date::MIN } else { Date::MAX }))
    }

    pub(crate) fn year_month_day(self) -> (i32, Month, u8) {
        self.0.to_calendar_date()
    }

    /// It goes up by one each day.
    pub(crate) fn number(self) -> i32 {
        self.0.to_julian_day()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_zone_decides_the_date() {
        let half_past_eleven = 1_798_759_800;
        let dates = [0, 30, -12 * 60].map(|offset| Day::at(half_past_eleven, offset).to_string());
        assert_eq!(dates, ["2026-12-31", "2027-01-01", "2026-12-31"]);
        assert_eq!([-1, i64::MAX].map(|time| Day::at(time, 0).to_string()), ["1969-12-31", "9999-12-31"]);
    }
}
