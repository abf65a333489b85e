//! Recipes turn a little personal material into a split puzzle. It is dealt at play, so its maker can play it too.
//!
//! Every deal has one answer from both halves, and at least three from either alone, even for somebody who knows the material.

mod go_and_find_it;
mod messages;
mod ordering;
mod puzzle;
mod secret_message;
mod timeline;
mod torn_photo;
mod who_said_it;

use rand::SeedableRng;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(super) use puzzle::Puzzle;

use crate::Rng;
use crate::load::{Path, Report};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum RecipeSource {
    TornPhoto(torn_photo::TornPhotoSource),
    Timeline(timeline::Timeline),
    SecretMessage(secret_message::SecretMessage),
    WhoSaidIt(who_said_it::WhoSaidIt),
    GoAndFindIt(go_and_find_it::GoAndFindIt),
}

/// Material that is enough for any deal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum Recipe {
    TornPhoto(torn_photo::TornPhoto),
    Timeline(timeline::Timeline),
    SecretMessage(secret_message::SecretMessage),
    WhoSaidIt(who_said_it::WhoSaidIt),
    GoAndFindIt(go_and_find_it::GoAndFindIt),
}

impl RecipeSource {
    pub(super) fn check(self, at: &Path, report: &mut Report) -> Recipe {
        match self {
            Self::TornPhoto(source) => Recipe::TornPhoto(source.check(at, report)),
            Self::Timeline(source) => Recipe::Timeline(source.check(at, report)),
            Self::SecretMessage(source) => Recipe::SecretMessage(source.check(at, report)),
            Self::WhoSaidIt(source) => Recipe::WhoSaidIt(source.check(at, report)),
            Self::GoAndFindIt(source) => Recipe::GoAndFindIt(source.check(at, report)),
        }
    }
}

impl Recipe {
    /// A story's retry is the same puzzle, so this draws on the game's seed and not on the attempt's stream.
    pub fn deal(&self, stage: usize, attempts_rng: &Rng) -> Puzzle {
        let rng = &mut Rng::from_seed(attempts_rng.get_seed());
        rng.set_stream((stage as u64) << 32);
        match self {
            Self::TornPhoto(recipe) => recipe.deal(rng),
            Self::Timeline(recipe) => recipe.deal(rng),
            Self::SecretMessage(recipe) => recipe.deal(rng),
            Self::WhoSaidIt(recipe) => recipe.deal(rng),
            Self::GoAndFindIt(recipe) => recipe.deal(rng),
        }
    }
}
