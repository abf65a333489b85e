//! A game with the engine's types hidden, so that the table is written once for all engines.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;
use std::sync::{Arc, OnceLock};

use rand::SeedableRng;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::attempt::{TypedAttempt, to_json};
use crate::game_refusal::GameRefusal;
use crate::{Attempt, Engine, Extras, Header, Media, Refusal, Rng, Stage, Terms};

/// The bytes of photos and recordings, by id.
pub type Attachments = BTreeMap<String, Arc<[u8]>>;

/// Content that passed every check.
#[derive(Debug)]
pub struct Game {
    pub(crate) summary: Summary,
    content: Box<dyn Content>,
    attachments: Attachments,
}

/// All that can be asked of a game without its content.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Summary {
    header: Header,
    stages: Vec<Stage>,
    endless: bool,
    swaps_between_stages: bool,
    is_live: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    needs_both_screens: bool,
    pub extras: Extras,
}

/// A game as a save holds it. Restoring one checks nothing again, so a stricter rule cannot break a save.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot {
    pub(crate) header: Header,
    endless: bool,
    content: Value,
    #[serde(default, skip_serializing_if = "Extras::is_empty")]
    extras: Extras,
}

impl Game {
    pub(crate) fn new<E: Engine>(header: Header, game: E::Game, endless: bool) -> Option<Self> {
        let summary = Summary {
            header,
            stages: E::stages(&game),
            endless,
            swaps_between_stages: E::SWAPS_BETWEEN_STAGES,
            is_live: E::is_live(&game),
            needs_both_screens: E::needs_both_screens(&game),
            extras: Extras::default(),
        };
        let content = Box::new(TypedContent::<E>(Arc::new(game)));
        (!summary.stages.is_empty()).then_some(Self { summary, content, attachments: Attachments::new() })
    }

    /// A built-in game, whose file is parsed when its content is first needed.
    pub(crate) fn unread(summary: Summary, file: &'static [u8], load: Load) -> Self {
        Self {
            summary,
            content: Box::new(Unread { file, load, game: OnceLock::new() }),
            attachments: Attachments::new(),
        }
    }

    pub(crate) fn with_extras(mut self, extras: Extras) -> Self {
        self.summary.extras = extras;
        self
    }

    pub(crate) fn with_id(mut self, id: String) -> Self {
        self.summary.header.id = id;
        self
    }

    /// Its cover, and what makes it a gift.
    pub fn extras(&self) -> &Extras {
        &self.summary.extras
    }

    /// The ids of the photos and recordings in its stages.
    pub fn media_in_play(&self) -> BTreeSet<String> {
        Media::ids_in(&self.content.snapshot())
    }

    /// Those, and the cover's and the letter's.
    pub fn media(&self) -> BTreeSet<String> {
        &self.media_in_play() | &Media::ids_in(&to_json(&self.summary.extras))
    }

    /// Carries the bytes of its media, for a device that has not stored them. No snapshot holds them.
    #[must_use]
    pub fn with_attachments(self, attachments: Attachments) -> Self {
        Self { attachments, ..self }
    }

    /// What [`Game::with_attachments`] gave it.
    pub fn attachments(&self) -> &Attachments {
        &self.attachments
    }

    /// What the library and the briefing say about it.
    pub fn header(&self) -> &Header {
        &self.summary.header
    }

    /// The name that its keys and saves are stored under.
    pub fn id(&self) -> &str {
        &self.summary.header.id
    }

    /// Never empty.
    pub fn stages(&self) -> &[Stage] {
        &self.summary.stages
    }

    /// The stage at this position from 0, or the last one beyond that.
    pub fn stage(&self, index: usize) -> &Stage {
        &self.summary.stages[index.min(self.summary.stages.len() - 1)]
    }

    /// Whether its last stage repeats until it is lost.
    pub fn is_endless(&self) -> bool {
        self.summary.endless
    }

    /// Whether players may trade roles part of the way through.
    pub fn swaps_between_stages(&self) -> bool {
        self.summary.swaps_between_stages
    }

    /// See [`Engine::is_live`].
    pub fn is_live(&self) -> bool {
        self.summary.is_live
    }

    /// See [`Engine::needs_both_screens`].
    pub fn needs_both_screens(&self) -> bool {
        self.summary.needs_both_screens
    }

    /// Deals a stage with no attempt before it.
    pub fn deal(&self, terms: Terms<'_>) -> Box<dyn Attempt> {
        self.content.deal(terms)
    }

    /// The whole content, secrets included, for [`Game::restore`].
    pub fn snapshot(&self) -> Snapshot {
        let (header, extras) = (self.summary.header.clone(), self.summary.extras.clone());
        Snapshot { header, endless: self.summary.endless, content: self.content.snapshot(), extras }
    }

    /// Rebuilds an attempt at this game from its [`Attempt::snapshot`].
    pub fn restore_attempt(&self, state: &Value) -> serde_json::Result<Box<dyn Attempt>> {
        self.content.restore(state)
    }

    pub(crate) fn restore_as<E: Engine>(snapshot: Snapshot) -> serde_json::Result<Self> {
        Self::new::<E>(snapshot.header, serde_json::from_value(snapshot.content)?, snapshot.endless)
            .map(|game| game.with_extras(snapshot.extras))
            .ok_or_else(|| serde::de::Error::custom("the game has no stages"))
    }

    pub(crate) fn generate_as<E: Engine>(options: &Value, seed: u64) -> Result<Self, Refusal> {
        Self::generate_from::<E>(read_options::<E>(options)?, seed)
    }

    pub(crate) fn generate_from<E: Engine>(options: E::Options, seed: u64) -> Result<Self, Refusal> {
        let made = E::generate(options, &mut generator(seed))?;
        Self::new::<E>(made.header, made.game, made.endless).ok_or_else(|| GameRefusal::NothingToPlay.into())
    }

    pub(crate) fn daily_of<E: Engine>(seed: u64) -> Option<Self> {
        let made = E::daily(&mut generator(seed))?;
        Self::new::<E>(made.header, made.game, false)
    }
}

/// No deal uses this stream, so a game and its first deal can share a seed.
fn generator(seed: u64) -> Rng {
    let mut rng = Rng::seed_from_u64(seed);
    rng.set_stream(u64::MAX);
    rng
}

pub(crate) fn read_options<E: Engine>(options: &Value) -> Result<E::Options, Refusal> {
    E::Options::deserialize(options).map_err(|error| GameRefusal::BadOptions { detail: error.to_string() }.into())
}

/// An engine's checked content, whatever its type.
trait Content: Debug + Send + Sync {
    fn deal(&self, terms: Terms<'_>) -> Box<dyn Attempt>;
    fn restore(&self, state: &Value) -> serde_json::Result<Box<dyn Attempt>>;
    fn snapshot(&self) -> Value;
}

type Load = fn(&[u8]) -> Option<Game>;

#[derive(Debug)]
struct Unread {
    file: &'static [u8],
    load: Load,
    game: OnceLock<Game>,
}

impl Unread {
    fn read(&self) -> &dyn Content {
        &*self.game.get_or_init(|| (self.load)(self.file).expect("only a file that loads is in the index")).content
    }
}

impl Content for Unread {
    fn deal(&self, terms: Terms<'_>) -> Box<dyn Attempt> {
        self.read().deal(terms)
    }

    fn restore(&self, state: &Value) -> serde_json::Result<Box<dyn Attempt>> {
        self.read().restore(state)
    }

    fn snapshot(&self) -> Value {
        self.read().snapshot()
    }
}

struct TypedContent<E: Engine>(Arc<E::Game>);

impl<E: Engine> Debug for TypedContent<E> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(formatter)
    }
}

impl<E: Engine> Content for TypedContent<E> {
    fn deal(&self, terms: Terms<'_>) -> Box<dyn Attempt> {
        TypedAttempt::<E>::deal(&self.0, None, terms, E::deal)
    }

    fn restore(&self, state: &Value) -> serde_json::Result<Box<dyn Attempt>> {
        Ok(Box::new(TypedAttempt::<E> { game: Arc::clone(&self.0), state: E::State::deserialize(state)? }))
    }

    fn snapshot(&self) -> Value {
        to_json(&self.0)
    }
}
