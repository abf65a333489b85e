//! What each role sees: the device or the manual, and both of them the device once it is over.

use serde::Serialize;
use ts_rs::TS;

use super::device::{Casing, Module, Pad};
use super::explain::{Mistake, Solution, explain};
use super::game::{Design, Game};
use super::names::{Color, Label, Password, Setting, Symbol};
use super::state::State;
use super::{TECHNICIAN, morse};
use crate::{Names, Role, Status};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct View {
    pub strikes: usize,
    pub max_strikes: usize,
    /// How many of the device's modules are safe.
    pub solved_count: usize,
    pub module_count: usize,
    /// What the timer started at. Absent in untimed practice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_limit_ms: Option<u64>,
    /// What brings a generated manual back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub manual_code: Option<String>,
    /// For the Technician, and for both in the debrief.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub device: Option<Device>,
    /// Markdown, for the Expert.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub manual: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub debrief: Option<Debrief>,
}

#[derive(Serialize, TS)]
pub struct Device {
    #[serde(flatten)]
    pub casing: Casing,
    pub modules: Vec<Panel>,
}

/// A module as it looks from outside.
#[derive(Serialize, TS)]
pub struct Panel {
    /// From 1: the `module` of an action.
    pub position: usize,
    pub solved: bool,
    /// How many of the strikes came from this module.
    pub faults: usize,
    #[serde(flatten)]
    pub face: Face,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Face {
    Wires {
        /// From the top.
        wires: Vec<Color>,
        /// Positions from 1.
        cut: Vec<usize>,
    },
    Button {
        label: Label,
        color: Color,
        /// Only while the button is held.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        strip: Option<Color>,
    },
    Keypad {
        symbols: Vec<Symbol>,
        /// The picture and name of each symbol, such as "♥ Heart".
        captions: Vec<String>,
        pressed: Vec<Symbol>,
    },
    Passwords {
        /// The letters of each wheel.
        wheels: Vec<String>,
        tried: Vec<Password>,
    },
    Morse {
        /// The dots and dashes of each letter.
        signal: Vec<String>,
        dial: Vec<Setting>,
        tried: Vec<Setting>,
    },
    SayItBack {
        /// This round's sequence.
        flashes: Vec<Pad>,
        /// How many of those have been answered.
        answered: usize,
        rounds: usize,
    },
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Debrief {
    pub ending: Ending,
    /// What the timer stopped at.
    pub timer_text: String,
    pub mistakes: Vec<Mistake>,
    pub unsolved: Vec<Solution>,
}

#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    Defused,
    Strikes,
    Time,
}

pub fn view(game: &Game, state: &State, role: Role, names: &Names) -> View {
    let is_over = state.status() != Status::Playing;
    View {
        strikes: state.strikes(),
        max_strikes: state.max_strikes,
        solved_count: state.slots.iter().filter(|slot| slot.solved).count(),
        module_count: state.slots.len(),
        time_limit_ms: state.timer.limit_ms,
        manual_code: game.code.clone(),
        device: (role == TECHNICIAN || is_over).then(|| device(&game.design, state)),
        manual: (role != TECHNICIAN).then(|| names.fill_markdown(&game.manual)),
        debrief: is_over.then(|| debrief(&game.design, state)),
    }
}

fn device(design: &Design, state: &State) -> Device {
    let panels = state.slots.iter().zip(1..).map(|(slot, position)| Panel {
        position,
        solved: slot.solved,
        faults: state.mistakes.iter().filter(|mistake| mistake.solution.module == position).count(),
        face: face(design, &slot.module),
    });
    Device { casing: state.casing.clone(), modules: panels.collect() }
}

fn face(design: &Design, module: &Module) -> Face {
    match module.clone() {
        Module::Wires(wires) => Face::Wires { wires: wires.colors, cut: wires.cut },
        Module::Button(button) => {
            Face::Button { label: button.label, color: button.color, strip: button.held_since.map(|_| button.strip) }
        }
        Module::Keypad(keypad) => Face::Keypad {
            captions: keypad.symbols.iter().map(|symbol| design.modules.keypad.caption(symbol).to_owned()).collect(),
            symbols: keypad.symbols,
            pressed: keypad.pressed,
        },
        Module::Passwords(passwords) => Face::Passwords { wheels: passwords.wheels, tried: passwords.tried },
        Module::Morse(light) => Face::Morse {
            signal: morse::encode(&light.word.0).into_iter().map(str::to_owned).collect(),
            dial: design.ruleset.dial(),
            tried: light.tried,
        },
        Module::SayItBack(pads) => {
            Face::SayItBack { flashes: pads.flashes(), answered: pads.answered, rounds: pads.sequence.len() }
        }
    }
}

fn debrief(design: &Design, state: &State) -> Debrief {
    let unsolved = state.slots.iter().zip(1..).filter(|(slot, _)| !slot.solved);
    Debrief {
        ending: match state.status() {
            Status::Won(_) => Ending::Defused,
            _ if state.strikes() >= state.max_strikes => Ending::Strikes,
            _ => Ending::Time,
        },
        timer_text: state.timer.text(state.timer.stopped_at.unwrap_or_default()),
        mistakes: state.mistakes.clone(),
        unsolved: unsolved.map(|(slot, position)| explain(design, state, position, &slot.module)).collect(),
    }
}
