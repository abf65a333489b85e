//! Passes what the network and the clock bring to the present table, and sends what it has to say.

use two_keys_table::GuestEvent;

use crate::callers::Arrival;
use crate::context::Context;
use crate::hosting::SPOKEN_LIFETIME_MS;
use crate::joining::Joining;
use crate::meeting::{Meeting, Progress};
use crate::messages::{Dismissal, LinkProblem, TableNotice};
use crate::tables::{Table, Tables};
use crate::{ConnectionId, Credentials, DialFailure, LinkRoute, Notice, Seating};

/// Whatever comes for a table that has since been left is dropped.
impl Tables {
    pub fn arrive(&mut self, arrival: Arrival, cx: &mut Context) {
        match &mut self.current {
            Table::Hosting(_) if self.meeting.as_mut().is_some_and(|meeting| meeting.declines(&arrival, cx)) => {
                cx.effects.turn_away(arrival.connection, Dismissal::CallingBack);
            }
            Table::Hosting(hosting) if hosting.is_networked() => {
                hosting.arrive(arrival, self.meeting.as_ref().map(|meeting| &meeting.partner.id), cx);
            }
            _ => cx.effects.turn_away(arrival.connection, Dismissal::TableClosed),
        }
    }

    pub fn dialled(&mut self, connection: ConnectionId, outcome: Result<Credentials, DialFailure>, cx: &mut Context) {
        if let Some(meeting) = &mut self.meeting {
            return meeting.dialled(connection, outcome, cx);
        }
        if let Table::Joining(joining) = &mut self.current
            && let Err(why) = joining.dialled(connection, outcome, cx)
        {
            self.give_up(why, cx);
        }
    }

    pub fn receive(&mut self, connection: ConnectionId, frame: &[u8], cx: &mut Context) {
        match self.meeting.as_mut().map(|meeting| meeting.receive(connection, frame, cx)) {
            Some(Progress::Welcomed(joining)) => {
                let agreed_at = cx.internet.agreed_at;
                self.leave(None, cx);
                (self.current, cx.internet.agreed_at) = (Table::Joining(joining), agreed_at);
                return;
            }
            Some(Progress::Refused(why)) => return self.fail(why, cx),
            Some(Progress::None) | None => {}
        }
        match &mut self.current {
            Table::Hosting(hosting) => hosting.receive(connection, frame, cx),
            Table::Joining(joining) => {
                let was_seated = joining.guest.is_seated();
                let events = joining.receive(connection, frame, cx);
                self.has_changed |= joining.guest.is_seated() && !was_seated;
                self.fallback.take_if(|_| joining.guest.is_seated());
                for event in events {
                    match event {
                        GuestEvent::TurnedAway(why) => self.give_up(why, cx),
                        event => self.events.push(event),
                    }
                }
            }
            Table::None | Table::Failed(_) => {}
        }
    }

    pub fn receiving(&mut self, connection: ConnectionId, cx: &mut Context) {
        if let Some(joining) = self.call() {
            joining.receiving(connection, cx);
        }
        if let Ok(hosting) = self.hosting() {
            hosting.receiving(connection, cx);
        }
    }

    pub fn rerouted(&mut self, connection: ConnectionId, route: LinkRoute) {
        if let Some(joining) = self.call() {
            joining.rerouted(connection, route);
        }
        if let Ok(hosting) = self.hosting() {
            hosting.rerouted(connection, route);
        }
    }

    pub fn closed(&mut self, connection: ConnectionId, cx: &mut Context) {
        if let Some(joining) = self.call() {
            joining.closed(connection, cx);
        }
        if let Ok(hosting) = self.hosting() {
            hosting.closed(connection, cx);
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        if self.fallback.as_ref().is_some_and(|(_, at)| *at <= cx.now.ms) {
            self.give_up(Dismissal::TableClosed.into(), cx);
        }
        if self.call().is_some_and(|joining| joining.has_outlasted(SPOKEN_LIFETIME_MS, cx.now.ms)) {
            self.fail(LinkProblem::SpokenUnanswered.into(), cx);
        }
        if let Some(joining) = self.call() {
            joining.tick(cx);
        }
        if let Ok(hosting) = self.hosting() {
            hosting.tick(cx);
        }
    }

    /// Opens, closes and mends the station, to suit the table and the settings.
    pub fn tend_station(&mut self, cx: &mut Context) {
        let is_called_through = self.call().is_some_and(|joining| joining.is_over_the_internet());
        let is_on_screen = !self.is_looking_for_a_host();
        let hosting = self.hosting().ok().filter(|hosting| hosting.is_networked());
        let is_in_use = is_called_through || hosting.as_ref().is_some_and(|it| it.route() > Some(LinkRoute::Local));
        if !is_in_use {
            cx.internet.reopen_if_stuck(cx.now.ms, &mut cx.effects);
        }
        let is_needed = match hosting {
            Some(hosting) => {
                // An invitation to another's table is no agreement to keep one's own on the internet.
                cx.internet
                    .agreed_at
                    .take_if(|_| hosting.route() == Some(LinkRoute::Local) || hosting.host.has_left(1));
                hosting.listen(is_on_screen, cx);
                true
            }
            None => {
                cx.internet.stop_answering_spoken(&mut cx.effects);
                matches!(self.current, Table::Joining(_))
            }
        };
        if !is_needed || !cx.internet.is_allowed() {
            cx.internet.close(&mut cx.effects);
        }
    }

    /// This device's seat at another's table, or its call to a partner who may host.
    fn call(&mut self) -> Option<&mut Joining> {
        match &mut self.current {
            Table::Joining(joining) => Some(joining),
            _ => self.meeting.as_mut().and_then(Meeting::call_mut),
        }
    }

    pub fn next_tick(&self, cx: &Context) -> Option<u64> {
        match &self.current {
            Table::Hosting(hosting) => {
                let call = self.meeting.as_ref().and_then(|meeting| meeting.next_tick(cx.now.ms));
                hosting.next_tick(cx).into_iter().chain(call).min()
            }
            Table::Joining(joining) => {
                joining.next_tick(cx.now.ms).into_iter().chain(self.fallback.as_ref().map(|(_, at)| *at)).min()
            }
            Table::None | Table::Failed(_) => None,
        }
    }

    /// Lets the table do all that needs no other device. Returns whether any of it belongs on disk.
    pub fn exchange(&mut self, cx: &mut Context) -> bool {
        let hosting = match &mut self.current {
            Table::Hosting(hosting) => hosting,
            Table::Joining(joining) => {
                joining.keep_up(cx);
                return false;
            }
            Table::None | Table::Failed(_) => return false,
        };
        self.events.extend(hosting.exchange(cx));
        if hosting.host.is_history_full() && !std::mem::replace(&mut hosting.has_warned_of_history, true) {
            self.notices.push(Notice::new("too-large", TableNotice::HistoryFull));
        }
        // A hello may be one that its sender has given up on, so a meeting lasts until the newcomer answers.
        match &mut self.meeting {
            Some(meeting) if hosting.is_anybody_there() => meeting.hang_up(cx),
            Some(meeting) => meeting.keep_calling(cx),
            None => {}
        }
        self.has_changed |= self.meeting.take_if(|_| hosting.host.has_answered(1)).is_some();
        let is_unsaved = hosting.host.take_unsaved();
        if hosting.seating == Seating::Solo && !hosting.host.has_game() {
            self.leave(None, cx);
        }
        is_unsaved
    }

    pub fn send_held(&mut self, is_disk_failing: bool, cx: &mut Context) {
        match &mut self.current {
            Table::Hosting(hosting) => hosting.send_held(is_disk_failing, cx),
            Table::Joining(joining) => joining.send_held(cx),
            Table::None | Table::Failed(_) => {}
        }
    }

    /// Whether a partner has sat down with this device, or a game has begun on it.
    pub fn is_in_use(&self) -> bool {
        match &self.current {
            Table::Hosting(hosting) => hosting.host.has_game() || hosting.is_anybody_there(),
            Table::Joining(joining) => joining.guest.view().is_some(),
            Table::None | Table::Failed(_) => false,
        }
    }

    /// Whether every command from this screen has been answered, and saved by its host.
    pub fn is_settled(&self) -> bool {
        match &self.current {
            Table::Hosting(hosting) => hosting.is_settled(),
            Table::Joining(joining) => joining.guest.is_settled(),
            Table::None | Table::Failed(_) => true,
        }
    }

    /// Whether a host on another device is about to answer or save a command.
    pub fn awaits_the_host(&self) -> bool {
        matches!(&self.current, Table::Joining(joining) if joining.guest.is_seated() && !joining.guest.is_settled())
    }
}
