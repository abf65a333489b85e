//! Puts clauses together into rules, for the manual and the debrief alike.
//!
//! The messages of the manual and the debrief are inline Markdown, so an author's text goes through [`literal`].
//! A colour is passed as a file names it, always as `$color_name`, so that a catalogue can translate and inflect it.

use super::names::Color;
use crate::{Message, markdown, messages};

messages! {
    enum RuleText {
        Both { earlier: Message, next: Message } => "defuse-if-both",
        Rule { condition: Message, outcome: Message } => "defuse-rule",
        LastRule { outcome: Message } => "defuse-rule-otherwise",
        Heading { condition: Message } => "defuse-heading-if",
        LastHeading => "defuse-heading-otherwise",
        Cited { number: usize, sentence: Message } => "defuse-rule-cited",
        Color { color_name: Color } => "defuse-color",
    }
}

/// "If …, cut the last wire", or "Otherwise, …" with no clauses.
pub fn sentence(clauses: &[Message], outcome: impl Into<Message>) -> Message {
    match all_of(clauses) {
        Some(condition) => RuleText::Rule { condition, outcome: outcome.into() }.into(),
        None => RuleText::LastRule { outcome: outcome.into() }.into(),
    }
}

/// "If …", or "Otherwise" with no clauses.
pub fn heading(clauses: &[Message]) -> Message {
    all_of(clauses).map_or(RuleText::LastHeading, |condition| RuleText::Heading { condition }).into()
}

/// A rule as the debrief quotes it, with its number from 1.
pub fn cited(number: usize, sentence: Message) -> Message {
    RuleText::Cited { number, sentence }.into()
}

/// The name of a colour, standing alone.
pub fn color_name(color: Color) -> Message {
    RuleText::Color { color_name: color }.into()
}

/// An author's text on one line, and never as markup.
pub fn literal(text: &str) -> String {
    markdown::escape(&text.replace('\n', " "))
}

/// Joins by halves, so that no number of clauses nests too deeply for a JSON parser.
fn all_of(clauses: &[Message]) -> Option<Message> {
    if clauses.len() < 2 {
        return clauses.first().cloned();
    }
    let (earlier, later) = clauses.split_at(clauses.len() / 2);
    Some(RuleText::Both { earlier: all_of(earlier)?, next: all_of(later)? }.into())
}
