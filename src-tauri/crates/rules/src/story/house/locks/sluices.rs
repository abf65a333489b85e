//! Each key winds one gate of each role's. Just one set of four shuts all eight, so one proposes and the other vetoes.

use serde_json::{Value, json};

use crate::markdown::{bullets, page};
use crate::story::combinations::arrangements;
use crate::story::house::dealer::{Dealer, numbers};
use crate::story::house::facts::FEWEST_ALONE;
use crate::{ByRole, Role};

const GATES: usize = 4;
const KEYS: usize = 9;

/// For each key, the gate that it winds on each side.
type Wiring = Vec<ByRole<usize>>;

pub(in crate::story::house) fn deal(dealer: &mut Dealer<'_>) -> Value {
    let (hand, words) = (dealer.hand(KEYS), dealer.words);
    let matchings = arrangements(GATES, GATES);
    let (wiring, chosen) = dealer.until_fair(|dealer| {
        let links = dealer.shuffled(GATES * GATES).into_iter().take(KEYS);
        let wiring: Wiring = links.map(|link| ByRole { a: link / GATES, b: link % GATES }).collect();
        let keys_for = |matching: &Vec<usize>| -> Option<Vec<usize>> {
            (0..GATES).map(|a| wiring.iter().position(|&link| link == ByRole { a, b: matching[a] })).collect()
        };
        let [chosen] = <[_; 1]>::try_from(matchings.iter().filter_map(keys_for).collect::<Vec<_>>()).ok()?;
        let alone = |role| (0..GATES).map(|gate| winders(&wiring, role, gate).len()).product::<usize>();
        Role::BOTH.into_iter().all(|role| alone(role) >= FEWEST_ALONE).then_some((wiring, chosen))
    });
    let name = |role, gate| words.nth(ByRole { a: "gates-a", b: "gates-b" }[role], gate);
    let plates = ByRole::from_fn(|role| {
        page((0..GATES).flat_map(|gate| {
            let keys = winders(&wiring, role, gate).into_iter().map(|key| hand[key].numbered.clone());
            [words.line("gate", json!({ "gate": name(role, gate) })), bullets(keys)]
        }))
    });
    // Where there is only one way to shut them all, some gate on each side has only one key.
    let forced = (0..GATES).find(|&gate| winders(&wiring, Role::A, gate).len() == 1).unwrap_or_default();
    let chosen: Vec<_> = chosen.into_iter().map(|key| hand[key]).collect();
    let dial = |gate| json!({ "label": name(Role::A, gate), "positions": numbers(&hand) });
    let solved =
        |gate: usize| words.line("gate-solved", json!({ "gate": name(Role::A, gate), "key": chosen[gate].numbered }));
    json!({
        "gates_a": plates.a,
        "gates_b": plates.b,
        "dials": (0..GATES).map(dial).collect::<Value>(),
        "answers": numbers(&chosen),
        "forced": chosen[forced].numbered,
        "solution": bullets((0..GATES).map(solved)),
    })
}

fn winders(wiring: &[ByRole<usize>], role: Role, gate: usize) -> Vec<usize> {
    (0..wiring.len()).filter(|&key| wiring[key][role] == gate).collect()
}
