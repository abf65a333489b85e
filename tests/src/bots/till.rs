//! A Cashier and a Greeter who serve the queue in order, finding change by trying every handful.

use rand::Rng as _;
use rand::seq::IndexedRandom;
use serde::Deserialize;
use serde_json::{Value, json};
use two_keys_rules::till::{Drawer, Purse, Window};
use two_keys_rules::{ByRole, Clock, Rng, Role};

use super::{Bot, Kit, Step};

/// Its bot serves the queue in order, with the fewest coins.
pub const KIT: Kit = Kit {
    engine: "till",
    bot: |_| Box::new(FewestCoins),
    stray_action,
    redraw_secrets,
    forbidden_fields: |role| match role {
        Role::A => &["visitor", "waiting", "adults", "children", "paid", "queue", "par"],
        Role::B => &["till", "tray", "queue", "par"],
    },
};

/// Every handful from `purse` that adds up to `due`, by brute force.
pub fn handfuls(purse: &Purse, due: u32) -> Vec<Vec<u32>> {
    fn extend(piles: &[(u32, u32)], due: u32, held: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
        let Some((&(coin, count), smaller)) = piles.split_last() else {
            return found.extend((due == 0).then(|| held.clone()));
        };
        if due > piles.iter().map(|(coin, count)| coin * count).sum() {
            return;
        }
        let before = held.len();
        for used in 0..=count.min(due / coin) {
            held.resize(before + used as usize, coin);
            extend(smaller, due - used * coin, held, found);
        }
        held.truncate(before);
    }
    let mut found = Vec::new();
    extend(&Vec::from_iter(purse.clone()), due, &mut Vec::new(), &mut found);
    found
}

struct FewestCoins;

impl Bot for FewestCoins {
    fn step(&mut self, views: &ByRole<Value>, _clock: Clock) -> Step {
        let Drawer { till, tray } = Drawer::deserialize(&views.a["drawer"]).unwrap();
        let Window { visitor, prices, .. } = Window::deserialize(&views.b["window"]).unwrap();
        let all_coins = till.iter().map(|(coin, count)| (*coin, count + tray[coin])).collect();
        let Some(wanted) = handfuls(&all_coins, visitor.due(prices)).into_iter().min_by_key(Vec::len) else {
            return Step::Act(Role::B, json!({ "type": "short" }));
        };
        for (coin, on_tray) in tray {
            let needed = wanted.iter().filter(|&&wanted| wanted == coin).count() as u32;
            if needed != on_tray {
                let way = if needed > on_tray { "give" } else { "take" };
                return Step::Act(Role::A, json!({ "type": way, "coin": coin }));
            }
        }
        Step::Act(Role::B, json!({ "type": "hand" }))
    }
}

fn stray_action(_view: &Value, _role: Role, rng: &mut Rng) -> Value {
    let kind = ["give", "give", "take", "hand", "short", "call"].choose(rng);
    json!({ "type": kind, "coin": ([5, 7, 10, 20, 50, 100, 1000].choose(rng)), "index": rng.random_range(0..5) })
}

fn redraw_secrets(state: &Value, other: &Value, role: Role) -> Value {
    let mut state = state.clone();
    let unseen_from = match role {
        Role::A => 0,
        Role::B => {
            (state["till"], state["tray"]) = (other["tray"].clone(), other["till"].clone());
            state["window"].as_u64().unwrap() as usize
        }
    };
    let strangers = other["queue"].as_array().unwrap();
    for (visitor, stranger) in state["queue"].as_array_mut().unwrap().iter_mut().zip(strangers).skip(unseen_from) {
        *visitor = stranger.clone();
    }
    state["par"] = other["par"].clone();
    state
}
