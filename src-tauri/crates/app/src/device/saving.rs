//! Decides when the device is written to disk: a new key before anything shows it, and the rest soon after.

use std::sync::Arc;

use two_keys_table::SaveMark;

use super::{Device, Table};
use crate::storage::Batch;

impl Device {
    /// Notes any change to the belongings, and waits for the disk if a key is among them.
    pub(super) async fn save_new_keys(&mut self) {
        let revisions = (self.belongings.revision(), self.belongings.keyring.keys_revision());
        let noticed = std::mem::replace(&mut self.noticed, revisions);
        if noticed != revisions {
            self.saver.fall_behind();
        }
        if noticed.1 != revisions.1 {
            self.save_now().await;
        }
    }

    /// Starts a write in the background.
    pub(super) fn save_if_due(&mut self) {
        if self.saver.is_due(self.now().ms) {
            self.saver.begin(self.batch(), self.now().ms);
        }
    }

    /// Returns once everything is on disk, or the disk has refused it.
    pub(super) async fn save_now(&mut self) {
        let earlier = self.saver.finish().await;
        self.tell_seats_of(earlier);
        if self.saver.is_behind() {
            self.saver.begin(self.batch(), self.now().ms);
            let mark = self.saver.finish().await;
            self.tell_seats_of(mark);
        }
        self.exchange();
    }

    pub(super) fn tell_seats_of(&mut self, mark: Option<SaveMark>) {
        if let (Some(mark), Table::Hosting(hosting)) = (mark, &mut self.table) {
            hosting.host.saved(mark);
        }
    }

    fn batch(&self) -> Batch {
        let (mark, on_the_table) = match &self.table {
            Table::Hosting(hosting) => {
                let (table, game) = hosting.host.save(self.now());
                (Some(table.mark()), game)
            }
            _ => (None, None),
        };
        let games = self.belongings.saved_games().chain(on_the_table).map(|(saved, game)| (saved, Arc::clone(game)));
        let (profile, keyring) = (self.profile.clone(), self.belongings.keyring.clone());
        Batch { profile, keyring, table: self.remembered(), games: games.collect(), mark }
    }
}
