//! A [`Pair`](super::pair::Pair) for a maze with levers or a goose. They also try levers and listen for the goose to get found.

use std::collections::{BTreeMap, BTreeSet};

use two_keys_rules::Role;
use two_keys_rules::labyrinth::{Action, Chamber, Chart, Passage};

use super::atlas::{Reckoning, Spot, towards};
use super::machinery::{Machinery, Move, Site, door_lever};
use super::pair::Guess;
use super::planner::{Situation, way_out, way_to};

/// Like people, they take a good route when they see one, and do not look on for the best.
const HASTE: u32 = 2;

/// What the two of them know.
#[derive(Clone, Debug)]
pub struct Crew {
    site: Site,
    landmarks: BTreeMap<String, String>,
    guesses: Vec<Guess>,
    reckoning: Reckoning,
    /// These two are reckoned from the start, and so hold for every guess.
    rubble: BTreeSet<Spot>,
    lit: BTreeSet<Spot>,
    times_caught: u32,
    /// Moves still to make, the last first, with ways as on the map by the first guess.
    plan: Vec<Move>,
}

/// All that an Explorer can say of a tile.
#[derive(PartialEq)]
struct Look<'a> {
    sides: [(Passage, u8); 4],
    is_trap: bool,
    lantern: bool,
    in_gateway: bool,
    in_doorway: bool,
    landmark: Option<&'a String>,
    depth: Option<u8>,
    goose_distance: Option<usize>,
}

impl Crew {
    /// Starts with a guess for every place and heading that the map allows.
    pub fn new(chart: &Chart) -> Self {
        let site = Site::of(chart);
        let mut guesses = Guess::all(&site.atlas, chart.rules.explorer);
        guesses.retain(|guess| !site.beat.contains(&guess.start));
        Self {
            site,
            guesses,
            landmarks: chart.landmarks.clone(),
            reckoning: Reckoning::default(),
            rubble: BTreeSet::new(),
            lit: BTreeSet::new(),
            times_caught: 0,
            plan: Vec::new(),
        }
    }

    /// How many pairs of start and heading fit all that the Explorer has said.
    pub fn guesses_left(&self) -> usize {
        self.guesses.len()
    }

    /// Narrows the guesses by both screens, and says who moves next and how.
    pub fn next_move(&mut self, chamber: &Chamber, chart: &Chart) -> (Role, Action) {
        let now = Machinery::of(chart.works.as_ref().expect("a maze with levers or a goose"));
        self.listen(chamber, now);
        if self.plan.is_empty() {
            // With no plan at all they are cornered, and can only wait to be caught.
            self.plan = self.way_to_tell_guesses_apart(now).or_else(|| self.way_out(now)).unwrap_or_default();
        }
        match self.plan.pop().unwrap_or(Move::Wait) {
            Move::Go(way) => {
                let direction = self.reckoning.go((way + 4 - self.guesses[0].turns) % 4, chamber);
                (Role::A, Action::Move { direction })
            }
            Move::Wait => (Role::A, Action::Wait),
            Move::Throw(lever) => (Role::B, Action::Lever { lever, pulled: !now.is_pulled(lever) }),
        }
    }

    /// The Explorer describes their tile, and the Navigator strikes out the guesses that do not fit.
    pub fn listen(&mut self, chamber: &Chamber, now: Machinery) {
        let works = chamber.works.as_ref().expect("a maze with levers or a goose");
        let mishap = self.reckoning.notice_trap(chamber);
        let was_caught = std::mem::replace(&mut self.times_caught, works.times_caught) < works.times_caught;
        let Reckoning { at, top, .. } = self.reckoning;
        let known = (self.guesses.len(), self.rubble.len());
        let seen = [0, 1, 2, 3].map(|way| (self.reckoning.passage(chamber, way), works.depths[(way + 4 - top) % 4]));
        self.rubble.extend((0..4).filter(|&way| seen[way].0 == Passage::Rubble).map(|way| towards(at, way)));
        if chamber.lantern {
            self.lit.insert(at);
        }
        let said = Look {
            sides: seen,
            is_trap: false,
            lantern: chamber.lantern,
            in_gateway: chamber.in_gateway,
            in_doorway: works.in_doorway,
            landmark: chamber.landmark.as_ref(),
            depth: works.depth_here,
            goose_distance: works.goose_distance,
        };
        let mut guesses = std::mem::take(&mut self.guesses);
        guesses.retain(|&guess| {
            let tile = |offset| self.site.atlas.tile(guess.on_map(offset));
            let explains =
                |spot| if was_caught { self.site.beat.contains(&guess.on_map(spot)) } else { tile(spot) == b'X' };
            self.look(guess, at, now) == said
                && mishap.is_none_or(explains)
                && (tile(at) != b'E' || chamber.lanterns_lit < chamber.lantern_count)
        });
        self.guesses = guesses;
        if mishap.is_some() || known != (self.guesses.len(), self.rubble.len()) {
            self.plan.clear();
        }
    }

    fn look(&self, guess: Guess, offset: Spot, now: Machinery) -> Look<'_> {
        let (site, at) = (&self.site, guess.on_map(offset));
        let tile = site.atlas.tile(at);
        let side = |way| {
            let next = towards(offset, way);
            let is_rubble = self.rubble.contains(&next) && site.atlas.tile(guess.on_map(next)) == b'.';
            if is_rubble { (Passage::Rubble, 0) } else { site.side(now, at, way + guess.turns) }
        };
        let distance = site.goose(now).map(|(x, y)| (x.abs_diff(at.0) + y.abs_diff(at.1)) as usize);
        Look {
            sides: [0, 1, 2, 3].map(side),
            is_trap: tile == b'X',
            lantern: tile == b'L',
            in_gateway: matches!(tile, b'^' | b'>' | b'v' | b'<'),
            in_doorway: door_lever(tile).is_some(),
            landmark: if tile.is_ascii_digit() { self.landmarks.get(&char::from(tile).to_string()) } else { None },
            depth: now.depth(tile),
            goose_distance: distance.filter(|&tiles| tiles <= 3),
        }
    }

    /// Heads for the nearest tile on which the guesses disagree. They keep off the goose's beat if they can, and risk
    /// a trap only if nothing else will do.
    fn way_to_tell_guesses_apart(&self, now: Machinery) -> Option<Vec<Move>> {
        let (&first, others) = self.guesses.split_first().filter(|(_, others)| !others.is_empty())?;
        let disagree = |Situation { at, now, .. }| {
            let (offset, look) = (first.offset_of(at), self.look(first, first.offset_of(at), now));
            others.iter().any(|&other| self.look(other, offset, now) != look)
        };
        let (site, at) = (self.site_by(first), first.on_map(self.reckoning.at));
        let is_trap = |spot| self.site.atlas.tile(spot) == b'X';
        let is_safe: [&dyn Fn(Machinery, Spot) -> bool; 3] = [
            &|_, spot| !is_trap(spot) && !site.beat.contains(&spot),
            &|now, spot| !self.site.is_fatal(now, spot),
            &|now, spot| is_trap(spot) || !self.site.is_fatal(now, spot),
        ];
        is_safe.into_iter().find_map(|is_safe| {
            let may_enter = |now, to| {
                let mut spots = self.guesses.iter().map(|guess| guess.on_map(first.offset_of(to)));
                !spots.clone().all(is_trap) && spots.all(|spot| is_safe(now, spot))
            };
            way_to(&site, at, now, may_enter, disagree)
        })
    }

    /// By the first guess that has one, which then becomes the first.
    fn way_out(&mut self, now: Machinery) -> Option<Vec<Move>> {
        let (index, plan) = self.guesses.iter().enumerate().find_map(|(index, &guess)| {
            Some((index, way_out(&self.site_by(guess), guess.on_map(self.reckoning.at), now, HASTE)?))
        })?;
        self.guesses.swap(0, index);
        Some(plan)
    }

    /// The map, with the cave-ins found and without the lanterns lit.
    fn site_by(&self, guess: Guess) -> Site {
        let mut site = self.site.clone();
        for (offsets, tile) in [(&self.rubble, b'%'), (&self.lit, b'.')] {
            for &offset in offsets {
                site.atlas.set(guess.on_map(offset), tile);
            }
        }
        site
    }
}
