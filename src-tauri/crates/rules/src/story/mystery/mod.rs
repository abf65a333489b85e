//! Mysteries that are dealt from a seed.
//!
//! `deal` makes a case, which is numbers and no words, and proves it fair. `tell` words it as a story from a `setting`.

mod deal;
mod draw;
mod options;
mod setting;
mod tell;

use rand::Rng as _;

use super::content::Content;
use crate::engine::seeded;
use crate::game_refusal::GameRefusal;
use crate::{Generated, Refusal, Rng};
use deal::Case;
use draw::Draw;
pub use options::Options;
use options::Order;
use setting::{SETTINGS, Setting};

pub(super) fn generate(engine: &str, options: &Options, rng: &mut Rng) -> Result<Generated<Content>, Refusal> {
    let Order { difficulty, setting } = options.checked()?;
    // Drawn even if one was asked for, so that naming the setting that a seed deals gives the same case.
    let setting = setting.unwrap_or(rng.below(SETTINGS.len()));
    // One seed must not give the same puzzle in every setting.
    let mut rng = seeded(rng.random(), Order { difficulty, setting: Some(setting) }.number().into());
    let setting = Setting::numbered(setting);
    let case = Case::deal(&setting.stock(), difficulty, &mut rng).ok_or(GameRefusal::NothingToPlay)?;
    Ok(tell::story(engine, &case, &setting, rng))
}
