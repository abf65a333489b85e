//! The symbols and columns of the keypad as a game file writes them, and the order that they give.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::defuse::module::Spec;
use crate::defuse::names::name;

/// How many symbols a keypad has.
pub const KEYS: usize = 4;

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
    /// The picture and name of a symbol.
    pub fn caption<'a>(&'a self, symbol: &'a Symbol) -> &'a str {
        self.symbols.get(symbol).unwrap_or(&symbol.0)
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
