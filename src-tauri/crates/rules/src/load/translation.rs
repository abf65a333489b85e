//! A translation's file: under `texts`, each value of the game by its path and the mark of the words that it was made from.

use std::collections::HashMap;
use std::fmt::Write as _;

use super::node::{Entry, Node};
use super::report::{Diagnostic, Place, Report, excerpt};
use super::texts::{Text, items_of, replace_texts};
use super::{text, tree};
use crate::{Locale, Wording};

const UPDATE: &str = "Run `two-keys-cli translate` on the game, which adds each missing text here for you to fill in.";

/// The name of the file beside a game's that translates it: `dead-air.es.yaml` for `dead-air.yaml`.
pub fn translation_name(file: &str, locale: Locale) -> String {
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, "yaml"));
    format!("{stem}.{}.{extension}", locale.tag())
}

/// Whether a file says that it is a game. One with a translation's name may be, since that name used to mean nothing.
pub fn is_a_game(bytes: &[u8]) -> bool {
    parse(bytes, &mut Report::default()).is_some_and(|root| root.get("engine").is_some())
}

pub(super) fn parse(bytes: &[u8], report: &mut Report) -> Option<Node> {
    tree::parse(&text::decode(bytes, report)?, report)
}

/// The entries of a translation that have been filled in.
#[derive(Default)]
pub(super) struct Translation {
    phrases: Vec<Phrase>,
    /// The first phrase under each of its [`lookups`].
    places: HashMap<String, usize>,
}

/// What a phrase is looked up by, the surest first. Words that have moved, as when a prompt is added above them, are
/// found by their mark and last key.
fn lookups(path: &str, mark: &str) -> [String; 3] {
    let last_key = path.rsplit('.').next().unwrap_or(path);
    [format!("at {path}@{mark}"), format!("moved {last_key}@{mark}"), format!("stale {path}")]
}

struct Phrase {
    path: String,
    mark: String,
    entry: Entry,
    items: Vec<String>,
    is_used: bool,
}

impl Translation {
    pub fn read(bytes: &[u8], report: &mut Report) -> Option<Self> {
        let root = parse(bytes, report)?;
        let Some(texts) = root.get("texts") else {
            report.error_at(
                Place::START,
                "This translation has no `texts`.",
                "Remove it, and start one with `two-keys-cli translate`.",
            );
            return None;
        };
        let Self { mut phrases, mut places } = Self::default();
        for entry in texts.entries() {
            let (path, mark) = entry.key.rsplit_once('@').unwrap_or((&entry.key, ""));
            let Some(items) = items_of(&entry.value) else {
                let message = format!("`{path}` should be text, but a colon or brace makes it `key: value`.");
                report.error_at(entry.place, message, "Put it in quotes.");
                continue;
            };
            if items.iter().any(|item| !item.trim().is_empty()) {
                let (path, mark) = (path.trim().to_owned(), mark.trim().to_lowercase());
                for name in lookups(&path, &mark) {
                    places.entry(name).or_insert(phrases.len());
                }
                phrases.push(Phrase { path, mark, entry: entry.clone(), items, is_used: false });
            }
        }
        (!report.has_errors()).then_some(Self { phrases, places })
    }

    fn find(&mut self, text: &Text<'_>) -> Option<&Phrase> {
        let at = *lookups(&text.path, &text.mark()).iter().find_map(|name| self.places.get(name))?;
        self.phrases[at].is_used = true;
        Some(&self.phrases[at])
    }

    /// What stands for a text. Where that is missing, stale or another puzzle, it says so, and the original's words stay.
    pub fn translate(&mut self, text: &Text<'_>, report: &mut Report) -> Option<Node> {
        let path = &text.path;
        let Some(Phrase { mark, entry, items, .. }) = self.find(text) else {
            let message = format!("`{path}` is missing: “{}”.", excerpt(&text.items.join(", ")));
            report.warning_at(Place::START, message, UPDATE);
            return None;
        };
        if *mark != text.mark() {
            let fix = format!("Correct it, and then change the mark after its `@` to `{}`.", text.mark());
            report.warning_at(entry.place, format!("`{path}` is stale: the game's words have changed since."), fix);
            return None;
        }
        if text.wording == Wording::Text {
            if items.len() != text.items.len() {
                let message = format!("`{path}` has {} items, and the game has {}.", items.len(), text.items.len());
                report.error_at(entry.place, message, "Give one for each, in the same order.");
                return None;
            }
            if let Some(what) =
                text.items.iter().zip(items).find_map(|(original, ours)| difference(path, original, ours))
            {
                let message = format!("`{path}` does not have the same {what} as the game, so the puzzle may differ.");
                report.warning_at(
                    entry.place,
                    message,
                    "Two players may read different languages. Keep these as they are.",
                );
            }
        }
        Some(entry.value.clone())
    }

    pub fn report_unused(&self, report: &mut Report) {
        for Phrase { path, entry, .. } in self.phrases.iter().filter(|phrase| !phrase.is_used) {
            report.warning_at(
                entry.place,
                format!("The game has no text at `{path}`."),
                "Remove it, or correct its path.",
            );
        }
    }
}

/// What a puzzle may rest on, and a translation has changed.
fn difference(path: &str, original: &str, translated: &str) -> Option<&'static str> {
    fn numbers(text: &str) -> Vec<&str> {
        let mut numbers =
            Vec::from_iter(text.split(|letter: char| !letter.is_ascii_digit()).filter(|it| !it.is_empty()));
        numbers.sort_unstable();
        numbers
    }
    let names = |text: &str| ["{A}", "{B}", "{subject}"].map(|name| text.contains(name));
    let is_a_grid = path.ends_with(".cells");
    let cells = |text: &str| if is_a_grid { text.split_whitespace().count() } else { text.matches('|').count() };
    let differences = [
        (numbers(original) != numbers(translated), "numbers"),
        (names(original) != names(translated), "players' names"),
        (cells(original) != cells(translated), "cells"),
    ];
    differences.into_iter().find_map(|(differs, what)| differs.then_some(what))
}

/// A game's translation with nothing lost, and with the game's own words in a comment over each text that is missing or stale.
/// It fails with the errors of a file that cannot be read.
pub fn updated_translation(game: &[u8], translation: Option<&[u8]>) -> Result<String, Vec<Diagnostic>> {
    let mut report = Report::default();
    let known = translation.map_or_else(|| Some(Translation::default()), |bytes| Translation::read(bytes, &mut report));
    let Some((root, mut known)) = parse(game, &mut report).zip(known) else {
        return Err(report.into_problems().into_iter().map(|problem| problem.diagnostic).collect());
    };
    let mut file = "texts:\n".to_owned();
    replace_texts(&root, &mut |text| {
        let (mark, phrase) = (text.mark(), known.find(&text));
        let key = format!("{}@{}", text.path, phrase.map_or(&mark, |phrase| &phrase.mark));
        if phrase.is_some_and(|phrase| phrase.mark != mark) {
            let _ = writeln!(file, "  # Stale. Correct it, and then change its mark to {mark}. The game now has:");
        }
        if phrase.is_none_or(|phrase| phrase.mark != mark) {
            file += &indented(&entry("original", &text.items, text.is_list()), "  # ");
        }
        file += &indented(&entry(&key, phrase.map_or(&[][..], |phrase| &phrase.items), text.is_list()), "  ");
        None
    });
    for phrase in known.phrases.iter().filter(|phrase| !phrase.is_used) {
        file += "  # The game no longer has this.\n";
        file += &indented(&entry(&phrase.entry.key, &phrase.items, false), "  ");
    }
    Ok(file)
}

fn entry(key: &str, items: &[String], is_list: bool) -> String {
    let value = match items {
        [] => "".into(),
        [text] if !is_list => text.as_str().into(),
        items => serde_yaml::Value::from(items),
    };
    serde_yaml::to_string(&serde_yaml::Mapping::from_iter([(key.into(), value)])).unwrap_or_default()
}

fn indented(text: &str, margin: &str) -> String {
    text.lines().fold(String::new(), |all, line| all + format!("{margin}{line}").trim_end() + "\n")
}
