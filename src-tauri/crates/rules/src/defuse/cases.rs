//! A list of rules that ask only about the casing, of which the first that fits is used.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::casing::{Casing, CasingParts};
use super::checker::{Checker, Comparison};
use super::condition::{CasingCondition, notes};
use super::page::Block;
use super::survey::Survey;
use super::wording::{cited, sentence};
use crate::{Message, Rng, messages};

/// What such a rule can decide.
pub trait Verdict: Copy {
    /// How a rule's sentence ends.
    fn clause(self) -> Message;
}

/// One rule.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "{T}Rule")]
pub struct Case<T> {
    /// All of these must hold. Leave it out of the last rule, so that every device has an answer.
    #[serde(default, rename = "if")]
    pub when: CasingCondition,
    /// What the rule decides.
    pub then: T,
}

/// A device, and what the rules should decide for it.
#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "{T}Fixture")]
pub struct CaseFixture<T> {
    #[serde(flatten)]
    casing: Casing,
    /// The `then` of the rule that should apply.
    expect: T,
}

messages! {
    enum CasesText {
        FirstThatFits => "defuse-first-that-fits",
    }
}

impl<T: Verdict> Case<T> {
    fn sentence(&self) -> Message {
        sentence(&self.when.clauses(), self.then.clause())
    }
}

/// What the first rule that fits decides.
pub fn decide<T: Verdict>(cases: &[Case<T>], casing: &Casing) -> Option<T> {
    cases.iter().find(|case| case.when.holds(casing)).map(|case| case.then)
}

/// That rule, as the debrief quotes it.
pub fn cite<T: Verdict>(cases: &[Case<T>], casing: &Casing) -> Option<Message> {
    let (case, number) = cases.iter().zip(1..).find(|(case, _)| case.when.holds(casing))?;
    Some(cited(number, case.sentence()))
}

/// A page of the manual: the instructions, then the list.
pub fn page<T: Verdict>(instructions: impl Into<Message>, cases: &[Case<T>], parts: &CasingParts) -> Vec<Block> {
    let mut blocks = vec![
        Block::Paragraph(instructions.into()),
        Block::Paragraph(CasesText::FirstThatFits.into()),
        Block::Rules(cases.iter().map(Case::sentence).collect()),
    ];
    blocks.extend(notes(cases.iter().map(|case| &case.when), parts));
    blocks
}

/// Reports a device that no rule fits, and each rule that can never apply.
pub fn check<T>(cases: &[Case<T>], parts: &CasingParts, checker: &mut Checker<'_>) {
    let survey = Survey::of_casings(parts, cases.iter().map(|case| &case.when));
    checker.check_coverage(cases.len(), &[&survey]);
}

/// Works a fixture out.
pub fn compare<T: Verdict>(fixture: &CaseFixture<T>, cases: &[Case<T>]) -> Comparison {
    let words = |verdict: T| format!("“{}”", verdict.clause().to_string().replace("**", ""));
    Comparison { expected: words(fixture.expect), found: decide(cases, &fixture.casing).map(words) }
}

/// A rule for each of three verdicts. The first two ask about different things, so that each can apply.
pub fn invent<T>(verdicts: Vec<T>, parts: &CasingParts, rng: &mut Rng) -> Vec<Case<T>> {
    let first = loop {
        let when = CasingCondition::invent(parts, rng);
        if when.last_digit.is_none() && when.vowel.is_none() {
            break when;
        }
    };
    let conditions = [first, CasingCondition::invent_for_serial(rng), CasingCondition::default()];
    conditions.into_iter().zip(verdicts).map(|(when, then)| Case { when, then }).collect()
}
