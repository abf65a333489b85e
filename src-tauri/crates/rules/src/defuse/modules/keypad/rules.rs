//! The symbols and columns of the keypad as a game file writes them, and the order that they give.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::defuse::module::Spec;
use crate::defuse::names::name;
use crate::defuse::wording::literal;
use crate::words::worded;
use crate::{Argument, Message, messages};

/// How many symbols a keypad has.
pub const KEYS: usize = 4;
const CAPTIONS: &str =
    "♥ Heart,★ Star,☾ Moon,☀ Sun,♣ Club,✿ Flower,☂ Umbrella,✈ Plane,♫ Music note,⚓ Anchor,♦ Diamond,♠ Spade";

messages! {
    enum SymbolText {
        Caption { symbol: Symbol } => "defuse-keypad-caption",
    }
}

/// The keypad's share of a game.
pub type KeypadSpec<'a> = Spec<'a, KeypadParts, KeypadRules>;

/// Each from the top down.
pub type Columns = Vec<Vec<Symbol>>;

name! {
    /// The id of a keypad symbol, such as `heart`.
    Symbol, to_lowercase, length(min = 1, max = 40)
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

impl KeypadParts {
    /// The picture and name of a symbol, in the current language unless they are an author's own.
    pub fn caption(&self, symbol: &Symbol) -> String {
        let caption = self.written(symbol);
        built_in(caption).map_or_else(|| caption.to_owned(), worded)
    }

    /// The same for the debrief, which is saved before it is worded.
    pub fn mention(&self, symbol: &Symbol) -> Argument {
        let caption = self.written(symbol);
        built_in(caption).map_or_else(|| Argument::Text(literal(caption)), Argument::Message)
    }

    fn written<'a>(&'a self, symbol: &'a Symbol) -> &'a str {
        self.symbols.get(symbol).unwrap_or(&symbol.0)
    }
}

fn built_in(caption: &str) -> Option<Message> {
    let is_built_in = CAPTIONS.split(',').any(|known| known == caption);
    is_built_in.then(|| SymbolText::Caption { symbol: id_of(caption).into() }.into())
}

fn id_of(caption: &str) -> &str {
    caption.split(' ').nth(1).unwrap_or(caption)
}

impl Default for KeypadParts {
    fn default() -> Self {
        let with_id = |caption: &str| (id_of(caption).into(), caption.to_owned());
        Self { symbols: CAPTIONS.split(',').map(with_id).collect(), columns: Vec::new() }
    }
}

/// The keypad's key under `ruleset`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct KeypadRules {
    /// Columns of four or more symbol ids. No two may share more than three.
    #[schemars(length(max = 12))]
    pub keypad: Columns,
}

impl KeypadRules {
    /// The position from 0 of the column that has all these symbols, and the symbols in its order.
    pub fn order(&self, symbols: &[Symbol]) -> Option<(usize, Vec<&Symbol>)> {
        let has_all = |column: &[Symbol]| symbols.iter().all(|symbol| column.contains(symbol));
        let (at, column) = self.keypad.iter().enumerate().find(|(_, column)| has_all(column))?;
        Some((at, column.iter().filter(|symbol| symbols.contains(symbol)).collect()))
    }
}
