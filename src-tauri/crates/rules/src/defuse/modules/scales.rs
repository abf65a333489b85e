//! Scales: each player has four weights and a pan, and just one pair of loads is as far apart as the manual says.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::defuse::cases::{self, Case, CaseFixture, Verdict};
use crate::defuse::casing::CasingParts;
use crate::defuse::checker::{Checker, Comparison};
use crate::defuse::live::LiveModule;
use crate::defuse::module::{Context, Explanation, Module, MoveInfo, Outcome, SpecOf, TECHNICIAN, try_once};
use crate::defuse::page::Block;
use crate::defuse::random::some_of;
use crate::words::{joined, worded};
use crate::{Argument, ByRole, Conjunction, Message, Refusal, Rng, Role, messages, refusals};

const WEIGHTS_EACH: usize = 4;
const HEAVIEST: i32 = 12;
/// Far more than any margins that a file can have will need.
const MOST_DRAWS: usize = 100_000;

/// Two weights, the lighter first.
type Load = [i32; 2];

/// How much more the Expert's pan must weigh than the Technician's, from -5 to 5.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Margin(#[schemars(range(min = -5, max = 5))] i32);

/// The scales' key under `ruleset`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ScalesRules {
    /// Up to four rules for how much more the Expert's pan must weigh, such as `then: -2`. The first that fits is used.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 4))]
    scales: Vec<Case<Margin>>,
}

/// A dealt pair of scales.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scales {
    weights: ByRole<Vec<i32>>,
    pans: ByRole<Option<Load>>,
    tried: Vec<ByRole<Load>>,
}

/// One player's end of the scales.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ScalesEnd {
    /// Their own four.
    weights: Vec<i32>,
    /// The two that they have put on, if they have.
    pan: Option<[i32; 2]>,
    /// Whether the other pan has its load.
    is_partner_ready: bool,
}

/// A move on either pan.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ScalesGesture {
    /// Puts two weights on. The beam swings once both pans are loaded.
    Load {
        /// What one weighs.
        first: i32,
        /// What the other weighs.
        second: i32,
    },
    /// Takes them off again.
    Unload,
}

messages! {
    enum ScalesText {
        Title => "defuse-scales-title",
        Instructions => "defuse-scales-instructions",
        Heavier { by: i32 } => "defuse-scales-then-heavier",
        Lighter { by: i32 } => "defuse-scales-then-lighter",
        Level => "defuse-scales-then-level",
        Sum { first: i32, second: i32 } => "defuse-scales-sum",
        Did { on_box: Message, on_panel: Message } => "defuse-scales-did",
        Answer { on_box: Message, on_panel: Message } => "defuse-scales-answer",
        EmptyPan => "defuse-print-empty-pan",
        Print { weights: String, place: &'static str, pan: Argument, is_loaded: bool, role: String } => "defuse-print-scales",
    }
}

refusals! {
    enum ScalesRefusal {
        NoSuchWeights => ("no-such-weights", "defuse-scales-refused-no-such-weights"),
    }
}

impl Verdict for Margin {
    fn clause(self) -> Message {
        match self.0 {
            0 => ScalesText::Level,
            by @ 1.. => ScalesText::Heavier { by },
            by => ScalesText::Lighter { by: by.saturating_neg() },
        }
        .into()
    }
}

impl Module for Scales {
    type Parts = ();
    type Rules = ScalesRules;
    type Fixture = CaseFixture<Margin>;
    type Face = ScalesEnd;
    type Gesture = ScalesGesture;

    const GESTURES: &[&str] = &["load", "unload"];

    fn title() -> Message {
        ScalesText::Title.into()
    }

    /// Every rule has exactly one answer, so the weights give no hint of which rule applies.
    fn deal(spec: SpecOf<'_, Self>, rng: &mut Rng) -> Option<Self> {
        let all: Vec<i32> = (1..=HEAVIEST).collect();
        let mut draw = |_| {
            let mut weights = some_of(&all, WEIGHTS_EACH, rng);
            weights.sort_unstable();
            weights
        };
        (0..MOST_DRAWS)
            .map(|_| Self { weights: ByRole::from_fn(&mut draw), pans: ByRole::default(), tried: Vec::new() })
            .find(|scales| spec.rules.scales.iter().all(|case| scales.answers(case.then).len() == 1))
    }

    fn face(&self, _: SpecOf<'_, Self>) -> ScalesEnd {
        self.end(TECHNICIAN)
    }

    fn print(face: &ScalesEnd) -> String {
        face.print("box", TECHNICIAN)
    }

    fn may_act(_: Role, _: &ScalesGesture) -> bool {
        true
    }

    fn act(&mut self, gesture: ScalesGesture, context: Context<'_, Self>, info: MoveInfo) -> Result<Outcome, Refusal> {
        self.pans[info.role] = match gesture {
            ScalesGesture::Unload => None,
            ScalesGesture::Load { first, second } => {
                let load = [first.min(second), first.max(second)];
                Some(self.loads(info.role).find(|&known| known == load).ok_or(ScalesRefusal::NoSuchWeights)?)
            }
        };
        let ByRole { a: Some(a), b: Some(b) } = self.pans else { return Ok(Outcome::Continues) };
        try_once(&mut self.tried, &ByRole { a, b })?;
        let margin = cases::decide(&context.rules.scales, context.casing);
        if margin.is_some_and(|margin| margin.is_between(a, b)) {
            return Ok(Outcome::Solves);
        }
        self.pans = ByRole::default();
        Ok(Outcome::Strikes(ScalesText::Did { on_box: sum(a), on_panel: sum(b) }.into()))
    }

    fn explain(&self, Context { rules, casing, .. }: Context<'_, Self>) -> Option<Explanation> {
        let ByRole { a, b } = self.answers(cases::decide(&rules.scales, casing)?).pop()?;
        let answer = ScalesText::Answer { on_box: sum(a), on_panel: sum(b) };
        Some(Explanation::new(cases::cite(&rules.scales, casing)?, answer))
    }

    fn manual(spec: SpecOf<'_, Self>) -> Vec<Block> {
        cases::page(ScalesText::Instructions, &spec.rules.scales, spec.casing)
    }

    fn has_rules(rules: &ScalesRules) -> bool {
        !rules.scales.is_empty()
    }

    fn check_rules(spec: SpecOf<'_, Self>, checker: &mut Checker<'_>) {
        cases::check(&spec.rules.scales, spec.casing, checker);
    }

    fn solve_fixture(fixture: &Self::Fixture, rules: &ScalesRules) -> Comparison {
        cases::compare(fixture, &rules.scales)
    }

    fn invent(casing: &CasingParts, (): &mut (), rng: &mut Rng) -> ScalesRules {
        ScalesRules { scales: cases::invent(some_of(&[-3, -2, -1, 0, 1, 2, 3].map(Margin), 3, rng), casing, rng) }
    }
}

impl LiveModule for Scales {
    type Instrument = ScalesEnd;

    fn instrument(&self) -> ScalesEnd {
        self.end(TECHNICIAN.other())
    }

    fn print_instrument(instrument: &ScalesEnd) -> String {
        instrument.print("panel", TECHNICIAN.other())
    }
}

impl Scales {
    fn end(&self, role: Role) -> ScalesEnd {
        let is_partner_ready = self.pans[role.other()].is_some();
        ScalesEnd { weights: self.weights[role].clone(), pan: self.pans[role], is_partner_ready }
    }

    fn loads(&self, role: Role) -> impl Iterator<Item = Load> {
        let weights = &self.weights[role];
        (0..weights.len()).flat_map(move |second| (0..second).map(move |first| [weights[first], weights[second]]))
    }

    fn answers(&self, margin: Margin) -> Vec<ByRole<Load>> {
        let pairs = self.loads(Role::A).flat_map(|a| self.loads(Role::B).map(move |b| ByRole { a, b }));
        pairs.filter(|pair| margin.is_between(pair.a, pair.b)).collect()
    }
}

impl Margin {
    fn is_between(self, on_box: Load, on_panel: Load) -> bool {
        on_panel[0] + on_panel[1] - on_box[0] - on_box[1] == self.0
    }
}

impl ScalesEnd {
    fn print(&self, place: &'static str, role: Role) -> String {
        let pan = self
            .pan
            .map_or_else(|| Argument::from(ScalesText::EmptyPan), |load| Argument::list(load, Conjunction::And));
        let weights = joined(&self.weights, ", ");
        worded(ScalesText::Print { weights, place, pan, is_loaded: self.is_partner_ready, role: role.to_string() })
    }
}

fn sum([first, second]: Load) -> Message {
    ScalesText::Sum { first, second }.into()
}
