//! The connection between Alex and the host, and the carrying of frames to and from both seats.

use std::collections::VecDeque;

use two_keys_table::{Host, Pass, Reach, SILENCE_MS, ToHost, ToSeat};

use super::{ALEX, SAM, World, player};
use crate::json::through_json;

/// One connection. Each frame waits in it with the time at which it arrives.
#[derive(Default)]
pub(super) struct Wire {
    opened_at: u64,
    /// Set once the hello has arrived.
    epoch: Option<u32>,
    to_host: VecDeque<(u64, ToHost)>,
    to_seat: VecDeque<(u64, ToSeat)>,
}

impl Wire {
    pub fn carries_a_view(&self) -> bool {
        self.to_seat.iter().any(|(_, message)| matches!(message, ToSeat::View(_)))
    }
}

impl World {
    /// Ends the connection, losing whatever was on its way. Alex dials again by themselves.
    pub fn cut(&mut self) {
        self.wire = None;
        self.seats[ALEX].disconnected();
    }

    /// Puts a frame on its way to the host as if from Alex, whose app knows nothing of it.
    pub fn inject(&mut self, message: ToHost) {
        if let Some(wire) = self.wire.as_mut().filter(|wire| wire.epoch.is_some()) {
            wire.to_host.push_back((self.now + self.delay, message));
        }
    }

    /// The commands that are on their way to the host.
    pub fn commands_in_flight(&self) -> Vec<ToHost> {
        let all = self.wire.iter().flat_map(|wire| &wire.to_host).map(|(_, message)| message);
        all.filter(|message| matches!(message, ToHost::Command { .. })).cloned().collect()
    }

    /// Alex gives up on a silent connection, and dials whenever there is a path.
    pub(super) fn keep_connected(&mut self) {
        if self
            .wire
            .as_ref()
            .is_some_and(|wire| wire.opened_at.max(self.seats[ALEX].heard_at()) + SILENCE_MS <= self.now)
        {
            self.cut();
        }
        if self.wire.is_none() && !self.partitioned {
            let hello = ToHost::Hello(self.seats[ALEX].hello(Pass::Return));
            self.wire =
                Some(Wire { opened_at: self.now, to_host: [(self.now + self.delay, hello)].into(), ..Wire::default() });
        }
    }

    /// Delivers a frame each way, and says whether anything happened.
    pub(super) fn carry_one_round(&mut self) -> bool {
        let (now, due) = (self.time(), self.now + self.delay);
        let is_due = |at: u64| at <= now.ms && !self.partitioned;
        let (mut for_host, mut for_alex) = (None, None);
        if let Some(wire) = &mut self.wire {
            wire.to_host.extend(self.seats[ALEX].take_outgoing().iter().map(|message| (due, through_json(message))));
            for_host = wire.to_host.pop_front_if(|(at, _)| is_due(*at));
            for_alex = wire.to_seat.pop_front_if(|(at, _)| is_due(*at));
        }
        let carried = for_host.is_some() || for_alex.is_some();
        for_host.into_iter().for_each(|(_, message)| self.host_hears(message));
        if let Some((_, message)) = for_alex {
            self.frames.push(serde_json::to_value(&message).unwrap());
            let events = self.seats[ALEX].receive(through_json(&message), &mut self.guest_keyring, now.ms);
            self.note(events);
        }
        for message in self.seats[SAM].take_outgoing() {
            self.host.receive(SAM, message, &mut self.belongings, now);
        }
        let told = self.host.flush(&self.belongings, now);
        let said_something = !told.is_empty();
        for (seat, message) in told {
            if seat == SAM {
                let events = self.seats[SAM].receive(message, &mut self.belongings.keyring, now.ms);
                self.note(events);
            } else if let Some(wire) = self.wire.as_mut().filter(|wire| wire.epoch.is_some()) {
                wire.to_seat.push_back((due, message));
            }
        }
        carried || said_something
    }

    fn host_hears(&mut self, message: ToHost) {
        let (now, Some(wire)) = (self.time(), &mut self.wire) else { return };
        if let ToHost::Hello(hello) = message {
            wire.epoch = Some(hello.epoch);
            return self.host.connect(ALEX, player(ALEX), hello.epoch, Reach::Remote, &mut self.belongings, now);
        }
        let (epoch, ToHost::Command { seq, .. }) = (wire.epoch.unwrap(), &message) else {
            return self.host.receive(ALEX, message, &mut self.belongings, now);
        };
        // Judged from outside: a command has been dealt with if it changed what the host would save.
        // A stray hello first does nothing, but lets the host catch up with the time.
        let seq = *seq;
        self.host.receive(ALEX, ToHost::Hello(self.seats[ALEX].hello(Pass::Return)), &mut self.belongings, now);
        let saved = |host: &Host| {
            let (table, game) = host.save(now);
            serde_json::to_string(&(table, game.map(|(saved, _)| saved))).unwrap()
        };
        let before = saved(&self.host);
        self.host.receive(ALEX, message, &mut self.belongings, now);
        if saved(&self.host) != before {
            self.dealt_with.push((epoch, seq));
        }
    }
}
