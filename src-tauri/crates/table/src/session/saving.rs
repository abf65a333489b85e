//! What lasts of a game when it leaves the table: its save.

use std::sync::Arc;

use two_keys_rules::ByRole;

use super::Session;
use crate::content::Content;
use crate::legs::Version;
use crate::record::{DealId, Record, SavedGame};
use crate::{PauseCause, PlayerId, Save, SaveSummary};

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
        self.record.is_worth_keeping(self.content.outline())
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
}
