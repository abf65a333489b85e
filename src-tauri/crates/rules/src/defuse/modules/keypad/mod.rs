//! Keypad: four symbols, pressed in the order of the one column that has them all.

mod check;
mod rules;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::defuse::casing::CasingParts;
use crate::defuse::checker::{Checker, Comparison};
use crate::defuse::module::{Context, Explanation, Module, MoveInfo, Outcome};
use crate::defuse::page::{Block, Cell, Table};
use crate::defuse::random::some_of;
use crate::defuse::wording::literal;
use crate::load::Path;
use crate::words::{joined, worded};
use crate::{Argument, Conjunction, Message, Refusal, Rng, messages, path, refusals};
use check::KeypadFixture;
use rules::{Columns, KEYS, KeypadParts, KeypadRules, KeypadSpec, Symbol};

/// A dealt keypad.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Keypad {
    symbols: Vec<Symbol>,
    /// The right presses so far.
    pressed: Vec<Symbol>,
}

/// Four keys.
#[derive(Serialize, TS)]
pub struct KeypadFace {
    symbols: Vec<Symbol>,
    /// The picture and name of each symbol, such as "♥ Heart".
    captions: Vec<String>,
    pressed: Vec<Symbol>,
}

/// A move on a keypad.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum KeypadGesture {
    /// Presses one key.
    Press {
        /// The id of what is on it.
        symbol: Symbol,
    },
}

messages! {
    enum KeypadText {
        Title => "defuse-keypad-title",
        Instructions => "defuse-keypad-instructions",
        Column { number: usize } => "defuse-keypad-column",
        Did { caption: Argument } => "defuse-keypad-did",
        Rule { number: usize } => "defuse-keypad-rule",
        Answer { captions: Argument } => "defuse-keypad-answer",
        Key { caption: String, is_pressed: bool } => "defuse-print-key",
    }
}

refusals! {
    enum KeypadRefusal {
        NoSuchSymbol => ("no-such-symbol", "defuse-keypad-refused-no-such-symbol"),
        AlreadyPressed => ("already-pressed", "defuse-keypad-refused-already-pressed"),
    }
}

impl Module for Keypad {
    type Parts = KeypadParts;
    type Rules = KeypadRules;
    type Fixture = KeypadFixture;
    type Face = KeypadFace;
    type Gesture = KeypadGesture;

    const GESTURES: &[&str] = &["press"];

    fn title() -> Message {
        KeypadText::Title.into()
    }

    fn deal(spec: KeypadSpec<'_>, rng: &mut Rng) -> Option<Self> {
        Some(Self { symbols: some_of(spec.rules.keypad.choose(rng)?, KEYS, rng), pressed: Vec::new() })
    }

    fn face(&self, spec: KeypadSpec<'_>) -> KeypadFace {
        let captions = self.symbols.iter().map(|symbol| spec.parts.caption(symbol)).collect();
        KeypadFace { symbols: self.symbols.clone(), captions, pressed: self.pressed.clone() }
    }

    fn print(KeypadFace { symbols, captions, pressed }: &KeypadFace) -> String {
        let key = |(symbol, caption): (_, &String)| {
            worded(KeypadText::Key { caption: literal(caption), is_pressed: pressed.contains(symbol) })
        };
        joined(symbols.iter().zip(captions).map(key), "\n")
    }

    fn act(&mut self, gesture: KeypadGesture, context: Context<'_, Self>, _: MoveInfo) -> Result<Outcome, Refusal> {
        let KeypadGesture::Press { symbol } = gesture;
        if !self.symbols.contains(&symbol) {
            return Err(KeypadRefusal::NoSuchSymbol.into());
        }
        if self.pressed.contains(&symbol) {
            return Err(KeypadRefusal::AlreadyPressed.into());
        }
        let (_, order) = context.rules.order(&self.symbols).unwrap_or_default();
        if order.get(self.pressed.len()) != Some(&&symbol) {
            return Ok(Outcome::Strikes(KeypadText::Did { caption: context.parts.mention(&symbol) }.into()));
        }
        self.pressed.push(symbol);
        Ok(if self.pressed.len() == order.len() { Outcome::Solves } else { Outcome::Continues })
    }

    fn explain(&self, Context { rules, parts, .. }: Context<'_, Self>) -> Option<Explanation> {
        let (column, order) = rules.order(&self.symbols)?;
        let captions = Argument::list(order.iter().map(|symbol| parts.mention(symbol)), Conjunction::Comma);
        Some(Explanation::new(KeypadText::Rule { number: column + 1 }, KeypadText::Answer { captions }))
    }

    fn manual(KeypadSpec { rules, parts, .. }: KeypadSpec<'_>) -> Vec<Block> {
        let columns = &rules.keypad;
        let cell = |symbol: Option<&Symbol>| match symbol {
            Some(symbol) => Cell::Caption(parts.caption(symbol)),
            None => Cell::Text(String::new()),
        };
        let height = columns.iter().map(Vec::len).max().unwrap_or(0);
        let rows = (0..height).map(|row| columns.iter().map(|column| cell(column.get(row))).collect());
        let headings = (1..=columns.len()).map(|number| KeypadText::Column { number });
        vec![Block::Paragraph(KeypadText::Instructions.into()), Block::Table(Table::new(headings, rows))]
    }

    fn take_rules_from_parts(parts: &mut KeypadParts, rules: &mut KeypadRules) -> Option<Path> {
        if parts.columns.is_empty() {
            return None;
        }
        rules.keypad = std::mem::take(&mut parts.columns);
        Some(path!("modules", "keypad", "columns"))
    }

    fn has_rules(rules: &KeypadRules) -> bool {
        !rules.keypad.is_empty()
    }

    fn check_rules(spec: KeypadSpec<'_>, checker: &mut Checker<'_>) {
        check::check(&spec, checker);
    }

    fn solve_fixture(fixture: &KeypadFixture, rules: &KeypadRules) -> Comparison {
        fixture.solve(rules)
    }

    fn invent(_: &CasingParts, parts: &mut KeypadParts, rng: &mut Rng) -> KeypadRules {
        let symbols: Vec<Symbol> = parts.symbols.keys().cloned().collect();
        let clash = |a: &[Symbol], b: &[Symbol]| a.iter().filter(|symbol| b.contains(symbol)).count() >= KEYS;
        loop {
            let columns: Columns = (0..4).map(|_| some_of(&symbols, 6, rng)).collect();
            if !(0..columns.len()).any(|at| columns[..at].iter().any(|earlier| clash(earlier, &columns[at]))) {
                return KeypadRules { keypad: columns };
            }
        }
    }
}
