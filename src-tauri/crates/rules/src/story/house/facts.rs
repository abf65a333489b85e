//! Judges facts that are split between the roles, by trying them on every possible answer.

use crate::{ByRole, Role};

/// A player alone must be left with this many answers.
pub(super) const FEWEST_ALONE: usize = 4;

/// Whether the facts leave one answer, either role's leave several, and none could be spared.
pub(super) fn is_fair<F: Copy>(
    facts: &ByRole<Vec<F>>,
    answers: &[Vec<usize>],
    holds: impl Fn(F, &[usize]) -> bool,
) -> bool {
    let fitting = |facts: &[F], limit: usize| {
        answers.iter().filter(|answer| facts.iter().all(|&fact| holds(fact, answer))).take(limit).count()
    };
    let all = [facts.a.as_slice(), facts.b.as_slice()].concat();
    fitting(&all, 2) == 1
        && Role::BOTH.into_iter().all(|role| fitting(&facts[role], FEWEST_ALONE) == FEWEST_ALONE)
        && (0..all.len()).all(|spared| fitting(&[&all[..spared], &all[spared + 1..]].concat(), 2) == 2)
}
