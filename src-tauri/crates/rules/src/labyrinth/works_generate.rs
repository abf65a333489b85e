//! Endless mode with levers: fits doors, basins and a goose to a drawn maze, until they matter and the survey passes.

use rand::seq::{IndexedRandom, SliceRandom};

use super::direction::{Heading, Mirror, Steering};
use super::endless::{Recipe, rules};
use super::generate::{FUSSY_DRAFTS, draft, first_look_leaves_doubt, furnish, is_worth_playing};
use super::goose::beat_between;
use super::grid::{Cell, Grid};
use super::lever::Lever;
use super::maze::{Maze, Scenery};
use super::messages::LabyrinthLine;
use super::survey::{NO_WAY, fewest_steps};
use super::tile::Tile;
use super::works::Works;
use super::works_survey::survey_works;
use crate::{Rng, Stage};

/// A good draft is dearer to find than a fitting, so each gets this many.
const FITTINGS: usize = 12;
const SHORTEST_BEAT: usize = 5;
/// This many of the links between junctions become basins.
const BASINS: usize = 4;
/// The share of the other links that become doors.
const DOORS_IN_FOUR: usize = 3;

/// The ingredients of a generated maze with levers.
pub(super) struct WorksRecipe {
    pub maze: Recipe,
    door_levers: &'static [Lever],
    has_sluice: bool,
    longest_beat: usize,
}

#[rustfmt::skip]
static RECIPES: [WorksRecipe; 5] = [
    WorksRecipe { door_levers: &[Lever::Ab], has_sluice: false, longest_beat: 5, maze: Recipe {
        title: LabyrinthLine::OrchardTitle, scenery: Scenery::Hedge, junctions_across: 4, junctions_down: 4,
        lanterns: 2, landmark_pairs: 2, loops: 2, cave_ins: 1, traps: 0, gates: 0, longest_route: 32,
        rules: rules(Steering::Compass, Mirror::None, None),
    } },
    WorksRecipe { door_levers: &[Lever::Ab], has_sluice: true, longest_beat: 5, maze: Recipe {
        title: LabyrinthLine::WaterGardenTitle, scenery: Scenery::Hedge, junctions_across: 5, junctions_down: 4,
        lanterns: 3, landmark_pairs: 2, loops: 2, cave_ins: 1, traps: 2, gates: 0, longest_route: 40,
        rules: rules(Steering::Compass, Mirror::None, Some(3)),
    } },
    WorksRecipe { door_levers: &[Lever::Ab, Lever::Cd], has_sluice: true, longest_beat: 7, maze: Recipe {
        title: LabyrinthLine::PumpRoomsTitle, scenery: Scenery::Stone, junctions_across: 5, junctions_down: 5,
        lanterns: 3, landmark_pairs: 3, loops: 2, cave_ins: 2, traps: 5, gates: 1, longest_route: 52,
        rules: rules(Steering::Compass, Mirror::None, Some(2)),
    } },
    WorksRecipe { door_levers: &[Lever::Ab, Lever::Cd], has_sluice: true, longest_beat: 7, maze: Recipe {
        title: LabyrinthLine::CulvertsTitle, scenery: Scenery::Stone, junctions_across: 5, junctions_down: 5,
        lanterns: 4, landmark_pairs: 3, loops: 2, cave_ins: 2, traps: 5, gates: 1, longest_route: 60,
        rules: rules(Steering::Relative, Mirror::None, Some(2)),
    } },
    WorksRecipe { door_levers: &[Lever::Ab, Lever::Cd], has_sluice: true, longest_beat: 9, maze: Recipe {
        title: LabyrinthLine::BathsTitle, scenery: Scenery::Glass, junctions_across: 5, junctions_down: 6,
        lanterns: 4, landmark_pairs: 3, loops: 3, cave_ins: 2, traps: 6, gates: 2, longest_route: 68,
        rules: rules(Steering::Relative, Mirror::Horizontal, Some(2)),
    } },
];

impl WorksRecipe {
    pub fn at(difficulty: u8) -> &'static Self {
        &RECIPES[usize::from(difficulty).clamp(1, RECIPES.len()) - 1]
    }

    pub fn stage(&self) -> Stage {
        let levers = self.door_levers.len() + usize::from(self.has_sluice);
        self.maze.stage(self.maze.rules.brief_with_works(self.maze.lanterns, levers, true))
    }

    pub fn generate(&self, rng: &mut Rng) -> Maze {
        let mut drafts = 0;
        loop {
            drafts += 1;
            let is_fussy = drafts <= FUSSY_DRAFTS;
            let bare = draft(&self.maze, false, rng);
            if is_fussy && !is_worth_playing(&bare, &self.maze) {
                continue;
            }
            for _ in 0..FITTINGS {
                let mut grid = bare.clone();
                let Some(beat) = self.place_goose(&mut grid, rng) else { continue };
                self.fit_doors_and_basins(&mut grid, rng);
                if (!is_fussy || takes_both_players(&grid, &beat))
                    && let Ok(moves) = survey_works(&grid, &beat)
                {
                    return Maze { beat, has_works: true, ..furnish(grid, moves, &self.maze, rng) };
                }
            }
        }
    }

    /// No cave-in lies beside the beat, so a side turning that the map offers as a refuge is really there.
    fn place_goose(&self, grid: &mut Grid, rng: &mut Rng) -> Option<Vec<Cell>> {
        let mut ends = grid.cells_of(Tile::Floor);
        ends.retain(|&cell| !is_link(grid, cell));
        let nest = *ends.choose(rng)?;
        ends.retain(|&cell| (2..self.longest_beat).contains(&grid.tiles_between(nest, cell)));
        let far_end = *ends.choose(rng)?;
        let beat = beat_between(grid, nest, far_end)?;
        let is_fit = |&cell: &Cell| {
            matches!(grid.tile(cell), Tile::Floor | Tile::Lantern | Tile::Landmark(_))
                && Heading::CLOCKWISE.iter().all(|&heading| grid.tile_beside(cell, heading) != Tile::CaveIn)
        };
        if !(SHORTEST_BEAT..=self.longest_beat).contains(&beat.len()) || !beat.iter().all(is_fit) {
            return None;
        }
        grid.set(nest, Tile::Nest);
        grid.set(far_end, Tile::BeatEnd);
        Some(beat)
    }

    fn fit_doors_and_basins(&self, grid: &mut Grid, rng: &mut Rng) {
        let (mut links, start) = (grid.cells_of(Tile::Floor), grid.start());
        links.retain(|&cell| is_link(grid, cell) && grid.tiles_between(start, cell) > 1);
        links.shuffle(rng);
        let basins = (0..if self.has_sluice { BASINS } else { 0 }).map(|n| Tile::Basin { starts_full: n % 2 == 0 });
        let door_count = links.len().saturating_sub(basins.len()) * DOORS_IN_FOUR / 4;
        let doors = self
            .door_levers
            .iter()
            .flat_map(|&lever| [true, false].map(|starts_shut| Tile::Door { lever, starts_shut }));
        for (cell, tile) in links.into_iter().zip(basins.chain(doors.cycle().take(door_count))) {
            grid.set(cell, tile);
        }
    }
}

/// Whether a tile lies between two junctions.
fn is_link(grid: &Grid, cell: Cell) -> bool {
    let (row, column) = grid.row_and_column(cell);
    (row + column) % 2 == 1
}

/// Whether the first look leaves doubt, there is no way out without the levers, and every best route crosses the goose's.
fn takes_both_players(grid: &Grid, beat: &[Cell]) -> bool {
    let (start, chart, works) = (grid.start(), grid.as_charted(Mirror::None), Works::default());
    let steps_without = |is_walled: &dyn Fn(Cell) -> bool| {
        let mut walled = grid.clone();
        for cell in (0..grid.area()).filter(|&cell| is_walled(cell)) {
            walled.set(cell, Tile::Wall);
        }
        fewest_steps(&walled, start)
    };
    first_look_leaves_doubt(grid, &chart)
        && steps_without(&|cell| !works.admits(grid.tile(cell))) >= NO_WAY
        && steps_without(&|cell| is_link(grid, cell) && beat.contains(&cell)) > fewest_steps(grid, start)
}
