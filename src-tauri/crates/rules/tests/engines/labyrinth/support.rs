//! Small game files, and a quick way to play with typed views.

use std::collections::{HashMap, VecDeque};

use rand::SeedableRng;
use serde_json::json;
use two_keys_rules::labyrinth::{Action, Chamber, Chart, Debrief, Direction, Labyrinth, Mazes, View, Walk};
use two_keys_rules::{Deal, Engine, Moment, Refusal, Rng, Role, Seen, Status};
use two_keys_tests::bots::labyrinth::atlas::{Atlas, Spot};
use two_keys_tests::bots::labyrinth::lone::LoneExplorer;
use two_keys_tests::bots::labyrinth::pair::Pair;
use two_keys_tests::files::game_from;
use two_keys_tests::playing::{Bench, names};

/// All of a file that comes before its first maze.
pub const HEADER: &str = "id: t\nengine: labyrinth\ntitle: T\nestimatedMinutes: 1\ndifficulty: 1\n\
    roles: { A: { name: E }, B: { name: N } }\nmazes:\n";

/// Whether to run the exhaustive form of a test.
pub fn is_thorough() -> bool {
    std::env::var_os("THOROUGH").is_some()
}

/// One entry under `mazes`. `keys` are separated by `; `, and the rows of `map` by spaces.
pub fn maze_entry(id: usize, keys: &str, map: &str) -> String {
    let rows = map.replace(' ', "\n      ");
    format!("  - map: |\n      {rows}\n    id: m{id}\n    title: M\n    {}\n", keys.replace("; ", "\n    "))
}

/// A file of one maze, whose top left tile is at line 9, column 7.
pub fn file(keys: &str, map: &str) -> String {
    HEADER.to_owned() + &maze_entry(0, keys, map)
}

/// Deals a maze and walks it: `moves` are directions separated by spaces.
pub fn walked(keys: &str, map: &str, moves: &str) -> Bench {
    let mut bench = Bench::deal(&game_from(&file(keys, map)), 0, 0);
    for direction in moves.split_whitespace() {
        bench.act(Role::A, &json!({ "type": "move", "direction": direction })).unwrap();
    }
    bench
}

/// An attempt played without JSON, which would take most of the time in a debug build.
#[derive(Clone)]
pub struct Trial<'a> {
    game: &'a Mazes,
    walk: Walk,
}

impl<'a> Trial<'a> {
    pub fn deal(game: &'a Mazes, stage: usize, seed: u64) -> Self {
        let deal = Deal { stage, previous: None, seen: &Seen::new(), solo: false };
        Self { game, walk: Labyrinth::deal(game, deal, &mut Rng::seed_from_u64(seed)) }
    }

    pub fn status(&self) -> Status {
        Labyrinth::status(self.game, &self.walk)
    }

    pub fn chamber(&self) -> Option<Chamber> {
        if let View::Chamber(chamber) = self.view(Role::A) { Some(chamber) } else { None }
    }

    pub fn chart(&self) -> Chart {
        if let View::Chart(chart) = self.view(Role::B) { chart } else { panic!("the maze is over") }
    }

    /// The debrief that they would get if time ran out now.
    pub fn debrief(&self) -> Debrief {
        let mut ended = self.clone();
        Labyrinth::expire(self.game, &mut ended.walk, 0);
        if let View::Debrief(debrief) = ended.view(Role::A) { debrief } else { panic!("the maze is not over") }
    }

    pub fn go(&mut self, direction: Direction) {
        let action = Action::Move { direction };
        self.walk = Labyrinth::act(self.game, &self.walk, Role::A, action, Moment::default()).unwrap();
    }

    pub fn after(&self, role: Role, action: Action) -> Result<Self, Refusal> {
        Ok(Self { game: self.game, walk: Labyrinth::act(self.game, &self.walk, role, action, Moment::default())? })
    }

    pub fn played_as_a_pair(&self) -> Self {
        let mut pair = Pair::new(&self.chart());
        self.played(|chamber| pair.next_move(chamber))
    }

    pub fn is_won_alone(&self, seed: u64) -> bool {
        let (mut explorer, mut rng) = (LoneExplorer::default(), Rng::seed_from_u64(seed));
        matches!(self.played(|chamber| explorer.next_move(chamber, &mut rng)).status(), Status::Won(_))
    }

    fn played(&self, mut choose: impl FnMut(&Chamber) -> Direction) -> Self {
        let mut trial = self.clone();
        for _ in 0..2000 {
            let Some(chamber) = trial.chamber() else { break };
            trial.go(choose(&chamber));
        }
        trial
    }

    fn view(&self, role: Role) -> View {
        Labyrinth::view(self.game, &self.walk, role, &names())
    }
}

/// Every pair of tile and lit lanterns that can be reached, found by plain search.
pub struct BruteForce {
    /// With the fewest steps to each, in that order.
    pub pairs: Vec<(Spot, u32, u32)>,
    /// For each pair, whether the maze can still be won from it.
    pub can_win: Vec<bool>,
    pub fewest_steps: Option<u32>,
}

impl BruteForce {
    pub fn search(atlas: &Atlas) -> Self {
        let lanterns = atlas.find(b'L');
        let start = atlas.find(b'S')[0];
        let mut pairs = vec![(start, 0, 0)];
        let mut known = HashMap::from([((start, 0), 0)]);
        let (mut comes_from, mut wins) = (vec![Vec::new()], VecDeque::new());
        let mut index = 0;
        while let Some(&(spot, lit, steps)) = pairs.get(index) {
            if atlas.tile(spot) == b'E' && lit == (1 << lanterns.len()) - 1 {
                wins.push_back(index);
            } else {
                for next in (0..4).filter_map(|way| atlas.safe_step(spot, way)) {
                    let lit = lit | lanterns.iter().position(|&lantern| lantern == next).map_or(0, |bit| 1 << bit);
                    let next = *known.entry((next, lit)).or_insert_with(|| {
                        pairs.push((next, lit, steps + 1));
                        comes_from.push(Vec::new());
                        pairs.len() - 1
                    });
                    comes_from[next].push(index);
                }
            }
            index += 1;
        }
        let fewest_steps = wins.front().map(|&win| pairs[win].2);
        let mut can_win = vec![false; pairs.len()];
        while let Some(index) = wins.pop_front() {
            if !std::mem::replace(&mut can_win[index], true) {
                wins.extend(&comes_from[index]);
            }
        }
        Self { pairs, can_win, fewest_steps }
    }
}

/// The fewest steps that would win if the map were right about the cave-ins.
pub fn fewest_steps_on_paper(true_map: &[String]) -> u32 {
    let cleared: Vec<String> = true_map.iter().map(|row| row.replace('%', ".")).collect();
    BruteForce::search(&Atlas::new(&cleared)).fewest_steps.unwrap()
}
