//! Rules as data, and the one interpreter that solves a module by them.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::device::{Casing, Pad, VOWELS, can_spell};
use super::names::{Color, Label, Marking, MorseWord, Password, Setting, Symbol};

/// The key of `release` that stands for every colour not listed.
pub const OTHER_STRIPS: &str = "other";

pub type Columns = Vec<Vec<Symbol>>;

/// Ordered rules and tables. Only the modules that a level uses need any.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Ruleset {
    /// Rules such as `{ if: { none: blue }, cut: { wire: last } }`. The first that fits is used.
    #[schemars(length(max = 40))]
    pub wires: Vec<WireRule>,
    /// Rules such as `{ if: { label: LOVE }, then: tap }`. The first that fits is used.
    #[schemars(length(max = 20))]
    pub button: Vec<ButtonRule>,
    /// The timer digit on which to let go of a held button, by strip colour: `{ blue: 4, other: 1 }`.
    #[schemars(with = "IndexMap<String, Digit>")]
    pub release: IndexMap<Color, Digit>,
    /// Columns of four or more symbol ids. No two may share more than three.
    #[schemars(length(max = 12))]
    pub keypad: Columns,
    /// Up to 60 words of five letters from A to Z.
    #[schemars(length(max = 60))]
    pub passwords: Vec<Password>,
    /// Each word that the lamp may blink, and its number on the dial: `{ RADIO: "91.5" }`.
    #[schemars(with = "IndexMap<String, Setting>")]
    pub morse: IndexMap<MorseWord, Setting>,
    /// Tables of which pad answers which flash. The first whose `if` fits is used.
    #[schemars(length(max = 8))]
    pub say_it_back: Vec<PadRule>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct WireRule {
    /// All of these must hold. Leave it out of the last rule, so that every device has an answer.
    #[serde(default, rename = "if")]
    pub when: WireCondition,
    /// Such as `{ wire: third }`, or `{ wire: last, color: red }` for the lowest red one.
    pub cut: Cut,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct WireCondition {
    /// There are exactly this many wires. If every rule says, the manual has a list for each number.
    #[schemars(range(min = 1, max = 8))]
    pub count: Option<usize>,
    /// There are exactly this many wires of a colour: `{ red: 2 }`.
    #[schemars(with = "IndexMap<String, usize>")]
    pub exactly: IndexMap<Color, usize>,
    /// There are this many wires of a colour, or more: `{ yellow: 1 }`.
    #[schemars(with = "IndexMap<String, usize>")]
    pub at_least: IndexMap<Color, usize>,
    /// No wire has this colour.
    pub none: Option<Color>,
    /// The top wire has this colour.
    pub first: Option<Color>,
    /// The bottom wire has this colour.
    pub last: Option<Color>,
    #[serde(flatten)]
    pub casing: CasingCondition,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Cut {
    /// `first` to `eighth`, or `last`, counting from the top.
    pub wire: Ordinal,
    /// Count only the wires of this colour.
    pub color: Option<Color>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Ordinal {
    First,
    Second,
    Third,
    Fourth,
    Fifth,
    Sixth,
    Seventh,
    Eighth,
    Last,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ButtonRule {
    /// All of these must hold. Leave it out of the last rule, so that every device has an answer.
    #[serde(default, rename = "if")]
    pub when: ButtonCondition,
    /// `tap` or `hold`.
    pub then: Push,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ButtonCondition {
    /// The button has this colour.
    pub color: Option<Color>,
    /// The button says this.
    pub label: Option<Label>,
    #[serde(flatten)]
    pub casing: CasingCondition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Push {
    Tap,
    Hold,
}

/// From 0 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Digit(#[schemars(range(min = 0, max = 9))] pub u8);

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct PadRule {
    /// All of these must hold. Leave it out of the last table, so that every device has an answer.
    #[serde(default, rename = "if")]
    pub when: CasingCondition,
    /// The answers with no strikes, with one, and so on. The last also serves for more strikes.
    #[schemars(length(min = 1, max = 4))]
    pub answers: Vec<PadAnswers>,
}

/// The pad that answers each flash.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PadAnswers {
    pub red: Pad,
    pub blue: Pad,
    pub green: Pad,
    pub yellow: Pad,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct CasingCondition {
    /// The serial number's last digit is `odd` or `even`.
    pub last_digit: Option<Parity>,
    /// Whether the serial number has a vowel: `true` or `false`.
    pub vowel: Option<bool>,
    /// There are this many batteries, or more.
    pub min_batteries: Option<usize>,
    /// There are this many batteries, or fewer.
    pub max_batteries: Option<usize>,
    /// There is a lit indicator with this label.
    pub lit: Option<Marking>,
    /// There is an unlit indicator with this label.
    pub unlit: Option<Marking>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Parity {
    Even,
    Odd,
}

/// Rules and columns are returned with their position from 0.
impl Ruleset {
    pub fn wire_rule(&self, casing: &Casing, wires: &[Color]) -> Option<(usize, &WireRule)> {
        self.wires.iter().enumerate().find(|(_, rule)| rule.when.casing.holds(casing) && rule.when.fits(wires))
    }

    /// From 1.
    pub fn wire_to_cut(&self, casing: &Casing, wires: &[Color]) -> Option<usize> {
        self.wire_rule(casing, wires)?.1.cut.position(wires)
    }

    pub fn button_rule(&self, casing: &Casing, label: &Label, color: &Color) -> Option<(usize, &ButtonRule)> {
        self.button.iter().enumerate().find(|(_, rule)| rule.when.casing.holds(casing) && rule.when.fits(label, color))
    }

    pub fn push(&self, casing: &Casing, label: &Label, color: &Color) -> Option<Push> {
        self.button_rule(casing, label, color).map(|(_, rule)| rule.then)
    }

    pub fn release_digit(&self, strip: &Color) -> Option<u8> {
        self.release.get(strip).or_else(|| self.release.get(&Color::from(OTHER_STRIPS))).map(|digit| digit.0)
    }

    /// The column that has all these symbols, and the symbols in its order.
    pub fn keypad_order(&self, symbols: &[Symbol]) -> Option<(usize, Vec<&Symbol>)> {
        let has_all = |column: &[Symbol]| symbols.iter().all(|symbol| column.contains(symbol));
        let (at, column) = self.keypad.iter().enumerate().find(|(_, column)| has_all(column))?;
        Some((at, column.iter().filter(|symbol| symbols.contains(symbol)).collect()))
    }

    pub fn passwords_on<'a>(&'a self, wheels: &[String]) -> impl Iterator<Item = &'a Password> {
        self.passwords.iter().filter(move |word| can_spell(wheels, word))
    }

    /// Every setting, lowest first, so that the dial's order says nothing about the words.
    pub fn dial(&self) -> Vec<Setting> {
        let mut dial: Vec<Setting> = self.morse.values().cloned().collect();
        dial.sort_by(|a, b| a.number().unwrap_or_default().total_cmp(&b.number().unwrap_or_default()));
        dial
    }

    pub fn pad_rule(&self, casing: &Casing) -> Option<(usize, &PadRule)> {
        self.say_it_back.iter().enumerate().find(|(_, rule)| rule.when.holds(casing))
    }

    pub fn pad_for(&self, casing: &Casing, strikes: usize, flash: Pad) -> Option<Pad> {
        let answers = &self.pad_rule(casing)?.1.answers;
        answers.get(strikes).or(answers.last()).map(|answers| answers.to(flash))
    }
}

impl CasingCondition {
    pub fn holds(&self, casing: &Casing) -> bool {
        let shows = |name, lit| casing.indicators.iter().any(|light| &light.name == name && light.lit == lit);
        let has_vowel = || casing.serial.chars().any(|letter| VOWELS.contains(&letter.to_ascii_uppercase()));
        self.last_digit.is_none_or(|parity| casing.serial.chars().last().and_then(Parity::of) == Some(parity))
            && self.vowel.is_none_or(|wanted| has_vowel() == wanted)
            && self.min_batteries.is_none_or(|least| casing.batteries >= least)
            && self.max_batteries.is_none_or(|most| casing.batteries <= most)
            && self.lit.as_ref().is_none_or(|name| shows(name, true))
            && self.unlit.as_ref().is_none_or(|name| shows(name, false))
    }
}

impl WireCondition {
    /// Whether the part about the wires holds, whatever the casing.
    pub fn fits(&self, wires: &[Color]) -> bool {
        let count = |color: &Color| wires.iter().filter(|wire| *wire == color).count();
        self.count.is_none_or(|count| wires.len() == count)
            && self.first.as_ref().is_none_or(|color| wires.first() == Some(color))
            && self.last.as_ref().is_none_or(|color| wires.last() == Some(color))
            && self.none.as_ref().is_none_or(|color| !wires.contains(color))
            && self.exactly.iter().all(|(color, wanted)| count(color) == *wanted)
            && self.at_least.iter().all(|(color, wanted)| count(color) >= *wanted)
    }
}

impl WireRule {
    /// Every colour that it mentions.
    pub fn colors(&self) -> impl Iterator<Item = &Color> {
        let WireCondition { exactly, at_least, none, first, last, .. } = &self.when;
        exactly.keys().chain(at_least.keys()).chain([none, first, last, &self.cut.color].into_iter().flatten())
    }
}

impl ButtonCondition {
    /// Whether the part about the button holds, whatever the casing.
    pub fn fits(&self, label: &Label, color: &Color) -> bool {
        self.label.as_ref().is_none_or(|wanted| wanted == label)
            && self.color.as_ref().is_none_or(|wanted| wanted == color)
    }
}

impl Cut {
    /// From 1, if there is such a wire.
    pub fn position(&self, wires: &[Color]) -> Option<usize> {
        let counts = |(_, wire): &(usize, &Color)| self.color.as_ref().is_none_or(|color| color == *wire);
        let mut counted = wires.iter().enumerate().filter(counts);
        let found = if self.wire == Ordinal::Last { counted.next_back() } else { counted.nth(self.wire as usize) };
        found.map(|(at, _)| at + 1)
    }
}

impl Parity {
    pub fn of(digit: char) -> Option<Self> {
        digit.to_digit(10).map(|digit| if digit.is_multiple_of(2) { Self::Even } else { Self::Odd })
    }
}

impl PadAnswers {
    pub fn to(self, flash: Pad) -> Pad {
        [self.red, self.blue, self.green, self.yellow][flash as usize]
    }
}
