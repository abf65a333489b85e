//! What a recipe deals, and the parts that every recipe builds it from.

use std::collections::HashSet;

use super::messages::Request;
use crate::load::{Path, Report};
use crate::markdown::escape;
use crate::story::clue::{Clue, Look};
use crate::story::lock::{Lock, Mechanism};
use crate::typed::fold;
use crate::words::{in_english, worded};
use crate::{ByRole, Message};

pub(in crate::story) struct Puzzle {
    /// Markdown, for a chapter that has none of its own.
    pub narrative: String,
    pub clues: ByRole<Vec<Clue>>,
    pub lock: Lock,
    /// Markdown that both read once the lock opens.
    pub finding: String,
}

/// A maker's words on one line, as Markdown that shows just them.
pub(super) fn verbatim(text: &str) -> String {
    escape(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

pub(super) fn clue(id: impl Into<String>, title: impl Into<Message>, look: Look, body: String) -> Clue {
    Clue { id: id.into(), title: worded(title), look, body, ..Clue::default() }
}

/// The hints are a nudge, the method and the answer.
pub(super) fn lock(prompt: impl Into<Message>, mechanism: Mechanism, hints: [impl Into<Message>; 3]) -> Lock {
    Lock { hints: hints.map(worded).into(), ..Lock::new(worded(prompt), mechanism) }
}

/// Reports that there is too little material, or that some of it cannot be used.
pub(super) fn request(what: Request, at: &Path, report: &mut Report) {
    report.error(at, in_english(what.clone()), "A recipe needs enough to deal a fair puzzle from.");
    report.reword(what);
}

/// Asks for another in place of each text that an earlier one repeats.
pub(super) fn check_distinct<'a>(texts: impl IntoIterator<Item = (Path, &'a String)>, report: &mut Report) {
    let mut seen = HashSet::new();
    for (at, text) in texts {
        if fold(text).is_empty() {
            request(Request::Letters, &at, report);
        } else if !seen.insert(fold(text)) {
            request(Request::Another, &at, report);
        }
    }
}
