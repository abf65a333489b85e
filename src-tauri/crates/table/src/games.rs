//! The games that a device can start, and the name that each one's keys and saves are filed under.
//!
//! That name is the game's id, unless another game has a claim to it. So an added game never touches the keys or saves of
//! a built-in game, or of a different file with the same id, whichever partner added that.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use two_keys_rules::{Game, Library};

use crate::content::{Content, Outline};
use crate::packing::digest;
use crate::{HeldGift, History, PlayerId};

/// A game that the device's owner imported.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct AddedGame {
    filed_as: String,
    /// Its [`Origin`]'s.
    #[serde(default)]
    titles: Vec<String>,
    content: Arc<Content>,
    /// `None` for a game that was added before sources were kept.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    source: Option<StoredSource>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    gift: Option<Box<HeldGift>>,
}

/// Where the store has an added game's file, for the maker to reopen and for sending on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredSource {
    /// That of its YAML and its list of files.
    pub id: String,
    /// The ids of those files.
    pub media: Vec<String>,
}

/// How a game has come to this device.
#[derive(Debug, Default)]
pub struct Provenance {
    /// Its file.
    pub source: Option<StoredSource>,
    /// It was made here.
    pub is_mine: bool,
    /// The partner who has just handed it over.
    pub giver: Option<PlayerId>,
}

/// Where an added game came from. It outlasts the game, so that the same file finds its keys again and no other does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Origin {
    id: String,
    file: String,
    title: String,
    filed_as: String,
    /// Every title that it has had, from the first. Empty for a game from save format 1, which recorded none.
    #[serde(default)]
    titles: Vec<String>,
    /// For a gift from somebody else, the id of the last source that came from them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    received: Option<String>,
}

/// What adding a game would do, for [`Games::add`] to make so.
#[derive(Debug)]
pub struct Addition {
    /// The game, ready to store.
    pub game: Arc<AddedGame>,
    /// Every origin, with this one.
    pub origins: Arc<Vec<Origin>>,
    /// The title of a different game with the same id, whose place in the library it takes.
    pub displaces: Option<String>,
}

/// Built-in games, added games, and games for this run only, each hiding the kind before it.
#[derive(Debug, Default)]
pub struct Games {
    pub(crate) library: Library,
    added: BTreeMap<String, Arc<AddedGame>>,
    origins: Arc<Vec<Origin>>,
    /// Those of the library's games that have been started.
    packed: Vec<Arc<Content>>,
    /// By id, those of the library's games that have been listed.
    outlines: Mutex<BTreeMap<String, Outlined>>,
}

#[derive(Debug)]
struct Outlined {
    game: Arc<Game>,
    outline: Arc<Outline>,
}

/// A game that can be started.
pub(crate) struct Listed {
    pub outline: Arc<Outline>,
    pub filed_as: String,
    pub is_added: bool,
    /// Set if it is in the store.
    pub stored: Option<Arc<AddedGame>>,
}

impl Listed {
    pub fn gift(&self) -> Option<&HeldGift> {
        self.stored.as_ref()?.gift()
    }
}

impl AddedGame {
    /// Its title, with no names filled in.
    pub fn title(&self) -> &str {
        &self.content.outline().card.title
    }

    /// The engine that plays it.
    pub fn engine(&self) -> &str {
        &self.content.outline().card.engine
    }

    /// Its file, if that was kept.
    pub fn source(&self) -> Option<&StoredSource> {
        self.source.as_ref()
    }

    /// Set if it is one.
    pub fn gift(&self) -> Option<&HeldGift> {
        self.gift.as_deref()
    }

    pub(crate) fn is_won_in(&self, history: &History) -> bool {
        history.game(&self.name_in(history)).finished
    }

    /// The id in its file.
    pub fn id(&self) -> &str {
        &self.content.outline().card.id
    }

    /// The game itself.
    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    /// A pair may have played another game under its usual name, which the partner's device added.
    fn name_in(&self, history: &History) -> String {
        let Some(first_title) = self.titles.first() else { return self.filed_as.clone() };
        let (own_name, played) = (name_by_title(self.id(), first_title), &history.game(&self.filed_as).title);
        // A history's titles have the players' names filled in.
        let is_free = played.is_empty() || self.titles.iter().any(|title| title == played || title.contains('{'));
        if is_free && history.game(&own_name).title.is_empty() { self.filed_as.clone() } else { own_name }
    }
}

impl Games {
    /// Takes in what a store held.
    pub fn restore(&mut self, added: impl IntoIterator<Item = Arc<AddedGame>>, origins: Arc<Vec<Origin>>) {
        self.added = added.into_iter().map(|game| (game.id().to_owned(), game)).collect();
        self.origins = origins;
    }

    /// Those that were imported, by id.
    pub fn added(&self) -> &BTreeMap<String, Arc<AddedGame>> {
        &self.added
    }

    /// Where every game that was ever added came from.
    pub fn origins(&self) -> &Arc<Vec<Origin>> {
        &self.origins
    }

    /// A file with the name or the title of one that was added before under this id is an edit of it. `file` is empty
    /// for a game from save format 1.
    pub fn plan_addition(&self, game: Arc<Game>, file: &str) -> Addition {
        self.plan_addition_from(game, file, Provenance::default())
    }

    /// The same, for a game whose file is kept. An edited gift stays with those whom it was between.
    pub fn plan_addition_from(&self, game: Arc<Game>, file: &str, provenance: Provenance) -> Addition {
        let Provenance { source, is_mine, giver } = provenance;
        let gift = game.extras().gift.clone().map(|terms| {
            let fresh = HeldGift { terms, is_mine, partners: Vec::from_iter(giver), unwrapped_by: Vec::new() };
            let earlier = self.added.get(game.id()).and_then(|added| added.gift());
            Box::new(earlier.map_or(fresh.clone(), |earlier| HeldGift { terms: fresh.terms, ..earlier.clone() }))
        });
        let (id, title) = (game.id().to_owned(), game.header().title.clone());
        let mut origins = Vec::clone(&self.origins);
        let latest = |is_same: &dyn Fn(&Origin) -> bool| origins.iter().rposition(|it| it.id == id && is_same(it));
        let earlier = latest(&|origin| origin.title == title).or_else(|| latest(&|origin| origin.file == file));
        let received = source.as_ref().filter(|_| gift.is_some() && !is_mine).map(|source| source.id.clone());
        let received = received.or_else(|| origins[earlier?].received.clone());
        let (filed_as, mut titles) = match earlier.map(|at| origins.remove(at)) {
            Some(earlier) => (earlier.filed_as, earlier.titles),
            None if origins.iter().any(|origin| origin.id == id) => (name_by_title(&id, &title), vec![title.clone()]),
            None => (self.usual_name(&id), Vec::from_iter((!file.is_empty()).then(|| title.clone()))),
        };
        if !titles.is_empty() && !titles.contains(&title) {
            titles.push(title.clone());
        }
        let displaced = self.listed(&id, &History::EMPTY).filter(|listed| listed.filed_as != filed_as);
        let file = file.chars().take(255).collect();
        origins.push(Origin { id, file, title, filed_as: filed_as.clone(), titles: titles.clone(), received });
        Addition {
            game: Arc::new(AddedGame { filed_as, titles, content: Arc::new(Content::of(game)), source, gift }),
            origins: Arc::new(origins),
            displaces: displaced.map(|listed| listed.outline.card.title.clone()),
        }
    }

    /// It replaces any added game with its id.
    pub fn add(&mut self, Addition { game, origins, .. }: Addition) {
        self.library.remove(game.id());
        self.added.insert(game.id().to_owned(), game);
        self.origins = origins;
    }

    /// The name of the file that an added game last came from.
    pub fn file_of(&self, id: &str) -> Option<&str> {
        self.origins.iter().rfind(|origin| origin.id == id).map(|origin| origin.file.as_str())
    }

    /// Whether this version of a gift has been here before, even if it has since been changed or removed.
    pub fn has_received(&self, id: &str, source: &str) -> bool {
        self.origins.iter().any(|origin| origin.id == id && origin.received.as_deref() == Some(source))
    }

    /// Says whether that changed anything.
    pub(crate) fn change_gift(&mut self, id: &str, change: impl FnOnce(&mut HeldGift)) -> bool {
        let Some(added) = self.added.get_mut(id) else { return false };
        let mut gift = added.gift.clone();
        if let Some(gift) = &mut gift {
            change(gift);
        }
        let has_changed = gift != added.gift;
        if has_changed {
            *added = Arc::new(AddedGame { gift, ..AddedGame::clone(added) });
        }
        has_changed
    }

    /// Whether this id's game can be removed.
    pub fn is_added(&self, id: &str) -> bool {
        self.library.is_added(id) || self.added.contains_key(id)
    }

    /// Removes an added game. Its keys and saves stay.
    pub fn remove(&mut self, id: &str) {
        self.library.remove(id);
        self.added.remove(id);
    }

    /// One for each id, easiest and shortest first.
    pub(crate) fn all(&self, history: &History) -> Vec<Listed> {
        let of_library =
            self.library.games().into_iter().map(|game| game.id()).filter(|id| !self.added.contains_key(*id));
        let ids = of_library.chain(self.added.keys().map(String::as_str));
        let mut all: Vec<_> = ids.filter_map(|id| self.listed(id, history)).collect();
        all.sort_by(|one, other| {
            let [one, other] = [one, other].map(|listed| &listed.outline.card);
            (one.difficulty, one.estimated_minutes, &one.id).cmp(&(
                other.difficulty,
                other.estimated_minutes,
                &other.id,
            ))
        });
        all
    }

    /// `history` is that of the pair who would play it.
    pub(crate) fn listed(&self, id: &str, history: &History) -> Option<Listed> {
        if let Some(added) = self.stored(id) {
            let outline = Arc::clone(added.content.outline());
            return Some(Listed {
                outline,
                filed_as: added.name_in(history),
                is_added: true,
                stored: Some(Arc::clone(added)),
            });
        }
        let (game, is_added) = (self.library.get(id)?, self.library.is_added(id));
        let filed_as = if is_added { self.usual_name(id) } else { id.to_owned() };
        Some(Listed { outline: self.outline_of(game), filed_as, is_added, stored: None })
    }

    fn outline_of(&self, game: &Arc<Game>) -> Arc<Outline> {
        let mut outlines = self.outlines.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = outlines.get(game.id()).filter(|known| Arc::ptr_eq(&known.game, game)) {
            return Arc::clone(&known.outline);
        }
        let outline = Arc::new(Outline::of(game));
        outlines.insert(game.id().to_owned(), Outlined { game: Arc::clone(game), outline: Arc::clone(&outline) });
        outline
    }

    pub(crate) fn content(&mut self, id: &str) -> Option<Arc<Content>> {
        if let Some(added) = self.stored(id) {
            return Some(Arc::clone(&added.content));
        }
        let game = Arc::clone(self.library.get(id)?);
        Some(self.pack(game))
    }

    fn pack(&mut self, game: Arc<Game>) -> Arc<Content> {
        if let Some(packed) = self.packed.iter().find(|packed| packed.holds(&game)) {
            return Arc::clone(packed);
        }
        let content = Arc::new(Content::of(game));
        self.packed.push(Arc::clone(&content));
        content
    }

    fn stored(&self, id: &str) -> Option<&Arc<AddedGame>> {
        if self.library.is_added(id) { None } else { self.added.get(id) }
    }

    /// No id in a file has a colon.
    fn usual_name(&self, id: &str) -> String {
        if self.library.is_built_in(id) { format!("added:{id}") } else { id.to_owned() }
    }
}

fn name_by_title(id: &str, title: &str) -> String {
    format!("added:{id}:{}", digest(title.as_bytes()))
}
