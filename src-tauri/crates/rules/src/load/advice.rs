//! Guesses what an author meant by a word that the loader or an engine does not know.

use super::report::excerpt;
use crate::words::joined;

/// The known word that `typed` is most likely a slip for, if any is close.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = excerpt(typed).to_lowercase();
    let likeness = |word: &str| {
        let word = word.to_lowercase();
        let shares_a_start = typed.len().min(word.len()) > 2 && (word.starts_with(&typed) || typed.starts_with(&word));
        strsim::normalized_damerau_levenshtein(&typed, &word).max(if shares_a_start { 0.6 } else { 0.0 })
    };
    let scored = known.into_iter().map(|word| (likeness(word), word));
    scored.filter(|(score, _)| *score >= 0.6).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, word)| word)
}

/// "Did you mean …?", if a known word is close.
pub(crate) fn did_you_mean<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    nearest(typed, known).map(|near| format!("Did you mean `{near}`?"))
}

/// Lists the choices, after a guess at which of them was meant.
pub(crate) fn choices<'a>(typed: Option<&str>, known: impl Iterator<Item = &'a str> + Clone) -> String {
    let guess = typed.and_then(|typed| did_you_mean(typed, known.clone()));
    joined(guess.into_iter().chain([format!("The choices are: {}.", joined(known, ", "))]), " ")
}
