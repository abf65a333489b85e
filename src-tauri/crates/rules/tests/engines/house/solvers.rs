//! A solver for each lock, which lists the answers that fit a page. They share no code with the dealers.

mod deduction;
mod places;

use super::page::Page;
use deduction::Answers;

type Solver = fn(&Page<'_>) -> Answers;

/// By door, then by stage.
pub const SOLVERS: [&[Solver]; 4] = [
    &[deduction::hooks, deduction::pantry],
    &[places::voyage, deduction::weights],
    &[deduction::pins, deduction::claims],
    &[deduction::sluices, places::search, places::street],
];
