//! The two roles of a game, and values that come in pairs because of them.

use std::cell::LazyCell;
use std::fmt::{self, Display};
use std::ops::{Index, IndexMut};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{markdown, script};

/// One half of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema, TS)]
pub enum Role {
    /// The first in a file's `roles`, and the one that a solo player moves as.
    #[serde(alias = "a")]
    A,
    /// The second in a file's `roles`.
    #[serde(alias = "b")]
    B,
}

impl Role {
    /// A, then B.
    pub const BOTH: [Self; 2] = [Self::A, Self::B];

    /// The partner's role.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }
}

/// `A` or `B`, as files and views have it.
impl Display for Role {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{self:?}")
    }
}

/// One value for each role.
// Its fields' comments are kept out of the schema, where they would be given to authors as advice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct ByRole<T> {
    /// Role A's.
    #[serde(rename = "A")]
    #[schemars(description = "")]
    pub a: T,
    /// Role B's.
    #[serde(rename = "B")]
    #[schemars(description = "")]
    pub b: T,
}

impl<T> ByRole<T> {
    /// Calls `make` for A, then for B.
    pub fn from_fn(mut make: impl FnMut(Role) -> T) -> Self {
        Self { a: make(Role::A), b: make(Role::B) }
    }
}

impl<T> Index<Role> for ByRole<T> {
    type Output = T;

    fn index(&self, role: Role) -> &T {
        match role {
            Role::A => &self.a,
            Role::B => &self.b,
        }
    }
}

impl<T> IndexMut<Role> for ByRole<T> {
    fn index_mut(&mut self, role: Role) -> &mut T {
        match role {
            Role::A => &mut self.a,
            Role::B => &mut self.b,
        }
    }
}

/// The players' names, which stand in for `{A}` and `{B}` in a game's text.
pub type Names = ByRole<String>;

impl Names {
    /// Fills the names into text that is shown as it is.
    pub fn fill_plain(&self, text: &str) -> String {
        self.fill(text, |name, _| name.to_owned())
    }

    /// Fills the names into Markdown, escaped so that a name never becomes markup.
    pub fn fill_markdown(&self, text: &str) -> String {
        self.fill(text, |name, in_code| if in_code { name.replace('`', "'") } else { markdown::escape(name) })
    }

    /// One pass, so that a player called `{B}` keeps their name.
    fn fill(&self, text: &str, spell: impl Fn(&str, bool) -> String) -> String {
        if !text.contains('{') {
            return text.to_owned();
        }
        let mut filled = String::with_capacity(text.len());
        let runs_right_to_left = LazyCell::new(|| script::has_right_to_left(text));
        let mut open_backticks = None;
        let mut rest = text;
        while let Some(at) = rest.find(['{', '`']) {
            filled.push_str(&rest[..at]);
            rest = &rest[at..];
            let backticks = rest.bytes().take_while(|&byte| byte == b'`').count();
            if backticks > 0 && open_backticks.is_none_or(|open| open == backticks) {
                open_backticks = open_backticks.xor(Some(backticks));
            }
            let role = [("{A}", Role::A), ("{B}", Role::B)].into_iter().find(|(mark, _)| rest.starts_with(mark));
            let (taken, tail) = rest.split_at(role.map_or(backticks.max(1), |(mark, _)| mark.len()));
            match role {
                Some((_, role)) => {
                    let name = spell(&self[role], open_backticks.is_some());
                    let mixes_directions = script::has_right_to_left(&name) || *runs_right_to_left;
                    filled.push_str(&if mixes_directions { script::isolated(&name) } else { name });
                }
                None => filled.push_str(taken),
            }
            rest = tail;
        }
        filled + rest
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(a: &str, b: &str) -> Names {
        Names { a: a.into(), b: b.into() }
    }

    #[test]
    fn a_name_is_never_filled_in_twice() {
        assert_eq!(names("{B}", "Jo").fill_plain("{A}, {B} and {C}"), "{B}, Jo and {C}");
    }

    #[test]
    fn a_name_never_reorders_its_sentence() {
        let names = names("דנה", "Jo");
        assert_eq!(names.fill_markdown("{A}: 3 for {B}"), "\u{2068}דנה\u{2069}: 3 for Jo");
        assert_eq!(names.fill_plain("{B} שלום"), "\u{2068}Jo\u{2069} שלום");
    }

    #[test]
    fn a_name_never_becomes_markup() {
        let names = names("**<b>|", "1. Mary-Jo");
        assert_eq!(names.fill_markdown("{B} *and* {A}"), r"1\. Mary\-Jo *and* \*\*\<b\>\|");
    }

    #[test]
    fn a_name_in_code_needs_no_escape_and_cannot_close_it() {
        assert_eq!(names("a_`b", "c_d").fill_markdown("```\n{A} `\n```\n{B}"), "```\na_'b `\n```\nc\\_d");
    }
}
