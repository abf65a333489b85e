//! Passwords: five wheels of six letters, which can spell just one word of a list.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::defuse::casing::CasingParts;
use crate::defuse::checker::{Checker, Comparison};
use crate::defuse::module::{Context, Explanation, Module, MoveInfo, Outcome, SpecOf, try_once};
use crate::defuse::names::{check_repeats, list, name};
use crate::defuse::page::Block;
use crate::defuse::random::some_of;
use crate::words::{joined, worded};
use crate::{Argument, Conjunction, Message, Refusal, Rng, messages, refusals};

const WHEELS: usize = 5;
const LETTERS_ON_A_WHEEL: usize = 6;
const DECOYS_TRIED: usize = 4;

/// What endless games draw from. Their order is part of what a manual's code means.
/// Many share letters, so that one wheel seldom settles it.
const PASSWORDS: &str = "\
    BEACH BEARD BLAZE BLEND BLOOM BOARD BRAIN BRAVE BREAD BRICK BROOM BRUSH \
    CHAIR CHALK CHARM CHEST CLOAK CLOCK CLOUD COAST CORAL CRANE CREAM CROWN \
    FEAST FLAME FLASK FLOAT FLOUR FLUTE FRAME FROST GHOST GLASS GLOVE GRAIN GRAPE GRILL \
    MANGO MAPLE MARCH MEDAL MELON MONTH MOUSE MOUTH PEACH PEARL PIANO PLANT PLATE PLUME PRIZE PROUD \
    SCARF SHARK SHELL SHORE SLATE SMILE SMOKE SNAIL SPARK SPICE SPOON STAMP STONE STORM \
    TABLE THORN TIGER TOAST TORCH TOWEL TRAIN TROUT WAGON WALTZ WATCH WHALE WHEAT WHISK";

name! {
    /// A word of five letters from A to Z.
    Password, to_uppercase, regex(pattern = "^[A-Za-z]{5}$")
}

/// The passwords' key under `ruleset`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct PasswordRules {
    /// Up to 60 words of five letters from A to Z.
    #[schemars(length(max = 60))]
    passwords: Vec<Password>,
}

#[derive(Deserialize, JsonSchema)]
pub struct PasswordsFixture {
    /// The letters of each of the five wheels, such as `ABCDEF`.
    #[schemars(length(min = 5, max = 5), inner(length(max = 26)))]
    wheels: Vec<String>,
    /// The one word that they spell.
    expect: Password,
}

/// A dealt set of wheels. It hides nothing, so it is its own face.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(rename = "PasswordsFace")]
pub struct Passwords {
    /// The letters of each wheel.
    wheels: Vec<String>,
    tried: Vec<Password>,
}

/// A move on the wheels.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PasswordsGesture {
    /// Enters a word.
    Submit {
        /// What the wheels show.
        word: Password,
    },
}

messages! {
    enum PasswordsText {
        Title => "defuse-passwords-title",
        Instructions => "defuse-passwords-instructions",
        Did { word: Password } => "defuse-passwords-did",
        Rule { wheels: Argument } => "defuse-passwords-rule",
        Answer { word: Password } => "defuse-passwords-answer",
        Wheel { number: u8, letters: String } => "defuse-print-wheel",
    }
}

refusals! {
    enum PasswordsRefusal {
        CannotSpell => ("cannot-spell", "defuse-passwords-refused-cannot-spell"),
    }
}

impl Module for Passwords {
    type Parts = ();
    type Rules = PasswordRules;
    type Fixture = PasswordsFixture;
    type Face = Self;
    type Gesture = PasswordsGesture;

    const GESTURES: &[&str] = &["submit"];

    fn title() -> Message {
        PasswordsText::Title.into()
    }

    /// Starts from one word, and adds only letters that complete no other. Other words' letters come first, as decoys.
    fn deal(spec: SpecOf<'_, Self>, rng: &mut Rng) -> Option<Self> {
        let words = &spec.rules.passwords;
        let mut wheels: Vec<String> = words.choose(rng)?.0.chars().map(String::from).collect();
        let alphabet: Vec<char> = ('A'..='Z').collect();
        for at in some_of(&(0..wheels.len()).collect::<Vec<_>>(), wheels.len(), rng) {
            let decoys = words.choose_multiple(rng, DECOYS_TRIED).filter_map(|word| word.0.chars().nth(at));
            for letter in decoys.chain(some_of(&alphabet, alphabet.len(), rng)) {
                if wheels[at].len() < LETTERS_ON_A_WHEEL && !wheels[at].contains(letter) {
                    wheels[at].push(letter);
                    if spec.rules.words_on(&wheels).nth(1).is_some() {
                        wheels[at].pop();
                    }
                }
            }
            let letters: Vec<char> = wheels[at].chars().collect();
            wheels[at] = some_of(&letters, LETTERS_ON_A_WHEEL, rng).into_iter().collect();
        }
        Some(Self { wheels, tried: Vec::new() })
    }

    fn face(&self, _: SpecOf<'_, Self>) -> Self {
        self.clone()
    }

    fn print(face: &Self) -> String {
        let wheel = |(letters, number): (&String, u8)| {
            worded(PasswordsText::Wheel { number, letters: joined(letters.chars(), " ") })
        };
        joined(face.wheels.iter().zip(1..).map(wheel), "\n")
    }

    fn act(&mut self, gesture: PasswordsGesture, context: Context<'_, Self>, _: MoveInfo) -> Result<Outcome, Refusal> {
        let PasswordsGesture::Submit { word } = gesture;
        if !can_spell(&self.wheels, &word) {
            return Err(PasswordsRefusal::CannotSpell.into());
        }
        try_once(&mut self.tried, &word)?;
        Ok(Outcome::solves_if(context.rules.passwords.contains(&word), PasswordsText::Did { word }))
    }

    fn explain(&self, context: Context<'_, Self>) -> Option<Explanation> {
        let wheels = Argument::list(self.wheels.clone(), Conjunction::Comma);
        let word = context.rules.words_on(&self.wheels).next()?.clone();
        Some(Explanation::new(PasswordsText::Rule { wheels }, PasswordsText::Answer { word }))
    }

    fn manual(spec: SpecOf<'_, Self>) -> Vec<Block> {
        let mut words: Vec<String> = spec.rules.passwords.iter().map(Password::to_string).collect();
        words.sort_unstable();
        vec![Block::Paragraph(PasswordsText::Instructions.into()), Block::Words(words)]
    }

    fn has_rules(rules: &PasswordRules) -> bool {
        !rules.passwords.is_empty()
    }

    /// With five letters to spare at each position, a wheel can always be filled without spelling a second word.
    fn check_rules(spec: SpecOf<'_, Self>, Checker { report, rules_at, .. }: &mut Checker<'_>) {
        let words = &spec.rules.passwords;
        check_repeats(words, rules_at, report);
        let most = ('A'..='Z').count() - (LETTERS_ON_A_WHEEL - 1);
        for wheel in 0..WHEELS {
            if words.iter().filter_map(|word| word.0.chars().nth(wheel)).collect::<BTreeSet<_>>().len() > most {
                let message = format!("The words leave too few spare letters to fill wheel {}.", wheel + 1);
                report.error(rules_at, message, format!("Use at most {most} different letters in that position."));
            }
        }
    }

    fn solve_fixture(fixture: &PasswordsFixture, rules: &PasswordRules) -> Comparison {
        let wheels: Vec<String> = fixture.wheels.iter().map(|wheel| wheel.to_uppercase()).collect();
        let words = joined(rules.words_on(&wheels), " and ");
        Comparison { expected: fixture.expect.to_string(), found: (!words.is_empty()).then_some(words) }
    }

    fn invent(_: &CasingParts, (): &mut (), rng: &mut Rng) -> PasswordRules {
        PasswordRules { passwords: some_of(&list(PASSWORDS), 24, rng) }
    }
}

impl PasswordRules {
    fn words_on<'a>(&'a self, wheels: &[String]) -> impl Iterator<Item = &'a Password> {
        self.passwords.iter().filter(move |word| can_spell(wheels, word))
    }
}

/// Whether the wheels can be turned to show a word.
fn can_spell(wheels: &[String], word: &Password) -> bool {
    word.0.len() == wheels.len() && word.0.chars().zip(wheels).all(|(letter, wheel)| wheel.contains(letter))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_choice_of_passwords_leaves_letters_to_fill_the_wheels() {
        let words: Vec<&str> = PASSWORDS.split_whitespace().collect();
        assert!(words.iter().all(|word| word.len() == WHEELS));
        for wheel in 0..WHEELS {
            let unused = ('A'..='Z').filter(|&letter| words.iter().all(|word| !word[wheel..].starts_with(letter)));
            assert!(unused.count() >= LETTERS_ON_A_WHEEL - 1, "wheel {wheel}");
        }
    }
}
