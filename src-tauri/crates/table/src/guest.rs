//! A seat's end of the table: it numbers commands, resends them until they are saved, and keeps the latest view.

use std::collections::{HashMap, VecDeque};

use serde_json::json;
use two_keys_rules::{Clock, Locale, Refusal};

use crate::view::shows_media;
use crate::{
    Board, Card, CommandRefusal, Hello, Keyring, PROTOCOL, Pair, Pass, PauseCause, Phase, Play, Player, SeatCommand,
    SeatView, Stamp, ToHost, ToSeat,
};

/// A host that cannot save never says `saved`, so the commands kept for resending need a limit.
pub const MAX_KEPT_COMMANDS: usize = 10_000;

/// `Ticket` is whatever the caller wants back with a command's answer.
#[derive(Debug)]
pub struct Guest<Ticket> {
    me: Player,
    /// `None` until the player has chosen one.
    language: Option<Locale>,
    epoch: u32,
    table: Option<u32>,
    /// The present connection has brought a welcome.
    sending: bool,
    /// The present connection has brought a view.
    seated: bool,
    last_seq: u64,
    saved_seq: u64,
    kept: VecDeque<SentCommand<Ticket>>,
    outgoing: Vec<ToHost>,
    view: Option<SeatView>,
    /// When the view's clock was read, and when the host was last heard.
    viewed_at: u64,
    heard_at: u64,
    library: Option<Vec<Card>>,
    /// Cards that have arrived, of a change that is not yet whole.
    changed_cards: Vec<Card>,
}

/// What a message from the host means for the device.
#[derive(Debug, PartialEq)]
pub enum GuestEvent<Ticket> {
    /// The host has ended the connection, and trying again will not help.
    TurnedAway(Refusal),
    /// There is something new to show.
    Changed,
    /// Exactly one for each command that [`Guest::submit`] took.
    Answered(Ticket, Result<(), Refusal>),
}

#[derive(Debug)]
struct SentCommand<Ticket> {
    seq: u64,
    message: ToHost,
    changes_the_screen: bool,
    /// `None` once answered.
    ticket: Option<Ticket>,
}

impl<Ticket> Guest<Ticket> {
    /// `epoch` must be random, so that the host does not take this guest's commands for an earlier one's.
    pub fn new(me: Player, epoch: u32) -> Self {
        Self {
            me,
            language: None,
            epoch,
            table: None,
            sending: false,
            seated: false,
            last_seq: 0,
            saved_seq: 0,
            kept: VecDeque::new(),
            outgoing: Vec::new(),
            view: None,
            viewed_at: 0,
            heard_at: 0,
            library: None,
            changed_cards: Vec::new(),
        }
    }

    /// The first message on each connection.
    pub fn hello(&self, pass: Pass) -> Hello {
        Hello { protocol: PROTOCOL, epoch: self.epoch, pass, player: Some(self.me.clone()) }
    }

    /// Takes a command, to be sent now or on the next connection. An error is its only answer.
    pub fn submit(&mut self, command: SeatCommand, attempt: Option<u64>, ticket: Ticket) -> Result<(), Refusal> {
        command.check_size()?;
        if self.kept.len() >= MAX_KEPT_COMMANDS && self.kept.pop_front_if(|oldest| oldest.ticket.is_none()).is_none() {
            return Err(CommandRefusal::HostBusy.into());
        }
        if self.table.is_none() {
            return Err(CommandRefusal::NotSeated.into());
        }
        // A script that follows `start` with `ready` at once means the screen to come, not the one still on show.
        let looks_ahead =
            attempt.is_none() && self.kept.iter().any(|kept| kept.changes_the_screen && kept.ticket.is_some());
        let shown = self.view.as_ref().and_then(|view| view.play.as_ref()).filter(|_| !looks_ahead);
        let phase = |play: &Play| if self.is_cut_off(play) { Phase::Paused } else { play.phase };
        let stamp = shown.map(|play| Stamp { deal: play.deal, phase: phase(play) });
        let changes_the_screen = !matches!(command, SeatCommand::Act { .. } | SeatCommand::Scratch { .. });
        self.last_seq += 1;
        let message = ToHost::Command { seq: self.last_seq, command, attempt, stamp };
        self.send(message.clone());
        self.kept.push_back(SentCommand { seq: self.last_seq, message, changes_the_screen, ticket: Some(ticket) });
        Ok(())
    }

    /// Tells the host the player's new name, now or in the next hello.
    pub fn rename(&mut self, name: &str) {
        self.me.name = name.to_owned();
        self.send(ToHost::Name { name: name.to_owned() });
    }

    /// Tells the host what language the player reads, now and on each new connection.
    pub fn set_language(&mut self, language: Option<Locale>) {
        if std::mem::replace(&mut self.language, language) != language {
            self.send(ToHost::Language { language: language.unwrap_or_default() });
        }
    }

    /// Takes in a message. The pair's history is merged into `keyring`.
    pub fn receive(&mut self, message: ToSeat, keyring: &mut Keyring, now: u64) -> Vec<GuestEvent<Ticket>> {
        self.heard_at = now;
        let event = match message {
            ToSeat::Welcome { table } => return self.welcome(table),
            ToSeat::Knocking
            | ToSeat::Introduction { .. }
            | ToSeat::CaughtUp { .. }
            | ToSeat::SendSave { .. }
            | ToSeat::Transfer { .. }
            | ToSeat::Storage { .. }
            | ToSeat::Whereabouts { .. } => None,
            ToSeat::TurnedAway(why) => Some(GuestEvent::TurnedAway(why)),
            ToSeat::History { partner, history } => {
                let pair = Pair::new(&self.me.id, &partner.id);
                keyring.meet(&partner.tidied());
                keyring.merge(&pair, &history);
                for history in keyring.history(&pair).clone().for_the_first_release().beyond(&history).pieces() {
                    self.send(ToHost::History { history });
                }
                None
            }
            ToSeat::Shelf { library, .. } => {
                self.library = Some(library);
                Some(GuestEvent::Changed)
            }
            ToSeat::ShelfChanges { cards, order, is_last, .. } => {
                self.changed_cards.extend(cards);
                is_last.then(|| self.change_library(order))
            }
            ToSeat::View(view) => {
                (self.view, self.viewed_at, self.seated) = (Some(*view), now, true);
                Some(GuestEvent::Changed)
            }
            ToSeat::Board(Board { view, clock }) => self.set_clock(clock, now).map(|play| {
                play.view = view;
                GuestEvent::Changed
            }),
            ToSeat::Clock { clock } => self.set_clock(clock, now).map(|_| GuestEvent::Changed),
            ToSeat::Answer { seq, refusal } => {
                let at = self.kept.binary_search_by_key(&seq, |kept| kept.seq).ok();
                let ticket = at.and_then(|at| self.kept[at].ticket.take());
                ticket.map(|ticket| GuestEvent::Answered(ticket, refusal.map_or(Ok(()), Err)))
            }
            ToSeat::Saved { seq } => {
                self.saved_seq = seq;
                None
            }
            ToSeat::Ping { sent_at } => {
                self.outgoing.push(ToHost::Pong { sent_at });
                None
            }
        };
        while self.kept.pop_front_if(|kept| kept.seq <= self.saved_seq && kept.ticket.is_none()).is_some() {}
        event.into_iter().collect()
    }

    /// The connection has ended. What it had not sent is resent on the next.
    pub fn disconnected(&mut self) {
        self.seated = false;
        self.change_connection();
    }

    /// The same for moving to a better connection, which the screen need not notice.
    pub fn change_connection(&mut self) {
        self.sending = false;
        self.outgoing.clear();
        self.changed_cards.clear();
    }

    /// Gives up on every command, answering those that were waiting.
    pub fn abandon(&mut self) -> Vec<GuestEvent<Ticket>> {
        let gone = || Err(CommandRefusal::Abandoned.into());
        self.kept.drain(..).filter_map(|kept| Some(GuestEvent::Answered(kept.ticket?, gone()))).collect()
    }

    /// The messages to send, in order.
    pub fn take_outgoing(&mut self) -> Vec<ToHost> {
        std::mem::take(&mut self.outgoing)
    }

    /// Whether the present connection has brought a view.
    pub fn is_seated(&self) -> bool {
        self.seated
    }

    /// Whether every command has been answered and saved.
    pub fn is_settled(&self) -> bool {
        self.kept.is_empty()
    }

    /// When the host's last message arrived.
    pub fn heard_at(&self) -> u64 {
        self.heard_at
    }

    /// The last that the host sent, which outlasts its connection.
    pub fn view(&self) -> Option<&SeatView> {
        self.view.as_ref()
    }

    /// Whoever has the other seat in that view.
    pub fn partner(&self) -> Option<&Player> {
        self.view.as_ref()?.partner.as_ref()
    }

    /// The host's games.
    pub fn library(&self) -> Option<&[Card]> {
        self.library.as_deref()
    }

    /// Whether this seat is being shown this photo or recording.
    pub fn is_showing(&self, media: &str) -> bool {
        self.view.as_ref().is_some_and(|view| shows_media(view, self.library().unwrap_or_default(), media))
    }

    /// The game as it should be shown now. Cut off from the host, a countdown shows as paused, as it will be there.
    pub fn play(&self, now: u64) -> Option<Play> {
        let mut play = self.view.as_ref()?.play.clone()?;
        let is_cut_off = self.is_cut_off(&play);
        play.clock = play.clock.later(if is_cut_off { self.heard_at } else { now }.saturating_sub(self.viewed_at));
        play.partner_away |= !self.seated;
        if is_cut_off {
            (play.phase, play.pause, play.view) = (Phase::Paused, Some(PauseCause::Away), json!({}));
            play.clock.running = false;
        }
        Some(play)
    }

    /// The game as shown, with the notes that the host has yet to take.
    pub fn play_with_own_notes(&self, now: u64) -> Option<Play> {
        let mut play = self.play(now)?;
        for kept in self.kept.iter().filter(|kept| kept.ticket.is_some()) {
            if let ToHost::Command { command: SeatCommand::Scratch { key, value }, .. } = &kept.message {
                play.scratch.insert(key.clone(), value.clone());
            }
        }
        play.scratch.retain(|_, value| !value.is_null());
        Some(play)
    }

    fn set_clock(&mut self, clock: Clock, now: u64) -> Option<&mut Play> {
        let play = self.view.as_mut()?.play.as_mut()?;
        (play.clock, self.viewed_at) = (clock, now);
        Some(play)
    }

    fn change_library(&mut self, order: Option<Vec<String>>) -> GuestEvent<Ticket> {
        let earlier = self.library.take().unwrap_or_default();
        let order = order.unwrap_or_else(|| earlier.iter().map(|card| card.id.clone()).collect());
        let all = earlier.into_iter().chain(self.changed_cards.drain(..));
        let mut cards: HashMap<_, _> = all.map(|card| (card.id.clone(), card)).collect();
        self.library = Some(order.iter().filter_map(|id| cards.remove(id)).collect());
        GuestEvent::Changed
    }

    fn is_cut_off(&self, play: &Play) -> bool {
        !self.seated && play.phase == Phase::Playing && play.clock.remaining_ms.is_some()
    }

    fn welcome(&mut self, table: u32) -> Vec<GuestEvent<Ticket>> {
        let events = if self.table.replace(table) == Some(table) { Vec::new() } else { self.abandon() };
        (self.sending, self.saved_seq) = (true, 0);
        self.outgoing.extend(self.language.map(|language| ToHost::Language { language }));
        self.outgoing.extend(self.kept.iter().map(|kept| kept.message.clone()));
        events
    }

    fn send(&mut self, message: ToHost) {
        if self.sending {
            self.outgoing.push(message);
        }
    }
}
