//! The outside of a device, and the `device` key of a game file, from which it is dealt.

use std::fmt::{self, Display};

use rand::Rng as _;
use rand::seq::IndexedRandom;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::names::{Marking, check_repeats, list};
use super::random::{picks, some_of};
use super::span::Span;
use crate::load::Report;
use crate::words::counted;
use crate::{Rng, path};

/// What a rule means by a vowel.
pub const VOWELS: [char; 5] = ['A', 'E', 'I', 'O', 'U'];

/// Their order is part of what a manual's code means.
const INVENTED_MARKINGS: &str = "ANT BEE COD DOG EEL ELK EMU GNU HEN JAY KOI PIG RAM YAK";

/// What is on the outside of a device.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
pub struct Casing {
    /// The serial number, which ends in a digit.
    #[schemars(regex(pattern = "^[A-Za-z0-9]*[0-9]$"))]
    pub serial: String,
    /// How many batteries.
    pub batteries: usize,
    /// Such as `[{ name: OWL, lit: true }]`.
    pub indicators: Vec<Indicator>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, TS)]
pub struct Indicator {
    pub name: Marking,
    pub lit: bool,
}

/// What every device carries, whatever its modules.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct CasingParts {
    pub serial: SerialParts,
    /// How many batteries, such as `{ min: 0, max: 4 }`.
    pub batteries: Span<0, 12>,
    /// Lights with three-letter labels. Leave it out for none.
    pub indicators: IndicatorParts,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct SerialParts {
    /// How many characters. The last is always a digit.
    #[schemars(range(min = 1, max = 16))]
    pub length: usize,
    /// The letters and digits to draw from, with nothing between them.
    #[schemars(regex(pattern = "^[A-Za-z0-9]{1,100}$"))]
    pub alphabet: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct IndicatorParts {
    /// How many lights a device has, such as `{ min: 1, max: 3 }`. Each is lit half the time.
    pub count: Span<0, 6>,
    /// Up to six labels of three letters, such as `[OWL, FOX]`.
    #[schemars(length(max = 6))]
    pub labels: Vec<Marking>,
}

impl Indicator {
    /// In English, for `check`.
    fn lit_or_unlit(&self) -> &'static str {
        if self.lit { "lit" } else { "unlit" }
    }
}

/// In English, for the examples that `check` gives.
impl Display for Casing {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "serial number {}, {}", self.serial, counted(self.batteries, "battery", "batteries"))?;
        self.indicators.iter().try_for_each(|light| write!(formatter, ", {} {}", light.name, light.lit_or_unlit()))
    }
}

impl CasingParts {
    /// The casing of one device.
    pub fn deal(&self, rng: &mut Rng) -> Casing {
        let mut serial = picks(&self.serial.characters(), self.serial.length.saturating_sub(1), rng);
        serial.extend(self.serial.digits().choose(rng));
        let batteries = rng.random_range(self.batteries.values());
        let names = some_of(&self.indicators.labels, rng.random_range(self.indicators.count.values()), rng);
        let indicators = names.into_iter().map(|name| Indicator { name, lit: rng.random() }).collect();
        Casing { serial: serial.into_iter().collect(), batteries, indicators }
    }

    /// The parts of an endless game.
    pub fn invent(rng: &mut Rng) -> Self {
        let labels = some_of(&list(INVENTED_MARKINGS), 4, rng);
        Self { indicators: IndicatorParts { count: Span { min: 1, max: 3 }, labels }, ..Self::default() }
    }

    /// Reports whatever cannot be dealt.
    pub fn check(&self, report: &mut Report) {
        let (IndicatorParts { count, labels }, at) = (&self.indicators, path!("device", "indicators"));
        self.batteries.check(&path!("device", "batteries"), report);
        count.check(&at.join("count"), report);
        check_repeats(labels, &at.join("labels"), report);
        if count.max > labels.len() {
            report.error(&at.join("count"), "There can be more lights than labels.", "Add labels, or lower `max`.");
        }
    }
}

impl SerialParts {
    /// What all but the last character are drawn from.
    pub fn characters(&self) -> Vec<char> {
        self.alphabet.to_ascii_uppercase().chars().collect()
    }

    /// What the last character is drawn from. Never empty.
    pub fn digits(&self) -> Vec<char> {
        let digits: Vec<char> = self.alphabet.chars().filter(char::is_ascii_digit).collect();
        if digits.is_empty() { ('0'..='9').collect() } else { digits }
    }
}

impl Default for CasingParts {
    fn default() -> Self {
        let indicators = IndicatorParts { count: Span { min: 0, max: 0 }, labels: Vec::new() };
        Self { serial: SerialParts::default(), batteries: Span { min: 0, max: 4 }, indicators }
    }
}

impl Default for SerialParts {
    fn default() -> Self {
        Self { length: 6, alphabet: ('A'..='Z').filter(|letter| !"IO".contains(*letter)).chain('0'..='9').collect() }
    }
}
