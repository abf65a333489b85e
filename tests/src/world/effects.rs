//! Gives the devices what is due, and carries out their effects.

use rand::Rng as _;
use serde_json::{Value, json};
use two_keys_device::{Change, ConnectionId, Effect, Input, LinkRoute, Port, Reply, Update};

use super::driver::{SAM, World};
use super::network::{Endpoint, Way};
use super::node::{Hardware, Node, credentials, relay_id};

const WRITE_MS: u64 = 100;

impl World {
    /// Lets everything happen that is due.
    pub(super) fn settle(&mut self) {
        while (0..self.nodes.len()).filter(|&node| self.step(node)).count() > 0 || self.answer_a_dial() {}
    }

    /// Gives a device one input if any is due, and says whether one was.
    fn step(&mut self, node: usize) -> bool {
        let now = self.time(node);
        let (own, hardware) = (&self.hardware[node], &self.hardware);
        let is_clear = |route, far: usize| match route {
            LinkRoute::Local => own.room == hardware[far].room,
            _ => !own.reachable_relays.is_empty() && !hardware[far].reachable_relays.is_empty(),
        };
        let (Node { device, disk, station, home, .. }, mut ledger) =
            (&mut self.nodes[node], self.ledger.as_mut().filter(|_| node == SAM));
        let nearest = own.reachable_relays.iter().find(|relay| station.contains(relay));
        if disk.finish(now.ms, device.is_waiting() && !self.has_slow_disks) {
            if let Some(ledger) = ledger {
                ledger.write_finished();
            }
            device.handle(Input::Reply(Reply::Written(Ok(()))), now);
        } else if device.poll_timeout().is_some_and(|due| due <= now.ms) {
            device.handle(Input::Timeout, now);
        } else if device.is_waiting() || self.partitioned {
            return false;
        } else if home.as_ref() != nearest {
            *home = nearest.cloned();
            device.handle(Input::Home(home.clone()), now);
        } else if let Some(input) = ledger
            .as_mut()
            .and_then(|ledger| ledger.postponed.take())
            .or_else(|| self.network.receive(node, now.ms, is_clear))
        {
            if let Input::Frame(ConnectionId::Outgoing(_), frame) = &input {
                self.frames.push(frame.clone());
            }
            match ledger {
                Some(ledger) => ledger.deliver(device, input, now),
                None => device.handle(input, now),
            }
        } else {
            return false;
        }
        self.carry_out_effects(node);
        true
    }

    fn answer_a_dial(&mut self) -> bool {
        let endpoint = |(node, hardware): (&Node, &Hardware)| Endpoint {
            address: hardware.address,
            port: if self.partitioned || hardware.has_firewall { None } else { node.port },
            room: hardware.room,
            credentials: credentials(&node.disk),
            id: relay_id(&node.disk),
            home: node.home.clone(),
            spoken: node.spoken,
        };
        if !self.network.has_dials() {
            return false;
        }
        let endpoints: Vec<_> = self.nodes.iter().zip(&self.hardware).map(endpoint).collect();
        self.network.answer_a_dial(&endpoints, self.now).map(|(node, input)| self.give(node, input)).is_some()
    }

    pub(super) fn give(&mut self, node: usize, input: Input) {
        let now = self.time(node);
        self.nodes[node].device.handle(input, now);
        self.carry_out_effects(node);
    }

    fn carry_out_effects(&mut self, node: usize) {
        let (now, arrives_at) = (self.time(node), self.now + self.delay);
        let (Node { device, disk, shown, shown_at, whole_states, port, station, home, spoken }, hardware) =
            (&mut self.nodes[node], &mut self.hardware[node]);
        while let Some(effect) = device.poll_effect() {
            match effect {
                Effect::Listen { port: kind, preferred } => {
                    let number = if preferred == 0 { self.rng.random_range(1..1000) } else { preferred };
                    *port = if kind == Port::Quic { Some(number) } else { *port };
                    device.handle(Input::Reply(Reply::Listening(kind, Ok(number))), now);
                }
                Effect::ReadAddresses => device.handle(Input::Reply(Reply::Addresses(vec![hardware.address])), now),
                Effect::ReplaceCertificate => {
                    (disk.certificate, *port) = (self.rng.random(), None);
                    device.handle(
                        Input::Reply(Reply::Certificate(Ok((credentials(disk).fingerprint, Some(relay_id(disk)))))),
                        now,
                    );
                }
                Effect::Dial(id, target) => self.network.dial(node, id, Way::Local(target), now.ms),
                Effect::DialRelay(id, dial) => self.network.dial(node, id, Way::Relay(dial), now.ms),
                Effect::OpenStation(relays) => (*station, hardware.relay_uses) = (relays, hardware.relay_uses + 1),
                Effect::AnswerSpoken(code) => *spoken = code.map(|(code, _)| code),
                Effect::CloseStation => {
                    (*station, *home, *spoken) = (Vec::new(), None, None);
                    self.network
                        .close_station(node, arrives_at)
                        .into_iter()
                        .for_each(|input| device.handle(input, now));
                }
                Effect::Send(id, frames) => {
                    self.largest_frame = frames.iter().map(String::len).fold(self.largest_frame, usize::max);
                    hardware.sent += frames.iter().map(String::len).sum::<usize>();
                    self.network.send(node, id, frames, arrives_at, self.speed);
                }
                Effect::Close(id) => self.network.close(node, id, arrives_at),
                Effect::Write(write) => {
                    let changes: Vec<_> = write.changes().map(Result::unwrap).collect();
                    for change in &changes {
                        if let Change::Put(_, document) = change {
                            hardware.written += serde_json::to_vec(document).unwrap().len();
                            hardware.documents += 1;
                        }
                    }
                    disk.begin(changes, now.ms, WRITE_MS);
                    if let Some(ledger) = self.ledger.as_mut().filter(|_| node == SAM) {
                        ledger.write_begun(device);
                    }
                }
                Effect::Show(Update::State(mut state)) => {
                    whole_states.fill(&mut state);
                    self.found.extend(state.findings.drain(..).map(|it| (ticket(&it.id), json!(it.found))));
                    (*shown, *shown_at) = (state, now.ms);
                }
                Effect::Read(name) => {
                    let document = disk.current(&name);
                    device.handle(Input::Read(name, document), now);
                }
                Effect::Show(Update::Refused { id: Value::Null, refusal }) => self.unasked_refusals.push(refusal),
                Effect::Show(Update::Ok { id }) => self.tickets[ticket(&id)].1.push(Ok(())),
                Effect::Show(Update::Refused { id, refusal }) => self.tickets[ticket(&id)].1.push(Err(refusal)),
                Effect::StopServingBrowsers | Effect::RenewSockets | Effect::Stop => {}
            }
        }
    }
}

fn ticket(id: &Value) -> usize {
    id.as_u64().unwrap() as usize
}
