//! Go and find it: a riddle, shared out word by word, leads to a card that the maker has hidden.
//!
//! The card has nine words, and the deal picks one by a row and a column. Scanning the card opens the lock too.

use rand::Rng as _;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::messages::{HuntLine as Line, Request};
use super::puzzle::{Puzzle, check_distinct, clue, lock, request, verbatim};
use crate::load::{Path, Report};
use crate::story::clue::Look;
use crate::story::lock::{Lock, Mechanism};
use crate::words::worded;
use crate::{ByRole, Rng, Role};

const MIN_RIDDLE_WORDS: usize = 6;
const CARD_SIDE: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct GoAndFindIt {
    /// Where the card is hidden, such as `In the bread bin`. Only a hint shows it.
    #[schemars(length(min = 1, max = 200))]
    place: String,
    /// Six or more words that lead there.
    #[serde(default)]
    #[schemars(length(max = 400))]
    riddle: String,
    /// The nine words on the card, in three rows of three. Its QR code holds them with spaces between.
    #[schemars(length(min = 9, max = 9), inner(length(min = 1, max = 20)))]
    words: Vec<String>,
}

impl GoAndFindIt {
    pub(super) fn check(self, recipe: &Path, report: &mut Report) -> Self {
        let count = self.riddle.split_whitespace().count();
        if count < MIN_RIDDLE_WORDS {
            request(Request::Riddle { more: MIN_RIDDLE_WORDS - count }, &recipe.join("riddle"), report);
        }
        let at = recipe.join("words");
        check_distinct(self.words.iter().enumerate().map(|(index, word)| (at.join(index), word)), report);
        self
    }

    pub(super) fn deal(&self, rng: &mut Rng) -> Puzzle {
        let (row, column) = (rng.random_range(0..CARD_SIDE), rng.random_range(0..CARD_SIDE));
        let opener = if rng.random() { Role::A } else { Role::B };
        let clues = ByRole::from_fn(|role| {
            let share = |(at, word): (usize, &str)| match at.is_multiple_of(2) == (role == opener) {
                true => verbatim(word),
                false => "…".to_owned(),
            };
            let riddle: Vec<_> = self.riddle.split_whitespace().enumerate().map(share).collect();
            let pointer = if role == opener { Line::Row { row } } else { Line::Column { column } };
            vec![
                clue(format!("riddle-{role}"), Line::Riddle, Look::Parchment, riddle.join(" ")),
                clue(format!("pointer-{role}"), Line::Pointer, Look::Note, worded(pointer)),
            ]
        });
        let (word, place) = (self.words[row * CARD_SIDE + column].clone(), verbatim(&self.place));
        let hints = [Line::Nudge, Line::Place { place: place.clone() }, Line::Answer { word: verbatim(&word) }];
        let mechanism = Mechanism::Code { answers: vec![word, self.words.join(" ")] };
        let lock = Lock { format: worded(Line::Format), ..lock(Line::Prompt, mechanism, hints) };
        let finding = worded(Line::Finding { riddle: verbatim(&self.riddle), place });
        Puzzle { narrative: worded(Line::Narrative), clues, lock, finding }
    }
}
