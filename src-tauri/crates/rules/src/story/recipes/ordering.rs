//! Deals an order of some things, and splits facts about it so that only both halves together fix it.

use rand::seq::SliceRandom;

use crate::story::combinations::arrangements;
use crate::{ByRole, Rng, Role};

/// With more, the facts would not fit a phone or a head.
pub(super) const MAX_THINGS: usize = 5;
const TRIES: usize = 50;

/// Things and places are both numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fact {
    Before(usize, usize),
    JustBefore(usize, usize),
    Together(usize, usize),
    Apart(usize, usize),
    AtAnEnd(usize),
    Inside(usize),
    BeforePlace { thing: usize, place: usize },
    AfterPlace { thing: usize, place: usize },
}

pub(super) struct Ordering {
    /// The things, from first to last.
    pub order: Vec<usize>,
    pub facts: ByRole<Vec<Fact>>,
}

impl Fact {
    fn holds(self, place_of: &[usize]) -> bool {
        let is_at_an_end = |thing: usize| [0, place_of.len() - 1].contains(&place_of[thing]);
        match self {
            Self::Before(one, other) => place_of[one] < place_of[other],
            Self::JustBefore(one, other) => place_of[one] + 1 == place_of[other],
            Self::Together(one, other) => place_of[one].abs_diff(place_of[other]) == 1,
            Self::Apart(one, other) => place_of[one].abs_diff(place_of[other]) > 1,
            Self::AtAnEnd(thing) => is_at_an_end(thing),
            Self::Inside(thing) => !is_at_an_end(thing),
            Self::BeforePlace { thing, place } => place_of[thing] < place,
            Self::AfterPlace { thing, place } => place_of[thing] > place,
        }
    }

    /// None of them names a thing's place outright.
    fn all(count: usize) -> Vec<Self> {
        let mut facts = Vec::new();
        for thing in 0..count {
            facts.extend([Self::AtAnEnd(thing), Self::Inside(thing)]);
            facts.extend((2..count).map(|place| Self::BeforePlace { thing, place }));
            facts.extend((0..count - 2).map(|place| Self::AfterPlace { thing, place }));
            for other in (0..count).filter(|&other| other != thing) {
                facts.extend(
                    [Self::Before, Self::JustBefore, Self::Together, Self::Apart].map(|fact| fact(thing, other)),
                );
            }
        }
        facts
    }
}

impl Ordering {
    /// For 3 to [`MAX_THINGS`] things. The recipe must be able to word [`Fact::Before`].
    pub fn deal(count: usize, can_be_worded: impl Fn(Fact) -> bool, rng: &mut Rng) -> Self {
        // The things are first shown in their own order, so that is never the answer.
        let mut order: Vec<_> = (0..count).collect();
        while order.is_sorted() {
            order.shuffle(rng);
        }
        let mut truth = vec![0; count];
        for (place, &thing) in order.iter().enumerate() {
            truth[thing] = place;
        }
        let mut true_facts = Fact::all(count);
        true_facts.retain(|&fact| can_be_worded(fact) && fact.holds(&truth));
        let worlds = arrangements(count, count);
        let split = (0..TRIES).find_map(|_| {
            true_facts.shuffle(rng);
            split(&true_facts, &worlds)
        });
        let chain = |role| {
            let links = order.windows(2).skip(usize::from(role == Role::B)).step_by(2);
            links.map(|link| Fact::Before(link[0], link[1])).collect()
        };
        Self { facts: split.unwrap_or_else(|| ByRole::from_fn(chain)), order }
    }
}

/// Takes facts until they fix the order, drops those that others make needless, and deals the rest out.
fn split(true_facts: &[Fact], worlds: &[Vec<usize>]) -> Option<ByRole<Vec<Fact>>> {
    let fitting = |facts: &[Fact]| worlds.iter().filter(|world| facts.iter().all(|fact| fact.holds(world))).count();
    let enough = (1..=true_facts.len()).find(|&count| fitting(&true_facts[..count]) == 1)?;
    let mut facts = true_facts[..enough].to_vec();
    for at in (0..enough).rev() {
        let fact = facts.remove(at);
        if fitting(&facts) > 1 {
            facts.push(fact);
        }
    }
    let (a, b) = facts.split_at(facts.len() / 2);
    // Two facts each make a conversation, and three things leave no room for more than three answers.
    let (fewest_facts, fewest_answers) = if worlds[0].len() > 3 { (2, 4) } else { (1, 3) };
    let is_fair = [a, b].iter().all(|half| half.len() >= fewest_facts && fitting(half) >= fewest_answers);
    is_fair.then(|| ByRole { a: a.to_vec(), b: b.to_vec() })
}
