//! Times the loading of stories that are ten and fifty times the usual size.
//!
//! `cargo run -p two-keys-tests --example story_load_time`

use std::time::{Duration, Instant};

use two_keys_rules::load::{MAX_FILE_BYTES, load};
use two_keys_tests::files::built_in_file;

const RUNS: usize = 9;

fn main() {
    let mut usual = None;
    for times in [1, 10, 50] {
        let file = enlarged(times);
        assert!(file.len() <= MAX_FILE_BYTES);
        let time = fastest_load(&file);
        let ratio = time.as_secs_f64() / usual.get_or_insert(time).as_secs_f64();
        println!("{times:>2} x the chapters, {:>4} KiB: {time:>8.1?}, {ratio:.1} x the time", file.len() / 1024);
    }
}

/// Dead Air with its chapters repeated, under new ids.
fn enlarged(times: usize) -> String {
    let (head, rest) = built_in_file("dead-air").split_once("\nchapters:\n").expect("it has chapters");
    let (chapters, finale) = rest.split_once("\nfinale:\n").expect("it has a finale");
    let copies: String = (1..times).map(|copy| chapters.replace("- id: ", &format!("- id: copy{copy}-"))).collect();
    format!("{head}\nchapters:\n{chapters}{copies}\nfinale:\n{finale}")
}

fn fastest_load(file: &str) -> Duration {
    let time = |_| {
        let start = Instant::now();
        let loaded = load(file.as_bytes());
        let time = start.elapsed();
        assert!(loaded.game.is_some(), "{:?}", loaded.diagnostics);
        time
    };
    (0..RUNS).map(time).min().unwrap_or_default()
}
