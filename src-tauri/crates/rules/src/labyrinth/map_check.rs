//! Reads a map, and points at each tile that is at fault.

use super::grid::{Cell, Grid, MAX_LANTERNS, MAX_SIDE};
use super::survey::Fault;
use super::tile::Tile;
use crate::load::{Path, Remark, Report};

const TILES: &str = "Use `#` wall, `.` floor, `S` start, `E` exit, `L` lantern, `X` trap, `%` cave-in, \
    `1` to `9` for landmarks, `^ v < >` for gates, `A` to `D` for doors, `~` and `_` for basins, \
    and `@` and `&` for the ends of the goose's beat.";
const GOOSE_ADVICE: &str = " To get past the goose takes a side turning to wait in, or a door to shut it behind.";

/// Reports problems at tiles of one map.
pub(super) struct MapReport<'a> {
    pub report: &'a mut Report,
    pub at: Path,
    /// Between `map: |` and the first row.
    pub blank_rows: usize,
}

impl MapReport<'_> {
    pub fn read(&mut self, text: &str) -> Option<Grid> {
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

    /// Reports what a survey found.
    pub fn faults(&mut self, grid: &Grid, faults: &[Fault], has_goose: bool) {
        let goose = if has_goose { GOOSE_ADVICE } else { "" };
        for &fault in faults {
            let (cell, message, fix) = match fault {
                Fault::Unreachable { goal } => (
                    goal,
                    format!("The maze cannot be won: {} is unreachable.", describe(grid, goal)),
                    "Open a way to it from `S`. Traps and cave-ins count as walls, and gates open one way.",
                ),
                Fault::Stuck { at, goal } => (
                    at,
                    format!(
                        "The Explorer can get stuck: from {} there is no way to {}.",
                        describe(grid, at),
                        describe(grid, goal)
                    ),
                    "Add a way back, or turn or remove the gate. Traps and cave-ins count as walls.",
                ),
                Fault::Guarded { at } => (
                    at,
                    format!(
                        "The Explorer can get stuck: from {}, every walk to the lanterns and out meets the goose.",
                        describe(grid, at)
                    ),
                    "Shorten its beat.",
                ),
            };
            let (row, column) = grid.row_and_column(cell);
            self.error((row, column), message, format!("{fix}{goose}"));
            self.report.reword(match fault {
                Fault::Unreachable { .. } => Remark::Unreachable { row: row + 1, column: column + 1 },
                Fault::Stuck { .. } | Fault::Guarded { .. } => Remark::Stuck { row: row + 1, column: column + 1 },
            });
        }
    }

    pub fn error(&mut self, (row, column): (usize, usize), message: impl Into<String>, fix: impl Into<String>) {
        self.report.error_within(&self.at, (row + self.blank_rows, column), message, fix);
    }
}

pub(super) fn describe(grid: &Grid, cell: Cell) -> String {
    let what = match grid.tile(cell) {
        Tile::Lantern => "lantern",
        Tile::Exit => "exit",
        Tile::Gate(_) => "gate",
        Tile::Door { .. } => "door",
        Tile::Basin { .. } => "basin",
        _ => "tile",
    };
    let (row, column) = grid.row_and_column(cell);
    format!("the {what} at row {}, column {}", row + 1, column + 1)
}
