//! Pencil and paper for the stories' tests: orderings, lists, and walks over a grid.

use super::{Case, only};

/// A row and a column from 0, or a step in each.
pub type Square = (i32, i32);

pub const NORTH: Square = (-1, 0);
pub const EAST: Square = (0, 1);
pub const SOUTH: Square = (1, 0);
pub const WEST: Square = (0, -1);

impl Case {
    /// The `- name: details` lines of a drawing's description.
    pub fn pictured(&self, id: &str) -> Vec<(&str, &str)> {
        self.described(id).lines().filter_map(|line| line.strip_prefix("- ")?.split_once(": ")).collect()
    }

    pub fn described(&self, id: &str) -> &str {
        &self.clue(id).drawing.as_ref().unwrap().description
    }

    /// Asserts that a clue still has the words that a test has turned into a rule.
    #[track_caller]
    pub fn assert_says(&self, id: &str, words: &str) {
        assert!(self.lines(id).join(" ").contains(words), "{id} does not say {words:?}");
    }

    /// What a square of a grid holds, or `None` beyond its edge.
    pub fn at(&self, id: &str, (row, column): Square) -> Option<&str> {
        Some(self.cells(id).get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?)?)
    }

    pub fn squares(&self, id: &str) -> Vec<Square> {
        let rows = (0..).zip(self.cells(id));
        rows.flat_map(|(row, cells)| (0..).zip(cells).map(move |(column, _)| (row, column))).collect()
    }

    /// The one square of a grid that holds this text.
    pub fn square_of(&self, id: &str, text: &str) -> Square {
        only(self.squares(id).into_iter().filter(|square| self.at(id, *square) == Some(text)))
    }

    /// The squares in a straight line from one square to the edge of a grid, without the first.
    pub fn ray(&self, id: &str, from: Square, heading: Square) -> Vec<Square> {
        let line = std::iter::successors(Some(from), |square| Some(step(*square, heading)));
        line.skip(1).take_while(|square| self.at(id, *square).is_some()).collect()
    }
}

pub fn step(from: Square, by: Square) -> Square {
    (from.0 + by.0, from.1 + by.1)
}

/// A square as players say it, such as `C4`.
pub fn square_name((row, column): Square) -> String {
    format!("{}{}", char::from(b'A' + u8::try_from(column).unwrap()), row + 1)
}

/// Every order that some things can be put in.
pub fn orders<T: Copy>(things: &[T]) -> Vec<Vec<T>> {
    things.iter().fold(vec![Vec::new()], |shorter, thing| {
        let with_thing = |order: &Vec<T>| -> Vec<Vec<T>> {
            (0..=order.len()).map(|place| [&order[..place], &[*thing], &order[place..]].concat()).collect()
        };
        shorter.iter().flat_map(with_thing).collect()
    })
}

/// Where a name comes in an order, from 0.
pub fn place_in(order: &[&str], name: &str) -> usize {
    order.iter().position(|other| other.eq_ignore_ascii_case(name)).unwrap()
}
