//! Turns a chapter's props, as they were typed, into ones that can be worked.

use super::condition::{Condition, Fault, Setting, prop_named};
use super::source::{CluePropsSource, ControlKind, ControlSource, Point, PropsSource};
use super::{Control, Kind, Line, MAX_PROPS, MAX_VALUES, Prop, Props, Rule, Thing, Worked, same_name};
use crate::Role;
use crate::load::{Path, Report, excerpt};
use crate::story::clue::Clue;
use crate::story::picture::Figure;

const DIGITS: &str = "1234567890";
/// As many as fit a phone.
const MAX_ON_A_DIAL: usize = 12;
const MAX_ON_A_SLIDER: usize = 8;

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
            self.control_ids.push((at.join("id"), control.id.to_lowercase()));
            thing.controls.push(reading.control(control, view_box, &at));
        }
        if let Some((label, prop)) = passed_by.zip(thing.passed) {
            self.control_ids.push((at.join("id"), clue.id.to_lowercase()));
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
                Ok(made) => {
                    self.work(&mut worked, &made).map(|()| made).map_err(|why| crate::Refusal::from(why).message)
                }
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

fn bare(id: &str, kind: Kind, label: String) -> Control {
    let (when, rules, places, marks) = Default::default();
    Control { id: id.to_owned(), kind, label, when, jam: None, prop: None, rules, places, marks }
}

struct Reading<'a> {
    props: &'a [Prop],
    report: &'a mut Report,
}

impl Reading<'_> {
    fn or_report<T: Default>(&mut self, read: Result<T, Fault>, at: &Path) -> T {
        read.unwrap_or_else(|(message, fix)| {
            self.report.error(at, message, fix);
            T::default()
        })
    }

    fn condition(&mut self, text: Option<&str>, at: &Path) -> Condition {
        let Some(text) = text.filter(|_| !self.report.is_full()) else { return Condition::default() };
        self.or_report(Condition::read(text, self.props), at)
    }

    fn rule(&mut self, when: Option<String>, sets: Option<String>, say: Option<String>, at: &Path) -> Rule {
        let sets = sets.filter(|_| !self.report.is_full());
        let sets = sets.map(|text| Condition::read(&text, self.props).and_then(Condition::into_settings));
        let sets: Vec<Setting> = self.or_report(sets.unwrap_or(Ok(Vec::new())), &at.join("sets"));
        Rule { code: None, when: self.condition(when.as_deref(), &at.join("when")), sets, say: say.unwrap_or_default() }
    }

    /// A part inside another shows only while both conditions hold.
    fn parts(&mut self, figures: &mut [Figure], parts: &mut Vec<Line>, at: &Path) {
        for figure in figures {
            let says = figure.attributes.remove("says");
            if let Some(when) = figure.attributes.get_mut("when") {
                if says.is_none() {
                    let fix = "Add `says=\"…\"`, for a player who cannot see it. It may be empty for an ornament.";
                    self.report.error(at, format!("The part that shows when `{}` has no `says`.", excerpt(when)), fix);
                }
                parts.push(Line { when: self.condition(Some(when), at), text: says.unwrap_or_default() });
                *when = (parts.len() - 1).to_string();
            } else if says.is_some() {
                self.report.error(at, "A part has `says`, but no `when`.", "Move its words to the `description`.");
            }
            self.parts(&mut figure.children, parts, at);
        }
    }

    fn control(&mut self, source: ControlSource, view_box: Option<[f64; 4]>, at: &Path) -> Control {
        let (kind, most_values, keys): (_, _, &[&str]) = match source.kind {
            ControlKind::Switch => (Kind::Switch, 2, &["prop"]),
            ControlKind::Hold => (Kind::Hold, 2, &["prop"]),
            ControlKind::Dial => (Kind::Dial, MAX_ON_A_DIAL, &["prop"]),
            ControlKind::Slider => (Kind::Slider, MAX_ON_A_SLIDER, &["prop"]),
            ControlKind::Drag => (Kind::Drag, MAX_VALUES, &["prop", "icon", "places"]),
            ControlKind::Button => (Kind::Button, 0, &["does", "sets", "say"]),
            ControlKind::Spot => (Kind::Spot, 0, &["does", "sets", "say", "at"]),
            ControlKind::Keypad => (Kind::Keypad, 0, &["does", "sets", "say", "keys"]),
        };
        let name = format!("{kind:?}").to_lowercase();
        for (key, is_given) in given_keys(&source) {
            if is_given && !keys.contains(&key) {
                self.report.error(
                    &at.join(key),
                    format!("A {name} takes no `{key}`."),
                    "Remove it, or change the `type`.",
                );
            } else if !is_given && keys.contains(&key) && ["icon", "places", "at"].contains(&key) {
                self.report.error(&at.join(key), format!("`{key}` is missing."), format!("Add it: a {name} needs it."));
            }
        }
        let ControlSource { id, label, shows_when, jam, prop, does, sets, say, at: spot, places, icon, keys, .. } =
            source;
        let mut control = bare(&id, kind, label);
        control.when = self.condition(shows_when.as_deref(), &at.join("showsWhen"));
        control.jam = jam.map(|jam| self.rule(Some(jam.when), None, Some(jam.say), &at.join("jam")));
        control.marks = icon.or(keys).unwrap_or_else(|| if kind == Kind::Keypad { DIGITS } else { "" }.to_owned());
        for (index, rule) in does.into_iter().enumerate() {
            let read = self.rule(rule.when, rule.sets, rule.say, &at.join("does").join(index));
            control.rules.push(Rule { code: rule.code, ..read });
        }
        self.or_report(check_codes(&control), &at.join("does"));
        if sets.is_some() || say.is_some() {
            control.rules.push(self.rule(None, sets, say, at));
        }
        let points = spot.into_iter().chain(places).filter_map(|Point(numbers)| numbers.try_into().ok());
        control.places = points.collect();
        self.or_report(check_places(&control.places, view_box), at);
        if most_values > 0 {
            control.prop = self.or_report(prop_named(&prop.unwrap_or(id), self.props).map(Some), &at.join("prop"));
        }
        let count = control.prop.map_or(0, |prop| self.props[prop].values.len());
        if count > most_values {
            let message = format!("A {name} has room for {most_values} values, and its prop has {count}.");
            self.report.error(at, message, "Use fewer, or another `type`.");
        } else if kind == Kind::Drag && count * control.places.len() > 0 && control.places.len() != count {
            let message = format!("Its prop has {count} values, but there are {} places.", control.places.len());
            self.report.error(&at.join("places"), message, "List one for each value, in order.");
        }
        control
    }
}

fn given_keys(source: &ControlSource) -> [(&'static str, bool); 8] {
    [
        ("prop", source.prop.is_some()),
        ("does", !source.does.is_empty()),
        ("sets", source.sets.is_some()),
        ("say", source.say.is_some()),
        ("at", source.at.is_some()),
        ("places", !source.places.is_empty()),
        ("icon", source.icon.is_some()),
        ("keys", source.keys.is_some()),
    ]
}

fn check_codes(control: &Control) -> Result<(), Fault> {
    let codes: Vec<&str> = control.rules.iter().filter_map(|rule| rule.code.as_deref()).collect();
    let can_be_typed = |code: &&str| {
        code.chars().count() == codes[0].chars().count() && code.chars().all(|key| control.marks.contains(key))
    };
    let (message, fix) = match control.kind {
        Kind::Keypad if codes.is_empty() => ("This keypad has no code.", "Add `does: [{ code: 417, sets: … }]`."),
        Kind::Keypad if !codes.iter().all(can_be_typed) => {
            ("One of these codes cannot be typed.", "Make them all one length, and use only the keypad's `keys`.")
        }
        _ if control.kind == Kind::Keypad || codes.is_empty() => return Ok(()),
        _ => ("Only a keypad takes a `code`.", "Remove it, or change the `type`."),
    };
    Err((message.to_owned(), fix.to_owned()))
}

fn check_places(places: &[[f64; 2]], view_box: Option<[f64; 4]>) -> Result<(), Fault> {
    let is_inside = |&[x, y]: &[f64; 2]| {
        view_box.is_some_and(|[left, top, width, height]| {
            (left..=left + width).contains(&x) && (top..=top + height).contains(&y)
        })
    };
    let fix = "Give the clue an `svg`, and keep every place inside its `viewBox`.";
    places
        .iter()
        .all(is_inside)
        .then_some(())
        .ok_or(("This control lies outside any drawing.".to_owned(), fix.to_owned()))
}
