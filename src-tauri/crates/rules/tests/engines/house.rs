//! The house: that every door is fair for any keyring, and that the keys' own text stays text.

mod page;
mod rings;
mod sample;
mod solvers;

use std::collections::BTreeSet;

use pulldown_cmark::{Event, Parser, Tag};
use serde_json::{Value, json};
use two_keys_rules::load::load;
use two_keys_rules::story::house::{DOORS, HeldKey, deal, file};
use two_keys_rules::{Game, Grade, Role, Status};
use two_keys_tests::bots::story::{KIT, answer};
use two_keys_tests::playing::Bench;

use page::Page;
use rings::rings;
use sample::sample_ring;
use solvers::SOLVERS;

/// Each seed takes the next ring, so the default run meets every ring at every door.
fn is_fair_for_every_ring(door: usize) {
    let rings = rings(DOORS[door - 1]);
    let seeds = if std::env::var_os("THOROUGH").is_some() { 1000 } else { 2 * rings.len() };
    for (seed, (ring, keys)) in (0..).zip(rings.iter().cycle().take(seeds)) {
        let game = deal(door, keys, 60, seed).unwrap();
        assert_eq!(game.stages().len(), SOLVERS[door - 1].len());
        for (stage, solve) in SOLVERS[door - 1].iter().enumerate() {
            let place = format!("door {door}, stage {stage}, seed {seed}, {ring}");
            let mut bench = Bench::deal(&game, seed, stage);
            let views = bench.views();
            let found = Vec::from_iter(solve(&Page::new(&views, &Role::BOTH)));
            assert_eq!(found.len(), 1, "{place}: {found:?}");
            for role in Role::BOTH {
                let alone = solve(&Page::new(&views, &[role]));
                assert!(alone.len() >= 4, "{place}: {role} is left with {alone:?}");
            }
            let action = match views.a["lock"]["input"]["type"].as_str().unwrap() {
                "accusation" => {
                    json!({ "type": "accuse", "answers": { "doors": "years-back", "boy": "all", "house": found[0][0] } })
                }
                _ => answer(&found[0]),
            };
            for role in Role::BOTH {
                if bench.attempt.status() == Status::Playing {
                    bench.act(role, &action).unwrap();
                }
            }
            assert_eq!(bench.attempt.status(), Status::Won(Grade::Gold), "{place}");
        }
    }
}

#[test]
fn the_first_door_is_fair() {
    is_fair_for_every_ring(1);
}

#[test]
fn the_second_door_is_fair() {
    is_fair_for_every_ring(2);
}

#[test]
fn the_third_door_is_fair() {
    is_fair_for_every_ring(3);
}

#[test]
fn the_fourth_door_is_fair() {
    is_fair_for_every_ring(4);
}

fn snapshot(game: &Game) -> Value {
    serde_json::to_value(game.snapshot()).unwrap()
}

#[test]
fn every_door_passes_check_and_the_story_bot_wins_it() {
    for door in 1..=4 {
        for keys in [sample_ring(), rings::hostile(60)] {
            let file = file(door, &keys, 0, 7).unwrap();
            // A backslash in a key's name is escaped, which `check` takes for an author's slip.
            let mut diagnostics = load(file.as_bytes()).diagnostics;
            diagnostics.retain(|it| !(it.message.contains("backslash") && keys[0].name.contains('\\')));
            assert_eq!(diagnostics, [], "door {door}");
            let game = deal(door, &keys, 0, 7).unwrap();
            for stage in 0..game.stages().len() {
                assert_eq!(Bench::deal(&game, 7, stage).play(&mut *(KIT.bot)(&file)), Status::Won(Grade::Gold));
            }
        }
    }
}

#[test]
fn a_door_keeps_its_ids_and_awards_one_key_at_its_end() {
    let expected = [
        (vec!["hooks", "pantry"], "Teapot Key"),
        (vec!["voyage", "weights"], "Anchor Key"),
        (vec!["pins", "claims"], "Forge Key"),
        (vec!["sluices", "search", "finale"], "Spare Key"),
    ];
    for (door, (ids, key)) in (1..).zip(expected) {
        let game = deal(door, &sample_ring(), 0, 1).unwrap();
        assert_eq!(game.id(), format!("house:{door}"));
        assert!(!game.is_live());
        assert_eq!(Vec::from_iter(game.stages().iter().map(|stage| stage.id.as_str())), ids);
        let (last, earlier) = game.stages().split_last().unwrap();
        assert_eq!(last.key_name.as_deref(), Some(key));
        assert!(earlier.iter().all(|stage| stage.key_name.is_none()));
        assert_eq!(snapshot(&Game::restore(game.snapshot()).unwrap()), snapshot(&game));
    }
}

#[test]
fn an_unknown_door_and_too_few_keys_are_refused() {
    let ring = sample_ring();
    for door in [0, 5, usize::MAX] {
        assert_eq!(deal(door, &ring, 0, 0).unwrap_err().reason, "no-such-door");
    }
    for (door, needed) in (1..).zip(DOORS) {
        let refusal = deal(door, &ring[..needed - 1], 0, 0).unwrap_err();
        assert_eq!(refusal.reason, "too-few-keys");
        assert_eq!(
            refusal.message,
            format!("This door takes {needed} keys, and you have won {} together.", needed - 1)
        );
    }
}

#[test]
fn a_deal_depends_on_the_seed_and_not_on_the_order_of_the_keys() {
    let keys: Vec<_> = sample_ring().into_iter().map(|key| HeldKey { won_at: 1_800_000_000, ..key }).collect();
    let reversed: Vec<_> = keys.iter().rev().cloned().collect();
    for door in 1..=4 {
        let dealt = file(door, &keys, 0, 3).unwrap();
        assert_eq!(dealt, file(door, &reversed, 0, 3).unwrap());
        assert_ne!(dealt, file(door, &keys, 0, 4).unwrap());
    }
}

#[test]
fn the_story_notices_the_first_key_on_the_pairs_own_date() {
    let told = |keys: &[HeldKey], offset| snapshot(&deal(1, keys, offset, 0).unwrap()).to_string();
    let mut ring = sample_ring();
    assert!(told(&ring, 0).contains("ever won together: your **Larder Key**, from “A Table for Two”"));
    assert!(told(&ring, 0).contains("No. 2: **Street Key**, silver, from “A Table for Two”, won on 14 February 2026."));
    assert!(told(&ring, 600).contains("You won that on 15 February 2026"));
    ring[0].won_at = 0;
    assert!(told(&ring, i32::MIN).contains("You won that on a day that the clock will not discuss"));
}

fn texts<'a>(value: &'a Value, found: &mut Vec<&'a str>) {
    match value {
        Value::String(text) => found.push(text),
        Value::Array(items) => items.iter().for_each(|item| texts(item, found)),
        Value::Object(fields) => fields.values().for_each(|field| texts(field, found)),
        _ => {}
    }
}

#[test]
fn no_slot_is_left_unfilled() {
    let gold: Vec<_> = sample_ring().into_iter().map(|key| HeldKey { grade: Grade::Gold, ..key }).collect();
    for door in 1..=4 {
        for keys in [&sample_ring(), &gold] {
            let story = snapshot(&deal(door, keys, 0, 5).unwrap());
            let mut found = Vec::new();
            texts(&story, &mut found);
            for text in found {
                assert!(!text.replace("{A}", "").replace("{B}", "").contains('{'), "{text}");
                assert!(!text.contains("all-gold") && !text.contains("not-gold"), "{text}");
            }
        }
    }
}

#[test]
fn a_keys_name_is_never_markup_a_slot_or_a_player() {
    let text = "{A}{first}`x`[l](u)<b>*e*\n# h\u{202e}";
    let key = |key| HeldKey { name: text.to_owned(), game_title: text.to_owned(), ..key };
    let keys: Vec<_> = sample_ring().into_iter().map(key).collect();
    let views = Bench::deal(&deal(1, &keys, 0, 0).unwrap(), 0, 0).views();
    let mut shown = BTreeSet::new();
    for event in Parser::new(views.a["chapter"]["clues"][0]["body"].as_str().unwrap().split("\n\n").next().unwrap())
        .collect::<Vec<_>>()
        .split(|event| *event == Event::Start(Tag::Item))
        .skip(1)
    {
        let piece = |event: &Event<'_>| match event {
            Event::Text(text) => text.replace('\u{2060}', ""),
            Event::Start(Tag::Strong) | Event::End(_) => String::new(),
            markup => panic!("{markup:?}"),
        };
        shown.insert(event.iter().map(piece).collect::<String>());
    }
    assert_eq!(shown.len(), 5);
    assert!(shown.iter().all(|line| line.matches("{A}{first}'x'[l](u)<b>*e* # h").count() == 2), "{shown:?}");
}
