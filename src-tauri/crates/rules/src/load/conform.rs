//! Fits a parsed file to a schema, reporting every mismatch and leaving a value that the engine's types can read.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde_yaml::{Mapping, Value};

use super::advice::nearest;
use super::choose::{choose, flag, number};
use super::commas::warn_of_split_items;
use super::later_keys::{is_a_note, may_be_a_note};
use super::mismatch::{Mismatch, counted, description, expectation, within};
use super::node::{Content, Entry, Node, same_word};
use super::prose;
use super::report::{Path, Report, excerpt};
use super::shape::{Field, Shape, Shapes};
use super::syntax::QUOTE_IT;
use super::tree::report_duplicate;
use crate::words::joined;

pub(super) fn conform(root: &Node, shapes: &Shapes, report: &mut Report) -> Value {
    Fitter { shapes, report }.value(
        root,
        &shapes.root,
        &Slot { path: Path::ROOT, name: "game", about: "", is_markdown: false },
    )
}

/// Where a value goes, and what to call it in a message.
struct Slot<'a> {
    path: Path,
    name: &'a str,
    about: &'a str,
    is_markdown: bool,
}

impl Slot<'_> {
    fn inside(&self, step: impl Display) -> Self {
        Self { path: self.path.join(step), ..*self }
    }
}

struct Fitter<'a> {
    shapes: &'a Shapes,
    report: &'a mut Report,
}

impl<'a> Fitter<'a> {
    fn value(&mut self, node: &Node, shape: &'a Shape, slot: &Slot<'_>) -> Value {
        self.report.note_place(&slot.path, node.place);
        let fitted = choose(node, &self.shapes.alternatives(shape)).and_then(|chosen| self.fit(node, chosen, slot));
        fitted.unwrap_or_else(|Mismatch { problem, fix }| {
            let about = if slot.about.is_empty() { "Change it to fit." } else { slot.about };
            self.report.error_at(node.place, format!("`{}` {problem}.", slot.name), fix.unwrap_or(about.to_owned()));
            self.report.locate(&slot.path);
            self.report.note_stand_in(&slot.path);
            self.shapes.stand_in(shape)
        })
    }

    fn fit(&mut self, node: &Node, shape: &'a Shape, slot: &Slot<'_>) -> Result<Value, Mismatch> {
        let wrong_kind = || Mismatch::new(format!("should be {}, not {}", expectation(shape), description(node)));
        match (shape, &node.content) {
            (Shape::Word(word), _) => Ok(word.as_str().into()),
            (Shape::Flag, Content::Scalar { text, .. }) => flag(text).map(Value::from).ok_or_else(wrong_kind),
            (Shape::Integer(range), Content::Scalar { text, .. }) => {
                let whole = number(text).filter(|number| number.fract() == 0.0).ok_or_else(wrong_kind)?;
                within(whole as i64, range, "must be").map(Value::from)
            }
            (Shape::Number(range), Content::Scalar { text, .. }) => {
                within(number(text).ok_or_else(wrong_kind)?, range, "must be").map(Value::from)
            }
            (Shape::Text { length, pattern }, Content::Scalar { text, .. }) => {
                counted(text.trim().chars().count(), length, "characters")?;
                if pattern.as_ref().is_some_and(|pattern| !pattern.is_match(text)) {
                    return Err(Mismatch::new(format!("cannot be {}", description(node))));
                }
                if slot.is_markdown {
                    prose::check(text, node, &slot.path, self.report);
                }
                Ok((**text).into())
            }
            (Shape::Text { .. }, Content::Map(_)) => match node.bare_name() {
                Some(name) => Ok(name.into()),
                None => Err(Mismatch {
                    problem: "should be text, but a colon or brace makes it `key: value`".into(),
                    fix: Some(QUOTE_IT.into()),
                }),
            },
            (Shape::List { item, length }, Content::List(items)) => self.list(items, item, length, slot),
            (Shape::List { item, length }, Content::Scalar { text, .. }) if !text.is_empty() && !text.contains(',') => {
                self.list(std::slice::from_ref(node), item, length, slot)
            }
            (Shape::Record(fields), Content::Map(_)) => Ok(self.record(node, fields, slot)),
            (Shape::Map { key, value }, Content::Map(entries)) => Ok(self.map(entries, key, value, slot)),
            _ => Err(wrong_kind()),
        }
    }

    fn list(
        &mut self,
        items: &[Node],
        shape: &'a Shape,
        length: &RangeInclusive<usize>,
        slot: &Slot<'_>,
    ) -> Result<Value, Mismatch> {
        counted(items.len(), length, "items")?;
        if matches!(shape, Shape::Text { .. }) {
            warn_of_split_items(items, slot.name, self.report);
        }
        let mut values = Vec::new();
        for (index, item) in items.iter().enumerate() {
            if self.report.is_full() && index >= *length.start() {
                break;
            }
            values.push(self.value(item, shape, &slot.inside(index)));
        }
        Ok(Value::Sequence(values))
    }

    fn map(&mut self, entries: &[Entry], key: &'a Shape, value: &'a Shape, slot: &Slot<'_>) -> Value {
        let mut map = Mapping::new();
        for entry in entries {
            if self.report.is_full() {
                break;
            }
            let slot = slot.inside(&entry.key);
            let key = self.value(&Node::scalar(entry.place, &entry.key, false), key, &slot);
            if map.insert(key, self.value(&entry.value, value, &slot)).is_some() && !self.report.is_stand_in(&slot.path)
            {
                report_duplicate(entry, self.report);
            }
        }
        Value::Mapping(map)
    }

    fn record(&mut self, node: &Node, fields: &'a [Field], slot: &Slot<'_>) -> Value {
        let mut record = Mapping::new();
        let mut misspelt = Vec::new();
        for entry in node.entries() {
            let Some(field) = fields.iter().find(|field| same_word(&field.name, &entry.key)) else {
                misspelt.extend(self.unknown_key(node, entry, fields));
                continue;
            };
            let is_blank = match entry.value.bare_text() {
                Some("~" | "null" | "Null" | "NULL") => !field.required,
                text => text == Some(""),
            };
            if record.contains_key(&field.name) {
                report_duplicate(entry, self.report);
            } else if !is_blank && !field.required && is_a_note(&field.name, &entry.value) {
                let message = format!("`{}` is not written as the game needs it, so it is ignored.", field.name);
                self.report.warning_at(entry.place, message, field.about.as_str());
            } else if !is_blank {
                let slot = Slot {
                    path: slot.path.join(&field.name),
                    name: &field.name,
                    about: &field.about,
                    is_markdown: field.is_markdown,
                };
                record.insert(field.name.as_str().into(), self.value(&entry.value, &field.shape, &slot));
            }
        }
        for field in fields {
            let path = slot.path.join(&field.name);
            if misspelt.contains(&field.name.as_str()) {
                self.report.note_stand_in(&path);
            }
            if field.required && !record.contains_key(&field.name) {
                let blank = node.entries().iter().find(|entry| same_word(&entry.key, &field.name));
                self.report.note_place(&path, blank.map_or(node.place, |entry| entry.place));
                let problem = if blank.is_some() { "has no value" } else { "is missing" };
                let fix = format!("Add `{}: …`. {}", field.name, field.about);
                self.report.error(&path, format!("`{}` {problem}.", field.name), fix.trim_end());
                self.report.note_stand_in(&path);
                record.insert(field.name.as_str().into(), self.shapes.stand_in(&field.shape));
            }
        }
        Value::Mapping(record)
    }

    /// A slip for a key that is absent would change the game unnoticed, so it is an error, and that key is returned.
    fn unknown_key(&mut self, record: &Node, entry: &Entry, fields: &'a [Field]) -> Option<&'a str> {
        let message = format!("Unknown key `{}`.", excerpt(&entry.key));
        let known = fields.iter().map(|field| field.name.as_str());
        let near = nearest(&entry.key, known.clone());
        let fix = match near {
            Some(near) => format!("Did you mean `{near}`?"),
            None => {
                format!("Remove it, or check its indent. The keys here are: {}.", joined(known, ", "))
            }
        };
        let meant = near.filter(|near| record.get(near).is_none() && !may_be_a_note(near, &entry.value));
        match meant {
            Some(_) => self.report.error_at(entry.place, message, fix),
            None => self.report.warning_at(entry.place, message + " It is ignored.", fix),
        }
        meant
    }
}
