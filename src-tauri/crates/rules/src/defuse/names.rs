//! Short names from a game file, each brought to one letter case as it is read so that they compare plainly.

use std::collections::BTreeSet;
use std::fmt::Display;

use crate::load::advice::choices;
use crate::load::{Path, Report};
use crate::words::is_listed;

/// Declares a name: its type, the method of `str` that sets its case, and its limits as `schemars` takes them.
macro_rules! name {
    ($(#[$about:meta])* $name:ident, $case:ident, $($limit:tt)*) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, schemars::JsonSchema, ts_rs::TS)]
        pub struct $name(#[schemars($($limit)*)] pub String);

        impl From<&str> for $name {
            fn from(text: &str) -> Self {
                Self(text.trim().$case())
            }
        }

        impl From<$name> for $crate::Argument {
            fn from(name: $name) -> Self {
                Self::Text(name.0)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Ok(<String as serde::Deserialize>::deserialize(deserializer)?.as_str().into())
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.pad(&self.0)
            }
        }
    };
}

pub(super) use name;

name! {
    /// The name of a colour, such as `red`.
    Color, to_lowercase, length(min = 1, max = 20), regex(pattern = r"^[^\\`*_\[\]<>#|~&{}\n]+$")
}
name! {
    /// Three letters that mark an indicator light, such as `OWL`.
    Marking, to_uppercase, regex(pattern = "^[A-Za-z]{3}$")
}

/// The colours that screens have a paint and a pattern for.
const PAINTS: &str = "red blue yellow green white black orange purple pink brown grey gray";

/// Reads a list of names from words with spaces between them.
pub fn list<'a, Name: From<&'a str>>(words: &'a str) -> Vec<Name> {
    words.split_whitespace().map(Name::from).collect()
}

/// Warns of each colour that screens cannot paint.
pub fn check_paints(colors: &[Color], at: &Path, report: &mut Report) {
    for (index, color) in colors.iter().enumerate() {
        if !is_listed(&color.0, PAINTS) {
            let message = format!("There is no paint for `{color}`, so it is drawn grey beside its name.");
            report.warning(&at.join(index), message, choices(Some(&color.0), PAINTS.split(' ')));
        }
    }
}

/// Reports each name that is in a list twice.
pub fn check_repeats<Name: Ord + Display>(names: &[Name], at: &Path, report: &mut Report) {
    let mut seen = BTreeSet::new();
    for (index, name) in names.iter().enumerate().filter(|(_, name)| !seen.insert(*name)) {
        report.error(&at.join(index), format!("`{name}` is in this list twice."), "Remove one.");
    }
}
