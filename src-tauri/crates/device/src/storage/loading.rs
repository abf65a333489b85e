//! Reads the store at start-up. Whatever is missing or damaged, the device starts with the rest.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use two_keys_rules::Library;
use two_keys_table::{AddedGame, Content, Save, UserData};

use super::changelog::Changelogs;
use super::documents::{
    ADDED_PREFIX, BEFORE_IMPORT, BLOB_PREFIX, BeforeImport, CONTENT_PREFIX, DRAFT_PREFIX, ORIGINS, PARTNERS, PROFILE,
    Profile, Remembered, SAVE_PREFIX, SaveDocument, TABLE, TableDocument, Unusable, blob_name, unpack,
};
use super::format_1;
use super::on_disk::{Items, OnDisk};
use super::reader::{Reader, Source, Version};
use super::saver::Saver;
use super::write::Item;
use crate::Notice;
use crate::blobs::Blobs;
use crate::contacts::Contacts;
use crate::drafts::Drafts;
use crate::messages::{Contents, StorageNotice};

/// What a device had stored, from which [`Device::open`](crate::Device::open) goes on.
pub struct Stored {
    pub(crate) profile: Option<Profile>,
    pub(crate) data: UserData,
    pub(crate) contacts: Contacts,
    pub(crate) blobs: Blobs,
    pub(crate) drafts: Drafts,
    pub(crate) before_import: Option<Arc<BeforeImport>>,
    pub(crate) last_table: Option<Remembered>,
    pub(crate) notices: Vec<Notice>,
    pub(crate) saver: Saver,
}

impl Stored {
    /// Has the player told that the driver found the certificate damaged, and made another.
    pub fn note_new_certificate(&mut self) {
        self.notices.insert(0, Notice::new("damaged", StorageNotice::NewCertificate));
    }
}

/// Reads a store. `built_in` is called as late as it can be, so that another thread may be parsing those games.
pub fn load<S: Source>(source: &mut S, built_in: impl FnOnce() -> Library) -> Result<Stored, S::Error> {
    let mut loader = Loader { reader: Reader::new(source), items: Items::new(), contents: HashMap::new() };
    let profile: Option<Profile> = loader.reader.read(PROFILE, Contents::Profile)?;
    let (keyring, mut changelogs) = Changelogs::read(&mut loader.reader)?;
    let mut contacts = loader
        .read(PARTNERS, Contents::Partners, |list| Item::Partners(Contacts(list)))?
        .map(Contacts)
        .unwrap_or_default();
    let before_import = loader.read(BEFORE_IMPORT, Contents::Keyring, Item::BeforeImport)?;
    let origins = loader.read(ORIGINS, Contents::AddedGame, Item::Origins)?.unwrap_or_default();
    let added = loader.read_added_games()?;
    let drafts = loader.read_drafts()?;
    let mut table: TableDocument = loader.reader.read(TABLE, Contents::Progress)?.unwrap_or_default();
    let documents = loader.read_save_documents(table.game.take())?;

    let mut data = UserData::new(built_in(), keyring);
    data.games_mut().restore(added, origins);
    let saves = loader.give_content(documents, data.library())?;
    data.restore_saves(saves);
    let Loader { mut reader, items, contents } = loader;
    reader.discard_unused(CONTENT_PREFIX, |id| contents.contains_key(id));
    let blobs = keep_used_blobs(&mut reader, &data, &drafts);
    let obsolete = format_1::migrate(&mut reader, &mut data, &mut contacts, &mut table)?;

    // After a repair, what may now have only a previous version is written again.
    let is_sound = reader.notices.is_empty();
    if !is_sound {
        changelogs.mark_lost();
    }
    let is_due = !obsolete.is_empty() || changelogs.needs_rewriting(&data.keyring);
    let on_disk = OnDisk {
        profile: profile.clone().filter(|_| is_sound),
        changelogs,
        items: Arc::new(items),
        obsolete,
        ..OnDisk::default()
    };
    let saver = Saver::new(on_disk, table.unconverted, is_due || profile.is_none());
    let (last_table, notices) = (table.table, reader.notices);
    Ok(Stored { profile, data, contacts, blobs, drafts, before_import, last_table, notices, saver })
}

/// Only a launch removes any, so a photo that the maker takes out of a draft can be put back by Undo.
fn keep_used_blobs<S: Source>(reader: &mut Reader<'_, S>, data: &UserData, drafts: &Drafts) -> Blobs {
    let sources = data.games().added().values().filter_map(|added| added.source());
    let used: BTreeSet<&str> = (sources.flat_map(|source| source.media.iter().chain([&source.id])))
        .chain(data.saves().iter().flat_map(|save| save.content().media()))
        .map(String::as_str)
        .chain(drafts.all().flat_map(|draft| draft.source.media()))
        .collect();
    reader.discard_unused(BLOB_PREFIX, |id| used.contains(id));
    Blobs::new(used.into_iter().filter(|id| reader.has(&blob_name(id))).map(str::to_owned).collect())
}

struct Loader<'a, S> {
    reader: Reader<'a, S>,
    items: Items,
    /// By id. `None` where it was looked for in vain.
    contents: HashMap<String, Option<Arc<Content>>>,
}

/// A save that has yet to be given its content.
struct Found {
    /// That of its document, unless it was on the table.
    name: Option<String>,
    is_sound: bool,
    document: SaveDocument,
}

impl<S: Source> Loader<'_, S> {
    fn read<T: serde::de::DeserializeOwned>(
        &mut self,
        name: &str,
        contents: Contents,
        item: impl FnOnce(Arc<T>) -> Item,
    ) -> Result<Option<Arc<T>>, S::Error> {
        let notices = self.reader.notices.len();
        let found: Option<Arc<T>> = self.reader.read(name, contents)?;
        if let Some(found) = &found {
            self.items.insert(name.to_owned(), (self.reader.notices.len() == notices).then(|| item(Arc::clone(found))));
        }
        Ok(found)
    }

    fn read_added_games(&mut self) -> Result<Vec<Arc<AddedGame>>, S::Error> {
        let mut games = Vec::new();
        for name in self.reader.names_starting(ADDED_PREFIX) {
            games.extend(self.read(&name, Contents::AddedGame, Item::Added)?);
        }
        Ok(games)
    }

    fn read_drafts(&mut self) -> Result<Drafts, S::Error> {
        let mut drafts = Drafts::default();
        for name in self.reader.names_starting(DRAFT_PREFIX) {
            if let Some(draft) = self.read(&name, Contents::Draft, Item::Draft)? {
                drafts.insert(draft);
            }
        }
        Ok(drafts)
    }

    /// The game that was on the table takes the place of the save that it came from.
    fn read_save_documents(&mut self, on_the_table: Option<SaveDocument>) -> Result<Vec<Found>, S::Error> {
        let mut found = Vec::new();
        for name in self.reader.names_starting(SAVE_PREFIX) {
            if on_the_table.as_ref().is_some_and(|game| game.saved.id() == &name[SAVE_PREFIX.len()..]) {
                self.items.insert(name, None);
                continue;
            }
            let notices = self.reader.notices.len();
            let document = self.reader.read(&name, Contents::UnfinishedGame)?;
            let is_sound = self.reader.notices.len() == notices;
            found.extend(document.map(|document| Found { name: Some(name), is_sound, document }));
        }
        found.extend(on_the_table.map(|document| Found { name: None, is_sound: false, document }));
        Ok(found)
    }

    fn give_content(&mut self, found: Vec<Found>, built_in: &Library) -> Result<Vec<Arc<Save>>, S::Error> {
        let mut saves = Vec::new();
        for Found { name, is_sound, document } in found {
            let Some(content) = self.content(&document.content, built_in)? else {
                self.reader.report(StorageNotice::UnplayableSave);
                if let Some(name) = name.filter(|_| is_sound) {
                    self.reader.source.quarantine(&name, Version::Current)?;
                    self.reader.source.discard(&name);
                }
                continue;
            };
            let save = Arc::new(Save::new(document.saved, content));
            self.items.extend(name.map(|name| (name, is_sound.then(|| Item::Save(Arc::clone(&save))))));
            saves.push(save);
        }
        Ok(saves)
    }

    /// Many saves can share one content, so if its document is lost, the games in the library are tried in its place.
    fn content(&mut self, id: &str, built_in: &Library) -> Result<Option<Arc<Content>>, S::Error> {
        if let Some(known) = self.contents.get(id) {
            return Ok(known.clone());
        }
        let name = format!("{CONTENT_PREFIX}{id}");
        let intact = |content: Arc<Content>| content.is_intact().then_some(content).ok_or(Unusable::Damaged);
        let stored =
            self.reader.read_with(&name, Contents::UnfinishedGame, |document| unpack(document).and_then(intact))?;
        let is_stored = stored.is_some();
        let added = self.items.values().find_map(|item| match item {
            Some(Item::Added(game)) if game.content().id() == id => Some(Arc::clone(game.content())),
            _ => None,
        });
        let packed = || {
            built_in.games().into_iter().map(|game| Content::of(Arc::clone(game))).find(|content| content.id() == id)
        };
        let content = added.or(stored).or_else(|| packed().map(Arc::new));
        self.items.extend(content.clone().map(|content| (name, is_stored.then_some(Item::Content(content)))));
        self.contents.insert(id.to_owned(), content.clone());
        Ok(content)
    }
}
