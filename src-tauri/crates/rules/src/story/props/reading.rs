//! Reads conditions, rules and controls, once the chapter's props are known.

use super::condition::{Condition, Fault, Setting, prop_named};
use super::model::{Control, Kind, Line, Rule};
use super::prop::{MAX_VALUES, Prop};
use super::source::{ControlKind, ControlSource, Point};
use crate::load::{Path, Report, excerpt};
use crate::story::picture::Figure;
use crate::words::variant_name;

const DIGITS: &str = "1234567890";
/// As many as fit a phone.
const MAX_ON_A_DIAL: usize = 12;
const MAX_ON_A_SLIDER: usize = 8;

pub(super) fn bare(id: &str, kind: Kind, label: String) -> Control {
    let (when, rules, places, marks) = Default::default();
    Control { id: id.to_owned(), kind, label, when, jam: None, prop: None, rules, places, marks }
}

pub(super) struct Reading<'a> {
    pub props: &'a [Prop],
    pub report: &'a mut Report,
}

impl Reading<'_> {
    fn or_report<T: Default>(&mut self, read: Result<T, Fault>, at: &Path) -> T {
        read.unwrap_or_else(|(message, fix)| {
            self.report.error(at, message, fix);
            T::default()
        })
    }

    pub(super) fn condition(&mut self, text: Option<&str>, at: &Path) -> Condition {
        let Some(text) = text.filter(|_| !self.report.is_full()) else { return Condition::default() };
        self.or_report(Condition::read(text, self.props), at)
    }

    pub(super) fn rule(&mut self, when: Option<String>, sets: Option<String>, say: Option<String>, at: &Path) -> Rule {
        let sets = sets.filter(|_| !self.report.is_full());
        let sets = sets.map(|text| Condition::read(&text, self.props).and_then(Condition::into_settings));
        let sets: Vec<Setting> = self.or_report(sets.unwrap_or(Ok(Vec::new())), &at.join("sets"));
        Rule { code: None, when: self.condition(when.as_deref(), &at.join("when")), sets, say: say.unwrap_or_default() }
    }

    /// A part inside another shows only while both conditions hold.
    pub(super) fn parts(&mut self, figures: &mut [Figure], parts: &mut Vec<Line>, at: &Path) {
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

    pub(super) fn control(&mut self, source: ControlSource, view_box: Option<[f64; 4]>, at: &Path) -> Control {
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
        let name = variant_name(kind);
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
        control.marks =
            icon.or(keys.map(one_a_key)).unwrap_or_else(|| if kind == Kind::Keypad { DIGITS } else { "" }.to_owned());
        for (index, rule) in does.into_iter().enumerate() {
            let read = self.rule(rule.when, rule.sets, rule.say, &at.join("does").join(index));
            control.rules.push(Rule { code: rule.code.map(one_a_key), ..read });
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

/// An emoji such as ☀️ ends in a mark that would be a key of its own.
fn one_a_key(keys: String) -> String {
    keys.replace('\u{fe0f}', "")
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
