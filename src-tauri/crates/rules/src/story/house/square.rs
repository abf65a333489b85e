//! A square of the six-by-six grid that the chart and the cellar are drawn on.

use std::fmt;

const SIDE: usize = 6;
pub(super) const SQUARES: usize = SIDE * SIDE;
const COLUMNS: [&str; SIDE] = ["A", "B", "C", "D", "E", "F"];

/// Counted along the rows, from 0 at the top left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Square(pub usize);

impl Square {
    /// Where the dials start, so it is never an answer.
    pub const FIRST: Self = Self(0);

    fn column(self) -> usize {
        self.0 % SIDE
    }

    fn row(self) -> usize {
        self.0 / SIDE
    }

    /// The next square on a course, which counts quarter turns clockwise from north.
    pub fn step(self, course: usize) -> Option<Self> {
        let (across, down) = [(0, -1), (1, 0), (0, 1), (-1, 0)][course];
        let (column, row) = (self.column().checked_add_signed(across)?, self.row().checked_add_signed(down)?);
        (column < SIDE && row < SIDE).then_some(Self(row * SIDE + column))
    }

    /// Along rows and columns.
    pub fn steps_to(self, other: Self) -> usize {
        self.column().abs_diff(other.column()) + self.row().abs_diff(other.row())
    }

    /// The positions of the two dials that name it.
    pub fn dials(self) -> [String; 2] {
        [COLUMNS[self.column()].to_owned(), (self.row() + 1).to_string()]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.dials().concat())
    }
}

/// The `cells` of a grid clue, empty but for these marks.
pub(super) fn cells(marks: impl IntoIterator<Item = (Square, String)>) -> String {
    let mut cells = vec![".".to_owned(); SQUARES];
    for (square, mark) in marks {
        cells[square.0] = mark;
    }
    cells.chunks(SIDE).map(|row| row.join(" ") + "\n").collect()
}
