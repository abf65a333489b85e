//! The views as Markdown.

use std::collections::BTreeMap;

use super::direction::{Mirror, Steering};
use super::grid::Passage;
use super::messages::{PrintLine, paragraph};
use super::view::{Chamber, Chart, Debrief, Side, View};
use super::walk::Outcome;
use super::works::FULL_DEPTH;
use super::works_print;
use crate::Message;
use crate::markdown::{bullets, page};
use crate::words::worded;

pub(super) fn print(view: &View) -> String {
    let paragraphs = match view {
        View::Chamber(view) => chamber(view),
        View::Chart(view) => chart(view),
        View::Debrief(view) => debrief(view),
    };
    page(paragraphs.iter().map(|text| text.trim_start()))
}

fn chamber(view: &Chamber) -> Vec<String> {
    let side = |(index, side): (usize, &Side)| {
        let passage = match side.passage {
            Passage::Wall => "wall",
            Passage::Rubble => "rubble",
            Passage::Open => "open",
            Passage::Gate => "gate",
            Passage::Barred => "barred",
            Passage::Door => "door",
            Passage::ShutDoor => "shut-door",
            Passage::Drained => "drained",
            Passage::Flooded => "flooded",
        };
        let direction = Message::from(PrintLine::Direction { direction: side.direction.word() });
        let passage = Message::from(PrintLine::Passage { passage });
        worded(match view.works.as_ref().map_or(0, |works| works.depths[index]) {
            0 => PrintLine::Side { direction, passage },
            depth => PrintLine::WetSide { direction, passage, depth, full: FULL_DEPTH },
        })
    };
    let sprung = view.traps_sprung;
    let facts = [
        (view.explorer == Steering::Relative).then_some(PrintLine::NoCompass),
        view.in_gateway.then_some(PrintLine::InGateway),
        view.landmark.clone().map(|name| PrintLine::Landmark { name }),
        view.lantern.then_some(PrintLine::Lantern),
        Some(PrintLine::LanternsLit { lit: view.lanterns_lit, count: view.lantern_count }),
        view.oil_left.map(|steps| PrintLine::Oil { steps }),
        Some(view.max_traps.map_or(PrintLine::Traps { sprung }, |most| PrintLine::TrapsWithLimit { sprung, most })),
    ];
    let facts = facts.into_iter().flatten().chain(view.works.iter().flat_map(works_print::surroundings));
    vec![view.note.clone(), bullets(view.sides.iter().enumerate().map(side)), paragraph(facts)]
}

fn chart(view: &Chart) -> Vec<String> {
    let orientation = match view.rules.mirror {
        Mirror::None => PrintLine::NorthIsUp,
        Mirror::Horizontal => PrintLine::MirroredHorizontally,
        Mirror::Vertical => PrintLine::MirroredVertically,
    };
    let lanterns = view.map.iter().map(|row| row.matches('L').count()).sum();
    let (levers, has_goose) =
        view.works.as_ref().map_or((0, false), |works| (works.levers.len(), works.goose.is_some()));
    let mut paragraphs = vec![
        view.note.clone(),
        worded(orientation),
        fenced(&view.map),
        worded(PrintLine::ChartLegend),
        legend(&view.landmarks),
        view.rules.brief_with_works(lanterns, levers, has_goose).to_string(),
    ];
    paragraphs.extend(view.works.iter().flat_map(works_print::panel));
    paragraphs
}

fn debrief(view: &Debrief) -> Vec<String> {
    let outcome = match view.outcome {
        Outcome::Escaped => PrintLine::Escaped,
        Outcome::OutOfOil => PrintLine::OutOfOil,
        Outcome::OutOfTime => PrintLine::OutOfTime,
        Outcome::Trapped if view.works.as_ref().is_some_and(|works| works.ends_caught) => PrintLine::GooseWon,
        Outcome::Trapped => PrintLine::Trapped,
    };
    let walked = |x, y| view.route.iter().flatten().any(|point| (point.x, point.y) == (x, y));
    let trace = |(y, row): (usize, &String)| {
        row.chars().enumerate().map(|(x, symbol)| if symbol == '.' && walked(x, y) { '*' } else { symbol }).collect()
    };
    let steps = PrintLine::Steps { steps: view.steps, fewest: view.fewest_steps };
    let mut paragraphs = vec![
        paragraph([outcome, steps, PrintLine::Traps { sprung: view.traps_sprung }]),
        view.success_text.clone(),
        fenced(&view.map.iter().enumerate().map(trace).collect::<Vec<_>>()),
        worded(PrintLine::DebriefLegend),
        legend(&view.landmarks),
    ];
    paragraphs.extend(view.works.as_deref().map(works_print::logbook));
    paragraphs
}

fn fenced(rows: &[String]) -> String {
    format!("```text\n{}\n```", rows.join("\n"))
}

fn legend(landmarks: &BTreeMap<String, String>) -> String {
    bullets(landmarks.iter().map(|(digit, name)| format!("`{digit}` {name}")))
}
