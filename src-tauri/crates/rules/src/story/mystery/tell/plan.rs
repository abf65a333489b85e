//! Words the chapters that find the hiding place, and draws their plans.

use super::chapter::Draft;
use super::teller::Teller;
use crate::Role;
use crate::story::clue::{Clue, Look};
use crate::story::mystery::deal::{Earshot, Fact, Jigsaw, PLAN_WIDTH, Step};
use crate::story::mystery::entries::Labelled;
use crate::story::picture::{Grid, Meaning, Shade};

const CROSS: &str = "X";
const COLUMNS: [&str; PLAN_WIDTH] = ["A", "B", "C"];

pub fn jigsaw(teller: &mut Teller<'_>, scene: &Jigsaw) -> Draft {
    let rooms = rooms(teller, &scene.rooms);
    let named: Vec<_> = rooms.iter().map(|room| room.name.as_str()).collect();
    let mut clues = teller.testimony(&scene.puzzle, |teller, fact| {
        let [x, y, _] = fact.unknowns().map(|room| named[room]);
        let (key, way) = match fact {
            Fact::Next(.., way) => ("fact.rooms.next", teller.thing("directions", way as usize)),
            Fact::Further(.., way) => ("fact.rooms.further", teller.thing("directions", way as usize)),
            Fact::Beside(..) => ("fact.rooms.beside", ""),
            Fact::Corner(..) => ("fact.rooms.corner", ""),
            _ => return None,
        };
        Some(teller.say(key, &[("x", x), ("y", y), ("way", way)]))
    });
    for role in Role::BOTH {
        let mut cells = vec![String::new(); rooms.len()];
        for said in &scene.puzzle.said[role] {
            if let Fact::Is(room, place) = said.fact {
                cells[place].clone_from(&rooms[room].label);
            }
        }
        CROSS.clone_into(&mut cells[scene.cross]);
        let means = teller.say("plan.cross", &[]);
        let cross = Meaning { symbol: CROSS.to_owned(), means, shade: Shade::Light, label: CROSS.to_owned() };
        let list = teller.joined(&named);
        let caption = teller.say("plan.unnamed", &[("list", &list)]);
        clues[role].insert(0, plan(teller, &cells, vec![cross], caption));
    }
    Draft::new(teller, "jigsaw", &scene.puzzle, &named, clues, |teller, step| {
        let Step::Narrows { unknown: room, values: places } = step else { return None };
        let square = |place: usize| format!("{}{}", COLUMNS[place % PLAN_WIDTH], place / PLAN_WIDTH + 1);
        let squares = Vec::from_iter((0..named.len()).map(square));
        Some(teller.narrowed("step.room", ("x", named[*room]), "square", &squares, places))
    })
}

pub fn earshot(teller: &mut Teller<'_>, scene: &Earshot) -> Draft {
    let rooms = rooms(teller, &scene.rooms);
    let named: Vec<_> = rooms.iter().map(|room| room.name.as_str()).collect();
    let people: Vec<_> = scene.listeners.iter().map(|&person| teller.name(person)).collect();
    let mut clues = teller.testimony(&scene.puzzle, |teller, fact| {
        let ways = teller.list("directions");
        Some(match fact {
            Fact::Is(_, place) => teller.say("fact.earshot.in", &[("x", named[place])]),
            Fact::Corner(..) => teller.say("fact.earshot.corner", &[]),
            Fact::Beside(..) => teller.say("fact.earshot.near", &[]),
            Fact::Apart(..) => teller.say("fact.earshot.far", &[]),
            Fact::Further(x, _, way) if x == people.len() => {
                teller.say("fact.earshot.from", &[("way", &ways[way as usize])])
            }
            Fact::Further(_, y, way) => {
                teller.say("fact.earshot.further", &[("who", people[y]), ("way", &ways[way as usize])])
            }
            Fact::Next(_, y, way) => {
                teller.say("fact.earshot.next", &[("who", people[y]), ("way", &ways[way as usize])])
            }
            _ => return None,
        })
    });
    let cells: Vec<_> = rooms.iter().map(|room| room.label.clone()).collect();
    for role in Role::BOTH {
        let caption = teller.say("plan.named", &[]);
        clues[role].insert(0, plan(teller, &cells, Vec::new(), caption));
    }
    Draft::new(teller, "earshot", &scene.puzzle, &named, clues, |teller, step| {
        let Step::Narrows { unknown: person, values: places } = step else { return None };
        Some(teller.narrowed("step.listener", ("who", people[*person]), "x", &named, places))
    })
}

fn rooms<'a>(teller: &Teller<'a>, positions: &[usize]) -> Vec<&'a Labelled> {
    positions.iter().map(|&at| &teller.incident.rooms[at]).collect()
}

fn plan(teller: &mut Teller<'_>, cells: &[String], key: Vec<Meaning>, caption: String) -> Clue {
    let cells: Vec<_> = cells.chunks(PLAN_WIDTH).map(<[String]>::to_vec).collect();
    let rows = (1..=cells.len()).map(|row| row.to_string()).collect();
    let grid = Grid { cells, columns: COLUMNS.map(str::to_owned).into(), rows, key };
    let title = teller.say("paper.plan", &[]);
    Clue { grid: Some(grid), ..teller.clue(title, Look::Map, caption) }
}
