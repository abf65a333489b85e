//! What was it done with? Parcels that look alike change places, and the players see the changes by turns.
//!
//! One player knows what started where, and the other where the guilty parcel ended up. Changes only rearrange the
//! parcels, so to either alone every answer is exactly as likely as another.

use super::kind::Kind;
use super::puzzle::{Lead, Puzzle, Said, Step, Terms};
use crate::story::mystery::draw::Draw;
use crate::{ByRole, Rng, Role};

/// By level: parcels, turns, and the most changes in a turn.
const SIZES: [(usize, usize, usize); 5] = [(5, 4, 1), (5, 5, 1), (6, 5, 2), (6, 6, 2), (6, 8, 2)];
const MAX_ATTEMPTS: usize = 10_000;

/// Places are people's hands, or pigeonholes in a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Swap([usize; 2]),
    /// Each parcel goes to the next place named, and the last to the first.
    Round([usize; 3]),
    Reverse,
    /// Each goes one place up, and the last to the first.
    Up,
    Down,
}

pub struct Trail {
    /// Who holds the parcels. With nobody, they are in pigeonholes.
    pub holders: Vec<usize>,
    /// The options, as positions among the incident's means.
    pub means: Vec<usize>,
    /// The option that starts in each place.
    pub start: Vec<usize>,
    pub knows_the_start: Role,
    pub end: usize,
    /// Each change has its turn, from 0.
    pub puzzle: Puzzle<(usize, Change)>,
}

impl Change {
    fn moves(self, place: usize, count: usize) -> usize {
        let along = |ring: &[usize]| ring.iter().position(|&it| it == place).map(|at| ring[(at + 1) % ring.len()]);
        match self {
            Self::Swap(ring) => along(&ring).unwrap_or(place),
            Self::Round(ring) => along(&ring).unwrap_or(place),
            Self::Reverse => count - 1 - place,
            Self::Up => (place + 1) % count,
            Self::Down => (place + count - 1) % count,
        }
    }
}

impl Trail {
    pub fn deal(terms: &Terms<'_>, rng: &mut Rng) -> Option<Self> {
        let (count, length, most) = SIZES[terms.level];
        let (is_by_hand, knows_the_start) = (!terms.is_second_form(Kind::Trail), rng.role());
        let (people, start, first) = (terms.everyone(rng), rng.some(count, count), rng.below(count));
        let (turns, path) = (0..MAX_ATTEMPTS).find_map(|_| wander(first, count, length, most, is_by_hand, rng))?;

        let holder = |turn: usize| if turn.is_multiple_of(2) { knows_the_start.other() } else { knows_the_start };
        let mut said = ByRole::<Vec<Said<_>>>::default();
        let changes = turns.iter().enumerate().flat_map(|(turn, all)| all.iter().map(move |&change| (turn, change)));
        for (at, (turn, change)) in changes.enumerate() {
            // Of two who swapped, the one who has said less tells of it.
            let spoken = |place: usize| said.a.iter().chain(&said.b).filter(|it| it.by == people[place]).count();
            let change = match change {
                Change::Swap([x, y]) if is_by_hand && spoken(y) < spoken(x) => Change::Swap([y, x]),
                _ => change,
            };
            let by = match change {
                Change::Swap([x, _]) | Change::Round([x, ..]) if is_by_hand => people[x],
                _ => people[at % people.len()],
            };
            said[holder(turn)].push(Said { by, fact: (turn, change) });
        }
        let lead = Lead { holder: holder(length - 1), by: said[holder(length - 1)].last()?.by };
        let moved = (0..length).rev().filter(|&turn| path[turn] != path[turn + 1]);
        let steps = moved.map(|turn| Step::Narrows { unknown: turn, values: vec![path[turn]] }).collect();
        Some(Self {
            holders: if is_by_hand { people[..count].to_vec() } else { Vec::new() },
            means: rng.some(count, terms.stock.means),
            puzzle: Puzzle { options: count, answer: start[first], said, lead, steps },
            start,
            knows_the_start,
            end: path[length],
        })
    }
}

/// The changes of each turn, and where the guilty parcel is before each and after the last.
/// It rests for one turn at most, nothing goes straight back, and no swap is undone within two turns.
fn wander(
    first: usize,
    count: usize,
    length: usize,
    most: usize,
    is_by_hand: bool,
    rng: &mut Rng,
) -> Option<(Vec<Vec<Change>>, Vec<usize>)> {
    let (mut turns, mut path) = (Vec::<Vec<Change>>::new(), vec![first]);
    let rest = rng.below(2 * length);
    for turn in 0..length {
        let (changes, next) = (0..count * count).find_map(|_| {
            let at = rng.some(4, count);
            let whole_row = [Change::Reverse, Change::Up, Change::Down][rng.below(3)];
            let changes = match rng.below(4) {
                0 if is_by_hand => vec![Change::Round([at[0], at[1], at[2]])],
                0 if !turns.contains(&vec![whole_row]) => vec![whole_row],
                _ => at.chunks(2).take(most).map(|two| Change::Swap([two[0], two[1]])).collect(),
            };
            let next = changes.iter().fold(path[turn], |place, change| change.moves(place, count));
            let goes_back = turn > 0 && next == path[turn - 1];
            let undoes = |change: &Change| {
                let Change::Swap([x, y]) = *change else { return false };
                turns.iter().rev().take(2).any(|late| late.contains(change) || late.contains(&Change::Swap([y, x])))
            };
            ((next == path[turn]) == (turn == rest) && !goes_back && !changes.iter().any(undoes))
                .then_some((changes, next))
        })?;
        turns.push(changes);
        path.push(next);
    }
    Some((turns, path))
}
