//! What a page of the manual is made of, and each part as Markdown.

use serde::Serialize;
use ts_rs::TS;

use super::names::Color;
use super::wording::{color_name, literal};
use crate::words::{capitalised, joined};
use crate::{Message, messages};

/// One part of a page of the manual. Its messages are inline Markdown.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", content = "content", rename_all = "camelCase")]
pub enum Block {
    /// A heading within the page.
    Heading(Message),
    /// Instructions.
    Paragraph(Message),
    /// A list numbered from 1.
    Rules(Vec<Message>),
    /// Rows under headings.
    Table(Table),
    /// A table of two short columns, which a screen may set as a grid.
    Pairs(Table),
    /// Words in alphabetical order, which the reader rules out one by one.
    Words(Vec<String>),
    /// Footnotes.
    Notes(Vec<Message>),
}

/// A table of the manual.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Table {
    /// One for each column.
    pub headings: Vec<Message>,
    /// Each has a cell for every column.
    pub rows: Vec<Vec<Cell>>,
}

/// What a table's cell holds.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Cell {
    /// Letters or digits that are the same in every language, or nothing.
    Text(String),
    /// Something to be worded.
    Message(Message),
    /// A colour, to be sampled beside its name.
    Paint(Color),
    /// A picture and its name, such as "♥ Heart".
    Caption(String),
    /// Short and long flashes, as dots and hyphens.
    Marks(String),
}

messages! {
    enum WordsHeading {
        Initial => "defuse-words-column-initial",
        Words => "defuse-words-column-words",
    }
}

impl Table {
    /// From a kind's own messages.
    pub fn new(
        headings: impl IntoIterator<Item = impl Into<Message>>,
        rows: impl IntoIterator<Item = Vec<Cell>>,
    ) -> Self {
        Self { headings: headings.into_iter().map(Into::into).collect(), rows: rows.into_iter().collect() }
    }

    fn markdown(&self) -> String {
        let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
        let headings = self.headings.iter().map(Message::to_string).collect();
        let rule = vec!["---".to_owned(); self.headings.len()];
        let rows = self.rows.iter().map(|row| row.iter().map(Cell::markdown).collect());
        joined([headings, rule].into_iter().chain(rows).map(line), "\n")
    }
}

impl Block {
    /// In the current language.
    pub fn markdown(&self) -> String {
        match self {
            Self::Heading(text) => format!("### {text}"),
            Self::Paragraph(text) => text.to_string(),
            Self::Rules(rules) => joined(rules.iter().zip(1..).map(|(rule, number)| format!("{number}. {rule}")), "\n"),
            Self::Table(table) | Self::Pairs(table) => table.markdown(),
            Self::Words(words) => {
                let initial = |word: &String| word.chars().take(1).collect::<String>();
                let row = |words: &[String]| vec![Cell::Text(initial(&words[0])), Cell::Text(words.join(", "))];
                let rows = words.chunk_by(|a, b| initial(a) == initial(b)).map(row);
                Table::new([WordsHeading::Initial, WordsHeading::Words], rows).markdown()
            }
            Self::Notes(notes) => format!("> {}", joined(notes, " ")),
        }
    }
}

impl Cell {
    fn markdown(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Message(text) => text.to_string(),
            Self::Paint(color) => capitalised(&color_name(color.clone()).to_string()),
            Self::Caption(caption) => literal(caption),
            Self::Marks(code) => typeset_marks(code),
        }
    }
}

/// Dots and hyphens as marks that stay apart, and can be told apart, in any typeface.
pub fn typeset_marks(code: &str) -> String {
    joined(code.chars().map(|mark| if mark == '.' { "•" } else { "—" }), " ")
}
