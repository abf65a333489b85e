//! Turns the solver's pencil marks into the few steps that are worth telling a player.

use super::fact::Fact;
use super::puzzle::{Said, Step};
use super::solver::{Board, Goal, MAX_UNKNOWNS, Values, each};
use crate::Role;

/// They stop where the goal is reached, and the last of them does not name the answer.
pub fn steps(board: Board, goal: Goal, held: &[(Role, Said<Fact>)]) -> Vec<Step> {
    let mut account = Account::new(board, held.iter().map(|(_, said)| *said).collect());
    // Where a jigsaw's room is known, it is drawn on a plan, and nobody says so.
    let is_spoken = |said: &Said<Fact>| !matches!((goal, said.fact), (Goal::HolderOf(_), Fact::Is(..)));
    // What an unknown has been narrowed to, if no step has said so yet.
    let mut untold = [None; MAX_UNKNOWNS];
    // The values that each statement has crossed off, and those that are settled.
    let (mut struck, mut taken): (Vec<(Values, Said<Fact>)>, Values) = (Vec::new(), 0);
    for cut in board.deduce(&Vec::from_iter(account.said.iter().map(|said| said.fact))).cuts {
        let (unknown, settled) = (cut.unknown, each(cut.left).next().filter(|_| cut.left.is_power_of_two()));
        let said = cut.fact.map(|at| held[at].1);
        if let Some(said) = said.filter(is_spoken) {
            // It also draws on what is known of the others that it names, and has not been told.
            let others = said.fact.unknowns().into_iter().filter(|&other| untold[other].is_some() && other != unknown);
            let earlier = Vec::from_iter(others.flat_map(|other| account.uncited[other].clone()));
            account.uncited[unknown].extend(earlier.into_iter().chain([said]));
            struck.push((cut.gone, said));
        } else if said.is_some() {
            account.uncited[unknown].clear();
        } else if cut.gone & !taken != 0 {
            // No other can have the value, so this rests on whoever crossed it off for the rest.
            account.uncited[unknown]
                .extend(struck.iter().filter(|(gone, _)| gone & cut.left != 0).map(|(_, said)| said));
        }
        if settled.is_some() && unknown < board.distinct {
            taken |= cut.left;
        }
        match (goal, settled) {
            (Goal::ValueOf(sought), _) if sought == unknown => {
                // The deed only follows the happening that covered it, which has steps of its own.
                if !said.is_some_and(|said| matches!(said.fact, Fact::Same(..))) {
                    for unknown in said.iter().flat_map(|said| said.fact.unknowns()) {
                        if let Some(left) = untold[unknown].take() {
                            account.narrow(unknown, left);
                        }
                    }
                    account.rule_out(said.map(|said| said.by), each(cut.gone).collect());
                }
                if settled.is_some() {
                    break;
                }
            }
            (Goal::HolderOf(sought), Some(value)) if sought == value => {
                // It may be the only one that can have the value, which shows in what the others have left.
                for (other, left) in untold.into_iter().enumerate().filter(|&(other, _)| other != unknown) {
                    if let Some(left) = left.filter(|left| left & (1 << sought) == 0) {
                        account.narrow(other, left);
                    }
                }
                account.steps.push(Step::OneFits);
                account.cite(unknown);
                break;
            }
            (_, Some(value)) => {
                untold[unknown] = None;
                account.narrow(unknown, 1 << value);
                if held.iter().any(|(_, said)| matches!(said.fact, Fact::Same(_, cover) if cover == unknown)) {
                    break;
                }
            }
            (_, None) => untold[unknown] = Some(cut.left),
        }
    }
    account.steps
}

struct Account {
    board: Board,
    said: Vec<Said<Fact>>,
    steps: Vec<Step>,
    /// For each unknown, the statements that have narrowed it since its last step.
    uncited: [Vec<Said<Fact>>; MAX_UNKNOWNS],
}

impl Account {
    fn new(board: Board, said: Vec<Said<Fact>>) -> Self {
        Self { board, said, steps: Vec::new(), uncited: Default::default() }
    }

    /// Says what an unknown has left, unless a step has. The solver may not yet have gone back to a fact that ties it to one
    /// which is settled, but a reader would.
    fn narrow(&mut self, unknown: usize, mut left: Values) {
        let (mut world, mut is_known) = ([0; MAX_UNKNOWNS], [false; MAX_UNKNOWNS]);
        for step in &self.steps {
            if let &Step::Settles { unknown: other, value } = step {
                (world[other], is_known[other]) = (value, true);
                left = self.board.allowing(left, unknown, other, value);
            }
        }
        is_known[unknown] = true;
        let is_against = |said: &&Said<Fact>, world: &[usize]| {
            // A watch also says which of its ends came first.
            let fact = if let Fact::Outside(_, [x, y]) = said.fact { Fact::Before(x, y) } else { said.fact };
            fact.unknowns().iter().all(|&it| is_known[it]) && !fact.holds(world)
        };
        let fits = |&value: &usize| {
            world[unknown] = value;
            let objection = self.said.iter().find(|said| is_against(said, &world));
            self.uncited[unknown].extend(objection);
            objection.is_none()
        };
        let values = Vec::from_iter(each(left).filter(fits));
        let step =
            if let [value] = values[..] { Step::Settles { unknown, value } } else { Step::Narrows { unknown, values } };
        if !self.steps.contains(&step) {
            self.steps.push(step);
            self.cite(unknown);
        }
    }

    fn cite(&mut self, unknown: usize) {
        let mut people = Vec::new();
        for said in std::mem::take(&mut self.uncited[unknown]) {
            if !people.contains(&said.by) {
                people.push(said.by);
            }
        }
        if !people.is_empty() {
            self.steps.push(Step::Cites(people));
        }
    }

    /// Adds to the last step, if that has the same speaker.
    fn rule_out(&mut self, by: Option<usize>, options: Vec<usize>) {
        match self.steps.last_mut() {
            Some(Step::RulesOut { by: same, options: earlier }) if *same == by => {
                earlier.extend(options);
                earlier.sort_unstable();
            }
            _ => self.steps.push(Step::RulesOut { by, options }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_takes_in_what_is_settled_names_who_tied_the_two_and_is_said_once() {
        for fact in [Fact::Same(0, 1), Fact::Outside(2, [1, 0])] {
            let mut account = Account::new(Board { unknowns: 3, values: 4, distinct: 1 }, vec![Said { by: 7, fact }]);
            let known = if fact == Fact::Same(0, 1) { 2 } else { 3 };
            account.steps.push(Step::Settles { unknown: 0, value: known });
            for left in [0b1100, 0b0100] {
                account.narrow(1, left);
            }
            assert!(account.steps[1..] == [Step::Settles { unknown: 1, value: 2 }, Step::Cites(vec![7])]);
        }
    }

    #[test]
    fn a_step_offers_nothing_that_is_taken() {
        let mut account = Account::new(Board::matching(4), Vec::new());
        account.steps.push(Step::Settles { unknown: 0, value: 2 });
        account.narrow(1, 0b1110);
        assert!(account.steps[1..] == [Step::Narrows { unknown: 1, values: vec![1, 3] }]);
    }

    #[test]
    fn the_only_one_left_for_a_value_cites_whoever_ruled_the_others_out() {
        let held = [(7, 1), (8, 2)].map(|(by, unknown)| (Role::A, Said { by, fact: Fact::IsNot(unknown, 0) }));
        let told = steps(Board::matching(3), Goal::Everything, &held);
        assert!(told == [Step::Settles { unknown: 0, value: 0 }, Step::Cites(vec![7, 8])]);
    }
}
