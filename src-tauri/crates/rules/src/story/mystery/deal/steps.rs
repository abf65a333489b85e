//! Finds a short way to the answer, in steps that each rest on two statements at most.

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

    fn people(&self) -> Vec<usize> {
        let mut people = Vec::from_iter(self.said().map(|it| it.by));
        people.dedup();
        people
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

    /// The look that leaves fewest values, and of those the first. Options are crossed off once all else is placed.
    fn best(&self, looks: &[Look]) -> Option<Look> {
        let open = looks.iter().filter(|look| !self.is_settled[look.unknown]);
        let news = open.map(|&look| (look, self.left_after(look))).filter(|&(it, left)| self.is_news(it.unknown, left));
        news.min_by_key(|(look, left)| (Some(look.unknown) == self.sought, left.count_ones())).map(|(look, _)| look)
    }
}

/// Those with fewer statements come first. Two are taken together only if they name the same thing.
fn looks(reader: &Reader, said: &[Said<Fact>]) -> Vec<Look> {
    let names = |said: Said<Fact>, unknown: usize| said.fact.unknowns().contains(&unknown);
    let is_placing = |said: Said<Fact>| !reader.sought.is_some_and(|it| names(said, it));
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
    let (looks, mut reader, mut way) = (looks(&fresh, &said), fresh, Vec::new());
    while let Some(look) = reader.best(&looks).filter(|_| !reader.has_reached(goal)) {
        reader.take(look);
        way.push(look);
    }
    let is_enough = |way: &[Look]| {
        let mut reader = fresh;
        way.iter().for_each(|&look| reader.take(look));
        reader.has_reached(goal)
    };
    steps.extend(recounted(fresh, &pare(way, is_enough), goal));
    steps
}

/// Looks in a row at one unknown make one step, if they are at the same people's words.
fn recounted(mut reader: Reader, way: &[Look], goal: Goal) -> Vec<Step> {
    let mut steps = Vec::new();
    for run in way.chunk_by(|one, next| one.unknown == next.unknown && one.people() == next.people()) {
        let (look, unknown, before) = (run[0], run[0].unknown, reader.open[run[0].unknown]);
        run.iter().for_each(|&look| reader.take(look));
        if Some(unknown) == reader.sought {
            let options = each(before & !reader.open[unknown]).collect();
            steps.push(Step::RulesOut { by: look.people().pop(), options });
            continue;
        }
        steps.push(Step::Narrows { unknown, values: each(reader.open[unknown]).collect() });
        steps.push(match (look.said[0].map(|it| it.fact), goal) {
            (None, _) => Step::Eliminates,
            // Where a jigsaw's room is known, it is drawn on a plan, and nobody says so.
            (Some(Fact::Is(..)), Goal::HolderOf(_)) => Step::IsDrawn,
            _ => Step::Cites(look.people()),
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
        assert!(all[..4] == first && all[4..] == [narrows(2, &[2]), Step::Eliminates]);
    }

    #[test]
    fn the_only_one_left_for_a_value_follows_what_ruled_the_others_out() {
        let all = told(Board::matching(3), Goal::HolderOf(0), &[Fact::IsNot(1, 0), Fact::IsNot(2, 0)]);
        let others = [narrows(1, &[1, 2]), Step::Cites(vec![7]), narrows(2, &[1, 2]), Step::Cites(vec![8])];
        assert!(all[..4] == others && all[4..] == [narrows(0, &[0]), Step::Eliminates]);
    }

    #[test]
    fn what_covered_the_deed_is_named_first_and_nothing_else_is_placed() {
        let board = Board { unknowns: 4, ..Board::matching(3) };
        let all = told(board, Goal::ValueOf(3), &[Fact::Gap(0, 1, 1), Fact::Gap(1, 2, 1), Fact::Same(3, 2)]);
        assert!(all == [Step::Covers(2), Step::Cites(vec![9]), narrows(2, &[2]), Step::Cites(vec![7, 8])]);
    }

    #[test]
    fn a_witness_is_placed_before_any_option_is_crossed_off() {
        let board = Board { unknowns: 2, values: 3, distinct: 2 };
        let all = told(board, Goal::ValueOf(1), &[Fact::IsNot(1, 2), Fact::Is(0, 0)]);
        let crossed = [Step::RulesOut { by: None, options: vec![0] }, Step::RulesOut { by: Some(7), options: vec![2] }];
        assert!(all[..2] == [narrows(0, &[0]), Step::Cites(vec![8])] && all[2..] == crossed);
    }
}
