//! Evens out how keyboards and writers differ: their digits, their optional marks, their commas and their signs.

use std::sync::LazyLock;

use icu_properties::CodePointMapData;
use icu_properties::props::{GeneralCategory, Script};
use regex_lite::{Captures, Regex};
use unicode_normalization::UnicodeNormalization;

use super::language::{Rewrites, pattern};

/// Digits with points, commas or slashes between them.
static NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d+(?:[.,/]\d+)+"));

/// What [`plain`] turns a sharp, and the sign in A+ or O-, into.
pub(super) const SIGNS: [char; 3] = ['♯', '➕', '➖'];

/// The text with ASCII digits, without the marks that writers leave out, and with signs that folding will keep.
pub(super) fn plain(text: &str) -> String {
    static RESPELT: LazyLock<Rewrites> = LazyLock::new(|| {
        Rewrites::new(&[
            (r"(?i)(^|[^\w'’#])([a-g])#(m\b|maj|min|[^a-z]|$)", "$1$2♯$3"),
            (r"(?i)(^|\s)([a-g]) #(\s|$)", "$1$2♯$3"),
            ("♭", "b"),
            (r"(?i)(^|\s)([a-z]{1,2})(?:\+\+| \+\+$)(\s|[.!?]*$)", "$1$2➕➕$3"),
            (r"(?i)(^|\s)([a-z]{1,2})(?:\+| \+$)(\s|[.!?]*$)", "$1$2➕$3"),
            (r"(?i)(^|\s)([a-fo]|ab) ?[-−–][\s.!?]*$", "$1$2➖"),
        ])
    });
    let mut plain = String::new();
    let mut base = ' ';
    for letter in text.nfkd() {
        match (CodePointMapData::<GeneralCategory>::new().get(letter), letter) {
            (GeneralCategory::NonspacingMark, _) if is_optional(letter, base) => continue,
            (GeneralCategory::NonspacingMark, _) => {
                plain.push(letter);
                continue;
            }
            (GeneralCategory::DecimalNumber, _) => plain.push_str(deunicode::deunicode_char(letter).unwrap_or("")),
            (_, '\u{66b}') => plain.push('.'),
            (_, '\u{66c}' | '\u{60c}') => plain.push(','),
            // Persian and Arabic keyboards differ in these, and Japanese writes a word in either kana.
            (_, 'ی' | 'ى') => plain.push('ي'),
            (_, 'ک') => plain.push('ك'),
            (_, 'ァ'..='ヶ') => plain.extend(char::from_u32(u32::from(letter) - u32::from('ァ') + u32::from('ぁ'))),
            // The tatweel only stretches an Arabic word.
            (_, '\u{640}') => {}
            _ => plain.push(letter),
        }
        base = letter;
    }
    let plain: String = plain.nfc().collect();
    if plain.contains(['#', '♭', '+', '-', '−', '–']) { RESPELT.apply(plain) } else { plain }
}

/// Whether everyday writing does without this mark. In other scripts a mark makes another letter.
fn is_optional(mark: char, base: char) -> bool {
    match CodePointMapData::<Script>::new().get(base) {
        Script::Greek | Script::Hebrew | Script::Arabic | Script::Syriac => true,
        Script::Cyrillic => matches!((base, mark), (_, '\u{300}' | '\u{301}') | ('е' | 'Е', '\u{308}')),
        _ => false,
    }
}

/// The [`plain`] text, once for each thing that its commas can mean: 2,5 is 2.5, and 1,000 is 1.000 or 1000.
pub(super) fn readings(text: &str) -> Vec<String> {
    let plain = plain(text);
    let read = |is_decimal: fn(&str, &str) -> bool| {
        rewrite_numbers(&plain, |number| match number.split_once(',') {
            Some((whole, part)) if separators(number) == 1 && is_decimal(whole, part) => format!("{whole}.{part}"),
            _ => number.to_owned(),
        })
    };
    let mut readings = vec![read(|whole, part| part.len() < 3 || whole == "0"), read(|_, _| true)];
    readings.dedup();
    readings
}

/// The text with numbers such as 4.8.2, which no quantity looks like, taken as lists.
pub(super) fn with_lists_apart(text: &str) -> String {
    rewrite_numbers(text, |number| {
        let is_a_quantity = separators(number) == 1 || (number.contains('.') && number.contains(','));
        if is_a_quantity { number.to_owned() } else { number.replace(['.', ',', '/'], " ") }
    })
}

/// "1 side 2 bed 3 set" without its numbers.
pub(super) fn without_numbering(text: &str) -> Option<String> {
    static DIGITS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d+"));
    let numbers: Vec<&str> = DIGITS.find_iter(text).map(|found| found.as_str()).collect();
    let counts_up = numbers.iter().zip(1_u32..).all(|(number, place)| number.parse() == Ok(place));
    (numbers.len() > 1 && counts_up && text.starts_with('1')).then(|| DIGITS.replace_all(text, " ").into_owned())
}

pub(super) fn has_separated_digits(text: &str) -> bool {
    NUMBER.is_match(text)
}

/// The text with every number cut at these separators.
pub(super) fn cut_at(text: &str, separators: &[char]) -> String {
    rewrite_numbers(text, |number| number.replace(separators, " "))
}

/// Whether each text has a sign that the other lacks, as £5 and $5 do. Leaving a sign out is no difference.
pub(super) fn signs_differ(one: &str, other: &str) -> bool {
    static SIGN: LazyLock<Regex> = LazyLock::new(|| pattern(r"[+*=<>£$€¥%]|\d ?(-) ?\d"));
    let signs = |text| -> Vec<&str> {
        SIGN.captures_iter(text).filter_map(|found| Some(found.get(1).or(found.get(0))?.as_str())).collect()
    };
    let (one, other) = (signs(one), signs(other));
    one.iter().any(|sign| !other.contains(sign)) && other.iter().any(|sign| !one.contains(sign))
}

fn separators(number: &str) -> usize {
    number.matches(['.', ',', '/']).count()
}

fn rewrite_numbers(text: &str, rewrite: impl Fn(&str) -> String) -> String {
    NUMBER.replace_all(text, |found: &Captures<'_>| rewrite(&found[0])).into_owned()
}
