//! Sonar: the Expert pings squares, and only the Technician sees each echo, whose colour says how far off the fuse is.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::defuse::casing::CasingParts;
use crate::defuse::checker::{Checker, Comparison};
use crate::defuse::grid::{Square, listed};
use crate::defuse::live::LiveModule;
use crate::defuse::module::{Context, Explanation, Module, MoveInfo, Outcome, SpecOf, TECHNICIAN, try_once};
use crate::defuse::names::{Color, check_paints, check_repeats, list};
use crate::defuse::page::{Block, Cell, Table};
use crate::defuse::random::{one_of, some_of};
use crate::defuse::wording::color_name;
use crate::words::{joined, worded};
use crate::{Argument, Conjunction, Message, Refusal, Rng, Role, messages, refusals};

const COLUMNS: u8 = 5;
const ROWS: u8 = 4;
const PINGS: usize = 4;
/// Given after each wrong hole, so that a pair who are out of pings need not go on guessing.
const MORE_PINGS: usize = 2;
/// One for each distance from 0, of which the last also serves for anything further.
const ECHOES: usize = 5;
/// What endless games draw from. Their order is part of what a manual's code means.
const ECHO_COLORS: &str = "red blue yellow green white orange purple pink";

/// The sonar's key under `ruleset`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct SonarRules {
    /// Five colours: the echoes from 0, 1, 2, 3, and 4 or more steps away.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 5))]
    sonar: Vec<Color>,
}

#[derive(Deserialize, JsonSchema)]
pub struct SonarFixture {
    /// How far a ping is from the fuse.
    steps: usize,
    /// The colour of its echo.
    expect: Color,
}

/// A dealt sonar.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sonar {
    fuse: Square,
    pings: Vec<Square>,
    holes: Vec<Square>,
}

/// A row of echo lamps, over a plate to drill.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SonarFace {
    /// One for each ping, in order.
    echoes: Vec<Color>,
    pings_left: usize,
    /// Where it has been drilled.
    holes: Vec<Square>,
}

/// A chart to ping.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SonarInstrument {
    /// In order.
    pings: Vec<Square>,
    pings_left: usize,
    /// Where the Technician has drilled.
    holes: Vec<Square>,
}

/// A move on the sonar.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum SonarGesture {
    /// The Expert asks for an echo.
    Ping {
        /// From A1 to E4.
        square: Square,
    },
    /// The Technician drills for the fuse.
    Drill {
        /// From A1 to E4.
        square: Square,
    },
}

messages! {
    enum SonarText {
        Title => "defuse-sonar-title",
        Instructions { pings: usize } => "defuse-sonar-instructions",
        Note { pings: usize } => "defuse-sonar-note",
        EchoColumn => "defuse-sonar-column-echo",
        StepsColumn => "defuse-sonar-column-steps",
        Steps { steps: usize } => "defuse-sonar-steps",
        StepsOrMore { steps: usize } => "defuse-sonar-steps-or-more",
        Did { square: Square } => "defuse-sonar-did",
        Reading { square: Square, color_name: Color, distance: Message } => "defuse-sonar-reading",
        Rule { readings: Argument } => "defuse-sonar-rule",
        NoPings => "defuse-sonar-rule-no-pings",
        Answer { square: Square } => "defuse-sonar-answer",
        NoEchoes => "defuse-print-no-echoes",
        Print { echoes: String, holes: String } => "defuse-print-sonar",
        PrintPings { pings: String, pings_left: usize, holes: String } => "defuse-print-pings",
    }
}

refusals! {
    enum SonarRefusal {
        NoSuchSquare => ("no-such-square", "defuse-sonar-refused-no-such-square"),
        NoPingsLeft => ("no-pings-left", "defuse-sonar-refused-no-pings-left"),
    }
}

impl Module for Sonar {
    type Parts = ();
    type Rules = SonarRules;
    type Fixture = SonarFixture;
    type Face = SonarFace;
    type Gesture = SonarGesture;

    const GESTURES: &[&str] = &["ping", "drill"];

    fn title() -> Message {
        SonarText::Title.into()
    }

    fn deal(_: SpecOf<'_, Self>, rng: &mut Rng) -> Option<Self> {
        Some(Self { fuse: one_of(&Square::all(COLUMNS, ROWS), rng), pings: Vec::new(), holes: Vec::new() })
    }

    fn face(&self, spec: SpecOf<'_, Self>) -> SonarFace {
        let echoes = self.pings.iter().filter_map(|ping| spec.rules.echo(ping.steps_to(self.fuse))).collect();
        SonarFace { echoes, pings_left: self.pings_left(), holes: self.holes.clone() }
    }

    fn print(SonarFace { echoes, holes, .. }: &SonarFace) -> String {
        let colors = echoes.iter().cloned().map(color_name);
        let echoes = if echoes.is_empty() { worded(SonarText::NoEchoes) } else { joined(colors, ", ") };
        worded(SonarText::Print { echoes, holes: listed(holes) })
    }

    fn may_act(role: Role, gesture: &SonarGesture) -> bool {
        (role == TECHNICIAN) == matches!(gesture, SonarGesture::Drill { .. })
    }

    fn act(&mut self, gesture: SonarGesture, _: Context<'_, Self>, _: MoveInfo) -> Result<Outcome, Refusal> {
        match gesture {
            SonarGesture::Ping { square } | SonarGesture::Drill { square }
                if square.column >= COLUMNS || square.row >= ROWS =>
            {
                Err(SonarRefusal::NoSuchSquare.into())
            }
            SonarGesture::Ping { .. } if self.pings_left() == 0 => Err(SonarRefusal::NoPingsLeft.into()),
            SonarGesture::Ping { square } => try_once(&mut self.pings, &square).map(|()| Outcome::Continues),
            SonarGesture::Drill { square } => {
                try_once(&mut self.holes, &square)?;
                Ok(Outcome::solves_if(square == self.fuse, SonarText::Did { square }))
            }
        }
    }

    fn explain(&self, context: Context<'_, Self>) -> Option<Explanation> {
        let readings = self.pings.iter().filter_map(|&square| {
            let steps = square.steps_to(self.fuse);
            Some(SonarText::Reading { square, color_name: context.rules.echo(steps)?, distance: distance(steps) })
        });
        let readings = Argument::list(readings, Conjunction::And);
        let rule = if self.pings.is_empty() { SonarText::NoPings } else { SonarText::Rule { readings } };
        Some(Explanation::new(rule, SonarText::Answer { square: self.fuse }))
    }

    fn manual(spec: SpecOf<'_, Self>) -> Vec<Block> {
        let echoes = spec.rules.sonar.iter().enumerate();
        let rows = echoes.map(|(steps, color)| vec![Cell::Paint(color.clone()), Cell::Message(distance(steps))]);
        vec![
            Block::Paragraph(SonarText::Instructions { pings: PINGS }.into()),
            Block::Table(Table::new([SonarText::EchoColumn, SonarText::StepsColumn], rows)),
            Block::Notes(vec![SonarText::Note { pings: MORE_PINGS }.into()]),
        ]
    }

    fn has_rules(rules: &SonarRules) -> bool {
        !rules.sonar.is_empty()
    }

    fn check_rules(spec: SpecOf<'_, Self>, Checker { report, rules_at, .. }: &mut Checker<'_>) {
        let colors = &spec.rules.sonar;
        check_repeats(colors, rules_at, report);
        check_paints(colors, rules_at, report);
        if colors.len() < ECHOES {
            report.error(rules_at, "Some distances have no echo.", format!("List {ECHOES} colours, nearest first."));
        }
    }

    fn solve_fixture(SonarFixture { steps, expect }: &SonarFixture, rules: &SonarRules) -> Comparison {
        Comparison { expected: expect.to_string(), found: rules.echo(*steps).map(|color| color.0) }
    }

    fn invent(_: &CasingParts, (): &mut (), rng: &mut Rng) -> SonarRules {
        SonarRules { sonar: some_of(&list(ECHO_COLORS), ECHOES, rng) }
    }
}

impl LiveModule for Sonar {
    type Instrument = SonarInstrument;

    fn instrument(&self) -> SonarInstrument {
        SonarInstrument { pings: self.pings.clone(), pings_left: self.pings_left(), holes: self.holes.clone() }
    }

    fn print_instrument(SonarInstrument { pings, pings_left, holes }: &SonarInstrument) -> String {
        worded(SonarText::PrintPings { pings: listed(pings), pings_left: *pings_left, holes: listed(holes) })
    }
}

impl Sonar {
    fn pings_left(&self) -> usize {
        let misses = self.holes.iter().filter(|&&hole| hole != self.fuse).count();
        (PINGS + MORE_PINGS * misses).saturating_sub(self.pings.len())
    }
}

impl SonarRules {
    fn echo(&self, steps: usize) -> Option<Color> {
        self.sonar.get(steps.min(ECHOES - 1)).cloned()
    }
}

fn distance(steps: usize) -> Message {
    if steps < ECHOES - 1 { SonarText::Steps { steps } } else { SonarText::StepsOrMore { steps: ECHOES - 1 } }.into()
}
