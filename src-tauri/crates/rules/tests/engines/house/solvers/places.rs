//! The locks whose answer is a place.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use two_keys_rules::Rng;

use super::deduction::Answers;
use crate::house::page::{Page, items};

type Square = (i32, i32);

const COURSES: [(&str, Square); 4] = [("north", (0, -1)), ("east", (1, 0)), ("south", (0, 1)), ("west", (-1, 0))];

fn squares() -> Vec<Square> {
    (0..36).map(|at| (at % 6, at / 6)).collect()
}

fn dials((x, y): Square) -> Vec<String> {
    vec![["A", "B", "C", "D", "E", "F"][x as usize].to_owned(), (y + 1).to_string()]
}

/// A lone player tries charts and orders that the partner might hold, so finds only some of the answers left.
pub fn voyage(page: &Page<'_>) -> Answers {
    let marks = [page.marks("chart-a"), page.marks("chart-b")].concat();
    let start = marks.iter().find(|(_, mark)| *mark == "S").unwrap().0;
    let known: Vec<_> = marks.iter().filter(|(_, mark)| *mark == "X").map(|&(square, _)| square).collect();
    let (orders, sea) = (page.sentences(&["orders-a", "orders-b"]), squares());
    let open: Vec<_> = sea.iter().copied().filter(|square| *square != start && !known.contains(square)).collect();
    let rng = &mut Rng::seed_from_u64(0);
    let mut ends = Answers::new();
    for _ in 0..if orders.len() == page.ledger.len() { 1 } else { 2000 } {
        let hazards: Vec<_> = known.iter().chain(open.choose_multiple(rng, 8 - known.len())).collect();
        let end = page.ledger.iter().try_fold(start, |from, entry| {
            let order = orders.iter().find(|order| order.keys == [entry.number]);
            let given = order.map(|order| COURSES.iter().find(|(name, _)| order.form.ends_with(name)).unwrap());
            let (_, (dx, dy)) = given.or(COURSES.choose(rng)).unwrap();
            let ahead = (1..).map(|steps| (from.0 + dx * steps, from.1 + dy * steps));
            ahead.take_while(|square| sea.contains(square) && !hazards.contains(&square)).last()
        });
        ends.extend(end.map(dials));
        if ends.len() > 8 {
            break;
        }
    }
    ends
}

pub fn search(page: &Page<'_>) -> Answers {
    let nails = [page.marks("cellar-a"), page.marks("cellar-b")].concat();
    let (buzzes, cellar) = (page.sentences(&["buzz-a", "buzz-b"]), squares());
    let fits = |square: &&Square| {
        buzzes.iter().all(|buzz| {
            let is_right =
                |nail: &Square| (nail.0 - square.0).abs() + (nail.1 - square.1).abs() == buzz.numbers[0] as i32;
            let nail = nails.iter().find(|(_, key)| *key == buzz.keys[0].to_string());
            nail.map_or_else(|| cellar.iter().any(is_right), |(nail, _)| is_right(nail))
        })
    };
    cellar.iter().filter(fits).copied().map(dials).collect()
}

/// Only the house is dealt. The accusation's other two parts are the story's, and the same every time.
pub fn street(page: &Page<'_>) -> Answers {
    let mut houses: BTreeSet<usize> = (0..7).collect();
    for (boy, half) in [("boy-a", "street-b"), ("boy-b", "street-a")] {
        let Some((said, half)) = page.body(boy).zip(page.body(half)) else { continue };
        let (own, next_door) = said.lines().next().unwrap().split_once("a neighbour").unwrap();
        let things: Vec<_> =
            items(half).map(|line| line.split_once(" has ").unwrap().1.trim_end_matches('.')).collect();
        let suits = |house: usize| (0..7).any(|next| house.abs_diff(next) == 1 && next_door.contains(things[next]));
        houses.retain(|&house| own.contains(things[house]) && suits(house));
    }
    houses.into_iter().map(|house| vec![(house + 1).to_string()]).collect()
}
