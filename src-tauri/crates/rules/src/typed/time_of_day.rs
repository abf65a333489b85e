//! Reads a time of day in its usual spellings, for locks whose `format` asks for one.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::language::pattern;
use super::question::Question;
use super::spelling;
use super::words::{self, Word};

const HOUR: u32 = 60 * 60;
/// "20 past 11 p. m."
const WORDS_IN_A_TIME: usize = 7;
const DAY: u32 = 24 * HOUR;

/// Whether a lock's `format`, such as `HH:MM` or `A time`, asks for a time of day.
fn is_asked_for(format: &str) -> bool {
    static TIME: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)\bhh?[:.h ]?mm\b|\btime\b|\b(12|24).?h(ou)?r\b"));
    TIME.is_match(format)
}

/// A time in what was typed.
pub(super) struct Found {
    pub is_accepted: bool,
    pub other_words: Vec<Word>,
}

/// The longest run of words that is a time, if the question asks for one and one of its answers is one.
pub(super) fn find(typed: &str, answers: &[String], question: &Question<'_>) -> Option<Found> {
    let looks_like_one = question.format.is_empty() && answers.iter().all(|answer| answer.contains(':'));
    if !is_asked_for(question.format) && !looks_like_one {
        return None;
    }
    let plain = |text: &str| question.language.lexicon().with_plain_times(&spelling::plain(text));
    let answers: Vec<Time> = answers.iter().filter_map(|answer| Time::read(&plain(answer))).collect();
    if answers.is_empty() {
        return None;
    }
    let typed = plain(typed);
    let parts: Vec<&str> = typed.split_whitespace().collect();
    // Longest first, so that "20 past 4" is not read as 20.
    let mut runs = (1..=parts.len().min(WORDS_IN_A_TIME))
        .rev()
        .flat_map(|length| (0..=parts.len() - length).map(move |at| at..at + length));
    runs.find_map(|run| {
        let time = Time::read(&parts[run.clone()].concat())?;
        let others = [&parts[..run.start], &parts[run.end..]].concat().join(" ");
        Some(Found { is_accepted: is_among(&time, &answers), other_words: words::of_plain(&others, question.language) })
    })
}

fn is_among(typed: &Time, answers: &[Time]) -> bool {
    // Listed beside 23:06, a bare 11:06 is another way to say it, and 11:06 am is still wrong.
    let is_short_for_another = |short: &Time| {
        !short.has_am_or_pm && answers.iter().any(|long| long.seconds.abs_diff(short.seconds) == 12 * HOUR)
    };
    let accepts = |answer: &Time| {
        answer.seconds == typed.seconds
            && !(typed.has_am_or_pm && (HOUR..13 * HOUR).contains(&answer.seconds) && is_short_for_another(answer))
    };
    answers.iter().any(accepts)
}

struct Time {
    seconds: u32,
    has_am_or_pm: bool,
}

impl Time {
    fn read(text: &str) -> Option<Self> {
        static SPELLING: LazyLock<Regex> = LazyLock::new(|| {
            pattern(concat!(
                r"^(?:at)?(?:(?<offset>\d\d?)(?<way>past|to))?",
                r"(?<hour>\d\d??)(?:[:.,h-]?(?<minute>\d\d)(?:[:.]?(?<second>\d\d))??)?",
                r"(?:(?<half>[ap])\.?m?|h|hrs?|hours|o.?clock)?[.!?,]?$",
            ))
        });
        let text: String = text.split_whitespace().collect();
        let parts = SPELLING.captures(&text)?;
        let number = |name| parts.name(name).map_or(Some(0), |digits| digits.as_str().parse::<u32>().ok());
        let (hour, minute, second, offset) = (number("hour")?, number("minute")?, number("second")?, number("offset")?);
        let half_of_day = parts.name("half").map(|half| half.as_str());
        let hour = match half_of_day {
            Some("a") if hour <= 12 => hour % 12,
            Some("p") if (1..24).contains(&hour) => hour % 12 + 12,
            None if hour < 24 || (hour, minute) == (24, 0) => hour % 24,
            _ => return None,
        };
        if minute.max(second).max(offset) >= 60 {
            return None;
        }
        let is_before = parts.name("way").is_some_and(|way| way.as_str() == "to");
        let shift = if is_before { DAY - offset * 60 } else { offset * 60 };
        Some(Self { seconds: (hour * HOUR + minute * 60 + second + shift) % DAY, has_am_or_pm: half_of_day.is_some() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn among(typed: &str, answers: &[&str]) -> Option<bool> {
        let answers: Vec<String> = answers.iter().map(|&answer| answer.to_owned()).collect();
        find(typed, &answers, &Question { format: "HH:MM", ..Question::default() }).map(|found| found.is_accepted)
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
        for (typed, answer) in [
            ("9:05", "0905"),
            ("905am", "09:05"),
            ("7 pm", "19:00"),
            ("midnight", "00:00"),
            ("eleven oh six pm", "23:06"),
            ("thirteen minutes to four", "03:47"),
            ("a quarter to midnight", "23:45"),
            ("half past nine in the evening", "21:30"),
            ("٢٣:٠٦", "23:06"),
        ] {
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
