//! When was it done? Nobody looked at a clock, but they remember what else was happening.

use std::ops::RangeInclusive;

use super::evidence::{Evidence, persist};
use super::fact::Fact;
use super::kind::Kind;
use super::puzzle::{Puzzle, Terms};
use super::solver::{Board, Goal};
use crate::Rng;
use crate::story::combinations::pairs;
use crate::story::mystery::draw::Draw;

/// By level: quarter hours, happenings and statements.
const WATCH: [(usize, usize, RangeInclusive<usize>); 5] =
    [(5, 3, 4..=6), (6, 4, 6..=7), (7, 4, 7..=8), (8, 5, 8..=10), (9, 6, 10..=12)];
/// By level: happenings, which fill the quarter hours, and statements.
const ORDER: [(usize, RangeInclusive<usize>); 5] = [(5, 4..=4), (5, 5..=6), (6, 6..=7), (6, 7..=8), (7, 8..=10)];

/// To hear of a third happening that it was neither first nor last would be dull.
const MOST_INSIDE: usize = 2;

/// Its unknowns are the times of the happenings, and then that of the deed.
pub struct Times {
    /// The deed fell in the one gap between alibis. Otherwise it was done under cover of a happening.
    pub is_a_watch: bool,
    /// The position of the first option among the setting's times.
    pub first_time: usize,
    pub happenings: Vec<usize>,
    pub puzzle: Puzzle<Fact>,
}

impl Times {
    pub fn deal(terms: &Terms<'_>, rng: &mut Rng) -> Option<Self> {
        let is_a_watch = !terms.is_second_form(Kind::Times);
        // A suspect who said what they were doing at the time might contradict their own excuse.
        let witnesses = terms.any_witnesses(rng);
        let count = if is_a_watch { WATCH[terms.level].1 } else { ORDER[terms.level].0 };
        let speaker = |at: usize, _| witnesses[at % witnesses.len()];
        let puzzle = if is_a_watch { watch(terms.level, &speaker, rng) } else { order(terms.level, &speaker, rng) }?;
        let first_time = rng.below(terms.stock.times + 1 - puzzle.options);
        Some(Self { is_a_watch, first_time, happenings: terms.due(count, terms.stock.happenings, rng), puzzle })
    }
}

fn gaps(count: usize, widest: usize) -> Vec<Fact> {
    pairs(count).flat_map(|(x, y)| (1..=widest).map(move |gap| Fact::Gap(x, y, gap))).collect()
}

fn watch(level: usize, speaker: &dyn Fn(usize, Fact) -> usize, rng: &mut Rng) -> Option<Puzzle<Fact>> {
    let (slots, deed, wanted) = WATCH[level].clone();
    let board = Board { unknowns: deed + 1, values: slots, distinct: deed };
    let done_at = rng.below(slots);
    persist(&wanted, |wanted| {
        let truth = [rng.some(deed, slots), vec![done_at]].concat();
        let short_spans = pairs(deed).filter(|&(x, y)| truth[y] <= truth[x] + 2);
        let alibis: Vec<_> = short_spans
            .map(|(x, y)| Fact::Outside(deed, [x, y]))
            .chain((0..deed).filter(|&x| truth[x] <= 2).map(|x| Fact::Before(x, deed)))
            .chain((0..deed).filter(|&x| truth[x] + 3 >= slots).map(|x| Fact::Before(deed, x)))
            .collect();
        let pools = vec![
            vec![Fact::Is(0, truth[0])],
            gaps(deed, 3),
            gaps(deed, 2),
            alibis.clone(),
            alibis,
            (0..deed).map(|x| Fact::Differs(deed, x)).collect(),
        ];
        Evidence::gather(board, &truth, Goal::ValueOf(deed), pools, rng)?.into_puzzle(wanted, speaker, rng)
    })
}

fn order(level: usize, speaker: &dyn Fn(usize, Fact) -> usize, rng: &mut Rng) -> Option<Puzzle<Fact>> {
    let (deed, wanted) = ORDER[level].clone();
    persist(&wanted, |wanted| {
        let order = rng.some(deed, deed);
        let mut pools = vec![gaps(deed, 2), gaps(deed, 3), pairs(deed).map(|(x, y)| Fact::Before(x, y)).collect()];
        if level < 2 {
            pools.push(vec![Fact::Is(0, order[0])]);
        } else {
            let round = |x| pairs(deed).filter(move |&(y, z)| x != y && x != z).map(move |(y, z)| (x, [y, z]));
            pools.push((0..deed).flat_map(round).map(|(x, ends)| Fact::Between(x, ends)).collect());
            pools.push(rng.some(MOST_INSIDE, deed).into_iter().map(|x| Fact::Neither(x, [0, deed - 1])).collect());
        }
        let evidence = Evidence::gather(Board::matching(deed), &order, Goal::Everything, pools, rng)?;
        let cover = evidence.late_unknown(rng);
        let truth = [&order[..], &[order[cover]]].concat();
        let board = Board { unknowns: deed + 1, ..Board::matching(deed) };
        evidence
            .extended(board, &truth, Fact::Same(deed, cover))
            .aimed_at(Goal::ValueOf(deed))
            .into_puzzle(wanted, speaker, rng)
    })
}
