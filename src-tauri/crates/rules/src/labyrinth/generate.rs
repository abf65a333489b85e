//! Draws mazes for endless mode until one passes the survey that a file's mazes get, and is worth talking about.

use std::cmp::Reverse;

use rand::Rng as _;
use rand::seq::{IndexedRandom, SliceRandom};

use super::direction::{Heading, Mirror};
use super::endless::Recipe;
use super::grid::{Cell, Grid};
use super::landmark::{Landmark, STOCK_LANDMARKS};
use super::maze::{Maze, Rules};
use super::survey::{fewest_steps, survey};
use super::tile::Tile;
use super::works::Works;
use crate::Rng;

/// After this many drafts any sound one will do. A draft whose gates all fell on shortcuts is always sound.
pub(super) const FUSSY_DRAFTS: usize = 500;
/// Traps, gates and cave-ins are at least this many tiles from the start, so that the first steps are free.
const CLEARING: usize = 4;
/// At least this many tiles on the map look like the start.
const LOOK_ALIKES: usize = 3;
/// Oil for getting found, on top of twice the shortest route.
const SPARE_OIL: u32 = 30;

pub(super) fn generate(recipe: &Recipe, rng: &mut Rng) -> Maze {
    let mut drafts = 0;
    let (grid, fewest_steps) = loop {
        drafts += 1;
        let is_fussy = drafts <= FUSSY_DRAFTS;
        let grid = draft(recipe, is_fussy, rng);
        if (!is_fussy || is_worth_playing(&grid, recipe))
            && let Ok(steps) = survey(&grid)
        {
            break (grid, steps);
        }
    };
    furnish(grid, fewest_steps, recipe, rng)
}

/// Names the landmarks, fills the lamp and picks the mirror.
pub(super) fn furnish(grid: Grid, fewest_steps: u32, recipe: &Recipe, rng: &mut Rng) -> Maze {
    let names = STOCK_LANDMARKS.choose_multiple(rng, recipe.landmark_pairs);
    let mirror = match recipe.rules.mirror {
        Mirror::Horizontal if rng.random() => Mirror::Vertical,
        mirror => mirror,
    };
    Maze {
        grid,
        beat: Vec::new(),
        has_works: false,
        landmarks: ('1'..='9').zip(names).map(|(digit, name)| (digit.to_string(), Landmark::stock(name))).collect(),
        lantern_count: recipe.lanterns,
        fewest_steps,
        rules: Rules { mirror, oil: Some(fewest_steps * 2 + SPARE_OIL), ..recipe.rules },
        facing: None,
        scenery: recipe.scenery,
        explorer_note: String::new(),
        navigator_note: String::new(),
        success_text: String::new(),
    }
}

/// Whether the first look leaves doubt, the walk is not too long, and every best route on the map meets a cave-in.
pub(super) fn is_worth_playing(grid: &Grid, recipe: &Recipe) -> bool {
    let (start, chart) = (grid.start(), grid.as_charted(Mirror::None));
    if !first_look_leaves_doubt(grid, &chart) {
        return false;
    }
    let true_steps = fewest_steps(grid, start);
    true_steps <= recipe.longest_route && fewest_steps(&chart, start) < true_steps
}

/// Whether enough tiles on the Navigator's `chart` look like the start, before any lever is pulled.
pub(super) fn first_look_leaves_doubt(grid: &Grid, chart: &Grid) -> bool {
    let works = Works::default();
    let first_look = works.passages(grid, grid.start(), Heading::North);
    let looks_the_same = |&cell: &Cell| works.passages(chart, cell, Heading::North) == first_look;
    chart.cells_of(Tile::Floor).into_iter().filter(looks_the_same).count() >= LOOK_ALIKES
}

/// A tree of corridors, with shortcuts through its walls. Most shortcuts are not what they seem.
pub(super) fn draft(recipe: &Recipe, may_gate_the_tree: bool, rng: &mut Rng) -> Grid {
    let (width, height) = (recipe.junctions_across * 2 + 1, recipe.junctions_down * 2 + 1);
    let mut grid = Grid::new(width, vec![Tile::Wall; width * height]);
    let inside = (1..height - 1).flat_map(|row| (1..width - 1).map(move |column| (row, column)));
    let with_odd_coordinates = |count| -> Vec<Cell> {
        let chosen = inside.clone().filter(|(row, column)| row % 2 + column % 2 == count);
        chosen.map(|(row, column)| row * width + column).collect()
    };
    // A junction has an odd row and column. A tile with just one of them odd lies between two junctions.
    let (mut junctions, mut links) = (with_odd_coordinates(2), with_odd_coordinates(1));
    junctions.shuffle(rng);
    links.shuffle(rng);
    // The root is nearly always a dead end, which is too easy to find to be the start.
    let depths = carve_tree(&mut grid, junctions.last().copied().unwrap_or_default(), rng);

    let landmarks = ('1'..='9').take(recipe.landmark_pairs).flat_map(|digit| [Tile::Landmark(digit); 2]);
    let pieces = [Tile::Start, Tile::Exit].into_iter().chain(vec![Tile::Lantern; recipe.lanterns]).chain(landmarks);
    for (cell, piece) in junctions.into_iter().zip(pieces) {
        grid.set(cell, piece);
    }

    let start = grid.start();
    links.retain(|&cell| grid.tiles_between(start, cell) >= CLEARING);
    let (mut walls, mut corridors): (Vec<Cell>, Vec<Cell>) =
        links.into_iter().partition(|&cell| grid.tile(cell) == Tile::Wall);
    // The cave-ins go where a shortcut would save most.
    let saving = |&cell: &Cell| {
        depths[cell - 1].abs_diff(depths[cell + 1]) + depths[cell - width].abs_diff(depths[cell + width])
    };
    let sample = (recipe.cave_ins * 3).min(walls.len());
    walls[..sample].sort_by_key(|cell| Reverse(saving(cell)));
    for (tile, count) in [(Tile::CaveIn, recipe.cave_ins), (Tile::Trap, recipe.traps), (Tile::Floor, recipe.loops)] {
        for cell in walls.drain(..count.min(walls.len())) {
            grid.set(cell, tile);
        }
    }
    for gate in 0..recipe.gates {
        let sites = if gate == 1 && may_gate_the_tree { &mut corridors } else { &mut walls };
        if let Some(cell) = sites.pop() {
            let along = if (cell / width) % 2 == 1 { Heading::East } else { Heading::North };
            grid.set(cell, Tile::Gate(along.turned(if rng.random() { 2 } else { 0 })));
        }
    }
    grid
}

/// A random depth-first walk that joins every junction. Gives each junction's depth, and 0 for other cells.
fn carve_tree(grid: &mut Grid, root: Cell, rng: &mut Rng) -> Vec<usize> {
    let mut depths = vec![0; grid.area()];
    grid.set(root, Tile::Floor);
    let mut trail = vec![root];
    while let Some(&junction) = trail.last() {
        let onward = Heading::CLOCKWISE.iter().filter_map(|&heading| {
            let link = grid.beside(junction, heading)?;
            Some((link, grid.beside(link, heading).filter(|&next| grid.tile(next) == Tile::Wall)?))
        });
        if let Some(&(link, next)) = onward.collect::<Vec<_>>().choose(rng) {
            grid.set(link, Tile::Floor);
            grid.set(next, Tile::Floor);
            depths[next] = trail.len();
            trail.push(next);
        } else {
            trail.pop();
        }
    }
    depths
}
