//! A range of whole numbers, as a game file writes it.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::load::{Path, Report};

/// Every whole number from `min` to `max` is equally likely.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Span{LEAST}To{MOST}")]
pub struct Span<const LEAST: usize, const MOST: usize> {
    /// The fewest.
    #[schemars(range(min = LEAST, max = MOST))]
    pub min: usize,
    /// The most.
    #[schemars(range(min = LEAST, max = MOST))]
    pub max: usize,
}

impl<const LEAST: usize, const MOST: usize> Span<LEAST, MOST> {
    /// Never empty.
    pub fn values(self) -> RangeInclusive<usize> {
        self.min..=self.max.max(self.min)
    }

    /// Reports ends that are the wrong way round.
    pub fn check(self, at: &Path, report: &mut Report) {
        let Self { min, max } = self;
        if min > max && !["min", "max"].iter().any(|end| report.is_stand_in(&at.join(end))) {
            report.error(at, format!("`min` ({min}) is more than `max` ({max})."), "Swap them.");
        }
    }
}
