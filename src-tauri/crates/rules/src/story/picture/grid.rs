//! A picture made of square cells: a map, a floor plan, a page of letters or a stencil.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::load::{Path, Report};

/// More columns than this cannot be read on a phone.
const MAX_COLUMNS: usize = 12;
const MAX_ROWS: usize = 20;
const MAX_CELL_LETTERS: usize = 16;

#[derive(Debug, Deserialize, JsonSchema)]
pub struct GridSource {
    /// A `|` block with a line for each row and spaces between cells. `.` is an empty cell, and `_` a space in one.
    #[schemars(length(min = 1, max = 5000))]
    cells: String,
    /// A label above each column, such as `[A, B, C]`.
    #[serde(default)]
    #[schemars(length(max = 12), inner(length(max = 12)))]
    columns: Vec<String>,
    /// A label beside each row, such as `[1, 2, 3]`.
    #[serde(default)]
    #[schemars(length(max = 20), inner(length(max = 12)))]
    rows: Vec<String>,
    /// What symbols stand for, each as `"~": { means: water, shade: waves }`.
    #[serde(default)]
    key: IndexMap<String, MeaningSource>,
}

#[derive(Debug, Deserialize, JsonSchema)]
struct MeaningSource {
    /// A word or two for the key under the grid, and for screen readers.
    #[schemars(length(min = 1, max = 60))]
    means: String,
    /// How its cells are filled.
    #[serde(default)]
    shade: Shade,
    /// What its cells show. The default is the symbol itself, or nothing in a shaded cell.
    #[schemars(length(max = 16))]
    label: Option<String>,
}

/// Rows of cells, all of one length.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Grid {
    /// Each cell's text, which may be a symbol in the key.
    pub cells: Vec<Vec<String>>,
    /// Empty, or a label for each column.
    pub columns: Vec<String>,
    /// Empty, or a label for each row.
    pub rows: Vec<String>,
    /// What the symbols in its cells stand for.
    pub key: Vec<Meaning>,
}

/// How the cells that hold one symbol are drawn and spoken.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Meaning {
    pub symbol: String,
    pub means: String,
    pub shade: Shade,
    pub label: String,
}

/// Fills that differ without colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Shade {
    #[default]
    None,
    Light,
    Dark,
    Solid,
    Hatched,
    Dotted,
    Waves,
}

impl Grid {
    pub(in crate::story) fn read(source: GridSource, at: &Path, report: &mut Report) -> Self {
        let cells = read_cells(&source.cells, &at.join("cells"), report);
        let width = cells.first().map_or(0, Vec::len);
        for (name, labels, count) in [("columns", &source.columns, width), ("rows", &source.rows, cells.len())] {
            if !labels.is_empty() && labels.len() != count && !report.is_stand_in(&at.join("cells")) {
                let message = format!("`{name}` has {} labels, but the grid has {count} {name}.", labels.len());
                report.error(&at.join(name), message, "Give each one a label, or leave the labels out.");
            }
        }
        let mut key = Vec::new();
        for (typed, MeaningSource { means, shade, label }) in source.key {
            let symbol = cell_text(&typed);
            if cells.iter().flatten().any(|cell| *cell == symbol) {
                let label = label.unwrap_or_else(|| if shade == Shade::None { symbol.clone() } else { String::new() });
                key.push(Meaning { symbol, means, shade, label });
            } else {
                let fix = "Use it in `cells`, with spaces around it, or remove it from the key.";
                report.warning(&at.join("key").join(&typed), format!("No cell holds `{typed}`."), fix);
            }
        }
        Self { cells, columns: source.columns, rows: source.rows, key }
    }
}

fn read_cells(text: &str, at: &Path, report: &mut Report) -> Vec<Vec<String>> {
    let mut rows: Vec<Vec<String>> = Vec::new();
    for (line_number, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
        let row: Vec<String> = line.split_whitespace().map(cell_text).collect();
        let width = rows.first().map_or(row.len(), Vec::len);
        let mut complain = |message: String, fix: &str| report.error_within(at, (line_number, 0), message, fix);
        if row.len() > MAX_COLUMNS || rows.len() == MAX_ROWS {
            let message = format!("The grid passes the limit of {MAX_COLUMNS} columns and {MAX_ROWS} rows.");
            complain(message, "Make it smaller, so that it fits a phone.");
            break;
        }
        if row.len() != width {
            let message = format!("This row has {} cells, but the first has {width}.", row.len());
            complain(message, "Put spaces between cells, and `.` for an empty one.");
        } else if row.iter().any(|cell| cell.chars().count() > MAX_CELL_LETTERS) {
            let message = format!("A cell in this row is longer than the limit of {MAX_CELL_LETTERS} characters.");
            complain(message, "Use a short symbol, and explain it under `key`.");
        }
        rows.push(row);
    }
    rows
}

fn cell_text(typed: &str) -> String {
    if typed == "." { String::new() } else { typed.replace('_', " ") }
}
