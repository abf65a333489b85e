//! Times the loading of the largest mazes that a file may hold: `cargo run -p two-keys-rules --example largest_maze`.

use std::time::Instant;

use two_keys_rules::Engine;
use two_keys_rules::labyrinth::{Labyrinth, MAX_BEAT, MAX_LANTERNS, MAX_SIDE, MAX_WORKS_LANTERNS, MAX_WORKS_SIDE};
use two_keys_rules::load::load;

const RUNS: usize = 9;

fn main() {
    // With no walls, every set of lanterns can be lit and nearly every tile reached with it.
    let mut open = vec![vec!['.'; MAX_SIDE]; MAX_SIDE];
    for lantern in 0..MAX_LANTERNS {
        open[2 + lantern * 3][2 + lantern * 17 % 37] = 'L';
    }
    (open[0][0], open[MAX_SIDE - 1][MAX_SIDE - 1]) = ('S', 'E');
    let mut gated = open.clone();
    gated[MAX_SIDE - 1][0] = 'v';

    // Each lever has a tile on the goose's beat, so every setting leads somewhere else.
    let mut worked = vec![vec!['.'; MAX_WORKS_SIDE]; MAX_WORKS_SIDE];
    for lantern in 0..MAX_WORKS_LANTERNS {
        worked[3 + lantern * 2][1 + lantern * 5 % 13] = 'L';
    }
    worked[0][..7].copy_from_slice(&['@', '.', 'A', '.', 'D', '~', '_']);
    worked[MAX_BEAT - MAX_WORKS_SIDE][MAX_WORKS_SIDE - 1] = '&';
    (worked[7][0], worked[MAX_WORKS_SIDE - 1][MAX_WORKS_SIDE - 1]) = ('S', 'E');

    for (name, tiles) in [("open floor", open), ("with a gate to nowhere", gated), ("with levers and a goose", worked)]
    {
        let (side, lanterns) = (tiles.len(), tiles.iter().flatten().filter(|&&tile| tile == 'L').count());
        let header = Labyrinth::TEMPLATE.split("\nmazes:").next().unwrap_or_default();
        let rows: String = tiles.iter().map(|row| format!("      {}\n", String::from_iter(row))).collect();
        let file = format!("{header}\nmazes:\n  - id: largest\n    title: Largest\n    oil: 999\n    map: |\n{rows}");
        let mut times = [(); RUNS].map(|()| {
            let began = Instant::now();
            std::hint::black_box(load(file.as_bytes()));
            began.elapsed()
        });
        times.sort();
        let verdict = load(file.as_bytes()).diagnostics.pop().map_or("Accepted.".to_owned(), |problem| problem.message);
        println!("{side} by {side}, {lanterns} lanterns, {name}: {:.1?} (median). {verdict}", times[RUNS / 2]);
    }
}
