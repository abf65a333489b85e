//! Who said it: a seating plan that calls people by their sayings, while only the partner knows whose those are.

use indexmap::IndexMap;
use rand::seq::{IndexedRandom, SliceRandom};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::messages::{Request, SeatingLine as Line};
use super::ordering::{Fact, MAX_THINGS, Ordering};
use super::puzzle::{Puzzle, check_distinct, clue, lock, request, verbatim};
use crate::load::{Path, Report};
use crate::markdown::bullets;
use crate::story::clue::Look;
use crate::story::lock::{Choice, Mechanism};
use crate::typed::fold;
use crate::words::worded;
use crate::{ByRole, Rng, Role};

const MIN_SPEAKERS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct WhoSaidIt {
    /// Things that three or more people say, each as `{ text: Mustn't grumble, who: Gran }`.
    #[serde(default)]
    #[schemars(length(max = 40))]
    sayings: Vec<Saying>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Saying {
    /// What they say.
    #[schemars(length(min = 1, max = 120))]
    text: String,
    /// Who says it.
    #[schemars(length(min = 1, max = 40))]
    who: String,
}

impl WhoSaidIt {
    pub(super) fn check(self, recipe: &Path, report: &mut Report) -> Self {
        let (at, speakers) = (recipe.join("sayings"), self.by_speaker().len());
        if speakers < MIN_SPEAKERS {
            request(Request::Speakers { more: MIN_SPEAKERS - speakers }, &at, report);
        }
        check_distinct(
            self.sayings.iter().enumerate().map(|(index, it)| (at.join(index).join("text"), &it.text)),
            report,
        );
        self
    }

    pub(super) fn deal(&self, rng: &mut Rng) -> Puzzle {
        let mut guests: Vec<&Saying> = self.by_speaker().values().filter_map(|all| all.choose(rng).copied()).collect();
        guests.shuffle(rng);
        guests.truncate(MAX_THINGS);
        let (name, saying) =
            (|guest: usize| verbatim(&guests[guest].who), |guest: usize| unquoted(&guests[guest].text));
        let knows = |role, guest: usize| Role::BOTH[guest % 2] == role;

        let word = |fact, reader| {
            let called = |guest| match knows(reader, guest) {
                true => format!("**{}**", name(guest)),
                false => worded(Line::Whoever { saying: saying(guest) }),
            };
            match fact {
                Fact::Before(one, other) => Some(Line::LeftOf { one: called(one), other: called(other) }),
                Fact::JustBefore(one, other) => Some(Line::JustLeftOf { one: called(one), other: called(other) }),
                Fact::Together(one, other) => Some(Line::Together { one: called(one), other: called(other) }),
                Fact::Apart(one, other) => Some(Line::Apart { one: called(one), other: called(other) }),
                Fact::AtAnEnd(one) => Some(Line::AtAnEnd { one: called(one) }),
                Fact::Inside(one) => Some(Line::Inside { one: called(one) }),
                Fact::BeforePlace { .. } | Fact::AfterPlace { .. } => None,
            }
        };
        let Ordering { order, facts } = Ordering::deal(guests.len(), |fact| word(fact, Role::A).is_some(), rng);
        let said = |guest| worded(Line::Said { name: name(guest), saying: saying(guest) });
        let clues = ByRole::from_fn(|role| {
            let plan = bullets(facts[role].iter().filter_map(|&fact| word(fact, role)).map(worded));
            let overheard = bullets((0..guests.len()).filter(|&guest| knows(role, guest)).map(said));
            vec![
                clue(format!("plan-{role}"), Line::Plan, Look::Note, plan),
                clue(format!("overheard-{role}"), Line::Overheard, Look::Letter, overheard),
            ]
        });

        let option = |(guest, it): (usize, &&Saying)| Choice { id: guest.to_string(), label: it.who.trim().to_owned() };
        let options = guests.iter().enumerate().map(option).collect();
        let mechanism = Mechanism::Order { options, solution: order.iter().map(usize::to_string).collect() };
        let names: Vec<_> = order.iter().map(|&guest| name(guest)).collect();
        let hints = [Line::Nudge, Line::Method { one: names[0].clone() }, Line::Answer { order: names.join(", ") }];
        let (narrative, lock) = (worded(Line::Narrative), lock(Line::Prompt, mechanism, hints));
        Puzzle { narrative, clues, lock, finding: bullets(order.into_iter().map(said)) }
    }

    fn by_speaker(&self) -> IndexMap<String, Vec<&Saying>> {
        let mut speakers = IndexMap::<_, Vec<_>>::new();
        for saying in &self.sayings {
            speakers.entry(fold(&saying.who)).or_default().push(saying);
        }
        speakers
    }
}

/// The puzzle puts its own quotation marks round a saying.
fn unquoted(text: &str) -> String {
    let inner = text.trim().strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”']));
    verbatim(inner.unwrap_or(text))
}
