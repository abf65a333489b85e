//! Builds a device for a level.

use rand::Rng as _;
use rand::seq::{IndexedRandom, SliceRandom};

use super::device::{
    Button, Casing, Indicator, KEYS, Keypad, Kind, LETTERS_ON_A_WHEEL, Module, Morse, Pad, Passwords, SayItBack, Wires,
};
use super::game::{Design, Game, Level};
use super::parts::CasingParts;
use super::ruleset::Ruleset;
use super::state::{Slot, State};
use super::timer::Timer;
use crate::Rng;
use crate::engine::stage_at;

pub fn deal(game: &Game, stage: usize, rng: &mut Rng) -> State {
    let level = stage_at(&game.levels, stage);
    let casing = casing(&game.design.casing, rng);
    let modules = kinds(level, rng).into_iter().filter_map(|kind| module(&game.design, kind, rng));
    State {
        casing,
        slots: modules.map(|module| Slot { module, solved: false }).collect(),
        timer: Timer {
            limit_ms: level.time_ms(),
            speed_up_per_strike: game.speed_up_per_strike,
            strikes: Vec::new(),
            stopped_at: None,
        },
        max_strikes: level.max_strikes,
        mistakes: Vec::new(),
    }
}

/// `count` of the items in a random order, or all of them if there are fewer.
pub fn some_of<T: Clone>(items: &[T], count: usize, rng: &mut Rng) -> Vec<T> {
    let mut items = items.to_vec();
    items.shuffle(rng);
    items.truncate(count);
    items
}

/// `count` picks, among which an item may repeat.
fn picks<T: Clone>(items: &[T], count: usize, rng: &mut Rng) -> Vec<T> {
    (0..count).filter_map(|_| items.choose(rng).cloned()).collect()
}

/// No kind is drawn twice until every kind has been drawn once.
fn kinds(level: &Level, rng: &mut Rng) -> Vec<Kind> {
    let Some(count) = level.draw else { return level.modules.clone() };
    (0..count).flat_map(|_| some_of(&level.modules, count, rng)).take(count).collect()
}

fn casing(parts: &CasingParts, rng: &mut Rng) -> Casing {
    let mut serial = picks(&parts.serial.characters(), parts.serial.length.saturating_sub(1), rng);
    serial.extend(parts.serial.digits().choose(rng));
    let batteries = rng.random_range(parts.batteries.values());
    let names = some_of(&parts.indicators.labels, rng.random_range(parts.indicators.count.values()), rng);
    let indicators = names.into_iter().map(|name| Indicator { name, lit: rng.random() }).collect();
    Casing { serial: serial.into_iter().collect(), batteries, indicators }
}

/// None only if a list is empty, which `check` rules out.
fn module(Design { modules: parts, ruleset, .. }: &Design, kind: Kind, rng: &mut Rng) -> Option<Module> {
    Some(match kind {
        Kind::Wires => Module::Wires(Wires {
            colors: picks(&parts.wires.colors, rng.random_range(parts.wires.count.values()), rng),
            cut: Vec::new(),
        }),
        Kind::Button => Module::Button(Button {
            label: parts.button.labels.choose(rng)?.clone(),
            color: parts.button.colors.choose(rng)?.clone(),
            strip: parts.button.strip_colors.choose(rng)?.clone(),
            held_since: None,
        }),
        Kind::Keypad => {
            Module::Keypad(Keypad { symbols: some_of(ruleset.keypad.choose(rng)?, KEYS, rng), pressed: Vec::new() })
        }
        Kind::Passwords => Module::Passwords(Passwords { wheels: wheels(ruleset, rng)?, tried: Vec::new() }),
        Kind::Morse => {
            let words: Vec<_> = ruleset.morse.keys().collect();
            Module::Morse(Morse { word: (*words.choose(rng)?).clone(), tried: Vec::new() })
        }
        Kind::SayItBack => Module::SayItBack(SayItBack {
            sequence: picks(&Pad::ALL, rng.random_range(parts.say_it_back.length.values()), rng),
            shown: 1,
            answered: 0,
        }),
    })
}

/// Starts from one word, and adds only letters that complete no other. Letters of other words come first, as decoys.
fn wheels(ruleset: &Ruleset, rng: &mut Rng) -> Option<Vec<String>> {
    const DECOYS_TRIED: usize = 4;
    let mut wheels: Vec<String> = ruleset.passwords.choose(rng)?.0.chars().map(String::from).collect();
    let alphabet: Vec<char> = ('A'..='Z').collect();
    for at in some_of(&(0..wheels.len()).collect::<Vec<_>>(), wheels.len(), rng) {
        let decoys = ruleset.passwords.choose_multiple(rng, DECOYS_TRIED).filter_map(|word| word.0.chars().nth(at));
        for letter in decoys.chain(some_of(&alphabet, alphabet.len(), rng)) {
            if wheels[at].len() < LETTERS_ON_A_WHEEL && !wheels[at].contains(letter) {
                wheels[at].push(letter);
                if ruleset.passwords_on(&wheels).nth(1).is_some() {
                    wheels[at].pop();
                }
            }
        }
        wheels[at] = some_of(&wheels[at].chars().collect::<Vec<_>>(), LETTERS_ON_A_WHEEL, rng).into_iter().collect();
    }
    Some(wheels)
}
