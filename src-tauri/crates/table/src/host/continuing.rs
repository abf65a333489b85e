//! Puts a saved game back on the table, from either device, or discards it.

use std::sync::Arc;

use two_keys_rules::{Refusal, Role};

use super::opening::{Opening, discard, pass_over, unknown};
use super::request::Request;
use super::{Arrangement, Host, next_deal_id};
use crate::refusal::DealRefusal;
use crate::resuming::{Held, Next};
use crate::session::{Inheritance, Session};
use crate::shelf::Entry;
use crate::unlinked::UnlinkedRecord;
use crate::{CommandRefusal, Pair, Save, UserData};

impl Host {
    /// The save that `continue` would read, wherever it is.
    pub(super) fn save_needed_for(&self, game: &str, data: &UserData) -> Option<Held> {
        match self.plan(game, data).ok()?? {
            (entry, Next::Save(copy)) => entry
                .saves
                .into_iter()
                .find(|twin| twin.seat.is_some() && twin.save.is_twin_of(&copy.save))
                .or(Some(copy)),
            (_, Next::Stage { notes, .. }) => notes,
            (_, Next::Nothing | Next::Ask(_)) => None,
        }
        .filter(|copy| copy.seat.is_none() || self.check_room_for_a_save(data).is_ok())
    }

    pub(super) fn continue_game(
        &mut self,
        request: Request,
        game: &str,
        role: Option<Role>,
        data: &mut UserData,
    ) -> Result<(), Refusal> {
        let (pair, me) = self.pair().zip(self.player(request.seat)).ok_or(CommandRefusal::NoSave)?;
        let me = me.id.clone();
        let Some((entry, next)) = self.plan(game, data)? else { return Ok(()) };
        let copy = match next {
            Next::Nothing => return Err(CommandRefusal::NoSave.into()),
            Next::Ask(_) => return Err(CommandRefusal::WhichSave.into()),
            Next::Save(copy) => copy,
            Next::Stage { stage, a, notes } => {
                let from = notes.as_ref().map(|copy| copy.save.lineage.version.clone());
                let notes = notes.map(|copy| self.fetched(&pair, &copy, data)).transpose()?;
                let notes = notes.map(|save| save.record.scratch.clone()).unwrap_or_default();
                let role = role.or(a.map(|a| if a == me { Role::A } else { Role::B }));
                let opening = Opening { role, stage, inheritance: Inheritance { from, notes }, ..Opening::default() };
                return self.start(request, &entry.id, None, opening, data);
            }
        };
        let save = self.fetched(&pair, &copy, data)?;
        self.check_seats_can_show(save.content())?;
        // A save goes on as it was only in the way that it was played. The other device cannot follow it otherwise.
        let own_role = save.summary().role_of(&me);
        let wanted = (self.arrangement == Arrangement::Unlinked).then_some(own_role);
        if save.record.unlinked.map(|unlinked| unlinked.role) != wanted {
            return self.deal_again(request, &pair, &entry, &save, role.unwrap_or(own_role), data);
        }
        let session = Session::restore(&save.saved(), Arc::clone(save.content()));
        let mut session = session.map_err(|_| CommandRefusal::UnplayableSave)?;
        let name = next_deal_id(&mut self.attempts, &mut self.rng);
        session.restore_to_table(name);
        if role.is_some_and(|role| role != session.role_of(&me)) && !session.is_solo() {
            if !session.can_swap() {
                return Err(CommandRefusal::RolesFixed.into());
            }
            session.swap(name);
        }
        if !matches!(&entry.next, Next::Save(usual) if usual.save.id() == copy.save.id()) {
            session.note_chosen();
        }
        data.retain_saves(|other| other.id() != save.id());
        self.clear_the_table(data, request.now);
        pass_over(&pair, &entry, Some(&copy), data);
        self.put_on_the_table(session, data);
        Ok(())
    }

    /// Deals a save's next stage afresh, with the notes of the save and of its twin.
    fn deal_again(
        &mut self,
        request: Request,
        pair: &Pair,
        entry: &Entry,
        save: &Save,
        role: Role,
        data: &mut UserData,
    ) -> Result<(), Refusal> {
        let (record, summary) = (&save.record, save.summary());
        let mut inheritance = Inheritance::of(record);
        let mut twins = Vec::new();
        for copy in entry.saves.iter().filter(|copy| copy.save.is_twin_of(&summary) && copy.save.id() != summary.id()) {
            if let Ok(twin) = self.fetched(pair, copy, data)
                && let Some(UnlinkedRecord { role, .. }) = twin.record.unlinked
                && record.unlinked.is_some_and(|own| own.role != role)
            {
                inheritance.add_twin(role, &twin.record.scratch);
                twins.push(copy);
            }
        }
        let (stage, _) = record.upcoming(save.content().outline().is_endless);
        let opening = Opening { role: Some(role), stage, inheritance, ..Opening::default() };
        match record.unlinked {
            _ if !record.setup.generated => self.start(request, &entry.id, None, opening, data)?,
            Some(unlinked) => self.generate_subject(request, unlinked.subject, record.setup.seed, opening, data)?,
            None => return Err(DealRefusal::RunNeedsLink.into()),
        }
        twins.into_iter().for_each(|twin| discard(pair, twin, data));
        Ok(())
    }

    pub(super) fn discard(&mut self, save: &str, data: &mut UserData) -> Result<(), Refusal> {
        let pair = self.pair().ok_or(CommandRefusal::NoSave)?;
        let mut copies = self.shelf(&pair, data).into_iter().flat_map(|entry| entry.saves);
        let is_on_the_table = self.session.as_ref().is_some_and(|session| session.version().leg == save);
        let copy = copies.find(|copy| copy.save.id() == save && !is_on_the_table).ok_or(CommandRefusal::NoSave)?;
        discard(&pair, &copy, data);
        Ok(())
    }

    /// What `continue` does, given a card's id or a save's. `None` if that game is on the table already.
    fn plan(&self, id: &str, data: &UserData) -> Result<Option<(Entry, Next)>, Refusal> {
        let pair = self.pair().ok_or(CommandRefusal::NoSave)?;
        let named = |entry: &Entry| entry.saves.iter().find(|copy| copy.save.id() == id).cloned();
        let entry = self.entry(&pair, data, |entry| entry.id == id || named(entry).is_some());
        let next = entry.as_ref().map(|entry| named(entry).map_or_else(|| entry.next.clone(), Next::Save));
        if let Some(session) = self.session.as_ref().filter(|session| session.is_worth_keeping()) {
            let filed_as = entry.as_ref().filter(|entry| entry.id == id).map_or(id, |entry| &entry.filed_as);
            let is_it = session.setup().filed_as == filed_as || session.version().leg == id;
            // A briefing that has only been looked at gives way to a save that has come to light since.
            let gives_way = session.version().steps == 0
                && matches!(&next, Some(Next::Save(copy) | Next::Ask(copy)) if !copy.save.is_untouched());
            if is_it && !gives_way {
                return Ok(None);
            }
        }
        let (entry, next) = entry.zip(next).ok_or_else(|| unknown(id))?;
        // Both halves are on show, so a save is neither opened nor read.
        let next = match next {
            next if self.arrangement != Arrangement::SideBySide => next,
            Next::Stage { stage, .. } => Next::Stage { stage, a: None, notes: None },
            _ => Next::Nothing,
        };
        Ok(Some((entry, next)))
    }

    /// A save that was waited for is on this device by now, or will not be.
    fn fetched(&self, pair: &Pair, copy: &Held, data: &UserData) -> Result<Arc<Save>, Refusal> {
        let Some(seat) = copy.seat else {
            return data.copy(pair, &copy.save.lineage.version).cloned().ok_or(CommandRefusal::NoSave.into());
        };
        self.check_room_for_a_save(data)?;
        if self.queue.fetch.as_ref().is_some_and(|fetch| fetch.is_over) {
            return Err(CommandRefusal::UnplayableSave.into());
        }
        let holder = self.player(seat).map(|player| player.called().to_owned()).unwrap_or_default();
        Err(CommandRefusal::SaveAway { holder }.into())
    }
}
