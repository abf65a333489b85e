//! Lists the ways to pick and arrange small numbers, for the dealers that try every possible answer.

/// Every two different numbers below `count`, both ways round. Their order is part of what a seed means.
pub(super) fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |one| (0..count).filter(move |&other| other != one).map(move |other| (one, other)))
}

/// Every row of `length` different numbers below `values`. Their order is part of what a seed means.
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
