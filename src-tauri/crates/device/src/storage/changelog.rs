//! Keeps the cost of storing a new key the same however many there are. Changes go to small numbered changelogs, and now
//! and then the keyring is written whole and they are removed.

use std::iter::repeat_n;

use two_keys_table::Keyring;

use super::documents::{CHANGELOG_PREFIX, KEYRING, keyring_in, unpack_keyring};
use super::reader::{Reader, Source};
use super::write::Entry;
use crate::messages::Contents;

/// A changelog of this many entries is full. A keyring of no more is simply written whole.
const SMALL: usize = 32;
/// With this many changelogs, a launch has the keyring written whole. Only a run that makes far more does so during play.
const FOLD_AT_LAUNCH: usize = 32;
const FOLD_AT_ONCE: usize = 256;

/// What a store holds of the keyring.
#[derive(Clone, Default)]
pub(super) struct Changelogs {
    /// `None` when it must be written whole.
    revision: Option<u64>,
    listing_revision: u64,
    /// The numbers of those that exist.
    stored: Vec<u64>,
    /// The changelog being added to, and its number.
    open: Keyring,
    number: u64,
}

impl Changelogs {
    pub fn read<S: Source>(reader: &mut Reader<'_, S>) -> Result<(Keyring, Self), S::Error> {
        let (mut keyring, first) = match reader.source.read_json(KEYRING).and_then(|json| keyring_in(&json)) {
            Some(whole) => whole,
            None => reader.read_with(KEYRING, Contents::Keyring, unpack_keyring)?.unwrap_or_default(),
        };
        let names = reader.names_starting(CHANGELOG_PREFIX);
        let mut stored: Vec<u64> =
            names.iter().filter_map(|name| name[CHANGELOG_PREFIX.len()..].parse().ok()).collect();
        stored.sort_unstable();
        // An earlier one is left over from a write that was cut short, and may name somebody who has been forgotten.
        for number in stored.iter().filter(|&&number| number >= first) {
            if let Some(changes) = reader.read(&name_of(*number), Contents::Keyring)? {
                keyring.apply(&changes);
                keyring.forget_changes();
            }
        }
        let is_tidy = stored.len() < FOLD_AT_LAUNCH && stored.first().is_none_or(|&oldest| oldest >= first);
        let changelogs = Self {
            revision: is_tidy.then(|| keyring.revision()),
            listing_revision: keyring.listing_revision(),
            number: stored.last().map_or(first, |last| first.max(last.saturating_add(1))),
            stored,
            open: Keyring::default(),
        };
        Ok((keyring, changelogs))
    }

    pub fn mark_lost(&mut self) {
        self.revision = None;
    }

    /// Whether the next write replaces everything, as it does when somebody has been removed.
    pub fn needs_rewriting(&self, keyring: &Keyring) -> bool {
        self.revision.is_none_or(|revision| revision != keyring.revision() && keyring.changes_since(revision).is_none())
    }

    /// The entries that bring the store up to date. This becomes what it will then hold.
    pub fn update(&mut self, keyring: &Keyring) -> Vec<Entry> {
        let Some(changes) =
            self.revision.replace(keyring.revision()).and_then(|revision| keyring.changes_since(revision))
        else {
            return self.write_whole(keyring, 2);
        };
        if changes.revision() == 0 {
            return Vec::new();
        }
        // Keys and names go to the previous version too, so that one damaged file cannot lose them.
        let is_precious =
            std::mem::replace(&mut self.listing_revision, keyring.listing_revision()) != keyring.listing_revision();
        let copies = if is_precious { 2 } else { 1 };
        if self.stored.len() >= FOLD_AT_ONCE {
            return self.write_whole(keyring, 2);
        }
        if self.stored.is_empty() && keyring.entry_count() <= SMALL {
            return self.write_whole(keyring, copies);
        }
        if self.open.entry_count() >= SMALL {
            (self.open, self.number) = (Keyring::default(), self.number + 1);
        }
        self.stored.extend(Some(self.number).filter(|number| self.stored.last() != Some(number)));
        self.open.apply(&changes);
        repeat_n(Entry::Changelog(name_of(self.number), self.open.clone()), copies).collect()
    }

    fn write_whole(&mut self, keyring: &Keyring, copies: usize) -> Vec<Entry> {
        self.number += u64::from(!self.stored.is_empty());
        (self.open, self.listing_revision) = (Keyring::default(), keyring.listing_revision());
        let whole = Entry::Keyring { keyring: keyring.clone().into(), first_changelog: self.number };
        repeat_n(whole, copies).chain(self.stored.drain(..).map(|number| Entry::Removal(name_of(number)))).collect()
    }
}

fn name_of(number: u64) -> String {
    format!("{CHANGELOG_PREFIX}{number}")
}
