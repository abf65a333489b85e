//! Every pair's history on one device, and what their players are called.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{History, Key, Player, PlayerId};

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

    /// Who `player` played with, unless it was alone.
    fn partner_of(&self, player: &PlayerId) -> Option<&PlayerId> {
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
        if *news == History::EMPTY {
            return;
        }
        let at = self.pairs.iter().position(|entry| entry.players == *pair).unwrap_or_else(|| {
            self.pairs.push(PairHistory { players: pair.clone(), games: History::default() });
            self.pairs.len() - 1
        });
        let changed = self.pairs[at].games.merge(news);
        self.revision += u64::from(changed.anything);
        self.keys_revision += u64::from(changed.keys);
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
            self.revision += 1;
        }
    }

    /// Every key on this device, oldest first.
    pub fn keys(&self, owner: &PlayerId) -> Vec<Key> {
        let of_pair = |PairHistory { players, games }: &PairHistory| match players.has(owner) {
            true => games.keys(players.partner_of(owner).map(|id| self.called(id))),
            false => games.keys(Some(&format!("{} & {}", self.called(&players.0[0]), self.called(&players.0[1])))),
        };
        let mut keys: Vec<Key> = self.pairs.iter().flat_map(of_pair).collect();
        keys.sort_by_key(|key| key.won_at);
        keys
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

    /// All pairs' histories as one.
    pub(crate) fn everyone(&self) -> History {
        let mut all = History::default();
        for entry in &self.pairs {
            all.merge(&entry.games);
        }
        all
    }

    /// Removes a player. Their history passes to `heir`, who is the same person on another device, or is dropped.
    pub(crate) fn remove(&mut self, player: &PlayerId, heir: Option<&PlayerId>) {
        let theirs: Vec<_> = self.pairs.extract_if(.., |entry| entry.players.has(player)).collect();
        self.names.remove(player);
        self.revision += 1;
        for (entry, heir) in theirs.iter().filter_map(|entry| Some((entry, heir?))) {
            self.merge(&Pair::new(heir, entry.players.partner_of(player).unwrap_or(heir)), &entry.games);
        }
    }

    pub(crate) fn called(&self, id: &PlayerId) -> &str {
        self.name_of(id).unwrap_or("Player")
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
}
