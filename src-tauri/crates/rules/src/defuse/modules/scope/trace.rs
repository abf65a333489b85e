//! What the scope draws, and which knob changes what.

use std::fmt::{self, Display};

use rand::Rng as _;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::defuse::cases::Verdict;
use crate::defuse::random::one_of;
use crate::words::variant_name;
use crate::{Message, Rng, messages};

/// How many settings each knob goes round.
pub const STEPS: i8 = 5;
const SHAPES: [Shape; STEPS as usize] = [Shape::Wave, Shape::Square, Shape::Zigzag, Shape::Arches, Shape::Ramp];

/// The outline of each peak of a trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Shape {
    Wave,
    Square,
    Zigzag,
    Arches,
    Ramp,
}

/// A line on the scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Trace {
    /// From 1 to 5.
    height: i8,
    /// From 1 to 5.
    peaks: i8,
    shape: Shape,
}

/// The number of the knob that sets each thing.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Wiring {
    /// The knob for the trace's height: 1, 2 or 3.
    #[schemars(range(min = 1, max = 3))]
    pub height: usize,
    /// The knob for its number of peaks.
    #[schemars(range(min = 1, max = 3))]
    pub peaks: usize,
    /// The knob for its shape.
    #[schemars(range(min = 1, max = 3))]
    pub shape: usize,
}

messages! {
    enum TraceText {
        Wiring { height: usize, peaks: usize, shape: usize } => "defuse-scope-then",
        Trace { shape: String, peaks: i32, height: i32 } => "defuse-scope-trace",
    }
}

impl Verdict for Wiring {
    fn clause(self) -> Message {
        let Self { height, peaks, shape } = self;
        TraceText::Wiring { height, peaks, shape }.into()
    }
}

impl Wiring {
    /// The knobs in their own order.
    pub const PLAIN: Self = Self { height: 1, peaks: 2, shape: 3 };

    /// Whether each thing has a knob to itself.
    pub fn is_sound(self) -> bool {
        self.height != self.peaks && self.peaks != self.shape && self.shape != self.height
    }
}

impl Trace {
    /// Any trace.
    pub fn random(rng: &mut Rng) -> Self {
        Self { height: rng.random_range(1..=STEPS), peaks: rng.random_range(1..=STEPS), shape: one_of(&SHAPES, rng) }
    }

    /// After a knob has turned by fewer than [`STEPS`] clicks. Past its last setting comes its first.
    pub fn twisted(mut self, wiring: Wiring, knob: usize, by: i8) -> Self {
        let round = |from_zero: i8| (from_zero + by).rem_euclid(STEPS);
        if knob == wiring.height {
            self.height = round(self.height - 1) + 1;
        } else if knob == wiring.peaks {
            self.peaks = round(self.peaks - 1) + 1;
        } else {
            self.shape = SHAPES[round(self.shape as i8) as usize];
        }
        self
    }

    /// In words.
    pub fn describe(self) -> Message {
        let shape = variant_name(self.shape);
        TraceText::Trace { shape, peaks: self.peaks.into(), height: self.height.into() }.into()
    }
}

/// For `print`.
impl Display for Trace {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.describe().fmt(formatter)
    }
}
