//! Mysteries that are dealt from a seed.
//!
//! `deal` makes a case, which is numbers and no words, and proves it fair. `tell` words it as a story from a `setting`
//! and one `incident` of it.
//! Its `turn` keeps it unlike the cases before it, and `next` finds a seed with the turn that is due.

mod deal;
mod draw;
mod entries;
mod incident;
mod next;
mod options;
mod setting;
mod tell;
mod turn;

use rand::Rng as _;

use super::content::Content;
use crate::engine::seeded;
use crate::game_refusal::GameRefusal;
use crate::{Generated, Refusal, Rng};
use deal::Case;
pub use options::Options;
use options::Order;
use setting::Setting;
use turn::Turn;

pub(super) fn generate(engine: &str, options: &Options, rng: &mut Rng) -> Result<Generated<Content>, Refusal> {
    let Order { difficulty, setting } = options.checked()?;
    let turn = Turn::drawn(rng);
    let setting = setting.unwrap_or(turn.setting());
    // One seed must not give the same puzzle in every setting.
    let mut rng = seeded(rng.random(), Order { difficulty, setting: Some(setting) }.number().into());
    let (turn, setting) = (turn.within(setting), Setting::numbered(setting));
    let incident = setting.incident(turn);
    let case = Case::deal(&setting.stock(&incident), difficulty, turn, &mut rng).ok_or(GameRefusal::NothingToPlay)?;
    Ok(tell::story(engine, &case, &setting, &incident, rng))
}
