//! A pair's keys in the order that they were won, worded so that each can be told apart and none becomes markup.

use serde_json::json;

use super::words::Words;
use crate::markdown::escape;
use crate::typed::fold;
use crate::{Day, Grade, is_blank, script};

/// A longer name or title is cut short, so that a list of them fits a phone.
const MAX_LETTERS: usize = 40;
/// A date outside these came from a wrong clock.
const LIKELY_YEARS: std::ops::Range<i32> = 2020..2200;
const WORD_JOINER: char = '\u{2060}';

/// A key that the pair won together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeldKey {
    /// Such as "Lantern Key". It may be any text.
    pub name: String,
    /// The game that it came from. It may be any text.
    pub game_title: String,
    /// Its metal.
    pub grade: Grade,
    /// In Unix seconds.
    pub won_at: u64,
}

/// The keys that open a door, which are the first that the pair won.
pub(super) struct Ring {
    /// Oldest first.
    pub keys: Vec<Key>,
    /// How many the pair hold in all.
    pub count: usize,
}

/// A key as a door speaks of it. All but `label` are Markdown.
pub(super) struct Key {
    /// Its place in the order of winning, from 1.
    pub number: usize,
    pub grade: Grade,
    pub metal: String,
    /// Its name, with its number if the name alone could be mistaken or is hard to say.
    pub label: String,
    /// The label in bold.
    pub mention: String,
    /// In bold, and always with its number, for a lock that is set by numbers.
    pub numbered: String,
    /// Its line in a list of keys.
    pub entry: String,
    pub game: String,
    /// Such as "on 3 March 2026".
    pub when: String,
    pub has_date: bool,
}

impl Ring {
    pub fn new(held: &[HeldKey], needed: usize, utc_offset_minutes: i32, words: Words<'_>) -> Self {
        let mut oldest: Vec<_> = held.iter().collect();
        oldest.sort_by_key(|&key| (key.won_at, &key.game_title, &key.name, key.grade));
        oldest.truncate(needed);
        let names: Vec<_> = oldest.iter().map(|key| inert(&key.name, words.text("nameless"))).collect();
        let folded: Vec<_> = names.iter().map(|name| fold(name)).collect();
        let key = |(index, held): (usize, &&HeldKey)| {
            let is_unique = folded.iter().filter(|&other| *other == folded[index]).count() == 1;
            Key::new(held, index + 1, &names[index], is_unique, utc_offset_minutes, words)
        };
        Self { keys: oldest.iter().enumerate().map(key).collect(), count: held.len() }
    }
}

impl Key {
    fn new(held: &HeldKey, number: usize, name: &str, is_unique: bool, offset: i32, words: Words<'_>) -> Self {
        let bold = |text: &str| format!("**{}**", escape(text));
        let with_number = words.line("numbered-name", json!({ "name": name, "number": number }));
        let label = if is_unique && is_easy_to_say(name) { name.to_owned() } else { with_number.clone() };
        let metal = words.nth("metals", held.grade as usize).to_owned();
        let game = escape(&inert(&held.game_title, words.text("untitled")));
        let date = date(held.won_at, offset, words);
        let has_date = date.is_some();
        let when = date.unwrap_or_else(|| words.text("no-date").to_owned());
        let slots = json!({ "number": number, "name": bold(name), "metal": metal, "game": game, "when": when });
        let (entry, mention, numbered) = (words.line("ledger", slots), bold(&label), bold(&with_number));
        Self { number, grade: held.grade, metal, label, mention, numbered, entry, game, when, has_date }
    }
}

fn is_easy_to_say(name: &str) -> bool {
    name.chars().filter(char::is_ascii_alphabetic).count() > 2
        && name.chars().all(|letter| letter.is_ascii_alphabetic() || " '’-".contains(letter))
}

/// Somebody's own text on one short line, which cannot name a player, open a code span or reorder its sentence.
fn inert(text: &str, if_blank: &str) -> String {
    let sets_direction = |letter: char| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let parts = text.split(|letter: char| letter.is_whitespace() || letter.is_control() || sets_direction(letter));
    let mut line = parts.filter(|part| !is_blank(part)).collect::<Vec<_>>().join(" ");
    if line.is_empty() {
        return if_blank.to_owned();
    }
    if let Some((cut, _)) = line.char_indices().nth(MAX_LETTERS) {
        line = format!("{}…", line[..cut].trim_end());
    }
    // `Names::fill` looks for `{A}` and counts backticks, whether or not they are escaped.
    let line = line.replace('{', &format!("{{{WORD_JOINER}")).replace('`', "'");
    if script::has_right_to_left(&line) { script::isolated(&line) } else { line }
}

fn date(won_at: u64, utc_offset_minutes: i32, words: Words<'_>) -> Option<String> {
    let (year, month, day) = Day::at(i64::try_from(won_at).ok()?, utc_offset_minutes).year_month_day();
    let month = words.nth("months", usize::from(u8::from(month)) - 1);
    LIKELY_YEARS.contains(&year).then(|| words.line("date", json!({ "day": day, "month": month, "year": year })))
}
