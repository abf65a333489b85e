//! Turns the solver's pencil marks into the few steps that are worth telling a player.

use super::fact::Fact;
use super::puzzle::{Said, Step};
use super::solver::{Board, Goal, MAX_UNKNOWNS, each};
use crate::Role;

/// They stop where the goal is reached, and the last of them does not name the answer.
pub fn steps(board: Board, goal: Goal, held: &[(Role, Said<Fact>)]) -> Vec<Step> {
    let facts: Vec<_> = held.iter().map(|(_, said)| said.fact).collect();
    // What an unknown has been narrowed to, if no step has said so yet.
    let (mut steps, mut untold) = (Vec::new(), [None; MAX_UNKNOWNS]);
    for cut in board.deduce(&facts).cuts {
        let (unknown, settled) = (cut.unknown, each(cut.left).next().filter(|_| cut.left.is_power_of_two()));
        match (goal, settled) {
            (Goal::ValueOf(sought), _) if sought == unknown => {
                let said = cut.fact.map(|at| held[at].1);
                // The deed only follows the happening that covered it, which has steps of its own.
                if !said.is_some_and(|said| matches!(said.fact, Fact::Same(..))) {
                    for unknown in said.iter().flat_map(|said| said.fact.unknowns()) {
                        let narrowed = untold[unknown].take().map(|left| each(left).collect());
                        steps.extend(narrowed.map(|values| Step::Narrows { unknown, values }));
                    }
                    rule_out(&mut steps, said.map(|said| said.by), each(cut.gone).collect());
                }
                if settled.is_some() {
                    break;
                }
            }
            (Goal::HolderOf(sought), Some(value)) if sought == value => {
                // It may be the only one that can have the value, which shows in what the others have left.
                for (other, left) in untold.into_iter().enumerate().filter(|&(other, _)| other != unknown) {
                    let narrowed = left.filter(|left| left & (1 << sought) == 0).map(|left| each(left).collect());
                    steps.extend(narrowed.map(|values| Step::Narrows { unknown: other, values }));
                }
                break;
            }
            (_, Some(value)) => {
                untold[unknown] = None;
                steps.push(Step::Settles { unknown, value });
            }
            (_, None) => untold[unknown] = Some(cut.left),
        }
    }
    steps
}

/// Adds to the last step, if that has the same speaker.
fn rule_out(steps: &mut Vec<Step>, by: Option<usize>, options: Vec<usize>) {
    match steps.last_mut() {
        Some(Step::RulesOut { by: same, options: earlier }) if *same == by => {
            earlier.extend(options);
            earlier.sort_unstable();
        }
        _ => steps.push(Step::RulesOut { by, options }),
    }
}
