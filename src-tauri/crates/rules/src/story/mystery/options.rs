//! What a case can be asked for with, and the number that stands for it in a deal code.

use std::ops::RangeInclusive;

use serde::Deserialize;
use ts_rs::TS;

use crate::story::messages::StoryRefusal;
use crate::{Argument, Conjunction, Refusal};

/// Their ids. A deal code holds a setting's position here.
pub(super) const SETTINGS: [&str; 4] = ["manor", "club", "moon", "village"];
pub(super) const DIFFICULTIES: RangeInclusive<u8> = 1..=5;
const ID_PREFIX: &str = "case-";
/// The low three bits of a number are the difficulty.
const PER_SETTING: u32 = 8;

/// Which mystery to deal.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Options {
    /// From 1 to 5. The default is 1.
    difficulty: Option<i64>,
    /// `manor`, `club`, `moon` or `village`. Without one, the seed chooses.
    setting: Option<String>,
}

/// Options that have been checked.
#[derive(Clone, Copy)]
pub(super) struct Order {
    pub difficulty: u8,
    /// Its position in [`SETTINGS`].
    pub setting: Option<usize>,
}

impl Order {
    pub fn number(self) -> u32 {
        self.setting.map_or(0, |at| at as u32 + 1) * PER_SETTING + u32::from(self.difficulty)
    }
}

/// It is the same for every case of a setting and difficulty, so that between them they award one key.
pub(super) fn case_id(setting: &str, difficulty: u8) -> String {
    format!("{ID_PREFIX}{setting}-{difficulty}")
}

impl Options {
    /// Whether this is the id of a dealt case.
    pub fn is_a_case(id: &str) -> bool {
        id.starts_with(ID_PREFIX)
    }

    pub(super) fn checked(&self) -> Result<Order, Refusal> {
        let difficulty = u8::try_from(self.difficulty.unwrap_or(1)).ok().filter(|it| DIFFICULTIES.contains(it));
        let find = |name: &str| {
            SETTINGS
                .iter()
                .position(|id| id.eq_ignore_ascii_case(name.trim()))
                .ok_or_else(|| StoryRefusal::BadSetting { settings: Argument::list(SETTINGS, Conjunction::Or) })
        };
        Ok(Order {
            difficulty: difficulty.ok_or(StoryRefusal::BadDifficulty)?,
            setting: self.setting.as_deref().map(find).transpose()?,
        })
    }

    pub(in crate::story) fn number(&self) -> Result<u32, Refusal> {
        Ok(self.checked()?.number())
    }

    pub(in crate::story) fn numbered(number: u32) -> Option<Self> {
        let setting = match (number / PER_SETTING).checked_sub(1) {
            Some(at) => Some((*SETTINGS.get(at as usize)?).to_owned()),
            None => None,
        };
        let options = Self { difficulty: Some((number % PER_SETTING).into()), setting };
        options.checked().is_ok().then_some(options)
    }
}
