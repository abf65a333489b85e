//! The kinds of chapter, and which kinds and forms are due.

const USUAL_CHAPTERS: usize = 3;

/// What a chapter finds out: when, where, who lied, in what disguise, or with what.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Times,
    Plan,
    Liar,
    Lineup,
    Trail,
}

impl Kind {
    pub const ALL: [Self; 5] = [Self::Times, Self::Plan, Self::Liar, Self::Lineup, Self::Trail];

    /// In this many cases of the usual length.
    fn times_met(self, cases: usize) -> usize {
        (0..cases).filter(|&earlier| kinds(earlier).take(USUAL_CHAPTERS).any(|it| it == self)).count()
    }

    /// What a setting's keys call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Times => "times",
            Self::Plan => "plan",
            Self::Liar => "liar",
            Self::Lineup => "lineup",
            Self::Trail => "trail",
        }
    }
}

/// Every kind, in one of twenty orders. The first two are never among the first two of the case before.
pub fn kinds(cases: usize) -> impl Iterator<Item = Kind> {
    let count = Kind::ALL.len();
    let step = [1, 2, 4, 3][cases / count % 4];
    (0..count).map(move |at| Kind::ALL[(2 * cases + at) * step % count])
}

/// Each kind has two forms. In cases of the usual length, it has the other one each time that it comes up.
pub fn is_second_form(kind: Kind, cases: usize) -> bool {
    (kind.times_met(cases) + kind as usize) % 2 == 1
}
