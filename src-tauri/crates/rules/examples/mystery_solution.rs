//! Prints a dealt mystery's solution and summing-up, for marking a blind test.
//!
//! `cargo run -p two-keys-rules --example mystery_solution '{"setting":"moon","difficulty":3}' 7`

use std::error::Error;

use two_keys_rules::story::Content;
use two_keys_rules::{Names, engine_named};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [options, seed] = &arguments[..] else { return Err("give the options as JSON, and a seed".into()) };
    let story = engine_named("story").ok_or("there is no story engine")?;
    let game = (story.generate)(&serde_json::from_str(options)?, seed.parse()?).map_err(|refusal| refusal.message)?;
    let content: Content = serde_json::from_value(serde_json::to_value(game.snapshot())?["content"].take())?;
    let names = Names::from_fn(|role| game.header().roles[role].name.clone());
    println!("{}\n{}", content.reveal.unwrap_or_default(), names.fill_markdown(&content.success_ending));
    Ok(())
}
