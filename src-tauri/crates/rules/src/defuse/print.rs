//! A view as Markdown.

use super::device::Kind;
use super::explain::Solution;
use super::morse;
use super::view::{Debrief, Device, Face, Panel, View};
use super::wording::{lit_or_unlit, literal};
use crate::Clock;
use crate::markdown::page;
use crate::words::joined;

pub fn print(view: &View) -> String {
    let time = view.time_limit_ms.map_or("none".to_owned(), Clock::text);
    let mut blocks =
        vec![format!("Time limit: {time}. Strikes so far: {}. Strike {} loses.", view.strikes, view.max_strikes)];
    blocks.extend(view.manual_code.iter().map(|code| format!("Manual code: {code}")));
    blocks.extend(view.device.iter().flat_map(device));
    blocks.extend(view.manual.clone());
    blocks.extend(view.debrief.iter().map(debrief));
    page(blocks)
}

fn device(Device { casing, modules }: &Device) -> Vec<String> {
    let mut outside = format!("- Serial number: {}\n- Batteries: {}", casing.serial, casing.batteries);
    if !casing.indicators.is_empty() {
        let lights = casing.indicators.iter().map(|light| format!("{} ({})", light.name, lit_or_unlit(light.lit)));
        outside += &format!("\n- Indicators: {}", joined(lights, ", "));
    }
    ["## The device".to_owned(), outside].into_iter().chain(modules.iter().map(panel)).collect()
}

fn panel(Panel { position, solved, face, .. }: &Panel) -> String {
    let (kind, text) = match face {
        Face::Wires { wires, cut } => {
            let wire = |(color, index)| format!("{index}. {color}{}", if cut.contains(&index) { " (cut)" } else { "" });
            (Kind::Wires, format!("From the top:\n\n{}", joined(wires.iter().zip(1..).map(wire), "\n")))
        }
        Face::Button { label, color, strip } => {
            let strip = strip.as_ref().map_or("dark until the button is held", |color| &color.0);
            (Kind::Button, format!("The button is {color} and says {}. Its strip is {strip}.", literal(&label.0)))
        }
        Face::Keypad { symbols, captions, pressed } => {
            let key = |(symbol, caption): (_, &String)| {
                format!("- {}{}", literal(caption), if pressed.contains(symbol) { " (pressed)" } else { "" })
            };
            (Kind::Keypad, joined(symbols.iter().zip(captions).map(key), "\n"))
        }
        Face::Passwords { wheels, .. } => {
            let wheel =
                |(letters, number): (&String, u8)| format!("- Wheel {number}: {}", joined(letters.chars(), " "));
            (Kind::Passwords, joined(wheels.iter().zip(1..).map(wheel), "\n"))
        }
        Face::Morse { signal, dial, .. } => {
            let letters = joined(signal.iter().map(|code| format!("- {}", morse::typeset(code))), "\n");
            let dial = joined(dial, ", ");
            (
                Kind::Morse,
                format!("The lamp flashes (• short, — long), pausing after each line:\n\n{letters}\n\nDial: {dial}"),
            )
        }
        Face::SayItBack { flashes, rounds, .. } => {
            let (round, flashes) = (flashes.len(), joined(flashes.iter().map(|pad| pad.name()), ", "));
            (
                Kind::SayItBack,
                format!("The pads are red, blue, green and yellow. Round {round} of {rounds} flashes: {flashes}."),
            )
        }
    };
    format!("### Module {position}: {}{}\n\n{text}", kind.title(), if *solved { " (safe)" } else { "" })
}

fn debrief(debrief: &Debrief) -> String {
    let line = |what: &str, solution: &Solution| {
        format!("\n- Module {}: {what} {} {}", solution.module, solution.rule, solution.answer)
    };
    let mistakes = debrief.mistakes.iter().map(|mistake| line(&mistake.did, &mistake.solution));
    let unsolved = debrief.unsolved.iter().map(|solution| line("Unsolved.", solution));
    format!(
        "## Debrief\n\nThe timer stopped at {}.\n{}",
        debrief.timer_text,
        mistakes.chain(unsolved).collect::<String>()
    )
}
