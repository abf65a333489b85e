//! What a game adds to the pair's history as it is played: keys, legs and the journal.

use std::collections::BTreeSet;

use two_keys_rules::{Keepsake, Locale, Names};

use super::{Noted, Session};
use crate::history::{GameHistory, WonKey, phrase_id};
use crate::journal::entries::{Kept, KeptAnswer, Sitting, clipped};
use crate::legs::{Leg, Version, next_clock};
use crate::packing::digest;
use crate::small_map::SmallMap;
use crate::{Award, History, Phase, UserData};

const MAX_ENDING_CHARACTERS: usize = 5000;
const MAX_KEPT_CHARACTERS: usize = 600;

impl Session {
    /// If it has been played since the last call, makes it a new version and adds to the pair's history.
    pub fn take_step(
        &mut self,
        data: &mut UserData,
        names: &Names,
        languages: &BTreeSet<Locale>,
        unix_seconds: u64,
        new_id: impl FnOnce() -> String,
    ) {
        if !std::mem::take(&mut self.has_moved) || self.setup().practice || self.phase() == Phase::Briefing {
            return;
        }
        let (pair, filed_as) = (self.pair(), self.setup().filed_as.clone());
        let known = data.keyring.history(&pair).game(&filed_as);
        let lineage = &mut self.record.lineage;
        if !std::mem::replace(&mut self.is_leg_open, true) {
            let earlier = std::mem::replace(&mut lineage.version, Version { leg: new_id(), steps: 0 });
            if earlier.steps > 0 {
                lineage.from = Some(earlier);
            }
            (lineage.clock, self.noted) = (next_clock(&known.legs), None);
        }
        lineage.version.steps += 1;
        lineage.played_at = unix_seconds;
        if self.noted.is_some()
            && self.noted == self.as_noted(data, languages, unix_seconds)
            && self.kept == self.keepsake_ids()
        {
            return;
        }

        let sitting = self.sitting(names, data.utc_offset_minutes);
        let mut news = GameHistory {
            sittings: SmallMap::from_iter(sitting.map(|sitting| (Sitting::hour_of(unix_seconds), sitting))),
            kept: self.changes_to_what_is_kept(names, languages, known, unix_seconds),
            ..self.progress(names, known.finished, unix_seconds)
        };
        if news != GameHistory::default() {
            let header = self.game.header();
            (news.title, news.engine) = (names.fill_plain(&header.title), header.engine.clone());
            for &language in languages.iter().filter(|&&language| self.game.is_in(language)) {
                let texts = || self.texts(names, news.keys.iter().any(|(stage, _)| !known.keys.contains_key(stage)));
                let pairs =
                    texts().into_iter().zip(language.scope(texts)).filter(|(original, shown)| original != shown);
                let phrases = pairs.map(|(original, shown)| (phrase_id(language, &original), shown));
                news.translations.extend(phrases.collect());
            }
        }
        self.has_just_ended = false;
        data.keyring.merge(&pair, &History::of_game(&filed_as, news));
        self.record.lineage.progress = data.keyring.history(&pair).game(&filed_as).progress();
        self.noted = self.as_noted(data, languages, unix_seconds);
    }

    fn as_noted(&self, data: &UserData, languages: &BTreeSet<Locale>, unix_seconds: u64) -> Option<Noted> {
        (self.phase() == Phase::Playing && !self.has_just_ended).then(|| Noted {
            hour: Sitting::hour_of(unix_seconds),
            deal: self.record.name.deal,
            seen: self.attempt.seen(),
            languages: languages.clone(),
            keyring_revision: data.keyring.revision(),
        })
    }

    /// How far the game has got. Merging it twice does no harm.
    fn progress(&self, names: &Names, is_replay: bool, unix_seconds: u64) -> GameHistory {
        let record = &self.record;
        let key = |Award { name, grade }| {
            let ending = self.attempt.ending(names).map(|ending| clipped(&ending, MAX_ENDING_CHARACTERS));
            let key = WonKey { name: names.fill_plain(&name), grade, won_at: unix_seconds, ending };
            (self.game.stage(record.stage).id.clone(), key)
        };
        let leg = Leg {
            clock: record.lineage.clock,
            from: record.lineage.from.clone(),
            stage: record.next_stage(),
            a: Some(record.setup.players.a.clone()),
            is_replay,
            is_end: self.phase() == Phase::Won,
            is_passed_over: false,
        };
        let leg = record.is_resumable(self.content.outline()).then(|| (self.version().leg.clone(), leg));
        GameHistory {
            keys: record.award.clone().map(key).into_iter().collect(),
            seen: self.attempt.seen(),
            best_streak: self.streak().unwrap_or(0),
            finished: self.phase() == Phase::Won && !record.setup.generated,
            legs: leg.into_iter().collect(),
            ..GameHistory::default()
        }
    }

    /// Those that go into the history, in the current language.
    fn texts(&self, names: &Names, has_new_key: bool) -> Vec<String> {
        let mut texts = vec![names.fill_plain(&self.game.shown_header().title)];
        if self.record.award.is_some() {
            texts.extend(self.game.shown_stage(self.record.stage).key_name.as_ref().map(|name| names.fill_plain(name)));
        }
        if has_new_key {
            texts.extend(self.attempt.ending(names).map(|ending| clipped(&ending, MAX_ENDING_CHARACTERS)));
        }
        texts
    }

    /// A debrief that is opened again on another evening is not played on that one.
    fn sitting(&self, names: &Names, zone: i32) -> Option<Sitting> {
        let (header, is_dealt) = (self.game.header(), self.setup().generated);
        (self.has_just_ended || self.phase() == Phase::Playing).then(|| Sitting {
            zone,
            title: if is_dealt { names.fill_plain(&header.title) } else { String::new() },
            tagline: if is_dealt && !self.game.is_endless() { header.tagline.clone() } else { String::new() },
            won: matches!(self.phase(), Phase::Debrief | Phase::Won).then_some(self.record.stage).into_iter().collect(),
            is_finished: self.phase() == Phase::Won,
        })
    }

    /// Names what the attempt has kept, whatever the players are called.
    pub(super) fn keepsake_ids(&self) -> Vec<String> {
        let id = |Keepsake { prompt, answers }| {
            digest(format!("{}\n{prompt}\n{}\n{}", self.setup().seed, answers.a, answers.b).as_bytes())
        };
        self.attempt.keepsakes(&Names::default()).into_iter().map(id).collect()
    }

    fn changes_to_what_is_kept(
        &mut self,
        names: &Names,
        languages: &BTreeSet<Locale>,
        known: &GameHistory,
        at: u64,
    ) -> SmallMap<Kept> {
        let now = self.keepsake_ids();
        let before = std::mem::replace(&mut self.kept, now);
        if before == self.kept {
            return SmallMap::new();
        }
        let turns = |id: &String| known.kept.get(id).map_or(1, |kept| kept.turns.saturating_add(1));
        let dropped = before.iter().filter(|id| !self.kept.contains(id));
        let dropped = dropped.map(|id| (id.clone(), Kept { turns: turns(id), ..Kept::default() }));
        let texts = |language: Locale, index: usize| {
            let Keepsake { prompt, answers } =
                language.scope(|| self.attempt.keepsakes(names)).into_iter().nth(index)?;
            Some([prompt, answers.a, answers.b].map(|text| clipped(&text, MAX_KEPT_CHARACTERS)))
        };
        let added = self.kept.iter().enumerate().filter(|(_, id)| !before.contains(id)).filter_map(|(index, id)| {
            let [prompt, a, b] = texts(Locale::ENGLISH, index)?;
            let answers =
                vec![KeptAnswer { name: names.a.clone(), text: a }, KeptAnswer { name: names.b.clone(), text: b }];
            let translations =
                languages.iter().filter_map(|&it| Some((it.tag().to_owned(), texts(it, index)?))).collect();
            Some((id.clone(), Kept { turns: turns(id), at, prompt, answers, translations }))
        });
        dropped.chain(added).collect()
    }
}
