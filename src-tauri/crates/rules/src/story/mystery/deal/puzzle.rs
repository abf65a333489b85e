//! What every kind of chapter is dealt from, and what each hands back.

use super::fact::Fact;
use super::kind::{self, Kind};
use crate::story::mystery::draw::Draw;
use crate::story::mystery::turn::{Turn, card};
use crate::{ByRole, Rng, Role};

/// How many of each thing a setting and its incident have.
pub struct Stock {
    pub cast: usize,
    pub means: usize,
    pub motives: usize,
    pub rooms: usize,
    pub times: usize,
    pub happenings: usize,
    pub chores: usize,
    /// By kind of chapter.
    pub obstacles: [usize; Kind::ALL.len()],
}

/// What is settled before any chapter is dealt.
pub struct Terms<'a> {
    pub stock: &'a Stock,
    /// The difficulty, from 0.
    pub level: usize,
    pub turn: Turn,
    pub suspects: &'a [usize],
    /// Whatever would give its speaker an alibi is said by one of these.
    pub witnesses: &'a [usize],
}

impl Terms<'_> {
    /// `count` positions in one of the setting's lists. The turn says which, and chance gives each its part.
    pub fn due(&self, count: usize, of: usize, rng: &mut Rng) -> Vec<usize> {
        rng.shuffled((0..count.min(of)).map(|nth| card(self.turn.visits, nth, of)).collect())
    }

    pub fn is_second_form(&self, kind: Kind) -> bool {
        kind::is_second_form(kind, self.turn.cases)
    }

    pub fn any_witnesses(&self, rng: &mut Rng) -> Vec<usize> {
        rng.shuffled(self.witnesses.to_vec())
    }

    /// Suspects first.
    pub fn everyone(&self, rng: &mut Rng) -> Vec<usize> {
        [rng.shuffled(self.suspects.to_vec()), self.any_witnesses(rng)].concat()
    }
}

/// A fact, and who in the cast says it.
#[derive(Clone, Copy, PartialEq)]
pub struct Said<F> {
    pub by: usize,
    pub fact: F,
}

/// A statement to begin with: who holds it, and who in the cast made it.
#[derive(Clone, Copy)]
pub struct Lead {
    pub holder: Role,
    pub by: usize,
}

/// One step towards the answer. People are positions in the cast.
#[derive(PartialEq)]
pub enum Step {
    /// It is this value, or one of these.
    Narrows { unknown: usize, values: Vec<usize> },
    /// The deed was done during this happening.
    Covers(usize),
    /// The step before holds because other unknowns have taken the other values.
    RestAreTaken,
    /// Or because no other unknown can have this value.
    NoOtherFits,
    /// The step before is read off a plan.
    IsDrawn,
    /// The step before rests on what these people said.
    Cites(Vec<usize>),
    /// With no speaker, the options go because something else has taken them.
    RulesOut { by: Option<usize>, options: Vec<usize> },
    /// These claims cannot all be true.
    Clash(Vec<Said<Fact>>),
    /// If the second claim were a lie, so would the first be.
    Backs([Said<Fact>; 2]),
}

impl Step {
    /// Whether this person could still be the liar.
    pub fn leaves_in_doubt(&self, person: usize) -> bool {
        match self {
            Self::Clash(claims) => claims.iter().any(|it| it.by == person),
            Self::Backs([one, backed]) => person != backed.by && (person != one.by || one.fact != backed.fact),
            _ => true,
        }
    }
}

/// The evidence for one lock, and the way through it.
pub struct Puzzle<F> {
    pub options: usize,
    pub answer: usize,
    pub said: ByRole<Vec<Said<F>>>,
    pub lead: Lead,
    pub steps: Vec<Step>,
}

/// Each role's statements, in an order that says nothing of their use.
pub fn hands<F: Copy>(held: &[(Role, Said<F>)], rng: &mut Rng) -> ByRole<Vec<Said<F>>> {
    ByRole::from_fn(|role| rng.shuffled(held.iter().filter(|(holder, _)| *holder == role).map(|it| it.1).collect()))
}
