//! A whole case: who is in it, its chapters, and the accusation.

use std::collections::BTreeMap;

use super::accusation::{Accusation, Finding};
use super::kind::{Kind, kinds};
use super::liar::Liar;
use super::lineup::Lineup;
use super::plan::{Earshot, Jigsaw};
use super::puzzle::{Puzzle, Stock, Terms};
use super::rota::Rota;
use super::times::Times;
use super::trail::Trail;
use crate::Rng;
use crate::story::mystery::draw::Draw;
use crate::story::mystery::turn::Turn;

/// By level: suspects and chapters. There is an innocent for every chapter to clear.
const SIZES: [(usize, usize); 5] = [(4, 2), (4, 3), (5, 3), (5, 4), (6, 5)];

pub struct Case {
    /// From 1 to 5.
    pub difficulty: u8,
    pub turn: Turn,
    pub suspects: Vec<usize>,
    /// See [`Rota::outings`].
    pub outings: BTreeMap<usize, usize>,
    pub scenes: Vec<Scene>,
    /// Suspects who may do something odd. Guilt has no bearing on who.
    pub oddities: [usize; 2],
    pub accusation: Accusation,
}

/// One chapter's puzzle.
pub enum Scene {
    Times(Times),
    Jigsaw(Jigsaw),
    Earshot(Earshot),
    Liar(Liar),
    Lineup(Lineup),
    Trail(Trail),
}

impl Case {
    /// `None` if some part ran out of attempts, which no tested seed does.
    pub fn deal(stock: &Stock, difficulty: u8, turn: Turn, rng: &mut Rng) -> Option<Self> {
        let level = usize::from(difficulty) - 1;
        let (count, chapters) = SIZES[level];
        let Rota { suspects, witnesses, outings } = Rota::deal(turn, count, stock.cast, rng);
        let terms = Terms { stock, level, turn, suspects: &suspects, witnesses: &witnesses };
        let scenes =
            kinds(turn.cases).take(chapters).map(|kind| Scene::deal(kind, &terms, rng)).collect::<Option<Vec<_>>>()?;
        let findings: Vec<_> = scenes.iter().map(Scene::finding).collect();
        // Nobody would take the bribed witness's word for a motive.
        let is_bribed =
            |person| scenes.iter().any(|it| matches!(it, Scene::Liar(it) if it.witnesses[it.puzzle.answer] == person));
        let trusted = Vec::from_iter(witnesses.iter().copied().filter(|&person| !is_bribed(person)));
        let accusation = Accusation::deal(&Terms { witnesses: &trusted, ..terms }, &findings, rng)?;
        let oddities = *rng.shuffled(outings.keys().copied().collect()).first_chunk()?;
        Some(Self { difficulty, turn, suspects, outings, scenes, oddities, accusation })
    }
}

impl Scene {
    fn deal(kind: Kind, terms: &Terms<'_>, rng: &mut Rng) -> Option<Self> {
        match kind {
            Kind::Times => Times::deal(terms, rng).map(Self::Times),
            Kind::Plan if terms.is_second_form(kind) => Earshot::deal(terms, rng).map(Self::Earshot),
            Kind::Plan => Jigsaw::deal(terms, rng).map(Self::Jigsaw),
            Kind::Liar => Liar::deal(terms, rng).map(Self::Liar),
            Kind::Lineup => Lineup::deal(terms, rng).map(Self::Lineup),
            Kind::Trail => Trail::deal(terms, rng).map(Self::Trail),
        }
    }

    pub fn finding(&self) -> Finding {
        fn of<F>(kind: Kind, puzzle: &Puzzle<F>) -> Finding {
            Finding { kind, options: puzzle.options, answer: puzzle.answer }
        }
        match self {
            Self::Times(it) => of(Kind::Times, &it.puzzle),
            Self::Jigsaw(it) => of(Kind::Plan, &it.puzzle),
            Self::Earshot(it) => of(Kind::Plan, &it.puzzle),
            Self::Liar(it) => of(Kind::Liar, &it.puzzle),
            Self::Lineup(it) => of(Kind::Lineup, &it.puzzle),
            Self::Trail(it) => of(Kind::Trail, &it.puzzle),
        }
    }
}
