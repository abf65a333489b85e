//! Finds the module that a move is for, and applies what that module makes of it.

use serde::Deserialize;
use ts_rs::TS;

use super::game::Game;
use super::live::lag_allowed;
use super::mistake::{Line, SavedMistake};
use super::module::{MoveInfo, Outcome};
use super::modules::{Gesture, Kind};
use super::state::{Slot, State};
use crate::{Message, Moment, Refusal, Role, Status, refusals};

/// A move.
#[derive(Debug, Deserialize, TS)]
pub struct Action {
    /// The module's position on the device, from 1. Needed only where two of a kind are unsolved.
    #[ts(optional)]
    module: Option<usize>,
    #[serde(flatten)]
    gesture: Gesture,
}

refusals! {
    enum TargetRefusal {
        NoSuchModule { title: Message } => ("no-such-module", "defuse-refused-no-such-module"),
        AlreadySolved => ("already-solved", "defuse-refused-already-solved"),
        WhichModule => ("which-module", "defuse-refused-which-module"),
    }
}

/// The state after a move.
pub fn act(game: &Game, before: &State, role: Role, action: Action, moment: Moment) -> Result<State, Refusal> {
    if !action.gesture.is_open_to(role) {
        return Err(Refusal::wrong_role());
    }
    if before.timer.deadline().is_some_and(|deadline| deadline <= moment.now) {
        return Err(Refusal::game_over());
    }
    let (at, kind) = (target(&before.slots, &action)?, action.gesture.kind());
    let is_rest_safe = before.slots.iter().all(|slot| slot.solved || slot.module.due_at().is_some());
    let info = MoveInfo { role, moment, is_rest_safe };
    let mut state = before.clone();
    let outcome = state.slots[at].module.act(action.gesture, &game.design, &before.casing, &before.timer, info);
    match outcome.ok_or_else(|| no_such_module(kind))?? {
        Outcome::Continues => {}
        Outcome::Solves => state.slots[at].solved = true,
        Outcome::Strikes(did) => {
            let (timer_text, solution) = (before.timer.text(moment.now), before.explain(&game.design, at));
            state.mistakes.push(SavedMistake { timer_text, did: Line::Message(did), solution });
            state.timer.strikes.push(moment.now);
        }
    }
    state.update_due(moment.now.saturating_sub(lag_allowed(moment)));
    if state.status() != Status::Playing {
        state.end(moment.now);
    }
    Ok(state)
}

/// The position in `slots` of the module that an action is for.
fn target(slots: &[Slot], action: &Action) -> Result<usize, Refusal> {
    let kind = action.gesture.kind();
    let is_meant = |at: usize| action.module.is_none_or(|position| position == at + 1);
    let mut meant: Vec<_> =
        slots.iter().enumerate().filter(|(at, slot)| slot.module.kind() == kind && is_meant(*at)).collect();
    if meant.is_empty() {
        return Err(no_such_module(kind));
    }
    meant.retain(|(_, slot)| !slot.solved);
    if meant.iter().any(|(_, slot)| slot.module.is_waiting_for(&action.gesture)) {
        meant.retain(|(_, slot)| slot.module.is_waiting_for(&action.gesture));
    }
    match meant[..] {
        [(at, _)] => Ok(at),
        [] => Err(TargetRefusal::AlreadySolved.into()),
        _ => Err(TargetRefusal::WhichModule.into()),
    }
}

fn no_such_module(kind: Kind) -> Refusal {
    TargetRefusal::NoSuchModule { title: kind.title() }.into()
}
