//! Finding a square by its distance from four keys. Each role knows where two hang, and how far off the other two are.

use serde_json::{Value, json};

use crate::markdown::bullets;
use crate::story::house::dealer::Dealer;
use crate::story::house::square::{SQUARES, Square, cells};
use crate::words::joined;
use crate::{ByRole, Role};

const KEYS: usize = 4;
/// The keys that each role's plan shows.
const HUNG: ByRole<[usize; 2]> = ByRole { a: [0, 2], b: [1, 3] };
/// Nearer gives too much away, and further is tedious to count.
const STEPS: std::ops::RangeInclusive<usize> = 2..=5;

pub(in crate::story::house) fn deal(dealer: &mut Dealer<'_>) -> Value {
    let (hand, words) = (dealer.hand(KEYS), dealer.words);
    let (target, nails, left) = dealer.until_fair(|dealer| {
        let mut squares = dealer.shuffled(SQUARES).into_iter().map(Square);
        let target = squares.next().filter(|&target| target != Square::FIRST)?;
        let nails: Vec<_> = squares.filter(|nail| STEPS.contains(&nail.steps_to(target))).take(KEYS).collect();
        let left: ByRole<Vec<_>> = ByRole::from_fn(|role| {
            let fits = |square: &Square| {
                HUNG[role].iter().all(|&key| nails[key].steps_to(*square) == nails[key].steps_to(target))
            };
            (0..SQUARES).map(Square).filter(fits).collect()
        });
        let shared = left.a.iter().filter(|square| left.b.contains(square)).count();
        (shared == 1 && left.a.len() > 2 && left.b.len() > 2).then_some((target, nails, left))
    });
    let plan = |role: Role| cells(HUNG[role].map(|key| (nails[key], hand[key].number.to_string())));
    let buzz = |role: Role| {
        let line = |key: usize| json!({ "key": hand[key].numbered, "steps": nails[key].steps_to(target) });
        bullets(HUNG[role.other()].map(|key| words.line("buzz", line(key))))
    };
    json!({
        "plan_a": plan(Role::A),
        "plan_b": plan(Role::B),
        "buzz_a": buzz(Role::A),
        "buzz_b": buzz(Role::B),
        "answers": target.dials(),
        "left_a": joined(&left.a, ", "),
        "square": target.to_string(),
    })
}
