//! Reduces text to the characters that say something. Saved histories name prompts by this, so it must not change.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeEmoji, UnicodeGeneralCategory};

/// Drops case, spacing, punctuation, Latin accents and character width.
///
/// It keeps other scripts' marks, emoji, a minus sign before a number, and a point or slash between digits.
pub fn fold(text: &str) -> String {
    let letters: Vec<char> = text.nfkd().flat_map(char::to_lowercase).collect();
    let mut folded = String::new();
    let mut takes_marks = false;
    for (at, &letter) in letters.iter().enumerate() {
        if letter.is_ascii_alphanumeric() {
            takes_marks = false;
            folded.push(letter);
            continue;
        }
        let (before, after) = (&letters[..at], &letters[at + 1..]);
        if letter.general_category_group() == GeneralCategoryGroup::Mark {
            if takes_marks && !matches!(letter, '\u{fe00}'..='\u{fe0f}') {
                folded.push(letter);
            }
            continue;
        }
        takes_marks = letter.is_alphabetic() && !is_latin(letter);
        match respelling(letter).or_else(|| part_of_a_number(letter, before, after, folded.is_empty())) {
            Some(spelling) => folded.push_str(spelling),
            None if letter.is_alphanumeric() || is_picture(letter) => folded.push(letter),
            None => {}
        }
    }
    folded.nfc().collect()
}

/// The folded answer, then the same without its article if it has one.
pub(crate) fn readings(text: &str) -> Vec<String> {
    let mut readings: Vec<String> = [Some(text), without_article(text)].into_iter().flatten().map(fold).collect();
    readings.retain(|reading| !reading.is_empty());
    readings
}

fn without_article(text: &str) -> Option<&str> {
    let (first, rest) = text.trim_start().split_once(char::is_whitespace)?;
    let next = fold(rest.split_whitespace().next()?);
    // In "A B C" and "A 12", the A is part of the answer.
    let is_a_word = next.len() > 1 && !next.starts_with(|first: char| first.is_ascii_digit());
    match fold(first).as_str() {
        "the" => Some(rest),
        "a" | "an" if is_a_word => Some(rest),
        _ => None,
    }
}

/// Letters that Unicode does not take apart, and signs that it counts as letters or pictures.
fn respelling(letter: char) -> Option<&'static str> {
    Some(match letter {
        'ß' => "ss",
        'æ' => "ae",
        'œ' => "oe",
        'þ' => "th",
        'ø' => "o",
        'ł' => "l",
        'đ' | 'ð' => "d",
        'ħ' => "h",
        'ı' => "i",
        'ς' => "σ",
        'ʼ' | 'ʻ' | '°' => "",
        _ => return None,
    })
}

fn part_of_a_number(letter: char, before: &[char], after: &[char], opens_the_answer: bool) -> Option<&'static str> {
    let follows_a_digit = before.last().is_some_and(|last| last.is_numeric());
    let follows_a_word = before.last().is_some_and(|&last| last.is_alphanumeric() || last == letter);
    let leads_to_a_digit =
        |skip: fn(char) -> bool| after.iter().take(3).find(|&&next| !skip(next)).is_some_and(|next| next.is_numeric());
    let touches_a_digit = leads_to_a_digit(|_| false);
    match letter {
        '.' if touches_a_digit && follows_a_digit => Some("."),
        '.' if touches_a_digit && !follows_a_word => Some("0."),
        '/' | '⁄' | '∕' if touches_a_digit && follows_a_digit => Some("/"),
        '-' | '−' | '‐' | '–' | '—' => {
            let signs_a_number = if opens_the_answer {
                leads_to_a_digit(|next| " .£$€".contains(next))
            } else {
                !follows_a_word && leads_to_a_digit(|next| next == '.')
            };
            Some(if signs_a_number { "-" } else { "" })
        }
        _ => None,
    }
}

fn is_latin(letter: char) -> bool {
    matches!(letter, '\0'..='\u{2af}' | '\u{1e00}'..='\u{1eff}')
}

/// Emoji, with the tags that tell regional flags apart, and signs such as arrows and card suits.
fn is_picture(letter: char) -> bool {
    let is_sign = matches!(letter.general_category(), GeneralCategory::OtherSymbol | GeneralCategory::MathSymbol);
    !letter.is_ascii() && (is_sign || letter.is_emoji_char() || matches!(letter, '\u{e0020}'..='\u{e007f}'))
}
