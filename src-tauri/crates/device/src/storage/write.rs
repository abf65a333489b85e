//! Changes to the store. They become JSON only when the driver asks, so that it can do that off the main thread.

use std::sync::Arc;

use two_keys_table::{AddedGame, Addition, Content, Keyring, Origin, Save};

use super::documents::{
    ADDED_PREFIX, BEFORE_IMPORT, BeforeImport, CONTENT_PREFIX, DRAFT_PREFIX, Document, FIRST_ADDED_PREFIX,
    FIRST_CHANGELOG, FIRST_FORMAT, FORMAT, KEYRING, ORIGINS, PARTNERS, PROFILE, Profile, SAVE_PREFIX, SaveDocument,
    TABLE, TableDocument, added_name, blob_name, pack,
};
use crate::blobs::Blob;
use crate::contacts::Contacts;
use crate::drafts::Draft;

/// Changes to make in order: each document comes after those that it refers to.
#[derive(Debug, Default)]
pub struct Write(pub(super) Vec<Entry>);

/// One change, which must take effect whole or not at all.
#[derive(Clone, Debug)]
pub enum Change {
    /// Replaces the document of this name. The one that it replaces becomes its previous version.
    Put(String, Document),
    /// Removes every version of the document of this name.
    Remove(String),
}

#[derive(Clone, Debug)]
pub(super) enum Entry {
    Profile(Profile),
    Keyring { keyring: Arc<Keyring>, first_changelog: u64 },
    Changelog(String, Keyring),
    Table(Arc<TableDocument>),
    Item(Item),
    Blob(Blob),
    Removal(String),
}

/// A document that is written when its `Arc` is replaced, and removed when nothing has it.
#[derive(Clone, Debug)]
pub(super) enum Item {
    Origins(Arc<Vec<Origin>>),
    Added(Arc<AddedGame>),
    Content(Arc<Content>),
    Save(Arc<Save>),
    Partners(Contacts),
    Draft(Arc<Draft>),
    BeforeImport(Arc<BeforeImport>),
}

impl Item {
    pub fn name(&self) -> String {
        match self {
            Self::Origins(_) => ORIGINS.to_owned(),
            Self::Added(game) => added_name(ADDED_PREFIX, game.id()),
            Self::Content(content) => format!("{CONTENT_PREFIX}{}", content.id()),
            Self::Save(save) => format!("{SAVE_PREFIX}{}", save.id()),
            Self::Draft(draft) => added_name(DRAFT_PREFIX, &draft.id),
            Self::Partners(_) => PARTNERS.to_owned(),
            Self::BeforeImport(_) => BEFORE_IMPORT.to_owned(),
        }
    }

    /// Whether another of the same name has the same contents.
    pub fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Origins(one), Self::Origins(other)) => Arc::ptr_eq(one, other),
            (Self::Added(one), Self::Added(other)) => Arc::ptr_eq(one, other),
            (Self::Draft(one), Self::Draft(other)) => Arc::ptr_eq(one, other),
            (Self::Content(_), Self::Content(_)) => true,
            (Self::Save(one), Self::Save(other)) => Arc::ptr_eq(one, other),
            (Self::Partners(one), Self::Partners(other)) => Arc::ptr_eq(&one.0, &other.0),
            (Self::BeforeImport(one), Self::BeforeImport(other)) => Arc::ptr_eq(one, other),
            _ => false,
        }
    }

    pub fn of_addition(addition: &Addition) -> [Self; 2] {
        [Self::Origins(Arc::clone(&addition.origins)), Self::Added(Arc::clone(&addition.game))]
    }

    fn pack(&self) -> serde_json::Result<Document> {
        match self {
            Self::Origins(origins) => pack(FORMAT, origins),
            Self::Added(game) => pack(FORMAT, game),
            Self::Content(content) => pack(FORMAT, content),
            Self::Save(save) => {
                pack(FORMAT, &SaveDocument { content: save.content().id().to_owned(), saved: save.saved() })
            }
            Self::Draft(draft) => pack(FORMAT, draft),
            Self::Partners(contacts) => pack(FORMAT, &contacts.0),
            Self::BeforeImport(before) => pack(FORMAT, before),
        }
    }
}

impl Write {
    /// A copy in format 1 goes too, in case its migration has yet to be written.
    pub(crate) fn add_game(addition: &Addition, blobs: &[Blob]) -> Self {
        let earlier = Entry::Removal(added_name(FIRST_ADDED_PREFIX, addition.game.id()));
        let blobs = blobs.iter().cloned().map(Entry::Blob);
        Self(blobs.chain(Item::of_addition(addition).map(Entry::Item)).chain([earlier]).collect())
    }

    pub(crate) fn store(blob: &Blob) -> Self {
        Self(vec![Entry::Blob(blob.clone())])
    }

    pub(crate) fn remove_game(id: &str) -> Self {
        Self([FIRST_ADDED_PREFIX, ADDED_PREFIX].map(|prefix| Entry::Removal(added_name(prefix, id))).into())
    }

    /// Stop at the first that fails.
    pub fn changes(&self) -> impl Iterator<Item = serde_json::Result<Change>> {
        self.0.iter().map(|entry| {
            Ok(match entry {
                Entry::Profile(profile) => Change::Put(PROFILE.to_owned(), pack(FIRST_FORMAT, profile)?),
                Entry::Keyring { keyring, first_changelog } => {
                    let mut document = pack(FIRST_FORMAT, keyring)?;
                    document.insert(FIRST_CHANGELOG.to_owned(), (*first_changelog).into());
                    Change::Put(KEYRING.to_owned(), document)
                }
                Entry::Changelog(name, changes) => Change::Put(name.clone(), pack(FORMAT, changes)?),
                Entry::Table(table) => Change::Put(TABLE.to_owned(), pack(FORMAT, table)?),
                Entry::Item(item) => Change::Put(item.name(), item.pack()?),
                Entry::Blob(blob) => Change::Put(blob_name(&blob.id), pack(FORMAT, &blob.base64)?),
                Entry::Removal(name) => Change::Remove(name.clone()),
            })
        })
    }
}
