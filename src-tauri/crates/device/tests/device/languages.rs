//! Two seats at one table, each in its own language.

use serde_json::{Value, json};
use two_keys_rules::{Library, Role};
use two_keys_table::Phase;
use two_keys_tests::world::{ALEX, SAM, World};

use crate::household::{Household, go_on};

const BOTH: [usize; 2] = [SAM, ALEX];
const FIRST_STORY: &str = "a-table-for-two";

fn read_in(home: &mut Household, node: usize, language: &str) {
    home.ok(node, json!({ "type": "settings", "language": language }));
}

/// Alex reads Spanish.
fn mixed_table(host: usize, guest: usize) -> Household {
    let mut home = Household(World::of_strangers(0, Library::built_in(), 3));
    read_in(&mut home, ALEX, "es-MX");
    home.sit_down(host, guest);
    home
}

fn answer(text: &str) -> Value {
    json!({ "type": "act", "action": { "type": "answer", "text": text } })
}

#[test]
fn each_seat_reads_its_own_language_whoever_hosts_and_a_key_has_one_shape() {
    for (host, guest) in [(SAM, ALEX), (ALEX, SAM)] {
        let mut home = mixed_table(host, guest);
        assert_eq!(BOTH.map(|node| home.card(node, FIRST_STORY).title), ["A Table for Two", "Mesa para dos"]);
        home.begin(&BOTH, FIRST_STORY, 0);
        assert_ne!(home.play(SAM).view["lock"]["prompt"], home.play(ALEX).view["lock"]["prompt"]);
        home.ok(ALEX, answer("la tía Philomena"));
        let [english, spanish] = BOTH.map(|node| home.play(node).award.unwrap().name);
        assert!(english == "Larder Key" && spanish.starts_with("Llave"), "{spanish}");

        home.next_evening();
        let key = home.state(ALEX).keys[0].clone();
        assert_eq!(
            (&key.name, key.original_name, &home.state(SAM).keys[0].name),
            (&spanish, Some(english.clone()), &english)
        );
        assert_eq!(home.journal(ALEX, SAM)[0]["games"][0]["title"], "Mesa para dos");

        // The save goes to the other device with both languages in it.
        home.sit_down(guest, host);
        home.ok(SAM, go_on(FIRST_STORY));
        assert_eq!(BOTH.map(|node| home.play(node).title), ["A Table for Two", "Mesa para dos"]);
        read_in(&mut home, ALEX, "en");
        assert_eq!((home.play(ALEX).title, &home.state(ALEX).keys[0].name), ("A Table for Two".into(), &english));
    }
}

#[test]
fn a_game_that_lacks_a_language_says_so_to_both_before_it_starts() {
    let mut home = mixed_table(SAM, ALEX);
    let lacking = |node, game| home.card(node, game).is_untranslated;
    assert_eq!(
        [lacking(ALEX, "sixty-summers"), lacking(SAM, "sixty-summers"), lacking(ALEX, FIRST_STORY)],
        [true, false, false]
    );
    home.ok(SAM, json!({ "type": "start", "game": "sixty-summers", "role": "A" }));
    assert_eq!(BOTH.map(|node| home.play(node).untranslated_for), [[Role::B], [Role::B]]);
}

#[test]
fn a_dealt_game_is_the_same_puzzle_in_both_languages() {
    let mut home = mixed_table(SAM, ALEX);
    for engine in ["defuse", "labyrinth", "story"] {
        home.ok(ALEX, json!({ "type": "generate", "engine": engine, "options": { "difficulty": 2 }, "role": "B" }));
        assert!(
            home.play(ALEX).untranslated_for.is_empty() && home.play(ALEX).intro != home.play(SAM).intro,
            "{engine}"
        );
    }
    home.solve_the_story();
    assert_eq!(home.play(ALEX).phase, Phase::Won);
    assert_ne!(home.play(SAM).view["ending"]["text"], home.play(ALEX).view["ending"]["text"]);
}

#[test]
fn a_manual_follows_its_reader_and_not_whoever_read_it_first() {
    let mut home = mixed_table(SAM, ALEX);
    let manuals = ["A", "B", "A"].map(|role| {
        home.ok(SAM, json!({ "type": "start", "game": "tick-tock-overtime", "role": role }));
        home.turn_keys(&BOTH);
        home.play(home.node_of(Role::B)).view["manual"].as_str().unwrap().contains("Wires")
    });
    assert_eq!(manuals, [false, true, false]);
}

#[test]
fn a_round_of_in_sync_is_remembered_alike_whoever_turns_its_cards() {
    let mut home = mixed_table(SAM, ALEX);
    let mut asked = Vec::new();
    for _ in 0..2 {
        home.begin(&BOTH, "in-sync", 0);
        while home.play(SAM).phase == Phase::Playing {
            asked.push(BOTH.map(|node| home.play(node).view["prompt"]["text"].clone()));
            for action in [
                json!({ "type": "answer", "value": 1 }),
                json!({ "type": "keep", "kept": true }),
                json!({ "type": "next" }),
            ] {
                BOTH.into_iter().for_each(|node| home.ok(node, json!({ "type": "act", "action": action })));
            }
        }
    }
    assert!((1..asked.len()).all(|at| !asked[..at].contains(&asked[at])));
    assert_eq!(BOTH.map(|node| home.play(node).view["summary"]["played"][9]["text"].clone()), asked[19]);
    let kept = home.journal(ALEX, SAM)[0]["kept"].take();
    assert!(kept.as_array().unwrap().iter().any(|kept| kept["prompt"] == asked[0][1]), "{kept}");
}

#[test]
fn a_case_that_is_joined_by_its_code_is_in_the_joiners_language() {
    let mut home = Household::in_a_cellar(0);
    read_in(&mut home, ALEX, "es");
    home.deal(json!({ "type": "generate", "engine": "story", "options": { "setting": "manor" } }));
    assert!(home.play(ALEX).untranslated_for.is_empty() && home.play(ALEX).title != home.play(SAM).title);
}

#[test]
fn an_unknown_language_changes_nothing() {
    let mut home = mixed_table(SAM, ALEX);
    assert_eq!(home.ask(ALEX, json!({ "type": "settings", "language": "tlh", "sound": true })), "bad-language");
    home.restart(ALEX);
    let settings = home.state(ALEX).settings;
    assert_eq!((settings.language.map(|language| language.tag()), settings.sound), (Some("es"), false));
}
