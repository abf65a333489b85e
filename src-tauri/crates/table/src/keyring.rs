//! What each pair of players has won and seen. It only grows, so two copies merge in any order to the same result.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use two_keys_rules::{Game, Grade, Names, Seen, Stage};

use crate::{Key, Player, PlayerId};

/// Two players, in no order. Somebody playing alone is paired with themselves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair([PlayerId; 2]);

impl Pair {
    pub fn new(one: &PlayerId, other: &PlayerId) -> Self {
        Self([one.min(other).clone(), one.max(other).clone()])
    }

    pub fn has(&self, player: &PlayerId) -> bool {
        self.0.contains(player)
    }

    /// Who `player` played with, unless it was alone.
    fn partner_of(&self, player: &PlayerId) -> Option<&PlayerId> {
        self.0.iter().find(|id| *id != player)
    }
}

/// One pair's record, by game id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History(BTreeMap<String, GameHistory>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct GameHistory {
    pub title: String,
    /// By stage id.
    pub keys: BTreeMap<String, WonKey>,
    pub seen: Seen,
    pub best_streak: usize,
    pub finished: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct WonKey {
    pub name: String,
    /// The best so far.
    pub grade: Grade,
    /// The first win, in Unix seconds.
    pub won_at: u64,
}

impl History {
    pub(crate) fn of_game(game: &Game, names: &Names, news: GameHistory) -> Self {
        Self([(game.id().to_owned(), GameHistory { title: names.fill_plain(&game.header().title), ..news })].into())
    }

    pub(crate) fn game(&self, id: &str) -> &GameHistory {
        static UNPLAYED: GameHistory = GameHistory {
            title: String::new(),
            keys: BTreeMap::new(),
            seen: Seen::new(),
            best_streak: 0,
            finished: false,
        };
        self.0.get(id).unwrap_or(&UNPLAYED)
    }

    /// The stage after the last key won, in a game that is begun and not finished.
    pub(crate) fn stage_to_go_on_from(&self, game: &Game) -> Option<usize> {
        let history = self.game(game.id());
        let last_won = game.stages().iter().rposition(|stage| history.keys.contains_key(&stage.id))?;
        (!history.finished && last_won + 1 < game.stages().len()).then_some(last_won + 1)
    }

    pub(crate) fn grade(&self, game: &Game, stage: &Stage) -> Option<Grade> {
        self.game(game.id()).keys.get(&stage.id).map(|key| key.grade)
    }

    pub(crate) fn keys(&self, partner: Option<&str>) -> Vec<Key> {
        let of_game = |(game, history): (&String, &GameHistory)| -> Vec<Key> {
            let key = |(stage, won): (&String, &WonKey)| Key {
                game: game.clone(),
                game_title: history.title.clone(),
                stage: stage.clone(),
                name: won.name.clone(),
                grade: won.grade,
                won_at: won.won_at,
                partner: partner.map(str::to_owned),
            };
            history.keys.iter().map(key).collect()
        };
        self.0.iter().flat_map(of_game).collect()
    }

    /// Returns whether anything changed, and whether a key did.
    fn merge(&mut self, other: &Self) -> (bool, bool) {
        let (mut changed, mut keys_changed) = (false, false);
        for (game, theirs) in &other.0 {
            let ours = self.0.entry(game.clone()).or_default();
            let before = ours.clone();
            ours.merge(theirs);
            changed |= *ours != before;
            keys_changed |= ours.keys != before.keys;
        }
        (changed, keys_changed)
    }
}

impl GameHistory {
    fn merge(&mut self, other: &Self) {
        // Titles and names differ only after an edit to the file. Any rule will do that both devices share.
        self.title = (&self.title).max(&other.title).clone();
        self.best_streak = self.best_streak.max(other.best_streak);
        self.finished |= other.finished;
        for (stage, theirs) in &other.keys {
            let ours = self.keys.entry(stage.clone()).or_insert_with(|| theirs.clone());
            ours.name = (&ours.name).max(&theirs.name).clone();
            ours.grade = ours.grade.max(theirs.grade);
            ours.won_at = ours.won_at.min(theirs.won_at);
        }
        for (piece, &theirs) in &other.seen {
            let ours = self.seen.entry(piece.clone()).or_default();
            *ours = theirs.max(*ours);
        }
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
    pub fn history(&self, pair: &Pair) -> &History {
        static NONE: History = History(BTreeMap::new());
        self.pairs.iter().find(|entry| entry.players == *pair).map_or(&NONE, |entry| &entry.games)
    }

    pub fn merge(&mut self, pair: &Pair, news: &History) {
        if news.0.is_empty() {
            return;
        }
        let at = self.pairs.iter().position(|entry| entry.players == *pair).unwrap_or_else(|| {
            self.pairs.push(PairHistory { players: pair.clone(), games: History::default() });
            self.pairs.len() - 1
        });
        let (changed, keys_changed) = self.pairs[at].games.merge(news);
        self.revision += u64::from(changed);
        self.keys_revision += u64::from(keys_changed);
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
    use super::*;

    fn won(stage: &str, grade: Grade, won_at: u64) -> History {
        let keys = [(stage.to_owned(), WonKey { name: "Key".into(), grade, won_at })].into();
        History([("game".to_owned(), GameHistory { keys, ..GameHistory::default() })].into())
    }

    fn player(number: u128, name: &str) -> Player {
        Player { id: PlayerId::from_entropy(number), name: name.into() }
    }

    #[test]
    fn a_merge_keeps_the_best_grade_and_the_first_date_in_either_order() {
        let (early, better) = (won("one", Grade::Bronze, 10), won("one", Grade::Gold, 20));
        for [mut ours, theirs] in [[early.clone(), better.clone()], [better, early]] {
            assert_eq!(ours.merge(&theirs), (true, true));
            assert_eq!(ours, won("one", Grade::Gold, 10));
            assert_eq!(ours.merge(&theirs), (false, false));
        }
    }

    #[test]
    fn a_partner_on_a_new_device_inherits_their_keys_and_a_forgotten_one_takes_theirs_away() {
        let [me, old, new, other] = [player(1, "Sam"), player(2, "Al"), player(3, "Alex"), player(4, "Kim")];
        let mut keyring = Keyring::default();
        for (partner, stage) in [(&old, "one"), (&new, "two"), (&other, "three")] {
            keyring.meet(partner);
            keyring.merge(&Pair::new(&me.id, &partner.id), &won(stage, Grade::Gold, 1));
        }
        keyring.remove(&old.id, Some(&new.id));
        keyring.remove(&other.id, None);

        let keys: Vec<_> = keyring.keys(&me.id).into_iter().map(|key| (key.stage, key.partner.unwrap())).collect();
        assert_eq!(keys, [("one".into(), "Alex".into()), ("two".into(), "Alex".into())]);
        assert_eq!(keyring.partners(&me.id), [new]);
    }
}
