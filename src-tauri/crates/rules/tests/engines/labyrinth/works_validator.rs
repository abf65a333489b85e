//! The proof for levers and the goose, against a plain search of every state, fresh starts after a mistake included.

use std::collections::{BTreeMap, HashMap};

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng as _, SeedableRng};
use two_keys_rules::load::load;
use two_keys_rules::{Rng, Status};
use two_keys_tests::bots::labyrinth::KIT;
use two_keys_tests::bots::labyrinth::atlas::{Atlas, FAR, Spot, towards};
use two_keys_tests::bots::labyrinth::machinery::{Machinery, Site};

use super::support::{file, is_thorough, walked};

/// The Explorer's tile, the lanterns lit, and the rest with every lever put back.
type State = (Spot, u32, Machinery);

struct Truth {
    states: Vec<State>,
    /// These come first in `states`.
    reached_cleanly: usize,
    fewest_moves: Option<u32>,
    /// Tiles on which a pair can go on for ever with no mistake, and never win without one.
    stranded: Vec<Spot>,
    is_ever_cornered: bool,
}

fn search(site: &Site) -> Truth {
    let (start, lanterns) = (site.atlas.find(b'S')[0], site.atlas.find(b'L'));
    let is_won = |&(at, lit, _): &State| site.atlas.tile(at) == b'E' && lit == (1 << lanterns.len()) - 1;
    let owned: u8 = site.levers.iter().map(|&lever| 1 << lever as u8).sum();
    let mut states = vec![(start, 0, Machinery::default())];
    let mut numbers = HashMap::from([(states[0], 0)]);
    let (mut moves, mut onward, mut restarts) = (vec![0], Vec::<Vec<usize>>::new(), Vec::new());
    let mut reached_cleanly = usize::MAX;
    loop {
        let Some(&state @ (at, lit, mut now)) = states.get(onward.len()) else {
            reached_cleanly = reached_cleanly.min(states.len());
            let Some(restart) = restarts.pop() else { break };
            numbers.entry(restart).or_insert_with(|| {
                states.push(restart);
                moves.push(FAR);
                states.len() - 1
            });
            continue;
        };
        let mut next = Vec::new();
        for pulled in (0..8).filter(|pulled| pulled & !owned == 0 && !is_won(&state)) {
            now.pulled = pulled;
            let mut later = site.later(now);
            later.pulled = 0;
            let steps = (0..4).filter(|&way| site.side(now, at, way).0.is_passable()).map(|way| towards(at, way));
            for to in steps.chain([at]) {
                if site.is_fatal(now, to) {
                    restarts.push((start, lit, later));
                    continue;
                }
                let lit = lit | lanterns.iter().position(|&lantern| lantern == to).map_or(0, |bit| 1 << bit);
                next.push(*numbers.entry((to, lit, later)).or_insert_with(|| {
                    states.push((to, lit, later));
                    moves.push(moves[onward.len()] + 1);
                    states.len() - 1
                }));
            }
        }
        onward.push(next);
    }

    let can_win = settle(states.iter().map(is_won).collect(), |known, state| {
        known[state] || onward[state].iter().any(|&next| known[next])
    });
    let can_linger = settle(can_win.iter().map(|can_win| !can_win).collect(), |known, state| {
        known[state] && onward[state].iter().any(|&next| known[next])
    });
    Truth {
        fewest_moves: states[..reached_cleanly].iter().position(is_won).map(|win| moves[win]),
        stranded: (0..states.len()).filter(|&state| can_linger[state]).map(|state| states[state].0).collect(),
        is_ever_cornered: (0..states.len()).any(|state| !can_win[state] && !can_linger[state]),
        reached_cleanly,
        states,
    }
}

/// Applies a rule to every state until nothing changes.
fn settle(mut known: Vec<bool>, rule: impl Fn(&[bool], usize) -> bool) -> Vec<bool> {
    loop {
        let before = known.clone();
        for state in (0..known.len()).rev() {
            known[state] = rule(&known, state);
        }
        if known == before {
            return known;
        }
    }
}

/// The goose's way, on a map where only walls count.
fn beat(rows: &[String]) -> Option<Vec<Spot>> {
    let bare = Atlas::new(&rows.iter().map(|row| row.replace(['X', '%', '^', '>', 'v', '<'], ".")).collect::<Vec<_>>());
    let Some(&nest) = bare.find(b'@').first() else { return Some(Vec::new()) };
    let steps_to = bare.steps_to(bare.find(b'&')[0]);
    let steps = |spot| steps_to[bare.index(spot)];
    let nearer = |&at: &Spot| (0..4).filter_map(|way| bare.safe_step(at, way)).find(|&to| steps(to) < steps(at));
    let beat: Vec<Spot> = std::iter::successors(Some(nest), nearer).collect();
    (steps(nest) < FAR && !beat.contains(&bare.find(b'S')[0])).then_some(beat)
}

#[test]
fn the_proof_agrees_with_brute_force_on_random_mazes_with_levers_and_a_goose() {
    let (mut rng, mut tally) = (Rng::seed_from_u64(1), BTreeMap::new());
    let mazes = if is_thorough() { 6000 } else { 250 };
    for _ in 0..mazes {
        let rows = random_rows(&mut rng);
        let verdict = agreed_verdict(&rows, &mut rng);
        *tally.entry(verdict).or_insert(0) += 1;
        if verdict.starts_with("sound") {
            let status = walked("", &rows.join(" "), "").play((KIT.bot)("").as_mut());
            assert!(matches!(status, Status::Won(_)), "a pair cannot get out of {rows:#?}");
        }
    }
    println!("{tally:?}");
    for verdict in ["sound", "sound, though the goose can corner", "short of oil", "unreachable", "stuck", "bad beat"] {
        assert!(tally.get(verdict) >= Some(&(mazes / 100)), "{tally:?}");
    }
}

/// Panics unless `check` gives the true verdict, and every tile that it names is really at fault.
fn agreed_verdict(rows: &[String], rng: &mut Rng) -> &'static str {
    let problems = |oil: u32| load(file(&format!("oil: {oil}"), &rows.join(" ")).as_bytes()).diagnostics;
    let Some(beat) = beat(rows) else {
        assert!(matches!(&problems(99)[..], [only] if only.message.starts_with("The goose")), "{rows:#?}");
        return "bad beat";
    };
    let site = Site::new(Atlas::new(rows), beat);
    let truth = search(&site);
    // Just enough oil or one move too little, so that the shortest win must be exact.
    let oil = (truth.fewest_moves.unwrap_or(99) - rng.random_range(0..2)).max(1);
    let problems = problems(oil);
    let mut spots = problems.iter().map(|problem| (problem.column as i32 - 7, problem.line as i32 - 9));
    let says = |words: &str| !problems.is_empty() && problems.iter().all(|problem| problem.message.contains(words));
    let (verdict, agrees) = match (truth.fewest_moves, truth.stranded.is_empty()) {
        (Some(fewest), true) if oil < fewest => ("short of oil", says(&format!("is {fewest} steps"))),
        (Some(_), true) if truth.is_ever_cornered => ("sound, though the goose can corner", problems.is_empty()),
        (Some(_), true) => ("sound", problems.is_empty()),
        _ if says("unreachable") => {
            let reached = &truth.states[..truth.reached_cleanly];
            (
                "unreachable",
                spots.all(|spot| b"LE".contains(&site.atlas.tile(spot)) && reached.iter().all(|state| state.0 != spot)),
            )
        }
        _ => ("stuck", says("stuck") && spots.all(|spot| truth.stranded.contains(&spot))),
    };
    assert!(agrees, "{verdict}: {rows:#?} with oil {oil}: {problems:#?}");
    verdict
}

fn random_rows(rng: &mut Rng) -> Vec<String> {
    let (width, height) = (rng.random_range(3..=5), rng.random_range(3..=4));
    let mixes: [&[u8]; 4] = [b"......####AB", b".......###ABCD~_X%", b"........##~_^v<>", b".....##AB>>v"];
    let mix = mixes.choose(rng).unwrap();
    let mut tiles: Vec<u8> = (0..width * height).map(|_| *mix.choose(rng).unwrap()).collect();
    let kits: [&[u8]; 4] = [b"SE@&", b"SE@&L", b"SE@&LL", b"SEB~LL"];
    let pieces = kits.choose(rng).unwrap();
    tiles[..pieces.len()].copy_from_slice(pieces);
    tiles.shuffle(rng);
    tiles.chunks(width).map(|row| String::from_utf8(row.to_vec()).unwrap()).collect()
}
