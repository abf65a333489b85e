//! What a rule of any kind may ask about the casing: how it is judged, worded and invented.

use rand::Rng as _;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::casing::{Casing, CasingParts, VOWELS};
use super::names::Marking;
use super::page::Block;
use super::random::one_of;
use crate::{Message, Rng, messages};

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

messages! {
    enum CasingText {
        LastDigit { is_even: bool } => "defuse-if-last-digit",
        Vowel { has_vowel: bool } => "defuse-if-vowel",
        BatteriesExactly { count: usize } => "defuse-if-batteries-exactly",
        BatteriesAtLeast { count: usize } => "defuse-if-batteries-at-least",
        BatteriesAtMost { count: usize } => "defuse-if-batteries-at-most",
        Lit { marking: Marking } => "defuse-if-lit",
        Unlit { marking: Marking } => "defuse-if-unlit",
        ZeroNote => "defuse-note-zero",
        VowelsNote { has_i_or_o: bool } => "defuse-note-vowels",
        IndicatorsNote => "defuse-note-indicators",
    }
}

impl CasingCondition {
    /// Whether all that it asks is true of this casing.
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

    /// A clause for each thing that it asks.
    pub fn clauses(&self) -> Vec<Message> {
        let mut clauses = Vec::new();
        clauses.extend(self.last_digit.map(|parity| CasingText::LastDigit { is_even: parity == Parity::Even }));
        clauses.extend(self.vowel.map(|has_vowel| CasingText::Vowel { has_vowel }));
        match (self.min_batteries.filter(|&least| least > 0), self.max_batteries) {
            (Some(least), Some(most)) if least == most => clauses.push(CasingText::BatteriesExactly { count: least }),
            (least, most) => {
                clauses.extend(least.map(|count| CasingText::BatteriesAtLeast { count }));
                clauses.extend(most.map(|count| CasingText::BatteriesAtMost { count }));
            }
        }
        clauses.extend(self.lit.clone().map(|marking| CasingText::Lit { marking }));
        clauses.extend(self.unlit.clone().map(|marking| CasingText::Unlit { marking }));
        clauses.into_iter().map(Message::from).collect()
    }

    /// One question about any part of the casing.
    pub fn invent(parts: &CasingParts, rng: &mut Rng) -> Self {
        let mut when = Self::default();
        match rng.random_range(0..7) {
            0 | 1 => return Self::invent_for_serial(rng),
            2 => when.min_batteries = Some(one_of(&[2, 3], rng)),
            3 => when.max_batteries = Some(one_of(&[0, 1, 2], rng)),
            4 | 5 => when.lit = Some(one_of(&parts.indicators.labels, rng)),
            _ => when.unlit = Some(one_of(&parts.indicators.labels, rng)),
        }
        when
    }

    /// One question about the serial number.
    pub fn invent_for_serial(rng: &mut Rng) -> Self {
        if rng.random() {
            Self { vowel: Some(rng.random()), ..Self::default() }
        } else {
            Self { last_digit: Some(one_of(&[Parity::Even, Parity::Odd], rng)), ..Self::default() }
        }
    }
}

impl Parity {
    /// None for anything but a digit.
    pub fn of(digit: char) -> Option<Self> {
        digit.to_digit(10).map(|digit| if digit.is_multiple_of(2) { Self::Even } else { Self::Odd })
    }
}

/// A footnote on each term in a page's conditions that two people could take differently.
pub fn notes<'a>(conditions: impl Iterator<Item = &'a CasingCondition> + Clone, parts: &CasingParts) -> Option<Block> {
    let asks = |about: fn(&CasingCondition) -> bool| conditions.clone().any(about);
    let mut notes = Vec::new();
    if asks(|when| when.last_digit.is_some()) {
        notes.push(CasingText::ZeroNote.into());
    }
    if asks(|when| when.vowel.is_some()) {
        let has_i_or_o = parts.serial.characters().iter().any(|letter| "IO".contains(*letter));
        notes.push(CasingText::VowelsNote { has_i_or_o }.into());
    }
    if asks(|when| when.lit.is_some() || when.unlit.is_some()) {
        notes.push(CasingText::IndicatorsNote.into());
    }
    (!notes.is_empty()).then_some(Block::Notes(notes))
}
