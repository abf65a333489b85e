//! Words the chapter that finds the liar.

use super::chapter::Draft;
use super::teller::Teller;
use crate::story::mystery::deal::{Fact, Liar, Said, Step};

pub fn draft(teller: &mut Teller<'_>, scene: &Liar) -> Draft {
    let people: Vec<_> = scene.witnesses.iter().map(|&person| teller.name(person)).collect();
    let chores = teller.things("chores", scene.chores.iter().copied());
    // `topic` is `fact` for what a witness says, or `claim` for the solution's report of it.
    let word = |teller: &mut Teller<'_>, topic: &str, said: &Said<Fact>| {
        let (key, [one, other]) = match said.fact {
            Fact::Is(x, chore) => ("did", [("who", people[x]), ("x", chores[chore])]),
            Fact::IsNot(x, chore) => ("did-not", [("who", people[x]), ("x", chores[chore])]),
            Fact::Before(x, y) => ("before", [("x", people[x]), ("y", people[y])]),
            _ => return None,
        };
        Some(teller.say(&format!("{topic}.liar.{key}"), &[one, other, ("by", teller.name(said.by))]))
    };
    // Nobody has a mannerism here, where it could pass for a sign of honesty.
    let said = teller.by_turns(&scene.puzzle.said, |teller, said, _| Some((said.by, word(teller, "fact", said)?)));
    let clues = teller.conversation(&said);
    let (shape, mut left) = (if chores.is_empty() { "queue" } else { "chores" }, scene.witnesses.clone());
    Draft::new(teller, shape, &scene.puzzle, &people, clues, |teller, step| {
        let (key, claims) = match step {
            Step::Clash(claims) => ("step.clash", &claims[..]),
            Step::Backs(two) if two[0].fact == two[1].fact => ("step.agree", &two[..]),
            Step::Backs(two) => ("step.backs", &two[..]),
            _ => return None,
        };
        left.retain(|&witness| step.leaves_in_doubt(witness));
        let reported = Vec::from_iter(claims.iter().filter_map(|said| word(teller, "claim", said))).join(" ");
        let ([x, y], list) = ([0, 1].map(|at| teller.name(claims[at].by)), teller.names(&left));
        Some(teller.say(key, &[("claims", &reported), ("x", x), ("y", y), ("list", &list)]))
    })
}
