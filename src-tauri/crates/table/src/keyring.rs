//! Every pair's history on one device, and what their players are called.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use crate::packing::digest;
use crate::{History, Key, Player, PlayerId};

/// Whoever is further behind than this many changes is given everything.
const CHANGES_KEPT: usize = 256;

/// Two players, in no order. Somebody playing alone is paired with themselves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair([PlayerId; 2]);

impl Pair {
    /// The same pair, whichever is given first.
    pub fn new(one: &PlayerId, other: &PlayerId) -> Self {
        Self([one.min(other).clone(), one.max(other).clone()])
    }

    /// Whether the player is one of the two.
    pub fn has(&self, player: &PlayerId) -> bool {
        self.0.contains(player)
    }

    pub(crate) fn is(&self, one: &PlayerId, other: &PlayerId) -> bool {
        self.0[0] == *one.min(other) && self.0[1] == *one.max(other)
    }

    /// Who `player` played with, unless it was alone.
    pub(crate) fn partner_of(&self, player: &PlayerId) -> Option<&PlayerId> {
        self.0.iter().find(|id| *id != player)
    }
}

/// Every pair's history on one device.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Keyring {
    names: BTreeMap<PlayerId, String>,
    pairs: Vec<PairHistory>,
    #[serde(skip)]
    revision: u64,
    #[serde(skip)]
    keys_revision: u64,
    #[serde(skip)]
    names_revision: u64,
    /// One for each of the latest revisions.
    #[serde(skip)]
    changes: VecDeque<Change>,
}

#[derive(Clone, Debug)]
enum Change {
    Name(Player),
    History(PairHistory),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct PairHistory {
    players: Pair,
    games: History,
}

impl Keyring {
    /// Empty for two who have not played.
    pub fn history(&self, pair: &Pair) -> &History {
        static NONE: History = History::EMPTY;
        self.pairs.iter().find(|entry| entry.players == *pair).map_or(&NONE, |entry| &entry.games)
    }

    /// Adds to a pair's history.
    pub fn merge(&mut self, pair: &Pair, news: &History) {
        let news = news.beyond(self.history(pair));
        if news.is_empty() {
            return;
        }
        let at = self.pairs.iter().position(|entry| entry.players == *pair).unwrap_or_else(|| {
            self.pairs.push(PairHistory { players: pair.clone(), games: History::default() });
            self.pairs.len() - 1
        });
        self.pairs[at].games.merge(&news);
        self.keys_revision += u64::from(news.has_keys());
        self.record(Change::History(PairHistory { players: pair.clone(), games: news }));
    }

    /// What has been added since a revision, or `None` if that is too long ago or anything has been removed.
    pub fn changes_since(&self, revision: u64) -> Option<Self> {
        let first = self.changes.len().checked_sub(usize::try_from(self.revision.checked_sub(revision)?).ok()?)?;
        let mut news = Self::default();
        for change in self.changes.range(first..) {
            match change {
                Change::Name(player) => news.meet(player),
                Change::History(PairHistory { players, games }) => news.merge(players, games),
            }
        }
        Some(news)
    }

    /// Merges in what [`Keyring::changes_since`] gave, whose names are the newer.
    pub fn apply(&mut self, changes: &Self) {
        for (id, name) in &changes.names {
            self.meet(&Player { id: id.clone(), name: name.clone() });
        }
        self.absorb(changes);
    }

    /// Frees what [`Keyring::changes_since`] needs for every revision before this one.
    pub fn forget_changes(&mut self) {
        self.changes.clear();
    }

    /// Goes back to an earlier copy. Revisions still only go up.
    pub fn revert_to(&mut self, earlier: Self) {
        (self.names, self.pairs) = (earlier.names, earlier.pairs);
        self.record_a_removal();
    }

    /// Merges in every pair of another keyring.
    pub fn absorb(&mut self, other: &Self) {
        for (id, name) in &other.names {
            if !self.names.contains_key(id) {
                self.meet(&Player { id: id.clone(), name: name.clone() }.tidied());
            }
        }
        other.pairs.iter().for_each(|entry| self.merge(&entry.players, &entry.games));
    }

    /// `None` for a stranger, or for somebody who has given no name.
    pub fn name_of(&self, id: &PlayerId) -> Option<&str> {
        self.names.get(id).map(String::as_str)
    }

    /// Remembers what a player is called.
    pub fn meet(&mut self, player: &Player) {
        if !player.name.is_empty() && self.names.get(&player.id) != Some(&player.name) {
            self.names.insert(player.id.clone(), player.name.clone());
            self.names_revision += 1;
            self.record(Change::Name(player.clone()));
        }
    }

    /// Every key on this device, oldest first.
    pub fn keys(&self, owner: &PlayerId) -> Vec<Key> {
        let mut keys = Vec::with_capacity(self.histories().map(History::key_count).sum());
        for PairHistory { players, games } in &self.pairs {
            keys.extend(games.keys(self.company_in(players, owner).as_deref()));
        }
        keys.sort_by_cached_key(|key| key.won_at);
        keys
    }

    /// Whom `owner` played with, or the two who played without them. `None` for the owner alone.
    pub(crate) fn company_in(&self, pair: &Pair, owner: &PlayerId) -> Option<String> {
        let [one, other] = &pair.0;
        match pair.has(owner) || one == other {
            true => pair.partner_of(owner).map(|id| self.called(id).to_owned()),
            false => Some(format!("{} & {}", self.called(one), self.called(other))),
        }
    }

    pub(crate) fn pairs(&self) -> impl Iterator<Item = (&Pair, &History)> {
        self.pairs.iter().map(|entry| (&entry.players, &entry.games))
    }

    /// Everyone who has sat at a table with this device, but for its owner.
    pub fn partners(&self, owner: &PlayerId) -> Vec<Player> {
        let others = self.names.iter().filter(|(id, _)| *id != owner);
        others.map(|(id, name)| Player { id: id.clone(), name: name.clone() }).collect()
    }

    /// Goes up with every change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Goes up when a key is won or bettered. That must be on disk before it is shown.
    pub fn keys_revision(&self) -> u64 {
        self.keys_revision
    }

    /// Goes up whenever [`Keyring::keys`] or [`Keyring::partners`] may have changed.
    pub fn listing_revision(&self) -> u64 {
        self.keys_revision + self.names_revision
    }

    /// Two devices with the same digest for a pair need not send each other its history.
    pub fn digest(&self, pair: &Pair) -> String {
        digest(&serde_json::to_vec(&(pair, self.history(pair))).unwrap_or_default())
    }

    /// A measure of its size. An entry is some 100 bytes.
    pub fn entry_count(&self) -> usize {
        self.names.len() + self.histories().map(History::entry_count).sum::<usize>()
    }

    /// Whether the player has any history here.
    pub fn has_played(&self, player: &PlayerId) -> bool {
        self.pairs.iter().any(|entry| entry.players.has(player))
    }

    pub(crate) fn histories(&self) -> impl Iterator<Item = &History> {
        self.pairs.iter().map(|entry| &entry.games)
    }

    /// Removes a player. Their history passes to `heir`, who is the same person on another device, or is dropped.
    pub(crate) fn remove(&mut self, player: &PlayerId, heir: Option<&PlayerId>) {
        let theirs: Vec<_> = self.pairs.extract_if(.., |entry| entry.players.has(player)).collect();
        self.names.remove(player);
        if let Some(heir) = heir {
            for PairHistory { players, mut games } in theirs {
                games.replace_player(player, heir);
                self.merge(&Pair::new(heir, players.partner_of(player).unwrap_or(heir)), &games);
            }
        }
        self.record_a_removal();
    }

    pub(crate) fn called(&self, id: &PlayerId) -> &str {
        self.name_of(id).unwrap_or("Player")
    }

    fn record(&mut self, change: Change) {
        self.revision += 1;
        self.changes.push_back(change);
        if self.changes.len() > CHANGES_KEPT {
            self.changes.pop_front();
        }
    }

    fn record_a_removal(&mut self) {
        self.revision += 1;
        self.names_revision += 1;
        self.forget_changes();
    }
}

#[cfg(test)]
mod tests {
    use two_keys_rules::Grade;

    use super::*;

    fn player(number: u128, name: &str) -> Player {
        Player { id: PlayerId::from_entropy(number), name: name.into() }
    }

    #[test]
    fn a_partner_on_a_new_device_inherits_their_keys_and_a_forgotten_one_takes_theirs_away() {
        let [me, old, new, other] = [player(1, "Sam"), player(2, "Al"), player(3, "Alex"), player(4, "Kim")];
        let mut keyring = Keyring::default();
        for (partner, stage) in [(&old, "one"), (&new, "two"), (&other, "three")] {
            keyring.meet(partner);
            keyring.merge(&Pair::new(&me.id, &partner.id), &History::of_one_key(stage, Grade::Gold, 1));
        }
        keyring.remove(&old.id, Some(&new.id));
        keyring.remove(&other.id, None);

        let keys: Vec<_> = keyring.keys(&me.id).into_iter().map(|key| (key.stage, key.partner.unwrap())).collect();
        assert_eq!(keys, [("one".into(), "Alex".into()), ("two".into(), "Alex".into())]);
        assert_eq!(keyring.partners(&me.id), [new]);
    }

    #[test]
    fn the_changes_since_a_revision_bring_an_old_copy_up_to_date_until_something_is_removed() {
        let (me, partner) = (player(1, "Sam"), player(2, "Al"));
        let (pair, mut keyring) = (Pair::new(&me.id, &partner.id), Keyring::default());
        keyring.meet(&partner);
        keyring.merge(&pair, &History::of_one_key("one", Grade::Gold, 1));
        let (mut old, revision) = (keyring.clone(), keyring.revision());
        keyring.meet(&player(2, "Alex"));
        keyring.merge(&pair, &History::of_one_key("two", Grade::Gold, 2));

        let changes = keyring.changes_since(revision).unwrap();
        assert_eq!(changes.keys(&me.id).len(), 1);
        old.apply(&changes);
        assert_eq!(old.keys(&me.id), keyring.keys(&me.id));
        keyring.remove(&partner.id, None);
        assert!(keyring.changes_since(revision).is_none());
    }
}
