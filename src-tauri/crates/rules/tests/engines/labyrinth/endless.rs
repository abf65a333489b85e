//! Generated mazes: a pair wins them all, and an Explorer alone wins few.

use std::collections::HashSet;

use serde_json::json;
use two_keys_rules::labyrinth::Mazes;
use two_keys_rules::load::load;
use two_keys_rules::{Game, Status, Terms};
use two_keys_tests::bots::labyrinth::KIT;
use two_keys_tests::bots::labyrinth::pair::Pair;
use two_keys_tests::files::generated;
use two_keys_tests::playing::Bench;

use super::support::{Trial, fewest_steps_on_paper, file};

const MAZES_PER_DIFFICULTY: u64 = 200;
/// Checks that cost more than a game are made on this many of them.
const CLOSER_LOOKS: u64 = 40;

#[test]
fn a_pair_wins_a_thousand_generated_mazes_and_from_difficulty_3_an_explorer_alone_under_a_fifth() {
    let mut maps = HashSet::new();
    let mut easier_steps = 0;
    for difficulty in 1..=5 {
        let game = Mazes::Endless { difficulty };
        let (mut fewest, mut traps, mut most_oil, mut won_alone) = (0, 0, 0, 0);
        for seed in 0..MAZES_PER_DIFFICULTY {
            let trial = Trial::deal(&game, 0, seed);
            let played = trial.played_as_a_pair();
            let debrief = played.debrief();
            assert!(matches!(played.status(), Status::Won(_)), "difficulty {difficulty}, seed {seed}: {debrief:?}");
            fewest += debrief.fewest_steps;
            traps += debrief.traps_sprung;
            most_oil = most_oil.max(debrief.steps * 100 / trial.chart().rules.oil.unwrap());
            won_alone += u64::from(trial.is_won_alone(seed));
            maps.insert(debrief.map);
        }
        let mean = u64::from(fewest) / MAZES_PER_DIFFICULTY;
        println!("difficulty {difficulty}: route {mean}, traps {traps}, most oil {most_oil}%, won alone {won_alone}");
        assert!(difficulty < 3 || won_alone * 5 < MAZES_PER_DIFFICULTY);
        assert!(fewest > std::mem::replace(&mut easier_steps, fewest));
    }
    assert_eq!(maps.len(), 1000);
}

#[test]
fn a_generated_maze_passes_check_as_a_file_hides_its_start_and_has_news() {
    for (difficulty, seed) in (1..=5).flat_map(|difficulty| (0..CLOSER_LOOKS).map(move |seed| (difficulty, seed))) {
        let game = Mazes::Endless { difficulty };
        let trial = Trial::deal(&game, 0, seed);
        let (chart, truth) = (trial.chart(), trial.debrief());
        let keys = format!("oil: {}; landmarks: {}", chart.rules.oil.unwrap(), json!(truth.landmarks));
        assert_eq!(load(file(&keys, &truth.map.join(" ")).as_bytes()).diagnostics, []);

        let mut pair = Pair::new(&chart);
        pair.listen(&trial.chamber().unwrap());
        assert!(pair.guesses_left() >= 3, "{:#?}", truth.map);
        assert!(fewest_steps_on_paper(&truth.map) < truth.fewest_steps, "{:#?}", truth.map);
    }
}

#[test]
fn each_difficulty_is_an_endless_game_of_its_own_that_survives_a_save() {
    let generate = |difficulty| generated("labyrinth", json!({ "difficulty": difficulty }), 1);
    for difficulty in 1..=5 {
        let game = generate(difficulty).unwrap();
        assert!(game.is_endless());
        assert_eq!(game.id(), format!("endless-labyrinth-{difficulty}"));
        let first = Bench::deal(&game, 1, 0);
        assert_ne!(first.follow(Terms::fresh(1, 1)).views().b, first.views().b);

        let restored = Game::restore(game.snapshot()).unwrap();
        let mut bench = Bench { attempt: restored.restore_attempt(&first.attempt.snapshot()).unwrap(), now: 0 };
        assert_eq!(bench.views(), first.views());
        assert!(matches!(bench.play((KIT.bot)("").as_mut()), Status::Won(_)));
    }
    for difficulty in [0, 6, -1, 300] {
        assert_eq!(generate(difficulty).unwrap_err().reason, "bad-options");
    }
}

#[test]
fn a_generated_landmark_is_sent_and_saved_as_data() {
    let game = generated("labyrinth", json!({ "difficulty": 1 }), 0).unwrap();
    let bench = Bench::deal(&game, 0, 0);
    let chart = bench.views().b;
    let id = format!("labyrinth-landmark-{}", chart["landmarks"]["1"].as_str().unwrap());
    assert_eq!(chart["landmarkTexts"]["1"], json!({ "id": id }));
    assert_eq!(bench.attempt.snapshot()["maze"]["landmarks"], chart["landmarkTexts"]);
}
