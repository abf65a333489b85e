//! One device, whose every input a test chooses.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::io::ErrorKind;
use std::net::Ipv4Addr;

use serde_json::Value;
use two_keys_code::{Fingerprint, JoinCode, RelayUrl, Target};
use two_keys_device::{
    Credentials, Device, Effect, Input, InternetSetup, LinkRoute, Now, Reading, Reply, Setup, Source, State, Update,
    Version, load,
};
use two_keys_rules::Library;

pub const HOST: &str = "host";

pub struct Bench {
    pub device: Device,
    /// All that it has asked for.
    pub effects: Vec<Effect>,
    /// How opening a port fails, and how a write does.
    pub port_fault: Option<ErrorKind>,
    pub write_fault: Option<ErrorKind>,
    /// While set, writes get no reply.
    pub is_disk_stuck: bool,
    now: Now,
}

pub fn credentials(owner: &str) -> Credentials {
    Credentials { fingerprint: Fingerprint::of(owner.as_bytes()), digits: "1234".to_owned(), route: LinkRoute::Local }
}

pub fn code_of_host() -> String {
    let target =
        Target { addresses: vec![Ipv4Addr::LOCALHOST.into()], port: 1, pin: credentials(HOST).fingerprint.pin() };
    JoinCode { target, secret: Some(1) }.to_string()
}

impl Bench {
    pub fn new() -> Self {
        Self::seeded(0)
    }

    pub fn seeded(seed: u8) -> Self {
        Self::with(seed, None)
    }

    /// It is bound to one address, and these are the relays that it was started with.
    pub fn with_relays(relays: Vec<RelayUrl>) -> Self {
        Self::with(0, Some(InternetSetup { id: [1; 32], relays, site: None, is_the_only_way: false }))
    }

    fn with(seed: u8, internet: Option<InternetSetup>) -> Self {
        let Ok(stored) = load(&mut Empty, Library::default);
        let setup = Setup {
            fingerprint: credentials("me").fingerprint,
            seed: [seed; 32],
            is_bound: true,
            internet,
            games: Vec::new(),
        };
        let (now, effects) = (Now::default(), Vec::new());
        let device = Device::open(stored, setup, now);
        let mut bench = Self { device, effects, port_fault: None, write_fault: None, is_disk_stuck: false, now };
        bench.give(Input::Refresh);
        bench
    }

    pub fn command(&mut self, command: Value) {
        self.give(Input::Command(Ok(command)));
    }

    pub fn give(&mut self, input: Input) {
        self.device.handle(input, self.now);
        while let Some(effect) = self.device.poll_effect() {
            let fail = |fault: Option<ErrorKind>| fault.map_or(Ok(()), |kind| Err(kind.into()));
            let reply = match effect {
                Effect::Listen { port, .. } => Some(Reply::Listening(port, fail(self.port_fault).map(|()| 4000))),
                Effect::ReadAddresses => Some(Reply::Addresses(vec![Ipv4Addr::LOCALHOST.into()])),
                Effect::Write(_) if !self.is_disk_stuck => Some(Reply::Written(fail(self.write_fault))),
                _ => None,
            };
            self.effects.push(effect);
            if let Some(reply) = reply {
                self.device.handle(Input::Reply(reply), self.now);
            }
        }
    }

    /// Wakes the device only when it asked to be woken.
    pub fn wait(&mut self, ms: u64) {
        let until = self.now.ms + ms;
        while let Some(due) = self.device.poll_timeout().filter(|&due| due <= until) {
            self.now.ms = self.now.ms.max(due);
            self.give(Input::Timeout);
        }
        self.now.ms = until;
    }

    pub fn state(&self) -> &State {
        let mut latest_first = self.effects.iter().rev();
        latest_first
            .find_map(|it| if let Effect::Show(Update::State(state)) = it { Some(state) } else { None })
            .unwrap()
    }

    /// `ok` or the reason, for each command that has been answered.
    pub fn answers(&self) -> Vec<&str> {
        let answers = self.effects.iter().filter_map(|effect| match effect {
            Effect::Show(Update::Ok { .. }) => Some("ok"),
            Effect::Show(Update::Refused { refusal, .. }) => Some(refusal.reason.as_str()),
            _ => None,
        });
        answers.collect()
    }

    pub fn count(&self, is_wanted: impl Fn(&Effect) -> bool) -> usize {
        self.effects.iter().filter(|effect| is_wanted(effect)).count()
    }
}

/// The store of a new device.
struct Empty;

impl Source for Empty {
    type Error = Infallible;

    fn names(&self) -> BTreeSet<String> {
        BTreeSet::new()
    }

    fn read(&mut self, _: &str, _: Version) -> Result<Reading, Infallible> {
        Ok(Reading::Missing)
    }

    fn quarantine(&mut self, _: &str, _: Version) -> Result<String, Infallible> {
        unreachable!("nothing is stored")
    }

    fn quarantined_text(&self) -> Option<String> {
        None
    }

    fn discard(&mut self, _: &str) {}
}
