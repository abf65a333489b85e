//! Button: tapped, or held and let go when the timer shows the digit for its strip's colour.

mod check;
mod invent;
mod manual;
mod release;
pub mod rules;
pub mod survey;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::defuse::casing::CasingParts;
use crate::defuse::checker::{Checker, Comparison};
use crate::defuse::module::{Context, Explanation, Module, MoveInfo, Outcome};
use crate::defuse::names::{Color, check_paints};
use crate::defuse::page::Block;
use crate::defuse::wording::{self, cited, literal};
use crate::load::{Path, Report};
use crate::words::worded;
use crate::{Message, Refusal, Rng, messages, refusals};
use check::ButtonFixture;
use release::Timing;
use rules::{ButtonParts, ButtonRules, ButtonSpec, Label, Push};

/// A dealt button.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Button {
    /// What it says.
    pub label: Label,
    /// Its own colour.
    pub color: Color,
    strip: Color,
    held_since: Option<u64>,
}

/// A button and its strip.
#[derive(Serialize, TS)]
pub struct ButtonFace {
    label: Label,
    color: Color,
    /// Only while the button is held.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    strip: Option<Color>,
}

/// A move on a button.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ButtonGesture {
    /// Presses it and lets go at once.
    Tap,
    /// Holds it down, which lights the strip.
    Hold,
    /// Lets go after a hold.
    Release {
        /// What the player's screen read.
        timer_text: Option<String>,
    },
}

messages! {
    enum ButtonText {
        Title => "defuse-button-title",
        DidTap => "defuse-button-did-tap",
        DidHold => "defuse-button-did-hold",
        DidRelease { time: String } => "defuse-button-did-release",
        AnswerTap => "defuse-button-answer-tap",
        AnswerHold { color_name: Color, digit: u8 } => "defuse-button-answer-hold",
        PrintDark { color_name: Color, label: String } => "defuse-print-button-dark",
        PrintLit { color_name: Color, label: String, strip: Message } => "defuse-print-button-lit",
    }
}

refusals! {
    enum ButtonRefusal {
        AlreadyHolding => ("already-holding", "defuse-button-refused-already-holding"),
        NotHolding => ("not-holding", "defuse-button-refused-not-holding"),
    }
}

impl Module for Button {
    type Parts = ButtonParts;
    type Rules = ButtonRules;
    type Fixture = ButtonFixture;
    type Face = ButtonFace;
    type Gesture = ButtonGesture;

    const GESTURES: &[&str] = &["tap", "hold", "release"];

    fn title() -> Message {
        ButtonText::Title.into()
    }

    fn deal(ButtonSpec { parts, .. }: ButtonSpec<'_>, rng: &mut Rng) -> Option<Self> {
        Some(Self {
            label: parts.labels.choose(rng)?.clone(),
            color: parts.colors.choose(rng)?.clone(),
            strip: parts.strip_colors.choose(rng)?.clone(),
            held_since: None,
        })
    }

    fn face(&self, _: ButtonSpec<'_>) -> ButtonFace {
        let Self { label, color, strip, held_since } = self.clone();
        ButtonFace { label, color, strip: held_since.is_some().then_some(strip) }
    }

    fn print(ButtonFace { label, color, strip }: &ButtonFace) -> String {
        let (color_name, label) = (color.clone(), literal(&label.0));
        worded(match strip {
            Some(strip) => ButtonText::PrintLit { color_name, label, strip: wording::color_name(strip.clone()) },
            None => ButtonText::PrintDark { color_name, label },
        })
    }

    fn is_waiting_for(&self, gesture: &ButtonGesture) -> bool {
        self.held_since.is_some() && matches!(gesture, ButtonGesture::Release { .. })
    }

    fn act(&mut self, gesture: ButtonGesture, context: Context<'_, Self>, info: MoveInfo) -> Result<Outcome, Refusal> {
        let moment = info.moment;
        let Context { rules, casing, timer, .. } = context;
        let wanted = rules.push(casing, &self.label, &self.color);
        match gesture {
            ButtonGesture::Tap | ButtonGesture::Hold if self.held_since.is_some() => {
                Err(ButtonRefusal::AlreadyHolding.into())
            }
            ButtonGesture::Tap => Ok(Outcome::solves_if(wanted == Some(Push::Tap), ButtonText::DidTap)),
            ButtonGesture::Hold => {
                self.held_since = Some(moment.now);
                Ok(Outcome::Continues)
            }
            ButtonGesture::Release { timer_text } => {
                let since = self.held_since.take().ok_or(ButtonRefusal::NotHolding)?;
                let (Some(Push::Hold), Some(digit)) = (wanted, rules.release_digit(&self.strip)) else {
                    return Ok(Outcome::Strikes(ButtonText::DidHold.into()));
                };
                Ok(match release::judge(timer, digit, timer_text.as_deref(), since, moment) {
                    Timing::OnTime => Outcome::Solves,
                    Timing::Forgiven => Outcome::Continues,
                    Timing::Mistimed => {
                        Outcome::Strikes(ButtonText::DidRelease { time: timer.text(moment.now) }.into())
                    }
                })
            }
        }
    }

    fn interrupt(&mut self) {
        self.held_since = None;
    }

    fn explain(&self, Context { rules, casing, .. }: Context<'_, Self>) -> Option<Explanation> {
        let (applied, rule) = rules.rule_for(casing, &self.label, &self.color)?;
        let answer = match rule.then {
            Push::Tap => ButtonText::AnswerTap,
            Push::Hold => {
                ButtonText::AnswerHold { color_name: self.strip.clone(), digit: rules.release_digit(&self.strip)? }
            }
        };
        Some(Explanation::new(cited(applied + 1, manual::rule_sentence(rule)), answer))
    }

    fn manual(spec: ButtonSpec<'_>) -> Vec<Block> {
        manual::page(&spec)
    }

    fn check_parts(parts: &ButtonParts, at: &Path, report: &mut Report) {
        check_paints(&parts.colors, &at.join("colors"), report);
        check_paints(&parts.strip_colors, &at.join("stripColors"), report);
    }

    fn has_rules(rules: &ButtonRules) -> bool {
        !rules.button.is_empty()
    }

    fn check_rules(spec: ButtonSpec<'_>, checker: &mut Checker<'_>) {
        check::check(&spec, checker);
    }

    fn solve_fixture(fixture: &ButtonFixture, rules: &ButtonRules) -> Comparison {
        fixture.solve(rules)
    }

    fn invent_parts(rng: &mut Rng) -> ButtonParts {
        invent::parts(rng)
    }

    fn invent(casing: &CasingParts, parts: &mut ButtonParts, rng: &mut Rng) -> ButtonRules {
        invent::rules(casing, parts, rng)
    }
}
