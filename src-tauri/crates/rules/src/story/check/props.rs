//! Reads and proves a stage's props, alongside its clues and its lock.

use super::checker::Checker;
use crate::Role;
use crate::load::Path;
use crate::story::clue::Clue;
use crate::story::lock::Lock;
use crate::story::props::{CluePropsSource, PropsSource, Reader};
use crate::story::source::CluesSource;

const WITHOUT: &str = "a chapter without `props`";

impl Checker<'_> {
    pub(super) fn begin_props(&mut self, source: &PropsSource, clues: &CluesSource, at: &Path) {
        let all = clues.a.iter().map(|clue| (clue, Role::A)).chain(clues.b.iter().map(|clue| (clue, Role::B)));
        let has_props = !source.props.is_empty() || all.clone().any(|(clue, _)| clue.props.is_handled());
        let passable = all.filter(|(clue, _)| clue.props.passed_by.is_some()).map(|(clue, role)| (&clue.id[..], role));
        self.reader = has_props.then(|| Reader::new(source, passable, at, self.report));
        self.ignored(!has_props && !source.triggers.is_empty(), "triggers", WITHOUT, at);
        self.ignored(!has_props && !source.walkthrough.is_empty(), "walkthrough", WITHOUT, at);
        if has_props && self.has_watcher {
            let message = "Props take both players, but this story has a `watcher`.";
            self.report.error(&at.join("props"), message, "Leave out one or the other.");
        }
    }

    pub(super) fn props_of_clue(&mut self, clue: &mut Clue, source: CluePropsSource, holder: Role, at: &Path) {
        if let Some(reader) = &mut self.reader {
            return reader.clue(clue, source, holder, at, self.report);
        }
        // To ignore one would show what its author meant to hide.
        let has_parts = clue.drawing.as_ref().is_some_and(|drawing| drawing.root.has_parts());
        if has_parts || source.shows_when.is_some() || !source.extra_lines.is_empty() {
            self.lacks_props("This clue", at);
        }
    }

    pub(super) fn finish_props(&mut self, source: PropsSource, lock: &Lock, stage: usize, at: &Path) {
        let (goal, reader) = (self.goal.take(), self.reader.take());
        let Some(reader) = reader else {
            return goal.into_iter().for_each(|(_, at)| self.lacks_props("This lock", &at));
        };
        let (mut props, clues_at) = reader.finish(source, goal, at, self.report);
        // Without a walkthrough, it is the proof that finds how the chapter ends.
        if !self.report.has_errors() && (!self.report.is_proved || props.walkthrough.is_empty()) {
            self.prover.prove(&mut props, &lock.needs, &clues_at, at, self.report);
        }
        self.props.insert(stage, props);
    }

    fn lacks_props(&mut self, what: &str, at: &Path) {
        let message = format!("{what} has a condition, but its chapter has no `props`.");
        self.report.error(at, message, "List them on the chapter, as in `props: { lamp: [off, on] }`.");
    }
}
