//! Says how a value differs from what its place takes.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::report::excerpt;
use super::shape::Shape;
use super::tree::{Content, Node};

/// What is wrong with a value, and a fix where the field's own description is not the best one.
pub(super) struct Misfit(pub String, pub Option<String>);

pub(super) fn within<T: PartialOrd + Display>(value: T, range: &RangeInclusive<T>, must: &str) -> Result<T, Misfit> {
    let (side, limit) = if value < *range.start() { ("least", range.start()) } else { ("most", range.end()) };
    if range.contains(&value) { Ok(value) } else { Err(Misfit(format!("{must} at {side} {limit}, not {value}"), None)) }
}

pub(super) fn counted(count: usize, range: &RangeInclusive<usize>, things: &str) -> Result<usize, Misfit> {
    within(count, range, &format!("has the wrong number of {things}: it takes"))
        .map_err(|misfit| if count == 0 { Misfit("cannot be empty".to_owned(), None) } else { misfit })
}

pub(super) fn expectation(shape: &Shape) -> &'static str {
    match shape {
        Shape::Integer(_) => "a whole number",
        Shape::Number(_) => "a number",
        Shape::Flag => "true or false",
        Shape::List { .. } => "a list",
        Shape::Record(_) | Shape::Map { .. } => "a set of `key: value` pairs",
        _ => "text",
    }
}

pub(super) fn description(node: &Node) -> String {
    match &node.content {
        Content::Scalar { text, .. } if text.is_empty() => "empty".to_owned(),
        Content::Scalar { text, .. } => format!("`{}`", excerpt(text)),
        Content::List(_) => "a list".to_owned(),
        Content::Map(entries) => format!("`{}: …`", entries.first().map_or(String::new(), |entry| excerpt(&entry.key))),
    }
}
