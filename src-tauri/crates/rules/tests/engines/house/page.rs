//! Reads a door's clues as a player would, from the views alone.

use std::sync::LazyLock;

use regex_lite::Regex;
use serde_json::Value;
use two_keys_rules::{ByRole, Role};

static BOLD: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\*\*((?:\\.|[^*\\])+)\*\*").unwrap());
static NUMBERED: LazyLock<Regex> = LazyLock::new(|| Regex::new(r" \(no\\?\. (\d+)\\?\)$").unwrap());
static ENTRY: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^No\. (\d+): \*\*(.+)\*\*, (\w+), from “(.+)”, won (.+)\.$").unwrap());

/// A line of a ledger.
pub struct Entry {
    pub number: usize,
    pub name: String,
    pub metal: String,
    pub game: String,
    pub when: String,
}

/// A sentence, with `K` for each key that it names, `G` for a game and `N` for a number.
pub struct Sentence {
    pub form: String,
    /// The keys' numbers.
    pub keys: Vec<usize>,
    pub game: String,
    pub numbers: Vec<usize>,
}

/// What some of the players can see of a stage. Both know their own keyring, so both get the ledger.
pub struct Page<'a> {
    clues: Vec<&'a Value>,
    pub input: &'a Value,
    pub ledger: Vec<Entry>,
}

fn clues_of(view: &Value) -> impl Iterator<Item = &Value> {
    let chapters = view["earlier"].as_array().unwrap().iter().chain([&view["chapter"]]);
    chapters.flat_map(|chapter| chapter["clues"].as_array().unwrap())
}

pub fn items(markdown: &str) -> impl Iterator<Item = &str> {
    markdown.lines().filter_map(|line| line.strip_prefix("- "))
}

impl<'a> Page<'a> {
    pub fn new(views: &'a ByRole<Value>, roles: &[Role]) -> Self {
        let entry = |line: &str| {
            let parts = ENTRY.captures(line).unwrap();
            let [name, metal, game, when] = [2, 3, 4, 5].map(|at| parts[at].to_owned());
            Entry { number: parts[1].parse().unwrap(), name, metal, game, when }
        };
        let ledger = clues_of(&views.a).chain(clues_of(&views.b)).find(|clue| clue["id"] == "ledger");
        Self {
            clues: roles.iter().flat_map(|&role| clues_of(&views[role])).collect(),
            input: &views[roles[0]]["lock"]["input"],
            ledger: ledger.iter().flat_map(|clue| items(clue["body"].as_str().unwrap())).map(entry).collect(),
        }
    }

    pub fn clue(&self, id: &str) -> Option<&'a Value> {
        self.clues.iter().copied().find(|clue| clue["id"] == id)
    }

    pub fn body(&self, id: &str) -> Option<&'a str> {
        self.clue(id)?["body"].as_str()
    }

    /// The items of whichever of these clues are in sight.
    pub fn sentences(&self, ids: &[&str]) -> Vec<Sentence> {
        ids.iter().filter_map(|id| self.body(id)).flat_map(items).map(|line| self.read(line)).collect()
    }

    pub fn read(&self, line: &str) -> Sentence {
        let keys = BOLD.captures_iter(line).map(|bold| self.key_called(&bold[1])).collect();
        let line = BOLD.replace_all(line, "K");
        let game = line.split_once('“').and_then(|(_, rest)| rest.rsplit_once('”')).map_or("", |(game, _)| game);
        let line = line.replace(&format!("“{game}”"), "G");
        let number = |word: &str| word.trim_end_matches('.').parse().ok();
        let form: Vec<_> = line.split(' ').map(|word| number(word).map_or(word, |_| "N")).collect();
        let numbers = line.split(' ').filter_map(number).collect();
        Sentence { form: form.join(" ").trim_end_matches('.').to_owned(), keys, game: game.to_owned(), numbers }
    }

    fn key_called(&self, name: &str) -> usize {
        if let Some(number) = NUMBERED.captures(name) {
            return number[1].parse().unwrap();
        }
        let called: Vec<_> = self.ledger.iter().filter(|entry| entry.name.eq_ignore_ascii_case(name)).collect();
        assert_eq!(called.len(), 1, "keys called {name}");
        called[0].number
    }

    pub fn entry(&self, number: usize) -> &Entry {
        self.ledger.iter().find(|entry| entry.number == number).unwrap()
    }

    pub fn positions(&self, dial: usize) -> Vec<&'a str> {
        self.input["dials"][dial]["positions"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect()
    }

    /// The column, row and text of each cell of a grid that has any.
    pub fn marks(&self, id: &str) -> Vec<((i32, i32), &'a str)> {
        let rows = self.clue(id).into_iter().flat_map(|clue| clue["grid"]["cells"].as_array().unwrap());
        let cells = (0..).zip(rows).flat_map(|(y, row)| {
            (0..).zip(row.as_array().unwrap()).map(move |(x, cell)| ((x, y), cell.as_str().unwrap()))
        });
        cells.filter(|(_, text)| !text.is_empty()).collect()
    }
}
