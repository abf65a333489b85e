//! What the debrief says about a module: the rule that applied, and the answer that followed from it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::device::{Button, Kind, Module, SayItBack, Wires};
use super::game::Design;
use super::morse;
use super::ruleset::{Push, Ruleset};
use super::state::State;
use super::wording::{button_sentence, casing_heading, literal, wire_lists};
use crate::words::{counted, joined};

/// A strike. Its texts are inline Markdown.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Mistake {
    pub timer_text: String,
    pub did: String,
    pub solution: Solution,
}

/// How a module is solved. Its texts are inline Markdown.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Solution {
    /// Its position on the device, from 1.
    pub module: usize,
    pub kind: Kind,
    pub rule: String,
    pub answer: String,
}

pub fn explain(design: &Design, state: &State, position: usize, module: &Module) -> Solution {
    let (rule, answer) = rule_and_answer(design, state, module).unwrap_or_default();
    Solution { module: position, kind: module.kind(), rule, answer }
}

fn rule_and_answer(
    Design { ruleset, modules, .. }: &Design,
    state: &State,
    module: &Module,
) -> Option<(String, String)> {
    match module {
        Module::Wires(module) => wires(ruleset, state, module),
        Module::Button(module) => button(ruleset, state, module),
        Module::Keypad(keypad) => {
            let (column, order) = ruleset.keypad_order(&keypad.symbols)?;
            let order = joined(order.iter().map(|symbol| literal(modules.keypad.caption(symbol))), ", ");
            Some((format!("Only **column {}** has all four symbols.", column + 1), format!("The order was {order}.")))
        }
        Module::Passwords(passwords) => Some((
            format!("Only one word in the list can be spelt from {}.", passwords.wheels.join(", ")),
            format!("The password was {}.", ruleset.passwords_on(&passwords.wheels).next()?),
        )),
        Module::Morse(light) => {
            let signal = joined(morse::encode(&light.word.0).into_iter().map(morse::typeset), " / ");
            let setting = ruleset.morse.get(&light.word)?;
            Some((format!("The lamp spelt **{}**: {signal}", light.word), format!("Its setting was {setting}.")))
        }
        Module::SayItBack(module) => say_it_back(ruleset, state, module),
    }
}

fn wires(ruleset: &Ruleset, state: &State, wires: &Wires) -> Option<(String, String)> {
    let (applied, rule) = ruleset.wire_rule(&state.casing, &wires.colors)?;
    let cited = wire_lists(ruleset).iter().find_map(|list| {
        let number = list.rules.iter().position(|(at, _)| *at == applied)? + 1;
        let name = list.heading().map_or("Rule".to_owned(), |heading| format!("{heading}, rule"));
        Some(format!("{name} {number}: {}", list.sentence(rule)))
    })?;
    let index = rule.cut.position(&wires.colors)?;
    Some((cited, format!("The one to cut was wire {index} ({}).", wires.colors.get(index - 1)?)))
}

fn button(ruleset: &Ruleset, state: &State, button: &Button) -> Option<(String, String)> {
    let (applied, rule) = ruleset.button_rule(&state.casing, &button.label, &button.color)?;
    let answer = match rule.then {
        Push::Tap => "It needed a quick tap.".to_owned(),
        Push::Hold => {
            let digit = ruleset.release_digit(&button.strip)?;
            format!("The strip was {}: hold until the timer shows the digit {digit}.", button.strip)
        }
    };
    Some((format!("Rule {}: {}", applied + 1, button_sentence(rule)), answer))
}

fn say_it_back(ruleset: &Ruleset, state: &State, pads: &SayItBack) -> Option<(String, String)> {
    let (_, rule) = ruleset.pad_rule(&state.casing)?;
    let strikes = counted(state.strikes(), "strike", "strikes");
    let cited = match ruleset.say_it_back.len() {
        1 => format!("The column for **{strikes}**."),
        _ => format!("The table “{}”, with **{strikes}**.", casing_heading(&rule.when)),
    };
    let flashes = pads.flashes();
    let answers = flashes.iter().filter_map(|&flash| ruleset.pad_for(&state.casing, state.strikes(), flash));
    let (flashed, answers) = (flashes.iter().map(|pad| pad.name()), answers.map(|pad| pad.name()));
    Some((cited, format!("It flashed {}, so the answer was {}.", joined(flashed, ", "), joined(answers, ", "))))
}
