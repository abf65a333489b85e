//! Turns the solver's pencil marks into the few steps that are worth telling a player.

use super::fact::Fact;
use super::puzzle::{Said, Step};
use super::solver::{Board, Goal, MAX_UNKNOWNS, Values, each};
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
                        if let Some(left) = untold[unknown].take() {
                            narrow(&mut steps, &facts, unknown, left);
                        }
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
                    if let Some(left) = left.filter(|left| left & (1 << sought) == 0) {
                        narrow(&mut steps, &facts, other, left);
                    }
                }
                break;
            }
            (_, Some(value)) => {
                untold[unknown] = None;
                narrow(&mut steps, &facts, unknown, 1 << value);
            }
            (_, None) => untold[unknown] = Some(cut.left),
        }
    }
    steps
}

/// Says what an unknown has left, unless a step has. The solver may not yet have gone back to a fact that ties it to one
/// which is settled, but a reader would.
fn narrow(steps: &mut Vec<Step>, facts: &[Fact], unknown: usize, left: Values) {
    let (mut world, mut is_known) = ([0; MAX_UNKNOWNS], [false; MAX_UNKNOWNS]);
    for step in steps.iter() {
        if let &Step::Settles { unknown, value } = step {
            (world[unknown], is_known[unknown]) = (value, true);
        }
    }
    is_known[unknown] = true;
    let fits = |&value: &usize| {
        world[unknown] = value;
        facts.iter().filter(|fact| fact.unknowns().iter().all(|&it| is_known[it])).all(|fact| fact.holds(&world))
    };
    let values = Vec::from_iter(each(left).filter(fits));
    let step =
        if let [value] = values[..] { Step::Settles { unknown, value } } else { Step::Narrows { unknown, values } };
    if !steps.contains(&step) {
        steps.push(step);
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_takes_in_what_is_settled_and_is_said_once() {
        let mut steps = vec![Step::Settles { unknown: 0, value: 2 }];
        for left in [0b1100, 0b0100] {
            narrow(&mut steps, &[Fact::Same(0, 1)], 1, left);
        }
        assert!(steps[1..] == [Step::Settles { unknown: 1, value: 2 }]);
    }
}
