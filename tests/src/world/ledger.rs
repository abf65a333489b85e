//! Which of a guest's commands the host has dealt with, judged from outside: those that changed what it would save.

use std::collections::VecDeque;

use two_keys_device::{Device, Input, Now};
use two_keys_table::ToHost;

/// Each entry is an epoch and a number.
#[derive(Default)]
pub(super) struct Ledger {
    pub dealt_with: Vec<(u32, u64)>,
    /// How many entries each write under way covers, and how many the disk does.
    being_written: VecDeque<usize>,
    written: usize,
    epoch: u32,
}

impl Ledger {
    /// Gives the host an input from the network.
    pub fn deliver(&mut self, host: &mut Device, input: Input, now: Now) {
        let message = if let Input::Frame(_, frame) = &input { serde_json::from_slice(frame).ok() } else { None };
        let seq = match message {
            Some(ToHost::Command { seq, .. }) => seq,
            Some(ToHost::Hello(hello)) => {
                self.epoch = hello.epoch;
                return host.handle(input, now);
            }
            _ => return host.handle(input, now),
        };
        // The table holds each seat's last number. The game is left out, since time alone can change it.
        let saved = |host: &Device| serde_json::to_string(&host.host().map(|host| host.table())).unwrap();
        let before = saved(host);
        host.handle(input, now);
        if saved(host) != before {
            self.dealt_with.push((self.epoch, seq));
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
        self.being_written.clear();
        self.dealt_with.truncate(self.written);
    }
}
