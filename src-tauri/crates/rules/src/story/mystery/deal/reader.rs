//! Follows a solution as its reader does, learning of one unknown at a time.

use super::fact::Fact;
use super::puzzle::Said;
use super::solver::{Board, Goal, MAX_UNKNOWNS, Values};

/// Somebody looks at one unknown in the light of these statements, or with none, of what the other unknowns have left.
#[derive(Clone, Copy)]
pub struct Look {
    pub unknown: usize,
    pub said: [Option<Said<Fact>>; 2],
}

impl Look {
    pub fn said(&self) -> impl Iterator<Item = Said<Fact>> {
        self.said.into_iter().flatten()
    }
}

/// What a reader knows from the steps so far.
#[derive(Clone, Copy)]
pub struct Reader {
    pub board: Board,
    /// The unknown whose values are the lock's options, if one is.
    pub sought: Option<usize>,
    pub open: [Values; MAX_UNKNOWNS],
    is_settled: [bool; MAX_UNKNOWNS],
}

impl Reader {
    pub fn new(board: Board, sought: Option<usize>) -> Self {
        Self { board, sought, open: [board.all_values(); MAX_UNKNOWNS], is_settled: [false; MAX_UNKNOWNS] }
    }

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
    pub fn take(&mut self, look: Look) {
        let (unknown, left) = (look.unknown, self.left_after(look));
        (self.open[unknown], self.is_settled[unknown]) = (left, left.is_power_of_two());
        if self.is_settled[unknown] && unknown < self.board.distinct {
            let others = (0..self.board.distinct).filter(|&other| other != unknown && Some(other) != self.sought);
            others.for_each(|other| self.open[other] &= !left);
        }
    }

    pub fn after(mut self, way: &[Look]) -> Self {
        way.iter().for_each(|&look| self.take(look));
        self
    }

    pub fn has_reached(&self, goal: Goal) -> bool {
        let mut unknowns = 0..self.board.unknowns;
        match goal {
            Goal::ValueOf(unknown) => self.is_settled[unknown],
            Goal::HolderOf(value) => unknowns.any(|it| self.is_settled[it] && self.open[it] == 1 << value),
            Goal::Everything => unknowns.all(|it| self.is_settled[it]),
        }
    }

    /// The look that leaves fewest values, and of those the first. Options are crossed off when nothing else can be
    /// narrowed, beginning with those that are taken.
    pub fn best(&self, looks: &[Look]) -> Option<Look> {
        let open = looks.iter().filter(|look| !self.is_settled[look.unknown]);
        let news = open.map(|&look| (look, self.left_after(look))).filter(|&(it, left)| self.is_news(it.unknown, left));
        let crossing = |look: &Look| (Some(look.unknown) == self.sought).then_some(look.said[0].is_some());
        news.min_by_key(|(look, left)| (crossing(look), left.count_ones())).map(|(look, _)| look)
    }
}
