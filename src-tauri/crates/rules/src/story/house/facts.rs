//! Judges facts that are split between the roles, by trying them on every possible answer.

use crate::{ByRole, Role};

/// A player alone must be left with this many answers.
pub(super) const FEWEST_ALONE: usize = 4;

/// Every row of `length` different numbers below `values`.
pub(super) fn arrangements(values: usize, length: usize) -> Vec<Vec<usize>> {
    let mut rows = vec![Vec::new()];
    for _ in 0..length {
        let longer = |row: &Vec<usize>| -> Vec<Vec<usize>> {
            (0..values).filter(|next| !row.contains(next)).map(|next| [row.as_slice(), &[next]].concat()).collect()
        };
        rows = rows.iter().flat_map(longer).collect();
    }
    rows
}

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

/// Every two different numbers below `count`, both ways round.
pub(super) fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |one| (0..count).filter(move |&other| other != one).map(move |other| (one, other)))
}
