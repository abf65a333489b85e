//! Reasons as a player with a pencil does: takes one fact at a time, crosses off what it rules out, and never guesses.

use super::fact::Fact;

pub const MAX_UNKNOWNS: usize = 9;

/// A bit for each value that is still possible.
pub type Values = u16;

pub fn each(values: Values) -> impl Iterator<Item = usize> {
    crate::bits::members(values.into())
}

/// What there is to find out.
#[derive(Clone, Copy)]
pub struct Board {
    pub unknowns: usize,
    pub values: usize,
    /// No two of this many unknowns, from the first, have the same value.
    pub distinct: usize,
}

#[derive(Clone, Copy)]
pub enum Goal {
    ValueOf(usize),
    /// Which unknown has this value.
    HolderOf(usize),
    Everything,
}

/// Some values crossed off for one unknown.
pub struct Cut {
    /// The position of the fact that did it. Without one, it was by elimination.
    pub fact: Option<usize>,
    unknown: usize,
    left: Values,
}

/// A player's pencil marks, and how they came about.
pub struct Notes {
    board: Board,
    open: [Values; MAX_UNKNOWNS],
    pub cuts: Vec<Cut>,
}

impl Board {
    /// Every unknown takes a different value, and every value is taken.
    pub fn matching(size: usize) -> Self {
        Self { unknowns: size, values: size, distinct: size }
    }

    pub fn all_values(self) -> Values {
        (1 << self.values) - 1
    }

    /// Those of `values` that `unknown` can have while `other` has `value`.
    fn allowing(self, values: Values, unknown: usize, other: usize, value: usize) -> Values {
        if unknown == other {
            values & (1 << value)
        } else if unknown < self.distinct && other < self.distinct {
            values & !(1 << value)
        } else {
            values
        }
    }

    /// What is left of `open` when these facts are read against each other, with no elimination.
    pub fn narrowed(self, open: [Values; MAX_UNKNOWNS], facts: &[Fact]) -> [Values; MAX_UNKNOWNS] {
        let mut notes = Notes { board: self, open, cuts: Vec::new() };
        loop {
            let before = notes.open;
            for &fact in facts {
                for (unknown, kept) in fact.unknowns().into_iter().zip(notes.fitting(fact)) {
                    notes.open[unknown] &= kept;
                }
            }
            if notes.open == before || facts.len() == 1 {
                return notes.open;
            }
        }
    }

    pub fn deduce(self, facts: &[Fact]) -> Notes {
        let mut notes = Notes { board: self, open: [self.all_values(); MAX_UNKNOWNS], cuts: Vec::new() };
        notes.work_through(facts);
        notes
    }
}

impl Notes {
    pub fn reach(&self, goal: Goal) -> bool {
        let open = &self.open[..self.board.unknowns];
        match goal {
            Goal::ValueOf(unknown) => open[unknown].is_power_of_two(),
            Goal::HolderOf(value) => open.contains(&(1 << value)),
            Goal::Everything => open.iter().all(|values| values.is_power_of_two()),
        }
    }

    /// The unknowns that have one value left, in the order that they came to it.
    pub fn settled(&self) -> Vec<usize> {
        self.cuts.iter().filter(|cut| cut.left.is_power_of_two()).map(|cut| cut.unknown).collect()
    }

    pub fn would_gain_from(&self, fact: Fact) -> bool {
        fact.unknowns().into_iter().zip(self.fitting(fact)).any(|(unknown, kept)| kept != self.open[unknown])
    }

    /// Goes over the facts until none has any more to give.
    pub fn work_through(&mut self, facts: &[Fact]) {
        // What each fact's unknowns had left when it was last read. It has no more to give until that changes.
        let mut read_at = vec![[0; 3]; facts.len()];
        loop {
            let cuts = self.cuts.len();
            for (at, &fact) in facts.iter().enumerate() {
                let [x, y, z] = fact.unknowns();
                if read_at[at] == [self.open[x], self.open[y], self.open[z]] {
                    continue;
                }
                read_at[at] = self.fitting(fact);
                let mut has_cut = false;
                for (unknown, kept) in [x, y, z].into_iter().zip(read_at[at]) {
                    has_cut |= self.keep(unknown, kept, Some(at));
                }
                while has_cut {
                    has_cut = self.eliminate();
                }
            }
            if self.cuts.len() == cuts {
                return;
            }
        }
    }

    /// For each of the fact's unknowns, the values with which it can still be true.
    fn fitting(&self, fact: Fact) -> [Values; 3] {
        let (board, [x, y, z]) = (self.board, fact.unknowns());
        let (mut world, mut kept) = ([0; MAX_UNKNOWNS], [0; 3]);
        for first in each(self.open[x]) {
            let thirds = board.allowing(self.open[z], z, x, first);
            for second in each(board.allowing(self.open[y], y, x, first)) {
                for third in each(board.allowing(thirds, z, y, second)) {
                    (world[x], world[y], world[z]) = (first, second, third);
                    if fact.holds(&world) {
                        kept = [kept[0] | (1 << first), kept[1] | (1 << second), kept[2] | (1 << third)];
                    }
                }
            }
        }
        kept
    }

    /// A value that is taken is nobody else's, and one that only one unknown can take is that one's.
    fn eliminate(&mut self) -> bool {
        let Board { distinct, values, .. } = self.board;
        let (mut taken, mut once, mut twice): (Values, Values, Values) = (0, 0, 0);
        for &open in &self.open[..distinct] {
            taken |= if open.is_power_of_two() { open } else { 0 };
            twice |= once & open;
            once |= open;
        }
        let mut has_cut = false;
        for unknown in 0..distinct {
            let open = self.open[unknown];
            if !open.is_power_of_two() {
                let only_here = if distinct == values { open & !twice } else { 0 };
                has_cut |= self.keep(unknown, if only_here == 0 { !taken } else { only_here }, None);
            }
        }
        has_cut
    }

    fn keep(&mut self, unknown: usize, kept: Values, fact: Option<usize>) -> bool {
        let (gone, left) = (self.open[unknown] & !kept, self.open[unknown] & kept);
        if gone != 0 {
            self.open[unknown] = left;
            self.cuts.push(Cut { fact, unknown, left });
        }
        gone != 0
    }
}
