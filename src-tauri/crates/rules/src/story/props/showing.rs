//! What a role sees of a chapter with props. Nothing is in it whose condition does not hold.

use serde::Serialize;
use ts_rs::TS;

use super::model::{Control, Kind, Props, Thing};
use super::prop::{Values, spaced};
use crate::story::clue::Clue;
use crate::story::picture::Figure;
use crate::{ByRole, Role};

/// The outside of a control.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ControlView {
    /// What `work` calls it.
    pub id: String,
    /// What it is.
    #[serde(rename = "type")]
    pub kind: Kind,
    /// Plain text.
    pub label: String,
    /// The values that it can be set to, or a keypad's keys.
    pub values: Vec<String>,
    /// Which of them it is on.
    pub value: Option<String>,
    /// Points in its clue's drawing: a spot's own, or one for each value of something to drag.
    pub places: Vec<[f64; 2]>,
    /// Of something to drag.
    pub icon: Option<String>,
    /// Of a keypad's codes.
    pub length: Option<usize>,
}

/// A clue as it is now.
pub(in crate::story) struct Shown {
    /// Its position among the chapter's.
    pub position: usize,
    pub clue: Clue,
    pub controls: Vec<ControlView>,
}

impl Props {
    pub(in crate::story) fn shown(&self, clues: &ByRole<Vec<Clue>>, role: Role, values: &Values) -> Vec<Shown> {
        let clues: Vec<&Clue> = clues.a.iter().chain(&clues.b).collect();
        let show = |(position, thing): (usize, &Thing)| {
            let controls = thing.controls.iter().filter(|control| control.when.holds(values));
            let controls = controls.map(|control| self.outside(control, values)).collect();
            Shown { position, clue: self.as_it_is(clues[position], thing, values), controls }
        };
        self.in_sight(role, values).map(show).collect()
    }

    pub(in crate::story) fn count_in_sight(&self, role: Role, values: &Values) -> usize {
        self.in_sight(role, values).count()
    }

    /// Every line that may show, whatever its condition.
    pub(in crate::story) fn texts(&self) -> impl Iterator<Item = &str> {
        self.things.iter().flat_map(|thing| thing.lines.iter().chain(&thing.parts)).map(|line| line.text.as_str())
    }

    fn as_it_is(&self, clue: &Clue, thing: &Thing, values: &Values) -> Clue {
        let mut clue = clue.clone();
        for line in thing.lines.iter().filter(|line| line.when.holds(values)) {
            let runs_on = clue.look.keeps_line_breaks() || line.text.starts_with('|') || line.text.starts_with("- ");
            clue.body = [clue.body.trim_end(), &line.text].join(if runs_on { "\n" } else { "\n\n" });
        }
        clue.body = self.fill(clue.body.trim_start_matches('\n'), values);
        if let Some(drawing) = &mut clue.drawing {
            let mut words = vec![drawing.description.trim()];
            self.keep_what_shows(&mut drawing.root, thing, values, &mut words);
            words.retain(|words| !words.is_empty());
            drawing.description = self.fill(&words.join("\n\n"), values);
        }
        clue
    }

    fn keep_what_shows<'a>(&self, figure: &mut Figure, thing: &'a Thing, values: &Values, words: &mut Vec<&'a str>) {
        figure.text = self.fill(&figure.text, values);
        figure.children.retain_mut(|child| {
            let part = child.attributes.remove("when").and_then(|index| thing.parts.get(index.parse::<usize>().ok()?));
            let shows = part.is_none_or(|part| part.when.holds(values));
            if shows {
                words.extend(part.map(|part| part.text.as_str()));
                self.keep_what_shows(child, thing, values, words);
            }
            shows
        });
    }

    fn outside(&self, control: &Control, values: &Values) -> ControlView {
        let listed: Vec<String> = match control.prop {
            Some(prop) => self.props[prop].values.iter().map(|value| spaced(value)).collect(),
            None => control.marks.chars().map(String::from).collect(),
        };
        ControlView {
            id: control.id.clone(),
            kind: control.kind,
            label: control.label.clone(),
            value: control.prop.map(|prop| listed[usize::from(values[prop])].clone()),
            values: listed,
            places: control.places.clone(),
            icon: (control.kind == Kind::Drag).then(|| control.marks.clone()),
            length: control.rules.iter().find_map(|rule| Some(rule.code.as_ref()?.chars().count())),
        }
    }
}
