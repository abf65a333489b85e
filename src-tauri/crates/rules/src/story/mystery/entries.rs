//! What the files of settings and of incidents both hold.

use serde::Deserialize;

use crate::story::clue::Look;

/// Text with an entry on each line.
#[derive(Default, Deserialize)]
#[serde(from = "String")]
pub(super) struct Lines(pub Vec<String>);

impl From<String> for Lines {
    fn from(text: String) -> Self {
        Self(text.lines().map(str::to_owned).collect())
    }
}

/// A phrase for sentences, and a word for a grid or table.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Labelled {
    pub name: String,
    pub label: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Paper {
    pub title: String,
    #[serde(rename = "type")]
    pub look: Look,
}
