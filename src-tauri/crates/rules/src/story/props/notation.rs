//! A move on some props, as a walkthrough and `print --work` write it.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::Role;

/// One role works one control. It is written as `A:valve=open`, or `B:bell`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    /// Who works it.
    pub role: Role,
    /// Its id.
    pub control: String,
    /// One of its prop's values, or a keypad's code.
    pub value: Option<String>,
}

impl Move {
    /// As a seat sends it.
    pub fn action(&self) -> Value {
        json!({ "type": "work", "control": self.control, "value": self.value })
    }
}

impl FromStr for Move {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (role, rest) = match text.split_once(':') {
            Some(("A" | "a", rest)) => (Role::A, rest),
            Some(("B" | "b", rest)) => (Role::B, rest),
            _ => return Err("A move is a role, a control and any value, as in `A:valve=open`.".to_owned()),
        };
        let (control, value) = rest.split_once('=').map_or((rest, None), |(control, value)| (control, Some(value)));
        Ok(Self { role, control: control.to_owned(), value: value.map(str::to_owned) })
    }
}

impl Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.role, self.control)?;
        self.value.iter().try_for_each(|value| write!(out, "={value}"))
    }
}
