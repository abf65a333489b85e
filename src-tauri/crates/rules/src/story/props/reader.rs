//! Turns a chapter's props, as they were typed, into ones that can be worked.

use super::condition::{Condition, Fault, prop_named};
use super::model::{Control, Kind, Line, Props, Rule, Thing};
use super::moves::Worked;
use super::prop::{MAX_PROPS, MAX_VALUES, Prop, same_name, spaced};
use super::reading::{Reading, bare};
use super::source::{CluePropsSource, PropsSource};
use crate::Role;
use crate::load::{Path, Report, excerpt};
use crate::story::clue::Clue;
use crate::words::in_english;

/// Reads one chapter's: first its props, then its clues in order, and then the rest.
pub(in crate::story) struct Reader {
    made: Props,
    /// Where each of its things stands in the file.
    clues_at: Vec<Path>,
    control_ids: Vec<(Path, String)>,
}

impl Reader {
    /// `passable` has the id and first holder of each clue that can be passed.
    pub fn new<'a>(
        source: &PropsSource,
        passable: impl Iterator<Item = (&'a str, Role)>,
        chapter: &Path,
        report: &mut Report,
    ) -> Self {
        let listed = source.props.iter().map(|(name, values)| Prop { name: name.clone(), values: values.clone() });
        let holder = |(id, role): (&str, Role)| Prop {
            name: id.to_owned(),
            values: vec![role.to_string(), role.other().to_string()],
        };
        let mut props = Vec::new();
        for prop in listed.chain(passable.map(holder)) {
            if props.len() == MAX_PROPS {
                let message = format!("This chapter passes the limit of {MAX_PROPS} props, counting clues to pass.");
                report.error(&chapter.join("props"), message, "Split it in two.");
                break;
            }
            match check_prop(&prop, &props) {
                Ok(()) => props.push(prop),
                Err((message, fix)) => report.error(&chapter.join("props").join(&prop.name), message, fix),
            }
        }
        Self { made: Props { props, ..Props::default() }, clues_at: Vec::new(), control_ids: Vec::new() }
    }

    pub fn clue(&mut self, clue: &mut Clue, source: CluePropsSource, holder: Role, at: &Path, report: &mut Report) {
        let CluePropsSource { shows_when, extra_lines, controls, passed_by, passes_when } = source;
        let mut reading = Reading { props: &self.made.props, report };
        let mut thing = Thing {
            id: clue.id.clone(),
            first_holder: holder,
            passed: passed_by.as_ref().and_then(|_| prop_named(&clue.id, reading.props).ok()),
            when: reading.condition(shows_when.as_deref(), &at.join("showsWhen")),
            lines: Vec::new(),
            parts: Vec::new(),
            controls: Vec::new(),
        };
        for (index, line) in extra_lines.into_iter().enumerate() {
            let when = reading.condition(Some(&line.when), &at.join("extraLines").join(index).join("when"));
            thing.lines.push(Line { when, text: line.text });
        }
        if let Some(drawing) = &mut clue.drawing {
            reading.parts(&mut drawing.root.children, &mut thing.parts, &at.join("svg"));
        }
        let view_box = clue.drawing.as_ref().map(|drawing| drawing.view_box);
        for (index, control) in controls.into_iter().enumerate() {
            let at = at.join("controls").join(index);
            self.control_ids.push((at.join("id"), spaced(&control.id).to_lowercase()));
            thing.controls.push(reading.control(control, view_box, &at));
        }
        if let Some((label, prop)) = passed_by.zip(thing.passed) {
            self.control_ids.push((at.join("id"), spaced(&clue.id).to_lowercase()));
            let when = reading.condition(passes_when.as_deref(), &at.join("passesWhen"));
            let hand =
                |from: u8| Rule { when: Condition::of((prop, from)), sets: vec![(prop, 1 - from)], ..Rule::default() };
            thing.controls.push(Control { when, rules: vec![hand(0), hand(1)], ..bare(&clue.id, Kind::Pass, label) });
        } else if passes_when.is_some() {
            report.error(&at.join("passedBy"), "`passedBy` is missing.", "Add the words on the button that passes it.");
        }
        self.made.things.push(thing);
        self.clues_at.push(at.clone());
    }

    /// Also gives the place of each clue. `goal` is a state lock's condition, and its place.
    pub fn finish(
        self,
        source: PropsSource,
        goal: Option<(String, Path)>,
        chapter: &Path,
        report: &mut Report,
    ) -> (Props, Vec<Path>) {
        let Self { mut made, clues_at, control_ids } = self;
        report.unique_ids("control", control_ids.iter().map(|(at, id)| (at.clone(), id.as_str())));
        let mut reading = Reading { props: &made.props, report };
        for (index, trigger) in source.triggers.into_iter().enumerate() {
            let at = chapter.join("triggers").join(index);
            made.triggers.push(reading.rule(Some(trigger.when), Some(trigger.sets), None, &at));
        }
        made.goal = goal.map(|(text, at)| reading.condition(Some(&text), &at));
        if !report.has_errors() {
            made.walk(&source.walkthrough, &chapter.join("walkthrough"), report);
        }
        (made, clues_at)
    }
}

impl Props {
    fn walk(&mut self, moves: &[String], list: &Path, report: &mut Report) {
        let mut worked = Worked::default();
        for (index, text) in moves.iter().enumerate() {
            let made = match text.parse() {
                Ok(_) if self.is_open(&worked.values) => Err("The lock is open by then. End it sooner.".to_owned()),
                Ok(made) => self.work(&mut worked, &made).map(|()| made).map_err(in_english),
                Err(fix) => Err(fix),
            };
            match made {
                Ok(made) => self.walkthrough.push(made),
                Err(fix) => {
                    return report.error(&list.join(index), format!("`{}` cannot be done.", excerpt(text)), fix);
                }
            }
        }
        self.end = worked.values;
        if self.goal.is_some() && !moves.is_empty() && !self.is_open(&self.end) {
            report.error(list, "These moves leave the lock shut.", "Follow them with `two-keys-cli print --work`.");
        }
    }
}

fn check_prop(Prop { name, values }: &Prop, earlier: &[Prop]) -> Result<(), Fault> {
    let is_a_word = |word: &String| {
        (1..=64).contains(&word.len())
            && !word.contains(|letter: char| letter.is_whitespace() || "/={}".contains(letter))
            && !["and", "or", "not", "is"].contains(&word.as_str())
    };
    let fault = |message: String, fix: &str| Err((message, fix.to_owned()));
    if !(2..=MAX_VALUES).contains(&values.len()) {
        fault(format!("A prop has from 2 to {MAX_VALUES} values."), "List them in brackets, as in `[shut, open]`.")
    } else if let Some(word) = values.iter().chain([name]).find(|word| !is_a_word(word)) {
        let fix = "Use one word with no `/` or `=`, other than `and`, `or`, `not` and `is`. Write `_` for a space.";
        fault(format!("`{}` cannot name a prop or a value.", excerpt(word)), fix)
    } else if ["A", "B"].into_iter().chain(earlier.iter().map(|prop| prop.name.as_str())).any(|it| same_name(it, name))
    {
        fault(format!("The name `{name}` is taken."), "Roles, other props and clues to pass each have their own.")
    } else if (1..values.len()).any(|at| values[..at].iter().any(|value| same_name(value, &values[at]))) {
        fault(format!("`{name}` has the same value twice."), "Remove one of them.")
    } else {
        Ok(())
    }
}
