//! Words the chapter that finds the means.

use super::chapter::Draft;
use super::teller::Teller;
use crate::markdown::page;
use crate::story::clue::Look;
use crate::story::mystery::deal::{Change, Step, Trail};

pub fn draft(teller: &mut Teller<'_>, scene: &Trail) -> Draft {
    let incident = teller.incident;
    let means: Vec<_> = scene.means.iter().map(|&at| incident.means[at].as_str()).collect();
    let shape = if scene.holders.is_empty() { "shelf" } else { "hands" };
    let place = |at: usize| match scene.holders.get(at) {
        Some(&person) => teller.name(person).to_owned(),
        None => teller.say("pigeonhole", &[("n", &(at + 1).to_string())]),
    };
    let places: Vec<_> = (0..means.len()).map(place).collect();
    let key = |name: &str| format!("fact.{shape}.{name}");

    let ends = [("first", places[0].as_str()), ("last", places[places.len() - 1].as_str())];
    let lines = teller.by_turns(&scene.puzzle.said, |teller, said, _| {
        let (turn, change) = said.fact;
        let fact = match change {
            Change::Swap([x, y]) => teller.say(&key("swap"), &[("x", &places[x]), ("y", &places[y])]),
            Change::Round([_, y, z]) => teller.say(&key("round"), &[("y", &places[y]), ("z", &places[z])]),
            Change::Reverse => teller.say(&key("reverse"), &ends),
            Change::Up => teller.say(&key("up"), &ends),
            Change::Down => teller.say(&key("down"), &ends),
        };
        let words = teller.in_character(said.by, fact);
        Some(teller.attributed(said.by, &words, Some(turn)))
    });
    let mut clues = teller.statements(&lines);

    let start = |(place, &at): (&String, &usize)| teller.say(&key("start"), &[("x", place), ("thing", means[at])]);
    let start = Vec::from_iter(places.iter().zip(&scene.start).map(start));
    let title = teller.say("paper.start", &[]);
    clues[scene.knows_the_start].insert(0, teller.clue(title, Look::Document, page(start)));
    let (title, end) = (teller.say("paper.end", &[]), teller.say(&key("end"), &[("x", &places[scene.end])]));
    clues[scene.knows_the_start.other()].insert(0, teller.clue(title, Look::Note, end));

    let mut draft = Draft::new(teller, shape, &scene.puzzle, &means, clues, |teller, step| {
        let Step::Narrows { unknown: turn, values } = step else { return None };
        let at = *values.first()?;
        Some(teller.say(&format!("step.{shape}"), &[("n", &(turn + 1).to_string()), ("x", &places[at])]))
    });
    draft.steps.insert(0, teller.say("step.backwards", &[]));
    draft
}
