//! Five keys on five hooks. One role's facts name the keys, and the other's know them only by their history.

use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::ByRole;
use crate::markdown::bullets;
use crate::story::combinations::{arrangements, pairs};
use crate::story::house::dealer::{Dealer, ledger, numbers, options};
use crate::story::house::facts::is_fair;
use crate::story::house::ring::Key;
use crate::story::house::words::Words;
use crate::words::joined;

const HOOKS: usize = 5;

/// Keys are counted from the oldest and hooks from the left, both from 0.
#[derive(Clone, Copy)]
enum Fact {
    LeftOf(usize, usize),
    JustLeftOf(usize, usize),
    Beside(usize, usize),
    AtAnEnd(usize),
    Metal { hook: usize, like: usize },
    Game { hook: usize, like: usize },
    Oldest { hook: usize },
    Newest { hook: usize },
    Older { hook: usize, other: usize },
    Next { hook: usize, other: usize },
}

impl Fact {
    fn holds(self, row: &[usize], hand: &[&Key]) -> bool {
        let hook_of = |key: usize| row.iter().position(|&hung| hung == key).unwrap_or_default();
        match self {
            Self::LeftOf(one, other) => hook_of(one) < hook_of(other),
            Self::JustLeftOf(one, other) => hook_of(one) + 1 == hook_of(other),
            Self::Beside(one, other) => hook_of(one).abs_diff(hook_of(other)) == 1,
            Self::AtAnEnd(key) => row[0] == key || row[HOOKS - 1] == key,
            Self::Metal { hook, like } => hand[row[hook]].grade == hand[like].grade,
            Self::Game { hook, like } => hand[row[hook]].game == hand[like].game,
            Self::Oldest { hook } => row[hook] == 0,
            Self::Newest { hook } => row[hook] == HOOKS - 1,
            Self::Older { hook, other } => row[hook] < row[other],
            Self::Next { hook, other } => row[hook] == row[other] + 1,
        }
    }

    fn worded(self, hand: &[&Key], words: Words<'_>) -> String {
        let keys = |one: usize, other: usize| json!({ "one": hand[one].mention, "other": hand[other].mention });
        let hooks = |hook: usize, other: usize| json!({ "hook": hook + 1, "other": other + 1 });
        let (id, slots) = match self {
            Self::LeftOf(one, other) => ("left-of", keys(one, other)),
            Self::JustLeftOf(one, other) => ("just-left-of", keys(one, other)),
            Self::Beside(one, other) => ("beside", keys(one, other)),
            Self::AtAnEnd(key) => ("at-an-end", json!({ "one": hand[key].mention })),
            Self::Metal { hook, like } => ("hook-metal", json!({ "hook": hook + 1, "metal": hand[like].metal })),
            Self::Game { hook, like } => ("hook-game", json!({ "hook": hook + 1, "game": hand[like].game })),
            Self::Oldest { hook } => ("hook-oldest", json!({ "hook": hook + 1 })),
            Self::Newest { hook } => ("hook-newest", json!({ "hook": hook + 1 })),
            Self::Older { hook, other } => ("hook-older", hooks(hook, other)),
            Self::Next { hook, other } => ("hook-next", hooks(hook, other)),
        };
        words.line(id, slots)
    }
}

pub(in crate::story::house) fn deal(dealer: &mut Dealer<'_>) -> Value {
    let hand = dealer.hand(HOOKS);
    let rows = arrangements(HOOKS, HOOKS);
    let (row, facts) = dealer.until_fair(|dealer| {
        // The keys are first shown oldest first, so that is never the answer.
        let row = Some(dealer.shuffled(HOOKS)).filter(|row| !row.is_sorted())?;
        let facts = draw_facts(dealer, &row, &hand);
        is_fair(&facts, &rows, |fact, row| fact.holds(row, &hand)).then_some((row, facts))
    });
    let notes = ByRole::from_fn(|role| bullets(facts[role].iter().map(|fact| fact.worded(&hand, dealer.words))));
    let hung: Vec<_> = row.iter().map(|&key| hand[key]).collect();
    json!({
        "ledger": ledger(&hand),
        "notes_a": notes.a,
        "notes_b": notes.b,
        "options": options(&hand),
        "answers": numbers(&hung),
        "middle": hung[HOOKS / 2].mention,
        "in_order": joined(hung.iter().map(|key| &key.mention), ", "),
    })
}

/// Three true facts each. B's first leaves one hook at most two keys, which gives the pair somewhere to start.
fn draw_facts(dealer: &mut Dealer<'_>, row: &[usize], hand: &[&Key]) -> ByRole<Vec<Fact>> {
    let mut named: Vec<_> = (0..HOOKS).map(Fact::AtAnEnd).collect();
    let (mut starts, mut ages) = (Vec::new(), Vec::new());
    for (one, other) in pairs(HOOKS) {
        named.extend([Fact::LeftOf(one, other), Fact::JustLeftOf(one, other), Fact::Beside(one, other)]);
        ages.extend([Fact::Older { hook: one, other }, Fact::Next { hook: one, other }]);
    }
    for (hook, &like) in row.iter().enumerate() {
        starts.extend([Fact::Oldest { hook }, Fact::Newest { hook }]);
        if hand.iter().filter(|key| key.grade == hand[like].grade).count() <= 2 {
            starts.push(Fact::Metal { hook, like });
        }
        if hand.iter().filter(|key| key.game == hand[like].game).count() <= 2 {
            starts.push(Fact::Game { hook, like });
        }
    }
    let mut draw = |mut facts: Vec<Fact>, count: usize| -> Vec<Fact> {
        facts.retain(|fact| fact.holds(row, hand));
        facts.choose_multiple(&mut dealer.rng, count).copied().collect()
    };
    ByRole { a: draw(named, 3), b: [draw(starts, 1), draw(ages, 2)].concat() }
}
