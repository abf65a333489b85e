//! Short names from a game file, each brought to one letter case as it is read so that they compare plainly.

use std::fmt::{self, Display};

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use ts_rs::TS;

macro_rules! name {
    ($(#[$about:meta])* $name:ident, $case:ident, $($limit:tt)*) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema, TS)]
        pub struct $name(#[schemars($($limit)*)] pub String);

        impl From<&str> for $name {
            fn from(text: &str) -> Self {
                Self(text.trim().$case())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Ok(String::deserialize(deserializer)?.as_str().into())
            }
        }

        impl Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }
    };
}

name! {
    /// The name of a colour, such as `red`.
    Color, to_lowercase, length(min = 1, max = 20), regex(pattern = r"^[^\\`*_\[\]<>#|~&{}\n]+$")
}
name! {
    /// What is printed on a button, such as `PRESS`.
    Label, to_uppercase, length(min = 1, max = 24)
}
name! {
    /// The id of a keypad symbol, such as `heart`.
    Symbol, to_lowercase, length(min = 1, max = 40)
}
name! {
    /// Three letters that mark an indicator light, such as `OWL`.
    Marking, to_uppercase, regex(pattern = "^[A-Za-z]{3}$")
}
name! {
    /// A word of five letters from A to Z.
    Password, to_uppercase, regex(pattern = "^[A-Za-z]{5}$")
}
name! {
    /// A word of two to eight letters from A to Z.
    MorseWord, to_uppercase, regex(pattern = "^[A-Za-z]{2,8}$")
}
name! {
    /// A number on the dial, such as `"91.5"`.
    Setting, to_owned, regex(pattern = r"^[0-9]{1,4}(\.[0-9]{1,3})?$")
}

impl Setting {
    pub fn number(&self) -> Option<f64> {
        self.0.parse().ok()
    }
}

/// Reads a list of names from words with spaces between them.
pub fn list<'a, Name: From<&'a str>>(words: &'a str) -> Vec<Name> {
    words.split_whitespace().map(Name::from).collect()
}
