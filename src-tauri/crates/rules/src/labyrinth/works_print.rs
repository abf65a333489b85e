//! The levers, the water and the goose as Markdown.

use super::lever::Lever;
use super::works::FULL_DEPTH;
use super::works_view::{LeverPosition, Logbook, Panel, Patrol, Surroundings};
use crate::markdown::bullets;

pub(super) fn surroundings(view: &Surroundings) -> String {
    let goose = match view.goose_distance {
        Some(tiles) => format!("Tiles to the goose, perhaps through a wall: {tiles}."),
        None => "The goose is more than 3 tiles away.".to_owned(),
    };
    let facts = [
        view.in_doorway.then(|| "You stand in a doorway.".to_owned()),
        view.depth_here.map(|depth| format!("You stand in a basin, with water {depth} of {FULL_DEPTH} deep.")),
        view.has_goose.then(|| format!("{goose} Times caught, each counted as a trap: {}.", view.times_caught)),
        Some(format!("Levers that the Navigator has moved: {}.", view.pulls)),
        view.can_wait.then(|| "You may `wait`, which counts as a step.".to_owned()),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Paragraphs for the Navigator.
pub(super) fn panel(view: &Panel) -> Vec<String> {
    let rules = "Set a `lever` to `pulled` or not at any time, for nothing. The Explorer cannot step onto a shut door or \
        into any water, but can always step off.";
    let levers = bullets(view.levers.iter().map(|&position| lever(position, view.drained)));
    let levers = (!view.levers.is_empty()).then(|| [rules.to_owned(), levers]);
    levers.into_iter().flatten().chain(view.goose.as_ref().map(patrol)).collect()
}

fn lever(LeverPosition { lever, pulled }: LeverPosition, drained: u8) -> String {
    let stands = if pulled { "is pulled" } else { "is not pulled" };
    let (open, shut) = (lever.symbol(pulled), lever.symbol(!pulled));
    let doors = |name| format!("`{name}` {stands}: the `{open}` doors are open, and the `{shut}` doors are shut.");
    match lever {
        Lever::Ab => doors("ab"),
        Lever::Cd => doors("cd"),
        Lever::Sluice => format!(
            "`sluice` {stands}: each step or wait runs 1 of any water in the `{open}` basins into the `{shut}` basins. \
                `~` is now {} deep, and `_` is {drained} deep.",
            FULL_DEPTH.saturating_sub(drained)
        ),
    }
}

fn patrol(Patrol { beat, place, is_returning }: &Patrol) -> String {
    let tile = |place: usize| beat.get(place).map(|&tile| row_and_column(tile));
    let ahead = tile(place.wrapping_add_signed(if *is_returning { -1 } else { 1 }));
    format!(
        "The goose is on {}, facing {}. It paces {}, given as (row, column) from (1, 1) at the top left. \
            With each step or wait it goes on one tile, over water too, or turns round at a shut door or the end. \
            A step or wait that ends on its tile, or on the one that it faces, counts as a trap.",
        tile(*place).unwrap_or_default(),
        ahead.unwrap_or_else(|| "the end of its beat".to_owned()),
        listed(beat),
    )
}

pub(super) fn logbook(view: &Logbook) -> String {
    let Logbook { pulls, waits, times_caught, caught_on, .. } = view;
    let mut text = format!("Levers moved: {pulls}. Steps spent waiting: {waits}.");
    if !caught_on.is_empty() {
        text += &format!(" Traps that were the goose: {times_caught}, at (row, column) {}.", listed(caught_on));
    }
    text + " `A` to `D` doors, `~` and `_` basins, `@` and `&` the ends of the goose's beat."
}

fn listed(tiles: &[(usize, usize)]) -> String {
    tiles.iter().copied().map(row_and_column).collect::<Vec<_>>().join(" ")
}

fn row_and_column((column, row): (usize, usize)) -> String {
    format!("({}, {})", row + 1, column + 1)
}
