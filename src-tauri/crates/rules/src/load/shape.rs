//! The part of JSON Schema that schemars writes, read into a form that is easy to match a file against.

use std::any::TypeId;
use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use regex_lite::Regex;
use serde_json::{Map, Value};
use serde_yaml::{Mapping, Value as Yaml};

use crate::{Engine, schema};

/// What a value may be.
#[derive(Debug)]
pub(super) enum Shape {
    Text {
        length: RangeInclusive<usize>,
        pattern: Option<Regex>,
    },
    /// Exactly this word: a variant of an enum.
    Word(String),
    Integer(RangeInclusive<i64>),
    Number(RangeInclusive<f64>),
    Flag,
    List {
        item: Box<Shape>,
        length: RangeInclusive<usize>,
    },
    Record(Vec<Field>),
    Map {
        key: Box<Shape>,
        value: Box<Shape>,
    },
    Either(Vec<Shape>),
    Named(String),
}

#[derive(Debug)]
pub(super) struct Field {
    pub name: String,
    pub required: bool,
    /// The field's doc comment.
    pub about: String,
    pub is_markdown: bool,
    pub shape: Shape,
}

/// A whole schema.
pub(super) struct Shapes {
    pub root: Shape,
    named: HashMap<String, Shape>,
}

impl Shapes {
    /// Those of an engine's game files. Working them out takes longer than loading a small game, so they are kept.
    pub fn of_file<E: Engine>() -> Arc<Self> {
        static KEPT: LazyLock<Mutex<HashMap<TypeId, Arc<Shapes>>>> = LazyLock::new(Mutex::default);
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(kept.entry(TypeId::of::<E>()).or_insert_with(|| Arc::new(Self::new(&schema::of_file::<E>()))))
    }

    pub fn new(schema: &Value) -> Self {
        let definitions = schema["definitions"].as_object().into_iter().flatten();
        let named = definitions.map(|(name, shape)| (format!("#/definitions/{name}"), read(shape, schema))).collect();
        Self { root: read(schema, schema), named }
    }

    /// The alternatives that a shape allows, none of them an `Either` or `Named`.
    pub fn alternatives<'a>(&'a self, shape: &'a Shape) -> Vec<&'a Shape> {
        match shape {
            Shape::Named(name) => self.named.get(name).map_or_else(Vec::new, |shape| self.alternatives(shape)),
            Shape::Either(shapes) => shapes.iter().flat_map(|shape| self.alternatives(shape)).collect(),
            shape => vec![shape],
        }
    }

    /// The plainest value of a shape.
    pub fn stand_in(&self, shape: &Shape) -> Yaml {
        match self.alternatives(shape).first() {
            Some(Shape::Word(word)) => word.as_str().into(),
            Some(Shape::Integer(range)) => 1.clamp(*range.start(), *range.end()).into(),
            Some(Shape::Number(range)) => 0_f64.clamp(*range.start(), *range.end()).into(),
            Some(Shape::Flag) => false.into(),
            Some(Shape::List { item, length }) => (0..*length.start()).map(|_| self.stand_in(item)).collect(),
            Some(Shape::Map { .. }) => Mapping::new().into(),
            Some(Shape::Record(fields)) => {
                let required = fields.iter().filter(|field| field.required);
                Yaml::Mapping(required.map(|field| (field.name.as_str().into(), self.stand_in(&field.shape))).collect())
            }
            _ => "".into(),
        }
    }
}

fn read(schema: &Value, root: &Value) -> Shape {
    let mut own = schema.as_object().cloned().unwrap_or_default();
    own.retain(|key, _| !["description", "default", "title", "examples", "definitions"].contains(&key.as_str()));
    if let Some(Value::String(name)) = own.remove("$ref") {
        // A bare reference stays a name, so that a type which holds itself has an end.
        return match root.pointer(name.trim_start_matches('#')) {
            Some(target) if !own.is_empty() => read(&merged(own, target), root),
            _ => Shape::Named(name),
        };
    }
    if let Some(Value::Array(parts)) = own.remove("allOf") {
        return read(&parts.iter().fold(Value::Object(own), |all, part| merged(object(all), part)), root);
    }
    if let Some(Value::Array(branches)) = own.remove("oneOf").or_else(|| own.remove("anyOf")) {
        let branches = branches.iter().filter(|branch| branch["type"] != "null");
        return Shape::Either(branches.map(|branch| read(&merged(own.clone(), branch), root)).collect());
    }
    if let Some(word) = schema["const"].as_str() {
        return Shape::Word(word.to_owned());
    }
    if let Some(words) = schema["enum"].as_array() {
        return Shape::Either(words.iter().filter_map(Value::as_str).map(|word| Shape::Word(word.into())).collect());
    }
    read_by_type(schema, root)
}

fn read_by_type(schema: &Value, root: &Value) -> Shape {
    let count = |key: &str| schema[key].as_u64().and_then(|count| usize::try_from(count).ok());
    let length = |min, max| count(min).unwrap_or(0)..=count(max).unwrap_or(usize::MAX);
    let (minimum, maximum) = (schema["minimum"].as_f64(), schema["maximum"].as_f64());
    match schema["type"].as_str().or_else(|| schema["type"][0].as_str()) {
        Some("boolean") => Shape::Flag,
        Some("integer") => whole_numbers(minimum.map(|min| min as i64), maximum.map(|max| max as i64)),
        Some("number") => Shape::Number(minimum.unwrap_or(f64::MIN)..=maximum.unwrap_or(f64::MAX)),
        Some("array") => {
            Shape::List { item: Box::new(read(&schema["items"], root)), length: length("minItems", "maxItems") }
        }
        Some("object") => read_object(schema, root),
        _ => {
            let pattern = schema["pattern"].as_str().and_then(|pattern| Regex::new(pattern).ok());
            Shape::Text { length: length("minLength", "maxLength"), pattern }
        }
    }
}

/// Without a stated limit a number must fit 32 bits, which every integer field can hold.
fn whole_numbers(min: Option<i64>, max: Option<i64>) -> Shape {
    Shape::Integer(min.unwrap_or(i32::MIN.into())..=max.unwrap_or(i32::MAX.into()))
}

fn read_object(schema: &Value, root: &Value) -> Shape {
    // schemars describes a map with integer keys by a pattern.
    if let Some(value) = schema["patternProperties"].as_object().and_then(|patterns| patterns.values().next()) {
        return Shape::Map { key: Box::new(whole_numbers(Some(0), None)), value: Box::new(read(value, root)) };
    }
    if schema["additionalProperties"].is_object() {
        let (key, value) = (read(&Value::Null, root), read(&schema["additionalProperties"], root));
        return Shape::Map { key: Box::new(key), value: Box::new(value) };
    }
    let field = |(name, shape): (&String, &Value)| Field {
        name: name.clone(),
        required: schema["required"].as_array().is_some_and(|required| required.iter().any(|key| key == name)),
        about: shape["description"].as_str().unwrap_or_default().replace('\n', " "),
        is_markdown: shape[schema::MEDIA_TYPE].is_string(),
        shape: read(shape, root),
    };
    Shape::Record(schema["properties"].as_object().into_iter().flatten().map(field).collect())
}

/// A schema that asks for all that both ask for.
fn merged(mut own: Map<String, Value>, other: &Value) -> Value {
    for (key, value) in other.as_object().into_iter().flatten() {
        match (key.as_str(), own.get_mut(key), value) {
            ("properties", Some(Value::Object(have)), Value::Object(more)) => have.extend(more.clone()),
            ("required", Some(Value::Array(have)), Value::Array(more)) => have.extend(more.clone()),
            (_, Some(_), _) => {}
            (_, None, _) => drop(own.insert(key.clone(), value.clone())),
        }
    }
    Value::Object(own)
}

fn object(value: Value) -> Map<String, Value> {
    if let Value::Object(map) = value { map } else { Map::new() }
}
