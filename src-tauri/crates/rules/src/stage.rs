//! What the table knows of a stage, whatever its engine.

use serde::{Deserialize, Serialize};

use crate::Message;

/// A level, chapter, round, maze or shift.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    /// Keys are stored under it, so it must outlive edits to the file.
    pub id: String,
    /// Plain text, in which `{A}` and `{B}` stand for the players.
    pub title: String,
    /// `title` as data, unless the words are an author's.
    pub title_text: Option<Message>,
    /// A few words of Markdown that both players read beforehand, such as "3:00 · Wires".
    pub brief: String,
    /// `brief` as data, unless the words are an author's.
    pub brief_text: Option<Message>,
    /// The key that winning awards, if there is one.
    pub key_name: Option<String>,
}

impl Stage {
    /// A stage with an author's title and no brief.
    pub fn new(id: &str, title: &str, key_name: Option<&str>) -> Self {
        Self { id: id.to_owned(), title: title.to_owned(), key_name: key_name.map(str::to_owned), ..Self::default() }
    }

    /// Gives it a title in the engine's own words.
    #[must_use]
    pub fn with_title(self, title: impl Into<Message>) -> Self {
        let title = title.into();
        Self { title: title.to_string(), title_text: Some(title), ..self }
    }

    /// Gives it a brief in the engine's own words.
    #[must_use]
    pub fn with_brief(self, brief: impl Into<Message>) -> Self {
        let brief = brief.into();
        Self { brief: brief.to_string(), brief_text: Some(brief), ..self }
    }
}
