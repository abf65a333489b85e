//! The settings' files, and the words that come out of them.

use std::collections::BTreeSet;

use regex_lite::Regex;
use serde_json::Value;

use super::playing::content;
use super::reading::{SETTINGS, case, file, file_in, incident_names, incidents, items, seeds, text};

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
    let fault = r#"[{}]|  | [,.]|\.\.|(?m:^)(> )?(- |\| )?[*"]*[a-z]|[.!?]\** [*"]*[a-z]|:\*\* [a-z]|\b([Tt]he|[Aa]n?) (the|an?)\b"#;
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
fn the_second_hint_stops_short_of_the_last_step() {
    for (setting, seed) in SETTINGS.into_iter().flat_map(|setting| seeds(5).map(move |seed| (setting, seed))) {
        let case = content(&case(setting, 1 + (seed % 5) as u8, seed));
        for hints in case.chapters.iter().chain([&case.finale]).map(|it| &it.lock.hints) {
            let [some, all] = [1, 2].map(|at| Vec::from_iter(hints[at].lines().filter(|it| it.starts_with("- "))));
            assert!(all.starts_with(&some) && some.len() < all.len(), "{hints:?}");
        }
    }
}

#[test]
fn a_solution_cites_everybody_whose_words_it_needs_and_nobody_who_was_silent() {
    let (cites, speaker) = (
        Regex::new(r"\(From (.+?)(?:, taken together)?\.\)").unwrap(),
        Regex::new(r"\*\*([^,:*]+)[^*]*:\*\*").unwrap(),
    );
    for (setting, seed) in SETTINGS.into_iter().flat_map(|setting| seeds(6).map(move |seed| (setting, seed))) {
        let case = content(&case(setting, 2 + (seed % 4) as u8, seed));
        let suspects = BTreeSet::from_iter(case.suspects.iter().map(|it| it.name.as_str()));
        for stage in case.chapters.iter().chain([&case.finale]) {
            let bodies = stage.clues.a.iter().chain(&stage.clues.b).map(|clue| &clue.body);
            let speakers = bodies.flat_map(|body| speaker.captures_iter(body)).filter_map(|found| found.get(1));
            let speakers = BTreeSet::from_iter(speakers.map(|name| name.as_str()));
            let lists = cites.captures_iter(&stage.lock.hints[2]).filter_map(|found| found.get(1));
            let cited =
                BTreeSet::from_iter(lists.flat_map(|it| it.as_str().split(", ")).flat_map(|it| it.split(" and ")));
            let solution = &stage.lock.hints[2];
            assert!(cited.is_subset(&speakers), "{solution}");
            if stage.id == case.finale.id {
                assert_eq!(cited, &speakers - &suspects, "{solution}");
            } else if ["times", "plan"].contains(&stage.id.as_str()) {
                let is_credited = |who: &&str| cited.contains(who) || solution.contains(&format!("{who}'s evidence"));
                assert!(speakers.iter().all(is_credited), "{solution}");
            }
        }
    }
}

#[test]
fn every_wording_of_a_fact_names_the_same_things() {
    let (common, slot) = (file("common"), Regex::new(r"\{(\w+)\}").unwrap());
    for (setting, incidents) in SETTINGS.map(|id| (file(id), incidents(id))) {
        for (key, shared) in common["lines"].as_object().unwrap().iter().filter(|(key, _)| key.starts_with("fact.")) {
            let own = incidents.iter().chain([&setting]).map(|it| &it["lines"][key]);
            let wordings = own.chain([shared]).filter_map(Value::as_str).flat_map(str::lines);
            let named = |wording: &str| {
                let slots = slot.captures_iter(wording).map(|found| found[1].to_lowercase());
                let is_a_term = |name: &String| [&setting, &incidents[0]].iter().any(|it| !it["terms"][name].is_null());
                BTreeSet::from_iter(slots.filter(|name| !is_a_term(name)))
            };
            assert_eq!(BTreeSet::from_iter(wordings.map(named)).len(), 1, "{key} in {}", setting["id"]);
        }
    }
}

#[test]
fn every_incident_has_enough_for_the_hardest_case() {
    let common = file("common");
    for (id, setting) in SETTINGS.map(|id| (id, file(id))) {
        assert_eq!(setting["id"], id);
        for (part, fewest) in [("cast", 12), ("incidents", 13), ("motives", 6), ("statements", 4)] {
            assert!(items(&setting[part]).len() >= fewest, "{part} in {id}");
        }
        for incident in incidents(id) {
            let title = text(&incident["title"]);
            // A dateline gives it a full stop.
            assert!(!title.ends_with(['.', '?', '!']), "{title}");
            assert_eq!(["means", "rooms"].map(|part| items(&incident[part]).len()), [6, 9], "{title}");
            for (list, entries) in [&setting, &incident].iter().flat_map(|it| it["lists"].as_object().unwrap()) {
                let fewest = [("times", 9), ("chores", 8), ("happenings", 7)].into_iter().find(|it| it.0 == list);
                let distinct = BTreeSet::from_iter(entries.as_str().unwrap().lines());
                assert!(distinct.len() >= fewest.map_or(4, |it| it.1), "{list} in {title}");
            }
            assert!(items(&setting["motives"]).iter().all(|it| incident["reasons"][text(&it["id"])].is_string()));
            let lines = incident["lines"].as_object().unwrap();
            let (facts, others): (Vec<_>, Vec<_>) = lines.keys().partition(|key| key.starts_with("fact."));
            assert!(facts.iter().all(|key| common["lines"][key].is_string()), "{title}");
            // Six titles, six scenes, five findings, three papers, the suspects and the oddities.
            assert_eq!(others.len(), 22, "{title}");
        }
    }
}

#[test]
fn every_summing_up_in_a_setting_tells_all_in_an_order_of_its_own() {
    let slot = Regex::new(r"\{(findings|cleared|who|motive|reason|confession|secret|other)\}").unwrap();
    for id in SETTINGS {
        let mut orders = BTreeSet::new();
        for script in incidents(id).iter().map(|it| text(&it["summing_up"])) {
            let order = Vec::from_iter(slot.find_iter(&script).map(|it| it.as_str().to_owned()));
            let has = |slot: &str| script.contains(slot);
            assert!(["**{who}**", "{motive}", "{reason}", "{confession}"].into_iter().all(has), "{script}");
            assert!((has("{findings}") || has("{cleared}")) && orders.insert(order), "{script}");
        }
    }
}

#[test]
fn nobody_has_two_lines_running_unless_they_have_most_of_them() {
    let (speaker, mut repeats) = (Regex::new(r"(?m)^\*\*([^,:*]+)([^*]*):\*\*").unwrap(), 0);
    for (setting, seed) in SETTINGS.into_iter().flat_map(|setting| seeds(6).map(move |seed| (setting, seed))) {
        // A trail's swaps are in the order of their numbers.
        let chapters = content(&case(setting, 5, seed)).chapters.into_iter().filter(|it| it.id != "trail");
        for clues in chapters.flat_map(|it| [it.clues.a, it.clues.b]) {
            let said = Vec::from_iter(clues.iter().flat_map(|clue| speaker.captures_iter(&clue.body)));
            for two in said.windows(2).filter(|two| two[0][1] == two[1][1]) {
                let theirs = said.iter().filter(|it| it[1] == two[0][1]).count();
                assert!(2 * theirs > said.len() + 1 && &two[1][2] == ", again", "{clues:?}");
                repeats += 1;
            }
        }
    }
    assert!(repeats > 0);
}

/// Or its plan and its members would change from one evening to the next.
#[test]
fn no_building_or_society_is_in_two_incidents() {
    for id in SETTINGS {
        let own = |it: &Value| format!("{}\n{}", text(&it["terms"]["building"]), text(&it["lists"]["obstacles.liar"]));
        let (all, mut met) = (Vec::from_iter(incidents(id).iter().map(own)), BTreeSet::new());
        assert_eq!(all.iter().flat_map(|it| it.lines()).find(|name| !met.insert(*name)), None);
    }
}

#[test]
fn everybody_has_their_own_excuses() {
    for setting in SETTINGS.map(file) {
        for person in items(&setting["cast"]) {
            for kind in ["times", "plan", "liar", "lineup", "trail"] {
                for own in text(&person["excuses"][kind]).lines() {
                    assert!(own.contains("{obstacle}") && own.matches('{').count() == 1, "{own}");
                }
            }
        }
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
    for name in SETTINGS.into_iter().chain(["common"]).map(str::to_owned).chain(SETTINGS.map(incident_names).concat()) {
        assert_eq!(outline(&file(&name)), outline(&file_in("es", &name)), "{name}");
    }
}
