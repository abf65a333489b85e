//! Words the chapter that finds the liar.

use super::chapter::Draft;
use super::teller::Teller;
use crate::story::mystery::deal::{Fact, Liar};

pub fn draft(teller: &mut Teller<'_>, scene: &Liar) -> Draft {
    let people: Vec<_> = scene.witnesses.iter().map(|&person| teller.name(person)).collect();
    let chores = teller.things("chores", scene.chores.iter().copied());
    // Nobody has a mannerism here, where it could pass for a sign of honesty.
    let said = teller.by_turns(&scene.puzzle.said, |teller, said, _| {
        let fact = match said.fact {
            Fact::Is(x, chore) => teller.say("fact.liar.did", &[("who", people[x]), ("x", chores[chore])]),
            Fact::IsNot(x, chore) => teller.say("fact.liar.did-not", &[("who", people[x]), ("x", chores[chore])]),
            Fact::Before(x, y) => teller.say("fact.liar.before", &[("x", people[x]), ("y", people[y])]),
            _ => return None,
        };
        Some((said.by, fact))
    });
    let clues = teller.conversation(&said);
    let shape = if chores.is_empty() { "queue" } else { "chores" };
    Draft::new(teller, shape, &scene.puzzle, &people, clues, |_, _, _| None)
}
