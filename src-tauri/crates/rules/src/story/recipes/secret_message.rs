//! Secret message: each player has a page of letters, and the stencil for the other's page.
//!
//! The maker knows the sentence, so a page holds four of its words equally well, and only the stencil picks one.

use std::collections::HashSet;
use std::iter::repeat_n;

use rand::seq::{IndexedRandom, SliceRandom};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::messages::{Request, StencilLine as Line};
use super::puzzle::{Puzzle, clue, lock, request, verbatim};
use crate::load::{Path, Report};
use crate::story::clue::{Clue, Look};
use crate::story::lock::{Lock, Mechanism};
use crate::story::picture::{Grid, Meaning, Shade};
use crate::typed::fold;
use crate::words::worded;
use crate::{ByRole, Rng};

const WORDS_ON_A_PAGE: usize = 4;
/// Four of the longest fill a page of 6 by 6.
const WORD_LENGTHS: std::ops::RangeInclusive<usize> = 2..=9;
/// Pads a short word, so that the number of holes says nothing.
const BLANK: &str = "♥";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct SecretMessage {
    /// A sentence with four or more different words. It is shown whole once the lock opens.
    #[serde(default)]
    #[schemars(length(max = 400))]
    message: String,
}

struct Page {
    word: String,
    letters: Grid,
    stencil: Grid,
}

impl SecretMessage {
    pub(super) fn check(self, recipe: &Path, report: &mut Report) -> Self {
        let count = self.words().len();
        if count < WORDS_ON_A_PAGE {
            request(Request::Words { more: WORDS_ON_A_PAGE - count }, &recipe.join("message"), report);
        }
        self
    }

    pub(super) fn deal(&self, rng: &mut Rng) -> Puzzle {
        let mut words = self.words();
        words.shuffle(rng);
        // Each page hides the first of its words.
        let pages = ByRole::from_fn(|_| {
            words.rotate_left(1);
            let mut others = words[1..].to_vec();
            others.shuffle(rng);
            Page::deal(&[&words[..1], &others[..WORDS_ON_A_PAGE - 1]].concat(), rng)
        });
        let drawn =
            |id, title, grid: &Grid| Clue { grid: Some(grid.clone()), ..clue(id, title, Look::Card, String::new()) };
        let clues = ByRole::from_fn(|role| {
            let (own, theirs) = (format!("{{{role}}}"), format!("{{{}}}", role.other()));
            vec![
                drawn(format!("letters-{role}"), Line::Letters { name: own }, &pages[role].letters),
                drawn(
                    format!("stencil-{}", role.other()),
                    Line::Stencil { name: theirs },
                    &pages[role.other()].stencil,
                ),
            ]
        });
        let (one, other) = (pages.a.word.clone(), pages.b.word.clone());
        let mechanism = Mechanism::Code { answers: vec![format!("{one} {other}"), format!("{other} {one}")] };
        let hints = [Line::Nudge, Line::Method, Line::Answer { one, other }];
        let lock = Lock { format: worded(Line::Format), ..lock(Line::Prompt, mechanism, hints) };
        let finding = worded(Line::Finding { message: verbatim(&self.message) });
        Puzzle { narrative: worded(Line::Narrative), clues, lock, finding }
    }

    /// In capitals, each once.
    fn words(&self) -> Vec<String> {
        let capitals: String = self.message.to_uppercase().nfc().filter(|letter| !"'’".contains(*letter)).collect();
        let mut seen = HashSet::new();
        let words = capitals.split(|letter: char| !letter.is_alphanumeric());
        let usable = words.filter(|word| WORD_LENGTHS.contains(&word.chars().count()) && seen.insert(fold(word)));
        usable.map(str::to_owned).collect()
    }
}

impl Page {
    /// Threads the words through one another, each in reading order.
    fn deal(words: &[String], rng: &mut Rng) -> Self {
        let holes = words.iter().map(|word| word.chars().count()).max().unwrap_or(0);
        let side = if holes * words.len() <= 25 { 5 } else { 6 };
        let mut owners: Vec<_> = (0..words.len()).flat_map(|word| repeat_n(Some(word), holes)).collect();
        owners.resize(side * side, None);
        owners.shuffle(rng);
        let spare: Vec<char> = words.concat().chars().collect();
        let mut unread: Vec<_> = words.iter().map(|word| word.chars()).collect();
        let letter = |owner: &Option<usize>| {
            let letter = owner.map_or_else(|| spare.choose(rng).copied(), |word| unread[word].next());
            letter.map_or_else(|| BLANK.to_owned(), String::from)
        };
        let letters: Vec<_> = owners.iter().map(letter).collect();
        let cut: Vec<_> = owners.iter().map(|&owner| if owner == Some(0) { "o" } else { "#" }.to_owned()).collect();

        let meaning = |symbol: &str, means, shade, label: &str| Meaning {
            symbol: symbol.to_owned(),
            means: worded(means),
            shade,
            label: label.to_owned(),
        };
        let grid = |cells: &[String], key| Grid {
            cells: cells.chunks(side).map(<[String]>::to_vec).collect(),
            columns: ('A'..).take(side).map(String::from).collect(),
            rows: (1..=side).map(|row| row.to_string()).collect(),
            key,
        };
        let blank = letters.iter().any(|it| it == BLANK).then(|| meaning(BLANK, Line::Blank, Shade::None, BLANK));
        let stencil_key = vec![meaning("o", Line::Hole, Shade::None, ""), meaning("#", Line::Card, Shade::Solid, "")];
        Self {
            word: words[0].clone(),
            letters: grid(&letters, Vec::from_iter(blank)),
            stencil: grid(&cut, stencil_key),
        }
    }
}
