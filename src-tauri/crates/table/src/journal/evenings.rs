//! Sorts a pair's sittings, keys and kept answers into evenings.

use serde::Serialize;
use ts_rs::TS;
use two_keys_rules::{Day, Locale};

use super::entries::{Kept, KeptAnswer, Sitting};
use crate::history::GameHistory;
use crate::{Key, Pair, PlayerId, UserData};

/// Play with no longer gap than this is one evening, whatever dates and zones it crosses.
const LONGEST_GAP_SECONDS: u64 = 5 * 3600;
/// An evening that begins before four in the morning has the date of the day before.
const SMALL_HOURS_SECONDS: i64 = 4 * 3600;

/// All that a pair played on one date.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Evening {
    /// As `YYYY-MM-DD`, where its first host was.
    pub date: String,
    /// Null for somebody who played alone.
    pub partner: Option<String>,
    /// In the order that they were begun, to the hour.
    pub games: Vec<GamePlayed>,
    /// The answers that they chose to keep.
    pub kept: Vec<KeptPrompt>,
}

/// One game of an evening.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GamePlayed {
    /// What its history is filed under.
    pub game: String,
    /// Plain text.
    pub title: String,
    /// Empty if only an older release has hosted it.
    pub engine: String,
    /// Its stages that were won that evening, from 1.
    pub stages_won: Vec<usize>,
    /// Its last stage is among them.
    pub is_finished: bool,
    /// Those that were first won that evening.
    pub keys: Vec<Key>,
}

/// A question, and what each player said.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct KeptPrompt {
    /// Plain text.
    pub prompt: String,
    /// Role A's first.
    pub answers: Vec<KeptAnswer>,
}

struct Event<'a> {
    /// Unix seconds.
    at: u64,
    filed_as: &'a str,
    game: &'a GameHistory,
    what: Happening<'a>,
}

enum Happening<'a> {
    Sitting(&'a Sitting),
    Key(Key),
    Kept(&'a Kept),
}

impl UserData {
    /// A pair's evenings, the latest first. Keys that an older release awarded have theirs too.
    pub fn journal(&self, owner: &PlayerId, partner: &PlayerId) -> Vec<Evening> {
        self.evenings(owner, &Pair::new(owner, partner))
    }

    /// The evening on which a key was won, and the Markdown that its stage ended with.
    pub fn recall(&self, owner: &PlayerId, game: &str, stage: &str, won_at: u64) -> Option<(Evening, Option<String>)> {
        let (pair, key) = self.keyring.pairs().find_map(|(pair, history)| {
            Some((pair, history.game(game).keys.get(stage).filter(|key| key.won_at == won_at)?))
        })?;
        let has_it = |played: &GamePlayed| played.game == game && played.keys.iter().any(|key| key.stage == stage);
        let evening = self.evenings(owner, pair).into_iter().find(|evening| evening.games.iter().any(has_it))?;
        Some((evening, key.ending.as_deref().map(|ending| self.keyring.history(pair).game(game).shown(ending))))
    }

    fn evenings(&self, owner: &PlayerId, pair: &Pair) -> Vec<Evening> {
        let partner = self.keyring.company_in(pair, owner);
        let games = self.keyring.history(pair).games();
        let mut events: Vec<_> =
            games.flat_map(|(filed_as, game)| events(filed_as, game, partner.as_deref())).collect();
        events.sort_by_key(|event| event.at);
        let mut evenings = Vec::<Evening>::new();
        for run in events.chunk_by(|one, next| next.at - one.at <= LONGEST_GAP_SECONDS) {
            let date = date_of(run, self.utc_offset_minutes).to_string();
            let fresh =
                || Evening { date: date.clone(), partner: partner.clone(), games: Vec::new(), kept: Vec::new() };
            // A pair who fly west can come back to a date that they had left.
            let at = evenings.iter().rposition(|evening| evening.date <= date);
            let at = at.filter(|&at| evenings[at].date == date).unwrap_or_else(|| {
                let place = at.map_or(0, |earlier| earlier + 1);
                evenings.insert(place, fresh());
                place
            });
            run.iter().for_each(|event| evenings[at].add(event));
        }
        let owner = self.keyring.called(owner);
        for played in evenings.iter_mut().flat_map(|evening| &mut evening.games) {
            played.keys = played.keys.drain(..).map(|key| key.with_names(owner)).collect();
        }
        evenings.reverse();
        evenings
    }
}

fn events<'a>(filed_as: &'a str, game: &'a GameHistory, partner: Option<&'a str>) -> impl Iterator<Item = Event<'a>> {
    let sittings =
        game.sittings.iter().filter_map(|(hour, it)| Some((Sitting::start_of(hour)?, Happening::Sitting(it))));
    let keys = game.keys(filed_as, partner).map(|key| (key.won_at, Happening::Key(key)));
    let kept = game.kept.values().filter(|kept| !kept.answers.is_empty()).map(|kept| (kept.at, Happening::Kept(kept)));
    sittings.chain(keys).chain(kept).map(move |(at, what)| Event { at, filed_as, game, what })
}

/// `own_zone` stands in where the host recorded none.
fn date_of(run: &[Event<'_>], own_zone: i32) -> Day {
    let zone = run.iter().find_map(|event| match event.what {
        Happening::Sitting(sitting) => Some(sitting.zone),
        Happening::Key(_) | Happening::Kept(_) => None,
    });
    let start = run.first().map_or(0, |event| i64::try_from(event.at).unwrap_or(i64::MAX));
    Day::at(start - SMALL_HOURS_SECONDS, zone.unwrap_or(own_zone))
}

impl Evening {
    fn add(&mut self, event: &Event<'_>) {
        match &event.what {
            Happening::Kept(Kept { prompt, answers, translations, .. }) => {
                let mut kept = KeptPrompt { prompt: prompt.clone(), answers: answers.clone() };
                let texts =
                    [&mut kept.prompt].into_iter().chain(kept.answers.iter_mut().map(|answer| &mut answer.text));
                for (text, shown) in texts.zip(translations.get(Locale::current().tag()).into_iter().flatten()) {
                    text.clone_from(shown);
                }
                self.kept.push(kept);
            }
            Happening::Key(key) => self.game(event).keys.push(key.clone()),
            Happening::Sitting(sitting) => {
                let played = self.game(event);
                played.stages_won.extend(sitting.won.iter().map(|stage| stage.saturating_add(1)));
                played.stages_won.sort_unstable();
                played.stages_won.dedup();
                played.is_finished |= sitting.is_finished;
                if !sitting.title.is_empty() {
                    played.title = event.game.shown(&sitting.title);
                }
            }
        }
    }

    fn game(&mut self, &Event { filed_as, game, .. }: &Event<'_>) -> &mut GamePlayed {
        let at = self.games.iter().position(|played| played.game == filed_as).unwrap_or_else(|| {
            self.games.push(GamePlayed {
                game: filed_as.to_owned(),
                title: game.shown(&game.title),
                engine: game.engine.clone(),
                stages_won: Vec::new(),
                is_finished: false,
                keys: Vec::new(),
            });
            self.games.len() - 1
        });
        &mut self.games[at]
    }
}
