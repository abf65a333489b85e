//! The host's disk. A write takes a while, and a crash loses it. A new key is written at once.

use std::sync::Arc;

use two_keys_rules::{Game, Library};
use two_keys_table::{Belongings, Host, Keyring, Now, SavedGame, SavedTable};

use crate::json::through_json;

const WRITE_MS: u64 = 100;

pub(super) struct Disk {
    keyring: Keyring,
    written: Progress,
    /// With the time at which it is done.
    writing: Option<(u64, Progress)>,
    is_behind: bool,
}

/// What one write holds.
struct Progress {
    table: SavedTable,
    games: Vec<(SavedGame, Arc<Game>)>,
    dealt_with: Vec<(u32, u64)>,
}

impl Disk {
    pub fn new(host: &Host) -> Self {
        let written = Progress { table: host.table(), games: Vec::new(), dealt_with: Vec::new() };
        Self { keyring: Keyring::default(), written, writing: None, is_behind: false }
    }

    pub fn is_up_to_date(&self) -> bool {
        !self.is_behind && self.writing.is_none()
    }

    /// Finishes the write that is due, and begins another if the host has anything new.
    pub fn keep_up(&mut self, host: &mut Host, belongings: &Belongings, dealt_with: &[(u32, u64)], now: Now) {
        self.is_behind |= host.take_unsaved();
        self.keyring.clone_from(&belongings.keyring);
        if let Some((_, written)) = self.writing.take_if(|(done_at, _)| *done_at <= now.ms) {
            host.saved(written.table.mark());
            self.written = written;
        }
        if self.writing.is_none() && std::mem::take(&mut self.is_behind) {
            let (table, on_the_table) = host.save(now);
            let games = belongings.saved_games().chain(on_the_table).map(|(saved, game)| (saved, Arc::clone(game)));
            let progress = Progress { table, games: games.collect(), dealt_with: dealt_with.to_vec() };
            self.writing = Some((now.ms + WRITE_MS, progress));
        }
    }

    /// Loses the write under way, and starts a host from the last whole one.
    pub fn restart(&mut self, library: Library, entropy: [u8; 32]) -> (Host, Belongings, Vec<(u32, u64)>) {
        self.writing = None;
        let Progress { table, games, dealt_with } = &self.written;
        let mut belongings = Belongings::new(library, through_json(&self.keyring));
        for (saved, game) in games {
            belongings.restore_game(&through_json(saved), Arc::clone(game)).unwrap();
        }
        (Host::reopen(through_json(table), entropy, &mut belongings), belongings, dealt_with.clone())
    }
}
