//! The Technician's moves, and what each does to its module.

use serde::{Deserialize, Deserializer};
use ts_rs::TS;

use super::device::{Button, Casing, Keypad, Kind, Module, Morse, Pad, Passwords, SayItBack, Wires, can_spell};
use super::explain::{Mistake, explain};
use super::game::{Design, Game};
use super::names::{Color, Password, Setting, Symbol};
use super::ruleset::Push;
use super::state::{Slot, State};
use super::timer::{Release, Timer};
use super::wording::literal;
use crate::{Moment, Refusal, Status};

#[derive(Debug, Deserialize, TS)]
pub struct Action {
    /// The module's position on the device, from 1. Needed only where two of a kind are unsolved.
    #[ts(optional)]
    module: Option<usize>,
    #[serde(flatten)]
    gesture: Gesture,
}

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Gesture {
    Cut {
        index: usize,
    },
    Tap,
    Hold,
    Release {
        timer_text: Option<String>,
    },
    Press {
        symbol: Symbol,
    },
    Submit {
        word: Password,
    },
    Tune {
        #[serde(deserialize_with = "text_or_number")]
        #[ts(as = "Setting")]
        setting: Setting,
    },
    Pad {
        color: Color,
        /// The second half of a double tap. It counts only if the sequence does repeat the pad.
        #[ts(optional)]
        again: Option<bool>,
    },
}

fn text_or_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Setting, D::Error> {
    let value = serde_json::Value::deserialize(deserializer)?;
    Ok(value.as_str().map_or_else(|| Setting(value.to_string()), Setting::from))
}

enum Outcome {
    Continues,
    Solves,
    /// With what was done, for the debrief.
    Strikes(String),
}

pub fn act(game: &Game, before: &State, action: Action, moment: Moment) -> Result<State, Refusal> {
    if before.timer.deadline().is_some_and(|deadline| deadline <= moment.now) {
        return Err(Refusal::game_over());
    }
    let at = target(&before.slots, &action)?;
    let mut state = before.clone();
    let judge = Judge { design: &game.design, casing: &before.casing, timer: &before.timer, moment };
    match judge.apply(&mut state.slots[at].module, action.gesture)? {
        Outcome::Continues => {}
        Outcome::Solves => state.slots[at].solved = true,
        Outcome::Strikes(did) => {
            let solution = explain(&game.design, before, at + 1, &before.slots[at].module);
            state.mistakes.push(Mistake { timer_text: before.timer.text(moment.now), did, solution });
            state.timer.strikes.push(moment.now);
        }
    }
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
    let is_held = |slot: &Slot| matches!(slot.module, Module::Button(Button { held_since: Some(_), .. }));
    if matches!(action.gesture, Gesture::Release { .. }) && meant.iter().any(|(_, slot)| is_held(slot)) {
        meant.retain(|(_, slot)| is_held(slot));
    }
    match meant[..] {
        [(at, _)] => Ok(at),
        [] => Err(Refusal::new("already-solved", "That module is already safe.")),
        _ => Err(Refusal::new("which-module", "This device has more than one of those. Say which with `module`.")),
    }
}

fn no_such_module(kind: Kind) -> Refusal {
    Refusal::new("no-such-module", format!("There is no {} module there.", kind.title()))
}

impl Gesture {
    fn kind(&self) -> Kind {
        match self {
            Self::Cut { .. } => Kind::Wires,
            Self::Tap | Self::Hold | Self::Release { .. } => Kind::Button,
            Self::Press { .. } => Kind::Keypad,
            Self::Submit { .. } => Kind::Passwords,
            Self::Tune { .. } => Kind::Morse,
            Self::Pad { .. } => Kind::SayItBack,
        }
    }
}

/// All that a move is judged by.
struct Judge<'a> {
    design: &'a Design,
    casing: &'a Casing,
    timer: &'a Timer,
    moment: Moment,
}

impl Judge<'_> {
    fn apply(&self, module: &mut Module, gesture: Gesture) -> Result<Outcome, Refusal> {
        match (module, gesture) {
            (Module::Wires(wires), Gesture::Cut { index }) => self.cut(wires, index),
            (Module::Button(Button { held_since: Some(_), .. }), Gesture::Tap | Gesture::Hold) => {
                Err(Refusal::new("already-holding", "The button is already held down."))
            }
            (Module::Button(button), Gesture::Tap) => {
                Ok(solves_if(self.push(button) == Some(Push::Tap), "Tapped the button.".to_owned()))
            }
            (Module::Button(button), Gesture::Hold) => {
                button.held_since = Some(self.moment.now);
                Ok(Outcome::Continues)
            }
            (Module::Button(button), Gesture::Release { timer_text }) => self.release(button, timer_text.as_deref()),
            (Module::Keypad(keypad), Gesture::Press { symbol }) => self.press(keypad, symbol),
            (Module::Passwords(passwords), Gesture::Submit { word }) => self.submit(passwords, word),
            (Module::Morse(morse), Gesture::Tune { setting }) => self.tune(morse, &setting),
            (Module::SayItBack(pads), Gesture::Pad { color, again }) => self.pad(pads, &color, again == Some(true)),
            (_, gesture) => Err(no_such_module(gesture.kind())),
        }
    }

    fn cut(&self, wires: &mut Wires, index: usize) -> Result<Outcome, Refusal> {
        let Some(color) = index.checked_sub(1).and_then(|at| wires.colors.get(at)) else {
            return Err(Refusal::new("no-such-wire", format!("The wires are numbered 1 to {}.", wires.colors.len())));
        };
        if wires.cut.contains(&index) {
            return Err(Refusal::new("already-cut", "That wire is already cut."));
        }
        wires.cut.push(index);
        let is_right = self.design.ruleset.wire_to_cut(self.casing, &wires.colors) == Some(index);
        Ok(solves_if(is_right, format!("Cut wire {index} ({color}).")))
    }

    fn push(&self, button: &Button) -> Option<Push> {
        self.design.ruleset.push(self.casing, &button.label, &button.color)
    }

    fn release(&self, button: &mut Button, claimed: Option<&str>) -> Result<Outcome, Refusal> {
        let since = button.held_since.take().ok_or_else(|| Refusal::new("not-holding", "The button is not held."))?;
        let digit = self.design.ruleset.release_digit(&button.strip).filter(|_| self.push(button) == Some(Push::Hold));
        Ok(match digit.map(|digit| self.timer.judge(digit, claimed, since, self.moment)) {
            Some(Release::OnTime) => Outcome::Solves,
            Some(Release::Forgiven) => Outcome::Continues,
            Some(Release::Mistimed) => Outcome::Strikes(format!("Let go at {}.", self.timer.text(self.moment.now))),
            None => Outcome::Strikes("Held the button down.".to_owned()),
        })
    }

    fn press(&self, keypad: &mut Keypad, symbol: Symbol) -> Result<Outcome, Refusal> {
        if !keypad.symbols.contains(&symbol) {
            return Err(Refusal::new("no-such-symbol", "That symbol is not on the keypad."));
        }
        if keypad.pressed.contains(&symbol) {
            return Err(Refusal::new("already-pressed", "That key is already down."));
        }
        let (_, order) = self.design.ruleset.keypad_order(&keypad.symbols).unwrap_or_default();
        if order.get(keypad.pressed.len()) != Some(&&symbol) {
            let caption = literal(self.design.modules.keypad.caption(&symbol));
            return Ok(Outcome::Strikes(format!("Pressed {caption} too soon.")));
        }
        keypad.pressed.push(symbol);
        Ok(if keypad.pressed.len() == order.len() { Outcome::Solves } else { Outcome::Continues })
    }

    fn submit(&self, passwords: &mut Passwords, word: Password) -> Result<Outcome, Refusal> {
        if !can_spell(&passwords.wheels, &word) {
            return Err(Refusal::new("cannot-spell", "The wheels cannot spell that."));
        }
        try_once(&mut passwords.tried, &word)?;
        Ok(solves_if(self.design.ruleset.passwords.contains(&word), format!("Entered {word}.")))
    }

    fn tune(&self, morse: &mut Morse, setting: &Setting) -> Result<Outcome, Refusal> {
        let table = &self.design.ruleset.morse;
        let Some((word, setting)) = table.iter().find(|(_, known)| known.number() == setting.number()) else {
            return Err(Refusal::new("no-such-setting", "That number is not on the dial."));
        };
        try_once(&mut morse.tried, setting)?;
        Ok(solves_if(*word == morse.word, format!("Sent on {setting}, the setting for {word}.")))
    }

    fn pad(&self, pads: &mut SayItBack, color: &Color, again: bool) -> Result<Outcome, Refusal> {
        let Some(pad) = Pad::ALL.into_iter().find(|pad| pad.name() == color.0) else {
            return Err(Refusal::new("no-such-pad", "The pads are red, blue, green and yellow."));
        };
        let answer_to = |&flash| self.design.ruleset.pad_for(self.casing, self.timer.strikes.len(), flash);
        let is_right = pads.sequence.get(pads.answered).and_then(answer_to) == Some(pad);
        // With nothing answered, the first tap struck or ended the round, and the second was meant for neither.
        let last_pad = pads.answered.checked_sub(1).and_then(|last| answer_to(&pads.sequence[last]));
        if again && (pads.answered == 0 || (last_pad == Some(pad) && !is_right)) {
            return Ok(Outcome::Continues);
        }
        let press = std::mem::take(&mut pads.answered) + 1;
        if !is_right {
            return Ok(Outcome::Strikes(format!("Pressed {color} for flash {press}.")));
        } else if press == pads.sequence.len() {
            return Ok(Outcome::Solves);
        } else if press == pads.shown {
            pads.shown += 1;
        } else {
            pads.answered = press;
        }
        Ok(Outcome::Continues)
    }
}

fn solves_if(is_right: bool, did: String) -> Outcome {
    if is_right { Outcome::Solves } else { Outcome::Strikes(did) }
}

/// So that a double tap never costs two strikes.
fn try_once<T: PartialEq + Clone>(tried: &mut Vec<T>, answer: &T) -> Result<(), Refusal> {
    if tried.contains(answer) {
        return Err(Refusal::new("already-tried", "You have tried that already."));
    }
    tried.push(answer.clone());
    Ok(())
}
