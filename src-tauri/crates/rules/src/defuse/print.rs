//! A view as English Markdown.

use super::debrief::{Debrief, Solution};
use super::modules::Kind;
use super::view::{Device, InstrumentPanel, Panel, View};
use crate::Clock;
use crate::markdown::page;
use crate::words::joined;

/// The whole view, complete enough to play from.
pub fn print(view: &View) -> String {
    let time = view.time_limit_ms.map_or("none".to_owned(), Clock::text);
    let mut blocks =
        vec![format!("Time limit: {time}. Strikes so far: {}. Strike {} loses.", view.strikes, view.max_strikes)];
    blocks.extend(view.manual_code.iter().map(|code| format!("Manual code: {code}")));
    blocks.extend(view.device.iter().flat_map(device));
    blocks.extend(view.manual.clone());
    blocks.extend(view.instruments.as_deref().into_iter().flat_map(instruments));
    blocks.extend(view.debrief.iter().map(debrief));
    page(blocks)
}

fn device(Device { casing, modules }: &Device) -> Vec<String> {
    let mut outside = format!("- Serial number: {}\n- Batteries: {}", casing.serial, casing.batteries);
    if !casing.indicators.is_empty() {
        let lights = casing.indicators.iter().map(|light| format!("{} ({})", light.name, light.lit_or_unlit()));
        outside += &format!("\n- Indicators: {}", joined(lights, ", "));
    }
    ["## The device".to_owned(), outside].into_iter().chain(modules.iter().map(panel)).collect()
}

fn panel(Panel { position, solved, face, .. }: &Panel) -> String {
    module(*position, face.kind(), *solved, &face.print())
}

fn instruments(panels: &[InstrumentPanel]) -> Vec<String> {
    let panel = |InstrumentPanel { position, solved, instrument, .. }: &InstrumentPanel| {
        module(*position, instrument.kind(), *solved, &instrument.print())
    };
    std::iter::once("## Your instruments".to_owned()).chain(panels.iter().map(panel)).collect()
}

fn module(position: usize, kind: Kind, is_solved: bool, body: &str) -> String {
    format!("### Module {position}: {}{}\n\n{body}", kind.title(), if is_solved { " (safe)" } else { "" })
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
