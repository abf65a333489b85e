//! The built-in games: enough prompts, none alike, and bars that luck rarely clears.

use std::collections::HashSet;

use rand::SeedableRng;
use serde_json::{Value, json};
use two_keys_rules::story::fold;
use two_keys_rules::{Rng, Status};
use two_keys_tests::bots::sync::{KIT, random_answer};
use two_keys_tests::files::{built_in_file, game_from};
use two_keys_tests::playing::Bench;

use super::rig::{exchange, prompt};

const NAPKIN: &str = "in-sync-on-a-napkin";
const GAMES: [&str; 3] = ["in-sync", "in-sync-deep-cuts", NAPKIN];

fn prompts_of(id: &str) -> Vec<Value> {
    let file: Value = serde_yaml::from_str(built_in_file(id)).unwrap();
    file["rounds"].as_array().unwrap().iter().flat_map(|round| round["prompts"].as_array().unwrap().clone()).collect()
}

#[test]
fn each_game_has_at_least_120_prompts_and_no_two_share_half_their_long_words() {
    let games = GAMES.map(prompts_of);
    assert!(games.iter().all(|prompts| prompts.len() >= 120));
    let long_words = |prompt: &Value| -> HashSet<String> {
        let text = prompt.as_object().unwrap().values().map(Value::to_string).collect::<Vec<_>>().join(" ");
        text.split([' ', ',']).map(fold).filter(|word| word.len() > 3 && word != "subject").collect()
    };
    let all: Vec<_> = games.iter().flatten().map(|prompt| (&prompt["text"], long_words(prompt))).collect();
    for (index, (text, words)) in all.iter().enumerate() {
        for (other_text, others) in &all[..index] {
            let shared = words.intersection(others).count();
            assert!(2 * shared < words.union(others).count(), "{text} is like {other_text}");
        }
    }
}

/// Each half of the bot reads only its own view, so the clue is all that passes between them.
#[test]
fn clues_alone_win_every_deal() {
    let game = game_from(built_in_file(NAPKIN));
    let deals = if std::env::var_os("THOROUGH").is_some() { 1000 } else { 25 };
    for (stage, seed) in (0..game.stages().len()).flat_map(|stage| (0..deals).map(move |seed| (stage, seed))) {
        let status = Bench::deal(&game, seed, stage).play((KIT.bot)("").as_mut());
        assert!(matches!(status, Status::Won(_)), "stage {stage}, seed {seed}");
    }
}

#[test]
fn only_the_game_with_clues_needs_a_link() {
    assert_eq!(GAMES.map(|id| game_from(built_in_file(id)).is_live()), [false, false, true]);
}

/// Luck at its best. On a dial that is the middle, where every band fits.
fn blind_answer(prompt: &Value, rng: &mut Rng) -> Value {
    if prompt["type"] == "dial" { json!(50) } else { random_answer(prompt, rng) }
}

/// With `--nocapture` it prints the figures in the docs.
#[test]
fn every_bar_is_well_above_what_random_answers_score() {
    const PLAYS: u32 = 500;
    for id in GAMES {
        let game = game_from(built_in_file(id));
        for (stage, info) in game.stages().iter().enumerate() {
            let (mut rng, mut wins, mut scores, mut bar) = (Rng::seed_from_u64(0), 0, Vec::new(), 0.0);
            for seed in 0..PLAYS {
                let mut bench = Bench::deal(&game, seed.into(), stage);
                while bench.attempt.status() == Status::Playing {
                    let asked = prompt(&bench);
                    if asked["clues"].is_object() {
                        bench.both(&json!({ "type": "clue", "value": "Hmm" }));
                    }
                    exchange(&mut bench, &blind_answer(&asked, &mut rng), &blind_answer(&asked, &mut rng));
                }
                let view = bench.views().a;
                wins += u32::from(bench.attempt.status() != Status::Lost);
                scores.extend(view["scores"].as_array().unwrap().iter().filter_map(Value::as_f64));
                bar = view["bar"].as_f64().unwrap();
            }
            let (chance, luck) = (scores.iter().sum::<f64>() / scores.len() as f64, f64::from(wins) / f64::from(PLAYS));
            println!("{id} {}: bar {bar}, chance {chance:.2}, won by luck {luck:.2}", info.id);
            assert!(bar >= chance + 0.15 && luck < 0.2);
        }
    }
}
