//! Reads a view's sentences back into facts, by matching them against the files of its setting and incident.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use serde_json::{Value, json};
use two_keys_rules::Game;
use two_keys_tests::files::generated;
use two_keys_tests::repository;

pub const SETTINGS: [&str; 4] = ["manor", "club", "moon", "village"];

pub fn case(setting: &str, difficulty: u8, seed: u64) -> Game {
    let dealt = generated("story", json!({ "setting": setting, "difficulty": difficulty }), seed);
    dealt.unwrap_or_else(|refusal| panic!("{setting} {difficulty} {seed}: {refusal:?}"))
}

/// 1,000 with `THOROUGH`. `TWO_KEYS_SEEDS` gives another number, or a range such as `10..12`.
pub fn seeds(usually: u64) -> std::ops::Range<u64> {
    let Ok(seeds) = std::env::var("TWO_KEYS_SEEDS") else {
        return 0..if std::env::var_os("THOROUGH").is_some() { 1000 } else { usually };
    };
    let (first, end) = seeds.split_once("..").unwrap_or(("0", &seeds));
    first.parse().unwrap()..end.parse().unwrap()
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Everything is compared in lower case.
pub fn text(value: &Value) -> String {
    value.as_str().unwrap().to_lowercase()
}

fn lines(block: &Value) -> Vec<String> {
    text(block).lines().map(str::to_owned).collect()
}

/// A sentence that was understood.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sentence {
    pub key: String,
    pub by: String,
    pub turn: usize,
    pub slots: BTreeMap<String, String>,
}

impl Sentence {
    pub fn get(&self, slot: &str) -> &str {
        self.slots.get(slot).unwrap_or_else(|| panic!("no {slot} in {self:?}"))
    }
}

pub struct Book {
    pub file: Value,
    pub incident: Value,
    /// Each key, with a wording cut into words and slots by turns.
    templates: Vec<(String, Vec<String>)>,
    /// All that can fill a slot.
    phrases: BTreeSet<String>,
}

/// For the incident that this case is about.
pub fn book(game: &Game) -> &'static Book {
    static BOOKS: [OnceLock<Vec<Book>>; 4] = [const { OnceLock::new() }; 4];
    let at = SETTINGS.iter().position(|it| game.id().contains(it)).unwrap();
    let books = BOOKS[at].get_or_init(|| {
        let (common, setting) = (file("common"), file(SETTINGS[at]));
        incidents(SETTINGS[at]).into_iter().map(|incident| Book::open(&common, setting.clone(), incident)).collect()
    });
    books.iter().find(|book| book.incident["title"] == game.header().tagline).unwrap()
}

/// As `file` takes them.
pub fn incident_names(setting: &str) -> Vec<String> {
    items(&file(setting)["incidents"]).iter().map(|name| format!("{setting}/{}", text(name))).collect()
}

pub fn incidents(setting: &str) -> Vec<Value> {
    incident_names(setting).iter().map(|name| file(name)).collect()
}

pub fn file(name: &str) -> Value {
    file_in("en", name)
}

pub fn file_in(language: &str, name: &str) -> Value {
    let path = repository(&format!("content/mysteries/{name}.{language}.yaml"));
    serde_yaml::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn collect_phrases(value: &Value, phrases: &mut BTreeSet<String>) {
    match value {
        Value::String(_) => phrases.extend(lines(value)),
        Value::Array(all) => all.iter().for_each(|it| collect_phrases(it, phrases)),
        Value::Object(all) => all.values().for_each(|it| collect_phrases(it, phrases)),
        _ => {}
    }
}

impl Book {
    fn open(common: &Value, file: Value, incident: Value) -> Self {
        let (mut templates, mut phrases) = (Vec::new(), BTreeSet::new());
        for (key, block) in [common, &file, &incident].into_iter().flat_map(|it| it["lines"].as_object().unwrap()) {
            if ["fact.", "rules.", "recap."].iter().any(|start| key.starts_with(start)) {
                let cut = |line: String| (key.clone(), line.split(['{', '}']).map(str::to_owned).collect());
                templates.extend(lines(block).into_iter().map(cut));
            }
        }
        for (kind, own) in items(&file["cast"]).iter().flat_map(|person| person["excuses"].as_object().unwrap()) {
            let cut = |way: String| (format!("fact.excuse.{kind}"), way.split(['{', '}']).map(str::to_owned).collect());
            templates.extend(lines(own).into_iter().map(cut));
        }
        collect_phrases(&common["lists"], &mut phrases);
        for part in ["terms", "cast", "means", "motives", "rooms", "outfits", "lists"] {
            [&file, &incident].iter().for_each(|it| collect_phrases(&it[part], &mut phrases));
        }
        for (numbered, garment) in
            lines(&file["terms"]["garment"]).iter().flat_map(|it| [("outfit", it), ("pigeonhole", it)])
        {
            let name = lines(&file["lines"][numbered])[0].replace("{garment}", garment);
            phrases.extend((1..=12).map(|n| name.replace("{n}", &n.to_string())));
        }
        Self { file, incident, templates, phrases }
    }

    /// The findings and notes that some Markdown lists.
    pub fn recaps(&self, markdown: &Value) -> Vec<Sentence> {
        let understand = |line: String| line.strip_prefix("- ").map(|item| self.sentence(item).unwrap());
        lines(markdown).into_iter().filter_map(understand).collect()
    }

    /// The key of each set of rules that is given in full, in order, with the slots of all its lines.
    pub fn rules(&self, markdown: &Value) -> Vec<Sentence> {
        let given =
            Vec::from_iter(lines(markdown).into_iter().filter_map(|it| it.strip_prefix("> - ").map(str::to_owned)));
        let (mut left, mut sets) = (&given[..], Vec::new());
        while !left.is_empty() {
            let read = |key: &String| {
                let all = Vec::from_iter(self.templates.iter().filter(|it| it.0 == *key));
                let fitted = all.iter().zip(left.get(..all.len())?).map(|((_, parts), line)| self.fit(parts, line));
                let slots = fitted.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect();
                Some((all.len(), Sentence { key: key.clone(), slots, ..Sentence::default() }))
            };
            let keys = self.templates.iter().map(|it| &it.0).filter(|key| key.starts_with("rules."));
            let longest = keys.filter_map(read).max_by_key(|it| it.0);
            let (length, set) = longest.unwrap_or_else(|| panic!("not understood: {left:?}"));
            left = &left[length..];
            sets.push(set);
        }
        sets
    }

    /// The rows of any table, as the checks that they stand for.
    pub fn tabled_checks(&self, clues: &[Value]) -> Vec<Sentence> {
        let understand = |row: String| {
            let parts = ["| ", "obstacle", " | ", "x", " and ", "y", " |"].map(str::to_owned);
            let slots = self.fit(&parts, &row).unwrap_or_else(|| panic!("not understood: {row}"));
            let lists = self.incident["lists"].as_object().unwrap();
            let (list, _) = lists.iter().find(|(_, entries)| lines(entries).contains(&slots["obstacle"])).unwrap();
            Sentence { key: list.replace("obstacles.", "fact.check."), slots, ..Sentence::default() }
        };
        let tables = clues.iter().filter(|clue| clue["type"] == "table");
        tables.flat_map(|table| lines(&table["body"]).split_off(2)).map(understand).collect()
    }

    /// Every line of every clue's text, all of which must be understood. Plans and tables are left to their puzzles.
    pub fn read(&self, clues: &[Value]) -> Vec<Sentence> {
        let prose = clues.iter().filter(|clue| clue["grid"].is_null() && clue["type"] != "table");
        let texts = prose.map(|clue| clue["drawing"].get("description").unwrap_or(&clue["body"]));
        let understand = |line: String| self.line(&line).unwrap_or_else(|| panic!("not understood: {line}"));
        texts.flat_map(lines).filter(|line| !line.is_empty()).map(understand).collect()
    }

    fn line(&self, line: &str) -> Option<Sentence> {
        let Some((speaker, words)) = line.strip_prefix("**").and_then(|rest| rest.split_once(":** ")) else {
            return self.sentence(line.trim_start_matches("- "));
        };
        let (turn, speaker) = speaker.split_once(". ").map_or((0, speaker), |(n, rest)| (n.parse().unwrap(), rest));
        let by = speaker.split(", ").next()?.to_owned();
        let person = items(&self.file["cast"]).iter().find(|person| text(&person["name"]) == by)?;
        let bare = lines(&person["manner"]).into_iter().filter_map(|manner| {
            let (before, after) = manner.split_once("{fact}")?;
            words.strip_prefix(before)?.strip_suffix(after)
        });
        Some(Sentence { by, turn, ..bare.chain([words]).find_map(|words| self.sentence(words))? })
    }

    fn sentence(&self, words: &str) -> Option<Sentence> {
        let could_fit = |parts: &[String]| words.starts_with(&parts[0]) && words.ends_with(&parts[parts.len() - 1]);
        let mut readings = self.templates.iter().filter(|(_, parts)| could_fit(parts)).filter_map(|(key, parts)| {
            Some(Sentence { key: key.clone(), slots: self.fit(parts, words)?, ..Sentence::default() })
        });
        let first = readings.next()?;
        assert!(readings.all(|other| other == first), "two meanings: {words}");
        Some(first)
    }

    fn fit(&self, parts: &[String], words: &str) -> Option<BTreeMap<String, String>> {
        let rest = words.strip_prefix(&parts[0])?;
        let [_, slot, next, ..] = parts else { return rest.is_empty().then(BTreeMap::new) };
        let ends = if next.is_empty() { vec![rest.len()] } else { rest.match_indices(next).map(|it| it.0).collect() };
        ends.into_iter().filter(|&end| self.phrases.contains(&rest[..end])).find_map(|end| {
            let mut slots = self.fit(&parts[2..], &rest[end..])?;
            let earlier = slots.insert(slot.clone(), rest[..end].to_owned());
            earlier.is_none_or(|it| it == rest[..end]).then_some(slots)
        })
    }
}
