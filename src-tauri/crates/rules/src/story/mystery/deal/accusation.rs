//! Who did it, and why? Every suspect has two excuses, and only the chapters' answers show which are any good.
//!
//! Each player hears one excuse from every suspect, and holds what the partner's are checked against. So to either
//! alone the suspects are alike.

use super::evidence::{Evidence, persist};
use super::fact::Fact;
use super::kind::Kind;
use super::puzzle::{Puzzle, Terms};
use super::solver::{Board, Goal};
use crate::story::combinations::pairs;
use crate::story::mystery::draw::Draw;
use crate::{ByRole, Rng, Role};

const MAX_ATTEMPTS: usize = 10_000;
/// More excuses of one kind would be dull.
const MOST_OF_A_KIND: usize = 4;

/// What a chapter settled.
#[derive(Clone, Copy)]
pub struct Finding {
    pub kind: Kind,
    pub options: usize,
    pub answer: usize,
}

/// Something that would have stopped a suspect, had a chapter's answer been one of two.
#[derive(Clone, Copy)]
pub struct Excuse {
    pub chapter: usize,
    pub obstacle: usize,
    pub covers: [usize; 2],
    pub is_good: bool,
}

pub struct Accusation {
    /// A position among the suspects.
    pub culprit: usize,
    /// What each role hears, in the suspects' order.
    pub excuses: ByRole<Vec<Excuse>>,
    /// The options, as positions among the setting's motives.
    pub motives: Vec<usize>,
    /// The culprit's, among those.
    pub motive: usize,
    /// Its unknowns are the suspects' motives. It settles them all, or it would point at the culprit.
    pub gossip: Option<Puzzle<Fact>>,
}

impl Accusation {
    pub fn deal(terms: &Terms<'_>, findings: &[Finding], rng: &mut Rng) -> Option<Self> {
        let count = terms.suspects.len();
        let (culprit, truth) = (rng.below(count), rng.some(count, count));
        let excuses = (0..MAX_ATTEMPTS).find_map(|_| excuses(terms, findings, culprit, rng))?;
        let gossip = if terms.level == 0 { None } else { Some(gossip(terms, &truth, rng)?) };
        Some(Self {
            culprit,
            excuses,
            motives: terms.due(count, terms.stock.motives, rng),
            motive: truth[culprit],
            gossip,
        })
    }
}

/// Each innocent has one good excuse, each chapter clears somebody, and each role hears a good one.
fn excuses(terms: &Terms<'_>, findings: &[Finding], culprit: usize, rng: &mut Rng) -> Option<ByRole<Vec<Excuse>>> {
    let mut unused: Vec<_> = findings.iter().map(|_| terms.due(MOST_OF_A_KIND, terms.stock.obstacles, rng)).collect();
    let mut excuses = ByRole::<Vec<Excuse>>::default();
    for suspect in 0..terms.suspects.len() {
        let hears_the_good_one = rng.role();
        for (role, chapter) in Role::BOTH.into_iter().zip(rng.some(2, findings.len())) {
            let is_good = suspect != culprit && role == hears_the_good_one;
            let covers = cover(findings[chapter], is_good, rng)?;
            excuses[role].push(Excuse { chapter, obstacle: unused[chapter].pop()?, covers, is_good });
        }
    }
    let clears = |chapter| excuses.a.iter().chain(&excuses.b).any(|it| it.is_good && it.chapter == chapter);
    let is_shared = Role::BOTH.iter().all(|&role| excuses[role].iter().any(|it| it.is_good));
    ((0..findings.len()).all(clears) && is_shared).then_some(excuses)
}

/// Two options, in order. Times are next to each other.
fn cover(finding: Finding, is_good: bool, rng: &mut Rng) -> Option<[usize; 2]> {
    let fitting: Vec<_> = pairs(finding.options)
        .filter(|&(x, y)| if finding.kind == Kind::Times { x + 1 == y } else { x < y })
        .filter(|&(x, y)| (x == finding.answer || y == finding.answer) == is_good)
        .collect();
    fitting.get(rng.below(fitting.len())).map(|&(x, y)| [x, y])
}

fn gossip(terms: &Terms<'_>, truth: &[usize], rng: &mut Rng) -> Option<Puzzle<Fact>> {
    let (count, witnesses) = (truth.len(), terms.any_witnesses(rng));
    let all = |fact: &dyn Fn(usize, [usize; 2]) -> Fact| -> Vec<Fact> {
        (0..count).flat_map(|one| pairs(count).map(move |(x, y)| fact(one, [x, y]))).collect()
    };
    let pools = vec![
        all(&Fact::Either),
        all(&Fact::Either),
        all(&Fact::Neither),
        all(&|motive, two| Fact::OneOf(two, motive)),
        all(&|motive, two| Fact::NoneOf(two, motive)),
    ];
    persist(&(count..=count + 2), |wanted| {
        let evidence = Evidence::gather(Board::matching(count), truth, Goal::Everything, pools.clone(), rng)?;
        evidence.into_puzzle(wanted, |at, _| witnesses[at % witnesses.len()], rng)
    })
}
