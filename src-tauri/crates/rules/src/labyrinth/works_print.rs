//! The levers, the water and the goose as Markdown.

use super::lever::Lever;
use super::messages::{PrintLine, paragraph};
use super::works::FULL_DEPTH;
use super::works_view::{LeverPosition, Logbook, Panel, Patrol, Surroundings};
use crate::markdown::bullets;
use crate::words::{joined, worded};

pub(super) fn surroundings(view: &Surroundings) -> Vec<PrintLine> {
    let goose = view.goose_distance.map_or(PrintLine::GooseFar, |tiles| PrintLine::GooseNear { tiles });
    let facts = [
        view.in_doorway.then_some(PrintLine::InDoorway),
        view.depth_here.map(|depth| PrintLine::InBasin { depth, full: FULL_DEPTH }),
        view.has_goose.then_some(goose),
        view.has_goose.then_some(PrintLine::TimesCaught { times: view.times_caught }),
        Some(PrintLine::Pulls { pulls: view.pulls }),
        view.can_wait.then_some(PrintLine::MayWait),
    ];
    facts.into_iter().flatten().collect()
}

/// Paragraphs for the Navigator.
pub(super) fn panel(view: &Panel) -> Vec<String> {
    let levers = bullets(view.levers.iter().map(|&position| lever(position, view.drained)));
    let levers = (!view.levers.is_empty()).then(|| [worded(PrintLine::LeverRules), levers]);
    levers.into_iter().flatten().chain(view.goose.as_ref().map(patrol)).collect()
}

fn lever(LeverPosition { lever, pulled }: LeverPosition, drained: u8) -> String {
    let (open, shut) = (lever.symbol(pulled).to_string(), lever.symbol(!pulled).to_string());
    worded(match lever {
        Lever::Ab => PrintLine::Doors { name: "ab", pulled, open, shut },
        Lever::Cd => PrintLine::Doors { name: "cd", pulled, open, shut },
        Lever::Sluice => PrintLine::Sluice { pulled, open, shut, rest: FULL_DEPTH.saturating_sub(drained), drained },
    })
}

fn patrol(Patrol { beat, place, is_returning }: &Patrol) -> String {
    let tile_at = |place: usize| beat.get(place).map(|&tile| row_and_column(tile));
    let tile = tile_at(*place).unwrap_or_default();
    let goose = match tile_at(place.wrapping_add_signed(if *is_returning { -1 } else { 1 })) {
        Some(ahead) => PrintLine::GooseFacing { tile, ahead },
        None => PrintLine::GooseAtEnd { tile },
    };
    paragraph([goose, PrintLine::Beat { tiles: listed(beat) }])
}

pub(super) fn logbook(view: &Logbook) -> String {
    let facts = [
        Some(PrintLine::Logbook { pulls: view.pulls, waits: view.waits }),
        (!view.caught_on.is_empty())
            .then(|| PrintLine::CaughtOn { times: view.times_caught, tiles: listed(&view.caught_on) }),
        Some(PrintLine::WorksLegend),
    ];
    paragraph(facts.into_iter().flatten())
}

fn listed(tiles: &[(usize, usize)]) -> String {
    joined(tiles.iter().copied().map(row_and_column), " ")
}

fn row_and_column((column, row): (usize, usize)) -> String {
    format!("({}, {})", row + 1, column + 1)
}
