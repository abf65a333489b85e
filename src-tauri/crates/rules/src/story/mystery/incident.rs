//! One crime, with the places, scenes and sentences that belong to it alone.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::entries::{Labelled, Lines, Paper};

/// Its terms, lists and lines come before those of its setting.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Incident {
    pub title: String,
    pub deed: String,
    pub opening: String,
    /// News of it, part of the way through.
    pub meanwhile: String,
    pub means: Vec<String>,
    /// The last scene, with a paragraph to a line.
    pub summing_up: Lines,
    pub terms: BTreeMap<String, String>,
    /// Of the building where the culprit hid.
    pub rooms: Vec<Labelled>,
    /// What its first statements are written on.
    pub statements: Vec<Paper>,
    pub lists: BTreeMap<String, Lines>,
    /// How a motive led to this crime, as the detective puts it to the culprit, by the motive's id.
    pub reasons: BTreeMap<String, String>,
    pub lines: BTreeMap<String, Lines>,
}
