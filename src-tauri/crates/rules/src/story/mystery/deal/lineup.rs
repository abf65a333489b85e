//! Which outfit was the disguise? One player has a drawing of them all, and the other a list of what it does not show.

use std::ops::RangeInclusive;

use super::evidence::persist;
use super::kind::Kind;
use super::odds::is_open;
use super::pare::pare;
use super::puzzle::{Lead, Puzzle, Said, Step, Terms, hands};
use crate::story::mystery::draw::Draw;
use crate::{Rng, Role};

/// By level: outfits and statements.
const SIZES: [(usize, RangeInclusive<usize>); 5] = [(6, 4..=4), (8, 4..=5), (9, 5..=6), (12, 6..=6), (12, 6..=8)];
const VARIANTS: usize = 3;
const MAX_DRAWS: usize = 60;

/// Which variant it has of each feature. The first two are drawn, and the last two listed.
pub type Outfit = [usize; 4];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Feature {
    pub which: usize,
    pub variant: usize,
}

/// What a witness noticed of the disguise.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Glimpse {
    Lacks(Feature),
    /// One, or both.
    Either([Feature; 2]),
    NotBoth([Feature; 2]),
    /// It has exactly this many features in common with that outfit.
    Like {
        outfit: usize,
        shared: usize,
    },
}

pub struct Lineup {
    /// Witnesses compare the disguise with other outfits.
    pub has_likenesses: bool,
    pub outfits: Vec<Outfit>,
    pub has_the_drawing: Role,
    pub puzzle: Puzzle<Glimpse>,
}

fn in_common(one: Outfit, other: Outfit) -> usize {
    one.iter().zip(other).filter(|(this, that)| **this == *that).count()
}

impl Glimpse {
    fn fits(self, outfit: Outfit, all: &[Outfit]) -> bool {
        let has = |feature: Feature| outfit[feature.which] == feature.variant;
        match self {
            Self::Lacks(feature) => !has(feature),
            Self::Either([one, other]) => has(one) || has(other),
            Self::NotBoth([one, other]) => !(has(one) && has(other)),
            Self::Like { outfit: other, shared } => in_common(outfit, all[other]) == shared,
        }
    }

    fn names_only_what_is_in(self, all: &[Outfit]) -> bool {
        let Self::Either(features) = self else { return true };
        features.iter().all(|feature| all.iter().any(|outfit| outfit[feature.which] == feature.variant))
    }

    fn any(is_a_likeness: bool, outfits: &[Outfit], answer: usize, rng: &mut Rng) -> Self {
        if is_a_likeness {
            let outfit = (answer + 1 + rng.below(outfits.len() - 1)) % outfits.len();
            return Self::Like { outfit, shared: in_common(outfits[answer], outfits[outfit]) };
        }
        let both = [0, 2].map(|first| Feature { which: first + rng.below(2), variant: rng.below(VARIANTS) });
        [Self::Lacks(both[0]), Self::Lacks(both[1]), Self::Either(both), Self::NotBoth(both)][rng.below(4)]
    }
}

impl Lineup {
    pub fn deal(terms: &Terms<'_>, rng: &mut Rng) -> Option<Self> {
        let (count, wanted) = SIZES[terms.level].clone();
        let (has_likenesses, has_the_drawing) = (terms.level > 0 && terms.is_second_form(Kind::Lineup), rng.role());
        let (answer, witnesses) = (rng.below(count), terms.any_witnesses(rng));
        persist(&wanted, |wanted| {
            let digits = |number: usize| [1, 3, 9, 27].map(|place| number / place % VARIANTS);
            let outfits: Vec<_> = rng.some(count, VARIANTS.pow(4)).into_iter().map(digits).collect();
            let glimpses = gather(&outfits, answer, has_likenesses, *wanted.start(), rng)?;
            if !wanted.contains(&glimpses.len()) {
                return None;
            }
            let said = |(at, &fact): (usize, &Glimpse)| Said { by: witnesses[at % witnesses.len()], fact };
            let held = share(glimpses.iter().enumerate().map(said).collect(), has_the_drawing)?;
            let is_fair = |role| {
                let half = held.iter().filter(|(holder, _)| *holder == role).map(|(_, said)| said.fact);
                is_open(weights(&outfits, &half.collect::<Vec<_>>(), role == has_the_drawing))
            };
            if !Role::BOTH.into_iter().all(is_fair) {
                return None;
            }
            let (lead, steps) = (Lead { holder: held[0].0, by: held[0].1.by }, steps(&outfits, &held));
            let puzzle = Puzzle { options: count, answer, said: hands(&held, rng), lead, steps };
            Some(Self { has_likenesses, outfits, has_the_drawing, puzzle })
        })
    }
}

/// True glimpses that leave one outfit. Each rules out only a few, so that it takes about `wanted` of them.
fn gather(
    outfits: &[Outfit],
    answer: usize,
    has_likenesses: bool,
    wanted: usize,
    rng: &mut Rng,
) -> Option<Vec<Glimpse>> {
    let fitting = |glimpses: &[Glimpse]| {
        outfits.iter().filter(|&&outfit| glimpses.iter().all(|glimpse| glimpse.fits(outfit, outfits))).count()
    };
    let (mut glimpses, mut left) = (Vec::new(), outfits.len());
    for _ in 0..MAX_DRAWS {
        let likenesses = glimpses.iter().filter(|it| matches!(it, Glimpse::Like { .. })).count();
        let is_a_likeness = has_likenesses && (likenesses == 0 || (likenesses == 1 && rng.coin()));
        let glimpse = Glimpse::any(is_a_likeness, outfits, answer, rng);
        glimpses.push(glimpse);
        let (now, to_come) = (fitting(&glimpses), wanted.saturating_sub(glimpses.len()));
        if glimpse.fits(outfits[answer], outfits)
            && glimpse.names_only_what_is_in(outfits)
            && now < left
            && now > to_come
        {
            left = now;
        } else {
            glimpses.pop();
        }
        if left == 1 {
            let needed = pare(glimpses, |rest| fitting(rest) == 1);
            return (needed.iter().any(|it| matches!(it, Glimpse::Like { .. })) == has_likenesses).then_some(needed);
        }
    }
    None
}

/// A glimpse of one feature goes to the player who cannot see it. The others even the hands up.
fn share(all: Vec<Said<Glimpse>>, has_the_drawing: Role) -> Option<Vec<(Role, Said<Glimpse>)>> {
    let needed_holder = |said: &Said<Glimpse>| match said.fact {
        Glimpse::Lacks(feature) => Some(if feature.which < 2 { has_the_drawing.other() } else { has_the_drawing }),
        _ => None,
    };
    let count = |holders: &[Option<Role>], role| holders.iter().filter(|&&holder| holder == Some(role)).count();
    let mut holders: Vec<_> = all.iter().map(needed_holder).collect();
    while let Some(at) = holders.iter().position(Option::is_none) {
        holders[at] = Role::BOTH.into_iter().min_by_key(|&role| count(&holders, role));
    }
    let is_even = count(&holders, Role::A).abs_diff(count(&holders, Role::B)) <= 1;
    is_even.then(|| holders.into_iter().flatten().zip(all).collect())
}

/// For each outfit, in how many ways the features that a player cannot see would make it fit their glimpses.
fn weights(outfits: &[Outfit], half: &[Glimpse], sees_the_drawing: bool) -> Vec<u32> {
    let guesses = |[a, b, c, d]: Outfit| {
        let unseen = (0..VARIANTS * VARIANTS).map(|both| (both / VARIANTS, both % VARIANTS));
        unseen.map(move |(x, y)| if sees_the_drawing { [a, b, x, y] } else { [x, y, c, d] })
    };
    let ways = |at: usize, guess: Outfit, glimpse: Glimpse| match glimpse {
        Glimpse::Like { outfit, .. } if outfit == at => 0,
        Glimpse::Like { outfit, shared } => {
            guesses(outfits[outfit]).filter(|&other| in_common(guess, other) == shared).count() as u32
        }
        _ => u32::from(glimpse.fits(guess, outfits)),
    };
    let weight = |at: usize| {
        guesses(outfits[at]).map(|guess| half.iter().map(|&glimpse| ways(at, guess, glimpse)).product::<u32>()).sum()
    };
    (0..outfits.len()).map(weight).collect()
}

fn steps(outfits: &[Outfit], held: &[(Role, Said<Glimpse>)]) -> Vec<Step> {
    let mut left = Vec::from_iter(0..outfits.len());
    let step = |(_, said): &(Role, Said<Glimpse>)| {
        let (kept, options) = left.iter().partition(|&&at| said.fact.fits(outfits[at], outfits));
        left = kept;
        Step::RulesOut { by: Some(said.by), options }
    };
    held.iter().map(step).collect()
}
