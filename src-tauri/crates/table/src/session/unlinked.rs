//! A game with no link: what its player reads out, and what they are told.

use two_keys_rules::{Grade, Names, Refusal, Role, Status, Unlinked, engine_named};

use super::Session;
use crate::history::{GameHistory, WonKey};
use crate::refusal::DealRefusal;
use crate::unlinked::{Deal, Place, Subject, Words};
use crate::{History, Phase, UnlinkedPlay};

impl Session {
    pub fn subject(&self) -> Option<Subject> {
        self.record.unlinked.map(|unlinked| unlinked.subject)
    }

    /// What both devices call this run, once it is past its briefing.
    pub fn mark(&self) -> Option<u32> {
        self.record.mark().filter(|_| self.phase() != Phase::Briefing)
    }

    /// This device's role, if it is playing this deal or has it next.
    pub fn role_at(&self, place: Place) -> Option<Role> {
        self.record.unlinked.filter(|_| self.upcoming_place() == Some(place)).map(|unlinked| unlinked.role)
    }

    pub fn stage_in_run(&self, mark: u32) -> Option<usize> {
        self.record.stage_in_run(mark)
    }

    /// Ends the stage as the partner's word says.
    pub fn take_word(&mut self, word: &str, wall: u64) -> Result<(), Refusal> {
        let place = self.record.place().filter(|_| self.follows()).ok_or(DealRefusal::NoWordWanted)?;
        let words = Words::of(&place.fingerprint(&self.game));
        let grade = match words.result_of(word) {
            Some(Status::Won(grade)) => Some(grade),
            Some(_) => None,
            None if words.is_a_sign(word) => return Err(DealRefusal::WordIsASign.into()),
            None => return Err(DealRefusal::WrongWord.into()),
        };
        self.end(grade, self.time_at(wall), true);
        Ok(())
    }

    /// No code holds a stage that is half played, so two devices that have drifted apart in one must deal it again.
    pub fn give_up(&mut self, wall: u64) -> Result<(), Refusal> {
        if !self.is_mirrored() || !self.is_in_play() {
            return Err(DealRefusal::NothingToGiveUp.into());
        }
        self.end(None, self.time_at(wall), true);
        Ok(())
    }

    /// The keys from stage `first` up to this one, which only the partner's device saw won. Its code gives the last
    /// grade. The rest are bronze until the two devices meet.
    pub fn keys_since(&self, first: usize, names: &Names, unix_seconds: u64) -> History {
        let record = &self.record;
        let key = |index: usize| {
            let stage = self.game.stage(index);
            let told = record.unlinked.and_then(|unlinked| unlinked.last_grade).filter(|_| index + 1 == record.stage);
            let name = names.fill_plain(stage.key_name.as_ref().filter(|_| !record.setup.practice)?);
            let grade = told.unwrap_or(Grade::Bronze);
            Some((stage.id.clone(), WonKey { name, grade, won_at: unix_seconds, ending: None }))
        };
        let keys = (first..record.stage).filter_map(key).collect();
        let title = names.fill_plain(&self.game.header().title);
        History::of_game(&record.setup.filed_as, GameHistory { keys, title, ..GameHistory::default() })
    }

    pub(super) fn follows(&self) -> bool {
        let is_led = |role: Role| self.manner() == Some(Unlinked::LedBy(role.other()));
        self.is_in_play() && self.record.unlinked.is_some_and(|unlinked| is_led(unlinked.role))
    }

    fn is_in_play(&self) -> bool {
        matches!(self.phase(), Phase::Playing | Phase::Paused)
    }

    fn is_mirrored(&self) -> bool {
        self.record.unlinked.is_some() && self.manner() == Some(Unlinked::Mirrored)
    }

    pub(super) fn is_told(&self) -> bool {
        self.result() != Status::Playing && self.record.unlinked.is_some_and(|unlinked| unlinked.is_told)
    }

    pub(super) fn update_spoken(&mut self) {
        let Some((unlinked, place)) = self.record.unlinked.zip(self.upcoming_place()) else { return };
        let (fingerprint, role) = (place.fingerprint(&self.game), unlinked.role);
        // A won game's code is for its last stage, which is not the stage that the grade came before.
        let last_grade = unlinked.last_grade.filter(|_| self.phase() != Phase::Won);
        let deal = Deal { place, role: role.other(), practice: self.record.setup.practice, last_grade };
        let progress = if self.is_in_play() { self.attempt.shared_progress() } else { String::new() };
        let signs = Words::of(&[&fingerprint, progress.as_bytes()].concat()).signs;
        let has_led = matches!(self.manner(), Some(Unlinked::LedBy(_))) && !self.is_told();
        let ended = self.record.place().filter(|_| has_led && self.result() != Status::Playing);
        let word = ended.and_then(|place| Words::of(&place.fingerprint(&self.game)).for_result(self.result()));
        let play = UnlinkedPlay {
            sign: signs[role].to_owned(),
            countersign: signs[role.other()].to_owned(),
            is_joined: unlinked.is_joined,
            is_mirrored: self.is_mirrored(),
            follows: self.follows(),
            word: word.map(str::to_owned),
            is_told: self.is_told(),
        };
        self.spoken = Some((deal.code(&fingerprint).to_string(), play));
    }

    fn upcoming_place(&self) -> Option<Place> {
        let (stage, retries) = self.record.upcoming(self.game.is_endless());
        let retries = if self.manner() == Some(Unlinked::SamePuzzle) { 0 } else { retries };
        Some(Place::new(self.subject()?, self.record.setup.seed, stage, retries))
    }

    fn result(&self) -> Status {
        match (self.phase(), self.record.unlinked.and_then(|unlinked| unlinked.last_grade)) {
            (Phase::Lost, _) => Status::Lost,
            (Phase::Debrief | Phase::Won, Some(grade)) => Status::Won(grade),
            _ => Status::Playing,
        }
    }

    fn manner(&self) -> Option<Unlinked> {
        engine_named(&self.game.header().engine)?.unlinked
    }
}
