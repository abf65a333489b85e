//! What working a control does.

use serde::{Deserialize, Serialize};

use super::model::{Control, Kind, Props, Rule};
use super::notation::Move;
use super::prop::{Values, same_name};
use crate::story::messages::StoryRefusal;
use crate::{ByRole, Role};

/// The props of the chapter in play.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::story) struct Worked {
    pub values: Values,
    /// What each role's last move told them, and the position of the clue that said it.
    pub remarks: ByRole<Option<(usize, String)>>,
    pub moves: usize,
}

/// What a control is given.
#[derive(Clone, Copy)]
pub(super) enum Given<'a> {
    Nothing,
    Position(u8),
    Code(&'a str),
}

impl Props {
    /// A control that is hidden or the partner's is refused just as one that does not exist.
    pub(in crate::story) fn work(&self, worked: &mut Worked, made: &Move) -> Result<(), StoryRefusal> {
        let before = worked.values;
        let (thing, control) = self
            .in_reach(made.role, &before)
            .find(|(_, control)| same_name(&control.id, &made.control))
            .ok_or(StoryRefusal::NoSuchControl)?;
        let value = made.value.as_deref().unwrap_or_default();
        let given = match control.prop {
            Some(prop) => Given::Position(self.props[prop].position(value).ok_or(StoryRefusal::NoSuchOption)?),
            None if control.kind == Kind::Keypad => Given::Code(value),
            None => Given::Nothing,
        };
        let (values, said) = self.after(&before, made.role, control, given);
        worked.remarks[made.role] = (!said.is_empty()).then(|| (thing, self.fill(said, &values)));
        (worked.values, worked.moves) = (values, worked.moves + 1);
        Ok(())
    }

    /// The controls that a role can work, each with the position of its clue.
    pub(super) fn in_reach<'a>(&'a self, role: Role, values: &Values) -> impl Iterator<Item = (usize, &'a Control)> {
        let things = self.in_sight(role, values);
        let controls = things.flat_map(|(at, thing)| thing.controls.iter().map(move |control| (at, control)));
        controls.filter(|(_, control)| control.when.holds(values))
    }

    /// The values after a move, and what its player is told.
    pub(super) fn after<'a>(
        &self,
        before: &Values,
        role: Role,
        control: &'a Control,
        given: Given<'_>,
    ) -> (Values, &'a str) {
        if let Some(jam) = control.jam.as_ref().filter(|jam| jam.when.holds(before)) {
            return (*before, &jam.say);
        }
        let mut values = *before;
        // It takes a hand, so whatever that was holding is let go first.
        let own = self.things.iter().filter(|thing| thing.holder(before) == role).flat_map(|thing| &thing.controls);
        for held in own.filter(|control| control.kind == Kind::Hold).filter_map(|control| control.prop) {
            values[held] = 0;
        }
        if let (Some(prop), Given::Position(position)) = (control.prop, given) {
            values[prop] = position;
        }
        let is_typed = |code: &String| matches!(given, Given::Code(typed) if same_name(typed, code));
        let rule =
            control.rules.iter().find(|rule| rule.code.as_ref().is_none_or(is_typed) && rule.when.holds(&values));
        if let Some(rule) = rule {
            rule.apply(&mut values);
        }
        for trigger in &self.triggers {
            if trigger.when.holds(&values) {
                trigger.apply(&mut values);
            }
        }
        (values, rule.map_or("", |rule| &rule.say))
    }

    /// All that a control can be given, to different effect.
    pub(super) fn choices<'a>(&self, control: &'a Control) -> Vec<Given<'a>> {
        match control.prop {
            Some(prop) => (0..).take(self.props[prop].values.len()).map(Given::Position).collect(),
            None => {
                let codes = control.rules.iter().filter_map(|rule| rule.code.as_deref());
                codes.map(Given::Code).chain([Given::Nothing]).collect()
            }
        }
    }

    pub(super) fn written(&self, role: Role, control: &Control, given: Given<'_>) -> Move {
        let value = match (given, control.prop) {
            (Given::Position(at), Some(prop)) => Some(self.props[prop].values[usize::from(at)].clone()),
            (Given::Code(code), _) => Some(code.to_owned()),
            _ => None,
        };
        Move { role, control: control.id.clone(), value }
    }
}

impl Rule {
    fn apply(&self, values: &mut Values) {
        for &(prop, value) in &self.sets {
            values[prop] = value;
        }
    }
}
