//! What each seat command does, and when it is refused.

use std::sync::Arc;

use rand::Rng as _;
use serde_json::Value;
use two_keys_rules::{ByRole, Game, Refusal, Rng, Role, engine_named};

use super::request::Request;
use super::{Arrangement, Host};
use crate::session::{DealId, Session, Setup};
use crate::{CommandRefusal, Pair, PauseCause, Phase, PlayerId, SeatCommand, UserData};

/// How a game is to begin.
#[derive(Default)]
struct StartOptions {
    role: Option<Role>,
    seed: Option<u64>,
    stage: usize,
    practice: bool,
    generated: bool,
}

impl Host {
    /// Carries out a seat's numbered command once, and answers it as often as it comes.
    pub(super) fn receive_command(&mut self, seq: u64, request: Request, command: SeatCommand, data: &mut UserData) {
        if seq <= self.seats[request.seat].record.seq {
            return self.seats[request.seat].answer_again(seq);
        }
        let outcome = self.handle_command(request, command, data);
        self.seats[request.seat].answer(seq, outcome);
        self.unsaved = true;
    }

    fn handle_command(&mut self, request: Request, command: SeatCommand, data: &mut UserData) -> Result<(), Refusal> {
        command.check_size()?;
        if let (SeatCommand::Act { action }, Some(_)) = (&command, request.attempt)
            && let Some(ending) = self.ending.as_mut().filter(|ending| ending.is_current(request.attempt, None))
            && let Some(player) = &self.seats[request.seat].record.player
        {
            ending.act(ending.role_of(&player.id), action, request.now.ms, 0)?;
            let seat = &mut self.seats[request.seat];
            (seat.reads_the_ending, seat.needs_view) = (true, true);
            return Ok(());
        }
        if self.is_stale(request, &command) {
            return Err(CommandRefusal::Stale.into());
        }
        match command {
            SeatCommand::Start { game, role, seed, stage: preview } => {
                let game = data.library().get(&game).cloned().ok_or_else(|| unknown_game(&game))?;
                let stage = preview.unwrap_or(1).checked_sub(1).filter(|&stage| stage < game.stages().len());
                let stage = stage.ok_or(CommandRefusal::NoSuchStage { stages: game.stages().len() })?;
                let options = StartOptions { role, seed, stage, practice: preview.is_some(), generated: false };
                self.begin(request, game, options, data)?;
            }
            SeatCommand::Generate { engine, options, role, seed } => {
                let seed = seed.unwrap_or_else(|| self.rng.random());
                let game = (engine_named(&engine).ok_or_else(|| unknown_game(&engine))?.generate)(&options, seed)?;
                let options = StartOptions { role, seed: Some(seed), generated: true, ..StartOptions::default() };
                self.begin(request, Arc::new(game), options, data)?;
            }
            SeatCommand::Continue { game, role } => self.continue_game(request, &game, role, data)?,
            SeatCommand::Ready => self.ready(request, data)?,
            SeatCommand::Act { action } => self.act(request, &action)?,
            SeatCommand::Pause => match self.seated(request)? {
                (session, _) if matches!(session.phase(), Phase::Playing | Phase::Paused) => {
                    session.pause(PauseCause::Asked, request.now.ms);
                }
                _ => return Err(CommandRefusal::AlreadyStopped.into()),
            },
            SeatCommand::Swap => self.swap(request, data)?,
            SeatCommand::Scratch { key, value } => {
                let (session, role) = self.seated(request)?;
                session.scratch(role, key, value)?;
                self.seats[request.seat].needs_view = true;
                return Ok(());
            }
            SeatCommand::Leave => {
                let ending = self.session.take_if(|session| session.phase() == Phase::Won);
                self.clear_the_table(data, request.now);
                self.ending = ending;
            }
        }
        self.game_changed(data, request.now);
        Ok(())
    }

    fn is_stale(&self, Request { attempt, stamp, .. }: Request, command: &SeatCommand) -> bool {
        let Some(session) = &self.session else {
            return attempt.is_some() && *command != SeatCommand::Leave;
        };
        match command {
            // Notes typed just before a stage ends are still wanted.
            SeatCommand::Scratch { .. } => !session.spans(attempt),
            SeatCommand::Start { .. } | SeatCommand::Generate { .. } | SeatCommand::Continue { .. } => {
                !session.is_current(attempt, None)
            }
            SeatCommand::Ready if stamp.is_some_and(|stamp| stamp.phase != session.phase()) => true,
            _ => !session.is_current(attempt, stamp),
        }
    }

    /// The game on the table and the sender's role in it, which comes from the seat and never from the message.
    fn seated(&mut self, request: Request) -> Result<(&mut Session, Role), Refusal> {
        let seated = self.session.as_mut().zip(self.seats[request.seat].record.player.as_ref());
        let (session, player) = seated.ok_or(CommandRefusal::NoGame)?;
        let role = session.role_of(&player.id);
        Ok((session, role))
    }

    fn begin(
        &mut self,
        request: Request,
        game: Arc<Game>,
        options: StartOptions,
        data: &mut UserData,
    ) -> Result<(), Refusal> {
        let players = self.assign_roles(request, &game, options.role.unwrap_or(Role::A))?;
        let pair = Pair::new(&players.a, &players.b);
        let practice = options.practice || self.arrangement == Arrangement::SideBySide;
        self.clear_the_table(data, request.now);
        if !practice {
            data.take_save(|earlier| earlier.is_save_of(&pair, game.id()));
        }
        let id = format!("{:016x}", self.rng.random::<u64>());
        let seed = options.seed.unwrap_or_else(|| self.rng.random());
        let setup =
            Setup { id, players, seed, practice, generated: options.generated, begun_at: request.now.unix_seconds };
        let seen = &data.keyring.history(&pair).game(game.id()).seen;
        let name = next_deal_id(&mut self.attempts, &mut self.rng);
        self.session = Some(Session::begin(game, setup, options.stage, name, seen));
        Ok(())
    }

    /// Who plays which role, if the sender takes `role`.
    fn assign_roles(&self, request: Request, game: &Game, role: Role) -> Result<ByRole<PlayerId>, Refusal> {
        let sender = self.player(request.seat);
        let partner = self.player(1 - request.seat).or(sender.filter(|_| game.header().players.min == 1));
        let (sender, partner) = sender.zip(partner).ok_or(CommandRefusal::NeedsTwo)?;
        Ok(ByRole::from_fn(|of| if of == role { sender } else { partner }.id.clone()))
    }

    fn continue_game(
        &mut self,
        request: Request,
        game: &str,
        role: Option<Role>,
        data: &mut UserData,
    ) -> Result<(), Refusal> {
        let pair = self.pair().ok_or(CommandRefusal::NoSave)?;
        if self.session.as_ref().is_some_and(|session| session.is_save_of(&pair, game)) {
            return Ok(());
        }
        let save = data.save_of(&pair, game).filter(|_| self.arrangement != Arrangement::SideBySide);
        let id = save.map(|session| session.id().to_owned());
        if let Some(mut session) = data.take_save(|session| Some(session.id()) == id.as_deref()) {
            self.clear_the_table(data, request.now);
            session.restore_to_table(next_deal_id(&mut self.attempts, &mut self.rng));
            self.session = Some(session);
            return Ok(());
        }
        let game = data.library().get(game).cloned().ok_or_else(|| unknown_game(game))?;
        let stage = data.keyring.history(&pair).stage_to_go_on_from(&game).ok_or(CommandRefusal::NoSave)?;
        self.begin(request, game, StartOptions { role, stage, ..StartOptions::default() }, data)
    }

    fn ready(&mut self, request: Request, data: &UserData) -> Result<(), Refusal> {
        let readies_both = self.arrangement != Arrangement::Apart || self.player(1 - request.seat).is_none();
        let (session, role) = self.seated(request)?;
        match session.phase() {
            Phase::Playing => return Err(CommandRefusal::AlreadyPlaying.into()),
            Phase::Won => return Err(CommandRefusal::AlreadyWon.into()),
            Phase::Briefing | Phase::Paused | Phase::Debrief | Phase::Lost => {}
        }
        let both_ready = session.set_ready(role, true) || readies_both;
        if both_ready && let Some(session) = &mut self.session {
            let seen = &data.keyring.history(&session.pair()).game(session.game().id()).seen;
            session.go_on(request.now.ms, || next_deal_id(&mut self.attempts, &mut self.rng), seen);
        }
        Ok(())
    }

    fn act(&mut self, request: Request, action: &Value) -> Result<(), Refusal> {
        let seat = &self.seats[request.seat];
        let lag = seat.lag();
        if self.deadline().is_some_and(|deadline| deadline <= request.now.ms && seat.has_passed(deadline)) {
            return Err(Refusal::game_over());
        }
        let (session, role) = self.seated(request)?;
        // A move that crossed a pause on the wire, or is resent to a restarted host, was made in good faith.
        let made_in_play = request.stamp.is_some_and(|stamp| stamp.phase == Phase::Playing);
        match session.phase() {
            Phase::Briefing => Err(CommandRefusal::NotBegun.into()),
            Phase::Paused if !made_in_play => Err(CommandRefusal::Paused.into()),
            _ => session.act(role, action, request.now.ms, lag),
        }
    }

    fn swap(&mut self, request: Request, data: &mut UserData) -> Result<(), Refusal> {
        let (session, role) = self.seated(request)?;
        if !session.can_swap() {
            return Err(CommandRefusal::CannotSwap.into());
        }
        if session.phase() == Phase::Won {
            let Setup { practice, generated, .. } = *session.setup();
            let options = StartOptions { role: Some(role.other()), practice, generated, ..StartOptions::default() };
            let game = Arc::clone(session.game());
            return self.begin(request, game, options, data);
        }
        let name = next_deal_id(&mut self.attempts, &mut self.rng);
        if let Some(session) = &mut self.session {
            session.swap(name);
        }
        Ok(())
    }
}

fn next_deal_id(attempts: &mut u64, rng: &mut Rng) -> DealId {
    *attempts += 1;
    DealId { attempt: *attempts, deal: rng.random() }
}

fn unknown_game(id: &str) -> CommandRefusal {
    CommandRefusal::UnknownGame { game: id.chars().take(64).collect() }
}
