//! What a map with levers or a goose must satisfy before it is surveyed.

use super::goose::beat_between;
use super::grid::{Cell, Grid};
use super::map_check::MapReport;
use super::messages::GooseRemark;
use super::tile::Tile;
use super::works_survey::{MAX_BEAT, MAX_WORKS_LANTERNS, MAX_WORKS_SIDE};
use crate::load::Remark;

pub(super) fn has_works(grid: &Grid) -> bool {
    !grid.levers().is_empty() || [Tile::Nest, Tile::BeatEnd].iter().any(|&tile| !grid.cells_of(tile).is_empty())
}

/// The goose's beat, which is empty without one, if the map is within the limits.
pub(super) fn check_works(map: &mut MapReport<'_>, grid: &Grid) -> Option<Vec<Cell>> {
    let (last_row, last_column) = grid.row_and_column(grid.area().saturating_sub(1));
    if last_row.max(last_column) >= MAX_WORKS_SIDE {
        let message = format!(
            "The map is {} by {} tiles, and with levers or a goose the limit is {MAX_WORKS_SIDE} by {MAX_WORKS_SIDE}.",
            last_column + 1,
            last_row + 1
        );
        let place = if last_column >= MAX_WORKS_SIDE { (0, MAX_WORKS_SIDE) } else { (MAX_WORKS_SIDE, 0) };
        map.error(place, message, "Make it smaller, or split it into two mazes.");
        return None;
    }
    let lanterns = grid.cells_of(Tile::Lantern);
    if let Some(&extra) = lanterns.get(MAX_WORKS_LANTERNS) {
        let count = lanterns.len();
        let message =
            format!("The map has {count} lanterns, and with levers or a goose the limit is {MAX_WORKS_LANTERNS}.");
        map.error(grid.row_and_column(extra), message, "Turn some into `.`.");
        map.report.reword(Remark::TooManyLanterns { limit: MAX_WORKS_LANTERNS });
        return None;
    }
    find_beat(grid).map_err(|(at, remark)| report_beat(map, grid.row_and_column(at), remark)).ok()
}

/// The beat, or the tile at fault and why.
fn find_beat(grid: &Grid) -> Result<Vec<Cell>, (Cell, GooseRemark)> {
    let (nest, far_end) = match (&grid.cells_of(Tile::Nest)[..], &grid.cells_of(Tile::BeatEnd)[..]) {
        ([], []) => return Ok(Vec::new()),
        (&[nest], &[far_end]) => (nest, far_end),
        (&[_, extra, ..], _) | (_, &[_, extra, ..]) => return Err((extra, GooseRemark::TwoGeese)),
        (&[nest], []) => return Err((nest, GooseRemark::NoTurningPoint)),
        ([], &[far_end]) => return Err((far_end, GooseRemark::NoGoose)),
    };
    let beat = beat_between(grid, nest, far_end).ok_or((far_end, GooseRemark::BeatBlocked))?;
    if beat.len() > MAX_BEAT {
        Err((far_end, GooseRemark::BeatTooLong { limit: MAX_BEAT }))
    } else if beat.contains(&grid.start()) {
        Err((grid.start(), GooseRemark::BeatOverStart))
    } else {
        Ok(beat)
    }
}

fn report_beat(map: &mut MapReport<'_>, place: (usize, usize), remark: GooseRemark) {
    let too_long = format!("The goose's beat is longer than the limit of {MAX_BEAT} tiles.");
    let (message, fix) = match remark {
        GooseRemark::TwoGeese => ("A maze has room for only one goose.", "Keep one `@` and one `&`."),
        GooseRemark::NoTurningPoint => ("The goose has nowhere to walk to.", "Put an `&` where it turns back."),
        GooseRemark::NoGoose => ("This turning point has no goose.", "Put an `@` where it starts."),
        GooseRemark::BeatBlocked => ("The goose cannot reach its turning point.", "Open a way from `@` to `&`."),
        GooseRemark::BeatTooLong { .. } => (too_long.as_str(), "Move `&` nearer to `@`."),
        GooseRemark::BeatOverStart => (
            "The goose walks over the start, where the Explorer must be safe.",
            "Move `S` off the shortest way from `@` to `&`.",
        ),
    };
    map.error(place, message, fix);
    map.report.reword(remark);
}
