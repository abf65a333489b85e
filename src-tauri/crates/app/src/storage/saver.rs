//! Writes what has changed on a background thread, one batch at a time.

use std::collections::HashSet;
use std::io;
use std::sync::Arc;

use serde::Serialize;
use tokio::task::{JoinHandle, spawn_blocking};
use two_keys_rules::Game;
use two_keys_table::{Keyring, SaveMark, SavedGame};

use super::folder::Folder;
use super::{CONTENT_PREFIX, KEYRING, PROFILE, PROGRESS, Profile, Progress, Remembered, added_name};
use crate::Notice;
use crate::trouble::{cause, remedy};

/// Changes that come this close together share a write.
const GAP_MS: u64 = 100;
/// A change gets this long to reach both screens before its write competes for the processor.
const HEAD_START_MS: u64 = 2;
const RETRY_MS: u64 = 1000;

/// Everything that a device would want on disk now.
pub(crate) struct Batch {
    pub profile: Profile,
    pub keyring: Keyring,
    pub table: Option<Remembered>,
    pub games: Vec<(SavedGame, Arc<Game>)>,
    pub mark: Option<SaveMark>,
}

pub(crate) struct Saver {
    folder: Arc<Folder>,
    on_disk: OnDisk,
    /// Unfinished games that this release cannot open. They are written back as they were.
    unplayable: Vec<SavedGame>,
    writing: Option<JoinHandle<(OnDisk, io::Result<Option<SaveMark>>)>>,
    is_behind: bool,
    has_had_a_head_start: bool,
    not_before: u64,
    failure: Option<io::Error>,
}

/// What need not be written again.
#[derive(Clone, Default)]
struct OnDisk {
    profile: Option<Profile>,
    /// Its revision, and that of its keys.
    keyring: Option<(u64, u64)>,
    contents: HashSet<String>,
}

impl Saver {
    pub(super) fn new(
        folder: Folder,
        profile: Option<Profile>,
        contents: HashSet<String>,
        unplayable: Vec<SavedGame>,
        rewrite: bool,
    ) -> Self {
        let on_disk = OnDisk { profile: profile.filter(|_| !rewrite), keyring: (!rewrite).then_some((0, 0)), contents };
        let is_behind = on_disk.profile.is_none();
        Self {
            folder: Arc::new(folder),
            on_disk,
            unplayable,
            writing: None,
            is_behind,
            has_had_a_head_start: false,
            not_before: 0,
            failure: None,
        }
    }

    /// Notes that something has changed.
    pub fn fall_behind(&mut self) {
        self.is_behind = true;
    }

    pub fn is_behind(&self) -> bool {
        self.is_behind
    }

    /// Whether to call [`Saver::begin`] now. Ask after every event.
    pub fn is_due(&mut self, now: u64) -> bool {
        if self.is_behind && !std::mem::replace(&mut self.has_had_a_head_start, true) {
            self.not_before = self.not_before.max(now + HEAD_START_MS);
        }
        self.due_at().is_some_and(|due| due <= now)
    }

    /// When to ask [`Saver::is_due`] again.
    pub fn due_at(&self) -> Option<u64> {
        (self.is_behind && self.writing.is_none()).then_some(self.not_before)
    }

    pub fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    /// Starts a write. The last one must have finished, or it could land on top of this one.
    pub fn begin(&mut self, batch: Batch, now: u64) {
        let (folder, mut on_disk, unplayable) =
            (Arc::clone(&self.folder), self.on_disk.clone(), self.unplayable.clone());
        (self.is_behind, self.has_had_a_head_start) = (false, false);
        self.not_before = now + if self.failure.is_some() { RETRY_MS } else { GAP_MS };
        self.writing = Some(spawn_blocking(move || {
            let outcome = write(&folder, batch, unplayable, &mut on_disk);
            (on_disk, outcome)
        }));
    }

    /// Waits for the write under way, if any, and returns how far it got the seats' commands. It is safe to cancel.
    pub async fn finish(&mut self) -> Option<SaveMark> {
        let finished = self.writing.as_mut()?.await;
        let (on_disk, outcome) = finished.unwrap_or_else(|panic| (self.on_disk.clone(), Err(panic.into())));
        let mark = outcome.as_ref().ok().copied().flatten();
        (self.writing, self.on_disk, self.failure) = (None, on_disk, outcome.err());
        self.is_behind |= self.failure.is_some();
        mark
    }

    /// Present for as long as writes fail.
    pub fn notice(&self) -> Option<Notice> {
        let failure = self.failure.as_ref()?;
        let message = format!(
            "Your latest keys and progress are not saved: {}. {} and they will be, as long as Two Keys stays open.",
            cause(failure),
            remedy(failure)
        );
        Some(Notice { kind: "unsaved".to_owned(), message })
    }

    /// Saves an imported game, or with `None` removes it.
    pub async fn keep_added_game(&self, id: &str, game: Option<Arc<Game>>) -> io::Result<()> {
        let (folder, name) = (Arc::clone(&self.folder), added_name(id));
        spawn_blocking(move || {
            game.map_or_else(|| folder.remove(&name), |game| put(&folder, &name, &game.snapshot(), 1))
        })
        .await?
    }
}

/// Each file comes after those that it refers to.
fn write(
    folder: &Folder,
    batch: Batch,
    mut games: Vec<SavedGame>,
    on_disk: &mut OnDisk,
) -> io::Result<Option<SaveMark>> {
    // The player's id and a new key go to the previous copy too, so that one damaged file cannot lose them.
    if on_disk.profile.as_ref() != Some(&batch.profile) {
        let is_known = on_disk.profile.as_ref().is_some_and(|known| known.player.id == batch.profile.player.id);
        put(folder, PROFILE, &batch.profile, if is_known { 1 } else { 2 })?;
        on_disk.profile = Some(batch.profile);
    }
    let revisions = (batch.keyring.revision(), batch.keyring.keys_revision());
    if on_disk.keyring != Some(revisions) {
        let has_new_keys = on_disk.keyring.is_none_or(|(_, keys)| keys != revisions.1);
        put(folder, KEYRING, &batch.keyring, if has_new_keys { 2 } else { 1 })?;
        on_disk.keyring = Some(revisions);
    }
    for (saved, game) in batch.games {
        let name = format!("{CONTENT_PREFIX}{}", saved.id());
        if !on_disk.contents.contains(&name) {
            put(folder, &name, &game.snapshot(), 1)?;
            on_disk.contents.insert(name);
        }
        games.push(saved);
    }
    put(folder, PROGRESS, &Progress { table: batch.table, games }, 1)?;
    Ok(batch.mark)
}

fn put(folder: &Folder, name: &str, data: &impl Serialize, times: usize) -> io::Result<()> {
    (0..times).try_for_each(|_| folder.write(name, serde_json::to_value(data)?))
}
