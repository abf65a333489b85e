//! Players who do not talk. Each guesses as well as anyone could, and never repeats a mistake.

use std::collections::{HashMap, HashSet};

use rand::seq::IndexedRandom;
use rand::{Rng as _, SeedableRng};
use serde_json::{Value, json};
use two_keys_rules::{ByRole, Clock, Game, Rng, Role, Status};
use two_keys_tests::bots::defuse::live::{first_step, loads, squares, steerer};
use two_keys_tests::bots::defuse::reading::{Manual, texts};
use two_keys_tests::bots::defuse::{instruments, next_module};
use two_keys_tests::bots::{Bot, Step};
use two_keys_tests::files::generated;
use two_keys_tests::playing::Bench;

use super::rig::*;

const ATTEMPTS: u64 = 400;
/// It is allowed to spot the password as one of only this many English words on the wheels.
const WORDS_SPOTTED: usize = 4;

/// Only there to end the loop. It is far more than any attempt has.
const MOST_REFUSALS: usize = 1000;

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
    fn step(&mut self, views: &ByRole<Value>, clock: Clock) -> Step {
        let panel = next_module(&views.a, clock);
        if let Some(instrument) = instruments(&views.b).find(|it| it["position"] == panel["position"]) {
            let (role, mut action) = self.at_both_ends(panel, instrument);
            action["module"] = panel["position"].clone();
            return Step::Act(role, action);
        }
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

impl<'a> Guesser<'a> {
    fn new(manual: &'a Manual, seed: u64) -> Self {
        Self { rng: Rng::seed_from_u64(!seed), manual, tried: HashSet::new(), pads: HashMap::new(), has_waited: false }
    }

    /// Each goes by their own end, but they are allowed to take turns perfectly, and to head for the same prize.
    /// The engine refuses a repeated mistake, so that costs only the time.
    fn at_both_ends(&mut self, face: &Value, instrument: &Value) -> (Role, Value) {
        let rng = &mut self.rng;
        match face["kind"].as_str().unwrap() {
            "scope" if face["trace"] == face["ghost"] => (Role::A, json!({ "type": "lock" })),
            "scope" => {
                // Like an odometer, which shows every trace once.
                let count = face["twists"].as_u64().unwrap() + 1;
                let knob = 1 + [5, 25].into_iter().filter(|&period| count.is_multiple_of(period)).count();
                (Role::B, json!({ "type": "twist", "knob": knob, "by": 1 }))
            }
            "scales" => {
                let (role, end) = if face["pan"].is_null() { (Role::A, face) } else { (Role::B, instrument) };
                let [first, second] = *loads(end).choose(rng).unwrap();
                (role, json!({ "type": "load", "first": first, "second": second }))
            }
            "claw" => {
                let goal = face["prizes"][face["faults"].as_u64().unwrap() as usize % 3]["square"].as_str().unwrap();
                let claw = face["claw"].as_str().unwrap();
                let is_new = self.tried.insert(format!("{} {} {claw}", face["position"], face["faults"]));
                // A player knows no bar that is in their own way.
                let way = match first_step(claw, goal, &[], &[]) {
                    None => return (Role::A, json!({ "type": "grab" })),
                    Some(way) if is_new => way,
                    Some(_) => *["left", "right", "up", "down"].choose(rng).unwrap(),
                };
                (steerer(way), json!({ "type": "steer", "way": way }))
            }
            "sonar" => (Role::A, json!({ "type": "drill", "square": squares(5, 4).choose(rng) })),
            "boiler" => (Role::B, json!({ "type": "vent", "valve": rng.random_range(1..=4) })),
            "twinLocks" => {
                let role = if face["turnedUntil"].is_null() { Role::A } else { *Role::BOTH.choose(rng).unwrap() };
                (role, json!({ "type": "turn", "key": rng.random_range(1..=6) }))
            }
            kind => panic!("the guessers do not know `{kind}`"),
        }
    }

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
        let mut guesser = Guesser::new(&manual, seed);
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

/// Whether a stage is won when only these roles move, at a move a second. A refused move takes no time.
fn wins_in_silence(mut bench: Bench, mut guesser: Guesser<'_>, movers: &[Role]) -> bool {
    let mut refusals = 0;
    while bench.attempt.status() == Status::Playing && refusals < MOST_REFUSALS {
        match guesser.step(&bench.views(), bench.attempt.clock(bench.now)) {
            Step::Act(role, _) if !movers.contains(&role) => return false,
            Step::Act(role, action) if bench.act(role, &action).is_err() => refusals += 1,
            Step::Act(..) => bench.wait(1000),
            Step::Wait(ms) => bench.wait(ms),
        }
    }
    matches!(bench.attempt.status(), Status::Won(_))
}

#[test]
fn with_instruments_neither_role_alone_nor_both_in_silence_win_a_fifth_of_attempts() {
    let endless = |difficulty| generated("defuse", json!({ "difficulty": difficulty, "pool": "all" }), 1).unwrap();
    for game in (3..=5).map(endless).chain([all_hands()]) {
        let manual = Manual::read(&manual_of(&game));
        let game = without_manual(&game);
        for stage in 0..game.stages().len() {
            let attempts = deals(6);
            let wins = [&[Role::A][..], &[Role::B], &Role::BOTH].map(|movers| {
                let wins =
                    |&seed: &u64| wins_in_silence(Bench::deal(&game, seed, stage), Guesser::new(&manual, seed), movers);
                (0..attempts).filter(wins).count() as u64
            });
            println!("{}, stage {}: A, B and both win {wins:?} of {attempts}", game.id(), stage + 1);
            assert!(wins.iter().all(|wins| wins * 5 < attempts));
        }
    }
}
