//! Finds a short way to the answer, by looking at one or two statements at a time.

use std::collections::BTreeSet;

use super::fact::Fact;
use super::pare::pare;
use super::puzzle::{Said, Step};
use super::solver::{Board, Goal, MAX_UNKNOWNS, Values, each};
use crate::story::combinations::pairs;

/// Somebody looks at one unknown in the light of these statements, or with none, of what the other unknowns have left.
#[derive(Clone, Copy)]
struct Look {
    unknown: usize,
    said: [Option<Said<Fact>>; 2],
}

impl Look {
    fn said(&self) -> impl Iterator<Item = Said<Fact>> {
        self.said.into_iter().flatten()
    }
}

/// What a reader knows from the steps so far.
#[derive(Clone, Copy)]
struct Reader {
    board: Board,
    /// The unknown whose values are the lock's options, if one is.
    sought: Option<usize>,
    open: [Values; MAX_UNKNOWNS],
    is_settled: [bool; MAX_UNKNOWNS],
}

impl Reader {
    fn left_after(&self, look: Look) -> Values {
        let Look { unknown, said } = look;
        if said[0].is_some() {
            return self.board.narrowed(self.open, &Vec::from_iter(look.said().map(|it| it.fact)))[unknown];
        }
        let Board { distinct, values, .. } = self.board;
        let rivals = (0..distinct).filter(|&other| other != unknown && unknown < distinct);
        let theirs = |other: usize| self.open[other];
        let taken = rivals.clone().filter(|&other| self.is_settled[other]).fold(0, |all, it| all | theirs(it));
        let only_here = self.open[unknown] & !rivals.fold(0, |all, it| all | theirs(it));
        if distinct == values && only_here != 0 { only_here } else { self.open[unknown] & !taken }
    }

    fn is_news(&self, unknown: usize, left: Values) -> bool {
        !self.is_settled[unknown] && (left != self.open[unknown] || left.is_power_of_two())
    }

    /// It goes without saying that a settled value is nobody else's, except where that rules out an option.
    fn take(&mut self, look: Look) {
        let (unknown, left) = (look.unknown, self.left_after(look));
        (self.open[unknown], self.is_settled[unknown]) = (left, left.is_power_of_two());
        if self.is_settled[unknown] && unknown < self.board.distinct {
            let others = (0..self.board.distinct).filter(|&other| other != unknown && Some(other) != self.sought);
            others.for_each(|other| self.open[other] &= !left);
        }
    }

    fn has_reached(&self, goal: Goal) -> bool {
        let mut unknowns = 0..self.board.unknowns;
        match goal {
            Goal::ValueOf(unknown) => self.is_settled[unknown],
            Goal::HolderOf(value) => unknowns.any(|it| self.is_settled[it] && self.open[it] == 1 << value),
            Goal::Everything => unknowns.all(|it| self.is_settled[it]),
        }
    }

    /// The look that leaves fewest values, and of those the first. Options are crossed off when nothing else can be
    /// narrowed, beginning with those that are taken.
    fn best(&self, looks: &[Look]) -> Option<Look> {
        let open = looks.iter().filter(|look| !self.is_settled[look.unknown]);
        let news = open.map(|&look| (look, self.left_after(look))).filter(|&(it, left)| self.is_news(it.unknown, left));
        let crossing = |look: &Look| (Some(look.unknown) == self.sought).then_some(look.said[0].is_some());
        news.min_by_key(|(look, left)| (crossing(look), left.count_ones())).map(|(look, _)| look)
    }
}

/// Those with fewer statements come first. Two are taken together only if they name the same thing.
fn looks(reader: &Reader, said: &[Said<Fact>], goal: Goal) -> Vec<Look> {
    let names = |said: Said<Fact>, unknown: usize| said.fact.unknowns().contains(&unknown);
    // Two rumours at once would hide a supposition.
    let is_placing = |said| !matches!(goal, Goal::Everything) && !reader.sought.is_some_and(|it| names(said, it));
    let twos = pairs(said.len()).filter(|(x, y)| x < y).map(|(x, y)| [said[x], said[y]]);
    let twos =
        twos.filter(|&[x, y]| is_placing(x) && is_placing(y) && x.fact.unknowns().iter().any(|&it| names(y, it)));
    let groups =
        [[None; 2]].into_iter().chain(said.iter().map(|&it| [Some(it), None])).chain(twos.map(|it| it.map(Some)));
    let all = groups.flat_map(|said| (0..reader.board.unknowns).map(move |unknown| Look { unknown, said }));
    all.filter(|look| look.said[0].is_none() || look.said().any(|it| names(it, look.unknown))).collect()
}

/// `said` must be enough for the solver to reach the goal.
pub fn steps(mut board: Board, mut goal: Goal, mut said: Vec<Said<Fact>>) -> Vec<Step> {
    let (mut steps, mut sought) = (Vec::new(), if let Goal::ValueOf(it) = goal { Some(it) } else { None });
    // The deed, which is the last unknown, only follows the happening that covered it.
    if let Some(cover) = said.extract_if(.., |it| matches!(it.fact, Fact::Same(..))).next() {
        let happening = cover.fact.unknowns()[1];
        steps.extend([Step::Covers(happening), Step::Cites(vec![cover.by])]);
        (board.unknowns, goal, sought) = (board.unknowns - 1, Goal::ValueOf(happening), None);
    }
    let fresh = Reader { board, sought, open: [board.all_values(); MAX_UNKNOWNS], is_settled: [false; MAX_UNKNOWNS] };
    let (looks, mut reader, mut way) = (looks(&fresh, &said, goal), fresh, Vec::new());
    while let Some(look) = reader.best(&looks).filter(|_| !reader.has_reached(goal)) {
        reader.take(look);
        way.push(look);
    }
    debug_assert!(reader.has_reached(goal));
    // What is taken is always said, even if later statements would cross it off too.
    let takings = |way: &[Look]| way.iter().filter(|it| Some(it.unknown) == sought && it.said[0].is_none()).count();
    let all_takings = takings(&way);
    let is_enough = |way: &[Look]| {
        let mut reader = fresh;
        way.iter().for_each(|&look| reader.take(look));
        reader.has_reached(goal) && takings(way) == all_takings
    };
    steps.extend(recounted(fresh, &pare(way, is_enough), goal));
    steps
}

/// Looks in a row at one unknown make one step, or one for each speaker if they cross off options.
fn recounted(mut reader: Reader, way: &[Look], goal: Goal) -> Vec<Step> {
    let (mut steps, mut told, sought) = (Vec::new(), reader.open, reader.sought);
    let source = |look: &Look| look.said[0].map(|it| (Some(look.unknown) == sought).then_some(it.by));
    let narrows = |unknown, left| Step::Narrows { unknown, values: each(left).collect() };
    for run in way.chunk_by(|one, next| one.unknown == next.unknown && source(one) == source(next)) {
        let (first, unknown, before) = (run[0].said[0], run[0].unknown, reader.open[run[0].unknown]);
        let said = Vec::from_iter(run.iter().flat_map(Look::said));
        run.iter().for_each(|&look| reader.take(look));
        told[unknown] = reader.open[unknown];
        if Some(unknown) == sought {
            for other in said.iter().flat_map(|it| it.fact.unknowns()) {
                if std::mem::replace(&mut told[other], reader.open[other]) != reader.open[other] {
                    steps.extend([narrows(other, told[other]), Step::RestAreTaken]);
                }
            }
            let options = Vec::from_iter(each(before & !told[unknown]));
            steps.extend((!options.is_empty()).then(|| Step::RulesOut { by: first.map(|it| it.by), options }));
            continue;
        }
        steps.push(narrows(unknown, told[unknown]));
        steps.push(match (first.map(|it| it.fact), goal) {
            (None, _) if before == told[unknown] => Step::RestAreTaken,
            (None, _) => Step::NoOtherFits,
            // Where a jigsaw's room is known, it is drawn on a plan, and nobody says so.
            (Some(Fact::Is(..)), Goal::HolderOf(_)) => Step::IsDrawn,
            _ => Step::Cites(BTreeSet::from_iter(said.iter().map(|it| it.by)).into_iter().collect()),
        });
    }
    steps
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(board: Board, goal: Goal, facts: &[Fact]) -> Vec<Step> {
        steps(board, goal, facts.iter().zip(7..).map(|(&fact, by)| Said { by, fact }).collect())
    }

    fn narrows(unknown: usize, values: &[usize]) -> Step {
        Step::Narrows { unknown, values: values.to_vec() }
    }

    #[test]
    fn a_step_cites_only_those_that_it_needs_and_the_last_one_left_is_by_elimination() {
        let facts = [Fact::Before(1, 2), Fact::Is(0, 1)];
        let first = [narrows(0, &[1]), Step::Cites(vec![8]), narrows(1, &[0]), Step::Cites(vec![7])];
        let all = told(Board::matching(3), Goal::Everything, &facts);
        assert!(all[..4] == first && all[4..] == [narrows(2, &[2]), Step::RestAreTaken]);
    }

    #[test]
    fn the_only_one_left_for_a_value_follows_what_ruled_the_others_out() {
        let all = told(Board::matching(3), Goal::HolderOf(0), &[Fact::IsNot(1, 0), Fact::IsNot(2, 0)]);
        let others = [narrows(1, &[1, 2]), Step::Cites(vec![7]), narrows(2, &[1, 2]), Step::Cites(vec![8])];
        assert!(all[..4] == others && all[4..] == [narrows(0, &[0]), Step::NoOtherFits]);
    }

    #[test]
    fn what_covered_the_deed_is_named_first_and_nothing_else_is_placed() {
        let board = Board { unknowns: 4, ..Board::matching(3) };
        let all = told(board, Goal::ValueOf(3), &[Fact::Is(0, 0), Fact::Is(2, 1), Fact::Same(3, 2)]);
        assert!(all == [Step::Covers(2), Step::Cites(vec![9]), narrows(2, &[1]), Step::Cites(vec![8])]);
    }

    #[test]
    fn two_statements_about_one_thing_are_taken_together() {
        let all = told(Board::matching(3), Goal::HolderOf(0), &[Fact::Gap(0, 1, 1), Fact::Gap(1, 2, 1)]);
        assert!(all == [narrows(0, &[0]), Step::Cites(vec![7, 8])]);
    }

    #[test]
    fn a_witness_is_placed_before_any_option_is_crossed_off() {
        let board = Board { unknowns: 2, values: 3, distinct: 2 };
        let all = told(board, Goal::ValueOf(1), &[Fact::IsNot(1, 2), Fact::Is(0, 0)]);
        let crossed = [Step::RulesOut { by: None, options: vec![0] }, Step::RulesOut { by: Some(7), options: vec![2] }];
        assert!(all[..2] == [narrows(0, &[0]), Step::Cites(vec![8])] && all[2..] == crossed);
    }
}
