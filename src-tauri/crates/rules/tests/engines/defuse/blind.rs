//! A Technician with no Expert, who guesses as well as anyone could and never repeats a mistake.

use std::collections::{HashMap, HashSet};

use rand::seq::IndexedRandom;
use rand::{Rng as _, SeedableRng};
use serde_json::{Value, json};
use two_keys_rules::{ByRole, Clock, Game, Rng, Role, Status};
use two_keys_tests::bots::defuse::reading::{Manual, texts};
use two_keys_tests::bots::defuse::unsolved;
use two_keys_tests::bots::{Bot, Step};
use two_keys_tests::files::generated;
use two_keys_tests::playing::Bench;

use super::rig::*;

const ATTEMPTS: u64 = 400;
/// It is allowed to spot the password as one of only this many English words on the wheels.
const WORDS_SPOTTED: usize = 4;

struct Guesser<'a> {
    rng: Rng,
    /// Used for nothing but putting the password among the words that it spots.
    manual: &'a Manual,
    /// Each move made, with how far its module had come.
    tried: HashSet<String>,
    /// The pad that it gave for each flash, by strikes. A wrong one brings a strike, and so a clean slate.
    pads: HashMap<String, HashMap<String, &'static str>>,
    has_waited: bool,
}

impl Bot for Guesser<'_> {
    fn step(&mut self, views: &ByRole<Value>, _: Clock) -> Step {
        let panel = unsolved(&views.a).next().unwrap();
        if panel.get("strip").is_some() {
            self.has_waited = !self.has_waited;
            let release = Step::Act(Role::A, json!({ "type": "release" }));
            return if self.has_waited { Step::Wait(self.rng.random_range(0..20_000)) } else { release };
        }
        let mut moves: Vec<Value> = match panel["kind"].as_str().unwrap() {
            "wires" => (1..=texts(&panel["wires"]).len()).map(cut).collect(),
            "button" => vec![json!({ "type": "tap" }), json!({ "type": "hold" })],
            "keypad" => texts(&panel["symbols"])
                .into_iter()
                .filter(|key| !texts(&panel["pressed"]).contains(key))
                .map(press)
                .collect(),
            "passwords" => self.spotted(panel).map(|word| json!({ "type": "submit", "word": word })).collect(),
            "morse" => {
                texts(&panel["dial"]).iter().map(|setting| json!({ "type": "tune", "setting": setting })).collect()
            }
            "sayItBack" => {
                return Step::Act(Role::A, json!({ "type": "pad", "color": self.pad(panel, &views.a["strikes"]) }));
            }
            kind => panic!("the guesser does not know `{kind}`"),
        };
        let note = |action: &Value| format!("{} {} {action}", panel["position"], panel["pressed"]);
        moves.retain(|action| action["type"] == "hold" || !self.tried.contains(&note(action)));
        let mut action = moves.choose(&mut self.rng).unwrap().clone();
        self.tried.insert(note(&action));
        action["module"] = panel["position"].clone();
        Step::Act(Role::A, action)
    }
}

impl Guesser<'_> {
    /// The password, and others that differ from it in the first letter.
    fn spotted(&self, panel: &Value) -> impl Iterator<Item = String> {
        let password = self.manual.passwords(panel)[0];
        let others = texts(&panel["wheels"])[0].chars().filter(move |&letter| !password.starts_with(letter));
        let others: Vec<String> = others.map(|letter| format!("{letter}{}", &password[1..])).collect();
        std::iter::once(password.to_owned()).chain(others).take(WORDS_SPOTTED)
    }

    fn pad(&mut self, panel: &Value, strikes: &Value) -> &'static str {
        let known = self.pads.entry(strikes.to_string()).or_default();
        let flash = panel["flashes"][panel["answered"].as_u64().unwrap() as usize].to_string();
        let unused: Vec<_> =
            words("red blue green yellow").into_iter().filter(|pad| !known.values().any(|used| used == pad)).collect();
        known.entry(flash).or_insert_with(|| unused.choose(&mut self.rng).unwrap())
    }
}

fn assert_guessing_seldom_wins(game: &Game, stage: usize) {
    let manual = Manual::read(&manual_of(game));
    let wins = (0..ATTEMPTS).filter(|&seed| {
        let rng = Rng::seed_from_u64(!seed);
        let mut guesser =
            Guesser { rng, manual: &manual, tried: HashSet::new(), pads: HashMap::new(), has_waited: false };
        matches!(Bench::deal(game, seed, stage).play(&mut guesser), Status::Won(_))
    });
    let percent = 100.0 * wins.count() as f64 / ATTEMPTS as f64;
    println!("{}, stage {}: {percent}%", game.id(), stage + 1);
    assert!(percent < 20.0);
}

#[test]
fn guessing_wins_under_a_fifth_of_attempts_at_each_overtime_level() {
    let game = overtime();
    (0..game.stages().len()).for_each(|stage| assert_guessing_seldom_wins(&game, stage));
}

#[test]
fn guessing_wins_under_a_fifth_of_endless_devices_from_difficulty_three() {
    (3..=5).for_each(|difficulty| {
        assert_guessing_seldom_wins(&generated("defuse", json!({ "difficulty": difficulty }), 1).unwrap(), 0)
    });
}
