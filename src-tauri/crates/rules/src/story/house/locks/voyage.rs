//! A ship that sails on until something stops it, on two charts that each show half of the hazards.

use std::collections::BTreeSet;

use rand::Rng as _;
use serde_json::{Value, json};

use crate::markdown::bullets;
use crate::story::house::dealer::{Dealer, ledger};
use crate::story::house::facts::FEWEST_ALONE;
use crate::story::house::square::{SQUARES, Square, cells};
use crate::story::house::words::fill_text;
use crate::words::joined;
use crate::{ByRole, Role};

const LEGS: usize = 5;
const HAZARDS_EACH: usize = 4;
/// Of the five orders. B has fewer, since B also has the manifest.
const ORDERS_OF_A: usize = 3;
/// How many of the partner's possible halves are tried for each role.
const GUESSES: usize = 60;

struct Voyage {
    start: Square,
    hazards: ByRole<Vec<Square>>,
    courses: Vec<usize>,
    stops: Vec<Square>,
    /// The legs whose orders each role holds.
    legs: ByRole<Vec<usize>>,
}

pub(in crate::story::house) fn deal(dealer: &mut Dealer<'_>) -> Value {
    let (hand, words) = (dealer.hand(LEGS), dealer.words);
    let Voyage { start, hazards, courses, stops, legs } = dealer.until_fair(|dealer| {
        draw(dealer).filter(|voyage| Role::BOTH.into_iter().all(|role| leaves_guessing(dealer, voyage, role)))
    });
    let charts = ByRole::from_fn(|role| {
        cells(hazards[role].iter().map(|&square| (square, "X".to_owned())).chain([(start, "S".to_owned())]))
    });
    let order = |&leg: &usize| fill_text(words.nth("courses", courses[leg]), &[&json!({ "key": hand[leg].mention })]);
    json!({
        "chart_a": charts.a,
        "chart_b": charts.b,
        "orders_a": bullets(legs.a.iter().map(order)),
        "orders_b": bullets(legs.b.iter().map(order)),
        "ledger": ledger(&hand),
        "answers": stops[LEGS - 1].dials(),
        "first_stop": stops[0].to_string(),
        "last_stop": stops[LEGS - 1].to_string(),
        "stops": joined(&stops, ", "),
    })
}

/// A voyage that turns at every stop, never stops twice in a place, and goes astray on either chart alone.
fn draw(dealer: &mut Dealer<'_>) -> Option<Voyage> {
    let mut squares = dealer.shuffled(SQUARES).into_iter().map(Square);
    let start = squares.next()?;
    let hazards: ByRole<Vec<_>> = ByRole::from_fn(|_| squares.by_ref().take(HAZARDS_EACH).collect());
    let all = [hazards.a.as_slice(), hazards.b.as_slice()].concat();
    let (mut courses, mut stops) = (Vec::new(), Vec::new());
    let (mut at, mut course) = (start, dealer.rng.random_range(0..4));
    for _ in 0..LEGS {
        let turns = if dealer.rng.random() { [1, 3] } else { [3, 1] };
        let is_new = |stop: Square| stop != start && !stops.contains(&stop);
        course = turns.into_iter().map(|turn| (course + turn) % 4).find(|&course| is_new(sail(at, course, &all)))?;
        at = sail(at, course, &all);
        courses.push(course);
        stops.push(at);
    }
    let goes_astray = |role| courses.iter().fold(start, |from, &course| sail(from, course, &hazards[role])) != at;
    let is_fair = at != Square::FIRST && at.step(course).is_some() && Role::BOTH.into_iter().all(goes_astray);
    let mut a = dealer.shuffled(LEGS);
    let b = a.split_off(ORDERS_OF_A);
    // Neither may steer the last two legs alone.
    let shares_the_end = b.iter().filter(|&&leg| leg >= LEGS - 2).count() == 1;
    (is_fair && shares_the_end).then_some(Voyage { start, hazards, courses, stops, legs: ByRole { a, b } })
}

/// Whether the voyage could end in plenty of places, given some charts and orders that the partner might hold.
fn leaves_guessing(dealer: &mut Dealer<'_>, voyage: &Voyage, role: Role) -> bool {
    let own = &voyage.hazards[role];
    let mut ends = BTreeSet::new();
    for _ in 0..GUESSES {
        let open =
            dealer.shuffled(SQUARES).into_iter().map(Square).filter(|it| *it != voyage.start && !own.contains(it));
        let hazards: Vec<_> = open.take(HAZARDS_EACH).chain(own.iter().copied()).collect();
        let end = (0..LEGS).try_fold(voyage.start, |from, leg| {
            let is_known = voyage.legs[role].contains(&leg);
            let course = if is_known { voyage.courses[leg] } else { dealer.rng.random_range(0..4) };
            Some(sail(from, course, &hazards)).filter(|&stop| stop != from)
        });
        ends.extend(end.map(|square| square.0));
    }
    ends.len() > FEWEST_ALONE
}

fn sail(mut at: Square, course: usize, hazards: &[Square]) -> Square {
    while let Some(next) = at.step(course).filter(|next| !hazards.contains(next)) {
        at = next;
    }
    at
}
