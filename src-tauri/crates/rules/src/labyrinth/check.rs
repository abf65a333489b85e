//! Turns a file's mazes into checked ones, and points at each tile that is at fault.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::direction::Steering;
use super::grid::{Cell, Grid, MAX_LANTERNS, MAX_SIDE, Tile};
use super::landmark::{Landmark, STOCK_LANDMARKS};
use super::maze::{Designed, Maze, Mazes, Rules, Scenery};
use super::source::{MazeSource, Source};
use super::survey::{Fault, survey};
use crate::load::{Path, Remark, Report};
use crate::{Message, path};

const TILES: &str = "Use `#` wall, `.` floor, `S` start, `E` exit, `L` lantern, `X` trap, `%` cave-in, \
    `1` to `9` for landmarks and `^ v < >` for gates.";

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
    let fewest_steps = map.prove_winnable(&grid);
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
                let name = Message::from(stock.clone());
                let message = format!("Landmark {digit} has no name, so players will see a {name}.");
                report.warning(&at, message, format!("Name it: `landmarks: {{ {digit}: {name} }}`."));
                names.insert(digit.to_string(), Landmark::Stock(name));
            }
            (None, false) => {}
        }
    }
    names
}

/// Reports problems at tiles of one map.
struct MapReport<'a> {
    report: &'a mut Report,
    at: Path,
    /// Between `map: |` and the first row.
    blank_rows: usize,
}

impl MapReport<'_> {
    fn read(&mut self, text: &str) -> Option<Grid> {
        let rows: Vec<&str> = text.trim_end().lines().skip(self.blank_rows).map(str::trim_end).collect();
        if matches!(rows[..], [only] if only.contains("# #")) {
            self.error((0, 0), "The map's rows have run together into one line.", "Start the map with `map: |`.");
            return None;
        }
        let widths: Vec<usize> = rows.iter().map(|row| row.chars().count()).collect();
        let width = widths.iter().copied().max().unwrap_or_default();
        if width.max(rows.len()) > MAX_SIDE {
            let message =
                format!("The map is {width} by {} tiles, and the limit is {MAX_SIDE} by {MAX_SIDE}.", rows.len());
            let place = widths.iter().position(|&width| width > MAX_SIDE).map_or((MAX_SIDE, 0), |row| (row, MAX_SIDE));
            self.error(place, message, "Make it smaller, or split it into two mazes.");
            return None;
        }

        let rows_as_wide = |width: &usize| widths.iter().filter(|&other| other == width).count();
        let usual = widths.iter().copied().rev().max_by_key(rows_as_wide).unwrap_or_default();
        let mut is_sound = true;
        let mut tiles = Vec::new();
        for (row, (symbols, &length)) in rows.iter().zip(&widths).enumerate() {
            if length != usual {
                let message = format!("Row {} has {length} tiles, but the map is {usual} wide.", row + 1);
                self.error((row, length.min(usual)), message, "Make every row the same length.");
                is_sound = false;
            }
            for (column, symbol) in symbols.chars().enumerate() {
                let tile = Tile::from_symbol(symbol);
                if tile.is_none() {
                    let name =
                        if symbol == ' ' { "A space".to_owned() } else { format!("`{}`", symbol.escape_debug()) };
                    self.error((row, column), format!("{name} is not a tile."), TILES);
                    is_sound = false;
                }
                tiles.push(tile.unwrap_or(Tile::Wall));
            }
            tiles.resize((row + 1) * width, Tile::Wall);
        }
        let grid = Grid::new(width, tiles);
        (self.has_the_right_pieces(&grid) && is_sound).then_some(grid)
    }

    fn has_the_right_pieces(&mut self, grid: &Grid) -> bool {
        let mut is_sound = true;
        for (tile, name, symbol) in [(Tile::Start, "start", 'S'), (Tile::Exit, "exit", 'E')] {
            let cells = grid.cells_of(tile);
            is_sound &= cells.len() == 1;
            if cells.is_empty() {
                self.error((0, 0), format!("The map has no {name}."), format!("Put an `{symbol}` on one tile."));
                self.report.reword(if tile == Tile::Start { Remark::NoStart } else { Remark::NoExit });
            }
            for &extra in cells.iter().skip(1) {
                let message = format!("The map has more than one {name}.");
                self.error(grid.row_and_column(extra), message, format!("Keep one `{symbol}`."));
            }
        }
        let lanterns = grid.cells_of(Tile::Lantern);
        if let Some(&extra) = lanterns.get(MAX_LANTERNS) {
            let message = format!("The map has {} lanterns, and the limit is {MAX_LANTERNS}.", lanterns.len());
            self.error(grid.row_and_column(extra), message, "Turn some into `.`.");
            self.report.reword(Remark::TooManyLanterns { limit: MAX_LANTERNS });
        }
        is_sound && lanterns.len() <= MAX_LANTERNS
    }

    /// The fewest steps that win, if no walk can spoil that.
    fn prove_winnable(&mut self, grid: &Grid) -> Option<u32> {
        let surveyed = survey(grid);
        for &fault in surveyed.as_ref().err().into_iter().flatten() {
            match fault {
                Fault::Unreachable { goal } => self.error(
                    grid.row_and_column(goal),
                    format!("The maze cannot be won: {} is unreachable.", describe(grid, goal)),
                    "Open a way to it from `S`. Traps and cave-ins count as walls, and gates open one way.",
                ),
                Fault::Stuck { at, goal } => self.error(
                    grid.row_and_column(at),
                    format!(
                        "The Explorer can get stuck: from {} there is no way to {}.",
                        describe(grid, at),
                        describe(grid, goal)
                    ),
                    "Add a way back, or turn or remove the gate. Traps and cave-ins count as walls.",
                ),
            }
            let (Fault::Unreachable { goal: cell } | Fault::Stuck { at: cell, .. }) = fault;
            let (row, column) = grid.row_and_column(cell);
            self.report.reword(match fault {
                Fault::Unreachable { .. } => Remark::Unreachable { row: row + 1, column: column + 1 },
                Fault::Stuck { .. } => Remark::Stuck { row: row + 1, column: column + 1 },
            });
        }
        surveyed.ok()
    }

    fn error(&mut self, (row, column): (usize, usize), message: impl Into<String>, fix: impl Into<String>) {
        self.report.error_within(&self.at, (row + self.blank_rows, column), message, fix);
    }
}

fn describe(grid: &Grid, cell: Cell) -> String {
    let what = match grid.tile(cell) {
        Tile::Lantern => "lantern",
        Tile::Exit => "exit",
        Tile::Gate(_) => "gate",
        _ => "tile",
    };
    let (row, column) = grid.row_and_column(cell);
    format!("the {what} at row {}, column {}", row + 1, column + 1)
}
