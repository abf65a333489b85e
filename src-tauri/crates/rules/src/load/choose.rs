//! Picks, among the shapes that a place allows, the one that the author meant.

use super::advice;
use super::mismatch::{Mismatch, description, expectation};
use super::node::{Content, Node, same_word};
use super::report::excerpt;
use super::shape::{Field, Shape};

pub(super) fn choose<'a>(node: &Node, alternatives: &[&'a Shape]) -> Result<&'a Shape, Mismatch> {
    let suits = |shape: &&&Shape| match (&node.content, shape) {
        (Content::Scalar { text, .. }, Shape::Word(word)) => same_word(text, word),
        (Content::Scalar { text, .. }, Shape::Integer(_) | Shape::Number(_)) => number(text).is_some(),
        (Content::Scalar { text, .. }, Shape::Flag) => flag(text).is_some(),
        (Content::Scalar { .. }, Shape::Text { .. }) | (Content::List(_), Shape::List { .. }) => true,
        (Content::Map(_), Shape::Text { .. }) => node.bare_name().is_some(),
        (Content::Map(_), Shape::Record(fields)) => tag_of(fields)
            .is_none_or(|(key, word)| node.get(key).and_then(Node::text).is_some_and(|text| same_word(text, word))),
        (content, shape) => matches!((content, shape), (Content::Map(_), Shape::Map { .. })),
    };
    let keys_in_common = |shape: &Shape| match shape {
        Shape::Record(fields) => fields.iter().filter(|field| node.get(&field.name).is_some()).count(),
        _ => 1,
    };
    let best = alternatives.iter().filter(suits).rev().max_by_key(|shape| keys_in_common(shape));
    match (best, alternatives) {
        (_, [only]) if !matches!(only, Shape::Word(_)) => Ok(only),
        (Some(best), _) if keys_in_common(best) > 0 => Ok(best),
        _ => Err(none_of(node, alternatives)),
    }
}

/// The key and word by which a record says which variant it is.
fn tag_of(fields: &[Field]) -> Option<(&str, &str)> {
    fields.iter().find_map(|field| match &field.shape {
        Shape::Word(word) if field.required => Some((field.name.as_str(), word.as_str())),
        _ => None,
    })
}

fn none_of(node: &Node, alternatives: &[&Shape]) -> Mismatch {
    let mut typed = node.text().or(node.entries().first().map(|entry| &*entry.key));
    let mut tag = None;
    let mut choices = Vec::new();
    for shape in alternatives {
        choices.push(match shape {
            Shape::Word(word) => word,
            Shape::Record(fields) => match tag_of(fields) {
                Some((key, word)) => {
                    (tag, typed) = (Some(key), node.get(key).and_then(Node::text));
                    word
                }
                None => fields.first().map_or("", |field| &field.name),
            },
            shape => expectation(shape),
        });
    }
    let problem = match (tag, typed) {
        (Some(key), Some(typed)) => format!("cannot have `{key}: {}`", excerpt(typed)),
        (Some(key), None) => format!("is missing `{key}`"),
        (None, _) => format!("cannot be {}", description(node)),
    };
    Mismatch { problem, fix: Some(advice::choices(typed, choices.into_iter())) }
}

pub(super) fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

pub(super) fn flag(text: &str) -> Option<bool> {
    match text.trim().to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" => Some(true),
        "false" | "no" | "off" => Some(false),
        _ => None,
    }
}
