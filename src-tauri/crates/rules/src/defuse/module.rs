//! What a kind of module must provide. Each kind implements [`Module`] in its own folder under `modules`.

use std::fmt::Debug;

use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

use super::casing::{Casing, CasingParts};
use super::checker::{Checker, Comparison};
use super::page::Block;
use super::timer::Timer;
use crate::load::{Path, Report};
use crate::{Message, Moment, Refusal, Rng, Role, refusals};

/// The role that sees the device. The other is the Expert.
pub const TECHNICIAN: Role = Role::A;

/// A kind of module. `Self` is one that has been dealt, with what has been done to it, as saves hold it.
/// It stores no answer: the rules work that out at each move.
pub trait Module: Clone + Debug + Serialize + DeserializeOwned {
    /// What it is dealt from: its entry under `modules` in a game file, or `()` for none.
    type Parts: Clone + Debug + Default + Serialize + DeserializeOwned + JsonSchema;
    /// A struct whose fields are its keys under `ruleset`. Each needs a default.
    type Rules: Clone + Debug + Default + Serialize + DeserializeOwned + JsonSchema;
    /// One entry of its list under `fixtures`.
    type Fixture: DeserializeOwned + JsonSchema;
    /// How it looks from outside.
    type Face: Serialize + TS;
    /// Its moves: an enum tagged by `type`.
    type Gesture: Debug + DeserializeOwned + TS;

    /// The `type` of each gesture. No two kinds may share one.
    const GESTURES: &[&str];

    /// What players call it.
    fn title() -> Message;

    /// None only if a list is empty, which the checks rule out.
    fn deal(spec: SpecOf<'_, Self>, rng: &mut Rng) -> Option<Self>;

    /// Holds nothing that the Technician may not know.
    fn face(&self, spec: SpecOf<'_, Self>) -> Self::Face;

    /// A face as Markdown, complete enough to play from.
    fn print(face: &Self::Face) -> String;

    /// Whether this role holds the control that makes the gesture.
    fn may_act(role: Role, _gesture: &Self::Gesture) -> bool {
        role == TECHNICIAN
    }

    /// Whether a gesture that names no module is for this one, rather than another of its kind.
    fn is_waiting_for(&self, _gesture: &Self::Gesture) -> bool {
        false
    }

    /// Judges a move. After a refusal, any change to `self` is thrown away.
    fn act(&mut self, gesture: Self::Gesture, context: Context<'_, Self>, info: MoveInfo) -> Result<Outcome, Refusal>;

    /// The game was paused or has ended, so whatever a finger was holding is let go at no cost.
    fn interrupt(&mut self) {}

    /// For the debrief. None only if the rules have no answer, which the checks rule out.
    fn explain(&self, context: Context<'_, Self>) -> Option<Explanation>;

    /// Its page of the manual.
    fn manual(spec: SpecOf<'_, Self>) -> Vec<Block>;

    /// Moves any rules that a file wrote among the parts to where they belong, and says where they were written.
    fn take_rules_from_parts(_parts: &mut Self::Parts, _rules: &mut Self::Rules) -> Option<Path> {
        None
    }

    /// Checks its parts, whether or not a level uses it. `at` is their place in the file.
    fn check_parts(_parts: &Self::Parts, _at: &Path, _report: &mut Report) {}

    /// Whether the ruleset has anything for it.
    fn has_rules(rules: &Self::Rules) -> bool;

    /// Checks that every module that can be dealt has exactly one answer. Called if a level uses it and it has rules.
    fn check_rules(spec: SpecOf<'_, Self>, checker: &mut Checker<'_>);

    /// Works a fixture out by the rules.
    fn solve_fixture(fixture: &Self::Fixture, rules: &Self::Rules) -> Comparison;

    /// Its parts in an endless game, drawn before any kind's rules. A new kind must not draw here, since that would
    /// change the manual of every existing code: it can alter its parts in [`Module::invent`].
    fn invent_parts(_rng: &mut Rng) -> Self::Parts {
        Self::Parts::default()
    }

    /// Its rules in an endless game. They must pass [`Module::check_rules`], and a seed must always give the same.
    fn invent(casing: &CasingParts, parts: &mut Self::Parts, rng: &mut Rng) -> Self::Rules;
}

/// One kind's share of a game: what it is dealt from, and the rules that solve it.
pub struct Spec<'a, Parts, Rules> {
    /// What casings are dealt from.
    pub casing: &'a CasingParts,
    /// See [`Module::Parts`].
    pub parts: &'a Parts,
    /// See [`Module::Rules`].
    pub rules: &'a Rules,
}

/// The [`Spec`] of a kind.
pub type SpecOf<'a, M> = Spec<'a, <M as Module>::Parts, <M as Module>::Rules>;

/// All that a dealt module's answer depends on, besides the module itself.
pub struct Context<'a, M: Module> {
    /// See [`Module::Parts`].
    pub parts: &'a M::Parts,
    /// See [`Module::Rules`].
    pub rules: &'a M::Rules,
    /// The outside of its device.
    pub casing: &'a Casing,
    /// It also counts the strikes.
    pub timer: &'a Timer,
}

/// The circumstances of a move.
#[derive(Clone, Copy)]
pub struct MoveInfo {
    /// Who made it.
    pub role: Role,
    /// When it reached the host.
    pub moment: Moment,
    /// Whether every module is safe, apart from those that only need tending.
    pub is_rest_safe: bool,
}

/// What an accepted move did.
pub enum Outcome {
    /// The module is still armed.
    Continues,
    /// The module is safe.
    Solves,
    /// With what was done, for the debrief.
    Strikes(Message),
}

impl Outcome {
    /// For a move that settles the module one way or the other.
    pub fn solves_if(is_right: bool, did: impl Into<Message>) -> Self {
        if is_right { Self::Solves } else { Self::Strikes(did.into()) }
    }
}

/// How a module is solved.
pub struct Explanation {
    /// The part of the manual that applied.
    pub rule: Message,
    /// What followed from it.
    pub answer: Message,
}

impl Explanation {
    /// From a kind's own messages.
    pub fn new(rule: impl Into<Message>, answer: impl Into<Message>) -> Self {
        Self { rule: rule.into(), answer: answer.into() }
    }
}

refusals! {
    enum RepeatRefusal {
        AlreadyTried => ("already-tried", "defuse-refused-already-tried"),
    }
}

/// Records an answer, or refuses one that was given before, so that a double tap never costs two strikes.
pub fn try_once<T: PartialEq + Clone>(tried: &mut Vec<T>, answer: &T) -> Result<(), Refusal> {
    if tried.contains(answer) {
        return Err(RepeatRefusal::AlreadyTried.into());
    }
    tried.push(answer.clone());
    Ok(())
}
