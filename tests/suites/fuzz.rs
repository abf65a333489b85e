//! Runs each fuzz target on seeded mutations of its samples. `TWO_KEYS_FUZZ` sets the rounds for each target.
//! It also replays any inputs from `scripts/fuzz` that are kept in `fixtures/fuzz/<target>`.

use rand::seq::IndexedRandom;
use rand::{Rng as _, SeedableRng};
use two_keys_rules::Rng;
use two_keys_tests::fuzzing::{TARGETS, Target, mutate, target_named};
use two_keys_tests::repository;

#[test]
fn no_mutation_of_a_sample_finds_a_fault() {
    let rounds = std::env::var("TWO_KEYS_FUZZ").map_or(300, |rounds| rounds.parse().unwrap());
    for target in TARGETS {
        let (samples, mut rng) = ((target.samples)(), Rng::seed_from_u64(1));
        for sample in &samples {
            assert!(run(target, sample), "{} refuses its sample {sample}", target.name);
        }
        let finds = std::fs::read_dir(repository("tests/fixtures/fuzz").join(target.name));
        for find in finds.into_iter().flatten() {
            run(target, std::fs::read(find.unwrap().path()).unwrap());
        }
        let mut accepted = 0;
        for _ in 0..rounds {
            let sample = samples.choose(&mut rng).unwrap().clone();
            let input = (0..rng.random_range(1..4)).fold(sample, |input, _| mutate(&input, &mut rng));
            accepted += usize::from(run(target, input));
        }
        println!("{}: {accepted} of {rounds} accepted", target.name);
        assert!(accepted > 0, "{} never got past its parser", target.name);
    }
}

#[test]
fn a_game_file_with_a_line_missing_or_a_number_changed_is_refused_or_playable() {
    let target = target_named("game-file");
    for sample in (target.samples)() {
        let lines: Vec<&str> = sample.lines().collect();
        for (at, line) in lines.iter().enumerate() {
            let with_digits = |digits| line.replace(|letter: char| letter.is_ascii_digit(), digits);
            for changed in [String::new(), with_digits("0"), with_digits("99999")].iter().filter(|new| new != line) {
                run(target, [&lines[..at], &[changed.as_str()], &lines[at + 1..]].concat().join("\n"));
            }
        }
    }
}

fn run(target: &Target, input: impl AsRef<[u8]>) -> bool {
    let input = input.as_ref();
    std::panic::catch_unwind(|| (target.run)(input))
        .unwrap_or_else(|_| panic!("{} fails on:\n{}", target.name, String::from_utf8_lossy(input)))
}
