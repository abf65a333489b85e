//! Puts the partner's deal on a table with no link: from their code, or from where a failed link left the two.

use std::sync::Arc;

use two_keys_rules::Refusal;

use super::Host;
use super::opening::Opening;
use super::request::Request;
use crate::refusal::DealRefusal;
use crate::session::{Inheritance, Session};
use crate::unlinked::{Deal, Subject};
use crate::{CommandRefusal, FoundDeal, Now, Phase, Play, Save, UserData};

impl Host {
    /// Names the run that is being played with no link, alike on both devices.
    pub fn unlinked_mark(&self) -> Option<u32> {
        self.session.as_ref()?.mark()
    }

    /// Goes to the partner's deal. If this device has fallen behind in the same run, it gets the keys that it missed.
    pub fn take_deal(&mut self, found: FoundDeal, data: &mut UserData, now: Now) -> Result<(), Refusal> {
        let (mark, request) = (found.mark(), own_request(now));
        found.check_not_passed(self.session.as_ref().and_then(|session| session.stage_in_run(mark)))?;
        let FoundDeal { deal: Deal { place, role, practice, last_grade }, content } = found;
        self.tick(data, now);
        if let Some(session) = self.session.as_ref().filter(|session| session.content().id() == content.id()) {
            match session.role_at(place) {
                Some(own) if own == role => return Ok(()),
                Some(_) if session.can_swap() => return Err(DealRefusal::OwnCode.into()),
                _ => {}
            }
        }
        let (pair, id) = (self.pair().ok_or(CommandRefusal::NeedsTwo)?, &content.outline().card.id);
        // A code for a gift shows that the partner has it, and that it is open.
        if let Some(partner) = &self.seats[1].record.player {
            data.change_gift(id, |gift| {
                gift.share_with(&partner.id);
                gift.unwrap_for(&pair);
            });
        }
        let filed_as = data.listed_for(&pair, id).map_or_else(|| id.clone(), |listed| listed.filed_as);
        self.clear_the_table(data, now);
        let saves = if practice { Vec::new() } else { self.saves_of(&filed_as, data) };
        let same_run = saves.iter().find(|save| save.record.mark() == Some(mark));
        if let Some(save) = same_run.filter(|save| save.content().id() == content.id())
            && let Ok(session) = Session::restore(&save.saved(), Arc::clone(save.content()))
            && session.role_at(place) == Some(role)
        {
            self.continue_game(request, &session.version().leg, None, data)?;
        } else {
            let earlier = same_run.or_else(|| leading_to(place.stage, &saves));
            let opening = Opening {
                filed_as,
                role: Some(role),
                seed: Some(place.seed),
                stage: place.stage,
                practice,
                generated: matches!(place.subject, Subject::Generated { .. }),
                replaces_save: false,
                inheritance: earlier.map(|save| Inheritance::of(&save.record)).unwrap_or_default(),
                subject: Some(place.subject),
                retries: place.retries,
                is_joined: true,
                last_grade,
            };
            self.begin(request, content, opening, data)?;
            if let Some((session, save)) = self.session.as_ref().zip(same_run) {
                let keys = session.keys_since(save.record.next_stage(), &self.names_in(session), now.unix_seconds);
                data.keyring.merge(&pair, &keys);
            }
        }
        self.game_changed(data, now);
        Ok(())
    }

    /// Deals the stage that was on screen when the link failed. A partner who does the same gets the same deal.
    pub fn carry_on(&mut self, play: &Play, data: &mut UserData, now: Now) -> Result<(), Refusal> {
        let listed = self.pair().and_then(|pair| data.listed_for(&pair, &play.game));
        let listed = listed.filter(|_| play.phase != Phase::Won).ok_or(CommandRefusal::NoGame)?;
        let stage = play.stage.saturating_sub(usize::from(play.phase != Phase::Debrief));
        let saves = if play.practice { Vec::new() } else { self.saves_of(&listed.filed_as, data) };
        let earlier =
            saves.iter().find(|save| save.record.name.deal == play.deal).or_else(|| leading_to(stage, &saves));
        let mut inheritance = earlier.map(|save| Inheritance::of(&save.record)).unwrap_or_default();
        inheritance.notes[play.role].clone_from(&play.scratch);
        let seed = Some(play.puzzle.unwrap_or(play.deal).into());
        let opening = Opening { role: Some(play.role), seed, stage, inheritance, ..Opening::default() };
        self.start(own_request(now), &play.game, play.practice.then(|| stage.saturating_add(1)), opening, data)?;
        self.game_changed(data, now);
        Ok(())
    }

    /// The pair's, newest first.
    fn saves_of(&self, filed_as: &str, data: &UserData) -> Vec<Arc<Save>> {
        let Some(pair) = self.pair() else { return Vec::new() };
        let copies =
            self.entry(&pair, data, |entry| entry.filed_as == filed_as).into_iter().flat_map(|entry| entry.saves);
        copies.filter_map(|copy| data.copy(&pair, &copy.save.lineage.version).cloned()).collect()
    }
}

/// The save whose notes still hold for a game that begins at this stage.
fn leading_to(stage: usize, saves: &[Arc<Save>]) -> Option<&Arc<Save>> {
    saves.iter().find(|save| !save.record.setup.generated && save.record.next_stage() <= stage)
}

fn own_request(now: Now) -> Request {
    Request { seat: 0, attempt: None, stamp: None, now }
}
