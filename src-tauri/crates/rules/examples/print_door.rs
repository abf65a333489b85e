//! Prints one role's page of a door of the house, dealt from a sample keyring, for proofreading and the blind test:
//! `cargo run -p two-keys-rules --example print_door -- DOOR ROLE STAGE SEED [--answers]`. Doors and stages count from 1.

#[path = "../tests/engines/house/sample.rs"]
mod sample;

use std::error::Error;

use two_keys_rules::story::house;
use two_keys_rules::{Names, Role, Terms};
use two_keys_tests::bots::story::content;

const USAGE: &str = "Usage: print_door DOOR A|B STAGE SEED [--answers]";

fn main() -> Result<(), Box<dyn Error>> {
    let (flags, arguments): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|it| it == "--answers");
    let [door, role, stage, seed] = arguments.as_slice() else { return Err(USAGE.into()) };
    let role = Role::BOTH.into_iter().find(|known| known.to_string().eq_ignore_ascii_case(role)).ok_or(USAGE)?;
    let (door, stage, seed): (usize, usize, u64) = (door.parse()?, stage.parse()?, seed.parse()?);

    let ring = sample::sample_ring();
    let game = house::deal(door, &ring, 0, seed).map_err(|refusal| refusal.message)?;
    let stage = stage.checked_sub(1).filter(|&stage| stage < game.stages().len()).ok_or("There is no such stage.")?;
    let names = Names { a: "Alex".to_owned(), b: "Sam".to_owned() };
    println!("# {}\n\n{}", game.header().title, names.fill_markdown(&game.header().intro));
    println!("{}", game.deal(Terms::fresh(seed, stage)).print(role, &names));

    if !flags.is_empty() {
        let story = content(&house::file(door, &ring, 0, seed).map_err(|refusal| refusal.message)?);
        let chapter = story.stage(stage);
        println!("## Hints, of which the last is the answer\n");
        for hint in &chapter.lock.hints {
            println!("{}\n", names.fill_markdown(hint));
        }
        let is_last = stage == story.chapters.len();
        let ending = if is_last { &story.success_ending } else { &chapter.success_text };
        println!("## Once it opens\n\n{}", names.fill_markdown(ending));
    }
    Ok(())
}
