//! Cases in a row, as a pair are dealt them.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use two_keys_rules::story::{Mechanism, Options};
use two_keys_rules::{Game, Role};
use two_keys_tests::files::generated;

use super::playing::content;
use super::reading::{SETTINGS, book, file, incidents, items, text};

/// How the keys of a story's own lines begin.
const TOLD: [&str; 6] = ["dateline", "summons", "suspects", "scene.", "found.", "oddity"];

/// `first` is where the search for a seed begins.
fn next(pair: usize, earlier: &[Game], options: Value, met_elsewhere: &str, first: u64) -> Game {
    let begun = |id: &str| earlier.iter().filter(|game| game.id() == id).count();
    let asked: Options = serde_json::from_value(options.clone()).unwrap();
    let seed = asked.next_seed(pair, begun, |tagline| tagline == met_elsewhere, first..).unwrap();
    generated("story", options, seed).unwrap()
}

fn in_a_row(pair: usize, choices: impl IntoIterator<Item = (&'static str, u8)>) -> Vec<Game> {
    let mut games = Vec::new();
    for (setting, difficulty) in choices {
        games.push(next(pair, &games, json!({ "setting": setting, "difficulty": difficulty }), "", 0));
    }
    games
}

fn words(game: &Game) -> String {
    let content = content(game);
    let stages = content.chapters.iter().chain([&content.finale]);
    let told = stages.map(|it| format!("\n{}\n{}\n{}", it.title, it.narrative, it.success_text));
    format!("{}{}\n{}", game.header().intro, String::from_iter(told), content.success_ending)
}

/// A setting's incidents, secrets and confessions, and its lines whose keys begin in one of these ways.
fn cards(setting: &str, keys: &[&str]) -> Vec<String> {
    let (file, incidents) = (file(setting), incidents(setting));
    let secrets = items(&file["cast"]).iter().flat_map(|person| items(&person["secrets"])).map(|it| &it["truth"]);
    let confessions = items(&file["cast"]).iter().map(|it| &it["confessions"]);
    let lines = incidents.iter().chain([&file]).flat_map(|it| it["lines"].as_object().unwrap());
    let incidents = incidents.iter().flat_map(|it| [&it["opening"], &it["summing_up"]]);
    let lines = lines.filter(|(key, _)| keys.iter().any(|start| key.starts_with(start))).map(|(_, block)| block);
    stretches(secrets.chain(incidents).chain(confessions).chain(lines))
}

/// The longest stretch with no slot in it will know a line again.
fn stretches<'a>(blocks: impl Iterator<Item = &'a Value>) -> Vec<String> {
    let all = blocks.flat_map(|it| it.as_str().unwrap().lines());
    let stretches = all.filter_map(|line| line.split(['{', '}']).step_by(2).max_by_key(|words| words.len()));
    stretches.filter(|words| words.len() > 24).map(str::to_owned).collect()
}

fn assert_none_comes_twice(games: &[Game], cards: &[String]) {
    let told = Vec::from_iter(games.iter().map(words));
    let times = |card: &String| told.iter().filter(|words| words.contains(card)).count();
    assert_eq!(Vec::from_iter(cards.iter().filter(|card| times(card) > 1)), Vec::<&String>::new());
    assert!(cards.iter().map(times).sum::<usize>() > 4 * games.len());
}

#[test]
fn ten_cases_in_one_setting_repeat_no_incident_secret_confession_scene_title_portrait_or_mannerism() {
    for (setting, pair) in SETTINGS.into_iter().zip([0, 7, 38, 259]) {
        let games = in_a_row(pair, [1, 2, 5, 3, 1, 4, 2, 1, 3, 2].map(|difficulty| (setting, difficulty)));
        assert_none_comes_twice(&games, &cards(setting, &TOLD));

        let stages = games.iter().map(content).flat_map(|it| it.chapters.into_iter().chain([it.finale]));
        let (titles, clues): (Vec<_>, Vec<_>) = stages.map(|it| (it.title, json!(it.clues))).unzip();
        assert_eq!(BTreeSet::from_iter(&titles).len(), titles.len(), "{titles:?}");
        let portraits = Vec::from_iter(games.iter().flat_map(|it| content(it).suspects).map(|it| it.description));
        assert_eq!(BTreeSet::from_iter(&portraits).len(), portraits.len(), "{portraits:?}");

        let (file, said) = (file(setting), json!(clues).to_string());
        let own = |person: &Value| {
            person["excuses"].as_object().unwrap().values().chain([&person["manner"]]).cloned().collect::<Vec<_>>()
        };
        let own = Vec::from_iter(items(&file["cast"]).iter().flat_map(own));
        let lines = own.iter().flat_map(|block| block.as_str().unwrap().lines());
        let tics = lines.filter_map(|line| line.split(['{', '}']).step_by(2).max_by_key(|words| words.len()));
        let tics = Vec::from_iter(tics.filter(|tic| tic.len() > 24 && said.contains(tic)));
        assert_eq!(Vec::from_iter(tics.iter().filter(|tic| said.matches(**tic).count() > 1)), Vec::<&&str>::new());
        assert!(tics.len() > games.len());
    }
}

#[test]
fn pairs_begin_with_any_of_a_settings_incidents() {
    let first = |pair| next(pair, &[], json!({ "setting": "club" }), "", 0).header().tagline.clone();
    assert_eq!(BTreeSet::from_iter((100..113).map(first)).len(), items(&file("club")["incidents"]).len());
}

#[test]
fn ten_cases_in_several_settings_repeat_no_scene() {
    let games = in_a_row(0, [0, 0, 2, 1, 0, 3, 2, 0, 1, 0].map(|at| (SETTINGS[at], 3)));
    assert_none_comes_twice(&games, &SETTINGS.map(|setting| cards(setting, &TOLD)).concat());
}

#[test]
fn ten_cases_in_one_setting_repeat_none_of_its_asides() {
    let common = file("common").to_string();
    for setting in SETTINGS {
        let told = in_a_row(0, [(setting, 5); 10]).into_iter().map(|game| json!(game.snapshot()).to_string());
        let told = Vec::from_iter(told);
        let own = cards(setting, &["fact.", "clears."]).into_iter().filter(|card| !common.contains(card));
        let times = Vec::from_iter(own.map(|card| (told.iter().filter(|it| it.contains(&card)).count(), card)));
        // Two lines can have a stretch in common.
        let written = json!([file(setting), incidents(setting)]).to_string();
        let again = times.iter().filter(|(times, card)| *times > written.matches(card).count());
        assert_eq!(Vec::from_iter(again), Vec::<&(usize, String)>::new());
    }
}

#[test]
fn two_short_cases_in_a_row_share_no_suspect_and_no_kind_of_chapter() {
    let parts = |game: &Game| {
        let content = content(game);
        let suspects = content.suspects.iter().map(|it| it.id.clone());
        BTreeSet::from_iter(suspects.chain(content.chapters.iter().map(|it| it.id.clone())))
    };
    let all = Vec::from_iter(in_a_row(0, [("club", 1); 21]).iter().map(parts));
    assert!(all.windows(2).all(|two| two[0].is_disjoint(&two[1])), "{all:?}");
}

#[test]
fn nine_cases_in_a_row_have_nine_forms_of_accusation_and_neither_half_comes_twice_running() {
    let form = |game: &Game| {
        Vec::from_iter(book(game).rules(&json!(content(game).finale.narrative)).into_iter().map(|it| it.key))
    };
    let forms = Vec::from_iter(in_a_row(0, [("moon", 2); 9]).iter().map(form));
    assert!(forms.windows(2).all(|two| two[0][0] != two[1][0] && two[0][1] != two[1][1]), "{forms:?}");
    assert_eq!(BTreeSet::from_iter(&forms).len(), 9, "{forms:?}");
}

#[test]
fn checks_are_in_prose_and_in_a_table_by_turns() {
    let is_tabled = |game: &Game| content(game).finale.clues.a.iter().any(|it| json!(it)["type"] == "table");
    let all = Vec::from_iter(in_a_row(0, [("village", 1); 4]).iter().map(is_tabled));
    assert!(all.windows(2).all(|two| two[0] != two[1]), "{all:?}");
}

#[test]
fn every_oddity_that_is_noticed_is_explained_and_no_other() {
    for setting in SETTINGS {
        let file = file(setting);
        let secrets = Vec::from_iter(items(&file["cast"]).iter().flat_map(|person| items(&person["secrets"])));
        for game in in_a_row(0, [1, 2, 4].into_iter().cycle().take(13).map(|difficulty| (setting, difficulty))) {
            let told = words(&game).to_lowercase();
            let [noticed, explained] = ["oddity", "truth"]
                .map(|part| Vec::from_iter(secrets.iter().filter(|it| told.contains(&text(&it[part])))));
            assert_eq!(noticed, explained);
            assert_eq!(noticed.len(), text(&book(&game).incident["lines"]["oddity"]).lines().count(), "{told}");
        }
    }
}

#[test]
fn disguises_take_turns() {
    for setting in SETTINGS {
        let named = |game: &Game| {
            let chapter = content(game).chapters.into_iter().find(|it| it.id == "lineup")?;
            Some(book(game).rules(&json!(chapter.narrative))[0].get("outfits").to_owned())
        };
        let all = BTreeSet::from_iter(text(&file(setting)["terms"]["outfits"]).lines().map(str::to_owned));
        let worn = Vec::from_iter(in_a_row(0, [5, 2, 4, 1, 5, 3, 5, 5, 5].map(|it| (setting, it))).iter().map(named));
        for three in worn.windows(3) {
            assert_eq!(BTreeSet::from_iter(three.iter().flatten()).len(), three.iter().flatten().count(), "{worn:?}");
        }
        assert_eq!((all.len(), &BTreeSet::from_iter(worn.into_iter().flatten())), (3, &all));
    }
}

#[test]
fn each_player_hears_witnesses_speak_of_the_incident() {
    for game in in_a_row(0, SETTINGS.map(|setting| (setting, 3))) {
        let lines = book(&game).incident["lines"].as_object().unwrap();
        let facts = lines.iter().filter(|(key, _)| key.starts_with("fact.")).map(|(_, block)| block);
        let (own, chapters) = (stretches(facts), content(&game).chapters);
        for role in Role::BOTH {
            let heard = json!(Vec::from_iter(chapters.iter().map(|it| &it.clues[role]))).to_string();
            assert!(own.iter().any(|words| heard.contains(words)), "{}", game.header().tagline);
        }
    }
}

#[test]
fn a_turn_settles_the_incident_and_no_answer() {
    let options = json!({ "setting": "moon", "difficulty": 2 });
    let games = Vec::from_iter((0..40).map(|at| next(0, &[], options.clone(), "", at << 20)));
    assert_eq!(BTreeSet::from_iter(games.iter().map(|game| &game.header().tagline)).len(), 1);
    let (mut culprits, mut motives) = (BTreeSet::new(), BTreeSet::new());
    for game in &games {
        let Mechanism::Accusation { questions, solution } = content(game).finale.lock.mechanism else { panic!() };
        culprits.insert(solution[0].clone());
        motives.extend(questions[1].options.iter().filter(|it| it.id == solution[1]).map(|it| it.label.clone()));
    }
    assert_eq!((culprits.len(), motives.len()), (4, 4));
}

#[test]
fn an_incident_that_was_met_elsewhere_is_passed_over() {
    let tagline = |met: &str| next(0, &[], json!({}), met, 0).header().tagline.clone();
    let due = tagline("");
    assert_ne!(tagline(&due), due);
}

#[test]
fn a_shared_series_goes_round_the_settings_and_repeats_nothing() {
    let deal = |number| generated("story", json!({}), Options::seed_in_series(number)).unwrap();
    let games = Vec::from_iter((820_490..820_514).map(deal));
    assert!(games.windows(2).all(|two| two[0].id() != two[1].id()));
    assert_none_comes_twice(&games, &SETTINGS.map(|setting| cards(setting, &["summons"])).concat());
}
