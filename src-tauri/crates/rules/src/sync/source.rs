//! The sync part of a game file, and the checks that turn it into [`Rounds`].

use std::collections::{HashMap, HashSet};

use schemars::JsonSchema;
use serde::Deserialize;

use super::round_type::RoundType;
use super::rounds::{Prompt, Round, Rounds, SUBJECT};
use crate::load::{Path, Remark, Report};
use crate::path;
use crate::schema::markdown;
use crate::typed::fold;
use crate::words::variant_name;

/// A save and a debrief hold every sketch of the round.
const MOST_SKETCH_PROMPTS: usize = 12;

/// The keys of a `sync` game.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct Source {
    /// The mean score that wins a round's key, from 0 to 1, such as `0.6`. Without it, 0.5.
    #[schemars(range(min = 0, max = 1))]
    bar: Option<f64>,
    /// From 1 to 50 rounds, played in order.
    #[schemars(length(min = 1, max = 50))]
    rounds: Vec<RoundSource>,
}

/// A pool of prompts of one type.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct RoundSource {
    /// A short name that keys are saved under, such as `warm-up`.
    #[schemars(length(min = 1, max = 64))]
    id: String,
    /// One of `match`, `predict`, `spectrum`, `telepathy`, `ranking`, `dial` and `sketch`.
    #[serde(rename = "type")]
    kind: RoundType,
    /// What the players see it called.
    #[schemars(length(min = 1, max = 200))]
    title: String,
    /// The key that it awards, such as `Echo Key`.
    #[schemars(length(min = 1, max = 100))]
    key_name: Option<String>,
    /// A sentence that both players read beforehand. Without it, they read how this type is played.
    #[schemars(length(max = 400))]
    #[schemars(transform = markdown)]
    brief: Option<String>,
    /// How many prompts one play asks, from 1 to 200. Without it, 8 (4 with clues), or all of a smaller pool.
    #[schemars(range(min = 1, max = 200))]
    ask: Option<usize>,
    /// The mean score that wins this round's key, from 0 to 1. Without it, the game's `bar`.
    #[schemars(range(min = 0, max = 1))]
    bar: Option<f64>,
    /// For `sketch`: how many strokes a drawing may have, from 1 to 40. Without it, 40.
    #[schemars(range(min = 1, max = 40))]
    max_strokes: Option<usize>,
    /// The pool, of 1 to 5000 prompts. A pair meets them all before any comes again.
    #[schemars(length(min = 1, max = 5000))]
    prompts: Vec<PromptSource>,
}

/// One question.
#[derive(Debug, Deserialize, JsonSchema)]
struct PromptSource {
    /// A name by which pairs remember having seen it, should you reword it later.
    #[schemars(length(min = 1, max = 64))]
    id: Option<String>,
    /// The question. `{A}` and `{B}` become the players' names, and in `predict` so does `{subject}`.
    #[schemars(length(min = 1, max = 600))]
    #[schemars(transform = markdown)]
    text: String,
    /// For `match`, `predict` and `sketch`: 2 to 12 things to pick from.
    #[schemars(length(min = 2, max = 12), inner(length(min = 1, max = 200)))]
    options: Option<Vec<String>>,
    /// For `spectrum` and `dial`: the two ends, such as `[Ordeal, Treat]`.
    #[schemars(length(min = 2, max = 2), inner(length(min = 1, max = 200)))]
    ends: Option<Vec<String>>,
    /// For `ranking`: 2 to 12 things to put in order.
    #[schemars(length(min = 2, max = 12), inner(length(min = 1, max = 200)))]
    items: Option<Vec<String>>,
}

impl Source {
    pub(super) fn check(self, report: &mut Report) -> Rounds {
        report.unique_ids_in(&path!("rounds"), "round", self.rounds.iter().map(|round| &round.id));
        let bar = self.bar.unwrap_or(0.5);
        let rounds = self.rounds.into_iter().enumerate();
        Rounds { rounds: rounds.map(|(index, round)| round.check(bar, &path!("rounds", index), report)).collect() }
    }
}

impl RoundSource {
    fn check(self, game_bar: f64, at: &Path, report: &mut Report) -> Round {
        let Self { id, kind, title, key_name, brief, ask, bar, max_strokes, prompts } = self;
        let (pool_at, size) = (at.join("prompts"), prompts.len());
        let ask = ask.unwrap_or(size.min(if kind.has_clues() { 4 } else { 8 }));
        if ask > size && !report.is_stand_in(&pool_at) {
            let message = format!("`ask` is {ask}, but this round has only {size} to ask.");
            report.error(&at.join("ask"), message, format!("Add prompts, or write `ask: {size}`."));
        } else if kind == RoundType::Sketch && ask > MOST_SKETCH_PROMPTS {
            let message = format!("A sketch round asks at most {MOST_SKETCH_PROMPTS} prompts.");
            report.error(&at.join("ask"), message, "Ask fewer, or make two rounds of it.");
        }
        let ids = prompts.iter().enumerate();
        let ids = ids.filter_map(|(index, prompt)| Some((pool_at.join(index).join("id"), prompt.id.as_deref()?)));
        report.unique_ids("prompt", ids);
        let is_known = !report.is_stand_in(&at.join("type"));
        if is_known && kind != RoundType::Sketch && max_strokes.is_some() {
            let message = "Only a sketch round has `maxStrokes`, so this is ignored.";
            report.warning(&at.join("maxStrokes"), message, "Remove it, or change the round's `type`.");
        }
        let pool = if is_known { check_pool(kind, prompts, &pool_at, report) } else { Vec::new() };
        Round { id, title, key_name, brief, kind, ask, bar: bar.unwrap_or(game_bar), pool, max_strokes }
    }
}

/// A prompt is named by its id or else its words, never by its position, so history outlives edits around it.
fn check_pool(kind: RoundType, prompts: Vec<PromptSource>, at: &Path, report: &mut Report) -> Vec<Prompt> {
    let mut uses = HashMap::<String, usize>::new();
    for prompt in &prompts {
        *uses.entry(fold(&prompt.text)).or_default() += 1;
    }
    let mut names = HashSet::new();
    let check = |(index, prompt): (usize, PromptSource)| {
        let at = at.join(index);
        let choices = prompt.check_choices(kind, &at, report);
        let words = fold(&prompt.text);
        let name = match prompt.id {
            Some(id) => format!("{kind:?} id {id}"),
            None if uses.get(&words) == Some(&1) => format!("{kind:?} {words}"),
            None => format!("{kind:?} {}\n{}", prompt.text, choices.join("\n")),
        };
        if !names.insert(name.clone()) && !report.has_errors() {
            report.warning(&at.join("text"), "This prompt is already in the round.", "Remove or reword it.");
        }
        Prompt { name: fingerprint(&name), text: prompt.text, choices }
    };
    prompts.into_iter().enumerate().map(check).collect()
}

impl PromptSource {
    fn check_choices(&self, kind: RoundType, at: &Path, report: &mut Report) -> Vec<String> {
        let type_name = variant_name(kind);
        let lists = [("options", &self.options), ("ends", &self.ends), ("items", &self.items)];
        let list_key = kind.kind().list_key();
        let (wanted, strays): (Vec<_>, Vec<_>) = lists.into_iter().partition(|(key, _)| Some(*key) == list_key);
        for (key, _) in strays.iter().filter(|(_, list)| list.is_some()) {
            let message = format!("A {type_name} prompt has no `{key}`, so this is ignored.");
            report.warning(&at.join(key), message, "Remove it, or change the round's `type`.");
        }
        let mut choices = Vec::new();
        for (key, list) in wanted {
            let at = at.join(key);
            if list.is_none() {
                report.error(
                    &at,
                    format!("A {type_name} prompt needs `{key}`."),
                    format!("Add `{key}: [One, Other]`."),
                );
            }
            for (index, choice) in list.iter().flatten().enumerate() {
                if choices.contains(choice) {
                    report.error(&at.join(index), format!("Duplicate entry in `{key}`."), "Make each one different.");
                    report.reword(Remark::SameChoice);
                }
                choices.push(choice.clone());
            }
        }
        if kind != RoundType::Predict && choices.iter().chain([&self.text]).any(|text| text.contains(SUBJECT)) {
            let message = format!("`{SUBJECT}` stands for nobody in a {type_name} round.");
            report.error(&at.join("text"), message, "Write `{A}` or `{B}`, or move it to a `predict` round.");
        }
        choices
    }
}

/// FNV-1a, which unlike the standard library's hash is the same in every release. Saved histories depend on that.
fn fingerprint(text: &str) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}
