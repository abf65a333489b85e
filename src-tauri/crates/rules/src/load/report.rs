//! Collects the problems in a file, each with its place, its cause and a fix.

use std::collections::{HashMap, HashSet};
use std::fmt::Display;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Locale, MediaFile, MediaProblem, Message};

/// Past this many, more diagnostics of one severity help nobody.
const MAX_DIAGNOSTICS: usize = 200;

/// One problem in a game file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Diagnostic {
    /// Whether it keeps the file from loading.
    pub severity: Severity,
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// What is wrong, in English.
    pub message: String,
    /// What the author can do about it, in English.
    pub fix: String,
}

/// A diagnostic, and the field that it is about.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Problem {
    /// As `check` would print it.
    #[serde(flatten)]
    pub diagnostic: Diagnostic,
    /// The keys and list positions that lead to the field, which may be missing from the file.
    pub path: Vec<String>,
    /// What to tell a maker, where the diagnostic speaks of YAML.
    pub text: Option<Message>,
}

impl From<Diagnostic> for Problem {
    fn from(diagnostic: Diagnostic) -> Self {
        Self { diagnostic, path: Vec::new(), text: None }
    }
}

/// A file with an error does not load. One with only warnings does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The file does not load.
    Error,
    /// The file loads, though perhaps not as its author meant.
    Warning,
}

/// The keys and list positions that lead to a value in a file. [`path!`](crate::path) builds one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Path(String);

/// Builds a [`Path`](crate::load::Path): `path!("levels", 2, "title")`.
#[macro_export]
macro_rules! path {
    ($($step:expr),*) => { $crate::load::Path::ROOT$(.join($step))* };
}

impl Path {
    /// The whole file.
    pub const ROOT: Self = Self(String::new());

    /// One key or list position further in.
    #[must_use]
    pub fn join(&self, step: impl Display) -> Self {
        Self(format!("{}\n{step}", self.0))
    }

    /// Itself, then each path that holds it.
    fn outwards(&self) -> impl Iterator<Item = &str> {
        std::iter::successors(Some(self.0.as_str()), |path| Some(path.rsplit_once('\n')?.0))
    }
}

/// Where something starts in a file, counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1 };
}

/// What was found at each path that the file gives.
pub(super) type FoundMedia = HashMap<String, Result<MediaFile, MediaProblem>>;

/// The problems found so far.
#[derive(Debug, Default)]
pub struct Report {
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
    /// That of the problem just reported, unless it was dropped.
    latest: Option<Severity>,
    pub(super) media: FoundMedia,
    /// The tests have proved the file sound, so a launch need not wait while that is done again.
    pub(crate) is_proved: bool,
    /// The languages that the file is translated into, in which its answers may be typed.
    pub(crate) languages: Vec<Locale>,
    places: HashMap<String, Place>,
    /// Values that the loader replaced. What an engine has to say about those is noise.
    stand_ins: HashSet<String>,
    /// The keys whose value a `#` cut short.
    hidden_values: Vec<Place>,
}

impl Report {
    /// Reports an error at a value, or at the nearest thing around it that the file has.
    pub fn error(&mut self, at: &Path, message: impl Into<String>, fix: impl Into<String>) {
        self.error_within(at, (0, 0), message, fix);
    }

    /// As [`Report::error`], for a problem that lets the file load.
    pub fn warning(&mut self, at: &Path, message: impl Into<String>, fix: impl Into<String>) {
        self.latest = None;
        if let Some(place) = self.place_of(at) {
            self.warning_at(place, message, fix);
            self.locate(at);
        }
    }

    /// Gives the problem just reported other words for a maker.
    pub(crate) fn reword(&mut self, text: impl Into<Message>) {
        if let Some(problem) = self.latest_mut() {
            problem.text = Some(text.into());
        }
    }

    /// Says which field the problem just reported is about.
    pub(crate) fn locate(&mut self, at: &Path) {
        if let Some(problem) = self.latest_mut() {
            problem.path = at.0.split('\n').skip(1).map(str::to_owned).collect();
        }
    }

    fn latest_mut(&mut self) -> Option<&mut Problem> {
        if self.latest? == Severity::Error { self.errors.last_mut() } else { self.warnings.last_mut() }
    }

    /// Reports an error at a row and column, both from 0, inside a `|` block of text.
    pub fn error_within(
        &mut self,
        at: &Path,
        (row, column): (usize, usize),
        message: impl Into<String>,
        fix: impl Into<String>,
    ) {
        self.latest = None;
        if let Some(place) = self.place_of(at) {
            self.error_at(Place { line: place.line + row, column: place.column + column }, message, fix);
            self.locate(at);
        }
    }

    /// Reports each id that an earlier one repeats. `what` is a noun, such as "level".
    pub fn unique_ids<'a>(&mut self, what: &str, ids: impl IntoIterator<Item = (Path, &'a str)>) {
        let mut first_lines = HashMap::new();
        for (at, id) in ids {
            let Some(place) = self.place_of(&at) else { continue };
            if let Some(line) = first_lines.get(id) {
                let message = format!("Duplicate id: the {what} on line {line} is also `{}`.", excerpt(id));
                self.error_at(place, message, format!("Give each {what} an id of its own."));
                self.locate(&at);
            } else {
                first_lines.insert(id, place.line);
            }
        }
    }

    /// As [`Report::unique_ids`], for the `id` of each item in one list.
    pub fn unique_ids_in<'a>(&mut self, list: &Path, what: &str, ids: impl IntoIterator<Item = &'a String>) {
        self.unique_ids(
            what,
            ids.into_iter().enumerate().map(|(index, id)| (list.join(index).join("id"), id.as_str())),
        );
    }

    /// Whether the file has already failed. Warnings do not count.
    pub fn has_errors(&self) -> bool {
        !self.errors.is_empty()
    }

    /// Whether the file's own value here, or something around it, was unusable and has been reported already.
    pub fn is_stand_in(&self, at: &Path) -> bool {
        at.outwards().any(|path| self.stand_ins.contains(path))
    }

    pub(crate) fn error_at(&mut self, place: Place, message: impl Into<String>, fix: impl Into<String>) {
        self.latest = push(&mut self.errors, Severity::Error, place, message.into(), fix.into());
    }

    pub(crate) fn warning_at(&mut self, place: Place, message: impl Into<String>, fix: impl Into<String>) {
        self.latest = push(&mut self.warnings, Severity::Warning, place, message.into(), fix.into());
    }

    pub(crate) fn is_full(&self) -> bool {
        self.errors.len() >= MAX_DIAGNOSTICS
    }

    pub(crate) fn note_place(&mut self, at: &Path, place: Place) {
        self.places.insert(at.0.clone(), place);
    }

    pub(crate) fn note_stand_in(&mut self, at: &Path) {
        self.stand_ins.insert(at.0.clone());
    }

    pub(crate) fn note_hidden_value(&mut self, key: Place) {
        if self.hidden_values.len() < MAX_DIAGNOSTICS && !self.hidden_values.contains(&key) {
            self.hidden_values.push(key);
        }
    }

    pub(crate) fn take_hidden_values(&mut self) -> Vec<Place> {
        std::mem::take(&mut self.hidden_values)
    }

    pub(crate) fn into_problems(self) -> Vec<Problem> {
        let mut all = [self.errors, self.warnings].concat();
        all.sort_by_key(|Problem { diagnostic, .. }| (diagnostic.line, diagnostic.column));
        all
    }

    fn place_of(&self, at: &Path) -> Option<Place> {
        let nearest = at.outwards().find_map(|path| self.places.get(path));
        (!self.is_stand_in(at)).then(|| nearest.copied().unwrap_or(Place::START))
    }
}

/// The start of a text, short enough to quote.
pub(crate) fn excerpt(text: &str) -> String {
    let start: String = text.chars().take_while(|&letter| letter != '\n').take(40).collect();
    if start.len() < text.trim_end().len() { start + "…" } else { start }
}

/// Gives the severity back, unless the problem was dropped.
fn push(list: &mut Vec<Problem>, severity: Severity, place: Place, message: String, fix: String) -> Option<Severity> {
    let diagnostic = Diagnostic { severity, line: place.line, column: place.column, message, fix };
    let is_wanted = list.len() < MAX_DIAGNOSTICS && list.iter().all(|known| known.diagnostic != diagnostic);
    is_wanted.then(|| list.push(diagnostic.into())).map(|()| severity)
}
