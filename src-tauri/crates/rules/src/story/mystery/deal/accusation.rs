//! Who did it, and why? There are two pleas for every suspect, or for every motive, and only the chapters' answers show
//! which of them count.
//!
//! Each player hears one of the two, and holds what the partner's are checked against. So to either alone the suspects
//! are alike.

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

/// What the pleas are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Defence {
    /// What would have stopped them. It clears them if it covers the answer.
    Excuses,
    /// How they think it was done. It clears them if it misses the answer, since the culprit is always right.
    Guesses,
    /// What the detective is sure that each motive would never lead to. It rules that motive out if it covers the answer,
    /// so the players find why before they find who.
    Hunches,
}

impl Defence {
    /// The one that is due, and how often it has come before. Nine turns in a row pair each with every way to the motives.
    fn due(terms: &Terms<'_>) -> (Self, usize) {
        let (cases, rounds) = (terms.turn.cases, terms.turn.cases / 3);
        match [Self::Excuses, Self::Guesses, Self::Hunches][(cases + rounds) % 3] {
            // The easiest cases have no motives. They borrow another form, with wordings that are not yet due.
            Self::Hunches if terms.level == 0 => ([Self::Excuses, Self::Guesses][rounds % 2], rounds + 3),
            due => (due, rounds),
        }
    }
}

/// Something that is said for a suspect or a motive, which covers two of a chapter's options.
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
    /// How many cases have had this defence.
    pub defences_before: usize,
    /// What each role hears, in the order of the suspects, or for hunches, of the motives.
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
        let (defence, defences_before) = Defence::due(terms);
        let left = if defence == Defence::Hunches { truth[culprit] } else { culprit };
        let pleas = (0..MAX_ATTEMPTS).find_map(|_| pleas(terms, findings, defence, left, rng))?;
        let gossip = if terms.level == 0 { None } else { Some(Gossip::deal(terms, &truth, rng)?) };
        Some(Self {
            culprit,
            defence,
            defences_before,
            pleas,
            motives: terms.due(count, terms.stock.motives, rng),
            motive: truth[culprit],
            gossip,
        })
    }
}

/// For each role and subject, the chapter that the plea turns on and whether it clears. Each but the one at `left` is cleared
/// once, and each chapter clears somebody.
///
/// A role's other pleas turn on the same chapters as their good ones, in even shares, so that no good one stands out.
fn topics(count: usize, findings: &[Finding], left: usize, rng: &mut Rng) -> ByRole<Vec<(usize, bool)>> {
    let all = Vec::from_iter(0..findings.len());
    // A suspect with two excuses about the time could be in two places at once.
    let spare = rng.shuffled(all.clone()).into_iter().filter(|&it| findings[it].kind != Kind::Times);
    let chapters = rng.shuffled(all.into_iter().chain(spare).take(count - 1).collect());
    let innocent = rng.shuffled((0..count).filter(|&it| it != left).collect());
    let (cleared, first) = (Vec::from_iter(innocent.into_iter().zip(chapters)), rng.role());
    ByRole::from_fn(|role| {
        let good = Vec::from_iter(cleared.iter().copied().skip(usize::from(role != first)).step_by(2));
        let mut decoys = rng.shuffled(good.iter().map(|it| it.1).cycle().take(count - good.len()).collect());
        let topic = |subject| match good.iter().find(|it| it.0 == subject) {
            Some(&(_, chapter)) => Some((chapter, true)),
            None => Some((decoys.pop()?, false)),
        };
        (0..count).filter_map(topic).collect()
    })
}

/// `None` if too many turn on one chapter.
fn pleas(
    terms: &Terms<'_>,
    findings: &[Finding],
    defence: Defence,
    left: usize,
    rng: &mut Rng,
) -> Option<ByRole<Vec<Plea>>> {
    let mut unused: Vec<_> =
        findings.iter().map(|it| terms.due(MOST_OF_A_KIND, terms.stock.obstacles[it.kind as usize], rng)).collect();
    let topics = topics(terms.suspects.len(), findings, left, rng);
    let mut pleas = ByRole::<Vec<Plea>>::default();
    for subject in 0..terms.suspects.len() {
        for role in Role::BOTH {
            let (chapter, clears) = topics[role][subject];
            let earlier = pleas.a.iter().chain(&pleas.b).filter(|it| it.chapter == chapter).map(|it| it.covers);
            let has_answer = clears == (defence != Defence::Guesses);
            let covers = cover(findings[chapter], has_answer, &Vec::from_iter(earlier), rng)?;
            pleas[role].push(Plea { chapter, obstacle: unused[chapter].pop()?, covers, clears });
        }
    }
    Some(pleas)
}

/// Two options, in order, and if possible not a pair that is `taken`. Times are next to each other.
fn cover(finding: Finding, has_answer: bool, taken: &[[usize; 2]], rng: &mut Rng) -> Option<[usize; 2]> {
    let fitting: Vec<_> = pairs(finding.options)
        .filter(|&(x, y)| if finding.kind == Kind::Times { x + 1 == y } else { x < y })
        .filter(|&(x, y)| (x == finding.answer || y == finding.answer) == has_answer)
        .map(|(x, y)| [x, y])
        .collect();
    rng.shuffled(fitting).into_iter().min_by_key(|pair| taken.contains(pair))
}
