//! What each seat command does, and when it is refused.

use std::sync::Arc;

use rand::Rng as _;
use serde_json::Value;
use two_keys_rules::{ByRole, Game, Refusal, Rng, Role, engine_named};

use super::{Arrangement, Host, Now};
use crate::session::{DealName, Session, Setup};
use crate::{Belongings, Pair, PauseCause, Phase, PlayerId, SeatCommand, SeatIndex, Stamp};

/// Who gave a command, on which screen, and when it arrived.
#[derive(Clone, Copy)]
pub(super) struct Order {
    pub seat: SeatIndex,
    pub attempt: Option<u64>,
    pub stamp: Option<Stamp>,
    pub now: Now,
}

/// How a game is to begin.
#[derive(Default)]
struct Opening {
    role: Option<Role>,
    seed: Option<u64>,
    stage: usize,
    practice: bool,
    generated: bool,
}

impl Host {
    pub(super) fn obey(
        &mut self,
        order: Order,
        command: SeatCommand,
        belongings: &mut Belongings,
    ) -> Result<(), Refusal> {
        command.check_size()?;
        if let (SeatCommand::Act { action }, Some(_)) = (&command, order.attempt)
            && let Some(ending) = self.ending.as_mut().filter(|ending| ending.is_current(order.attempt, None))
            && let Some(player) = &self.seats[order.seat].record.player
        {
            ending.act(ending.role_of(&player.id), action, order.now.ms, 0)?;
            let seat = &mut self.seats[order.seat];
            (seat.reads_the_ending, seat.needs_view) = (true, true);
            return Ok(());
        }
        if self.is_stale(order, &command) {
            return Err(stale());
        }
        match command {
            SeatCommand::Start { game, role, seed, stage: preview } => {
                let game = belongings.library().get(&game).cloned().ok_or_else(|| unknown_game(&game))?;
                let stage = preview.unwrap_or(1).checked_sub(1).filter(|&stage| stage < game.stages().len());
                let range = format!("This game has stages 1 to {}.", game.stages().len());
                let stage = stage.ok_or_else(|| Refusal::new("no-such-stage", range))?;
                let opening = Opening { role, seed, stage, practice: preview.is_some(), generated: false };
                self.begin(order, game, opening, belongings)?;
            }
            SeatCommand::Generate { engine, options, role, seed } => {
                let seed = seed.unwrap_or_else(|| self.rng.random());
                let game = (engine_named(&engine).ok_or_else(|| unknown_game(&engine))?.generate)(&options, seed)?;
                let opening = Opening { role, seed: Some(seed), generated: true, ..Opening::default() };
                self.begin(order, Arc::new(game), opening, belongings)?;
            }
            SeatCommand::Continue { game, role } => self.go_on_with(order, &game, role, belongings)?,
            SeatCommand::Ready => self.ready(order, belongings)?,
            SeatCommand::Act { action } => self.act(order, &action)?,
            SeatCommand::Pause => match self.seated(order)? {
                (session, _) if matches!(session.phase(), Phase::Playing | Phase::Paused) => {
                    session.pause(PauseCause::Asked, order.now.ms);
                }
                _ => return Err(Refusal::new("not-playing", "The clock is already stopped.")),
            },
            SeatCommand::Swap => self.swap(order, belongings)?,
            SeatCommand::Scratch { key, value } => {
                let (session, role) = self.seated(order)?;
                session.scratch(role, key, value)?;
                self.seats[order.seat].needs_view = true;
                return Ok(());
            }
            SeatCommand::Leave => {
                let ending = self.session.take_if(|session| session.phase() == Phase::Won);
                self.clear_the_table(belongings, order.now);
                self.ending = ending;
            }
        }
        self.game_changed(belongings, order.now);
        Ok(())
    }

    fn is_stale(&self, Order { attempt, stamp, .. }: Order, command: &SeatCommand) -> bool {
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
    fn seated(&mut self, order: Order) -> Result<(&mut Session, Role), Refusal> {
        let seated = self.session.as_mut().zip(self.seats[order.seat].record.player.as_ref());
        let (session, player) = seated.ok_or_else(|| Refusal::new("no-game", "Choose a game first."))?;
        let role = session.role_of(&player.id);
        Ok((session, role))
    }

    fn begin(
        &mut self,
        order: Order,
        game: Arc<Game>,
        opening: Opening,
        belongings: &mut Belongings,
    ) -> Result<(), Refusal> {
        let players = self.cast(order, &game, opening.role.unwrap_or(Role::A))?;
        let pair = Pair::new(&players.a, &players.b);
        let practice = opening.practice || self.arrangement == Arrangement::SideBySide;
        self.clear_the_table(belongings, order.now);
        if !practice {
            belongings.take_out(|earlier| earlier.is_save_of(&pair, game.id()));
        }
        let id = format!("{:016x}", self.rng.random::<u64>());
        let seed = opening.seed.unwrap_or_else(|| self.rng.random());
        let setup =
            Setup { id, players, seed, practice, generated: opening.generated, begun_at: order.now.unix_seconds };
        let seen = &belongings.keyring.history(&pair).game(game.id()).seen;
        let name = name_a_deal(&mut self.attempts, &mut self.rng);
        self.session = Some(Session::begin(game, setup, opening.stage, name, seen));
        Ok(())
    }

    /// Who plays which role, if the sender takes `role`.
    fn cast(&self, order: Order, game: &Game, role: Role) -> Result<ByRole<PlayerId>, Refusal> {
        let sender = self.player(order.seat);
        let partner = self.player(1 - order.seat).or(sender.filter(|_| game.header().players.min == 1));
        let (sender, partner) = sender.zip(partner).ok_or_else(|| {
            Refusal::new("no-partner", "This game takes two. Host or join a table, or play on one device.")
        })?;
        Ok(ByRole::from_fn(|of| if of == role { sender } else { partner }.id.clone()))
    }

    fn go_on_with(
        &mut self,
        order: Order,
        game: &str,
        role: Option<Role>,
        belongings: &mut Belongings,
    ) -> Result<(), Refusal> {
        let nothing = || Refusal::new("no-save", "There is nothing to continue in that game. Start it instead.");
        let pair = self.pair().ok_or_else(nothing)?;
        if self.session.as_ref().is_some_and(|session| session.is_save_of(&pair, game)) {
            return Ok(());
        }
        let save = belongings.save_of(&pair, game).filter(|_| self.arrangement != Arrangement::SideBySide);
        let id = save.map(|session| session.id().to_owned());
        if let Some(mut session) = belongings.take_out(|session| Some(session.id()) == id.as_deref()) {
            self.clear_the_table(belongings, order.now);
            session.bring_back(name_a_deal(&mut self.attempts, &mut self.rng));
            self.session = Some(session);
            return Ok(());
        }
        let game = belongings.library().get(game).cloned().ok_or_else(|| unknown_game(game))?;
        let stage = belongings.keyring.history(&pair).stage_to_go_on_from(&game).ok_or_else(nothing)?;
        self.begin(order, game, Opening { role, stage, ..Opening::default() }, belongings)
    }

    fn ready(&mut self, order: Order, belongings: &Belongings) -> Result<(), Refusal> {
        let turns_both = self.arrangement != Arrangement::Apart || self.player(1 - order.seat).is_none();
        let (session, role) = self.seated(order)?;
        match session.phase() {
            Phase::Playing => return Err(Refusal::new("not-waiting", "The game is already under way.")),
            Phase::Won => return Err(Refusal::new("game-over", "This game is won. Choose another.")),
            Phase::Briefing | Phase::Paused | Phase::Debrief | Phase::Lost => {}
        }
        let both_turned = session.set_ready(role, true) || turns_both;
        if let Some(session) = self.session.as_mut().filter(|_| both_turned) {
            let seen = &belongings.keyring.history(&session.pair()).game(session.game().id()).seen;
            session.go_on(order.now.ms, || name_a_deal(&mut self.attempts, &mut self.rng), seen);
        }
        Ok(())
    }

    fn act(&mut self, order: Order, action: &Value) -> Result<(), Refusal> {
        let seat = &self.seats[order.seat];
        let lag = seat.lag();
        if self.deadline().is_some_and(|deadline| deadline <= order.now.ms && seat.has_passed(deadline)) {
            return Err(Refusal::game_over());
        }
        let (session, role) = self.seated(order)?;
        // A move that crossed a pause on the wire, or is resent to a restarted host, was made in good faith.
        let made_in_play = order.stamp.is_some_and(|stamp| stamp.phase == Phase::Playing);
        match session.phase() {
            Phase::Briefing => Err(Refusal::new("not-playing", "Both turn your keys first.")),
            Phase::Paused if !made_in_play => Err(Refusal::new("paused", "The game is paused.")),
            _ => session.act(role, action, order.now.ms, lag),
        }
    }

    fn swap(&mut self, order: Order, belongings: &mut Belongings) -> Result<(), Refusal> {
        let (session, role) = self.seated(order)?;
        if !session.can_swap() {
            return Err(Refusal::new("cannot-swap", "Roles cannot be swapped at this point of the game."));
        }
        if session.phase() == Phase::Won {
            let Setup { practice, generated, .. } = *session.setup();
            let opening = Opening { role: Some(role.other()), practice, generated, ..Opening::default() };
            let game = Arc::clone(session.game());
            return self.begin(order, game, opening, belongings);
        }
        let name = name_a_deal(&mut self.attempts, &mut self.rng);
        self.session.iter_mut().for_each(|session| session.swap(name));
        Ok(())
    }
}

fn name_a_deal(attempts: &mut u64, rng: &mut Rng) -> DealName {
    *attempts += 1;
    DealName { attempt: *attempts, deal: rng.random() }
}

fn stale() -> Refusal {
    Refusal::new("stale", "The game had moved on by then.")
}

fn unknown_game(id: &str) -> Refusal {
    let id: String = id.chars().take(64).collect();
    Refusal::new("unknown-game", format!("The host has no game called `{id}`."))
}
