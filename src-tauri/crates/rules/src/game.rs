//! A game with the engine's types hidden, so that the table is written once for all engines.

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::attempt::to_json;
use crate::editions::Editions;
use crate::engine::{seeded, stage_at};
use crate::erased::{Content, TypedContent};
use crate::game_refusal::GameRefusal;
use crate::{Attempt, Engine, Extras, Header, Locale, Media, Refusal, Rng, Stage, Terms};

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
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    translations: BTreeMap<Locale, Summary>,
}

/// A game as a save holds it. Restoring one checks nothing again, so a stricter rule cannot break a save.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot {
    pub(crate) header: Header,
    endless: bool,
    content: Value,
    #[serde(default, skip_serializing_if = "Extras::is_empty")]
    extras: Extras,
    /// By their tags, which this release may not know.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    translations: BTreeMap<String, Snapshot>,
}

impl Snapshot {
    /// The game as it was written, which is the same on two devices whatever languages they are read in.
    #[must_use]
    pub fn without_translations(self) -> Self {
        Self { translations: BTreeMap::new(), ..self }
    }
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
            translations: BTreeMap::new(),
        };
        let content = Box::new(TypedContent::<E>(Arc::new(Editions::of(game))));
        (!summary.stages.is_empty()).then_some(Self { summary, content, attachments: Attachments::new() })
    }

    /// A built-in game, whose file is parsed when its content is first needed.
    pub(crate) fn unread(summary: Summary, load: impl Fn() -> Option<Self> + Send + Sync + 'static) -> Self {
        Self {
            summary,
            content: Box::new(Unread { load: Box::new(load), game: OnceLock::new() }),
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

    /// Adds the same game in other words. One with other stages, or with the very same words, is left out.
    #[must_use]
    pub fn with_translation(mut self, locale: Locale, other: Self) -> Self {
        let fits = self.stages().iter().map(|stage| &stage.id).eq(other.stages().iter().map(|stage| &stage.id));
        let differs = || self.content.snapshot(Locale::ENGLISH) != other.content.snapshot(Locale::ENGLISH);
        if fits
            && (self.header() != other.header() || self.extras() != other.extras() || differs())
            && let Some(content) = self.content.with_translation(locale, &*other.content)
        {
            self.content = content;
            self.summary.translations.insert(locale, other.summary);
        }
        self
    }

    /// Deals a game in English, and then the same one in each of these languages.
    pub fn dealt_in<Error>(
        languages: impl IntoIterator<Item = Locale>,
        deal: impl Fn() -> Result<Self, Error>,
    ) -> Result<Self, Error> {
        let translate = |game: Self, language: Locale| Ok(game.with_translation(language, language.scope(&deal)?));
        let mut others = languages.into_iter().filter(|&language| language != Locale::ENGLISH);
        others.try_fold(Locale::ENGLISH.scope(&deal)?, translate)
    }

    /// The languages that it has besides the one that it was written in.
    pub fn translations(&self) -> impl Iterator<Item = Locale> {
        self.summary.translations.keys().copied()
    }

    /// Whether a player who reads this language can read it. A file is taken to be in English.
    pub fn is_in(&self, locale: Locale) -> bool {
        locale == Locale::ENGLISH || self.summary.translations.contains_key(&locale)
    }

    fn shown(&self) -> &Summary {
        self.summary.translations.get(&Locale::current()).unwrap_or(&self.summary)
    }

    /// [`Game::header`], in the current language if the game has that.
    pub fn shown_header(&self) -> &Header {
        &self.shown().header
    }

    /// [`Game::stage`], likewise.
    pub fn shown_stage(&self, index: usize) -> &Stage {
        stage_at(&self.shown().stages, index)
    }

    /// [`Game::extras`], likewise.
    pub fn shown_extras(&self) -> &Extras {
        &self.shown().extras
    }

    /// Its cover, and what makes it a gift.
    pub fn extras(&self) -> &Extras {
        &self.summary.extras
    }

    /// The ids of the photos and recordings in its stages.
    pub fn media_in_play(&self) -> BTreeSet<String> {
        Media::ids_in(&self.content.snapshot(Locale::ENGLISH))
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
        stage_at(&self.summary.stages, index)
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
        let of = |locale, summary: &Summary| Snapshot {
            header: summary.header.clone(),
            endless: summary.endless,
            content: self.content.snapshot(locale),
            extras: summary.extras.clone(),
            translations: BTreeMap::new(),
        };
        let translations =
            self.summary.translations.iter().map(|(&locale, it)| (locale.tag().to_owned(), of(locale, it)));
        Snapshot { translations: translations.collect(), ..of(Locale::ENGLISH, &self.summary) }
    }

    /// Rebuilds an attempt at this game from its [`Attempt::snapshot`].
    pub fn restore_attempt(&self, state: &Value) -> serde_json::Result<Box<dyn Attempt>> {
        self.content.restore(state)
    }

    pub(crate) fn restore_as<E: Engine>(snapshot: Snapshot) -> serde_json::Result<Self> {
        let Snapshot { header, endless, content, extras, translations } = snapshot;
        let mut game = Self::new::<E>(header, serde_json::from_value(content)?, endless)
            .ok_or_else(|| <serde_json::Error as serde::de::Error>::custom("the game has no stages"))?
            .with_extras(extras);
        for (tag, translation) in translations {
            if let Some(locale) = Locale::named(&tag) {
                let translation = locale.scope(|| Self::restore_as::<E>(translation.without_translations()))?;
                game = game.with_translation(locale, translation);
            }
        }
        Ok(game)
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
    seeded(seed, u64::MAX)
}

pub(crate) fn read_options<E: Engine>(options: &Value) -> Result<E::Options, Refusal> {
    E::Options::deserialize(options).map_err(|error| GameRefusal::BadOptions { detail: error.to_string() }.into())
}

/// A built-in game's content, and how to get it.
struct Unread {
    load: Box<dyn Fn() -> Option<Game> + Send + Sync>,
    game: OnceLock<Game>,
}

impl Unread {
    fn read(&self) -> &dyn Content {
        &*self.game.get_or_init(|| (self.load)().expect("only a file that loads is in the index")).content
    }
}

impl Debug for Unread {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.game.fmt(formatter)
    }
}

impl Content for Unread {
    fn deal(&self, terms: Terms<'_>) -> Box<dyn Attempt> {
        self.read().deal(terms)
    }

    fn restore(&self, state: &Value) -> serde_json::Result<Box<dyn Attempt>> {
        self.read().restore(state)
    }

    fn snapshot(&self, locale: Locale) -> Value {
        self.read().snapshot(locale)
    }

    fn original(&self) -> Arc<dyn Any + Send + Sync> {
        self.read().original()
    }

    fn with_translation(&self, locale: Locale, other: &dyn Content) -> Option<Box<dyn Content>> {
        self.read().with_translation(locale, other)
    }
}
