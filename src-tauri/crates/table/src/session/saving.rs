//! What lasts of a game when it leaves the table: its save, and what it adds to the pair's history.

use std::sync::Arc;

use two_keys_rules::{ByRole, Game, Names, Role};

use super::{DealId, Record, SavedGame, Session};
use crate::history::{GameHistory, WonKey};
use crate::{Award, History, Pair, PauseCause, Phase, PlayerId, Resume};

impl Session {
    pub fn restore(saved: &SavedGame, game: Arc<Game>) -> serde_json::Result<Self> {
        let mut session = Self::new(game.restore_attempt(&saved.state)?, game, saved.record.clone());
        session.suspend(0);
        Ok(session)
    }

    pub fn save(&self, wall: u64) -> SavedGame {
        SavedGame {
            record: Record { played_ms: self.time_at(wall), ..self.record.clone() },
            state: self.attempt.snapshot(),
        }
    }

    pub fn is_worth_keeping(&self) -> bool {
        let is_one_off = self.setup().generated && !self.game.is_endless();
        !(self.setup().practice || is_one_off || self.phase() == Phase::Won)
    }

    pub fn is_save_of(&self, pair: &Pair, game: &str) -> bool {
        self.is_worth_keeping() && self.game.id() == game && self.pair() == *pair
    }

    pub fn resume_for(&self, player: &PlayerId) -> Resume {
        Resume { stage: self.next_stage() + 1, role: Some(self.role_of(player)) }
    }

    /// Whether the pair has since got further in this game on another device.
    pub fn is_overtaken(&self, history: &History) -> bool {
        let keys = &history.game(self.game.id()).keys;
        let mut ahead = self.game.stages().iter().skip(self.next_stage()).filter_map(|stage| keys.get(&stage.id));
        history.stage_to_go_on_from(&self.game).is_some() && ahead.any(|key| key.won_at > self.setup().begun_at)
    }

    pub fn replace_player(&mut self, earlier: &PlayerId, new: &PlayerId) {
        for role in Role::BOTH {
            if self.record.setup.players[role] == *earlier {
                self.record.setup.players[role] = new.clone();
            }
        }
    }

    /// Puts a saved game back on a table, where commands made for anything earlier are stale.
    pub fn restore_to_table(&mut self, name: DealId) {
        self.record.dealt_as.get_or_insert(self.record.name.deal);
        self.record.name = name;
        self.record.first_attempt = name.attempt;
    }

    /// Stops the game so that it can be put away.
    pub fn suspend(&mut self, wall: u64) {
        self.pause(PauseCause::Resumed, wall);
        self.pause = PauseCause::Resumed;
        self.ready = ByRole::default();
    }

    /// What this game adds to the pair's history as it stands. Merging it twice does no harm.
    pub fn history(&self, names: &Names, unix_seconds: u64) -> History {
        if self.setup().practice || self.phase() == Phase::Briefing {
            return History::default();
        }
        let key = |Award { name, grade }| {
            let name = names.fill_plain(&name);
            (self.game.stage(self.record.stage).id.clone(), WonKey { name, grade, won_at: unix_seconds })
        };
        let news = GameHistory {
            keys: self.record.award.clone().map(key).into_iter().collect(),
            seen: self.attempt.seen(),
            best_streak: self.streak().unwrap_or(0),
            finished: self.phase() == Phase::Won && !self.setup().generated,
            ..GameHistory::default()
        };
        if news == GameHistory::default() { History::default() } else { History::of_game(&self.game, names, news) }
    }
}
