//! Loads a game with its translations. Each is laid over the game's file, which then passes every check again.

use std::collections::HashMap;

use super::any_engine::by_its_engine;
use super::media_keys::FindMedia;
use super::node::{Content, Node};
use super::pipeline::{Checked, load_with};
use super::report::{Place, Problem, Report, Severity};
use super::texts::replace_texts;
use super::translation::Translation;
use crate::{Game, Locale, MediaProblem, Wording};

/// The outcome of loading a game with its translations. One with an error is left out, and the game loads without it.
#[derive(Debug)]
pub struct Translated {
    /// The game, and the problems of its own file.
    pub checked: Checked,
    /// Those of each translation's file, in the order given.
    pub problems: Vec<(Locale, Vec<Problem>)>,
}

/// Loads a game of any engine.
pub fn load_translated(bytes: &[u8], translations: &[(Locale, &[u8])], find: FindMedia<'_>) -> Translated {
    load(bytes, translations, find, false)
}

pub(crate) fn load_built_in(bytes: &[u8], translations: &[(Locale, &[u8])]) -> Option<Game> {
    load(bytes, translations, &mut |_| Err(MediaProblem::Missing), true).checked.game
}

fn load(bytes: &[u8], translations: &[(Locale, &[u8])], find: FindMedia<'_>, is_proved: bool) -> Translated {
    let mut problems = Vec::new();
    let checked = load_with(bytes, find, |root, report| {
        report.is_proved = is_proved;
        let game = by_its_engine(root, report).filter(|_| !report.has_errors())?;
        let mut loader = Loader { root, own: report, answers: HashMap::new(), languages: Vec::new() };
        let drafts = Vec::from_iter(translations.iter().filter_map(|&(locale, bytes)| {
            let (draft, found) = loader.check(locale, bytes);
            problems.push((locale, found));
            Some((locale, draft?))
        }));
        Some(loader.join(game, drafts))
    });
    Translated { checked, problems }
}

struct Loader<'a> {
    root: &'a Node,
    /// That of the game's own file.
    own: &'a Report,
    /// Every language's, by their path.
    answers: HashMap<String, Vec<Node>>,
    languages: Vec<Locale>,
}

/// The game's file in another language, and the game that it makes.
struct Draft {
    root: Node,
    game: Game,
}

impl Loader<'_> {
    fn report(&self) -> Report {
        let mut report = Report::default();
        (report.media, report.is_proved) = (self.own.media.clone(), self.own.is_proved);
        report.languages.clone_from(&self.languages);
        report
    }

    fn check(&mut self, locale: Locale, bytes: &[u8]) -> (Option<Draft>, Vec<Problem>) {
        let mut report = Report::default();
        let Some(mut translation) = Translation::read(bytes, &mut report) else {
            return (None, report.into_problems());
        };
        let mut answers = Vec::new();
        let root = replace_texts(self.root, &mut |text| {
            let node = translation.translate(&text, &mut report)?;
            if text.wording == Wording::Answers {
                answers.push((text.path, [items(text.node), items(&node)].concat()));
            }
            Some(node)
        });
        translation.report_unused(&mut report);
        let mut engine_report = self.report();
        let game = locale.scope(|| by_its_engine(&root, &mut engine_report));
        let is_sound = !report.has_errors() && !engine_report.has_errors();
        // A warning about what was not translated has been given for the game's own file.
        let is_new = |Problem { diagnostic, .. }: &Problem| {
            diagnostic.severity == Severity::Error || (diagnostic.line, diagnostic.column) != (1, 1)
        };
        let mut problems = report.into_problems();
        problems.extend(engine_report.into_problems().into_iter().filter(is_new));
        let Some(game) = game.filter(|_| is_sound) else { return (None, problems) };
        self.languages.push(locale);
        for (path, found) in answers {
            self.answers.entry(path).or_default().extend(found);
        }
        (Some(Draft { root, game }), problems)
    }

    fn join(&self, game: Game, drafts: Vec<(Locale, Draft)>) -> Game {
        drafts.into_iter().fold(self.with_every_answer(self.root, game), |all, (locale, Draft { root, game })| {
            all.with_translation(locale, locale.scope(|| self.with_every_answer(&root, game)))
        })
    }

    /// A language's own answers stay first, since a lock takes its keyboard from the first.
    fn with_every_answer(&self, root: &Node, game: Game) -> Game {
        if self.answers.is_empty() {
            return game;
        }
        let root = replace_texts(root, &mut |text| {
            let mut all = items(text.node);
            for other in self.answers.get(&text.path)? {
                if all.iter().all(|known| known.text() != other.text()) {
                    all.push(other.clone());
                }
            }
            Some(Node { content: Content::List(all.into()), place: Place::START, ..text.node.clone() })
        });
        let mut report = self.report();
        by_its_engine(&root, &mut report).filter(|_| !report.has_errors()).unwrap_or(game)
    }
}

fn items(node: &Node) -> Vec<Node> {
    if let Content::List(items) = &node.content { items.to_vec() } else { vec![node.clone()] }
}
