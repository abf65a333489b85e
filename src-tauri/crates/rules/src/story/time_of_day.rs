//! Reads a time of day in its usual spellings, for locks whose `format` asks for one.

use std::sync::LazyLock;

use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

const HOUR: u32 = 60 * 60;

/// Whether a lock's `format`, such as `HH:MM` or `A time`, asks for a time of day.
pub(super) fn is_asked_for(format: &str) -> bool {
    static TIME: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)\bhh?[:.h ]?mm\b|\btime\b|\b(12|24).?h(ou)?r\b"));
    TIME.is_match(format)
}

/// Whether `typed` is one of these times, or `None` if it or all of them are not times.
pub(super) fn is_among(typed: &str, answers: &[String]) -> Option<bool> {
    let typed = Time::read(typed)?;
    let answers: Vec<Time> = answers.iter().filter_map(|answer| Time::read(answer)).collect();
    // Listed beside 23:06, a bare 11:06 is another way to say it, and 11:06 am is still wrong.
    let is_short_for_another = |short: &Time| {
        !short.has_am_or_pm && answers.iter().any(|long| long.seconds.abs_diff(short.seconds) == 12 * HOUR)
    };
    let accepts = |answer: &Time| {
        answer.seconds == typed.seconds
            && !(typed.has_am_or_pm && (HOUR..13 * HOUR).contains(&answer.seconds) && is_short_for_another(answer))
    };
    (!answers.is_empty()).then(|| answers.iter().any(accepts))
}

struct Time {
    seconds: u32,
    has_am_or_pm: bool,
}

impl Time {
    fn read(text: &str) -> Option<Self> {
        static SPELLING: LazyLock<Regex> = LazyLock::new(|| {
            pattern(
                r"^(?:at)?(\d\d??)(?:[:.,h-]?(\d\d)(?:[:.]?(\d\d))??)?(?:([ap])\.?m?|(h|hrs?|hours|o.?clock))?[.!]?$",
            )
        });
        let text: String = text.nfkc().filter(|letter| !letter.is_whitespace()).flat_map(char::to_lowercase).collect();
        let parts = SPELLING.captures(match text.as_str() {
            "noon" | "midday" => "12pm",
            "midnight" => "12am",
            text => text,
        })?;
        let number = |group| parts.get(group).map_or(Some(0), |digits| digits.as_str().parse::<u32>().ok());
        let (hour, minute, second) = (number(1)?, number(2)?, number(3)?);
        let half_of_day = parts.get(4).map(|half| half.as_str());
        let hour = match half_of_day {
            Some("a") if hour <= 12 => hour % 12,
            Some("p") if (1..24).contains(&hour) => hour % 12 + 12,
            None if hour < 24 || (hour, minute) == (24, 0) => hour % 24,
            _ => return None,
        };
        (minute < 60 && second < 60)
            .then_some(Self { seconds: hour * HOUR + minute * 60 + second, has_am_or_pm: half_of_day.is_some() })
    }
}

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the tests below compile both patterns")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn among(typed: &str, answers: &[&str]) -> Option<bool> {
        is_among(typed, &answers.iter().map(|&answer| answer.to_owned()).collect::<Vec<_>>())
    }

    #[test]
    fn a_format_says_whether_it_is_a_time() {
        assert!(["HH:MM", "h:mm", "HHMM", "A time", "24-hour clock"].into_iter().all(is_asked_for));
        assert!(!["MM:SS", "Four digits", "A pastime", ""].into_iter().any(is_asked_for));
    }

    #[test]
    fn the_usual_spellings_match() {
        for typed in ["23:06", "2306", "23.06", "23h06", "23 06", "11:06 PM", "11.06 p.m.", "23:06:00", "２３：０６"]
        {
            assert_eq!(among(typed, &["2306"]), Some(true), "{typed}");
        }
        for (typed, answer) in [("9:05", "0905"), ("905am", "09:05"), ("7 pm", "19:00"), ("midnight", "00:00")] {
            assert_eq!(among(typed, &[answer]), Some(true), "{typed}");
        }
    }

    #[test]
    fn another_time_does_not() {
        for typed in ["11:06", "11:06 am", "23:07", "23:06:30", "2:30"] {
            assert_eq!(among(typed, &["23:06"]), Some(false), "{typed}");
        }
        assert_eq!(among("11:06", &["2306", "1106"]), Some(true));
        assert_eq!(among("11:06 am", &["2306", "1106"]), Some(false));
        assert_eq!(among("25:61", &["2306"]), None);
    }
}
