//! Finds a short way to the answer, by looking at one or two statements at a time.

use std::collections::BTreeSet;

use super::fact::Fact;
use super::pare::pare;
use super::puzzle::{Said, Step};
use super::reader::{Look, Reader};
use super::solver::{Board, Goal, MAX_UNKNOWNS, Values, each};
use crate::story::combinations::pairs;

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
    let fresh = Reader::new(board, sought);
    let (looks, mut reader, mut way) = (looks(&fresh, &said, goal), fresh, Vec::new());
    while let Some(look) = reader.best(&looks).filter(|_| !reader.has_reached(goal)) {
        reader.take(look);
        way.push(look);
    }
    debug_assert!(reader.has_reached(goal));
    // What is taken is always said, even if later statements would cross it off too.
    let takings = |way: &[Look]| way.iter().filter(|it| Some(it.unknown) == sought && it.said[0].is_none()).count();
    let all_takings = takings(&way);
    let is_enough = |way: &[Look]| fresh.after(way).has_reached(goal) && takings(way) == all_takings;
    steps.extend(recounted(fresh, &pare(way, is_enough), goal));
    steps
}

/// Looks in a row at one unknown make one step, or one for each speaker if they cross off options.
fn recounted(reader: Reader, way: &[Look], goal: Goal) -> Vec<Step> {
    let source = |look: &Look| look.said[0].map(|it| (Some(look.unknown) == reader.sought).then_some(it.by));
    let mut account = Account { reader, told: reader.open, steps: Vec::new() };
    for run in way.chunk_by(|one, next| one.unknown == next.unknown && source(one) == source(next)) {
        account.spell_out(run);
        if Some(run[0].unknown) == reader.sought { account.cross_off(run) } else { account.place(run, goal) }
    }
    account.steps
}

struct Account {
    reader: Reader,
    /// What the steps have said that each unknown has left. The reader also knows what is taken.
    told: [Values; MAX_UNKNOWNS],
    steps: Vec<Step>,
}

impl Account {
    fn tell(&mut self, unknown: usize, why: Step) {
        self.told[unknown] = self.reader.open[unknown];
        self.steps.extend([Step::Narrows { unknown, values: each(self.told[unknown]).collect() }, why]);
    }

    /// Says what went without saying, if this run turns on it and it is either settled or about to cross off options.
    fn spell_out(&mut self, run: &[Look]) {
        let (reader, unknown) = (self.reader, run[0].unknown);
        for other in run.iter().flat_map(Look::said).flat_map(|it| it.fact.unknowns()).filter(|&it| it != unknown) {
            let mut without = reader;
            without.open[other] = self.told[other];
            let is_worth_it = reader.open[other].is_power_of_two() || Some(unknown) == reader.sought;
            if is_worth_it && without.after(run).open[unknown] != reader.after(run).open[unknown] {
                self.tell(other, Step::RestAreTaken);
            }
        }
    }

    fn place(&mut self, run: &[Look], goal: Goal) {
        let (unknown, before) = (run[0].unknown, self.reader.open);
        self.reader = self.reader.after(run);
        let why = match (run[0].said[0].map(|it| it.fact), goal) {
            (None, _) if before[unknown] == self.reader.open[unknown] => Step::RestAreTaken,
            (None, _) => Step::NoOtherFits,
            // Where a jigsaw's room is known, it is drawn on a plan, and nobody says so.
            (Some(Fact::Is(..)), Goal::HolderOf(_)) => Step::IsDrawn,
            _ => Step::Cites(Vec::from_iter(BTreeSet::from_iter(run.iter().flat_map(Look::said).map(|it| it.by)))),
        };
        self.tell(unknown, why);
    }

    fn cross_off(&mut self, run: &[Look]) {
        // A watch also says which of its ends came first.
        for watch in run.iter().flat_map(Look::said) {
            let Fact::Outside(_, [first, last]) = watch.fact else { continue };
            for unknown in [first, last] {
                let before = self.reader.open[unknown];
                self.reader
                    .take(Look { unknown, said: [Some(Said { fact: Fact::Before(first, last), ..watch }), None] });
                if self.reader.open[unknown] != before {
                    self.tell(unknown, Step::Cites(vec![watch.by]));
                }
            }
        }
        let (sought, before) = (run[0].unknown, self.reader.open);
        self.reader = self.reader.after(run);
        let options = Vec::from_iter(each(before[sought] & !self.reader.open[sought]));
        self.steps
            .extend((!options.is_empty()).then(|| Step::RulesOut { by: run[0].said[0].map(|it| it.by), options }));
    }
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
    fn what_is_left_by_elimination_is_said_before_it_is_used() {
        let board = Board { unknowns: 3, values: 2, distinct: 2 };
        let all = told(board, Goal::ValueOf(2), &[Fact::Is(0, 0), Fact::Differs(2, 1)]);
        let crossed = Step::RulesOut { by: Some(8), options: vec![1] };
        assert!(all[2..] == [narrows(1, &[1]), Step::RestAreTaken, crossed]);
    }

    #[test]
    fn a_witness_is_placed_before_any_option_is_crossed_off() {
        let board = Board { unknowns: 2, values: 3, distinct: 2 };
        let all = told(board, Goal::ValueOf(1), &[Fact::IsNot(1, 2), Fact::Is(0, 0)]);
        let crossed = [Step::RulesOut { by: None, options: vec![0] }, Step::RulesOut { by: Some(7), options: vec![2] }];
        assert!(all[..2] == [narrows(0, &[0]), Step::Cites(vec![8])] && all[2..] == crossed);
    }
}
