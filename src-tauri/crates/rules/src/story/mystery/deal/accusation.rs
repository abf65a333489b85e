//! Who did it, and why? Every suspect makes two pleas, and only the chapters' answers show which clear them.
//!
//! Each player hears one from every suspect, and holds what the partner's are checked against. So to either
//! alone the suspects are alike.

use super::kind::Kind;
use super::motives::Gossip;
use super::puzzle::Terms;
use crate::story::combinations::pairs;
use crate::story::mystery::draw::Draw;
use crate::{ByRole, Rng, Role};

const MAX_ATTEMPTS: usize = 10_000;
/// More pleas of one kind would be dull.
const MOST_OF_A_KIND: usize = 4;

/// What a chapter settled.
#[derive(Clone, Copy)]
pub struct Finding {
    pub kind: Kind,
    pub options: usize,
    pub answer: usize,
}

/// What the suspects' pleas are. The two take turns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Defence {
    /// What would have stopped them. It clears them if it covers the answer.
    Excuses,
    /// How they think it was done. It clears them if it misses the answer, since the culprit is always right.
    Guesses,
}

/// Something that a suspect says, which covers two of a chapter's options.
#[derive(Clone, Copy)]
pub struct Plea {
    pub chapter: usize,
    pub obstacle: usize,
    pub covers: [usize; 2],
    pub clears: bool,
}

pub struct Accusation {
    /// A position among the suspects.
    pub culprit: usize,
    pub defence: Defence,
    /// What each role hears, in the suspects' order.
    pub pleas: ByRole<Vec<Plea>>,
    /// The options, as positions among the setting's motives.
    pub motives: Vec<usize>,
    /// The culprit's, among those.
    pub motive: usize,
    /// The easiest cases do not ask why.
    pub gossip: Option<Gossip>,
}

impl Accusation {
    pub fn deal(terms: &Terms<'_>, findings: &[Finding], rng: &mut Rng) -> Option<Self> {
        let count = terms.suspects.len();
        let (culprit, truth) = (rng.below(count), rng.some(count, count));
        let defence = if terms.turn.cases.is_multiple_of(2) { Defence::Excuses } else { Defence::Guesses };
        let pleas = (0..MAX_ATTEMPTS).find_map(|_| pleas(terms, findings, defence, culprit, rng))?;
        let gossip = if terms.level == 0 { None } else { Some(Gossip::deal(terms, &truth, rng)?) };
        Some(Self {
            culprit,
            defence,
            pleas,
            motives: terms.due(count, terms.stock.motives, rng),
            motive: truth[culprit],
            gossip,
        })
    }
}

/// Each innocent has one plea that clears them. Each chapter clears somebody, and so does something that each role hears.
fn pleas(
    terms: &Terms<'_>,
    findings: &[Finding],
    defence: Defence,
    culprit: usize,
    rng: &mut Rng,
) -> Option<ByRole<Vec<Plea>>> {
    let mut unused: Vec<_> = findings.iter().map(|_| terms.due(MOST_OF_A_KIND, terms.stock.obstacles, rng)).collect();
    let mut pleas = ByRole::<Vec<Plea>>::default();
    for suspect in 0..terms.suspects.len() {
        let hears_the_good_one = rng.role();
        for (role, chapter) in Role::BOTH.into_iter().zip(rng.some(2, findings.len())) {
            let clears = suspect != culprit && role == hears_the_good_one;
            let covers = cover(findings[chapter], clears == (defence == Defence::Excuses), rng)?;
            pleas[role].push(Plea { chapter, obstacle: unused[chapter].pop()?, covers, clears });
        }
    }
    let is_needed = |chapter| pleas.a.iter().chain(&pleas.b).any(|it| it.clears && it.chapter == chapter);
    let is_shared = Role::BOTH.iter().all(|&role| pleas[role].iter().any(|it| it.clears));
    ((0..findings.len()).all(is_needed) && is_shared).then_some(pleas)
}

/// Two options, in order. Times are next to each other.
fn cover(finding: Finding, has_answer: bool, rng: &mut Rng) -> Option<[usize; 2]> {
    let fitting: Vec<_> = pairs(finding.options)
        .filter(|&(x, y)| if finding.kind == Kind::Times { x + 1 == y } else { x < y })
        .filter(|&(x, y)| (x == finding.answer || y == finding.answer) == has_answer)
        .collect();
    fitting.get(rng.below(fitting.len())).map(|&(x, y)| [x, y])
}
