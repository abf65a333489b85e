//! Puts a game on the table, new or saved, and settles what becomes of the pair's other saves of it.

use std::sync::Arc;

use rand::Rng as _;
use serde_json::Value;
use two_keys_rules::{ByRole, Refusal, Role, engine_named};

use super::request::Request;
use super::{Arrangement, Host, new_id, next_deal_id};
use crate::legs::{Leg, next_clock};
use crate::record::Setup;
use crate::resuming::{Held, Next};
use crate::session::{Inheritance, Session};
use crate::shelf::Entry;
use crate::{CommandRefusal, Content, History, Pair, PlayerId, Save, UserData};

/// A pair can have no more on one device. Only endless games and other devices could bring them near it.
const MAX_SAVES: usize = 500;

/// How a game is to begin.
#[derive(Default)]
pub(super) struct Opening {
    pub filed_as: String,
    pub role: Option<Role>,
    pub seed: Option<u64>,
    pub stage: usize,
    pub practice: bool,
    pub generated: bool,
    /// The players asked to start again, so the save that `continue` would open goes.
    pub replaces_save: bool,
    pub inheritance: Inheritance,
}

impl Host {
    /// `preview` is a stage, from 1.
    pub(super) fn start(
        &mut self,
        request: Request,
        game: &str,
        preview: Option<usize>,
        opening: Opening,
        data: &mut UserData,
    ) -> Result<(), Refusal> {
        let listed = self.pair().and_then(|pair| data.listed_for(&pair, game));
        let (listed, content) = listed.zip(data.content_of(game)).ok_or_else(|| unknown(game))?;
        let stages = listed.outline.stages.len();
        let stage = preview.map_or(Some(opening.stage), |stage| stage.checked_sub(1)).filter(|&stage| stage < stages);
        let stage = stage.ok_or(CommandRefusal::NoSuchStage { stages })?;
        self.begin(
            request,
            content,
            Opening { filed_as: listed.filed_as, stage, practice: preview.is_some(), ..opening },
            data,
        )
    }

    pub(super) fn generate(
        &mut self,
        request: Request,
        engine: &str,
        options: &Value,
        opening: Opening,
        data: &mut UserData,
    ) -> Result<(), Refusal> {
        let seed = opening.seed.unwrap_or_else(|| self.rng.random());
        let game = (engine_named(engine).ok_or_else(|| unknown(engine))?.generate)(options, seed)?;
        if game.is_endless() {
            self.check_room_for_a_save(data)?;
        }
        let opening = Opening { filed_as: game.id().to_owned(), seed: Some(seed), generated: true, ..opening };
        self.begin(request, Arc::new(Content::of(Arc::new(game))), opening, data)
    }

    pub(super) fn begin(
        &mut self,
        request: Request,
        content: Arc<Content>,
        opening: Opening,
        data: &mut UserData,
    ) -> Result<(), Refusal> {
        let Opening { filed_as, role, seed, stage, generated, replaces_save, inheritance, .. } = opening;
        let players = self.assign_roles(request, content.outline().card.players.min == 1, role.unwrap_or(Role::A))?;
        let pair = Pair::new(&players.a, &players.b);
        let practice = opening.practice || self.arrangement == Arrangement::SideBySide;
        let (id, seed) = (new_id(&mut self.rng), seed.unwrap_or_else(|| self.rng.random()));
        let setup = Setup { id, players, seed, practice, generated, begun_at: request.now.unix_seconds, filed_as };
        let history = data.keyring.history(&pair).game(&setup.filed_as);
        let name = next_deal_id(&mut self.attempts, &mut self.rng);
        let session = Session::begin(content, setup, stage, name, inheritance, history);
        let session = session.map_err(|_| CommandRefusal::UnplayableGame)?;

        self.clear_the_table(data, request.now);
        if session.is_worth_keeping()
            && let Some(entry) = self.entry(&pair, data, |entry| entry.filed_as == session.setup().filed_as)
        {
            let replaced = match &entry.next {
                Next::Save(copy) | Next::Stage { notes: Some(copy), .. } if replaces_save => Some(copy),
                _ => None,
            };
            if let Some(copy) = replaced {
                discard(&pair, copy, data);
            }
            pass_over(&pair, &entry, replaced, data);
        }
        self.put_on_the_table(session, data);
        Ok(())
    }

    /// The save that `continue` would read, wherever it is.
    pub(super) fn save_needed_for(&self, game: &str, data: &UserData) -> Option<Held> {
        match self.plan(game, data).ok()?? {
            (_, Next::Save(copy)) => Some(copy),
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

    fn entry(&self, pair: &Pair, data: &UserData, is_wanted: impl Fn(&Entry) -> bool) -> Option<Entry> {
        self.shelf(pair, data).into_iter().find(is_wanted)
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

    fn put_on_the_table(&mut self, session: Session, data: &mut UserData) {
        if session.is_worth_keeping() {
            (0..2).filter_map(|seat| self.player(seat)).for_each(|player| data.keyring.meet(player));
        }
        self.session = Some(session);
    }

    fn check_room_for_a_save(&self, data: &UserData) -> Result<(), CommandRefusal> {
        let count = self.pair().map_or(0, |pair| data.saves().iter().filter(|save| save.is_of(&pair)).count());
        if count < MAX_SAVES { Ok(()) } else { Err(CommandRefusal::TooManySaves { limit: MAX_SAVES }) }
    }

    /// Who plays which role, if the sender takes `role`.
    fn assign_roles(&self, request: Request, plays_alone: bool, role: Role) -> Result<ByRole<PlayerId>, Refusal> {
        let sender = self.player(request.seat);
        let partner = self.player(1 - request.seat).or(sender.filter(|_| plays_alone));
        let (sender, partner) = sender.zip(partner).ok_or(CommandRefusal::NeedsTwo)?;
        Ok(ByRole::from_fn(|of| if of == role { sender } else { partner }.id.clone()))
    }
}

/// Ends a copy in the pair's history, by which every device that has it knows to drop it.
fn discard(pair: &Pair, Held { save, seat }: &Held, data: &mut UserData) {
    let version = &save.lineage.version;
    if save.is_untouched() && seat.is_none() {
        return data.retain_saves(|kept| kept.record.lineage.version != *version || !kept.is_of(pair));
    }
    let clock = next_clock(&data.keyring.history(pair).game(&save.filed_as).legs);
    let end = Leg { clock, from: Some(version.clone()), is_end: true, ..Leg::default() };
    data.keyring.merge(pair, &History::of_leg(&save.filed_as, format!("{}-{}", version.leg, version.steps), end));
    data.drop_spent_saves(pair);
}

/// Notes that the pair went on without any of a game's saves but one. A briefing that was only looked at is dropped.
fn pass_over(pair: &Pair, entry: &Entry, except: Option<&Held>, data: &mut UserData) {
    for copy in entry.saves.iter().filter(|copy| except.is_none_or(|kept| kept.save.id() != copy.save.id())) {
        if !copy.save.is_untouched() {
            let leg = Leg { is_passed_over: true, ..Leg::default() };
            data.keyring.merge(pair, &History::of_leg(&entry.filed_as, copy.save.id().to_owned(), leg));
        } else if copy.seat.is_none() {
            discard(pair, copy, data);
        }
    }
}

fn unknown(id: &str) -> CommandRefusal {
    CommandRefusal::UnknownGame { game: id.chars().take(64).collect() }
}
