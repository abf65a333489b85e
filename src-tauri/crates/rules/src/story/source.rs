//! A story as its author types it. The comments on these fields appear in editors and in `check`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::clue::Look;
use super::content::{Rules, Suspect};
use super::lock::{Choice, Dial, Half, Reply};
use super::picture::GridSource;
use super::props::{CluePropsSource, PropsSource};
use super::recipes::RecipeSource;
use crate::load::MediaKeys;
use crate::schema::markdown;
use crate::{ByRole, Role};

/// The keys that a story adds to those of every game.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct StorySource {
    #[serde(default)]
    pub rules: Rules,
    /// What the case board calls its people, such as `The crew`. The default is `Suspects`.
    #[schemars(length(min = 1, max = 24))]
    pub suspects_title: Option<String>,
    /// The people on the case board, each with an `id` and a `name`. Both players see them from the start.
    #[serde(default)]
    #[schemars(length(max = 100))]
    pub suspects: Vec<Suspect>,
    /// `A` or `B`: a role that only watches. The other holds both halves, and opens every lock alone.
    pub watcher: Option<Role>,
    /// The chapters in order, each with an `id`, a `title`, `clues` and a `lock`.
    #[schemars(length(min = 1, max = 1000))]
    pub chapters: Vec<ChapterSource>,
    /// The last stage: `type: accusation` with `questions`, `type: lock` with a `lock`, or `type: none`.
    pub finale: FinaleSource,
    #[serde(flatten)]
    pub endings: EndingsSource,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ChapterSource {
    /// A short name such as `ch1`. Keys are stored under it, so keep it when you edit the story.
    #[schemars(length(min = 1, max = 64))]
    pub id: String,
    /// Players see it before the chapter opens, so it must give nothing away.
    #[schemars(length(min = 1, max = 200))]
    pub title: String,
    /// Markdown that sets the scene for both players.
    #[serde(default)]
    #[schemars(transform = markdown)]
    pub narrative: String,
    /// A list of clues under `A`, and another under `B`.
    pub clues: Option<CluesSource>,
    /// What the pair must work out: a `prompt`, an `inputType` and `answers`.
    pub lock: Option<LockSource>,
    /// In place of `clues` and `lock`: your own material, from which a new puzzle is dealt each time.
    pub recipe: Option<RecipeSource>,
    #[serde(flatten)]
    pub props: PropsSource,
    #[serde(flatten)]
    pub reward: RewardSource,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct CluesSource {
    /// A list of the clues that only role A sees.
    #[serde(rename = "A")]
    #[schemars(length(max = 200))]
    pub a: Vec<ClueSource>,
    /// A list of the clues that only role B sees.
    #[serde(rename = "B")]
    #[schemars(length(max = 200))]
    pub b: Vec<ClueSource>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct ClueSource {
    /// A name for `needs` to refer to, such as `a1-letter`.
    #[schemars(length(min = 1, max = 64))]
    pub id: String,
    /// What the thing is, such as `Letter found in the piano`.
    #[schemars(length(min = 1, max = 200))]
    pub title: String,
    /// What it looks like.
    #[serde(default, rename = "type")]
    pub look: Look,
    /// What it says, in Markdown. Under a picture, it is the caption.
    #[serde(default)]
    #[schemars(transform = markdown)]
    pub body: String,
    /// A picture made of square cells.
    pub grid: Option<GridSource>,
    /// A picture in SVG, with a `viewBox`. It needs a `description`.
    #[schemars(length(max = 40_000))]
    pub svg: Option<String>,
    #[serde(flatten)]
    pub media: MediaKeys,
    /// All that the `svg` or `image` shows and the `audio` says, for a player who cannot see or hear it.
    #[serde(default)]
    #[schemars(transform = markdown)]
    pub description: String,
    #[serde(flatten)]
    pub props: CluePropsSource,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct LockSource {
    /// A name for your own use.
    #[schemars(length(max = 64))]
    pub id: Option<String>,
    /// The question that both players see.
    #[serde(default)]
    #[schemars(length(max = 2000))]
    #[schemars(transform = markdown)]
    pub prompt: String,
    /// How the answer is given. The default is `choice` if there are `options`, `state` with `opensWhen`, and otherwise `text`.
    pub input_type: Option<InputType>,
    /// What shape the answer has, such as `Two words` or `HH:MM`.
    #[serde(default)]
    #[schemars(length(max = 200))]
    pub format: String,
    /// A list in brackets: every accepted answer, or the right option's id, or for `order` and `dial` the solution.
    #[serde(default)]
    #[schemars(length(max = 50), inner(length(max = 200)))]
    pub answers: Vec<String>,
    /// What a `choice` picks from or an `order` arranges, each as `{ id: owl, label: The owl }`.
    #[serde(default)]
    #[schemars(length(max = 30))]
    pub options: Vec<Choice>,
    /// The wheels of a `dial` lock, each as `{ label: Left, positions: [1, 2, 3] }`.
    #[serde(default)]
    #[schemars(length(max = 6))]
    pub dials: Vec<Dial>,
    /// For a `split` lock, a `prompt` and `answers` under each of `A` and `B`.
    pub halves: Option<ByRole<Half>>,
    /// For a `state` lock, a condition on the chapter's props, such as `door is open and lamp is off`.
    #[schemars(length(max = 2000))]
    pub opens_when: Option<String>,
    /// Free replies to answers that are on the right track, each as `{ to: [an answer], say: Keep going. }`.
    #[serde(default)]
    #[schemars(length(max = 20))]
    pub replies: Vec<Reply>,
    /// Three is best: a nudge, the method, the answer.
    #[serde(default)]
    #[schemars(length(max = 20))]
    #[schemars(transform = markdown)]
    pub hints: Vec<String>,
    /// The ids of the clues that it takes, from this chapter or earlier ones.
    #[serde(default)]
    #[schemars(length(max = 50))]
    pub needs: Vec<String>,
    #[serde(flatten)]
    pub reward: RewardSource,
}

impl LockSource {
    pub fn kind(&self) -> InputType {
        self.input_type.unwrap_or(match &self.opens_when {
            _ if !self.options.is_empty() => InputType::Choice,
            Some(_) if self.answers.is_empty() => InputType::State,
            _ => InputType::Text,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum InputType {
    Text,
    Code,
    Choice,
    Order,
    Dial,
    Split,
    State,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct RewardSource {
    /// Markdown that both players read once the lock opens.
    #[schemars(transform = markdown)]
    pub success_text: Option<String>,
    /// The name of the key won here. Players see it beforehand, so it must give nothing away.
    #[schemars(length(min = 1, max = 100))]
    pub key_name: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct FinaleSource {
    /// How the story ends.
    #[serde(rename = "type")]
    pub kind: FinaleKind,
    /// Players see it beforehand. The default is `The Accusation` or `The Last Lock`.
    #[schemars(length(min = 1, max = 200))]
    pub title: Option<String>,
    /// Markdown that sets the scene for both players.
    #[serde(default)]
    #[schemars(transform = markdown)]
    pub narrative: String,
    #[serde(default)]
    pub clues: CluesSource,
    /// How many tries bring the fail ending. The default is 3 for an accusation, and no limit for a lock.
    #[schemars(range(min = 1, max = 100))]
    pub max_attempts: Option<u32>,
    /// The parts of an accusation, each with an `id`, a `label`, `options` and an `answer`.
    #[serde(default)]
    #[schemars(length(max = 12))]
    pub questions: Vec<QuestionSource>,
    /// The last lock, written as in a chapter. Its keys may also sit on the finale itself.
    pub lock: Option<LockSource>,
    #[serde(flatten)]
    pub own_lock: LockSource,
    #[serde(flatten)]
    pub props: PropsSource,
    #[serde(flatten)]
    pub endings: EndingsSource,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum FinaleKind {
    Accusation,
    Lock,
    // The last chapter ends the story.
    None,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct QuestionSource {
    /// A short name such as `who`.
    #[schemars(length(min = 1, max = 64))]
    pub id: String,
    /// The question, such as `Who took it?`
    #[schemars(length(min = 1, max = 400))]
    pub label: String,
    /// Two or more, each as `{ id: cook, label: The cook }`.
    #[schemars(length(min = 2, max = 30))]
    pub options: Vec<Choice>,
    /// The id of the right option.
    pub answer: String,
    /// The ids of the clues that it rests on.
    #[serde(default)]
    #[schemars(length(max = 50))]
    pub needs: Vec<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct EndingsSource {
    /// Markdown for a pair who get the finale right, or `text` with an `image` or `audio`.
    #[schemars(transform = markdown)]
    pub success_ending: Option<EndingSource>,
    /// Markdown for a pair who run out of time or tries. They may retry, so keep the solution out of it.
    #[schemars(transform = markdown)]
    pub fail_ending: Option<EndingSource>,
    /// The solution in Markdown, shown after an ending to a pair who ask for it.
    #[schemars(transform = markdown)]
    pub reveal: Option<String>,
}

#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum EndingSource {
    Text(String),
    WithMedia {
        /// Markdown.
        #[serde(default)]
        #[schemars(transform = markdown)]
        text: String,
        #[serde(flatten)]
        media: MediaKeys,
        /// What the photo shows and the recording says, for a player who cannot see or hear them.
        #[serde(default)]
        #[schemars(length(max = 2000))]
        description: String,
    },
}
