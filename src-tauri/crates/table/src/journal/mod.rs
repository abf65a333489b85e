//! A pair's journal. Their history holds its `entries`, which merge like the rest, and `evenings` arranges them to be read.

pub(crate) mod entries;
pub(crate) mod evenings;
