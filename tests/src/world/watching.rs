//! What a test can see of a world.

use serde_json::Value;
use two_keys_code::Pin;
use two_keys_device::{Device, LinkStatus, State};
use two_keys_table::{Play, ToHost, ToSeat};

use super::node::credentials;
use super::{ALEX, SAM, World};

impl World {
    /// How many commands have been given.
    pub fn tickets(&self) -> usize {
        self.tickets.len()
    }

    /// `ok`, the reason for the refusal, `killed` or `unanswered`.
    pub fn outcome(&self, ticket: usize) -> &str {
        match &self.tickets[ticket].1[..] {
            [] => "unanswered",
            [Ok(())] => "ok",
            [Err(refusal)] => &refusal.reason,
            _ => panic!("command {ticket} was answered twice"),
        }
    }

    pub fn device(&self, node: usize) -> &Device {
        &self.nodes[node].device
    }

    /// That of a device's certificate.
    pub fn pin(&self, node: usize) -> Pin {
        credentials(&self.nodes[node].disk).fingerprint.pin()
    }

    /// What a screen was last shown.
    pub fn state(&self, node: usize) -> &State {
        &self.nodes[node].shown
    }

    /// The game on a screen, whose clock the screen has kept running.
    pub fn shown_play(&self, node: usize) -> Option<Play> {
        let play = self.state(node).play.clone()?;
        Some(Play { clock: play.clock.later(self.now - self.nodes[node].shown_at), ..play })
    }

    /// The same, when there must be one.
    pub fn play(&self, node: usize) -> Play {
        self.shown_play(node).unwrap()
    }

    pub fn is_connected(&self) -> bool {
        self.state(ALEX).link.status == LinkStatus::Connected
    }

    /// Whether both screens show the game as it stands, and no crash could take any of it back.
    pub fn is_at_rest(&self) -> bool {
        let is_a_view = |frame| matches!(ToSeat::from_frame(frame), Ok(ToSeat::View(_) | ToSeat::Board(_)));
        self.is_connected()
            && self.nodes.iter().all(|node| node.device.is_at_rest())
            && !self.network.frames_to(ALEX).any(is_a_view)
    }

    /// The engine's own state, as a save would hold it. Null without a game.
    pub fn game_state(&self) -> Value {
        let (_, game) = self.device(SAM).host().unwrap().save(self.time(SAM));
        serde_json::to_value(game.map(|(saved, _)| saved)).unwrap()["state"].take()
    }

    /// Alex's commands that the host has dealt with, by epoch and number. A crash rolls it back with the game.
    pub fn dealt_with(&self) -> &[(u32, u64)] {
        &self.ledger.as_ref().unwrap().dealt_with
    }

    /// Every frame that has reached a guest.
    pub fn frames(&self) -> Vec<Value> {
        self.frames.iter().map(|frame| serde_json::from_slice(frame).unwrap()).collect()
    }

    /// The commands that are on their way to the host.
    pub fn commands_in_flight(&self) -> Vec<ToHost> {
        let all = self.network.frames_to(SAM).filter_map(|frame| serde_json::from_slice(frame).ok());
        all.filter(|message| matches!(message, ToHost::Command { .. })).collect()
    }
}
