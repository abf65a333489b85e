//! Wires: a row of coloured wires, of which the rules say to cut one.

mod check;
mod invent;
mod manual;
mod rules;
pub mod survey;

use rand::Rng as _;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::defuse::casing::CasingParts;
use crate::defuse::checker::{Checker, Comparison};
use crate::defuse::module::{Context, Explanation, Module, MoveInfo, Outcome};
use crate::defuse::names::{Color, check_paints};
use crate::defuse::page::Block;
use crate::defuse::random::picks;
use crate::load::{Path, Report};
use crate::words::{joined, worded};
use crate::{Message, Refusal, Rng, messages, refusals};
use check::WiresFixture;
use rules::{WireParts, WireRules, WireSpec};

/// A dealt row of wires.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Wires {
    /// From the top.
    pub colors: Vec<Color>,
    /// Positions from 1.
    pub cut: Vec<usize>,
}

/// A row of wires.
#[derive(Serialize, TS)]
pub struct WiresFace {
    /// From the top.
    wires: Vec<Color>,
    /// Positions from 1.
    cut: Vec<usize>,
}

/// A move on a row of wires.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum WiresGesture {
    /// Cuts one wire.
    Cut {
        /// From 1.
        index: usize,
    },
}

messages! {
    enum WiresText {
        Title => "defuse-wires-title",
        Did { index: usize, color_name: Color } => "defuse-wires-did",
        Answer { index: usize, color_name: Color } => "defuse-wires-answer",
        Print { wires: String } => "defuse-print-wires",
        Wire { index: usize, color_name: Color, is_cut: bool } => "defuse-print-wire",
    }
}

refusals! {
    enum WiresRefusal {
        NoSuchWire { count: usize } => ("no-such-wire", "defuse-wires-refused-no-such-wire"),
        AlreadyCut => ("already-cut", "defuse-wires-refused-already-cut"),
    }
}

impl Module for Wires {
    type Parts = WireParts;
    type Rules = WireRules;
    type Fixture = WiresFixture;
    type Face = WiresFace;
    type Gesture = WiresGesture;

    const GESTURES: &[&str] = &["cut"];

    fn title() -> Message {
        WiresText::Title.into()
    }

    fn deal(WireSpec { parts, .. }: WireSpec<'_>, rng: &mut Rng) -> Option<Self> {
        Some(Self { colors: picks(&parts.colors, rng.random_range(parts.count.values()), rng), cut: Vec::new() })
    }

    fn face(&self, _: WireSpec<'_>) -> WiresFace {
        WiresFace { wires: self.colors.clone(), cut: self.cut.clone() }
    }

    fn print(WiresFace { wires, cut }: &WiresFace) -> String {
        let wire = |(color, index): (&Color, usize)| {
            worded(WiresText::Wire { index, color_name: color.clone(), is_cut: cut.contains(&index) })
        };
        worded(WiresText::Print { wires: joined(wires.iter().zip(1..).map(wire), "\n") })
    }

    fn act(&mut self, gesture: WiresGesture, context: Context<'_, Self>, _: MoveInfo) -> Result<Outcome, Refusal> {
        let WiresGesture::Cut { index } = gesture;
        let Some(color) = index.checked_sub(1).and_then(|at| self.colors.get(at)) else {
            return Err(WiresRefusal::NoSuchWire { count: self.colors.len() }.into());
        };
        if self.cut.contains(&index) {
            return Err(WiresRefusal::AlreadyCut.into());
        }
        self.cut.push(index);
        let is_right = context.rules.wire_to_cut(context.casing, &self.colors) == Some(index);
        Ok(Outcome::solves_if(is_right, WiresText::Did { index, color_name: color.clone() }))
    }

    fn explain(&self, Context { rules, casing, .. }: Context<'_, Self>) -> Option<Explanation> {
        let (applied, rule) = rules.rule_for(casing, &self.colors)?;
        let index = rule.cut.position(&self.colors)?;
        let color_name = self.colors.get(index - 1)?.clone();
        Some(Explanation::new(manual::cite(rules, applied)?, WiresText::Answer { index, color_name }))
    }

    fn manual(spec: WireSpec<'_>) -> Vec<Block> {
        manual::page(&spec)
    }

    fn check_parts(parts: &WireParts, at: &Path, report: &mut Report) {
        parts.count.check(&at.join("count"), report);
        check_paints(&parts.colors, &at.join("colors"), report);
    }

    fn has_rules(rules: &WireRules) -> bool {
        !rules.wires.is_empty()
    }

    fn check_rules(spec: WireSpec<'_>, checker: &mut Checker<'_>) {
        check::check(&spec, checker);
    }

    fn solve_fixture(fixture: &WiresFixture, rules: &WireRules) -> Comparison {
        fixture.solve(rules)
    }

    fn invent_parts(rng: &mut Rng) -> WireParts {
        invent::parts(rng)
    }

    fn invent(casing: &CasingParts, parts: &mut WireParts, rng: &mut Rng) -> WireRules {
        invent::rules(casing, parts, rng)
    }
}
