//! The parts from which devices are built: the `device` and `modules` keys of a game file.

use std::ops::RangeInclusive;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::names::{Color, Label, Marking, Symbol, list};
use super::ruleset::Columns;

/// The colours that screens have a paint and a pattern for.
pub const PAINTS: &str = "red blue yellow green white black orange purple pink brown grey gray";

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

/// What each kind of module is dealt from.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct ModuleParts {
    pub wires: WireParts,
    pub button: ButtonParts,
    pub keypad: KeypadParts,
    pub say_it_back: PadParts,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct WireParts {
    /// How many wires, such as `{ min: 3, max: 5 }`.
    pub count: Span<1, 8>,
    /// The colours that a wire may have, such as `[red, blue, white]`.
    #[schemars(length(min = 1, max = 12))]
    pub colors: Vec<Color>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct ButtonParts {
    /// What the button may say, such as `[HOLD, PRESS]`.
    #[schemars(length(min = 1, max = 20))]
    pub labels: Vec<Label>,
    /// The colours that the button may have, such as `[red, blue]`.
    #[schemars(length(min = 1, max = 12))]
    pub colors: Vec<Color>,
    /// The colours that the strip may show while the button is held, such as `[blue, white]`.
    #[schemars(length(min = 1, max = 12))]
    pub strip_colors: Vec<Color>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct KeypadParts {
    /// Each symbol's id, then its picture and name, such as `heart: "♥ Heart"`.
    #[schemars(with = "IndexMap<String, String>")]
    pub symbols: IndexMap<Symbol, String>,
    /// Lists of four or more symbol ids, used in place of the ruleset's. No two may share more than three.
    #[schemars(length(max = 12))]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub columns: Columns,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct PadParts {
    /// How many flashes the sequence grows to, such as `{ min: 3, max: 4 }`.
    pub length: Span<1, 8>,
}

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
}

impl SerialParts {
    pub fn characters(&self) -> Vec<char> {
        self.alphabet.to_ascii_uppercase().chars().collect()
    }

    /// What the last character is drawn from. Never empty.
    pub fn digits(&self) -> Vec<char> {
        let digits: Vec<char> = self.alphabet.chars().filter(char::is_ascii_digit).collect();
        if digits.is_empty() { ('0'..='9').collect() } else { digits }
    }
}

impl KeypadParts {
    /// The picture and name of a symbol.
    pub fn caption<'a>(&'a self, symbol: &'a Symbol) -> &'a str {
        self.symbols.get(symbol).unwrap_or(&symbol.0)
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

impl Default for WireParts {
    fn default() -> Self {
        Self { count: Span { min: 3, max: 5 }, colors: list("red blue yellow green white") }
    }
}

impl Default for ButtonParts {
    fn default() -> Self {
        let colors = list("red blue white yellow");
        Self { labels: list("HOLD PRESS ABORT LOVE"), strip_colors: colors.clone(), colors }
    }
}

impl Default for KeypadParts {
    fn default() -> Self {
        let captions =
            "♥ Heart,★ Star,☾ Moon,☀ Sun,♣ Club,✿ Flower,☂ Umbrella,✈ Plane,♫ Music note,⚓ Anchor,♦ Diamond,♠ Spade";
        let with_id = |caption: &str| (caption.split(' ').nth(1).unwrap_or(caption).into(), caption.to_owned());
        Self { symbols: captions.split(',').map(with_id).collect(), columns: Vec::new() }
    }
}

impl Default for PadParts {
    fn default() -> Self {
        Self { length: Span { min: 3, max: 4 } }
    }
}
