//! Recomputes each shipped story's answers from its clues, and shows that they are the only ones. A module a story.

mod a_table_for_two;
mod alchemists_vault;
mod dead_air;
mod deep_lab_nereid;
mod dumb_waiter;
mod kalahari_expedition;
mod kestrel_bank_job;
mod masquerade_at_montague_house;
mod mother_is_missing;
mod sixty_summers;
mod solving;
mod sorry_about_the_war;
mod the_moon_is_late;
mod the_passing_place;
mod the_vanishing_of_madame_orlova;

use two_keys_rules::story::{Clue, Content, Mechanism};
use two_keys_rules::{Role, Status};
use two_keys_tests::bots::story::content;
use two_keys_tests::files::{built_in_file, game_from, stories};
use two_keys_tests::playing::Bench;

/// A shipped story, to read clues from and try answers on.
pub struct Case {
    file: &'static str,
    pub story: Content,
}

impl Case {
    pub fn open(id: &str) -> Self {
        let file = built_in_file(id);
        Self { file, story: content(file) }
    }

    pub fn clue(&self, id: &str) -> &Clue {
        let stages = self.story.chapters.iter().chain([&self.story.finale]);
        let mut clues = stages.flat_map(|stage| stage.clues.a.iter().chain(&stage.clues.b));
        clues.find(|clue| clue.id == id).unwrap_or_else(|| panic!("no clue is called {id}"))
    }

    /// The lines of a clue's body, without blank ones or Markdown's stars.
    pub fn lines(&self, id: &str) -> Vec<String> {
        let lines = self.clue(id).body.lines().map(|line| line.replace('*', "").trim().to_owned());
        lines.filter(|line| !line.is_empty()).collect()
    }

    /// The rows of a clue's table, below its heading.
    pub fn table(&self, id: &str) -> Vec<Vec<&str>> {
        let rows = self.clue(id).body.lines().filter(|line| line.starts_with('|')).skip(2);
        rows.map(|row| row.trim_matches('|').split('|').map(str::trim).collect()).collect()
    }

    pub fn cells(&self, id: &str) -> &[Vec<String>] {
        &self.clue(id).grid.as_ref().unwrap().cells
    }

    /// Asserts that this answer, sent by both players, opens the lock of a stage (from 1).
    #[track_caller]
    pub fn assert_opens(&self, stage: usize, text: impl serde::Serialize) {
        let action = two_keys_tests::bots::story::answer(text);
        let mut bench = Bench::deal(&game_from(self.file), 0, stage - 1);
        let refusals = Role::BOTH.map(|role| bench.act(role, &action));
        assert!(matches!(bench.attempt.status(), Status::Won(_)), "{action}: {refusals:?}");
    }

    /// The label of the right option for one question of the accusation.
    pub fn accused(&self, question: &str) -> &str {
        let Mechanism::Accusation { questions, solution } = &self.story.finale.lock.mechanism else { panic!() };
        let (question, right) = questions.iter().zip(solution).find(|(it, _)| it.id == question).unwrap();
        &question.options.iter().find(|option| option.id == *right).unwrap().label
    }
}

/// The one thing that fits.
#[track_caller]
pub fn only<T: std::fmt::Debug>(candidates: impl IntoIterator<Item = T>) -> T {
    let mut all: Vec<T> = candidates.into_iter().collect();
    assert_eq!(all.len(), 1, "{all:?}");
    all.remove(0)
}

#[test]
fn every_lock_lists_its_needs_and_has_three_hints() {
    for (id, file) in stories() {
        let story = content(file);
        for stage in story.chapters.iter().chain([&story.finale]) {
            assert!(!stage.lock.needs.is_empty() && stage.lock.hints.len() == 3, "{id}, {}", stage.id);
        }
    }
}
