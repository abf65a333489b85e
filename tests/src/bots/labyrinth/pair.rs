//! An Explorer and a Navigator who talk. They rule out starts until one is left, then take the best route they know.

use std::collections::{BTreeMap, BTreeSet};

use two_keys_rules::labyrinth::{Chamber, Chart, Direction, Passage, Steering};

use super::atlas::{Atlas, FAR, Reckoning, Spot, first_way, towards};

/// What the two of them know.
#[derive(Clone, Debug)]
pub struct Pair {
    atlas: Atlas,
    landmarks: BTreeMap<String, String>,
    guesses: Vec<Guess>,
    reckoning: Reckoning,
    /// These two are reckoned from the start, and so hold for every guess.
    rubble: BTreeSet<Spot>,
    lit: BTreeSet<Spot>,
    /// Ways still to go, the last first.
    plan: Vec<usize>,
}

/// Where on the map the Explorer may have started, and which way was then at the top of their screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Guess {
    pub start: Spot,
    pub turns: usize,
}

impl Guess {
    /// Every place and heading that a map allows.
    pub fn all(atlas: &Atlas, steering: Steering) -> Vec<Self> {
        let headings = if steering == Steering::Relative { 4 } else { 1 };
        atlas.find(b'.').into_iter().flat_map(|start| (0..headings).map(move |turns| Self { start, turns })).collect()
    }

    /// The reverse of [`Guess::on_map`].
    pub fn offset_of(self, (x, y): Spot) -> Spot {
        Self { start: (0, 0), turns: (4 - self.turns) % 4 }.on_map((x - self.start.0, y - self.start.1))
    }

    pub fn on_map(self, mut offset: Spot) -> Spot {
        for _ in 0..self.turns {
            offset = (-offset.1, offset.0);
        }
        (self.start.0 + offset.0, self.start.1 + offset.1)
    }
}

impl Pair {
    /// Starts with a guess for every place and heading that the map allows.
    pub fn new(chart: &Chart) -> Self {
        let atlas = Atlas::of(chart);
        Self {
            guesses: Guess::all(&atlas, chart.rules.explorer),
            atlas,
            landmarks: chart.landmarks.clone(),
            reckoning: Reckoning::default(),
            rubble: BTreeSet::new(),
            lit: BTreeSet::new(),
            plan: Vec::new(),
        }
    }

    /// How many pairs of start and heading fit all that the Explorer has said.
    pub fn guesses_left(&self) -> usize {
        self.guesses.len()
    }

    /// Narrows the guesses by this tile, and picks a step.
    pub fn next_move(&mut self, chamber: &Chamber) -> Direction {
        self.listen(chamber);
        let way = self.way_to_tell_guesses_apart().unwrap_or_else(|| {
            if self.plan.is_empty() {
                self.plan = self.plan_to_next_goal();
            }
            self.plan.pop().expect("a checked maze always has a way on")
        });
        self.go(way, chamber)
    }

    /// Takes a step of the caller's choosing.
    pub fn go(&mut self, way: usize, chamber: &Chamber) -> Direction {
        self.reckoning.go(way, chamber)
    }

    /// The Explorer describes their tile, and the Navigator strikes out the guesses that do not fit.
    pub fn listen(&mut self, chamber: &Chamber) {
        let trap = self.reckoning.notice_trap(chamber);
        let at = self.reckoning.at;
        let known = (self.guesses.len(), self.rubble.len());
        let seen = [0, 1, 2, 3].map(|way| self.reckoning.passage(chamber, way));
        self.rubble.extend((0..4).filter(|&way| seen[way] == Passage::Rubble).map(|way| towards(at, way)));
        if chamber.lantern {
            self.lit.insert(at);
        }
        let mut guesses = std::mem::take(&mut self.guesses);
        guesses.retain(|&guess| {
            let tile = |offset| self.atlas.tile(guess.on_map(offset));
            let fits = |way: usize| match seen[way] {
                Passage::Rubble => tile(towards(at, way)) == b'.',
                passage => passage == self.passage(guess, at, way),
            };
            (0..4).all(fits)
                && trap.is_none_or(|trap| tile(trap) == b'X')
                && self.feature(tile(at)) == (chamber.lantern, chamber.in_gateway, chamber.landmark.as_ref())
                && tile(at) != b'X'
                && (tile(at) != b'E' || chamber.lanterns_lit < chamber.lantern_count)
        });
        self.guesses = guesses;
        if trap.is_some() || known != (self.guesses.len(), self.rubble.len()) {
            self.plan.clear();
        }
    }

    fn passage(&self, guess: Guess, offset: Spot, way: usize) -> Passage {
        self.atlas.passage(guess.on_map(offset), way + guess.turns)
    }

    fn feature(&self, tile: u8) -> (bool, bool, Option<&String>) {
        let name = if tile.is_ascii_digit() { self.landmarks.get(&char::from(tile).to_string()) } else { None };
        (tile == b'L', matches!(tile, b'^' | b'>' | b'v' | b'<'), name)
    }

    /// Heads for the nearest tile on which the guesses disagree, and risks a trap only if nothing else will do.
    fn way_to_tell_guesses_apart(&self) -> Option<usize> {
        let (&first, others) = self.guesses.split_first().filter(|(_, others)| !others.is_empty())?;
        let look = |guess: Guess, offset| {
            let tile = self.atlas.tile(guess.on_map(offset));
            (tile == b'X', self.feature(tile), [0, 1, 2, 3].map(|way| self.passage(guess, offset, way)))
        };
        let disagree = |offset| others.iter().any(|&other| look(other, offset) != look(first, offset));
        [0, others.len()].into_iter().find_map(|risk| {
            let can_go = |offset, way| {
                let next = towards(offset, way);
                self.passage(first, offset, way).is_passable()
                    && !self.rubble.contains(&next)
                    && self.guesses.iter().filter(|guess| self.atlas.tile(guess.on_map(next)) == b'X').count() <= risk
            };
            first_way(self.reckoning.at, [0, 1, 2, 3], can_go, disagree)
        })
    }

    fn plan_to_next_goal(&self) -> Vec<usize> {
        let guess = self.guesses[0];
        let mut atlas = self.atlas.clone();
        for &offset in &self.rubble {
            atlas.set(guess.on_map(offset), b'%');
        }
        for &offset in &self.lit {
            atlas.set(guess.on_map(offset), b'.');
        }
        let goals = [atlas.find(b'E'), atlas.find(b'L')].concat();
        let steps_to: Vec<_> = goals.iter().map(|&goal| atlas.steps_to(goal)).collect();
        let goals: Vec<_> = goals.iter().map(|&goal| atlas.index(goal)).collect();

        let mut at = guess.on_map(self.reckoning.at);
        let unlit = (1 << goals.len()) - 2;
        let (_, goal) = best_tour(atlas.index(at), unlit, &goals, &steps_to, &mut BTreeMap::new());
        let steps = |spot| steps_to[goal][atlas.index(spot)];
        let mut plan = Vec::new();
        while let Some(way) = (0..4).find(|&way| atlas.safe_step(at, way).is_some_and(|to| steps(to) < steps(at))) {
            plan.insert(0, (way + 4 - guess.turns) % 4);
            at = towards(at, way);
        }
        plan
    }
}

/// The length and first goal of the shortest walk through the `unlit` goals to goal 0, the exit.
pub(super) fn best_tour(
    from: usize,
    unlit: u32,
    goals: &[usize],
    steps_to: &[Vec<u32>],
    known: &mut BTreeMap<(usize, u32), (u32, usize)>,
) -> (u32, usize) {
    if unlit == 0 {
        return (steps_to[0][from], 0);
    }
    if let Some(&best) = known.get(&(from, unlit)) {
        return best;
    }
    let mut best = (FAR, 0);
    for goal in (1..goals.len()).filter(|goal| unlit >> goal & 1 == 1) {
        let (rest, _) = best_tour(goals[goal], unlit ^ 1 << goal, goals, steps_to, known);
        best = best.min((steps_to[goal][from] + rest, goal));
    }
    known.insert((from, unlit), best);
    best
}
