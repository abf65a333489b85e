//! Which of a guest's commands the host has dealt with, judged from outside: those that changed what it would save.

use std::collections::VecDeque;

use two_keys_device::{Device, Input, Now};
use two_keys_table::{Hello, ToHost};

/// Each entry is an epoch and a number.
#[derive(Default)]
pub(super) struct Ledger {
    pub dealt_with: Vec<(u32, u64)>,
    /// How many entries each write under way covers, and how many the disk does.
    being_written: VecDeque<usize>,
    written: usize,
    hello: Option<Hello>,
    /// A command to deliver again, once the host has stopped waiting.
    pub postponed: Option<Input>,
}

impl Ledger {
    /// Gives the host an input from the network.
    pub fn deliver(&mut self, host: &mut Device, input: Input, now: Now) {
        let Input::Frame(connection, frame) = &input else { return host.handle(input, now) };
        match (serde_json::from_slice(frame), &self.hello) {
            (Ok(ToHost::Command { seq, .. }), Some(hello)) => {
                // A stray hello does nothing, but lets the host catch up with the time.
                let stray = serde_json::to_vec(&ToHost::Hello(hello.clone())).unwrap();
                host.handle(Input::Frame(*connection, stray), now);
                if host.is_waiting() {
                    self.postponed = Some(input);
                    return;
                }
                let saved = |host: &Device| {
                    let (table, game) = host.host().unwrap().save(now);
                    serde_json::to_string(&(table, game.map(|(saved, _)| saved))).unwrap()
                };
                let before = saved(host);
                host.handle(input, now);
                if saved(host) != before {
                    self.dealt_with.push((hello.epoch, seq));
                }
            }
            (Ok(ToHost::Hello(hello)), _) => {
                self.hello = Some(hello);
                host.handle(input, now);
            }
            _ => host.handle(input, now),
        }
    }

    pub fn write_begun(&mut self) {
        self.being_written.push_back(self.dealt_with.len());
    }

    pub fn write_finished(&mut self) {
        self.written = self.being_written.pop_front().unwrap();
    }

    /// A crash takes back whatever was not on disk.
    pub fn crash(&mut self) {
        self.postponed = None;
        self.being_written.clear();
        self.dealt_with.truncate(self.written);
    }
}
