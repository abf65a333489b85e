//! Decides when to write, and what: a new key before anything shows it, and the rest soon after, one write at a time.

use std::collections::HashSet;
use std::io;
use std::iter::repeat_n;
use std::sync::Arc;

use two_keys_rules::Game;
use two_keys_table::{Keyring, SaveMark, SavedGame, UserData};

use super::documents::{Profile, Progress, Remembered, content_name};
use super::write::{Entry, Write};
use crate::Notice;
use crate::messages::StorageNotice;
use crate::system_error::{cause, remedy};

/// Changes that come this close together share a write.
const GAP_MS: u64 = 100;
/// A change gets this long to reach both screens before its write competes for the processor.
const HEAD_START_MS: u64 = 2;
const RETRY_MS: u64 = 1000;

/// Everything that a device would want on disk now.
pub(crate) struct Snapshot<'a> {
    pub profile: &'a Profile,
    pub keyring: &'a Keyring,
    pub table: Option<Remembered>,
    pub games: Vec<(SavedGame, &'a Arc<Game>)>,
    pub mark: Option<SaveMark>,
}

#[derive(Default)]
pub(crate) struct Saver {
    on_disk: OnDisk,
    /// Unfinished games that this release cannot open. They are written back as they were.
    unplayable: Vec<SavedGame>,
    writing: Option<Writing>,
    /// When the next write is due, if anything has changed since the last began.
    due_at: Option<u64>,
    /// The device waits for the next write.
    is_urgent: bool,
    not_before: u64,
    noticed_revision: u64,
    noticed_keys_revision: u64,
    failure: Option<Notice>,
}

/// What need not be written again.
#[derive(Clone, Default)]
pub(super) struct OnDisk {
    pub profile: Option<Profile>,
    pub keyring: Option<KeyringRevision>,
    pub contents: HashSet<String>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct KeyringRevision {
    whole: u64,
    keys: u64,
}

/// A write under way, and what will hold if it succeeds.
struct Writing {
    on_disk: OnDisk,
    mark: Option<SaveMark>,
    is_urgent: bool,
}

impl Saver {
    pub(super) fn new(on_disk: OnDisk, unplayable: Vec<SavedGame>) -> Self {
        Self { due_at: on_disk.profile.is_none().then_some(0), on_disk, unplayable, ..Self::default() }
    }

    /// Takes the user data as it stands to be what is on disk.
    pub fn start_from(&mut self, data: &UserData) {
        self.noticed_revision = data.revision();
    }

    pub fn mark_dirty(&mut self, now: u64) {
        self.due_at.get_or_insert(self.not_before.max(now + HEAD_START_MS));
    }

    /// Asks for a write at once, which the device waits for.
    pub fn mark_urgent(&mut self, now: u64) {
        (self.due_at, self.is_urgent) = (Some(now), true);
    }

    /// Notes any change to the user data. A new key is urgent.
    pub fn notice_changes(&mut self, data: &UserData, now: u64) {
        if std::mem::replace(&mut self.noticed_revision, data.revision()) != data.revision() {
            self.mark_dirty(now);
        }
        let keys_revision = data.keyring.keys_revision();
        if std::mem::replace(&mut self.noticed_keys_revision, keys_revision) != keys_revision {
            self.mark_urgent(now);
        }
    }

    pub fn is_up_to_date(&self) -> bool {
        self.due_at.is_none() && self.writing.is_none()
    }

    pub fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    /// Whether an urgent write has yet to succeed or fail.
    pub fn is_blocking(&self) -> bool {
        self.is_urgent || self.writing.as_ref().is_some_and(|writing| writing.is_urgent)
    }

    /// When to call [`Saver::begin`]. Never during a write, which could otherwise land on top of the next.
    pub fn due_at(&self) -> Option<u64> {
        if self.is_writing() { None } else { self.due_at }
    }

    pub fn begin(&mut self, snapshot: Snapshot<'_>, now: u64) -> Write {
        let Snapshot { profile, keyring, table, games, mark } = snapshot;
        let (mut on_disk, mut entries) = (self.on_disk.clone(), Vec::new());
        // The player's id and a new key go to the previous version too, so that one damaged file cannot lose them.
        let times = |is_precious| if is_precious { 2 } else { 1 };
        if on_disk.profile.as_ref() != Some(profile) {
            let is_new_player = on_disk.profile.is_none_or(|known| known.player.id != profile.player.id);
            entries.extend(repeat_n(profile, times(is_new_player)).cloned().map(Entry::Profile));
            on_disk.profile = Some(profile.clone());
        }
        let revision = KeyringRevision { whole: keyring.revision(), keys: keyring.keys_revision() };
        if on_disk.keyring != Some(revision) {
            let has_new_keys = on_disk.keyring.is_none_or(|known| known.keys != revision.keys);
            entries.extend(repeat_n(keyring, times(has_new_keys)).cloned().map(Entry::Keyring));
            on_disk.keyring = Some(revision);
        }
        let mut progress = Progress { table, games: self.unplayable.clone() };
        for (saved, game) in games {
            if on_disk.contents.insert(content_name(&saved)) {
                entries.push(Entry::Game(content_name(&saved), Arc::clone(game)));
            }
            progress.games.push(saved);
        }
        entries.push(Entry::Progress(progress));

        self.writing = Some(Writing { on_disk, mark, is_urgent: std::mem::take(&mut self.is_urgent) });
        self.due_at = None;
        self.not_before = now + if self.failure.is_some() { RETRY_MS } else { GAP_MS };
        Write(entries)
    }

    /// Ends the write under way, and returns how far it got the seats' commands.
    pub fn finish(&mut self, outcome: io::Result<()>, now: u64) -> Option<SaveMark> {
        let Writing { on_disk, mark, .. } = self.writing.take()?;
        if let Err(error) = outcome {
            let text = StorageNotice::Unsaved { cause: cause(&error), remedy: remedy(&error) };
            self.failure = Some(Notice::new("unsaved", text));
            self.mark_dirty(now);
            return None;
        }
        (self.on_disk, self.failure) = (on_disk, None);
        mark
    }

    /// Present for as long as writes fail.
    pub fn failure(&self) -> Option<&Notice> {
        self.failure.as_ref()
    }
}
