//! Reads and proves a stage's props, alongside its clues and its lock.

use super::checker::Checker;
use crate::Role;
use crate::load::Path;
use crate::story::clue::Clue;
use crate::story::lock::Lock;
use crate::story::props::{CluePropsSource, PropsSource, Reader};
use crate::story::source::{CluesSource, InputType, LockSource};

const WITHOUT: &str = "a chapter with no control, state lock or `walkthrough`";

impl Checker<'_> {
    pub(super) fn begin_props(
        &mut self,
        source: &PropsSource,
        clues: &CluesSource,
        lock: Option<&LockSource>,
        at: &Path,
    ) {
        let all = clues.a.iter().map(|clue| (clue, Role::A)).chain(clues.b.iter().map(|clue| (clue, Role::B)));
        // Any of the other keys may be a note in a file from before there were props.
        let has_props = all.clone().any(|(clue, _)| !clue.props.controls.is_empty())
            || lock.is_some_and(|lock| lock.kind() == InputType::State)
            || !source.walkthrough.is_empty();
        let passable = all.filter(|(clue, _)| clue.props.passed_by.is_some()).map(|(clue, role)| (&clue.id[..], role));
        self.reader = has_props.then(|| Reader::new(source, passable, at, self.report));
        self.ignored(!has_props && !source.triggers.is_empty(), "triggers", WITHOUT, at);
        self.ignored(!has_props && !source.props.is_empty(), "props", WITHOUT, at);
        if has_props && self.has_watcher {
            let message = "Props take both players, but this story has a `watcher`.";
            self.report.error(&at.join("props"), message, "Leave out one or the other.");
        }
    }

    pub(super) fn props_of_clue(&mut self, clue: &mut Clue, source: CluePropsSource, holder: Role, at: &Path) {
        if let Some(reader) = &mut self.reader {
            return reader.clue(clue, source, holder, at, self.report);
        }
        self.ignored(source.shows_when.is_some(), "showsWhen", WITHOUT, at);
        self.ignored(!source.extra_lines.is_empty(), "extraLines", WITHOUT, at);
        self.ignored(source.passed_by.is_some(), "passedBy", WITHOUT, at);
        self.ignored(source.passes_when.is_some(), "passesWhen", WITHOUT, at);
        if clue.drawing.as_ref().is_some_and(|drawing| drawing.root.has_parts()) {
            let message = format!("A picture cannot use `when` or `says` in {WITHOUT}.");
            self.report.error(&at.join("svg"), message, "Remove it, or give the chapter something to work.");
        }
    }

    pub(super) fn finish_props(&mut self, source: PropsSource, lock: &Lock, stage: usize, at: &Path) {
        let (goal, Some(reader)) = (self.goal.take(), self.reader.take()) else { return };
        if goal.is_none() && source.walkthrough.is_empty() {
            let message = "Without a `walkthrough`, a pair who come back later find this chapter as it began.";
            self.report.warning(&at.join("lock"), message, "List the moves that bring its evidence into sight.");
        }
        let (mut props, clues_at) = reader.finish(source, goal, at, self.report);
        // Without a walkthrough, it is the proof that finds how the chapter ends.
        if !self.report.has_errors() && (!self.report.is_proved || props.walkthrough.is_empty()) {
            self.prover.prove(&mut props, &lock.needs, &clues_at, at, self.report);
        }
        self.props.insert(stage, props);
    }
}
