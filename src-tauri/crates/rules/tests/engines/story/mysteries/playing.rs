//! Asking for a case, and what the table is told of it.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use two_keys_rules::story::{Content, Mechanism};
use two_keys_rules::{Game, Grade, Role, Status, Terms, engine_named};
use two_keys_tests::bots::story::{KIT, right_action};
use two_keys_tests::files::generated;
use two_keys_tests::playing::Bench;

use super::reading::{SETTINGS, case};

fn saved(game: &Game) -> Value {
    serde_json::to_value(game.snapshot()).unwrap()
}

pub fn content(game: &Game) -> Content {
    serde_json::from_value(saved(game)["content"].take()).unwrap()
}

#[test]
fn bad_options_are_refused_with_the_good_ones() {
    let story = engine_named("story").unwrap();
    for (options, words) in [
        (json!({ "difficulty": 0 }), "1, 2, 3, 4 or 5"),
        (json!({ "difficulty": 6 }), "1, 2, 3, 4 or 5"),
        (json!({ "difficulty": -257 }), "1, 2, 3, 4 or 5"),
        (json!({ "setting": "mars" }), "manor, club, moon or village"),
        (json!({ "setting": "" }), "manor, club, moon or village"),
        (json!({ "place": "moon" }), "`difficulty` or `setting`"),
        (json!({ "difficulty": "hard" }), "do not fit"),
    ] {
        let refusal = generated("story", options.clone(), 0).unwrap_err();
        assert!(refusal.reason == "bad-options" && refusal.message.contains(words), "{options}: {refusal:?}");
        assert_eq!((story.number_options)(&options).unwrap_err().message, refusal.message);
    }
}

#[test]
fn a_seed_chooses_the_setting_if_nobody_does() {
    let mut dealt = BTreeSet::new();
    for seed in 0..16 {
        let game = generated("story", json!({ "difficulty": 1 }), seed).unwrap();
        let setting = game.id().split('-').nth(1).unwrap().to_owned();
        assert_eq!(saved(&game), saved(&case(&setting, 1, seed)));
        dealt.insert(setting);
    }
    assert_eq!(dealt, SETTINGS.map(str::to_owned).into());
}

#[test]
fn a_deal_code_holds_the_options_in_six_bits() {
    let story = engine_named("story").unwrap();
    for (setting, difficulty, number) in
        [(None, 1, 1), (Some("manor"), 1, 9), (Some("club"), 2, 18), (Some("moon"), 3, 27), (Some("village"), 5, 37)]
    {
        let options = json!({ "setting": setting, "difficulty": difficulty });
        assert_eq!((story.number_options)(&options).unwrap(), number);
        let numbered = (story.generate_numbered)(number, 7).unwrap();
        assert_eq!(saved(&numbered), saved(&generated("story", options, 7).unwrap()));
    }
    for unknown in [0, 6, 8, 15, 41, 63, u32::MAX] {
        assert!((story.generate_numbered)(unknown, 7).is_none(), "{unknown}");
    }
}

#[test]
fn the_cases_of_a_setting_and_difficulty_share_one_key() {
    let keys = |game: &Game| {
        let keys = game.stages().iter().filter_map(|stage| Some((stage.id.clone(), stage.key_name.clone()?)));
        (game.id().to_owned(), Vec::from_iter(keys))
    };
    let [one, other, harder] = [case("moon", 1, 1), case("moon", 1, 2), case("moon", 2, 1)];
    assert_eq!(keys(&one), ("case-moon-1".into(), vec![("finale".into(), "Novice's Key to the Moon".into())]));
    assert_eq!(keys(&one), keys(&other));
    assert_ne!(one.id(), harder.id());
    assert_ne!(content(&one), content(&other));
    assert!(!one.is_endless() && !one.is_live());
}

#[test]
fn a_saved_case_is_played_on_and_its_key_counts_every_chapter() {
    for (hints, grade) in [(0, Grade::Gold), (1, Grade::Silver), (3, Grade::Bronze)] {
        let game = Game::restore(serde_json::from_value(saved(&case("club", 2, 5))).unwrap()).unwrap();
        let (content, mut bench, mut status) = (content(&game), Bench::deal(&game, 5, 0), Status::Playing);
        (0..hints).for_each(|_| _ = bench.both(&json!({ "type": "hint" })));
        for stage in 0..game.stages().len() {
            if stage > 0 {
                bench = bench.follow(Terms::fresh(5, stage));
            }
            let view = bench.views().b.to_string();
            assert!((KIT.forbidden_fields)(Role::B).iter().all(|field| !view.contains(&format!("\"{field}\":"))));
            status = bench.both(&right_action(&content.stage(stage).lock.mechanism, Role::A));
        }
        assert_eq!(status, Status::Won(grade));
    }
}

#[test]
fn only_the_third_hint_gives_the_answer() {
    for (setting, seed) in SETTINGS.into_iter().zip(0..) {
        let content = content(&case(setting, 5, seed));
        for lock in content.chapters.iter().chain([&content.finale]).map(|chapter| &chapter.lock) {
            let (options, id) = match &lock.mechanism {
                Mechanism::Choice { options, answers } => (options, &answers[0]),
                Mechanism::Accusation { questions, solution } => (&questions[0].options, &solution[0]),
                other => panic!("{other:?}"),
            };
            let right = options.iter().find(|option| option.id == *id).unwrap();
            let gives = |hint: &String| hint.to_lowercase().contains(&format!("**{}**", right.label.to_lowercase()));
            assert_eq!(Vec::from_iter(lock.hints.iter().map(gives)), [false, false, true], "{:?}", lock.hints);
        }
    }
}
