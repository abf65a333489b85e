//! What lasts of a game when it leaves the table: its save, and what it adds to the pair's history.

use std::sync::Arc;

use two_keys_rules::{ByRole, Names};

use super::Session;
use crate::content::Content;
use crate::history::{GameHistory, WonKey};
use crate::legs::{Leg, Version, next_clock};
use crate::record::{DealId, Record, SavedGame};
use crate::{Award, History, Keyring, PauseCause, Phase, PlayerId, Save, SaveSummary};

impl Session {
    pub fn restore(saved: &SavedGame, content: Arc<Content>) -> serde_json::Result<Self> {
        let mut session = Self::new(content.game()?.restore_attempt(&saved.state)?, content, saved.record.clone())?;
        session.suspend(0);
        Ok(session)
    }

    pub fn save(&self, wall: u64) -> SavedGame {
        SavedGame {
            record: Record { played_ms: self.time_at(wall), ..self.record.clone() },
            state: self.attempt.snapshot(),
        }
    }

    pub fn put_away(mut self, wall: u64) -> Save {
        self.suspend(wall);
        Save::new(self.save(wall), self.content)
    }

    pub fn is_worth_keeping(&self) -> bool {
        self.record.is_worth_keeping(self.game.is_endless())
    }

    /// What it would be as a save, if it is one that has not been played since it came onto this table.
    pub fn as_it_was_saved(&self) -> Option<SaveSummary> {
        let is_as_it_was = self.is_worth_keeping() && !self.is_leg_open && self.version().steps > 0;
        is_as_it_was.then(|| Save::new(self.save(0), Arc::clone(&self.content)).summary())
    }

    pub fn is_foreign(&self) -> bool {
        self.record.is_foreign
    }

    pub fn attempt_number(&self) -> u64 {
        self.record.name.attempt
    }

    pub fn version(&self) -> &Version {
        &self.record.lineage.version
    }

    pub fn replace_player(&mut self, earlier: &PlayerId, new: &PlayerId) {
        self.record.replace_player(earlier, new);
    }

    /// Puts a saved game back on a table, where commands made for anything earlier are stale.
    pub fn restore_to_table(&mut self, name: DealId) {
        self.record.dealt_as.get_or_insert(self.record.name.deal);
        self.record.name = name;
        self.record.first_attempt = name.attempt;
    }

    /// Choosing one copy over others counts as playing it, so the choice holds even if they leave at once.
    pub fn note_chosen(&mut self) {
        self.has_moved = true;
    }

    fn suspend(&mut self, wall: u64) {
        self.pause(PauseCause::Resumed, wall);
        self.pause = PauseCause::Resumed;
        self.ready = ByRole::default();
    }

    /// If it has been played since the last call, makes it a new version and adds to the pair's history.
    pub fn take_step(
        &mut self,
        keyring: &mut Keyring,
        names: &Names,
        unix_seconds: u64,
        new_id: impl FnOnce() -> String,
    ) {
        if !std::mem::take(&mut self.has_moved) || self.setup().practice || self.phase() == Phase::Briefing {
            return;
        }
        let (pair, filed_as) = (self.pair(), self.setup().filed_as.clone());
        let lineage = &mut self.record.lineage;
        if !std::mem::replace(&mut self.is_leg_open, true) {
            let earlier = std::mem::replace(&mut lineage.version, Version { leg: new_id(), steps: 0 });
            if earlier.steps > 0 {
                lineage.from = Some(earlier);
            }
            lineage.clock = next_clock(&keyring.history(&pair).game(&filed_as).legs);
        }
        lineage.version.steps += 1;
        lineage.played_at = unix_seconds;
        let is_replay = keyring.history(&pair).game(&filed_as).finished;
        keyring.merge(&pair, &self.history(names, is_replay, unix_seconds));
        self.record.lineage.progress = keyring.history(&pair).game(&filed_as).progress();
    }

    /// What this game adds to the pair's history as it stands. Merging it twice does no harm.
    fn history(&self, names: &Names, is_replay: bool, unix_seconds: u64) -> History {
        let record = &self.record;
        let key = |Award { name, grade }| {
            let name = names.fill_plain(&name);
            (self.game.stage(record.stage).id.clone(), WonKey { name, grade, won_at: unix_seconds })
        };
        let leg = Leg {
            clock: record.lineage.clock,
            from: record.lineage.from.clone(),
            stage: record.next_stage(),
            a: Some(record.setup.players.a.clone()),
            is_replay,
            is_end: self.phase() == Phase::Won,
            is_passed_over: false,
        };
        let leg = record.is_resumable(self.game.is_endless()).then(|| (self.version().leg.clone(), leg));
        let mut news = GameHistory {
            keys: record.award.clone().map(key).into_iter().collect(),
            seen: self.attempt.seen(),
            best_streak: self.streak().unwrap_or(0),
            finished: self.phase() == Phase::Won && !record.setup.generated,
            legs: leg.into_iter().collect(),
            title: String::new(),
        };
        if news != GameHistory::default() {
            news.title = names.fill_plain(&self.game.header().title);
        }
        History::of_game(&record.setup.filed_as, news)
    }
}
