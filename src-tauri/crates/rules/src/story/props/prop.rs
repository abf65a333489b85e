//! A prop, and how its names are read.

use serde::{Deserialize, Serialize};

pub(super) const MAX_PROPS: usize = 24;
pub(super) const MAX_VALUES: usize = 16;

/// The position of each prop's value in its list.
pub(in crate::story) type Values = [u8; MAX_PROPS];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Prop {
    pub(super) name: String,
    pub(super) values: Vec<String>,
}

impl Prop {
    pub(super) fn position(&self, value: &str) -> Option<u8> {
        (0..).zip(&self.values).find(|(_, known)| same_name(known, value)).map(|(position, _)| position)
    }
}

/// A value as players read it.
pub(super) fn spaced(value: &str) -> String {
    value.replace('_', " ")
}

pub(super) fn same_name(one: &str, other: &str) -> bool {
    spaced(one.trim()).to_lowercase() == spaced(other.trim()).to_lowercase()
}
