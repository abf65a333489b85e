//! Who was paid to lie? Each witness says one thing to each player, and only across the table do they disagree.

use super::fact::Fact;
use super::kind::Kind;
use super::odds::{is_open, ways};
use super::puzzle::{Lead, Puzzle, Said, Step, Terms, hands};
use super::solver::Board;
use crate::story::mystery::draw::Draw;
use crate::{Rng, Role};

const WITNESSES: [usize; 5] = [4, 5, 5, 6, 6];
/// Two plain clashes point straight at the liar. With one, it takes a circle of three or a witness who is backed up.
const MOST_CLASHES: [usize; 5] = [2, 2, 1, 1, 1];
/// With no chores to spare, a false claim would collide with a true one in the same half.
const SPARE_CHORES: usize = 2;
/// This many in each half say who did what. Any others say who did not.
const PLAIN_CLAIMS: usize = 4;
const MAX_ATTEMPTS: usize = 10_000;
/// How many second halves are tried against one fair first half.
const MAX_REPLIES: usize = 20;
const MAX_DRAWS: usize = 200;

/// Its unknowns are each witness's chore, or with no chores, their place in a queue.
pub struct Liar {
    pub witnesses: Vec<usize>,
    pub chores: Vec<usize>,
    pub puzzle: Puzzle<Fact>,
}

/// A speaker here is a position among the witnesses.
type Half = Vec<Said<Fact>>;

impl Liar {
    pub fn deal(terms: &Terms<'_>, rng: &mut Rng) -> Option<Self> {
        let count = WITNESSES[terms.level];
        let is_a_queue = terms.level > 0 && terms.is_second_form(Kind::Liar);
        let board = Board { values: if is_a_queue { count } else { count + SPARE_CHORES }, ..Board::matching(count) };
        let mut witnesses = terms.any_witnesses(rng);
        witnesses.truncate(count);
        let liar = rng.below(count);
        let (held, steps) = (0..MAX_ATTEMPTS).find_map(|_| {
            let truth = rng.some(count, board.values);
            let a = half(board, &truth, liar, &[], rng).filter(|a| is_fair(board, a))?;
            let (b, steps) = (0..MAX_REPLIES).find_map(|_| {
                let b = half(board, &truth, liar, &a, rng)?;
                let steps = reason(&[&a[..], &b[..]].concat(), &witnesses)?;
                let clashes = steps.iter().filter(|step| matches!(step, Step::Clash(claims) if claims.len() == 2));
                (clashes.count() <= MOST_CLASHES[terms.level] && is_fair(board, &b)).then_some((b, steps))
            })?;
            Some(([(Role::A, a), (Role::B, b)], steps))
        })?;
        let cast = |role, said: &Said<Fact>| (role, Said { by: witnesses[said.by], fact: said.fact });
        let held: Vec<_> = held.iter().flat_map(|(role, half)| half.iter().map(|said| cast(*role, said))).collect();
        let (holder, by) = match steps.first()? {
            Step::Clash(claims) => (rng.role(), claims[rng.below(claims.len())].by),
            Step::Backs([first, _]) => (rng.role(), first.by),
            _ => return None,
        };
        let puzzle = Puzzle { options: count, answer: liar, said: hands(&held, rng), lead: Lead { holder, by }, steps };
        let chores = if is_a_queue { Vec::new() } else { terms.due(board.values, terms.stock.chores, rng) };
        Some(Self { witnesses, chores, puzzle })
    }
}

/// A claim by each witness about the others. None bears on another in the half, or on its speaker's `earlier` one.
fn half(board: Board, truth: &[usize], liar: usize, earlier: &[Said<Fact>], rng: &mut Rng) -> Option<Half> {
    let count = board.unknowns;
    let mut half = Half::new();
    for by in rng.some(count, count) {
        let said = (0..MAX_DRAWS).find_map(|_| {
            let x = (by + 1 + rng.below(count - 1)) % count;
            let value = rng.below(board.values);
            let fact = match (board.values == count, half.len() < PLAIN_CLAIMS) {
                (true, _) if value == by || value == x => return None,
                (true, _) => Fact::Before(x, value),
                (false, true) => Fact::Is(x, value),
                (false, false) => Fact::IsNot(x, value),
            };
            let mut others = half.iter().chain(earlier.iter().filter(|said| said.by == by)).map(|said| said.fact);
            let is_good = fact.holds(truth) != (by == liar)
                && !others.any(|other| clash(fact, other) || implies(fact, other) || implies(other, fact));
            is_good.then_some(Said { by, fact })
        })?;
        half.push(said);
    }
    Some(half)
}

fn clash(one: Fact, other: Fact) -> bool {
    match (one, other) {
        (Fact::Is(x, this), Fact::Is(y, that)) => (x == y) != (this == that),
        (Fact::Is(x, this), Fact::IsNot(y, that)) | (Fact::IsNot(y, that), Fact::Is(x, this)) => (x, this) == (y, that),
        (Fact::Before(x, y), Fact::Before(z, w)) => (x, y) == (w, z),
        _ => false,
    }
}

fn implies(one: Fact, other: Fact) -> bool {
    one == other || matches!((one, other), (Fact::Is(..), Fact::IsNot(y, that)) if clash(one, Fact::Is(y, that)))
}

fn go_in_a_circle(facts: [Fact; 3]) -> bool {
    matches!(facts, [Fact::Before(a, b), Fact::Before(c, d), Fact::Before(e, f)] if (b, d, f) == (c, e, a))
}

/// Compares claims two or three at a time, until one witness is left. Clashes come first, as they do for players.
fn reason(claims: &[Said<Fact>], witnesses: &[usize]) -> Option<Vec<Step>> {
    let (mut clashes, mut circles, mut backings) = (Vec::new(), Vec::new(), Vec::new());
    for one in claims {
        for other in claims.iter().filter(|other| other.by != one.by) {
            if clash(one.fact, other.fact) {
                clashes.push(vec![*one, *other]);
            } else if implies(one.fact, other.fact) {
                backings.push([*one, *other]);
            } else if one.fact.unknowns()[1] == other.fact.unknowns()[0] {
                let closing = claims.iter().filter(|last| go_in_a_circle([one.fact, other.fact, last.fact]));
                circles.extend(closing.map(|last| vec![*one, *other, *last]));
            }
        }
    }
    let cast = |said: Said<Fact>| Said { by: witnesses[said.by], ..said };
    let clashes = clashes.into_iter().chain(circles).map(|claims| Step::Clash(claims.into_iter().map(cast).collect()));
    let (mut left, mut steps) = (witnesses.to_vec(), Vec::new());
    for step in clashes.chain(backings.into_iter().map(|two| Step::Backs(two.map(cast)))) {
        if left.extract_if(.., |&mut it| !step.leaves_in_doubt(it)).count() > 0 {
            steps.push(step);
        }
    }
    (left.len() == 1).then_some(steps)
}

fn is_fair(board: Board, half: &[Said<Fact>]) -> bool {
    let weight = |liar| ways(board, &Vec::from_iter(half.iter().map(|said| (said.fact, said.by != liar))));
    is_open((0..board.unknowns).map(weight).collect())
}
