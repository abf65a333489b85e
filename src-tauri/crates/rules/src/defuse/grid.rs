//! The squares of a module's grid, named as on a map: a letter for the column, and a number for the row from the top.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::words::{joined, worded};
use crate::{Argument, messages};

messages! {
    enum GridText {
        NoSquares => "defuse-print-no-squares",
    }
}

/// A square, such as `C2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(try_from = "String", into = "String")]
#[ts(type = "string")]
pub struct Square {
    /// From 0.
    pub row: u8,
    /// From 0.
    pub column: u8,
}

impl Square {
    /// Every square of a grid, row by row.
    pub fn all(columns: u8, rows: u8) -> Vec<Self> {
        (0..rows).flat_map(|row| (0..columns).map(move |column| Self { row, column })).collect()
    }

    /// How many steps away another is, with no diagonals.
    pub fn steps_to(self, other: Self) -> usize {
        usize::from(self.column.abs_diff(other.column)) + usize::from(self.row.abs_diff(other.row))
    }
}

/// For `print`.
pub fn listed(squares: &[Square]) -> String {
    if squares.is_empty() { worded(GridText::NoSquares) } else { joined(squares, ", ") }
}

impl Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", char::from(b'A' + self.column), self.row + 1)
    }
}

impl TryFrom<String> for Square {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        match *name.trim().to_ascii_uppercase().as_bytes() {
            [letter @ b'A'..=b'Z', digit @ b'1'..=b'9'] => Ok(Self { row: digit - b'1', column: letter - b'A' }),
            _ => Err("a square is a letter and a digit, such as C2"),
        }
    }
}

impl From<Square> for String {
    fn from(square: Square) -> Self {
        square.to_string()
    }
}

impl From<Square> for Argument {
    fn from(square: Square) -> Self {
        Self::Text(square.to_string())
    }
}
