//! What a device owns whether or not it is hosting: its games, its keyring and its unfinished games.

use std::sync::Arc;

use two_keys_rules::{Game, Library, Names};

use crate::session::Session;
use crate::{Card, History, KeySlot, Keyring, Pair, PlayerId, Resume, SavedGame};

/// A device's games, keys and saves.
#[derive(Debug, Default)]
pub struct UserData {
    /// Every pair's history.
    pub keyring: Keyring,
    library: Library,
    /// Games that are not on a table.
    saves: Vec<Session>,
    /// Goes up when the library or the unfinished games change.
    revision: u64,
}

impl UserData {
    /// With no unfinished games yet.
    pub fn new(library: Library, keyring: Keyring) -> Self {
        Self { keyring, library, ..Self::default() }
    }

    /// The games that this device can start.
    pub fn library(&self) -> &Library {
        &self.library
    }

    /// Calling it counts as a change.
    pub fn library_mut(&mut self) -> &mut Library {
        self.revision += 1;
        &mut self.library
    }

    /// Goes up with any change, the keyring's included.
    pub fn revision(&self) -> u64 {
        self.revision + self.keyring.revision()
    }

    /// Takes in an unfinished game from disk, with the content that was saved for it.
    pub fn restore_game(&mut self, saved: &SavedGame, content: Arc<Game>) -> serde_json::Result<()> {
        self.saves.push(Session::restore(saved, content)?);
        self.revision += 1;
        Ok(())
    }

    /// The games that are put away, each with its content.
    pub fn saved_games(&self) -> impl Iterator<Item = (SavedGame, &Arc<Game>)> {
        self.saves.iter().map(|session| (session.save(0), session.game()))
    }

    /// The title of the game in a save.
    pub fn title_of_save(&self, id: &str) -> Option<&str> {
        self.saves.iter().find(|session| session.id() == id).map(|session| session.game().header().title.as_str())
    }

    /// The same, with its players' names in place of `{A}` and `{B}`.
    pub fn shown_title_of_save(&self, id: &str) -> Option<String> {
        let session = self.saves.iter().find(|session| session.id() == id)?;
        let names = Names::from_fn(|role| self.keyring.called(&session.setup().players[role]).to_owned());
        Some(names.fill_plain(self.title_of_save(id)?))
    }

    /// Drops a partner's keys and unfinished games.
    pub fn forget(&mut self, player: &PlayerId) {
        self.keyring.remove(player, None);
        self.saves.retain(|session| !session.pair().has(player));
    }

    /// Passes an earlier partner's keys and unfinished games to the same person under a new identity.
    pub fn recognise(&mut self, earlier: &PlayerId, now_known_as: &PlayerId) {
        self.keyring.remove(earlier, Some(now_known_as));
        let theirs: Vec<_> = self.saves.extract_if(.., |session| session.pair().has(earlier)).collect();
        for mut session in theirs.into_iter().filter(|session| !session.pair().has(now_known_as)) {
            session.replace_player(earlier, now_known_as);
            if self.save_of(&session.pair(), session.game().id()).is_none() {
                self.store_save(session);
            }
        }
    }

    /// The library away from any table: everyone's keys, and only solo games to continue.
    pub fn cards_at_home(&self, owner: &PlayerId) -> Vec<Card> {
        self.cards(owner, &Pair::new(owner, owner), &self.keyring.everyone())
    }

    /// The library as `viewer` sees it when sitting as `pair`, with the keys in `history`.
    pub(crate) fn cards(&self, viewer: &PlayerId, pair: &Pair, history: &History) -> Vec<Card> {
        let saves = self.saves.iter().filter(|session| session.is_worth_keeping() && session.pair() == *pair);
        let only_saved = saves.map(Session::game).filter(|game| self.library.get(game.id()).is_none());
        let card = |game: &Arc<Game>| {
            let header = game.header().clone();
            let from_key = self.keyring.history(pair).stage_to_go_on_from(game);
            let from_key = from_key.map(|stage| Resume { stage: stage + 1, role: None });
            let key_slot = |stage: &two_keys_rules::Stage| {
                Some(KeySlot {
                    stage: stage.id.clone(),
                    name: stage.key_name.clone()?,
                    grade: history.grade(game, stage),
                })
            };
            Card {
                stage_count: game.stages().len(),
                keys: game.stages().iter().filter_map(key_slot).collect(),
                added: self.library.is_added(game.id()),
                resume: self.save_of(pair, game.id()).map(|session| session.resume_for(viewer)).or(from_key),
                resume_only: self.library.get(game.id()).is_none(),
                id: header.id,
                engine: header.engine,
                category: header.category,
                title: header.title,
                tagline: header.tagline,
                estimated_minutes: header.estimated_minutes,
                difficulty: header.difficulty,
                players: header.players,
                theme: header.theme,
                roles: header.roles,
            }
        };
        self.library.games().into_iter().chain(only_saved).map(card).collect()
    }

    /// The save that `continue` would open.
    pub(crate) fn save_of(&self, pair: &Pair, game: &str) -> Option<&Session> {
        let save = self.saves.iter().find(|session| session.is_save_of(pair, game));
        save.filter(|session| !session.is_overtaken(self.keyring.history(pair)))
    }

    pub(crate) fn take_save(&mut self, is_wanted: impl Fn(&Session) -> bool) -> Option<Session> {
        let at = self.saves.iter().position(is_wanted)?;
        self.revision += 1;
        Some(self.saves.remove(at))
    }

    /// A pair has one save of each game.
    pub(crate) fn store_save(&mut self, session: Session) {
        self.saves.retain(|earlier| {
            !(session.is_worth_keeping() && earlier.is_save_of(&session.pair(), session.game().id()))
        });
        self.saves.push(session);
        self.revision += 1;
    }

    /// Drops finished and practice games, which are kept only so that their table can be reopened as it was.
    pub(crate) fn drop_disposable_saves(&mut self) {
        self.saves.retain(Session::is_worth_keeping);
    }
}
