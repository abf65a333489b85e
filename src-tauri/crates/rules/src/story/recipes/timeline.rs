//! Our timeline: each memory has a keepsake, and the two work out which by what came before what.

use rand::seq::index::sample;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::messages::{Request, TimelineLine as Line};
use super::ordering::{Fact, MAX_THINGS, Ordering};
use super::puzzle::{Puzzle, check_distinct, clue, lock, request, verbatim};
use crate::load::{Path, Report};
use crate::markdown::bullets;
use crate::story::clue::Look;
use crate::story::lock::{Choice, Mechanism};
use crate::words::worded;
use crate::{ByRole, Rng};

const MIN_MEMORIES: usize = 4;
/// As many as the catalogue names.
const KEEPSAKES: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Timeline {
    /// Four or more things that happened, earliest first. A play uses up to five of them.
    #[serde(default)]
    #[schemars(length(max = 40), inner(length(min = 1, max = 120)))]
    memories: Vec<String>,
}

impl Timeline {
    pub(super) fn check(self, recipe: &Path, report: &mut Report) -> Self {
        let at = recipe.join("memories");
        if self.memories.len() < MIN_MEMORIES {
            request(Request::Memories { more: MIN_MEMORIES - self.memories.len() }, &at, report);
        }
        check_distinct(self.memories.iter().enumerate().map(|(index, text)| (at.join(index), text)), report);
        self
    }

    pub(super) fn deal(&self, rng: &mut Rng) -> Puzzle {
        let count = self.memories.len().min(MAX_THINGS);
        let mut chosen = sample(rng, self.memories.len(), count).into_vec();
        chosen.sort_unstable();
        let memories: Vec<_> = chosen.into_iter().map(|index| verbatim(&self.memories[index])).collect();
        let keepsakes: Vec<_> =
            sample(rng, KEEPSAKES, count).iter().map(|kind| worded(Line::Keepsake { kind })).collect();

        let word = |fact| {
            let (name, memory) = (|thing: usize| keepsakes[thing].clone(), |place: usize| memories[place].clone());
            match fact {
                Fact::Before(one, other) => Some(Line::Before { one: name(one), other: name(other) }),
                Fact::JustBefore(one, other) => Some(Line::JustBefore { one: name(one), other: name(other) }),
                Fact::Inside(one) => Some(Line::Inside { one: name(one) }),
                Fact::BeforePlace { thing, place } => {
                    Some(Line::BeforeMemory { one: name(thing), memory: memory(place) })
                }
                Fact::AfterPlace { thing, place } => {
                    Some(Line::AfterMemory { one: name(thing), memory: memory(place) })
                }
                Fact::Together(..) | Fact::Apart(..) | Fact::AtAnEnd(_) => None,
            }
        };
        let Ordering { order, facts } = Ordering::deal(count, |fact| word(fact).is_some(), rng);
        let album: String = memories.iter().zip(1..).map(|(memory, number)| format!("{number}. {memory}\n")).collect();
        let clues = ByRole::from_fn(|role| {
            let notes = bullets(facts[role].iter().filter_map(|&fact| word(fact)).map(worded));
            vec![
                clue("album", Line::Album, Look::Letter, album.clone()),
                clue(format!("notes-{role}"), Line::Notes, Look::Note, notes),
            ]
        });

        let label = |thing: usize| worded(Line::Option { one: keepsakes[thing].clone() });
        let options = (0..count).map(|thing| Choice { id: thing.to_string(), label: label(thing) }).collect();
        let mechanism = Mechanism::Order { options, solution: order.iter().map(usize::to_string).collect() };
        let in_order: Vec<_> = order.iter().map(|&thing| keepsakes[thing].clone()).collect();
        let hints =
            [Line::Nudge, Line::Method { one: in_order[0].clone() }, Line::Answer { order: in_order.join(", ") }];
        let matched = memories.into_iter().zip(in_order).map(|(memory, one)| worded(Line::Matched { memory, one }));
        let (narrative, lock) = (worded(Line::Narrative), lock(Line::Prompt, mechanism, hints));
        Puzzle { narrative, clues, lock, finding: bullets(matched) }
    }
}
