//! Worked examples in a game file, which the ruleset must agree with.

use schemars::JsonSchema;
use serde::Deserialize;

use super::device::{Casing, Kind, Pad};
use super::game::Design;
use super::morse;
use super::names::{Color, Label, Password, Setting, Symbol};
use super::ruleset::{Digit, Push, Ruleset};
use crate::load::Report;
use crate::path;
use crate::words::joined;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Fixtures {
    wires: Vec<WiresFixture>,
    button: Vec<ButtonFixture>,
    keypad: Vec<KeypadFixture>,
    passwords: Vec<PasswordsFixture>,
    morse: Vec<MorseFixture>,
    say_it_back: Vec<PadsFixture>,
}

#[derive(Deserialize, JsonSchema)]
struct WiresFixture {
    #[serde(flatten)]
    casing: Casing,
    /// The colours, from the top.
    #[schemars(length(min = 1, max = 8))]
    wires: Vec<Color>,
    /// Such as `{ type: cut, index: 2 }`, counting from 1.
    expect: ExpectedCut,
}

#[derive(Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
enum ExpectedCut {
    Cut { index: usize },
}

#[derive(Deserialize, JsonSchema)]
struct ButtonFixture {
    #[serde(flatten)]
    casing: Casing,
    label: Label,
    color: Color,
    /// The strip's colour, which matters only for a hold.
    strip: Option<Color>,
    /// `{ type: tap }`, or such as `{ type: hold, releaseDigit: 4 }`.
    expect: ExpectedPush,
}

#[derive(Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum ExpectedPush {
    Tap,
    Hold { release_digit: Option<Digit> },
}

#[derive(Deserialize, JsonSchema)]
struct KeypadFixture {
    /// The ids of the four symbols on the keypad.
    #[schemars(length(min = 4, max = 4))]
    symbols: Vec<Symbol>,
    /// The same ids, in the order to press them.
    #[schemars(length(min = 4, max = 4))]
    expect: Vec<Symbol>,
}

#[derive(Deserialize, JsonSchema)]
struct PasswordsFixture {
    /// The letters of each of the five wheels, such as `ABCDEF`.
    #[schemars(length(min = 5, max = 5), inner(length(max = 26)))]
    wheels: Vec<String>,
    /// The one word that they spell.
    expect: Password,
}

#[derive(Deserialize, JsonSchema)]
struct MorseFixture {
    /// Dots and dashes in quotes, with a space between letters: `"... --- ..."`.
    #[schemars(regex(pattern = "^[-. ]{1,60}$"))]
    signal: String,
    /// The number on the dial.
    expect: Setting,
}

#[derive(Deserialize, JsonSchema)]
struct PadsFixture {
    #[serde(flatten)]
    casing: Casing,
    /// The strikes so far.
    #[serde(default)]
    strikes: usize,
    /// The pads that flash, in order.
    #[schemars(length(min = 1, max = 8))]
    flashes: Vec<Pad>,
    /// The pads to press, in order.
    #[schemars(length(min = 1, max = 8))]
    expect: Vec<Pad>,
}

impl Fixtures {
    pub(super) fn run(&self, Design { ruleset, .. }: &Design, report: &mut Report) {
        compare(Kind::Wires, &self.wires, ruleset, report);
        compare(Kind::Button, &self.button, ruleset, report);
        compare(Kind::Keypad, &self.keypad, ruleset, report);
        compare(Kind::Passwords, &self.passwords, ruleset, report);
        compare(Kind::Morse, &self.morse, ruleset, report);
        compare(Kind::SayItBack, &self.say_it_back, ruleset, report);
    }
}

trait Fixture {
    /// In words: what the file expects, and what the rules give.
    fn answers(&self, ruleset: &Ruleset) -> (String, Option<String>);
}

fn compare(kind: Kind, fixtures: &[impl Fixture], ruleset: &Ruleset, report: &mut Report) {
    for (index, fixture) in fixtures.iter().enumerate() {
        let (expected, found) = fixture.answers(ruleset);
        if found.as_ref() != Some(&expected) {
            let (key, found) = (kind.key(), found.unwrap_or("no answer".to_owned()));
            report.error(
                &path!("fixtures", key, index, "expect"),
                format!("Fixture {} for `{key}` expects {expected}, but the rules give {found}.", index + 1),
                "Correct the fixture or the `ruleset`. A file without one plays by `classic`, whatever its `manual` says.",
            );
        }
    }
}

impl Fixture for WiresFixture {
    fn answers(&self, ruleset: &Ruleset) -> (String, Option<String>) {
        let ExpectedCut::Cut { index } = self.expect;
        let words = |index| format!("a cut of wire {index}");
        (words(index), ruleset.wire_to_cut(&self.casing, &self.wires).map(words))
    }
}

impl Fixture for ButtonFixture {
    fn answers(&self, ruleset: &Ruleset) -> (String, Option<String>) {
        let words = |push, digit: Option<u8>| match (push, digit) {
            (Push::Tap, _) => "a tap".to_owned(),
            (Push::Hold, None) => "a hold".to_owned(),
            (Push::Hold, Some(digit)) => format!("a hold released on {digit}"),
        };
        let (push, digit) = match self.expect {
            ExpectedPush::Tap => (Push::Tap, None),
            ExpectedPush::Hold { release_digit } => (Push::Hold, release_digit.map(|digit| digit.0)),
        };
        let found_digit = digit.and(self.strip.as_ref()).and_then(|strip| ruleset.release_digit(strip));
        (words(push, digit), ruleset.push(&self.casing, &self.label, &self.color).map(|push| words(push, found_digit)))
    }
}

impl Fixture for KeypadFixture {
    fn answers(&self, ruleset: &Ruleset) -> (String, Option<String>) {
        (joined(&self.expect, ", "), ruleset.keypad_order(&self.symbols).map(|(_, order)| joined(order, ", ")))
    }
}

impl Fixture for PasswordsFixture {
    fn answers(&self, ruleset: &Ruleset) -> (String, Option<String>) {
        let wheels: Vec<String> = self.wheels.iter().map(|wheel| wheel.to_uppercase()).collect();
        (
            self.expect.to_string(),
            Some(joined(ruleset.passwords_on(&wheels), " and ")).filter(|words| !words.is_empty()),
        )
    }
}

impl Fixture for MorseFixture {
    fn answers(&self, ruleset: &Ruleset) -> (String, Option<String>) {
        let found = ruleset.morse.iter().find(|(word, _)| self.signal.split_whitespace().eq(morse::encode(&word.0)));
        (self.expect.to_string(), found.map(|(_, setting)| setting.to_string()))
    }
}

impl Fixture for PadsFixture {
    fn answers(&self, ruleset: &Ruleset) -> (String, Option<String>) {
        let words = |pads: &[Pad]| joined(pads.iter().map(|pad| pad.name()), ", ");
        let found: Option<Vec<Pad>> =
            self.flashes.iter().map(|&flash| ruleset.pad_for(&self.casing, self.strikes, flash)).collect();
        (words(&self.expect), found.as_deref().map(words))
    }
}
