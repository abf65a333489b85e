//! Morse Light: a lamp that blinks a word, and a dial on which to send that word's setting.

use indexmap::IndexMap;
use rand::seq::IndexedRandom;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use ts_rs::TS;

use crate::defuse::casing::CasingParts;
use crate::defuse::checker::{Checker, Comparison};
use crate::defuse::module::{Context, Explanation, Module, MoveInfo, Outcome, SpecOf, try_once};
use crate::defuse::names::{list, name};
use crate::defuse::page::{Block, Cell, Table, typeset_marks};
use crate::defuse::random::some_of;
use crate::words::{joined, worded};
use crate::{Message, Refusal, Rng, messages, refusals};

const MAX_WORDS: usize = 40;

/// A to Z in International Morse code (ITU-R M.1677-1).
const CODES: [&str; 26] = [
    ".-", "-...", "-.-.", "-..", ".", "..-.", "--.", "....", "..", ".---", "-.-", ".-..", "--", "-.", "---", ".--.",
    "--.-", ".-.", "...", "-", "..-", "...-", ".--", "-..-", "-.--", "--..",
];

/// What endless games draw from. Their order is part of what a manual's code means.
/// Short, and many begin alike, so that the first letter seldom settles it.
const MORSE_WORDS: &str = "\
    BARN BATH BEAN BELT BIRD BOAT BONE DART DESK DICE DISH DOME DUSK \
    HARP HERB HIVE HOOK HORN LAMP LEAF LIME LION LOFT NEST NOON NOTE \
    SAND SEAL SHED SHIP SILK SNOW SOAP SOUP TAXI TENT TIDE TOAD TREE TUBA";

name! {
    /// A word of two to eight letters from A to Z.
    MorseWord, to_uppercase, regex(pattern = "^[A-Za-z]{2,8}$")
}
name! {
    /// A number on the dial, such as `"91.5"`.
    Setting, to_owned, regex(pattern = r"^[0-9]{1,4}(\.[0-9]{1,3})?$")
}

/// The lamp's key under `ruleset`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct MorseRules {
    /// Each word that the lamp may blink, and its number on the dial: `{ RADIO: "91.5" }`.
    #[schemars(with = "IndexMap<String, Setting>")]
    morse: IndexMap<MorseWord, Setting>,
}

#[derive(Deserialize, JsonSchema)]
pub struct MorseFixture {
    /// Dots and dashes in quotes, with a space between letters: `"... --- ..."`.
    #[schemars(regex(pattern = "^[-. ]{1,60}$"))]
    signal: String,
    /// The number on the dial.
    expect: Setting,
}

/// A dealt lamp.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Morse {
    word: MorseWord,
    tried: Vec<Setting>,
}

/// A lamp and its dial.
#[derive(Serialize, TS)]
pub struct MorseFace {
    /// The dots and dashes of each letter.
    signal: Vec<String>,
    dial: Vec<Setting>,
    tried: Vec<Setting>,
}

/// A move on the dial.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum MorseGesture {
    /// Sends on one setting.
    Tune {
        /// One of the dial's.
        #[serde(deserialize_with = "text_or_number")]
        #[ts(as = "Setting")]
        setting: Setting,
    },
}

messages! {
    enum MorseText {
        Title => "defuse-morse-title",
        Instructions => "defuse-morse-instructions",
        LetterColumn => "defuse-morse-column-letter",
        FlashesColumn => "defuse-morse-column-flashes",
        SettingsHeading => "defuse-morse-settings-heading",
        WordColumn => "defuse-morse-column-word",
        SettingColumn => "defuse-morse-column-setting",
        Did { setting: Setting, word: MorseWord } => "defuse-morse-did",
        Rule { word: MorseWord, signal: String } => "defuse-morse-rule",
        Answer { setting: Setting } => "defuse-morse-answer",
        Print { letters: String, dial: String } => "defuse-print-morse",
    }
}

refusals! {
    enum MorseRefusal {
        NoSuchSetting => ("no-such-setting", "defuse-morse-refused-no-such-setting"),
    }
}

impl Module for Morse {
    type Parts = ();
    type Rules = MorseRules;
    type Fixture = MorseFixture;
    type Face = MorseFace;
    type Gesture = MorseGesture;

    const GESTURES: &[&str] = &["tune"];

    fn title() -> Message {
        MorseText::Title.into()
    }

    fn deal(spec: SpecOf<'_, Self>, rng: &mut Rng) -> Option<Self> {
        let words: Vec<_> = spec.rules.morse.keys().collect();
        Some(Self { word: (*words.choose(rng)?).clone(), tried: Vec::new() })
    }

    fn face(&self, spec: SpecOf<'_, Self>) -> MorseFace {
        // Lowest first, so that the dial's order says nothing about the words.
        let mut dial: Vec<Setting> = spec.rules.morse.values().cloned().collect();
        dial.sort_by(|a, b| a.number().unwrap_or_default().total_cmp(&b.number().unwrap_or_default()));
        MorseFace { signal: encode(&self.word).map(str::to_owned).collect(), dial, tried: self.tried.clone() }
    }

    fn print(MorseFace { signal, dial, .. }: &MorseFace) -> String {
        let letters = joined(signal.iter().map(|code| format!("- {}", typeset_marks(code))), "\n");
        worded(MorseText::Print { letters, dial: joined(dial, ", ") })
    }

    fn act(&mut self, gesture: MorseGesture, context: Context<'_, Self>, _: MoveInfo) -> Result<Outcome, Refusal> {
        let MorseGesture::Tune { setting: sent } = gesture;
        let entry = context.rules.morse.iter().find(|(_, setting)| setting.number() == sent.number());
        let (word, setting) = entry.ok_or(MorseRefusal::NoSuchSetting)?;
        try_once(&mut self.tried, setting)?;
        Ok(Outcome::solves_if(*word == self.word, MorseText::Did { setting: setting.clone(), word: word.clone() }))
    }

    fn explain(&self, context: Context<'_, Self>) -> Option<Explanation> {
        let signal = joined(encode(&self.word).map(typeset_marks), " / ");
        let setting = context.rules.morse.get(&self.word)?.clone();
        Some(Explanation::new(MorseText::Rule { word: self.word.clone(), signal }, MorseText::Answer { setting }))
    }

    fn manual(spec: SpecOf<'_, Self>) -> Vec<Block> {
        // The Expert looks letters up by their flashes, so they go in that order, dots first.
        let mut letters: Vec<_> = alphabet().collect();
        letters.sort_by_key(|(_, code)| code.chars().map(|mark| mark == '-').collect::<Vec<_>>());
        let letters = letters.iter().map(|&(letter, code)| vec![Cell::Text(letter.into()), Cell::Marks(code.into())]);
        let mut words: Vec<_> = spec.rules.morse.clone().into_iter().collect();
        words.sort();
        let words = words.into_iter().map(|(word, setting)| vec![Cell::Text(word.0), Cell::Text(setting.0)]);
        vec![
            Block::Paragraph(MorseText::Instructions.into()),
            Block::Pairs(Table::new([MorseText::LetterColumn, MorseText::FlashesColumn], letters)),
            Block::Heading(MorseText::SettingsHeading.into()),
            Block::Pairs(Table::new([MorseText::WordColumn, MorseText::SettingColumn], words)),
        ]
    }

    fn has_rules(rules: &MorseRules) -> bool {
        !rules.morse.is_empty()
    }

    fn check_rules(spec: SpecOf<'_, Self>, Checker { report, rules_at, .. }: &mut Checker<'_>) {
        let table = &spec.rules.morse;
        if table.len() > MAX_WORDS {
            return report.error(rules_at, "The dial has too many settings.", format!("Keep to {MAX_WORDS} words."));
        }
        for (index, (word, setting)) in table.iter().enumerate() {
            if !(2..=8).contains(&word.0.len()) || !word.0.chars().all(|letter| letter.is_ascii_uppercase()) {
                let message = format!("The lamp cannot blink `{word}`.");
                report.error(&rules_at.join(word), message, "Use two to eight letters from A to Z.");
            }
            if let Some((other, _)) = table.iter().take(index).find(|(_, other)| other.number() == setting.number()) {
                let message = format!("{other} and {word} are both at {setting} on the dial.");
                report.error(&rules_at.join(word), message, "Give each word a setting of its own.");
            }
        }
    }

    fn solve_fixture(fixture: &MorseFixture, rules: &MorseRules) -> Comparison {
        let found = rules.morse.iter().find(|(word, _)| fixture.signal.split_whitespace().eq(encode(word)));
        Comparison { expected: fixture.expect.to_string(), found: found.map(|(_, setting)| setting.to_string()) }
    }

    fn invent(_: &CasingParts, (): &mut (), rng: &mut Rng) -> MorseRules {
        let stations = some_of(&(881..1080).step_by(2).collect::<Vec<_>>(), 12, rng);
        let settings = stations.iter().map(|tenths| Setting(format!("{}.{}", tenths / 10, tenths % 10)));
        MorseRules { morse: some_of(&list(MORSE_WORDS), 12, rng).into_iter().zip(settings).collect() }
    }
}

impl Setting {
    fn number(&self) -> Option<f64> {
        self.0.parse().ok()
    }
}

fn text_or_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Setting, D::Error> {
    let value = serde_json::Value::deserialize(deserializer)?;
    Ok(value.as_str().map_or_else(|| Setting(value.to_string()), Setting::from))
}

/// Each capital letter with its dots and dashes.
fn alphabet() -> impl Iterator<Item = (char, &'static str)> {
    ('A'..='Z').zip(CODES)
}

/// The code of each letter.
fn encode(word: &MorseWord) -> impl Iterator<Item = &'static str> {
    word.0.chars().filter_map(|letter| alphabet().find(|(known, _)| *known == letter)).map(|(_, code)| code)
}
