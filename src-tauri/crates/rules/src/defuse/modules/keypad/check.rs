//! Checks the keypad's symbols and columns, against each other and against a file's fixtures.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::Deserialize;

use super::rules::{KEYS, KeypadRules, KeypadSpec, Symbol};
use crate::defuse::checker::{Checker, Comparison};
use crate::defuse::names::check_repeats;
use crate::load::advice::choices;
use crate::path;
use crate::words::joined;

const MAX_CAPTION: usize = 40;
const MAX_SUGGESTIONS: usize = 40;

/// Every symbol must be told from the others, and any four from a column must be in no other.
pub fn check(spec: &KeypadSpec<'_>, Checker { report, rules_at, .. }: &mut Checker<'_>) {
    let (columns, symbols) = (&spec.rules.keypad, &spec.parts.symbols);
    let symbols_at = path!("modules", "keypad", "symbols");
    let mut captions = BTreeSet::new();
    for (id, caption) in symbols {
        if !(1..=MAX_CAPTION).contains(&caption.trim().chars().count()) || !captions.insert(caption) {
            let message = format!("`{id}` needs a caption of its own, of up to {MAX_CAPTION} characters.");
            report.error(&symbols_at.join(id), message, "Write a picture and a name, such as \"♥ Heart\".");
        }
    }
    let sets: Vec<BTreeSet<_>> = columns.iter().map(|column| column.iter().collect()).collect();
    for (index, column) in columns.iter().enumerate() {
        let (at, number) = (rules_at.join(index), index + 1);
        check_repeats(column, &at, report);
        if column.len() < KEYS {
            report.error(&at, format!("Column {number} cannot fill a keypad."), "Give it four symbols or more.");
        }
        let unknown = column.iter().enumerate().filter(|(_, symbol)| !symbols.contains_key(*symbol));
        for (row, symbol) in unknown.take(MAX_SUGGESTIONS) {
            if !report.is_stand_in(&symbols_at) {
                let fix = choices(Some(&symbol.0), symbols.keys().take(MAX_SUGGESTIONS).map(|known| &*known.0));
                report.error(&at.join(row), format!("`{symbol}` is not one of the keypad's `symbols`."), fix);
            }
        }
        for (earlier, other) in sets.iter().enumerate().take(index) {
            let shared: Vec<_> = other.intersection(&sets[index]).take(KEYS).collect();
            if shared.len() == KEYS {
                let (earlier, shared) = (earlier + 1, joined(shared, ", "));
                let message =
                    format!("Columns {earlier} and {number} both have {shared}, so that keypad is ambiguous.");
                report.error(&at, message, "Let no two columns share more than three symbols.");
            }
        }
    }
}

#[derive(Deserialize, JsonSchema)]
pub struct KeypadFixture {
    /// The ids of the four symbols on the keypad.
    #[schemars(length(min = 4, max = 4))]
    symbols: Vec<Symbol>,
    /// The same ids, in the order to press them.
    #[schemars(length(min = 4, max = 4))]
    expect: Vec<Symbol>,
}

impl KeypadFixture {
    /// The order that it expects, and the one that the columns give.
    pub fn solve(&self, rules: &KeypadRules) -> Comparison {
        let found = rules.order(&self.symbols).map(|(_, order)| joined(order, ", "));
        Comparison { expected: joined(&self.expect, ", "), found }
    }
}
