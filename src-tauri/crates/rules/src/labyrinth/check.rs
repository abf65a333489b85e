//! Turns a file's mazes into checked ones.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::direction::Steering;
use super::grid::Grid;
use super::landmark::{Landmark, STOCK_LANDMARKS};
use super::map_check::{MapReport, describe};
use super::maze::{Designed, Maze, Mazes, Rules, Scenery};
use super::source::{MazeSource, Source};
use super::survey::survey;
use super::tile::Tile;
use super::works_check::{check_works, has_works};
use super::works_survey::survey_works;
use crate::load::{Path, Remark, Report};
use crate::path;
use crate::words::in_english;

pub(super) fn check(source: Source, report: &mut Report) -> Option<Mazes> {
    report.unique_ids_in(&path!("mazes"), "maze", source.mazes.iter().map(|maze| &maze.id));
    let mazes = source.mazes.into_iter().enumerate();
    let checked: Vec<_> =
        mazes.map(|(index, maze)| check_maze(maze, source.scenery, &path!("mazes", index), report)).collect();
    Some(Mazes::Designed { stages: checked.into_iter().collect::<Option<_>>()? })
}

fn check_maze(source: MazeSource, scenery: Scenery, at: &Path, report: &mut Report) -> Option<Designed> {
    if source.facing.is_some() && source.explorer == Steering::Compass && !report.is_stand_in(&at.join("explorer")) {
        let message = "`facing` does nothing for an Explorer with a compass.";
        report.warning(&at.join("facing"), message, "Remove it, or write `explorer: relative`.");
    }
    let blank_rows = source.map.lines().take_while(|row| row.trim().is_empty()).count();
    let mut map = MapReport { report, at: at.join("map"), blank_rows };
    let grid = map.read(&source.map)?;
    let has_works = has_works(&grid);
    let beat = if has_works { check_works(&mut map, &grid)? } else { Vec::new() };
    let surveyed = if has_works { survey_works(&grid, &beat) } else { survey(&grid) };
    let fewest_steps = surveyed.map_err(|faults| map.faults(&grid, &faults, !beat.is_empty())).ok();
    let landmarks = name_landmarks(&source, &grid, at, report);
    let fewest_steps = fewest_steps?;
    if let Some(oil) = source.oil.filter(|&oil| oil < fewest_steps) {
        let exit = grid.cells_of(Tile::Exit).first().map(|&exit| describe(&grid, exit)).unwrap_or_default();
        let message =
            format!("`oil: {oil}` cannot suffice: the shortest winning route to {exit} is {fewest_steps} steps.");
        let fix = format!("Give at least {fewest_steps}. About {} leaves room to get found.", fewest_steps * 2);
        report.error(&at.join("oil"), message, fix);
        report.reword(Remark::TooLittleOil { steps: fewest_steps });
    }
    let MazeSource { explorer, mirror, time_seconds, oil, .. } = source;
    let maze = Maze {
        lantern_count: grid.cells_of(Tile::Lantern).len(),
        grid,
        beat,
        has_works,
        landmarks,
        fewest_steps,
        rules: Rules { explorer, mirror, time_seconds, oil, max_traps: source.max_traps.map(|traps| traps.max(1)) },
        facing: source.facing,
        scenery,
        explorer_note: source.explorer_note,
        navigator_note: source.navigator_note,
        success_text: source.success_text,
    };
    Some(Designed { id: source.id, title: source.title, key_name: source.key_name, maze: Arc::new(maze) })
}

/// A name for each digit that the map uses.
fn name_landmarks(source: &MazeSource, grid: &Grid, at: &Path, report: &mut Report) -> BTreeMap<String, Landmark> {
    let at = at.join("landmarks");
    for key in source.landmarks.keys().filter(|key| !matches!(key.as_bytes(), [b'1'..=b'9'])) {
        report.error(&at.join(key), "A landmark's key must be one digit, `1` to `9`.", "Write it as `1: fountain`.");
    }
    let mut names = BTreeMap::new();
    for (digit, stock) in ('1'..='9').zip(&STOCK_LANDMARKS) {
        let is_on_the_map = !grid.cells_of(Tile::Landmark(digit)).is_empty();
        match (source.landmarks.get(&digit.to_string()), is_on_the_map) {
            (Some(name), true) => {
                names.insert(digit.to_string(), Landmark::Authored(name.0.trim().to_owned()));
            }
            (Some(_), false) => {
                let fix = format!("Put a `{digit}` on the map, or remove its name.");
                report.warning(&at.join(digit), format!("Landmark {digit} is not on the map."), fix);
            }
            (None, true) => {
                let name = in_english(stock.clone());
                let message = format!("Landmark {digit} has no name, so players will see a {name}.");
                report.warning(&at, message, format!("Name it: `landmarks: {{ {digit}: {name} }}`."));
                names.insert(digit.to_string(), Landmark::stock(stock));
            }
            (None, false) => {}
        }
    }
    names
}
