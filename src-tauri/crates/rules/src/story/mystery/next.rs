//! Finds a seed for the case that should come next.

use super::options::{DIFFICULTIES, Options, SETTINGS, case_id};
use super::setting::Setting;
use super::turn::Turn;
use crate::Locale;

impl Options {
    /// The first of `seeds` whose case follows on from those that a pair have begun. `None` for bad options.
    ///
    /// `pair` is any number that stays with them. `begun` counts their cases with a game's id. `met_elsewhere` is asked
    /// about an English tagline.
    pub fn next_seed(
        &self,
        pair: usize,
        begun: impl Fn(&str) -> usize,
        met_elsewhere: impl Fn(&str) -> bool,
        seeds: impl IntoIterator<Item = u64>,
    ) -> Option<u64> {
        let visits = SETTINGS.map(|setting| DIFFICULTIES.map(|it| begun(&case_id(setting, it))).sum::<usize>());
        let first = Turn::first_of(pair);
        let cases = first.cases + visits.iter().sum::<usize>();
        let at = self.checked().ok()?.setting.unwrap_or(Turn::after(cases, 0).setting());
        let turn = Turn::after(cases, first.visits + visits[at]);
        let setting = Locale::ENGLISH.scope(|| Setting::numbered(at));
        let incident = setting.incident(turn.within(at));
        let turn = if met_elsewhere(&incident.title) { turn.far_off() } else { turn };
        turn.seed_among(seeds)
    }

    /// For a series that everybody shares, and that asks for no setting. Each number follows on from the one before.
    pub fn seed_in_series(number: u32) -> u64 {
        let (cases, first) = (number as usize, u64::from(number) << 20);
        Turn::after(cases, cases / SETTINGS.len()).seed_among(first..).unwrap_or(first)
    }
}
