//! What each role sees: the device, or the manual and its instruments, and both of them the device once it is over.

use std::sync::Arc;

use serde::Serialize;
use ts_rs::TS;

use super::casing::Casing;
use super::debrief::{Debrief, debrief};
use super::game::Game;
use super::manual::Page;
use super::module::TECHNICIAN;
use super::modules::{Design, Face, Instrument};
use super::state::State;
use super::timer::Race;
use crate::{Names, Role, Status};

/// What one role sees.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct View {
    /// How many so far.
    pub strikes: usize,
    /// The strike that loses.
    pub max_strikes: usize,
    /// How many of the device's modules are safe.
    pub solved_count: usize,
    /// How many it has.
    pub module_count: usize,
    /// What the timer started at. Absent in untimed practice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_limit_ms: Option<u64>,
    /// When the timer will race, unless a module is tended first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub race: Option<Race>,
    /// What brings a generated manual back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub manual_code: Option<String>,
    /// For the Technician, and for both in the debrief.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub device: Option<Device>,
    /// Markdown, for the Expert: the author's own, or `pages` in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub manual: Option<String>,
    /// The manual as data, for the Expert. Absent if it is the author's own, and from an older host.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pages: Option<Arc<Vec<Page>>>,
    /// For the Expert: one for each module that has controls on their side. Absent if none has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub instruments: Option<Vec<InstrumentPanel>>,
    /// For both, once the level has ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub debrief: Option<Debrief>,
}

/// A device as it looks from outside.
#[derive(Serialize, TS)]
pub struct Device {
    /// The serial number, batteries and indicators.
    #[serde(flatten)]
    pub casing: Casing,
    /// In order.
    pub modules: Vec<Panel>,
}

/// A module as it looks from outside.
#[derive(Serialize, TS)]
pub struct Panel {
    /// From 1: the `module` of an action.
    pub position: usize,
    /// Whether it is safe.
    pub solved: bool,
    /// How many of the strikes came from this module.
    pub faults: usize,
    /// Its kind, and what that kind shows.
    #[serde(flatten)]
    pub face: Face,
}

/// The Expert's end of a module.
#[derive(Serialize, TS)]
pub struct InstrumentPanel {
    /// The module's, from 1: the `module` of an action.
    pub position: usize,
    /// Whether the module is safe.
    pub solved: bool,
    /// How many of the strikes came from it.
    pub faults: usize,
    /// Its kind, and what that kind shows the Expert.
    #[serde(flatten)]
    pub instrument: Instrument,
}

/// The view of one role.
pub fn view(game: &Game, state: &State, role: Role, names: &Names) -> View {
    let is_over = state.status() != Status::Playing;
    let manual = (role != TECHNICIAN).then(|| game.manual());
    View {
        strikes: state.strikes(),
        max_strikes: state.max_strikes,
        solved_count: state.slots.iter().filter(|slot| slot.solved).count(),
        module_count: state.slots.len(),
        time_limit_ms: state.timer.limit_ms,
        race: state.timer.race(),
        manual_code: game.code.clone(),
        device: (role == TECHNICIAN || is_over).then(|| device(&game.design, state)),
        manual: manual.map(|manual| names.fill_markdown(&manual.markdown)),
        pages: manual.and_then(|manual| manual.pages.clone()),
        instruments: (role != TECHNICIAN).then(|| instruments(state)).filter(|panels| !panels.is_empty()),
        debrief: is_over.then(|| debrief(&game.design, state)),
    }
}

fn device(design: &Design, state: &State) -> Device {
    let panels = state.slots.iter().zip(1..).map(|(slot, position)| Panel {
        position,
        solved: slot.solved,
        faults: faults(state, position),
        face: slot.module.face(design),
    });
    Device { casing: state.casing.clone(), modules: panels.collect() }
}

fn instruments(state: &State) -> Vec<InstrumentPanel> {
    let panels = state.slots.iter().zip(1..).filter_map(|(slot, position)| {
        let instrument = slot.module.instrument()?;
        Some(InstrumentPanel { position, solved: slot.solved, faults: faults(state, position), instrument })
    });
    panels.collect()
}

fn faults(state: &State, position: usize) -> usize {
    state.mistakes.iter().filter(|mistake| mistake.solution.module == position).count()
}
