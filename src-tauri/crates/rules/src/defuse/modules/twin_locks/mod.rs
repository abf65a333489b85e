//! Twin Locks: each player sees the pattern of the other's lock, and both must turn the right key at once.

mod teeth;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::defuse::cases::{self, Case, CaseFixture};
use crate::defuse::casing::CasingParts;
use crate::defuse::checker::{Checker, Comparison};
use crate::defuse::live::{LiveModule, lag_allowed};
use crate::defuse::module::{Context, Explanation, Module, MoveInfo, Outcome, SpecOf, TECHNICIAN, try_once};
use crate::defuse::page::Block;
use crate::defuse::random::some_of;
use crate::words::{joined, worded};
use crate::{Argument, ByRole, Message, Refusal, Rng, Role, messages, refusals};
use teeth::{Fit, KEYS, Teeth};

/// How long a turned key waits for the other before it springs back, on a link with no lag.
const WINDOW_MS: u64 = 2000;

/// The twin locks' key under `ruleset`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct TwinLocksRules {
    /// How a key fits its lock's pattern: `then: same`, `backwards` or `opposite`. The first rule that fits is used.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 8))]
    twin_locks: Vec<Case<Fit>>,
}

/// A dealt pair of locks.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TwinLocks {
    /// Of each role's own lock, which only the other can see.
    patterns: ByRole<Teeth>,
    keys: ByRole<Vec<Teeth>>,
    turns: ByRole<Option<Turn>>,
    tried: Vec<ByRole<Teeth>>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Turn {
    key: Teeth,
    at: u64,
    lag: u64,
}

/// One player's lock.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TwinLocksEnd {
    /// Their own ring.
    keys: Vec<Teeth>,
    /// The pattern of the other player's lock.
    partner_pattern: Teeth,
    /// When the key that they last turned springs back, by the clock's `elapsedMs`.
    turned_until: Option<u64>,
    /// The same for the other player's.
    partner_turned_until: Option<u64>,
}

/// A move on either lock.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum TwinLocksGesture {
    /// Turns a key. Alone, it springs back at no cost.
    Turn {
        /// Its place on the player's own ring, from 1.
        key: usize,
    },
}

messages! {
    enum LocksText {
        Title => "defuse-twin-locks-title",
        Instructions => "defuse-twin-locks-instructions",
        Did { on_box: Argument, on_panel: Argument } => "defuse-twin-locks-did",
        Answer { on_box: Argument, on_panel: Argument } => "defuse-twin-locks-answer",
        Key { number: usize, teeth: Argument } => "defuse-print-lock-key",
        Print { pattern: Argument, keys: String, is_turned: bool, is_other_turned: bool, role: String } => "defuse-print-locks",
    }
}

refusals! {
    enum LocksRefusal {
        NoSuchKey { count: usize } => ("no-such-key", "defuse-twin-locks-refused-no-such-key"),
    }
}

impl Module for TwinLocks {
    type Parts = ();
    type Rules = TwinLocksRules;
    type Fixture = CaseFixture<Fit>;
    type Face = TwinLocksEnd;
    type Gesture = TwinLocksGesture;

    const GESTURES: &[&str] = &["turn"];

    fn title() -> Message {
        LocksText::Title.into()
    }

    fn deal(_: SpecOf<'_, Self>, rng: &mut Rng) -> Option<Self> {
        let ((a, a_keys), (b, b_keys)) = (Teeth::deal(rng), Teeth::deal(rng));
        let keys = ByRole { a: a_keys, b: b_keys };
        Some(Self { patterns: ByRole { a, b }, keys, turns: ByRole::default(), tried: Vec::new() })
    }

    fn face(&self, _: SpecOf<'_, Self>) -> TwinLocksEnd {
        self.end(TECHNICIAN)
    }

    fn print(face: &TwinLocksEnd) -> String {
        face.print(TECHNICIAN)
    }

    fn may_act(_: Role, _: &TwinLocksGesture) -> bool {
        true
    }

    fn act(
        &mut self,
        gesture: TwinLocksGesture,
        context: Context<'_, Self>,
        info: MoveInfo,
    ) -> Result<Outcome, Refusal> {
        let (TwinLocksGesture::Turn { key }, MoveInfo { role, moment, .. }) = (gesture, info);
        let key = key.checked_sub(1).and_then(|at| self.keys[role].get(at));
        let key = *key.ok_or(LocksRefusal::NoSuchKey { count: KEYS })?;
        let turn = Turn { key, at: moment.now, lag: lag_allowed(moment) };
        self.turns[role] = Some(turn);
        let Some(other) = self.turns[role.other()].filter(|other| turn.at <= other.until() + turn.lag) else {
            return Ok(Outcome::Continues);
        };
        let turned = ByRole::from_fn(|whose| if whose == role { key } else { other.key });
        try_once(&mut self.tried, &turned)?;
        self.interrupt();
        let did = LocksText::Did { on_box: turned.a.describe(), on_panel: turned.b.describe() };
        Ok(Outcome::solves_if(self.answer(&context) == Some(turned), did))
    }

    fn interrupt(&mut self) {
        self.turns = ByRole::default();
    }

    fn explain(&self, context: Context<'_, Self>) -> Option<Explanation> {
        let ByRole { a, b } = self.answer(&context)?;
        let answer = LocksText::Answer { on_box: a.describe(), on_panel: b.describe() };
        Some(Explanation::new(cases::cite(&context.rules.twin_locks, context.casing)?, answer))
    }

    fn manual(spec: SpecOf<'_, Self>) -> Vec<Block> {
        cases::page(LocksText::Instructions, &spec.rules.twin_locks, spec.casing)
    }

    fn has_rules(rules: &TwinLocksRules) -> bool {
        !rules.twin_locks.is_empty()
    }

    fn check_rules(spec: SpecOf<'_, Self>, checker: &mut Checker<'_>) {
        cases::check(&spec.rules.twin_locks, spec.casing, checker);
    }

    fn solve_fixture(fixture: &Self::Fixture, rules: &TwinLocksRules) -> Comparison {
        cases::compare(fixture, &rules.twin_locks)
    }

    fn invent(casing: &CasingParts, (): &mut (), rng: &mut Rng) -> TwinLocksRules {
        TwinLocksRules { twin_locks: cases::invent(some_of(&Fit::ALL, 3, rng), casing, rng) }
    }
}

impl LiveModule for TwinLocks {
    type Instrument = TwinLocksEnd;

    const NEEDS_BOTH_SCREENS: bool = true;

    fn instrument(&self) -> TwinLocksEnd {
        self.end(TECHNICIAN.other())
    }

    fn print_instrument(instrument: &TwinLocksEnd) -> String {
        instrument.print(TECHNICIAN.other())
    }
}

impl TwinLocks {
    fn end(&self, role: Role) -> TwinLocksEnd {
        TwinLocksEnd {
            keys: self.keys[role].clone(),
            partner_pattern: self.patterns[role.other()],
            turned_until: self.turns[role].map(Turn::until),
            partner_turned_until: self.turns[role.other()].map(Turn::until),
        }
    }

    fn answer(&self, context: &Context<'_, Self>) -> Option<ByRole<Teeth>> {
        let fit = cases::decide(&context.rules.twin_locks, context.casing)?;
        Some(ByRole::from_fn(|role| fit.key_for(self.patterns[role])))
    }
}

impl Turn {
    fn until(self) -> u64 {
        self.at + WINDOW_MS + self.lag
    }
}

impl TwinLocksEnd {
    fn print(&self, role: Role) -> String {
        let keys = self
            .keys
            .iter()
            .enumerate()
            .map(|(at, key)| worded(LocksText::Key { number: at + 1, teeth: key.describe() }));
        worded(LocksText::Print {
            pattern: self.partner_pattern.describe(),
            keys: joined(keys, "\n"),
            is_turned: self.turned_until.is_some(),
            is_other_turned: self.partner_turned_until.is_some(),
            role: role.to_string(),
        })
    }
}
