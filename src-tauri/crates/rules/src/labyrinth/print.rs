//! The views as Markdown.

use std::collections::BTreeMap;

use super::direction::{Mirror, Steering};
use super::grid::Passage;
use super::view::{Chamber, Chart, Debrief, Side, View};
use super::walk::Outcome;
use super::works::FULL_DEPTH;
use super::works_print;
use crate::markdown::{bullets, page};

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
            Passage::Rubble => "caved in",
            Passage::Open => "open",
            Passage::Gate => "a one-way gate that lets you through",
            Passage::Barred => "a one-way gate, shut against you",
            Passage::Door => "an open door",
            Passage::ShutDoor => "a shut door",
            Passage::Drained => "a drained basin",
            Passage::Flooded => "a flooded basin",
        };
        let depth = view.works.as_ref().map(|works| works.depths[index]).filter(|&depth| depth > 0);
        let depth = depth.map(|depth| format!(", {depth} of {FULL_DEPTH} deep")).unwrap_or_default();
        format!("{}: {passage}{depth}", side.direction.word())
    };
    let limit = view.max_traps.map(|most| format!(" ({most} will lose the maze)")).unwrap_or_default();
    let facts = [
        (view.explorer == Steering::Relative).then(|| "You have no compass, and you turn as you move.".to_owned()),
        view.in_gateway.then(|| "You stand in a gateway.".to_owned()),
        view.landmark.as_ref().map(|name| format!("Landmark here: {name}.")),
        view.lantern.then(|| "A lantern burns here.".to_owned()),
        Some(format!("Lanterns lit: {} of {}.", view.lanterns_lit, view.lantern_count)),
        view.oil_left.map(|steps| format!("Steps of oil: {steps}.")),
        Some(format!("Traps sprung: {}{limit}.", view.traps_sprung)),
        view.works.as_ref().map(works_print::surroundings),
    ];
    let facts: Vec<String> = facts.into_iter().flatten().collect();
    vec![view.note.clone(), bullets(view.sides.iter().enumerate().map(side)), facts.join(" ")]
}

fn chart(view: &Chart) -> Vec<String> {
    let orientation = match view.rules.mirror {
        Mirror::None => "North is up.",
        Mirror::Horizontal => "This map is mirrored left to right: north is up, but east is on the left.",
        Mirror::Vertical => "This map is mirrored top to bottom: east is on the right, but north is down.",
    };
    let lanterns = view.map.iter().map(|row| row.matches('L').count()).sum();
    let (levers, has_goose) =
        view.works.as_ref().map_or((0, false), |works| (works.levers.len(), works.goose.is_some()));
    let mut paragraphs = vec![
        view.note.clone(),
        orientation.to_owned(),
        fenced(&view.map),
        "`#` wall, `.` floor, `L` lantern, `X` trap, `E` exit, `^ v < >` one-way gates. \
            The map shows neither the Explorer nor any cave-in."
            .to_owned(),
        legend(&view.landmarks),
        view.rules.brief_with_works(lanterns, levers, has_goose).to_string(),
    ];
    paragraphs.extend(view.works.iter().flat_map(works_print::panel));
    paragraphs
}

fn debrief(view: &Debrief) -> Vec<String> {
    let outcome = match view.outcome {
        Outcome::Escaped => "You are out.",
        Outcome::OutOfOil => "The lamp ran dry.",
        Outcome::OutOfTime => "Time ran out.",
        Outcome::Trapped if view.works.as_ref().is_some_and(|works| works.ends_caught) => {
            "The goose had the last word."
        }
        Outcome::Trapped => "That was one trap too many.",
    };
    let walked = |x, y| view.route.iter().flatten().any(|point| (point.x, point.y) == (x, y));
    let trace = |(y, row): (usize, &String)| {
        row.chars().enumerate().map(|(x, symbol)| if symbol == '.' && walked(x, y) { '*' } else { symbol }).collect()
    };
    let Debrief { steps, fewest_steps, traps_sprung, .. } = view;
    let mut paragraphs = vec![
        format!("{outcome} Steps: {steps} (the fewest possible: {fewest_steps}). Traps sprung: {traps_sprung}."),
        view.success_text.clone(),
        fenced(&view.map.iter().enumerate().map(trace).collect::<Vec<_>>()),
        "`S` start, `*` your route, `%` cave-in.".to_owned(),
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
