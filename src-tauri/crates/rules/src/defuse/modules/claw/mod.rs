//! Claw: the Technician steers sideways and the Expert up and down, and each sees only the bars in the other's way.

mod cabinet;
mod ends;

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::defuse::cases::{self, Case, CaseFixture};
use crate::defuse::casing::CasingParts;
use crate::defuse::checker::{Checker, Comparison};
use crate::defuse::grid::Square;
use crate::defuse::live::LiveModule;
use crate::defuse::module::{Context, Explanation, Module, MoveInfo, Outcome, SpecOf, TECHNICIAN, try_once};
use crate::defuse::page::Block;
use crate::defuse::random::{one_of, some_of};
use crate::{Argument, Conjunction, Message, Refusal, Rng, Role, messages, refusals};
use cabinet::{Cabinet, SIDE, Way};
use ends::{ClawFace, ClawInstrument, PlacedPrize, Prize};

/// How many steps each player has to make on the way to any prize.
const STEPS_EACH: RangeInclusive<usize> = 2..=4;

/// The claw's key under `ruleset`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ClawRules {
    /// Which prize to grab: `then: fish`, `shell` or `anchor`. The first rule that fits is used.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 8))]
    claw: Vec<Case<Prize>>,
}

/// A dealt claw.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Claw {
    #[serde(flatten)]
    cabinet: Cabinet,
    claw: Square,
    prizes: Vec<PlacedPrize>,
    bumped: Vec<(Square, Way)>,
    grabbed: Vec<Prize>,
}

/// A move on the claw.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ClawGesture {
    /// Moves it one square: left or right for the Technician, and up or down for the Expert.
    Steer {
        /// Which way.
        way: Way,
        /// Where the player saw it. If it has moved since, the move is refused.
        #[ts(optional)]
        from: Option<Square>,
    },
    /// The Technician picks up what is under it.
    Grab {
        /// As for `steer`.
        #[ts(optional)]
        from: Option<Square>,
    },
}

messages! {
    enum ClawText {
        Title => "defuse-claw-title",
        Instructions => "defuse-claw-instructions",
        Way { way: &'static str } => "defuse-claw-way",
        DidBump { way: &'static str, square: Square } => "defuse-claw-did-bump",
        DidGrab { prize: &'static str } => "defuse-claw-did-grab",
        Answer { prize: &'static str, square: Square, route: Argument } => "defuse-claw-answer",
        AnswerHere { prize: &'static str } => "defuse-claw-answer-here",
    }
}

refusals! {
    enum ClawRefusal {
        Moved => ("moved", "defuse-claw-refused-moved"),
        AtTheEdge => ("at-the-edge", "defuse-claw-refused-at-the-edge"),
        NothingThere => ("nothing-there", "defuse-claw-refused-nothing-there"),
    }
}

impl Module for Claw {
    type Parts = ();
    type Rules = ClawRules;
    type Fixture = CaseFixture<Prize>;
    type Face = ClawFace;
    type Gesture = ClawGesture;

    const GESTURES: &[&str] = &["steer", "grab"];

    fn title() -> Message {
        ClawText::Title.into()
    }

    fn deal(_: SpecOf<'_, Self>, rng: &mut Rng) -> Option<Self> {
        let takes_both = |route: &[Way]| {
            let sideways = route.iter().filter(|way| way.is_sideways()).count();
            STEPS_EACH.contains(&sideways) && STEPS_EACH.contains(&(route.len() - sideways))
        };
        loop {
            let (cabinet, claw) = (Cabinet::random(rng), one_of(&Square::all(SIDE, SIDE), rng));
            let far = cabinet.routes(claw).into_iter().filter(|(_, route)| takes_both(route));
            let squares = some_of(&far.map(|(square, _)| square).collect::<Vec<_>>(), Prize::ALL.len(), rng);
            if squares.len() == Prize::ALL.len() {
                let prizes = Prize::ALL.into_iter().zip(squares).map(|(prize, square)| PlacedPrize { prize, square });
                return Some(Self { cabinet, claw, prizes: prizes.collect(), bumped: Vec::new(), grabbed: Vec::new() });
            }
        }
    }

    fn face(&self, _: SpecOf<'_, Self>) -> ClawFace {
        ClawFace { claw: self.claw, floors: self.cabinet.floors.clone(), prizes: self.prizes.clone() }
    }

    fn print(face: &ClawFace) -> String {
        face.print()
    }

    fn may_act(role: Role, gesture: &ClawGesture) -> bool {
        match gesture {
            ClawGesture::Steer { way, .. } => way.is_sideways() == (role == TECHNICIAN),
            ClawGesture::Grab { .. } => role == TECHNICIAN,
        }
    }

    fn act(&mut self, gesture: ClawGesture, context: Context<'_, Self>, _: MoveInfo) -> Result<Outcome, Refusal> {
        let square = self.claw;
        match gesture {
            ClawGesture::Steer { from: Some(seen), .. } | ClawGesture::Grab { from: Some(seen) } if seen != square => {
                Err(ClawRefusal::Moved.into())
            }
            ClawGesture::Steer { way, .. } => {
                let next = way.step(square).ok_or(ClawRefusal::AtTheEdge)?;
                if self.cabinet.is_barred(square, next) {
                    try_once(&mut self.bumped, &(square, way))?;
                    return Ok(Outcome::Strikes(ClawText::DidBump { way: way.key(), square }.into()));
                }
                self.claw = next;
                Ok(Outcome::Continues)
            }
            ClawGesture::Grab { .. } => {
                let prize = self.prizes.iter().find(|it| it.square == square).ok_or(ClawRefusal::NothingThere)?.prize;
                try_once(&mut self.grabbed, &prize)?;
                let is_right = cases::decide(&context.rules.claw, context.casing) == Some(prize);
                Ok(Outcome::solves_if(is_right, ClawText::DidGrab { prize: prize.key() }))
            }
        }
    }

    fn explain(&self, Context { rules, casing, .. }: Context<'_, Self>) -> Option<Explanation> {
        let wanted = cases::decide(&rules.claw, casing)?;
        let goal = self.prizes.iter().find(|placed| placed.prize == wanted)?.square;
        let (prize, ways) = (wanted.key(), self.cabinet.routes(self.claw).remove(&goal)?);
        let answer = if ways.is_empty() {
            ClawText::AnswerHere { prize }
        } else {
            let route = Argument::list(ways.iter().map(|way| ClawText::Way { way: way.key() }), Conjunction::Comma);
            ClawText::Answer { prize, square: self.claw, route }
        };
        Some(Explanation::new(cases::cite(&rules.claw, casing)?, answer))
    }

    fn manual(spec: SpecOf<'_, Self>) -> Vec<Block> {
        cases::page(ClawText::Instructions, &spec.rules.claw, spec.casing)
    }

    fn has_rules(rules: &ClawRules) -> bool {
        !rules.claw.is_empty()
    }

    fn check_rules(spec: SpecOf<'_, Self>, checker: &mut Checker<'_>) {
        cases::check(&spec.rules.claw, spec.casing, checker);
    }

    fn solve_fixture(fixture: &Self::Fixture, rules: &ClawRules) -> Comparison {
        cases::compare(fixture, &rules.claw)
    }

    fn invent(casing: &CasingParts, (): &mut (), rng: &mut Rng) -> ClawRules {
        ClawRules { claw: cases::invent(some_of(&Prize::ALL, 3, rng), casing, rng) }
    }
}

impl LiveModule for Claw {
    type Instrument = ClawInstrument;

    fn instrument(&self) -> ClawInstrument {
        ClawInstrument { claw: self.claw, walls: self.cabinet.walls.clone() }
    }

    fn print_instrument(instrument: &ClawInstrument) -> String {
        instrument.print()
    }
}
