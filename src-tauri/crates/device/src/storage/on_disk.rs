//! What a store holds and what it should, so that only the difference is written.

use std::collections::HashMap;
use std::iter::repeat_n;
use std::sync::Arc;

use two_keys_table::{Content, SaveMark, SavedGame, UserData};

use super::changelog::Changelogs;
use super::documents::{BeforeImport, Profile, Remembered, SAVE_PREFIX};
use super::write::{Entry, Item};
use crate::contacts::Contacts;
use crate::drafts::Drafts;

/// Everything that a device would want on disk now.
pub(crate) struct Snapshot<'a> {
    pub profile: &'a Profile,
    pub data: &'a UserData,
    pub contacts: &'a Contacts,
    pub drafts: &'a Drafts,
    pub before_import: Option<&'a Arc<BeforeImport>>,
    pub table: Option<Remembered>,
    /// The one on the table.
    pub game: Option<(SavedGame, &'a Arc<Content>)>,
    pub mark: Option<SaveMark>,
}

/// What need not be written again.
#[derive(Clone, Default)]
pub(super) struct OnDisk {
    pub profile: Option<Profile>,
    pub changelogs: Changelogs,
    pub items: Arc<Items>,
    /// What `items` were last compared with.
    pub compared: Option<Comparison>,
    /// Documents of an earlier format, to remove once all that they held is stored.
    pub obsolete: Vec<String>,
}

/// The documents in a store by name, each with its contents unless those are out of date.
pub(super) type Items = HashMap<String, Option<Item>>;

/// While this stays the same, so do the items. That keeps them out of the cost of a move.
#[derive(Clone, PartialEq)]
pub(super) struct Comparison {
    shelf_revision: u64,
    drafts_revision: u64,
    game: Option<String>,
    can_undo_import: bool,
}

impl OnDisk {
    /// Adds an entry for each item that has changed, and returns the names of those that have gone.
    pub fn update_items(
        &mut self,
        snapshot: &Snapshot<'_>,
        copies_of_partners: usize,
        entries: &mut Vec<Entry>,
    ) -> Vec<String> {
        let Snapshot { data, contacts, drafts, before_import, game, .. } = snapshot;
        let partners = Item::Partners(Contacts::clone(contacts));
        let is_stored = |items: &Items, item: &Item| {
            items.get(&item.name()).is_some_and(|it| it.as_ref().is_some_and(|it| it.is(item)))
        };
        let comparison = Some(Comparison {
            shelf_revision: data.shelf_revision(),
            drafts_revision: drafts.revision(),
            game: game.as_ref().map(|(saved, _)| format!("{SAVE_PREFIX}{}", saved.id())),
            can_undo_import: before_import.is_some(),
        });
        if self.compared == comparison && is_stored(&self.items, &partners) {
            return Vec::new();
        }
        let origins = Some(data.games().origins()).filter(|origins| !origins.is_empty());
        let contents = data.saves().iter().map(|save| save.content()).chain(game.as_ref().map(|(_, content)| *content));
        let wanted = (before_import.cloned().map(Item::BeforeImport).into_iter())
            .chain(origins.cloned().map(Item::Origins))
            .chain(data.games().added().values().cloned().map(Item::Added))
            .chain(contents.cloned().map(Item::Content))
            .chain(data.saves().iter().cloned().map(Item::Save))
            .chain(drafts.all().cloned().map(Item::Draft))
            .chain([partners]);
        let mut items = Items::new();
        for item in wanted {
            if items.insert(item.name(), Some(item.clone())).is_none() && !is_stored(&self.items, &item) {
                let copies = if matches!(item, Item::Partners(_)) { copies_of_partners } else { 1 };
                entries.extend(repeat_n(Entry::Item(item), copies));
            }
        }
        // The save that the table's game came from stays, in case the table's document is damaged.
        let on_the_table = comparison.as_ref().and_then(|comparison| comparison.game.clone());
        items.extend(on_the_table.filter(|name| self.items.contains_key(name)).map(|name| (name, None)));
        let mut removed: Vec<_> = self.items.keys().filter(|name| !items.contains_key(*name)).cloned().collect();
        // Saves go before their content.
        removed.sort_unstable_by(|one, other| other.cmp(one));
        (self.items, self.compared) = (Arc::new(items), comparison);
        removed
    }
}
