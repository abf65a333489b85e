//! A dealt device: its casing, and each module with what has been done to it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::names::{Color, Label, Marking, MorseWord, Password, Setting, Symbol};

pub const KEYS: usize = 4;
pub const WHEELS: usize = 5;
pub const LETTERS_ON_A_WHEEL: usize = 6;
pub const VOWELS: [char; 5] = ['A', 'E', 'I', 'O', 'U'];

/// A kind of module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    Wires,
    Button,
    Keypad,
    Passwords,
    Morse,
    SayItBack,
}

impl Kind {
    pub const ALL: [Self; 6] = [Self::Wires, Self::Button, Self::Keypad, Self::Passwords, Self::Morse, Self::SayItBack];

    /// What players call it.
    pub fn title(self) -> &'static str {
        ["Wires", "Button", "Keypad", "Passwords", "Morse Light", "Say It Back"][self as usize]
    }

    /// What files call it.
    pub fn key(self) -> &'static str {
        ["wires", "button", "keypad", "passwords", "morse", "sayItBack"][self as usize]
    }
}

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

/// One of the four pads of Say It Back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "camelCase")]
pub enum Pad {
    Red,
    Blue,
    Green,
    Yellow,
}

impl Pad {
    pub const ALL: [Self; 4] = [Self::Red, Self::Blue, Self::Green, Self::Yellow];

    pub fn name(self) -> &'static str {
        ["red", "blue", "green", "yellow"][self as usize]
    }
}

/// No module stores its answer: the ruleset works that out at each move.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Module {
    Wires(Wires),
    Button(Button),
    Keypad(Keypad),
    Passwords(Passwords),
    Morse(Morse),
    SayItBack(SayItBack),
}

impl Module {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Wires(_) => Kind::Wires,
            Self::Button(_) => Kind::Button,
            Self::Keypad(_) => Kind::Keypad,
            Self::Passwords(_) => Kind::Passwords,
            Self::Morse(_) => Kind::Morse,
            Self::SayItBack(_) => Kind::SayItBack,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Wires {
    /// From the top.
    pub colors: Vec<Color>,
    /// Positions from 1.
    pub cut: Vec<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Button {
    pub label: Label,
    pub color: Color,
    pub strip: Color,
    pub held_since: Option<u64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Keypad {
    pub symbols: Vec<Symbol>,
    /// The right presses so far.
    pub pressed: Vec<Symbol>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Passwords {
    /// The letters of each wheel.
    pub wheels: Vec<String>,
    pub tried: Vec<Password>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Morse {
    pub word: MorseWord,
    pub tried: Vec<Setting>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SayItBack {
    pub sequence: Vec<Pad>,
    /// How much of the sequence flashes in this round.
    pub shown: usize,
    /// How many of those have been answered.
    pub answered: usize,
}

impl SayItBack {
    pub fn flashes(&self) -> Vec<Pad> {
        self.sequence.iter().copied().take(self.shown).collect()
    }
}

/// Whether the wheels can be turned to show a word.
pub fn can_spell(wheels: &[String], word: &Password) -> bool {
    word.0.len() == wheels.len() && word.0.chars().zip(wheels).all(|(letter, wheel)| wheel.contains(letter))
}
