//! Puts a new game on the table, and settles what becomes of the pair's other saves of it.

use std::sync::Arc;

use rand::Rng as _;
use serde_json::Value;
use two_keys_rules::{ByRole, Game, Grade, Refusal, Role, engine_named};

use super::request::Request;
use super::{Arrangement, Host, Reach, new_id, next_deal_id};
use crate::legs::{Leg, next_clock};
use crate::record::Setup;
use crate::resuming::{Held, Next};
use crate::session::{Inheritance, Session, Start};
use crate::shelf::Entry;
use crate::unlinked::{Subject, UnlinkedRecord};
use crate::{Ability, CommandRefusal, Content, History, Pair, PlayerId, UserData};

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
    /// The rest is for a table with no link. Without a subject, the game is one from the library.
    pub subject: Option<Subject>,
    pub retries: u32,
    pub is_joined: bool,
    pub last_grade: Option<Grade>,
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
        if listed.gift().zip(self.pair()).is_some_and(|(gift, pair)| !gift.unwrapped_by.contains(&pair)) {
            return Err(CommandRefusal::StillWrapped.into());
        }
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
        let engine = engine_named(engine).ok_or_else(|| unknown(engine))?;
        if self.arrangement == Arrangement::Unlinked {
            let subject = Subject::generated(engine.name, options)?;
            let seed = opening
                .seed
                .unwrap_or_else(|| self.fresh_seed(engine.name, options, |it| subject.narrow(it), data, request.now));
            return self.generate_subject(request, subject, subject.narrow(seed), opening, data);
        }
        let seed = opening.seed.unwrap_or_else(|| self.fresh_seed(engine.name, options, |it| it, data, request.now));
        let game = Game::dealt_in(self.other_languages(), || (engine.generate)(options, seed))?;
        self.begin_generated(request, game, seed, opening, data)
    }

    pub(super) fn generate_subject(
        &mut self,
        request: Request,
        subject: Subject,
        seed: u64,
        opening: Opening,
        data: &mut UserData,
    ) -> Result<(), Refusal> {
        let game =
            Game::dealt_in(self.other_languages(), || subject.generate(seed).ok_or(CommandRefusal::UnplayableSave))?;
        self.begin_generated(request, game, seed, Opening { subject: Some(subject), ..opening }, data)
    }

    pub(super) fn begin_generated(
        &mut self,
        request: Request,
        game: Game,
        seed: u64,
        opening: Opening,
        data: &mut UserData,
    ) -> Result<(), Refusal> {
        let opening = Opening { filed_as: game.id().to_owned(), seed: Some(seed), generated: true, ..opening };
        let content = Arc::new(Content::of(Arc::new(game)));
        if content.outline().goes_on() {
            self.check_room_for_a_save(data)?;
        }
        self.begin(request, content, opening, data)
    }

    pub(super) fn begin(
        &mut self,
        request: Request,
        content: Arc<Content>,
        opening: Opening,
        data: &mut UserData,
    ) -> Result<(), Refusal> {
        self.check_seats_can_show(&content)?;
        let unlinked = self.unlinked_record(&content, &opening)?;
        let Opening { filed_as, role, seed, stage, retries, generated, replaces_save, inheritance, .. } = opening;
        let players = self.assign_roles(request, content.outline().card.players.min == 1, role.unwrap_or(Role::A))?;
        let pair = Pair::new(&players.a, &players.b);
        let practice = opening.practice || self.arrangement == Arrangement::SideBySide;
        let (id, seed) = (new_id(&mut self.rng), seed.unwrap_or_else(|| self.rng.random()));
        let seed = unlinked.map_or(seed, |unlinked| unlinked.subject.narrow(seed));
        let setup = Setup { id, players, seed, practice, generated, begun_at: request.now.unix_seconds, filed_as };
        let history = data.keyring.history(&pair).game(&setup.filed_as);
        let name = next_deal_id(&mut self.attempts, &mut self.rng);
        let session = Session::begin(content, setup, Start { stage, retries, unlinked }, name, inheritance, history);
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

    /// An older release would show clues with no photos in them, or no controls, and one screen shows one seat at a time.
    pub(super) fn check_seats_can_show(&self, content: &Content) -> Result<(), CommandRefusal> {
        if self.arrangement == Arrangement::PassAndPlay && content.outline().card.needs_both_screens {
            return Err(CommandRefusal::NeedsBothScreens);
        }
        if let Some(name) = self.player_lacking(Ability::Live).filter(|_| content.outline().card.needs_link) {
            return Err(CommandRefusal::CannotPlayLive { name });
        }
        let has_media =
            || !content.media().is_empty() && !content.game().is_ok_and(|game| game.media_in_play().is_empty());
        self.player_lacking(Ability::Media)
            .filter(|_| has_media())
            .map_or(Ok(()), |name| Err(CommandRefusal::CannotShowMedia { name }))
    }

    /// The name of a player on another device that has not announced this.
    pub(super) fn player_lacking(&self, ability: Ability) -> Option<String> {
        let mut remote = self.seats.iter().filter(|seat| seat.reach == Some(Reach::Remote));
        let seat = remote.find(|seat| !seat.peer.abilities.contains(&ability))?;
        Some(seat.record.player.as_ref().map(|player| player.called().to_owned()).unwrap_or_default())
    }

    fn unlinked_record(&self, content: &Content, opening: &Opening) -> Result<Option<UnlinkedRecord>, Refusal> {
        let card = &content.outline().card;
        if self.arrangement != Arrangement::Unlinked {
            return Ok(None);
        } else if card.needs_link || !Subject::can_hold(&card.engine, card.stage_count) {
            return Err(CommandRefusal::NeedsLink.into());
        }
        Ok(Some(UnlinkedRecord {
            subject: opening.subject.unwrap_or_else(|| Subject::listed(&card.id)),
            role: opening.role.unwrap_or(Role::A),
            is_joined: opening.is_joined,
            last_grade: opening.last_grade,
            is_told: false,
        }))
    }

    pub(super) fn entry(&self, pair: &Pair, data: &UserData, is_wanted: impl Fn(&Entry) -> bool) -> Option<Entry> {
        self.shelf(pair, data).into_iter().find(is_wanted)
    }

    pub(super) fn put_on_the_table(&mut self, session: Session, data: &mut UserData) {
        if session.is_worth_keeping() {
            (0..2).filter_map(|seat| self.player(seat)).for_each(|player| data.keyring.meet(player));
        }
        self.session = Some(session);
    }

    pub(super) fn check_room_for_a_save(&self, data: &UserData) -> Result<(), CommandRefusal> {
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
pub(super) fn discard(pair: &Pair, Held { save, seat }: &Held, data: &mut UserData) {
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
pub(super) fn pass_over(pair: &Pair, entry: &Entry, except: Option<&Held>, data: &mut UserData) {
    for copy in entry.saves.iter().filter(|copy| except.is_none_or(|kept| kept.save.id() != copy.save.id())) {
        if !copy.save.is_untouched() {
            let leg = Leg { is_passed_over: true, ..Leg::default() };
            data.keyring.merge(pair, &History::of_leg(&entry.filed_as, copy.save.id().to_owned(), leg));
        } else if copy.seat.is_none() {
            discard(pair, copy, data);
        }
    }
}

pub(super) fn unknown(id: &str) -> CommandRefusal {
    CommandRefusal::UnknownGame { game: id.chars().take(64).collect() }
}
