//! Three people play in every pairing for weeks, while hosts change, clocks disagree, phones are killed, replaced and
//! restored, and games come and go.

use std::collections::BTreeMap;
use std::net::Ipv4Addr;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng as _, SeedableRng};
use serde_json::json;
use two_keys_code::JoinCode;
use two_keys_rules::Rng;
use two_keys_table::{Card, Phase};
use two_keys_tests::world::{Disk, player};

use super::promises::{Promises, check_own_half, notes_in_play, notes_of};
use super::seeds;
use crate::household::{Household, STORIES, add_game, go_on, story};

const EVENINGS: usize = 28;
/// Seeds that reach cases which the first few do not.
const RARE_SEEDS: [u64; 2] = [10, 89];

#[test]
fn nothing_is_lost_unasked_nobody_sees_the_other_half_and_partners_always_meet() {
    let mut tally = BTreeMap::new();
    for seed in seeds(8).chain(RARE_SEEDS) {
        println!("seed {seed}");
        let mut weeks = Weeks::new(seed, &mut tally);
        for _ in 0..EVENINGS {
            weeks.live_a_day();
        }
    }
    println!("{tally:#?}");
    for event in
        ["met with no code", "save moved", "played apart", "won", "replaced", "restored", "edited", "killed in play"]
    {
        assert!(tally.contains_key(event), "too quiet to prove anything: never {event}");
    }
}

struct Weeks<'a> {
    home: Household,
    rng: Rng,
    promises: Promises,
    backups: [Option<Disk>; 3],
    tally: &'a mut BTreeMap<&'static str, usize>,
}

impl<'a> Weeks<'a> {
    fn new(seed: u64, tally: &'a mut BTreeMap<&'static str, usize>) -> Self {
        let (home, rng) = (Household::new(seed), Rng::seed_from_u64(seed));
        Self { home, rng, promises: Promises::default(), backups: Default::default(), tally }
    }

    fn count(&mut self, event: &'static str) {
        println!("  {event}");
        *self.tally.entry(event).or_default() += 1;
    }

    fn live_a_day(&mut self) {
        let node = self.rng.random_range(0..3);
        self.befall(node);
        // Sam and Alex are the couple, and play the most.
        let mut pair = *[[0, 1], [0, 1], [0, 1], [0, 1], [0, 2], [1, 2]].choose(&mut self.rng).unwrap();
        pair.shuffle(&mut self.rng);
        println!("{pair:?}");
        self.home.delay = *[0, 30, 200].choose(&mut self.rng).unwrap();
        if self.rng.random_ratio(1, 4) {
            self.count("one device");
            self.home.ok(pair[0], json!({ "type": "one-device", "partner": player(pair[1]).name }));
            self.play(&pair[..1], pair);
        } else {
            self.meet(pair);
            self.play(&pair, pair);
        }
        self.part(pair);
        self.promises.check_nothing_is_lost(&self.home);
        self.home.now += 86_400_000;
    }

    /// What happens to a device during the day.
    fn befall(&mut self, node: usize) {
        let Self { home, rng, .. } = self;
        home.hardware[node].clock_error = rng.random_range(-3..=3) * 86_400;
        let event = match rng.random_range(0..14) {
            0 | 1 => {
                self.backups[node] = Some(home.backup(node));
                "backed up"
            }
            2 if self.backups[node].is_some() => {
                home.restore(node, self.backups[node].clone().unwrap());
                self.promises.lose_device(home, node);
                "restored"
            }
            3 => {
                home.tap(node, "export-keys");
                let text = home.state(node).export.clone().unwrap().text;
                // The world draws its certificates from the same seed.
                home.restore(node, Disk::new(!rng.random::<u64>()));
                home.ok(node, json!({ "type": "name", "name": player(node).name }));
                if rng.random() {
                    home.ok(node, json!({ "type": "import-keys", "text": text }));
                } else {
                    self.backups[node] = None;
                }
                self.promises.lose_device(home, node);
                "replaced"
            }
            4 => {
                home.hardware[node].address =
                    Ipv4Addr::new(198, 51, 100, rng.random_range(0..80) * 3 + node as u8).into();
                "moved"
            }
            5..8 => {
                let (id, title) = (["ours", STORIES[0]].choose(rng).unwrap(), ["One", "Two"].choose(rng).unwrap());
                let text = story(id, title).replace("four guests", &format!("{} guests", rng.random::<u8>()));
                home.ok(node, add_game(&format!("{title}.yaml"), &text));
                "edited"
            }
            8 => {
                home.ask(node, json!({ "type": "remove-game", "game": (["ours", STORIES[0]].choose(rng)) }));
                "removed"
            }
            9 => {
                let before = json!([home.state(node).partners, home.state(node).last_table]);
                home.tap(node, "one-device");
                home.ok(node, json!({ "type": "start", "game": STORIES[0], "stage": 2 }));
                home.advance(&[node], 1);
                home.tap(node, "close-table");
                let after = home.state(node);
                assert_eq!(json!(after.partners), before[0]);
                assert_eq!(json!(after.last_table)["partner"], before[1]["partner"]);
                "previewed"
            }
            _ => return,
        };
        self.home.wait(500);
        println!("device {node}:");
        self.count(event);
    }

    /// Whether a device has its partner's certificate, and whether it has their present address too.
    fn knows(&self, node: usize, partner: usize) -> [bool; 2] {
        let (theirs, contacts) = (self.home.backup(partner), self.home.backup(node).data("partners"));
        let contact = contacts.as_array().into_iter().flatten().find(|it| it["player"] == json!(self.home.id(partner)));
        let code = contact.and_then(|contact| contact["route"]["app"]["code"].as_str()?.parse::<JoinCode>().ok());
        let Some(target) = code.map(|code| code.target).filter(|target| target.pin == self.home.pin(partner)) else {
            return [false; 2];
        };
        [
            true,
            target.addresses == [self.home.hardware[partner].address]
                && theirs.data("profile")["quicPort"] == target.port,
        ]
    }

    fn meet(&mut self, [one, other]: [usize; 2]) {
        let ([trusts, finds], [is_trusted, is_found]) = (self.knows(one, other), self.knows(other, one));
        let gap = *[0, 0, 900, 6000].choose(&mut self.rng).unwrap();
        if trusts && is_trusted && (finds || is_found) {
            let simply_hosts = is_found && self.rng.random_ratio(1, 3);
            let mut taps = [(one, other, simply_hosts), (other, one, false)];
            taps.shuffle(&mut self.rng);
            for (node, partner, simply_hosts) in taps {
                let meet = json!({ "type": "reconnect", "player": self.home.id(partner) });
                self.home.send(node, if simply_hosts { json!({ "type": "host" }) } else { meet });
                self.home.wait(gap);
            }
            self.home.until_together(one, other);
            self.count("met with no code");
        } else {
            self.home.sit_down(one, other);
        }
        for (node, partner) in [(one, other), (other, one)] {
            let mut earlier = self.home.state(node).partners.clone();
            earlier.retain(|known| known.name == player(partner).name && known.id != self.home.id(partner));
            for known in earlier {
                self.home.ok(node, json!({ "type": "recognise", "player": known.id }));
                self.count("recognised");
            }
        }
        self.home.wait(1500);
        assert_eq!([self.knows(one, other), self.knows(other, one)], [[true; 2]; 2]);
    }

    /// `table` is the devices in use, and `pair` their players.
    fn play(&mut self, table: &[usize], pair: [usize; 2]) {
        for _ in 0..self.rng.random_range(1..3) {
            let node = *table.choose(&mut self.rng).unwrap();
            if self.home.shown_play(node).is_none() || self.rng.random() {
                self.home.tap(node, "leave");
                if table.len() == 2 {
                    self.promises.check_all_is_on_offer(&self.home, pair);
                }
                self.choose(table, node);
            }
            for _ in 0..self.rng.random_range(0..3) {
                self.home.turn_keys(table);
                table.iter().for_each(|&node| check_own_half(&self.home, node));
                if self.home.play(node).phase != Phase::Playing {
                    break;
                }
                table.iter().for_each(|&node| self.promises.write_a_note(&mut self.home, node, pair));
                if self.home.play(node).engine == "story" && self.rng.random() {
                    if self.home.play(node).stage == 3 {
                        self.promises.release(notes_in_play(&self.home, table));
                        self.count("won");
                    }
                    self.home.advance(table, 1);
                }
            }
            self.promises.check_nothing_is_lost(&self.home);
        }
    }

    fn choose(&mut self, table: &[usize], node: usize) {
        let mut cards = self.home.state(node).library.clone();
        cards.retain(|card| card.engine == "story" || card.resume.is_some());
        let weight = |card: &Card| 1 + 3 * card.saves.len();
        let card = cards.choose_weighted(&mut self.rng, weight).unwrap().clone();
        let role = ["A", "B"].choose(&mut self.rng).unwrap();
        println!("  {} on {node}: {:?} {:?}", card.id, card.resume, card.saves);
        let roll = self.rng.random_range(0..12);
        if roll == 0 {
            self.home.ok(
                node,
                json!({ "type": "generate", "engine": "labyrinth", "options": { "difficulty": 1 }, "role": role }),
            );
        } else if !card.resume_only && (card.resume.is_none() || roll == 1) {
            // "Your place in this game is lost" is asked only where there is one place to lose.
            if card.resume.is_some() && !card.must_choose {
                let next = card.saves.iter().position(|save| save.is_next);
                self.promises.release(notes_of(&self.home, table, &card, |at| next.is_none_or(|next| next == at)));
            }
            self.home.ok(node, json!({ "type": "start", "game": card.id, "role": role }));
        } else if card.must_choose {
            self.count("played apart");
            let save = card.saves.choose(&mut self.rng).unwrap();
            self.home.ok(node, go_on(&save.id));
            assert_eq!(self.home.play(node).role, save.role);
        } else {
            let host = table.iter().find(|&&node| self.home.device(node).host().is_some()).unwrap();
            if card.saves.iter().any(|save| save.is_next && save.holder != Some(player(*host).name)) {
                self.count("save moved");
            }
            self.home.ok(node, go_on(&card.id));
            assert_eq!(Some(self.home.play(node).role), card.resume.unwrap().role);
        }
    }

    fn part(&mut self, pair: [usize; 2]) {
        if self.rng.random_ratio(1, 3) {
            self.count("killed in play");
            self.home.send(pair[0], json!({ "type": (["leave", "ready", "pause"].choose(&mut self.rng)) }));
            let moment = self.rng.random_range(0..300);
            self.home.wait(moment);
            pair.iter().for_each(|&node| self.home.kill(node));
        } else {
            pair.iter().for_each(|&node| self.home.tap(node, "close-table"));
            self.home.wait(600);
            if self.rng.random() {
                self.home.kill(pair[1]);
            }
        }
    }
}
