//! Times the dealing of mysteries: `cargo run --release -p two-keys-rules --example mystery_deal_time [SEEDS]`.

use std::error::Error;
use std::time::Instant;

use serde_json::json;
use two_keys_rules::engine_named;

fn main() -> Result<(), Box<dyn Error>> {
    let seeds = std::env::args().nth(1).map_or(Ok(1000), |seeds| seeds.parse::<u64>())?.max(1);
    let story = engine_named("story").ok_or("there is no story engine")?;
    let time = |difficulty: u8, seed| {
        let began = Instant::now();
        let dealt = (story.generate)(&json!({ "difficulty": difficulty }), seed);
        dealt.map(|_| began.elapsed()).map_err(|refusal| refusal.message)
    };
    println!("The first deal, which parses its setting: {:.1?}", time(1, 0)?);
    for difficulty in 1..=5 {
        // The quicker of two runs, since other programs only ever add time.
        let quicker = |seed| Ok((time(difficulty, seed)?.min(time(difficulty, seed)?), seed));
        let mut times = (0..seeds).map(quicker).collect::<Result<Vec<_>, String>>()?;
        times.sort();
        let ((median, _), (worst, seed)) = (times[times.len() / 2], times[times.len() - 1]);
        println!("Difficulty {difficulty}, {seeds} seeds: median {median:.1?}, worst {worst:.1?} (seed {seed})");
    }
    Ok(())
}
