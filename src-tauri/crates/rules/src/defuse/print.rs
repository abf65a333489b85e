//! A view as Markdown, in the current language.

use super::debrief::{Debrief, Solution};
use super::modules::Kind;
use super::view::{Device, InstrumentPanel, Panel, View};
use crate::markdown::page;
use crate::words::worded;
use crate::{Argument, Clock, Conjunction, Message, messages};

messages! {
    enum PrintText {
        Terms { time: String, strikes: usize, most: usize } => "defuse-print-terms",
        NoTimeLimit => "defuse-print-no-time-limit",
        Code { code: String } => "defuse-print-code",
        DeviceHeading => "defuse-print-device",
        Casing { serial: String, batteries: usize } => "defuse-print-casing",
        Indicators { lights: Argument } => "defuse-print-indicators",
        Light { name: String, is_lit: bool } => "defuse-print-light",
        InstrumentsHeading => "defuse-print-instruments",
        Module { position: usize, title: Message, is_solved: bool } => "defuse-print-module",
        DebriefHeading => "defuse-print-debrief",
        Stopped { time: String } => "defuse-print-stopped",
        Solution { position: usize, what: String, rule: String, answer: String } => "defuse-print-solution",
        Unsolved => "defuse-print-unsolved",
    }
}

/// The whole view, complete enough to play from.
pub fn print(view: &View) -> String {
    let time = view.time_limit_ms.map_or_else(|| worded(PrintText::NoTimeLimit), Clock::text);
    let mut blocks = vec![worded(PrintText::Terms { time, strikes: view.strikes, most: view.max_strikes })];
    blocks.extend(view.manual_code.iter().map(|code| worded(PrintText::Code { code: code.clone() })));
    blocks.extend(view.device.iter().flat_map(device));
    blocks.extend(view.manual.clone());
    blocks.extend(view.instruments.as_deref().into_iter().flat_map(instruments));
    blocks.extend(view.debrief.iter().map(debrief));
    page(blocks)
}

fn heading(text: PrintText) -> String {
    format!("## {}", worded(text))
}

fn device(Device { casing, modules }: &Device) -> Vec<String> {
    let mut outside = worded(PrintText::Casing { serial: casing.serial.clone(), batteries: casing.batteries });
    if !casing.indicators.is_empty() {
        let lights =
            casing.indicators.iter().map(|light| PrintText::Light { name: light.name.to_string(), is_lit: light.lit });
        outside.push('\n');
        outside += &worded(PrintText::Indicators { lights: Argument::list(lights, Conjunction::Comma) });
    }
    [heading(PrintText::DeviceHeading), outside].into_iter().chain(modules.iter().map(panel)).collect()
}

fn panel(Panel { position, solved, face, .. }: &Panel) -> String {
    module(*position, face.kind(), *solved, &face.print())
}

fn instruments(panels: &[InstrumentPanel]) -> Vec<String> {
    let panel = |InstrumentPanel { position, solved, instrument, .. }: &InstrumentPanel| {
        module(*position, instrument.kind(), *solved, &instrument.print())
    };
    std::iter::once(heading(PrintText::InstrumentsHeading)).chain(panels.iter().map(panel)).collect()
}

fn module(position: usize, kind: Kind, is_solved: bool, body: &str) -> String {
    format!("### {}\n\n{body}", worded(PrintText::Module { position, title: kind.title(), is_solved }))
}

fn debrief(debrief: &Debrief) -> String {
    let line = |what: String, Solution { module, rule, answer, .. }: &Solution| {
        let text = PrintText::Solution { position: *module, what, rule: rule.clone(), answer: answer.clone() };
        format!("\n- {}", worded(text))
    };
    let mistakes = debrief.mistakes.iter().map(|mistake| line(mistake.did.clone(), &mistake.solution));
    let unsolved = debrief.unsolved.iter().map(|solution| line(worded(PrintText::Unsolved), solution));
    let stopped = worded(PrintText::Stopped { time: debrief.timer_text.clone() });
    format!("{}\n\n{stopped}\n{}", heading(PrintText::DebriefHeading), mistakes.chain(unsolved).collect::<String>())
}
