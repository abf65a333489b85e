//! What one pair has won and seen. It only grows, so two copies merge in any order to the same result.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use two_keys_rules::{Game, Grade, Names, Seen, Stage};

use crate::Key;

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

/// What a merge changed.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Changed {
    pub anything: bool,
    pub keys: bool,
}

impl History {
    pub(crate) const EMPTY: Self = Self(BTreeMap::new());

    #[cfg(test)]
    pub(crate) fn of_one_key(stage: &str, grade: Grade, won_at: u64) -> Self {
        let keys = [(stage.to_owned(), WonKey { name: "Key".into(), grade, won_at })].into();
        Self([("game".to_owned(), GameHistory { keys, ..GameHistory::default() })].into())
    }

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

    pub(crate) fn merge(&mut self, other: &Self) -> Changed {
        let mut changed = Changed::default();
        for (game, theirs) in &other.0 {
            let ours = self.0.entry(game.clone()).or_default();
            let before = ours.clone();
            ours.merge(theirs);
            changed.anything |= *ours != before;
            changed.keys |= ours.keys != before.keys;
        }
        changed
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_merge_keeps_the_best_grade_and_the_first_date_in_either_order() {
        let (early, better) =
            (History::of_one_key("one", Grade::Bronze, 10), History::of_one_key("one", Grade::Gold, 20));
        for [mut ours, theirs] in [[early.clone(), better.clone()], [better, early]] {
            assert_eq!(ours.merge(&theirs), Changed { anything: true, keys: true });
            assert_eq!(ours, History::of_one_key("one", Grade::Gold, 10));
            assert_eq!(ours.merge(&theirs), Changed::default());
        }
    }
}
