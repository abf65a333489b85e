//! Decides when to write, and what: a new key before anything shows it, and the rest soon after, one write at a time.

use std::io;
use std::iter::repeat_n;
use std::sync::Arc;

use two_keys_table::{Addition, SaveMark, SavedGame, UserData};

use super::documents::{SaveDocument, TableDocument};
use super::on_disk::{OnDisk, Snapshot};
use super::write::{Entry, Item, Write};
use crate::Notice;
use crate::contacts::Contacts;
use crate::drafts::Drafts;
use crate::messages::StorageNotice;
use crate::system_error::{cause, remedy};

/// Changes that come this close together share a write.
const GAP_MS: u64 = 100;
/// A change gets this long to reach both screens before its write competes for the processor.
const HEAD_START_MS: u64 = 2;
const RETRY_MS: u64 = 1000;

#[derive(Default)]
pub(crate) struct Saver {
    on_disk: OnDisk,
    /// The store has lost what `on_disk` says that it has.
    was_emptied: bool,
    /// Saves of format 1 that this release cannot open. They are written back as they were.
    unconverted: Vec<SavedGame>,
    writing: Option<Writing>,
    /// When the next write is due, if anything has changed since the last began.
    due_at: Option<u64>,
    /// The device waits for the next write.
    is_urgent: bool,
    not_before: u64,
    noticed_revision: u64,
    noticed_keys_revision: u64,
    noticed_contacts: Contacts,
    noticed_drafts_revision: u64,
    failure: Option<Notice>,
}

/// A write under way, and what will hold if it succeeds.
struct Writing {
    on_disk: OnDisk,
    mark: Option<SaveMark>,
    is_urgent: bool,
}

impl Saver {
    pub(super) fn new(on_disk: OnDisk, unconverted: Vec<SavedGame>, is_due: bool) -> Self {
        Self { due_at: is_due.then_some(0), on_disk, unconverted, ..Self::default() }
    }

    /// Takes these as they stand to need no write of their own.
    pub fn start_from(&mut self, data: &UserData, contacts: &Contacts, drafts: &Drafts) {
        (self.noticed_revision, self.noticed_keys_revision) = (data.revision(), data.keyring.keys_revision());
        (self.noticed_contacts, self.noticed_drafts_revision) = (contacts.clone(), drafts.revision());
    }

    /// Has everything written again, at once.
    pub fn start_over(&mut self, now: u64) {
        self.was_emptied = true;
        self.mark_urgent(now);
    }

    /// Notes that a write of the command's own has stored a game.
    pub fn note_added(&mut self, addition: &Addition) {
        Arc::make_mut(&mut self.on_disk.items)
            .extend(Item::of_addition(addition).map(|item| (item.name(), Some(item))));
    }

    pub fn mark_dirty(&mut self, now: u64) {
        self.due_at.get_or_insert(self.not_before.max(now + HEAD_START_MS));
    }

    /// Asks for a write at once, which the device waits for.
    pub fn mark_urgent(&mut self, now: u64) {
        (self.due_at, self.is_urgent) = (Some(now), true);
    }

    /// Notes any change to the user data. A new key is urgent.
    pub fn notice_changes(&mut self, data: &UserData, contacts: &Contacts, drafts: &Drafts, now: u64) {
        if std::mem::replace(&mut self.noticed_drafts_revision, drafts.revision()) != drafts.revision() {
            self.mark_dirty(now);
        }
        if !Arc::ptr_eq(&self.noticed_contacts.0, &contacts.0) {
            self.noticed_contacts = contacts.clone();
            self.mark_dirty(now);
        }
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
        if std::mem::take(&mut self.was_emptied) {
            self.on_disk.changelogs.mark_lost();
            self.on_disk = OnDisk { changelogs: std::mem::take(&mut self.on_disk.changelogs), ..OnDisk::default() };
        }
        let (mut on_disk, mut entries) = (self.on_disk.clone(), Vec::new());
        let Snapshot { profile, data, .. } = snapshot;
        if on_disk.profile.as_ref() != Some(profile) {
            // The player's id goes to the previous version too, so that one damaged file cannot lose it.
            let is_new_player = on_disk.profile.is_none_or(|known| known.player.id != profile.player.id);
            entries.extend(repeat_n(Entry::Profile(profile.clone()), if is_new_player { 2 } else { 1 }));
            on_disk.profile = Some(profile.clone());
        }
        // Whoever has been forgotten must not stay behind in a previous version.
        let copies = if on_disk.changelogs.needs_rewriting(&data.keyring) { 2 } else { 1 };
        entries.extend(on_disk.changelogs.update(&data.keyring));
        let removed = on_disk.update_items(&snapshot, copies, &mut entries);

        let Snapshot { table, game, mark, .. } = snapshot;
        let game = game.map(|(saved, content)| SaveDocument { content: content.id().to_owned(), saved });
        let table = TableDocument { table, game, unconverted: self.unconverted.clone() };
        entries.extend(repeat_n(Entry::Table(Arc::new(table)), copies));
        entries.extend(on_disk.obsolete.drain(..).chain(removed).map(Entry::Removal));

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
