//! What one pair has won and seen. It only grows, so two copies merge in any order to the same result.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use two_keys_rules::{Grade, Locale, Seen};

use crate::journal::entries::{Kept, Sitting};
use crate::legs::{Leg, Legs};
use crate::packing::{PIECE_BYTES, digest, json_bytes};
use crate::small_map::SmallMap;
use crate::{Key, PlayerId};

/// One pair's record, by the name that each game is filed under.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History(BTreeMap<String, GameHistory>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct GameHistory {
    pub title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub engine: String,
    /// By stage id.
    #[serde(skip_serializing_if = "SmallMap::is_empty")]
    pub keys: SmallMap<WonKey>,
    #[serde(skip_serializing_if = "Seen::is_empty")]
    pub seen: Seen,
    pub best_streak: usize,
    pub finished: bool,
    #[serde(skip_serializing_if = "Legs::is_empty")]
    pub legs: Legs,
    /// By [`Sitting::hour_of`].
    #[serde(skip_serializing_if = "SmallMap::is_empty")]
    pub sittings: SmallMap<Sitting>,
    #[serde(skip_serializing_if = "SmallMap::is_empty")]
    pub kept: SmallMap<Kept>,
    /// The texts above as a seat read them, by [`phrase_id`].
    #[serde(skip_serializing_if = "SmallMap::is_empty")]
    pub translations: SmallMap<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct WonKey {
    pub name: String,
    /// The best so far.
    pub grade: Grade,
    /// The first win, in Unix seconds.
    pub won_at: u64,
    /// The Markdown that its stage first ended with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ending: Option<String>,
}

impl History {
    pub(crate) const EMPTY: Self = Self(BTreeMap::new());

    #[cfg(test)]
    pub(crate) fn of_one_key(stage: &str, grade: Grade, won_at: u64) -> Self {
        let keys = [(stage.to_owned(), WonKey { name: "Key".into(), grade, won_at, ending: None })].into();
        Self::of_game("game", GameHistory { keys, ..GameHistory::default() })
    }

    pub(crate) fn of_game(filed_as: &str, news: GameHistory) -> Self {
        Self([(filed_as.to_owned(), news)].into())
    }

    pub(crate) fn of_leg(filed_as: &str, id: String, leg: Leg) -> Self {
        Self::of_game(filed_as, GameHistory { legs: [(id, leg)].into(), ..GameHistory::default() })
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn has_keys(&self) -> bool {
        self.0.values().any(|game| !game.keys.is_empty())
    }

    pub(crate) fn key_count(&self) -> usize {
        self.0.values().map(|game| game.keys.len()).sum()
    }

    pub(crate) fn game(&self, filed_as: &str) -> &GameHistory {
        static UNPLAYED: GameHistory = GameHistory {
            title: String::new(),
            engine: String::new(),
            keys: SmallMap::new(),
            seen: Seen::new(),
            best_streak: 0,
            finished: false,
            legs: Legs::new(),
            sittings: SmallMap::new(),
            kept: SmallMap::new(),
            translations: SmallMap::new(),
        };
        self.0.get(filed_as).unwrap_or(&UNPLAYED)
    }

    pub(crate) fn keys<'a>(&'a self, partner: Option<&'a str>) -> impl Iterator<Item = Key> + 'a {
        self.games().flat_map(move |(filed_as, game)| game.keys(filed_as, partner))
    }

    /// Each with the name that it is filed under, in the order of those names.
    pub(crate) fn games(&self) -> impl DoubleEndedIterator<Item = (&str, &GameHistory)> {
        self.0.iter().map(|(filed_as, game)| (filed_as.as_str(), game))
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        for (game, theirs) in &other.0 {
            self.0.entry(game.clone()).or_default().merge(theirs);
        }
    }

    /// The part of this that would change `known`.
    pub(crate) fn beyond(&self, known: &Self) -> Self {
        let news = self.0.iter().map(|(game, ours)| (game, ours.beyond(known.game(game))));
        Self(
            news.filter(|(_, news)| *news != GameHistory::default()).map(|(game, news)| (game.clone(), news)).collect(),
        )
    }

    /// As much as release `5b4fef8` can keep.
    pub(crate) fn for_the_first_release(mut self) -> Self {
        for game in self.0.values_mut() {
            let GameHistory { title, mut keys, seen, best_streak, finished, .. } = std::mem::take(game);
            keys.values_mut().for_each(|key| key.ending = None);
            *game = GameHistory { title, keys, seen, best_streak, finished, ..GameHistory::default() };
        }
        self.beyond(&Self::EMPTY)
    }

    pub(crate) fn replace_player(&mut self, earlier: &PlayerId, new: &PlayerId) {
        for leg in self.0.values_mut().flat_map(|game| game.legs.values_mut()) {
            if leg.a.as_ref() == Some(earlier) {
                leg.a = Some(new.clone());
            }
        }
    }

    /// How many keys, counts, legs and entries of the journal it holds.
    pub(crate) fn entry_count(&self) -> usize {
        let journal = |game: &GameHistory| game.sittings.len() + game.kept.len() + game.translations.len();
        self.0.values().map(|game| game.keys.len() + game.seen.len() + game.legs.len() + journal(game)).sum()
    }

    /// Its size as JSON.
    pub(crate) fn bytes(&self) -> usize {
        json_bytes(self)
    }

    /// Parts that merge to the whole, each small enough for a frame of its own.
    pub(crate) fn pieces(self) -> Vec<Self> {
        let (mut pieces, mut piece, mut room) = (Vec::new(), Self::default(), PIECE_BYTES);
        for (game, history) in self.0 {
            for entry in history.entries() {
                let bytes = game.len() + json_bytes(&entry);
                if bytes > room && !piece.is_empty() {
                    pieces.push(std::mem::take(&mut piece));
                    room = PIECE_BYTES;
                }
                room = room.saturating_sub(bytes);
                piece.0.entry(game.clone()).or_default().merge(&entry);
            }
        }
        pieces.extend((!piece.is_empty()).then_some(piece));
        pieces
    }
}

impl GameHistory {
    /// Goes up with each key, and when the game is first finished.
    pub fn progress(&self) -> usize {
        self.keys.len() + usize::from(self.finished)
    }

    pub fn keys<'a>(&'a self, filed_as: &'a str, partner: Option<&'a str>) -> impl Iterator<Item = Key> + 'a {
        self.keys.iter().map(move |(stage, won)| Key {
            game: filed_as.to_owned(),
            game_title: self.shown(&self.title),
            stage: stage.clone(),
            name: self.shown(&won.name),
            original_name: self.translation(&won.name).map(|_| won.name.clone()),
            grade: won.grade,
            won_at: won.won_at,
            partner: partner.map(str::to_owned),
        })
    }

    /// One of its texts, in the current language if a seat has read it in that.
    pub fn shown(&self, original: &str) -> String {
        self.translation(original).unwrap_or(original).to_owned()
    }

    fn translation(&self, original: &str) -> Option<&str> {
        let locale = Some(Locale::current()).filter(|_| !self.translations.is_empty())?;
        self.translations.get(&phrase_id(locale, original)).map(String::as_str)
    }

    fn merge(&mut self, other: &Self) {
        let news = other.beyond(self);
        self.title = news.title.max(std::mem::take(&mut self.title));
        self.engine = news.engine.max(std::mem::take(&mut self.engine));
        self.best_streak = self.best_streak.max(news.best_streak);
        self.finished |= news.finished;
        self.keys.extend(news.keys);
        self.seen.extend(news.seen);
        self.legs.extend(news.legs);
        self.sittings.extend(news.sittings);
        self.kept.extend(news.kept);
        self.translations.extend(news.translations);
    }

    fn beyond(&self, known: &Self) -> Self {
        // Titles and names differ only after an edit to the file. Any rule will do that both devices share.
        let if_greater = |ours: &String, known| if ours > known { ours.clone() } else { String::new() };
        let seen_more = self.seen.iter().filter(|(name, count)| known.seen.get(*name) < Some(count));
        Self {
            title: if_greater(&self.title, &known.title),
            engine: if_greater(&self.engine, &known.engine),
            keys: changes(&self.keys, &known.keys, WonKey::joined),
            seen: seen_more.map(|(name, count)| (name.clone(), *count)).collect(),
            best_streak: if self.best_streak > known.best_streak { self.best_streak } else { 0 },
            finished: self.finished && !known.finished,
            legs: changes(&self.legs, &known.legs, Leg::joined),
            sittings: changes(&self.sittings, &known.sittings, Sitting::joined),
            kept: changes(&self.kept, &known.kept, Kept::joined),
            translations: changes(&self.translations, &known.translations, |ours, theirs| ours.max(theirs).clone()),
        }
    }

    /// The smallest parts that merge to the whole.
    fn entries(self) -> impl Iterator<Item = Self> {
        let Self { title, engine, keys, seen, best_streak, finished, legs, sittings, kept, translations } = self;
        std::iter::once(Self { title, engine, best_streak, finished, ..Self::default() })
            .chain(keys.into_iter().map(|key| Self { keys: [key].into(), ..Self::default() }))
            .chain(seen.into_iter().map(|count| Self { seen: [count].into(), ..Self::default() }))
            .chain(legs.into_iter().map(|leg| Self { legs: [leg].into(), ..Self::default() }))
            .chain(sittings.into_iter().map(|sitting| Self { sittings: [sitting].into(), ..Self::default() }))
            .chain(kept.into_iter().map(|kept| Self { kept: [kept].into(), ..Self::default() }))
            .chain(translations.into_iter().map(|phrase| Self { translations: [phrase].into(), ..Self::default() }))
    }
}

impl WonKey {
    fn joined(&self, other: &Self) -> Self {
        let name = (&self.name).max(&other.name).clone();
        let (first, later) = match (self.won_at, &self.ending) <= (other.won_at, &other.ending) {
            true => (self, other),
            false => (other, self),
        };
        let ending = first.ending.clone().or_else(|| later.ending.clone());
        Self { name, grade: self.grade.max(other.grade), won_at: first.won_at, ending }
    }
}

pub(crate) fn phrase_id(locale: Locale, original: &str) -> String {
    format!("{}:{}", locale.tag(), digest(original.as_bytes()))
}

/// The entries of `known` that `news` would add or change, as they would then be.
fn changes<V: Clone + PartialEq>(news: &SmallMap<V>, known: &SmallMap<V>, join: impl Fn(&V, &V) -> V) -> SmallMap<V> {
    let change = |(name, value): (&String, &V)| {
        let known = known.get(name);
        let joined = known.map_or_else(|| value.clone(), |known| join(known, value));
        (known != Some(&joined)).then(|| (name.clone(), joined))
    };
    news.iter().filter_map(change).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_merge_keeps_the_best_grade_and_the_first_date_in_either_order() {
        let (early, better) =
            (History::of_one_key("one", Grade::Bronze, 10), History::of_one_key("one", Grade::Gold, 20));
        for [mut ours, theirs] in [[early.clone(), better.clone()], [better, early]] {
            assert!(theirs.beyond(&ours).has_keys());
            ours.merge(&theirs);
            assert_eq!(ours, History::of_one_key("one", Grade::Gold, 10));
            assert!(theirs.beyond(&ours).is_empty());
        }
    }

    #[test]
    fn pieces_are_small_and_merge_to_the_whole() {
        let mut whole = History::of_leg("game", "leg".into(), Leg::default());
        for stage in 0..2000 {
            whole.merge(&History::of_one_key(&stage.to_string(), Grade::Gold, stage));
        }
        let (pieces, mut merged) = (whole.clone().pieces(), History::default());
        assert!(pieces.len() > 1 && pieces.iter().all(|piece| piece.bytes() <= PIECE_BYTES));
        pieces.iter().rev().for_each(|piece| merged.merge(piece));
        assert_eq!(merged, whole);
    }
}
