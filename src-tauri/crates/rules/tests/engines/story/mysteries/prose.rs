//! The settings' files, and the words that come out of them.

use std::collections::BTreeSet;

use regex_lite::Regex;
use serde_json::Value;

use super::playing::content;
use super::reading::{SETTINGS, case, file, file_in, items, seeds, text};

fn texts<'a>(value: &'a Value, found: &mut Vec<&'a str>) {
    const NOT_PROSE: [&str; 9] = ["id", "type", "needs", "answers", "solution", "root", "key", "engine", "category"];
    match value {
        Value::String(text) => found.push(text),
        Value::Array(all) => all.iter().for_each(|it| texts(it, found)),
        Value::Object(all) => {
            all.iter().filter(|(key, _)| !NOT_PROSE.contains(&key.as_str())).for_each(|(_, it)| texts(it, found));
        }
        _ => {}
    }
}

#[test]
fn no_slot_is_left_and_no_sentence_starts_small() {
    let fault =
        r#"[{}]|  | [,.]|\.\.|(?m:^)(- )?[*"]*[a-z]|[.!?]\** [*"]*[a-z]|:\*\* [a-z]|\b([Tt]he|[Aa]n?) (the|an?)\b"#;
    let (fault, mut checked) = (Regex::new(fault).unwrap(), BTreeSet::new());
    for seed in seeds(2) {
        for (setting, difficulty) in SETTINGS.into_iter().flat_map(|setting| [(setting, 1), (setting, 5)]) {
            let (saved, mut found) =
                (serde_json::to_value(case(setting, difficulty, seed).snapshot()).unwrap(), vec![]);
            texts(&saved, &mut found);
            for line in found.iter().flat_map(|text| text.lines()).filter(|line| checked.insert(line.to_string())) {
                assert!(!fault.is_match(&line.replace("{A}", "Sam").replace("{B}", "Alex")), "{setting}: {line}");
            }
        }
    }
}

#[test]
fn a_solution_rules_nothing_out_twice() {
    let (step, mut read) = (Regex::new(r"^- (.+) cannot (?:have come at|be at|have been in) ([^.]+)\.").unwrap(), 0);
    for (setting, seed) in SETTINGS.into_iter().flat_map(|setting| seeds(6).map(move |seed| (setting, seed))) {
        for chapter in content(&case(setting, 5, seed)).chapters {
            let mut ruled_out = BTreeSet::new();
            for found in chapter.lock.hints[2].lines().filter_map(|line| step.captures(line)) {
                for place in found[2].split(", ").flat_map(|places| places.split(" or ")) {
                    assert!(ruled_out.insert(format!("{} {place}", &found[1])), "{}", chapter.lock.hints[2]);
                }
            }
            read += ruled_out.len();
        }
    }
    assert!(read > 0);
}

#[test]
fn a_solution_cites_everybody_whose_words_it_needs_and_nobody_who_was_silent() {
    let (cites, speaker) = (Regex::new(r"\(From (.+)\.\)").unwrap(), Regex::new(r"\*\*([^,:*]+)[^*]*:\*\*").unwrap());
    for (setting, seed) in SETTINGS.into_iter().flat_map(|setting| seeds(6).map(move |seed| (setting, seed))) {
        let case = content(&case(setting, 5, seed));
        let suspects = BTreeSet::from_iter(case.suspects.iter().map(|it| it.name.as_str()));
        for stage in case.chapters.iter().chain([&case.finale]) {
            let bodies = stage.clues.a.iter().chain(&stage.clues.b).map(|clue| &clue.body);
            let speakers = bodies.flat_map(|body| speaker.captures_iter(body)).filter_map(|found| found.get(1));
            let speakers = BTreeSet::from_iter(speakers.map(|name| name.as_str()));
            let lists = cites.captures_iter(&stage.lock.hints[2]).filter_map(|found| found.get(1));
            let cited =
                BTreeSet::from_iter(lists.flat_map(|it| it.as_str().split(", ")).flat_map(|it| it.split(" and ")));
            assert!(cited.is_subset(&speakers), "{}", stage.lock.hints[2]);
            if stage.id == case.finale.id {
                assert_eq!(cited, &speakers - &suspects, "{}", stage.lock.hints[2]);
            }
        }
    }
}

#[test]
fn every_wording_of_a_fact_names_the_same_things() {
    let (common, slot) = (file("common"), Regex::new(r"\{(\w+)\}").unwrap());
    for setting in SETTINGS.map(file) {
        for (key, shared) in common["lines"].as_object().unwrap().iter().filter(|(key, _)| key.starts_with("fact.")) {
            let wordings = [shared, &setting["lines"][key]].into_iter().filter_map(Value::as_str).flat_map(str::lines);
            let named = |wording: &str| {
                let slots = slot.captures_iter(wording).map(|found| found[1].to_lowercase());
                BTreeSet::from_iter(slots.filter(|name| setting["terms"][name].is_null()))
            };
            assert_eq!(BTreeSet::from_iter(wordings.map(named)).len(), 1, "{key} in {}", setting["id"]);
        }
    }
}

#[test]
fn every_setting_has_enough_for_the_hardest_case() {
    for (id, setting) in SETTINGS.map(|id| (id, file(id))) {
        assert_eq!(setting["id"], id);
        for (part, fewest) in [("cast", 12), ("incidents", 6), ("motives", 6), ("rooms", 9), ("statements", 4)] {
            assert!(items(&setting[part]).len() >= fewest, "{part} in {id}");
        }
        // A dateline gives it a full stop.
        assert!(items(&setting["incidents"]).iter().all(|it| !text(&it["title"]).ends_with(['.', '?', '!'])), "{id}");
        assert!(items(&setting["incidents"]).iter().all(|incident| items(&incident["means"]).len() >= 6), "{id}");
        for (list, entries) in setting["lists"].as_object().unwrap() {
            let fewest = if list.starts_with("obstacles.") { 4 } else { 9 };
            assert!(BTreeSet::from_iter(entries.as_str().unwrap().lines()).len() >= fewest, "{list} in {id}");
        }
    }
}

#[test]
fn everybody_has_their_own_excuses_and_only_the_cast_have_their_own_confessions() {
    for setting in SETTINGS.map(file) {
        let cast = items(&setting["cast"]);
        for person in cast {
            for kind in ["times", "plan", "liar", "lineup", "trail"] {
                for own in text(&person["excuses"][kind]).lines() {
                    assert!(own.contains("{obstacle}") && own.matches('{').count() == 1, "{own}");
                }
            }
        }
        let own = items(&setting["motives"]).iter().filter_map(|motive| motive["own"].as_object()).flatten();
        own.for_each(|(id, _)| assert!(cast.iter().any(|person| person["id"] == **id), "{id}"));
    }
}

/// The same keys and lists, with a count of lines in place of each text.
fn outline(value: &Value) -> Value {
    match value {
        Value::String(text) => text.lines().count().into(),
        Value::Array(all) => all.iter().map(outline).collect(),
        Value::Object(all) => all.iter().map(|(key, it)| (key.clone(), outline(it))).collect(),
        other => other.clone(),
    }
}

#[test]
fn the_spanish_has_a_line_for_every_line() {
    for name in SETTINGS.into_iter().chain(["common"]) {
        assert_eq!(outline(&file(name)), outline(&file_in("es", name)), "{name}");
    }
}
