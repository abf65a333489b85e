//! Mutated files and moves of the rounds with clues, which the starter file has only as comments.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use two_keys_rules::{Rng, Role};
use two_keys_tests::files::game_from;
use two_keys_tests::fuzzing::{mutate, target_named};
use two_keys_tests::playing::{Bench, names};

use super::rig::{DIAL, SKETCH, every_type};

fn rounds() -> usize {
    if std::env::var_os("THOROUGH").is_some() { 3000 } else { 150 }
}

#[test]
fn a_mutated_file_is_refused_or_playable() {
    let file = every_type();
    let (header, rounds_with_clues) = (file.split_once("\nrounds:").unwrap().0, file.find("  - id: dial-in").unwrap());
    let mut rng = Rng::seed_from_u64(1);
    let mutants = (0..rounds()).map(|_| format!("{header}\nrounds:\n{}", mutate(&file[rounds_with_clues..], &mut rng)));
    assert!(mutants.filter(|file| (target_named("game-file").run)(file.as_bytes())).count() > 0);
}

#[test]
fn a_mutated_move_changes_nothing_or_can_be_shown_and_saved() {
    let samples = [
        json!({ "type": "clue", "value": "Twenty-one of the café's 3rd-best ½ pies" }),
        json!({ "type": "clue", "value": [[0, 0, 99, 99, 5, 80], [7, 7]], "prompt": 1 }),
        json!({ "type": "answer", "value": 2 }),
        json!({ "type": "keep", "number": 1, "kept": true }),
    ];
    let (game, mut rng, mut taken) = (game_from(&every_type()), Rng::seed_from_u64(1), 0);
    for stage in [DIAL, SKETCH].into_iter().cycle().take(rounds() / 5) {
        let mut bench = Bench::deal(&game, 0, stage);
        for role in Role::BOTH.into_iter().cycle().take(30) {
            let text = mutate(&samples.choose(&mut rng).unwrap().to_string(), &mut rng);
            let before = bench.attempt.snapshot();
            if bench.act(role, &serde_json::from_str(&text).unwrap_or(Value::Null)).is_err() {
                assert_eq!(bench.attempt.snapshot(), before, "{text}");
                continue;
            }
            let copy = game.restore_attempt(&bench.attempt.snapshot()).unwrap();
            assert_eq!(copy.print(role, &names()), bench.attempt.print(role, &names()), "{text}");
            taken += 1;
        }
    }
    assert!(taken > 0);
}
