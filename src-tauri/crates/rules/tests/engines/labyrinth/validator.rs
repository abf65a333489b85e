//! The validator against a brute-force search of every pair of tile and lit lanterns.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng as _, SeedableRng};
use two_keys_rules::Rng;
use two_keys_rules::load::{Diagnostic, load};
use two_keys_tests::bots::labyrinth::atlas::{Atlas, FAR, Spot};

use super::support::{BruteForce, HEADER, maze_entry};

const FILES: usize = 150;
const MAZES_IN_A_FILE: usize = 40;

#[derive(Debug, Default)]
struct Tally {
    sound: usize,
    short_of_oil: usize,
    unwinnable: usize,
    stuck: usize,
    /// Of the stuck ones, those in which the exit can be reached from everywhere.
    only_a_lantern_lost: usize,
}

#[test]
fn the_validator_agrees_with_brute_force_on_random_mazes() {
    let mut rng = Rng::seed_from_u64(1);
    let mut tally = Tally::default();
    for _ in 0..FILES {
        let mut file = HEADER.to_owned();
        let mut mazes = Vec::new();
        for id in 0..MAZES_IN_A_FILE {
            let rows = random_rows(&mut rng);
            let atlas = Atlas::new(&rows);
            let truth = BruteForce::search(&atlas);
            // Just enough oil or one step too little, so that the shortest route must be exact.
            let oil = (truth.fewest_steps.unwrap_or(99) - rng.random_range(0..2)).max(1);
            let first_line = file.lines().count() + 2;
            file += &maze_entry(id, &format!("oil: {oil}"), &rows.join(" "));
            mazes.push((first_line..first_line + rows.len() + 3, atlas, truth, oil, rows));
        }
        let problems = load(file.as_bytes()).diagnostics;
        assert!(problems.len() < 200, "the report was cut short");
        for (lines, atlas, truth, oil, rows) in mazes {
            let own = problems.iter().filter(|problem| lines.contains(&problem.line));
            let own: Vec<_> = own.map(|own| (own, (own.column as i32 - 7, (own.line - lines.start) as i32))).collect();
            assert!(agree(&atlas, &truth, oil, &own, &mut tally), "{rows:#?} with oil {oil}: {own:#?}");
        }
    }
    println!("{tally:?}");
    let Tally { sound, short_of_oil, unwinnable, stuck, only_a_lantern_lost } = tally;
    assert!([sound, short_of_oil, unwinnable, stuck].iter().all(|&count| count >= 500), "{tally:?}");
    assert!(only_a_lantern_lost >= 50, "{tally:?}");
}

/// Whether the verdict is right, and every tile that it names is really at fault.
fn agree(atlas: &Atlas, truth: &BruteForce, oil: u32, problems: &[(&Diagnostic, Spot)], tally: &mut Tally) -> bool {
    let stuck: Vec<Spot> =
        truth.pairs.iter().zip(&truth.can_win).filter(|(_, can_win)| !**can_win).map(|(pair, _)| pair.0).collect();
    if let (Some(fewest), true) = (truth.fewest_steps, stuck.is_empty()) {
        *(if oil < fewest { &mut tally.short_of_oil } else { &mut tally.sound }) += 1;
        return match problems {
            [] => oil >= fewest,
            [(only, _)] => oil < fewest && only.message.contains(&format!("is {fewest} steps")),
            _ => false,
        };
    }
    *(if truth.fewest_steps.is_some() { &mut tally.stuck } else { &mut tally.unwinnable }) += 1;
    let to_exit = atlas.steps_to(atlas.find(b'E')[0]);
    if truth.fewest_steps.is_some() && truth.pairs.iter().all(|pair| to_exit[atlas.index(pair.0)] < FAR) {
        tally.only_a_lantern_lost += 1;
    }
    let is_at_fault = |(problem, spot): &(&Diagnostic, Spot)| {
        if problem.message.contains("stuck") {
            stuck.contains(spot)
        } else {
            b"LE".contains(&atlas.tile(*spot)) && truth.pairs.iter().all(|pair| pair.0 != *spot)
        }
    };
    !problems.is_empty() && problems.iter().all(is_at_fault)
}

fn random_rows(rng: &mut Rng) -> Vec<String> {
    let (width, height) = (rng.random_range(3..=6), rng.random_range(2..=5));
    let mixes: [&[u8]; 3] = [b"..........##X%^v<>", b"........................#^v<>", b".......>>>vv#"];
    let mix = mixes.choose(rng).unwrap();
    let mut tiles: Vec<u8> = (0..width * height).map(|_| *mix.choose(rng).unwrap()).collect();
    let pieces = &b"SELLLL"[..rng.random_range(2..=6)];
    tiles[..pieces.len()].copy_from_slice(pieces);
    tiles.shuffle(rng);
    // A fence of gates with the exit beyond it: the way to leave a lantern behind.
    let exit = tiles.iter().position(|&tile| tile == b'E').unwrap();
    if exit % width >= 2 && rng.random_bool(0.4) {
        let fence = tiles.iter_mut().skip(exit % width - 1).step_by(width);
        fence.filter(|tile| !pieces.contains(tile)).for_each(|tile| *tile = b'>');
    }
    tiles.chunks(width).map(|row| String::from_utf8(row.to_vec()).unwrap()).collect()
}
