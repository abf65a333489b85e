//! A message and its arguments, as they are saved and sent.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The id of a Fluent message, and the values of its variables. It displays in the current [`Locale`](crate::Locale).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Message {
    /// Saves and other devices hold it, so it keeps its meaning and its variables in later releases.
    pub id: String,
    /// By the name of the variable.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[ts(as = "Option<BTreeMap<String, Argument>>", optional)]
    pub args: BTreeMap<String, Argument>,
}

/// The value of one of a message's variables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum Argument {
    /// Can choose a plural form.
    Number(i64),
    /// Shown as it is, or used to choose a variant.
    Text(String),
    /// Worded first, then put in as text.
    Message(Message),
    /// Each is worded, and they are joined as the language joins a list.
    List {
        /// In order.
        items: Vec<Argument>,
        /// What stands before the last.
        conjunction: Conjunction,
    },
}

/// What stands before the last item of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Conjunction {
    /// "a, b and c"
    And,
    /// "a, b or c"
    Or,
    /// "a, b, c"
    Comma,
}

impl Argument {
    /// A list of anything that can be an argument.
    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>, conjunction: Conjunction) -> Self {
        Self::List { items: items.into_iter().map(Into::into).collect(), conjunction }
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

/// `yes` or `no`, to choose a variant by.
impl From<bool> for Argument {
    fn from(flag: bool) -> Self {
        if flag { "yes" } else { "no" }.into()
    }
}

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Argument {
            fn from(number: $integer) -> Self {
                i64::try_from(number as i128).map_or_else(|_| Self::Text(number.to_string()), Self::Number)
            }
        }
    )*};
}

from_integers!(u8, u16, u32, u64, usize, i32, i64);
