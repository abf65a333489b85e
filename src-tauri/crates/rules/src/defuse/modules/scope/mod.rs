//! Scope: the Expert's three knobs tune a trace that only the Technician can see, until it covers its ghost.

mod trace;

use rand::Rng as _;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::defuse::cases::{self, Case, CaseFixture};
use crate::defuse::casing::CasingParts;
use crate::defuse::checker::{Checker, Comparison};
use crate::defuse::live::LiveModule;
use crate::defuse::module::{Context, Explanation, Module, MoveInfo, Outcome, SpecOf, TECHNICIAN, try_once};
use crate::defuse::page::Block;
use crate::defuse::random::some_of;
use crate::words::worded;
use crate::{Message, Refusal, Rng, Role, messages, refusals};
use trace::{STEPS, Trace, Wiring};

const KNOBS: usize = 3;

/// The scope's key under `ruleset`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ScopeRules {
    /// Which knob sets what, such as `then: { height: 2, peaks: 3, shape: 1 }`. The first rule that fits is used.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 8))]
    scope: Vec<Case<Wiring>>,
}

/// A dealt scope.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scope {
    trace: Trace,
    ghost: Trace,
    /// Which knobs count down as they turn clockwise. No manual says, so that it has to be found by trying.
    reversed: [bool; KNOBS],
    twists: usize,
    tried: Vec<Trace>,
}

/// The scope's screen.
#[derive(Serialize, TS)]
pub struct ScopeFace {
    /// The line that the knobs change.
    trace: Trace,
    /// The line that it must cover.
    ghost: Trace,
    /// How often a knob has been turned.
    twists: usize,
}

/// Unmarked knobs.
#[derive(Serialize, TS)]
pub struct ScopeInstrument {
    /// How many.
    knobs: usize,
}

/// A move on the scope.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ScopeGesture {
    /// The Expert turns a knob.
    Twist {
        /// From 1.
        knob: usize,
        /// Clicks clockwise, from -4 to 4.
        by: i8,
    },
    /// The Technician locks the trace.
    Lock {
        /// The face's `twists`. If a knob has turned since, the move is refused.
        #[ts(optional)]
        twists: Option<usize>,
    },
}

messages! {
    enum ScopeText {
        Title => "defuse-scope-title",
        Instructions => "defuse-scope-instructions",
        Did { trace: Message } => "defuse-scope-did",
        Answer { ghost: Message } => "defuse-scope-answer",
        Print { trace: String, ghost: String } => "defuse-print-scope",
        PrintKnobs { knobs: usize } => "defuse-print-knobs",
    }
}

refusals! {
    enum ScopeRefusal {
        NoSuchTwist => ("no-such-twist", "defuse-scope-refused-no-such-twist"),
        Moved => ("moved", "defuse-scope-refused-moved"),
    }
}

impl Module for Scope {
    type Parts = ();
    type Rules = ScopeRules;
    type Fixture = CaseFixture<Wiring>;
    type Face = ScopeFace;
    type Gesture = ScopeGesture;

    const GESTURES: &[&str] = &["twist", "lock"];

    fn title() -> Message {
        ScopeText::Title.into()
    }

    /// Every knob starts wrong.
    fn deal(_: SpecOf<'_, Self>, rng: &mut Rng) -> Option<Self> {
        let ghost = Trace::random(rng);
        let trace =
            (1..=KNOBS).fold(ghost, |trace, knob| trace.twisted(Wiring::PLAIN, knob, rng.random_range(1..STEPS)));
        Some(Self { trace, ghost, reversed: rng.random(), twists: 0, tried: Vec::new() })
    }

    fn face(&self, _: SpecOf<'_, Self>) -> ScopeFace {
        ScopeFace { trace: self.trace, ghost: self.ghost, twists: self.twists }
    }

    fn print(ScopeFace { trace, ghost, .. }: &ScopeFace) -> String {
        worded(ScopeText::Print { trace: trace.to_string(), ghost: ghost.to_string() })
    }

    fn may_act(role: Role, gesture: &ScopeGesture) -> bool {
        (role == TECHNICIAN) == matches!(gesture, ScopeGesture::Lock { .. })
    }

    fn act(&mut self, gesture: ScopeGesture, context: Context<'_, Self>, _: MoveInfo) -> Result<Outcome, Refusal> {
        match gesture {
            ScopeGesture::Twist { knob, by } => {
                if !(1..=KNOBS).contains(&knob) || !(1..STEPS).contains(&by.saturating_abs()) {
                    return Err(ScopeRefusal::NoSuchTwist.into());
                }
                let wiring = cases::decide(&context.rules.scope, context.casing).unwrap_or(Wiring::PLAIN);
                self.trace = self.trace.twisted(wiring, knob, if self.reversed[knob - 1] { -by } else { by });
                self.twists += 1;
                Ok(Outcome::Continues)
            }
            ScopeGesture::Lock { twists } => {
                if self.trace != self.ghost && twists.is_some_and(|seen| seen != self.twists) {
                    return Err(ScopeRefusal::Moved.into());
                }
                try_once(&mut self.tried, &self.trace)?;
                Ok(Outcome::solves_if(self.trace == self.ghost, ScopeText::Did { trace: self.trace.describe() }))
            }
        }
    }

    fn explain(&self, Context { rules, casing, .. }: Context<'_, Self>) -> Option<Explanation> {
        Some(Explanation::new(cases::cite(&rules.scope, casing)?, ScopeText::Answer { ghost: self.ghost.describe() }))
    }

    fn manual(spec: SpecOf<'_, Self>) -> Vec<Block> {
        cases::page(ScopeText::Instructions, &spec.rules.scope, spec.casing)
    }

    fn has_rules(rules: &ScopeRules) -> bool {
        !rules.scope.is_empty()
    }

    fn check_rules(spec: SpecOf<'_, Self>, checker: &mut Checker<'_>) {
        cases::check(&spec.rules.scope, spec.casing, checker);
        for (index, _) in spec.rules.scope.iter().enumerate().filter(|(_, case)| !case.then.is_sound()) {
            let message = format!("Rule {} gives one knob two jobs.", index + 1);
            checker.report.error(&checker.rules_at.join(index), message, "Use each of 1, 2 and 3 once.");
        }
    }

    fn solve_fixture(fixture: &Self::Fixture, rules: &ScopeRules) -> Comparison {
        cases::compare(fixture, &rules.scope)
    }

    fn invent(casing: &CasingParts, (): &mut (), rng: &mut Rng) -> ScopeRules {
        let orders = some_of(&[[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]], 3, rng);
        let wirings = orders.into_iter().map(|[height, peaks, shape]| Wiring { height, peaks, shape });
        ScopeRules { scope: cases::invent(wirings.collect(), casing, rng) }
    }
}

impl LiveModule for Scope {
    type Instrument = ScopeInstrument;

    fn instrument(&self) -> ScopeInstrument {
        ScopeInstrument { knobs: KNOBS }
    }

    fn print_instrument(ScopeInstrument { knobs }: &ScopeInstrument) -> String {
        worded(ScopeText::PrintKnobs { knobs: *knobs })
    }
}
