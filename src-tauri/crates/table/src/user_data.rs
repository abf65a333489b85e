//! What a device owns whether or not it is hosting: its games, its keyring and its unfinished games.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use two_keys_rules::{Game, Library, Names};

use crate::games::Listed;
use crate::legs::{Leg, Version};
use crate::record::Lineage;
use crate::resuming::{Held, is_overtaken, latest_copies};
use crate::{AddedGame, Content, Games, HeldGift, History, Keyring, Pair, Phase, PlayerId, Save, SavedGame};

/// A device's games, keys and saves.
#[derive(Debug, Default)]
pub struct UserData {
    /// Every pair's history.
    pub keyring: Keyring,
    /// How far east of UTC the device is now. It dates what is played here, and is not stored.
    pub utc_offset_minutes: i32,
    games: Games,
    /// Games that are not on a table, in the order that they were put away.
    saves: Vec<Arc<Save>>,
    /// Goes up when the library or the unfinished games change.
    revision: u64,
}

impl UserData {
    /// With no unfinished games yet.
    pub fn new(library: Library, keyring: Keyring) -> Self {
        let mut games = Games::default();
        games.library = library;
        Self { keyring, games, ..Self::default() }
    }

    /// The built-in games, and any for this run only.
    pub fn library(&self) -> &Library {
        &self.games.library
    }

    /// Calling it counts as a change.
    pub fn library_mut(&mut self) -> &mut Library {
        &mut self.games_mut().library
    }

    /// Those, and the games that the owner has added.
    pub fn games(&self) -> &Games {
        &self.games
    }

    /// Calling it counts as a change.
    pub fn games_mut(&mut self) -> &mut Games {
        self.revision += 1;
        &mut self.games
    }

    /// Changes what is kept beside a gift, if this added game is one.
    pub fn change_gift(&mut self, game: &str, change: impl FnOnce(&mut HeldGift)) {
        self.revision += u64::from(self.games.change_gift(game, change));
    }

    /// Goes up with any change, the keyring's included.
    pub fn revision(&self) -> u64 {
        self.revision + self.keyring.revision()
    }

    /// Goes up when the games or the saves change.
    pub fn shelf_revision(&self) -> u64 {
        self.revision
    }

    /// Takes in an unfinished game from disk, with the content that was saved for it. It may be of save format 1.
    pub fn restore_game(&mut self, saved: &SavedGame, content: Arc<Game>) -> serde_json::Result<()> {
        content.restore_attempt(&saved.state)?;
        let mut save = Save::new(saved.clone(), self.share(Content::of(content)));
        if save.record.setup.filed_as.is_empty() {
            self.give_first_leg(&mut save);
        }
        self.store_save(save);
        Ok(())
    }

    /// Takes in saves as a store held them, unchecked.
    pub fn restore_saves(&mut self, mut saves: Vec<Arc<Save>>) {
        saves.sort_by_key(|save| save.record.lineage.played_at);
        self.saves.extend(saves);
        self.revision += 1;
    }

    /// The games that are put away. One that changes is replaced by a new `Arc`.
    pub fn saves(&self) -> &[Arc<Save>] {
        &self.saves
    }

    /// The same, unpacked, each with its content.
    pub fn saved_games(&self) -> impl Iterator<Item = (SavedGame, &Arc<Game>)> {
        self.saves.iter().filter_map(|save| Some((save.saved(), save.content().game().ok()?)))
    }

    /// The title of the game in a save.
    pub fn title_of_save(&self, id: &str) -> Option<&str> {
        self.saves.iter().find(|save| save.id() == id).map(|save| save.content().outline().card.title.as_str())
    }

    /// The same, with its players' names in place of `{A}` and `{B}`.
    pub fn shown_title_of_save(&self, id: &str) -> Option<String> {
        let save = self.saves.iter().find(|save| save.id() == id)?;
        let names = Names::from_fn(|role| self.keyring.called(&save.record.setup.players[role]).to_owned());
        Some(names.fill_plain(&save.content().outline().shown_card().title))
    }

    /// Whether the player has any keys, history or saves here.
    pub fn has_played(&self, player: &PlayerId) -> bool {
        self.keyring.has_played(player) || self.saves.iter().any(|save| save.record.pair().has(player))
    }

    /// Drops a partner's keys and unfinished games.
    pub fn forget(&mut self, player: &PlayerId) {
        self.keyring.remove(player, None);
        self.retain_saves(|save| !save.record.pair().has(player));
    }

    /// Passes an earlier partner's keys and unfinished games to the same person under a new identity.
    pub fn recognise(&mut self, earlier: &PlayerId, now_known_as: &PlayerId) {
        self.hand_on_gifts(earlier, now_known_as);
        let is_current = |save: &&Arc<Save>| {
            !is_overtaken(self.keyring.history(&save.record.pair()).game(&save.record.setup.filed_as), &save.summary())
        };
        let current: HashSet<_> = self.saves.iter().filter(is_current).map(|save| save.id().to_owned()).collect();
        self.keyring.remove(earlier, Some(now_known_as));
        self.retain_saves(|save| save.record.pair() != Pair::new(earlier, now_known_as) || earlier == now_known_as);
        self.hand_on_saves(earlier, now_known_as, |_| true);
        // The keys of the two histories have come together, which is no sign that any save was overtaken.
        let is_restamped = |save: &&mut Arc<Save>| save.record.pair().has(now_known_as) && current.contains(save.id());
        for save in self.saves.iter_mut().filter(is_restamped) {
            let progress = self.keyring.history(&save.record.pair()).game(&save.record.setup.filed_as).progress();
            Arc::make_mut(save).record.lineage.progress = progress;
        }
    }

    /// Gives one player's place in every gift to another.
    pub fn hand_on_gifts(&mut self, from: &PlayerId, to: &PlayerId) {
        for game in Vec::from_iter(self.games().added().keys().cloned()) {
            self.change_gift(&game, |gift| gift.recognise(from, to));
        }
    }

    /// Gives one player's place in some saves to another.
    pub fn hand_on_saves(&mut self, from: &PlayerId, to: &PlayerId, is_wanted: impl Fn(&Save) -> bool) {
        for save in self.saves.iter_mut().filter(|save| save.record.pair().has(from) && is_wanted(save)) {
            Arc::make_mut(save).record.replace_player(from, to);
        }
        self.revision += 1;
    }

    /// The ids of the saves that a player is in.
    pub fn saves_of(&self, player: &PlayerId) -> Vec<String> {
        self.saves.iter().filter(|save| save.record.pair().has(player)).map(|save| save.id().to_owned()).collect()
    }

    /// Whether any pair has finished it.
    pub fn is_won(&self, added: &AddedGame) -> bool {
        self.keyring.histories().any(|history| added.is_won_in(history))
    }

    pub(crate) fn listed_for(&self, pair: &Pair, id: &str) -> Option<Listed> {
        let listed = self.games.listed(id, self.keyring.history(pair))?;
        listed.gift().is_none_or(|gift| gift.is_between(pair)).then_some(listed)
    }

    pub(crate) fn content_of(&mut self, game: &str) -> Option<Arc<Content>> {
        self.games.content(game)
    }

    /// The same content as a save here already has, so that it is held once.
    pub(crate) fn share(&self, content: Content) -> Arc<Content> {
        let known = self.saves.iter().map(|save| save.content()).find(|known| known.id() == content.id());
        known.map_or_else(|| Arc::new(content), Arc::clone)
    }

    pub(crate) fn copies_of<'a>(&'a self, pair: &'a Pair) -> impl Iterator<Item = Held> + 'a {
        self.saves.iter().filter(|save| save.is_of(pair)).map(|save| Held { save: save.summary(), seat: None })
    }

    pub(crate) fn copy(&self, pair: &Pair, version: &Version) -> Option<&Arc<Save>> {
        self.saves.iter().find(|save| save.record.lineage.version == *version && save.is_of(pair))
    }

    pub(crate) fn store_save(&mut self, save: Save) {
        self.saves.push(Arc::new(save));
        self.revision += 1;
    }

    pub(crate) fn retain_saves(&mut self, is_kept: impl Fn(&Save) -> bool) {
        let before = self.saves.len();
        self.saves.retain(|save| is_kept(save));
        self.revision += u64::from(self.saves.len() < before);
    }

    /// Drops a pair's saves that have been finished or discarded, or that a later copy on this device has replaced. One
    /// whose later copy is elsewhere stays, in case that device is lost.
    pub(crate) fn drop_spent_saves(&mut self, pair: &Pair) {
        let mut games = BTreeMap::<String, Vec<Held>>::new();
        for copy in self.copies_of(pair) {
            games.entry(copy.save.filed_as.clone()).or_default().push(copy);
        }
        let history = self.keyring.history(pair);
        let latest = games.into_iter().flat_map(|(game, copies)| latest_copies(history.game(&game), copies));
        let kept = latest.filter_map(|copy| Some(self.copy(pair, &copy.save.lineage.version)?.id().to_owned()));
        let kept: HashSet<_> = kept.collect();
        self.retain_saves(|save| !save.is_of(pair) || kept.contains(save.id()));
    }

    /// Save format 1 had no legs, filed every game under its id, and told an overtaken save by the dates of the keys.
    fn give_first_leg(&mut self, save: &mut Save) {
        let (outline, is_worth_keeping) = (Arc::clone(save.content().outline()), save.is_worth_keeping());
        let (pair, record) = (save.record.pair(), &mut save.record);
        let listed = self.listed_for(&pair, &outline.card.id).filter(|it| it.outline.card.title == outline.card.title);
        let game = listed.map_or_else(|| outline.card.id.clone(), |listed| listed.filed_as);
        let history = self.keyring.history(&pair).game(&game);
        let mut keys_ahead =
            outline.stages.iter().skip(record.next_stage()).filter_map(|stage| history.keys.get(stage));
        let was_overtaken = keys_ahead.any(|key| key.won_at > record.setup.begun_at);
        let progress = if was_overtaken { 0 } else { history.progress() };
        let is_replay = history.finished && !was_overtaken;
        let version = Version { leg: record.setup.id.clone(), steps: u64::from(record.phase != Phase::Briefing) };
        if is_worth_keeping && version.steps > 0 {
            let a = Some(record.setup.players.a.clone());
            let leg = Leg { stage: record.next_stage(), a, is_replay, ..Leg::default() };
            self.keyring.merge(&pair, &History::of_leg(&game, version.leg.clone(), leg));
        }
        record.lineage = Lineage { version, clock: 0, from: None, progress, played_at: record.setup.begun_at };
        record.setup.filed_as = game;
    }
}
