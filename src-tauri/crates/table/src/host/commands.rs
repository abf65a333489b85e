//! What each seat command does, and when it is refused.

use std::sync::Arc;

use serde_json::Value;
use two_keys_rules::{Refusal, Role};

use super::opening::Opening;
use super::request::Request;
use super::{Arrangement, Host, next_deal_id};
use crate::record::Setup;
use crate::session::Session;
use crate::{CommandRefusal, PauseCause, Phase, SeatCommand, UserData};

impl Host {
    pub(super) fn handle_command(
        &mut self,
        request: Request,
        command: SeatCommand,
        data: &mut UserData,
    ) -> Result<(), Refusal> {
        command.check_size()?;
        if let (SeatCommand::Act { action }, Some(_)) = (&command, request.attempt)
            && let Some(ending) = self.ending.as_mut().filter(|ending| ending.is_current(request.attempt, None))
            && let Some(player) = &self.seats[request.seat].record.player
        {
            ending.act(ending.role_of(&player.id), action, request.now.ms, 0)?;
            let seat = &mut self.seats[request.seat];
            (seat.reads_the_ending, seat.needs_view) = (true, true);
            self.take_step(data, request.now);
            return Ok(());
        }
        if self.is_stale(request, &command) {
            return Err(CommandRefusal::Stale.into());
        }
        match command {
            SeatCommand::Start { game, role, seed, stage } => {
                self.start(
                    request,
                    &game,
                    stage,
                    Opening { role, seed, replaces_save: true, ..Opening::default() },
                    data,
                )?;
            }
            SeatCommand::Generate { engine, options, role, seed } => {
                self.generate(request, &engine, &options, Opening { role, seed, ..Opening::default() }, data)?;
            }
            SeatCommand::Tonight { role } => self.begin_tonight(request, role, data)?,
            SeatCommand::OpenDoor { door, role } => self.open_door(request, door, role, data)?,
            SeatCommand::Unwrap { game } => self.unwrap_gift(&game, data, request.now)?,
            SeatCommand::Discard { save } => self.discard(&save, data)?,
            SeatCommand::Continue { game, role } => self.continue_game(request, &game, role, data)?,
            SeatCommand::Ready => self.ready(request, data)?,
            SeatCommand::Act { action } => self.act(request, &action)?,
            SeatCommand::Pause => match self.seated(request)? {
                (session, _) if matches!(session.phase(), Phase::Playing | Phase::Paused) => {
                    session.pause(PauseCause::Asked, request.now.ms);
                }
                _ => return Err(CommandRefusal::AlreadyStopped.into()),
            },
            SeatCommand::Outcome { word } => self.seated(request)?.0.take_word(&word, request.now.ms)?,
            SeatCommand::GiveUp => self.seated(request)?.0.give_up(request.now.ms)?,
            SeatCommand::Swap => self.swap(request, data)?,
            SeatCommand::Scratch { key, value } => {
                let (session, role) = self.seated(request)?;
                session.scratch(role, key, value)?;
                self.take_step(data, request.now);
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
            SeatCommand::Start { .. }
            | SeatCommand::Generate { .. }
            | SeatCommand::Tonight { .. }
            | SeatCommand::OpenDoor { .. }
            | SeatCommand::Continue { .. }
            | SeatCommand::Unwrap { .. }
            | SeatCommand::Discard { .. } => !session.is_current(attempt, None),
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

    fn ready(&mut self, request: Request, data: &UserData) -> Result<(), Refusal> {
        // The partner may have been away when the game was started.
        if let Some(session) = &self.session {
            self.check_seats_can_show(session.content())?;
        }
        let readies_both = self.arrangement != Arrangement::Apart || self.player(1 - request.seat).is_none();
        let (session, role) = self.seated(request)?;
        match session.phase() {
            Phase::Playing => return Err(CommandRefusal::AlreadyPlaying.into()),
            Phase::Won => return Err(CommandRefusal::AlreadyWon.into()),
            Phase::Briefing | Phase::Paused | Phase::Debrief | Phase::Lost => {}
        }
        let both_ready = session.set_ready(role, true) || readies_both;
        if both_ready && let Some(session) = &mut self.session {
            let seen = &data.keyring.history(&session.pair()).game(&session.setup().filed_as).seen;
            session.go_on(request.now.ms, || next_deal_id(&mut self.attempts, &mut self.rng), seen);
        }
        Ok(())
    }

    fn act(&mut self, request: Request, action: &Value) -> Result<(), Refusal> {
        let seat = &self.seats[request.seat];
        let (lag, language) = (seat.lag(), seat.language);
        if self.deadline().is_some_and(|deadline| deadline <= request.now.ms && seat.has_passed(deadline)) {
            return Err(Refusal::game_over());
        }
        let (session, role) = self.seated(request)?;
        // A move that crossed a pause on the wire, or is resent to a restarted host, was made in good faith.
        let made_in_play = request.stamp.is_some_and(|stamp| stamp.phase == Phase::Playing);
        match session.phase() {
            Phase::Briefing => Err(CommandRefusal::NotBegun.into()),
            Phase::Paused if !made_in_play => Err(CommandRefusal::Paused.into()),
            _ => language.scope(|| session.act(role, action, request.now.ms, lag)),
        }
    }

    fn swap(&mut self, request: Request, data: &mut UserData) -> Result<(), Refusal> {
        let (session, role) = self.seated(request)?;
        if !session.can_swap() {
            return Err(CommandRefusal::CannotSwap.into());
        }
        if session.phase() == Phase::Won {
            let Setup { practice, generated, filed_as, seed, .. } = session.setup().clone();
            // With no link each player swaps on their own device, and the two must still deal alike.
            let (subject, role) = (session.subject(), Some(role.other()));
            let (seed, is_joined) = (subject.map(|_| seed + 1), true);
            let opening =
                Opening { filed_as, role, seed, practice, generated, subject, is_joined, ..Opening::default() };
            let content = Arc::clone(session.content());
            return self.begin(request, content, opening, data);
        }
        let name = next_deal_id(&mut self.attempts, &mut self.rng);
        if let Some(session) = &mut self.session {
            session.swap(name);
        }
        Ok(())
    }
}
