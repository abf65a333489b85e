//! Say It Back: four pads flash a growing sequence, and a table says which pad answers each flash.

mod manual;
mod rules;

use rand::Rng as _;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::defuse::casing::{Casing, CasingParts};
use crate::defuse::checker::{Checker, Comparison};
use crate::defuse::condition::CasingCondition;
use crate::defuse::module::{Context, Explanation, Module, MoveInfo, Outcome};
use crate::defuse::names::Color;
use crate::defuse::page::Block;
use crate::defuse::random::{picks, some_of};
use crate::defuse::survey::Survey;
use crate::defuse::wording::color_name;
use crate::load::{Path, Report};
use crate::words::{joined, worded};
use crate::{Argument, Conjunction, Message, Refusal, Rng, messages, refusals};
use rules::{Pad, PadAnswers, PadParts, PadRule, PadRules, PadSpec};

/// A dealt set of pads.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SayItBack {
    sequence: Vec<Pad>,
    /// How much of the sequence flashes in this round.
    shown: usize,
    /// How many of those have been answered.
    answered: usize,
}

/// Four pads.
#[derive(Serialize, TS)]
pub struct SayItBackFace {
    /// This round's sequence.
    flashes: Vec<Pad>,
    /// How many of those have been answered.
    answered: usize,
    rounds: usize,
}

/// A move on the pads.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum SayItBackGesture {
    /// Presses one pad.
    Pad {
        /// Which.
        color: Color,
        /// The second half of a double tap. It counts only if the sequence does repeat the pad.
        #[ts(optional)]
        again: Option<bool>,
    },
}

#[derive(Deserialize, JsonSchema)]
pub struct PadsFixture {
    #[serde(flatten)]
    casing: Casing,
    /// The strikes so far.
    #[serde(default)]
    strikes: usize,
    /// The pads that flash, in order.
    #[schemars(length(min = 1, max = 8))]
    flashes: Vec<Pad>,
    /// The pads to press, in order.
    #[schemars(length(min = 1, max = 8))]
    expect: Vec<Pad>,
}

messages! {
    enum PadsText {
        Title => "defuse-say-it-back-title",
        Did { color_name: Color, number: usize } => "defuse-say-it-back-did",
        Answer { flashes: Argument, answers: Argument } => "defuse-say-it-back-answer",
        Print { round: usize, rounds: usize, flashes: Argument } => "defuse-print-say-it-back",
    }
}

refusals! {
    enum PadsRefusal {
        NoSuchPad => ("no-such-pad", "defuse-say-it-back-refused-no-such-pad"),
    }
}

impl Module for SayItBack {
    type Parts = PadParts;
    type Rules = PadRules;
    type Fixture = PadsFixture;
    type Face = SayItBackFace;
    type Gesture = SayItBackGesture;

    const GESTURES: &[&str] = &["pad"];

    fn title() -> Message {
        PadsText::Title.into()
    }

    fn deal(spec: PadSpec<'_>, rng: &mut Rng) -> Option<Self> {
        let sequence = picks(&Pad::ALL, rng.random_range(spec.parts.length.values()), rng);
        Some(Self { sequence, shown: 1, answered: 0 })
    }

    fn face(&self, _: PadSpec<'_>) -> SayItBackFace {
        SayItBackFace { flashes: self.flashes(), answered: self.answered, rounds: self.sequence.len() }
    }

    fn print(SayItBackFace { flashes, rounds, .. }: &SayItBackFace) -> String {
        let colors = Argument::list(flashes.iter().map(|pad| color_name(pad.color())), Conjunction::Comma);
        worded(PadsText::Print { round: flashes.len(), rounds: *rounds, flashes: colors })
    }

    fn act(&mut self, gesture: SayItBackGesture, context: Context<'_, Self>, _: MoveInfo) -> Result<Outcome, Refusal> {
        let SayItBackGesture::Pad { color, again } = gesture;
        let pad = Pad::ALL.into_iter().find(|pad| pad.color() == color).ok_or(PadsRefusal::NoSuchPad)?;
        let answer_to = |&flash| context.rules.pad_for(context.casing, context.timer.strikes.len(), flash);
        let is_right = self.sequence.get(self.answered).and_then(answer_to) == Some(pad);
        // With nothing answered, the first tap struck or ended the round, and the second was meant for neither.
        let last_pad = self.answered.checked_sub(1).and_then(|last| answer_to(&self.sequence[last]));
        if again == Some(true) && (self.answered == 0 || (last_pad == Some(pad) && !is_right)) {
            return Ok(Outcome::Continues);
        }
        let press = std::mem::take(&mut self.answered) + 1;
        if !is_right {
            return Ok(Outcome::Strikes(PadsText::Did { color_name: color, number: press }.into()));
        } else if press == self.sequence.len() {
            return Ok(Outcome::Solves);
        } else if press == self.shown {
            self.shown += 1;
        } else {
            self.answered = press;
        }
        Ok(Outcome::Continues)
    }

    fn explain(&self, Context { rules, casing, timer, .. }: Context<'_, Self>) -> Option<Explanation> {
        let (flashes, strikes) = (self.flashes(), timer.strikes.len());
        let answers: Vec<Pad> = flashes.iter().filter_map(|&flash| rules.pad_for(casing, strikes, flash)).collect();
        let names = |pads: &[Pad]| Argument::list(pads.iter().map(|pad| color_name(pad.color())), Conjunction::Comma);
        let answer = PadsText::Answer { flashes: names(&flashes), answers: names(&answers) };
        Some(Explanation::new(manual::cite(rules, rules.rule_for(casing)?, strikes), answer))
    }

    fn manual(spec: PadSpec<'_>) -> Vec<Block> {
        manual::page(&spec)
    }

    fn check_parts(parts: &PadParts, at: &Path, report: &mut Report) {
        parts.length.check(&at.join("length"), report);
    }

    fn has_rules(rules: &PadRules) -> bool {
        !rules.say_it_back.is_empty()
    }

    fn check_rules(spec: PadSpec<'_>, checker: &mut Checker<'_>) {
        let rules = &spec.rules.say_it_back;
        let survey = Survey::of_casings(spec.casing, rules.iter().map(|rule| &rule.when));
        checker.check_coverage(rules.len(), &[&survey]);
    }

    fn solve_fixture(PadsFixture { casing, strikes, flashes, expect }: &PadsFixture, rules: &PadRules) -> Comparison {
        let found: Option<Vec<Pad>> = flashes.iter().map(|&flash| rules.pad_for(casing, *strikes, flash)).collect();
        Comparison { expected: keys(expect), found: found.as_deref().map(keys) }
    }

    /// No two sets of answers are alike, and in none does more than one pad answer itself.
    fn invent(_: &CasingParts, _: &mut PadParts, rng: &mut Rng) -> PadRules {
        let mut answers = Vec::new();
        while answers.len() < 6 {
            let [red, blue, green, yellow] = some_of(&Pad::ALL, 4, rng)[..] else { continue };
            let next = PadAnswers { red, blue, green, yellow };
            if !answers.contains(&next) && Pad::ALL.iter().filter(|&&pad| next.to(pad) == pad).count() < 2 {
                answers.push(next);
            }
        }
        let otherwise = PadRule { when: CasingCondition::default(), answers: answers.split_off(3) };
        PadRules { say_it_back: vec![PadRule { when: CasingCondition::invent_for_serial(rng), answers }, otherwise] }
    }
}

impl SayItBack {
    fn flashes(&self) -> Vec<Pad> {
        self.sequence.iter().copied().take(self.shown).collect()
    }
}

/// Pads as a file names them.
fn keys(pads: &[Pad]) -> String {
    joined(pads.iter().map(|pad| pad.color()), ", ")
}
