//! Which of a guest's commands the host has dealt with, judged from outside: those that changed what it would save.

use std::collections::VecDeque;

use serde_json::json;
use two_keys_device::{Device, Input, Now};
use two_keys_table::{Hello, MAX_KEPT_COMMANDS, ToHost};

/// Each entry is an epoch and a number.
#[derive(Default)]
pub(super) struct Ledger {
    pub dealt_with: Vec<(u32, u64)>,
    /// How many entries each write under way covers, and how many the disk does.
    being_written: VecDeque<usize>,
    written: usize,
    hello: Option<Hello>,
    /// The last command that the host was seen to have reached.
    reached: Option<(u32, u64)>,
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
                let (before, epoch) = (saved(host), hello.epoch);
                self.catch_up(host);
                host.handle(input, now);
                if !self.catch_up(host) && saved(host) != before {
                    self.dealt_with.push((epoch, seq));
                }
            }
            (Ok(ToHost::Hello(hello)), _) => {
                self.hello = Some(hello);
                self.catch_up(host);
                host.handle(input, now);
                self.catch_up(host);
            }
            _ => host.handle(input, now),
        }
    }

    /// Enters the commands that the host has got through since it was last looked at, and says whether there were any.
    /// One can wait its turn, so it is not always dealt with as it arrives.
    fn catch_up(&mut self, host: &Device) -> bool {
        let Some(table) = host.host().map(|host| json!(host.table())) else { return false };
        let [epoch, seq] = ["epoch", "seq"].map(|field| table["seats"][1][field].as_u64().unwrap());
        let earlier = self.reached.replace((epoch as u32, seq));
        let reached = earlier.filter(|&(of, _)| u64::from(of) == epoch).map_or(seq, |(_, reached)| reached);
        // A fuzzed command may have any number.
        self.dealt_with.extend((reached..seq).take(MAX_KEPT_COMMANDS).map(|before| (epoch as u32, before + 1)));
        reached < seq
    }

    pub fn write_begun(&mut self, host: &Device) {
        self.catch_up(host);
        self.being_written.push_back(self.dealt_with.len());
    }

    pub fn write_finished(&mut self) {
        self.written = self.being_written.pop_front().unwrap();
    }

    /// A crash takes back whatever was not on disk.
    pub fn crash(&mut self) {
        (self.postponed, self.reached) = (None, None);
        self.being_written.clear();
        self.dealt_with.truncate(self.written);
    }
}
