//! How one word can resemble another: by its stem, by a slip of the thumb, or by its sound.

use std::cmp::Ordering;

use rphonetic::{Encoder, Metaphone};

use super::language::Language;

/// Whether two words differ at most in an ending such as a plural's.
///
/// A stemmer alone would also join "universe" and "university", so what is left without the endings must agree too.
pub(super) fn is_same_word(one: &str, other: &str, language: Language) -> bool {
    if one == other {
        return true;
    }
    let lexicon = language.lexicon();
    let bare = |word: &str| lexicon.endings.iter().find_map(|ending| word.strip_suffix(ending)).map(str::to_owned);
    let agree = match (bare(one), bare(other)) {
        (None, None) => false,
        // One edit allows for "swimm(ing)", "bak(ed)" and "citi(es)".
        (bare_one, bare_other) => {
            let [one, other] = [(&bare_one, one), (&bare_other, other)]
                .map(|(bare, whole)| bare.as_deref().into_iter().chain([whole]).collect::<Vec<_>>());
            one.iter().any(|one| other.iter().any(|other| strsim::levenshtein(one, other) <= 1))
        }
    };
    agree && lexicon.stem(one) == lexicon.stem(other)
}

/// How far a misspelling is from what was meant. Of two as far, the one with an excuse is the nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Slip {
    edits: usize,
    /// Neither the sound of the word nor the keyboard accounts for it.
    pub is_unexplained: bool,
}

/// Whether `typed` could be a misspelling of `meant`. Both are folded.
pub(super) fn slip(typed: &str, meant: &str) -> Option<Slip> {
    let letters = meant.chars().filter(|letter| letter.is_alphabetic()).count();
    let others = |text: &str| text.chars().filter(|letter| !letter.is_alphabetic()).collect::<String>();
    if letters < 3 || typed.chars().count().abs_diff(meant.chars().count()) > letters / 2 {
        return None;
    }
    let edits = strsim::osa_distance(typed, meant);
    // Metaphone drops vowels, so alone it would take "tree" for "dairy".
    if edits == 0 || edits > letters / 2 || others(typed) != others(meant) {
        return None;
    }
    let is_explained = (edits == 1 && is_a_thumbs_work(typed, meant)) || sounds_alike(typed, meant);
    let is_allowed = match letters {
        // Almost any edit to three letters makes another word.
        3 => is_explained,
        4..16 => edits == 1 || is_explained,
        _ => edits <= 2 || is_explained,
    };
    is_allowed.then_some(Slip { edits, is_unexplained: !is_explained })
}

/// Whether one edit is a key missed, struck twice or out of turn, or a neighbour struck with or instead of it.
fn is_a_thumbs_work(typed: &str, meant: &str) -> bool {
    let (typed, meant): (Vec<char>, Vec<char>) = (typed.chars().collect(), meant.chars().collect());
    let at = typed.iter().zip(&meant).take_while(|(one, other)| one == other).count();
    match typed.len().cmp(&meant.len()) {
        Ordering::Less => true,
        Ordering::Equal => typed[at + 1..] != meant[at + 1..] || are_neighbours(typed[at], meant[at]),
        Ordering::Greater => {
            let beside = &meant[at.saturating_sub(1)..meant.len().min(at + 1)];
            beside.iter().any(|&key| are_neighbours(typed[at], key))
        }
    }
}

/// On a phone's QWERTY keyboard, in half keys. Of letters that are not on it, nothing is known.
fn are_neighbours(one: char, other: char) -> bool {
    let place = |key| {
        let rows = [("qwertyuiop", 0), ("asdfghjkl", 1), ("zxcvbnm", 2)];
        rows.into_iter().find_map(|(keys, row)| Some((row, 2 * keys.find(key)? + row)))
    };
    let (Some((row, column)), Some((other_row, other_column))) = (place(one), place(other)) else { return true };
    row.abs_diff(other_row) <= 1 && column.abs_diff(other_column) <= 2
}

fn sounds_alike(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|text| {
        let latin = deunicode::deunicode(text).replace(|letter: char| !letter.is_ascii_alphabetic(), "");
        Metaphone::new(None).encode(&latin)
    });
    !one.is_empty() && one == other
}
