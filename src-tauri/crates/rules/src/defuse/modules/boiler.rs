//! Boiler: its pressure climbs while the others are worked. The Technician reads its noise, and the Expert vents it.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::defuse::casing::CasingParts;
use crate::defuse::checker::{Checker, Comparison};
use crate::defuse::live::LiveModule;
use crate::defuse::module::{Context, Explanation, Module, MoveInfo, Outcome, SpecOf, TECHNICIAN, try_once};
use crate::defuse::names::{list, name};
use crate::defuse::page::{Block, Cell, Table};
use crate::defuse::random::some_of;
use crate::defuse::wording::literal;
use crate::words::worded;
use crate::{Clock, Message, Refusal, Rng, Role, messages, refusals};

const VALVES: usize = 4;
/// From a vent until the needle is in the red.
const FILL_MS: u64 = 45_000;
const LEAST_VENTS: usize = 3;
const MOST_NOISES: usize = 16;
/// What endless games draw from. Their order is part of what a manual's code means.
const NOISES: &str = "BURP CLANG CLUNK CREAK FIZZ GLUG GROAN GURGLE HISS HONK KNOCK PLOP RATTLE SQUEAK THUMP WHEEZE";

name! {
    /// A noise for the boiler to spell out, such as `HISS`.
    Noise, to_uppercase, length(min = 1, max = 10)
}

/// The boiler's key under `ruleset`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct BoilerRules {
    /// Up to 16 noises, each with its valve from 1 to 4, such as `{ HISS: 2, CLANG: 4 }`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    boiler: BTreeMap<Noise, usize>,
}

#[derive(Deserialize, JsonSchema)]
pub struct BoilerFixture {
    /// What the boiler says.
    noise: Noise,
    /// The valve to open.
    expect: usize,
}

/// A dealt boiler.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Boiler {
    noise: Noise,
    /// The noises still to come, which go round again.
    queue: Vec<Noise>,
    vents: usize,
    vented_at: u64,
    /// The valve that last vented it. The next is always another, so a second tap costs nothing.
    open: Option<usize>,
    tried: Vec<usize>,
}

/// A gauge and a noise.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BoilerFace {
    noise: Noise,
    /// When the needle was at zero, by the clock's `elapsedMs`.
    empty_at: u64,
    /// When it reaches the red.
    due_at: u64,
    /// How many more vents it takes, at the least.
    vents_needed: usize,
}

/// A row of valves.
#[derive(Serialize, TS)]
pub struct BoilerInstrument {
    /// How many.
    valves: usize,
    /// The one that last vented it, from 1.
    open: Option<usize>,
}

/// A move on the boiler.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum BoilerGesture {
    /// The Expert opens a valve.
    Vent {
        /// From 1.
        valve: usize,
    },
}

messages! {
    enum BoilerText {
        Title => "defuse-boiler-title",
        Instructions { seconds: u64 } => "defuse-boiler-instructions",
        Note { vents: usize } => "defuse-boiler-note",
        NoiseColumn => "defuse-boiler-column-noise",
        ValveColumn => "defuse-boiler-column-valve",
        Did { valve: usize } => "defuse-boiler-did",
        Answer { noise: Message, valve: usize } => "defuse-boiler-answer",
        Sound { noise: String } => "defuse-boiler-noise",
        Print { noise: String, time: String, vents: usize } => "defuse-print-boiler",
        PrintValves { valves: usize, open: usize } => "defuse-print-valves",
    }
}

refusals! {
    enum BoilerRefusal {
        NoSuchValve => ("no-such-valve", "defuse-boiler-refused-no-such-valve"),
        AlreadyOpen => ("already-open", "defuse-boiler-refused-already-open"),
    }
}

/// A noise as the reader's language spells it. An author's own is left as it is.
fn sound(noise: String) -> Message {
    BoilerText::Sound { noise }.into()
}

impl Module for Boiler {
    type Parts = ();
    type Rules = BoilerRules;
    type Fixture = BoilerFixture;
    type Face = BoilerFace;
    type Gesture = BoilerGesture;

    const GESTURES: &[&str] = &["vent"];

    fn title() -> Message {
        BoilerText::Title.into()
    }

    fn deal(spec: SpecOf<'_, Self>, rng: &mut Rng) -> Option<Self> {
        let noises: Vec<Noise> = spec.rules.boiler.keys().cloned().collect();
        let queue = some_of(&noises, noises.len(), rng);
        Some(Self { noise: queue.last()?.clone(), queue, vents: 0, vented_at: 0, open: None, tried: Vec::new() })
    }

    fn face(&self, _: SpecOf<'_, Self>) -> BoilerFace {
        let (empty_at, vents_needed) = (self.vented_at, LEAST_VENTS.saturating_sub(self.vents));
        let noise = Noise(worded(sound(self.noise.0.clone())));
        BoilerFace { noise, empty_at, due_at: empty_at + FILL_MS, vents_needed }
    }

    fn print(BoilerFace { noise, due_at, vents_needed, .. }: &BoilerFace) -> String {
        worded(BoilerText::Print { noise: literal(&noise.0), time: Clock::text(*due_at), vents: *vents_needed })
    }

    fn may_act(role: Role, _: &BoilerGesture) -> bool {
        role != TECHNICIAN
    }

    fn act(&mut self, gesture: BoilerGesture, context: Context<'_, Self>, info: MoveInfo) -> Result<Outcome, Refusal> {
        let (BoilerGesture::Vent { valve }, valves) = (gesture, &context.rules.boiler);
        if !(1..=VALVES).contains(&valve) {
            return Err(BoilerRefusal::NoSuchValve.into());
        } else if self.open == Some(valve) {
            return Err(BoilerRefusal::AlreadyOpen.into());
        } else if valves.get(&self.noise) != Some(&valve) {
            try_once(&mut self.tried, &valve)?;
            return Ok(Outcome::Strikes(BoilerText::Did { valve }.into()));
        }
        if let Some(next) = self.queue.iter().position(|noise| valves.get(noise) != Some(&valve)) {
            self.noise = self.queue.remove(next);
            self.queue.push(self.noise.clone());
        }
        (self.vents, self.vented_at, self.open) = (self.vents + 1, info.moment.now, Some(valve));
        self.tried.clear();
        Ok(if info.is_rest_safe && self.vents >= LEAST_VENTS { Outcome::Solves } else { Outcome::Continues })
    }

    fn explain(&self, context: Context<'_, Self>) -> Option<Explanation> {
        let answer =
            BoilerText::Answer { noise: sound(literal(&self.noise.0)), valve: *context.rules.boiler.get(&self.noise)? };
        Some(Explanation::new(BoilerText::Note { vents: LEAST_VENTS }, answer))
    }

    fn manual(spec: SpecOf<'_, Self>) -> Vec<Block> {
        let row = |(noise, valve): (&Noise, &usize)| {
            vec![Cell::Text(worded(sound(literal(&noise.0)))), Cell::Text(valve.to_string())]
        };
        vec![
            Block::Pairs(Table::new(
                [BoilerText::NoiseColumn, BoilerText::ValveColumn],
                spec.rules.boiler.iter().map(row),
            )),
            Block::Paragraph(BoilerText::Instructions { seconds: FILL_MS / 1000 }.into()),
            Block::Paragraph(BoilerText::Note { vents: LEAST_VENTS }.into()),
        ]
    }

    fn has_rules(rules: &BoilerRules) -> bool {
        !rules.boiler.is_empty()
    }

    fn check_rules(spec: SpecOf<'_, Self>, Checker { report, rules_at, .. }: &mut Checker<'_>) {
        let noises = &spec.rules.boiler;
        if noises.len() > MOST_NOISES || noises.keys().any(|noise| !(1..=10).contains(&noise.0.chars().count())) {
            let fix = format!("Use up to {MOST_NOISES}, each of 1 to 10 characters.");
            report.error(rules_at, "These noises do not fit on the boiler and its page.", fix);
        }
        if let Some((noise, valve)) = noises.iter().find(|(_, valve)| !(1..=VALVES).contains(*valve)) {
            report.error(rules_at, format!("There is no valve {valve} for {noise}."), format!("Use 1 to {VALVES}."));
        } else if noises.values().collect::<BTreeSet<_>>().len() < 2 {
            report.error(rules_at, "No valve can vent the boiler twice in a row.", "Use at least two valves.");
        }
    }

    fn solve_fixture(BoilerFixture { noise, expect }: &BoilerFixture, rules: &BoilerRules) -> Comparison {
        let words = |valve: &usize| format!("valve {valve}");
        Comparison { expected: words(expect), found: rules.boiler.get(noise).map(words) }
    }

    fn invent(_: &CasingParts, (): &mut (), rng: &mut Rng) -> BoilerRules {
        let noises: Vec<Noise> = some_of(&list(NOISES), 3 * VALVES, rng);
        BoilerRules { boiler: noises.into_iter().zip((1..=VALVES).cycle()).collect() }
    }
}

impl LiveModule for Boiler {
    type Instrument = BoilerInstrument;

    fn instrument(&self) -> BoilerInstrument {
        BoilerInstrument { valves: VALVES, open: self.open }
    }

    fn print_instrument(BoilerInstrument { valves, open }: &BoilerInstrument) -> String {
        worded(BoilerText::PrintValves { valves: *valves, open: open.unwrap_or(0) })
    }

    fn due_at(&self) -> Option<u64> {
        Some(self.vented_at + FILL_MS)
    }
}
