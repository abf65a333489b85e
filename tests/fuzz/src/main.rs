//! Runs the target that `TWO_KEYS_TARGET` names, on the corpus in `TWO_KEYS_CORPUS`. With no target, lists them all.

#![no_main]

use std::path::PathBuf;
use std::sync::LazyLock;

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use rand::SeedableRng;
use two_keys_rules::Rng;
use two_keys_tests::fuzzing::{TARGETS, Target, mutate, target_named};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let Ok(name) = std::env::var("TWO_KEYS_TARGET") else {
        TARGETS.iter().for_each(|target| println!("{}", target.name));
        std::process::exit(0);
    };
    target_named(&name)
});

fuzz_target!(init: write_samples(), |input: &[u8]| {
    (TARGET.run)(input);
});

// Half of the mutations are libFuzzer's own, which know nothing of JSON or YAML.
fuzz_mutator!(|buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let text = str::from_utf8(&buffer[..size]).ok().filter(|_| seed.is_multiple_of(2));
    match text.map(|text| mutate(text, &mut Rng::seed_from_u64(seed.into()))).filter(|text| text.len() <= max_size) {
        Some(text) => {
            buffer[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        None => fuzzer_mutate(buffer, size, max_size),
    }
});

fn write_samples() {
    for (number, sample) in (TARGET.samples)().iter().enumerate() {
        let corpus = PathBuf::from(std::env::var_os("TWO_KEYS_CORPUS").expect("TWO_KEYS_CORPUS names a folder"));
        std::fs::write(corpus.join(format!("sample-{number}")), sample).expect("the corpus can be written");
    }
}
