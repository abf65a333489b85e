//! Says how a value differs from what its place takes.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::node::{Content, Node};
use super::report::excerpt;
use super::shape::Shape;

/// What is wrong with a value.
pub(super) struct Mismatch {
    /// The rest of a sentence that starts with the key's name.
    pub problem: String,
    /// Set where the field's own description is not the best advice.
    pub fix: Option<String>,
}

impl Mismatch {
    pub fn new(problem: impl Into<String>) -> Self {
        Self { problem: problem.into(), fix: None }
    }
}

pub(super) fn within<T: PartialOrd + Display>(value: T, range: &RangeInclusive<T>, must: &str) -> Result<T, Mismatch> {
    let (side, limit) = if value < *range.start() { ("least", range.start()) } else { ("most", range.end()) };
    if range.contains(&value) {
        Ok(value)
    } else {
        Err(Mismatch::new(format!("{must} at {side} {limit}, not {value}")))
    }
}

pub(super) fn counted(count: usize, range: &RangeInclusive<usize>, things: &str) -> Result<usize, Mismatch> {
    within(count, range, &format!("has the wrong number of {things}: it takes"))
        .map_err(|mismatch| if count == 0 { Mismatch::new("cannot be empty") } else { mismatch })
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
