//! What is remembered while a story is checked, and the reports that chapters and locks share.

use std::collections::{BTreeMap, HashMap};

use crate::load::advice::did_you_mean;
use crate::load::{Path, Report};
use crate::story::lock::plain_id;
use crate::story::props::{Props, Prover, Reader};
use crate::story::recipes::Recipe;
use crate::{Header, Role};

pub(super) struct Checker<'a> {
    pub header: &'a Header,
    pub report: &'a mut Report,
    /// Who holds each clue met so far, by its plain id.
    pub holders: HashMap<String, Role>,
    pub clue_ids: Vec<(Path, String)>,
    pub speller: Speller,
    /// By the position of the chapter.
    pub recipes: BTreeMap<usize, Recipe>,
    pub has_watcher: bool,
    /// By the position of the stage.
    pub props: BTreeMap<usize, Props>,
    /// That of the stage being checked, if it has props.
    pub reader: Option<Reader>,
    /// The `opensWhen` of the stage being checked, and its place.
    pub goal: Option<(String, Path)>,
    pub prover: Prover,
}

impl<'a> Checker<'a> {
    pub fn new(header: &'a Header, has_watcher: bool, report: &'a mut Report) -> Self {
        let (holders, clue_ids, speller, recipes, props, prover) = Default::default();
        Self {
            header,
            report,
            holders,
            clue_ids,
            speller,
            recipes,
            has_watcher,
            props,
            reader: None,
            goal: None,
            prover,
        }
    }

    /// Warns of a key that is given where it has no effect.
    pub fn ignored(&mut self, is_given: bool, key: &str, by: &str, at: &Path) {
        if is_given {
            self.report.warning(&at.join(key), format!("`{key}` means nothing to {by}. It is ignored."), "Remove it.");
        }
    }

    pub fn unique_ids<'b>(&mut self, what: &str, list: &Path, ids: impl Iterator<Item = &'b String>) {
        self.report.unique_ids_in(list, what, &ids.map(|id| plain_id(id)).collect::<Vec<_>>());
    }
}

/// Guesses what a mistyped id meant, within a limit on the work for one file.
#[derive(Default)]
pub(super) struct Speller {
    letters_compared: usize,
}

impl Speller {
    const MAX_LETTERS_COMPARED: usize = 500_000;

    pub fn suggest<'a>(&mut self, typed: &str, known: impl Iterator<Item = &'a str>) -> Option<String> {
        let affordable = known.take_while(|word| {
            self.letters_compared += (typed.len() + 1) * (word.len() + 1);
            self.letters_compared <= Self::MAX_LETTERS_COMPARED
        });
        did_you_mean(typed, affordable)
    }
}
