//! The games that a device can host: the built-in ones, and those that its owner added.

use std::sync::{Arc, LazyLock};

use crate::{Game, index};

/// Games by id, easiest and shortest first.
#[derive(Clone, Debug, Default)]
pub struct Library {
    built_in: Vec<Arc<Game>>,
    added: Vec<Arc<Game>>,
}

impl Library {
    /// The games that ship with the app. Each is parsed once, when it is first played.
    pub fn built_in() -> Self {
        static GAMES: LazyLock<Vec<Arc<Game>>> =
            LazyLock::new(|| index::built_in_games().into_iter().map(Arc::new).collect());
        Self::with_built_in(GAMES.clone())
    }

    /// A library with other games built in.
    pub fn with_built_in(built_in: Vec<Arc<Game>>) -> Self {
        Self { built_in, added: Vec::new() }
    }

    /// Adds a game. It hides a built-in game with its id, and replaces an added one.
    pub fn add(&mut self, game: Arc<Game>) {
        self.remove(game.id());
        self.added.push(game);
    }

    /// Removes an added game, and says whether there was one.
    pub fn remove(&mut self, id: &str) -> bool {
        let before = self.added.len();
        self.added.retain(|game| game.id() != id);
        self.added.len() < before
    }

    /// The game with this id, an added one before a built-in one.
    pub fn get(&self, id: &str) -> Option<&Arc<Game>> {
        self.added.iter().chain(&self.built_in).find(|game| game.id() == id)
    }

    /// Whether this id's game was added, and so can be removed.
    pub fn is_added(&self, id: &str) -> bool {
        self.added.iter().any(|game| game.id() == id)
    }

    /// Whether a game with this id ships with the app, even if an added one hides it.
    pub fn is_built_in(&self, id: &str) -> bool {
        self.built_in.iter().any(|game| game.id() == id)
    }

    /// One game for each id, easiest and shortest first.
    pub fn games(&self) -> Vec<&Arc<Game>> {
        let built_in = self.built_in.iter().filter(|game| !self.is_added(game.id()));
        let mut games: Vec<_> = built_in.chain(&self.added).collect();
        games.sort_by_key(|game| (game.header().difficulty, game.header().estimated_minutes, game.id()));
        games
    }
}
