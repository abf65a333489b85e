//! Why a command changed nothing.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::data::Message;
use crate::{Locale, refusals};

/// Why a command changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Refusal {
    /// For programs, in kebab case.
    pub reason: String,
    /// In words, for `pipe` and for a device that cannot word `text`.
    pub message: String,
    /// What to tell the player. Absent from an older host, and where the words are an author's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub text: Option<Message>,
    /// A guess that the table counts against the key's grade.
    #[serde(skip)]
    pub is_guess: bool,
}

refusals! {
    /// What any engine may refuse with.
    enum CommonRefusal {
        GameOver => ("game-over", "stage-over"),
        WrongRole => ("wrong-role", "wrong-role"),
    }
}

impl Refusal {
    /// A refusal in words that no catalogue holds. For any other, see [`refusals!`].
    pub fn new(reason: &str, message: impl Into<String>) -> Self {
        Self { reason: reason.to_owned(), message: message.into(), text: None, is_guess: false }
    }

    /// A refusal that the showing device words.
    pub fn with_text(reason: &str, text: Message) -> Self {
        Self { reason: reason.to_owned(), message: text.to_string(), text: Some(text), is_guess: false }
    }

    /// With `message` in the current language, if this release can word `text`. English is left as it was sent.
    #[must_use]
    pub fn reworded(self) -> Self {
        let text = self.text.as_ref().filter(|_| Locale::current() != Locale::ENGLISH);
        let message = text.and_then(Message::worded).unwrap_or(self.message);
        Self { message, ..self }
    }

    /// [`Refusal::new`], as a guess.
    pub fn guess(reason: &str, message: impl Into<String>) -> Self {
        Self::new(reason, message).into_guess()
    }

    /// Marks a refusal that tells the players something, so that trying everything is not free.
    #[must_use]
    pub fn into_guess(self) -> Self {
        Self { is_guess: true, ..self }
    }

    /// The stage has been won or lost.
    pub fn game_over() -> Self {
        CommonRefusal::GameOver.into()
    }

    /// The move is the other role's.
    pub fn wrong_role() -> Self {
        CommonRefusal::WrongRole.into()
    }
}
