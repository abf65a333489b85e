//! A game's content as a store keeps it. It stays packed until it is played, so a full library costs little to open.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use two_keys_rules::{ByRole, Game, Header, Letter, Locale, RoleInfo, Stage};

use crate::packing::{digest, pack, unpack};
use crate::{Card, KeySlot};

/// One version of one game. Every save that was dealt from that version shares it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Content {
    id: String,
    outline: Arc<Outline>,
    packed: String,
    /// The ids of its photos and recordings, which a store keeps for as long as it keeps this.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    media: BTreeSet<String>,
    #[serde(skip)]
    game: OnceLock<Arc<Game>>,
}

/// All that the library needs of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Outline {
    /// With nothing won, and no names filled in.
    pub card: Card,
    /// Their ids.
    pub stages: Vec<String>,
    pub is_endless: bool,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    translations: BTreeMap<Locale, CardWords>,
}

/// What a translation changes on a card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct CardWords {
    title: String,
    tagline: String,
    roles: ByRole<RoleInfo>,
    keys: Vec<String>,
}

impl CardWords {
    /// In the current language.
    fn of(game: &Game) -> Self {
        let Header { title, tagline, roles, .. } = game.shown_header();
        let keys = (0..game.stages().len()).filter_map(|stage| game.shown_stage(stage).key_name.clone()).collect();
        Self { title: title.clone(), tagline: tagline.clone(), roles: roles.clone(), keys }
    }
}

impl Content {
    /// Packs a game.
    pub fn of(game: Arc<Game>) -> Self {
        let packed = pack(&game.snapshot());
        let (outline, media) = (Arc::new(Outline::of(&game)), game.media());
        Self { id: digest(packed.as_bytes()), outline, packed, media, game: game.into() }
    }

    /// The ids of its photos and recordings.
    pub fn media(&self) -> &BTreeSet<String> {
        &self.media
    }

    /// A hash of all of it.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Whether it is still what its id says, after being read from a store.
    pub fn is_intact(&self) -> bool {
        digest(self.packed.as_bytes()) == self.id
    }

    pub(crate) fn outline(&self) -> &Arc<Outline> {
        &self.outline
    }

    /// It fails if the game needs another release.
    pub(crate) fn game(&self) -> serde_json::Result<&Arc<Game>> {
        if let Some(game) = self.game.get() {
            return Ok(game);
        }
        let game = Game::restore(unpack(&self.packed)?)?;
        Ok(self.game.get_or_init(|| Arc::new(game)))
    }

    /// A gift's letter, if the game has a translation in the current language. Only then is it unpacked.
    pub(crate) fn translated_letter(&self) -> Option<Letter> {
        if !self.outline.translations.contains_key(&Locale::current()) {
            return None;
        }
        self.game().ok()?.shown_extras().gift.as_ref()?.letter.clone()
    }

    pub(crate) fn holds(&self, game: &Arc<Game>) -> bool {
        self.game.get().is_some_and(|held| Arc::ptr_eq(held, game))
    }
}

impl Outline {
    /// Whether anything follows its first stage.
    pub fn goes_on(&self) -> bool {
        self.is_endless || self.stages.len() > 1
    }

    /// Its card in the current language.
    pub fn shown_card(&self) -> Card {
        let (mut card, locale) = (self.card.clone(), Locale::current());
        let is_translated = locale != Locale::ENGLISH;
        let Some(CardWords { title, tagline, roles, keys }) =
            self.translations.get(&locale).filter(|_| is_translated).cloned()
        else {
            return Card { is_untranslated: is_translated, ..card };
        };
        for (slot, name) in card.keys.iter_mut().zip(keys) {
            slot.original_name = Some(std::mem::replace(&mut slot.name, name));
        }
        Card { title, tagline, roles, ..card }
    }

    pub fn of(game: &Game) -> Self {
        let header = game.header();
        let slot = |stage: &Stage| {
            Some(KeySlot { stage: stage.id.clone(), name: stage.key_name.clone()?, grade: None, original_name: None })
        };
        let card = Card {
            id: header.id.clone(),
            engine: header.engine.clone(),
            category: header.category.clone(),
            title: header.title.clone(),
            tagline: header.tagline.clone(),
            estimated_minutes: header.estimated_minutes,
            difficulty: header.difficulty,
            players: header.players,
            theme: header.theme.clone(),
            roles: header.roles.clone(),
            stage_count: game.stages().len(),
            keys: game.stages().iter().filter_map(slot).collect(),
            added: false,
            resume: None,
            resume_only: false,
            filed_as: None,
            saves: Vec::new(),
            must_choose: false,
            needs_link: game.is_live(),
            needs_both_screens: game.needs_both_screens(),
            needs_update: false,
            is_untranslated: false,
            cover: game.extras().cover.clone().map(Box::new),
            gift: None,
        };
        Self {
            card,
            stages: game.stages().iter().map(|stage| stage.id.clone()).collect(),
            is_endless: game.is_endless(),
            translations: game.translations().map(|locale| (locale, locale.scope(|| CardWords::of(game)))).collect(),
        }
    }
}
