//! For each kind of chapter, how many worlds that fit some clues lead to each option.

use std::collections::BTreeMap;

use serde_json::Value;

use super::reading::{Book, Sentence, items, text};
use super::worlds::{Rule, Worlds, place_of, rule};

const CULPRIT: &str = "the culprit";

/// What one player has, or both.
pub struct Hand<'a> {
    pub book: &'a Book,
    pub clues: &'a [Value],
    pub said: Vec<Sentence>,
    pub options: &'a [String],
}

impl Hand<'_> {
    /// `rules` is the key of the rules that the chapter states.
    pub fn weights(&self, rules: &str) -> Vec<usize> {
        match rules {
            "rules.watch" | "rules.order" => self.times(),
            "rules.jigsaw" | "rules.earshot" => self.plan(rules == "rules.jigsaw"),
            "rules.chores" | "rules.queue" => self.liar(),
            "rules.glimpses" | "rules.likeness" => self.lineup(),
            "rules.hands" | "rules.shelf" => self.trail(),
            other => panic!("{other}"),
        }
    }

    fn of_the_culprit(&self, worlds: &Worlds) -> Vec<usize> {
        (0..self.options.len()).map(|option| worlds.count(CULPRIT, option)).collect()
    }

    fn times(&self) -> Vec<usize> {
        let last = self.options.len() as i32 - 1;
        let understand = |it: &Sentence| {
            let x = it.get("x");
            Some(match it.key.strip_prefix("fact.times.").unwrap() {
                "listed" => return None,
                "at" => {
                    let time = place_of(self.options, it.get("time"));
                    rule(&[x], move |t| t[0] == time)
                }
                "gap" => {
                    let gaps = ["a quarter of an hour", "half an hour", "three quarters of an hour"];
                    let gap = 1 + place_of(&gaps.map(str::to_owned), it.get("gap"));
                    rule(&[x, it.get("y")], move |t| t[1] - t[0] == gap)
                }
                "before" => rule(&[x, it.get("y")], |t| t[0] < t[1]),
                "between" => rule(&[x, it.get("y"), it.get("z")], |t| (t[0] - t[1]) * (t[0] - t[2]) < 0),
                "inside" => rule(&[x], move |t| 0 < t[0] && t[0] < last),
                "cover" => rule(&[x, CULPRIT], |t| t[0] == t[1]),
                "glance" => rule(&[x, CULPRIT], |t| t[0] != t[1]),
                "not-yet" => rule(&[x, CULPRIT], |t| t[1] > t[0]),
                "already" => rule(&[x, CULPRIT], |t| t[1] < t[0]),
                "watch" => rule(&[x, it.get("y"), CULPRIT], |t| t[0] < t[1] && !(t[0]..=t[1]).contains(&t[2])),
                other => panic!("{other}"),
            })
        };
        let rules: Vec<_> = self.said.iter().filter_map(understand).collect();
        self.of_the_culprit(&Worlds::fitting(&rules, &[CULPRIT.to_owned()], self.options.len(), CULPRIT))
    }

    fn plan(&self, is_a_jigsaw: bool) -> Vec<usize> {
        let (mut squares, mut cross, count) = (BTreeMap::new(), 0, self.options.len());
        for clue in self.clues {
            for (at, cell) in items(&clue["grid"]["cells"]).iter().flat_map(items).enumerate() {
                match items(&self.book.incident["rooms"]).iter().find(|room| room["label"] == *cell) {
                    Some(room) => drop(squares.insert(text(&room["name"]), at as i32)),
                    None if cell == "X" => cross = at,
                    None => assert_eq!(cell, ""),
                }
            }
        }
        let (bottom, is_at) = (count as i32 / 3 - 1, |name: &str, at: i32| rule(&[name], move |p| p[0] == at));
        let understand = |it: &Sentence| {
            let (topic, relation) = it.key.strip_prefix("fact.").unwrap().split_once('.').unwrap();
            let (x, y) = match (topic, relation) {
                ("rooms", "corner") => (it.get("x"), ""),
                ("rooms", _) => (it.get("x"), it.get("y")),
                (_, "near" | "far" | "from") => (CULPRIT, &it.by[..]),
                (_, "next" | "further") => (&it.by[..], it.get("who")),
                _ => (&it.by[..], ""),
            };
            let way = || {
                let steps = [("north", (-1, 0)), ("south", (1, 0)), ("west", (0, -1)), ("east", (0, 1))];
                BTreeMap::from(steps)[it.get("way")]
            };
            let between = |test: Box<dyn Fn(i32, i32) -> bool>| {
                rule(&[x, y], move |p| test(p[0] / 3 - p[1] / 3, p[0] % 3 - p[1] % 3))
            };
            match relation {
                "in" => is_at(x, squares[it.get("x")]),
                "corner" => rule(&[x], move |p| p[0] % 3 != 1 && [0, bottom].contains(&(p[0] / 3))),
                "beside" | "near" => between(Box::new(|down, across| down.abs() + across.abs() == 1)),
                "far" => between(Box::new(|down, across| down.abs() + across.abs() > 1)),
                "next" => {
                    let step = way();
                    between(Box::new(move |down, across| (down, across) == step))
                }
                "further" | "from" => {
                    let step = way();
                    between(Box::new(move |down, across| down * step.0 + across * step.1 > 0))
                }
                other => panic!("{other}"),
            }
        };
        let mut rules: Vec<_> = self.said.iter().map(understand).collect();
        if is_a_jigsaw {
            rules.extend(squares.iter().map(|(room, &at)| is_at(room, at)));
            let worlds = Worlds::fitting(&rules, self.options, count, "");
            return self.options.iter().map(|room| worlds.count(room, cross)).collect();
        }
        let worlds = Worlds::fitting(&rules, &[CULPRIT.to_owned()], count, "");
        self.options.iter().map(|room| worlds.count(CULPRIT, squares[room] as usize)).collect()
    }

    fn liar(&self) -> Vec<usize> {
        // Players are not told which jobs were given out, so it may be any that is named, or two that are not.
        let mut jobs = Vec::from_iter(self.said.iter().filter(|it| it.slots.contains_key("who")).map(|it| it.get("x")));
        jobs.sort_unstable();
        jobs.dedup();
        let numbers = self.options.len() + if jobs.is_empty() { 0 } else { 2 };
        assert!(jobs.len() <= numbers);
        let supposing = |liar: &String| {
            let understand = |it: &Sentence| -> Rule {
                let is_true = it.by != *liar;
                if it.key == "fact.liar.before" {
                    return rule(&[it.get("x"), it.get("y")], move |p| (p[0] < p[1]) == is_true);
                }
                let (job, did) = (jobs.binary_search(&it.get("x")).unwrap() as i32, it.key == "fact.liar.did");
                rule(&[it.get("who")], move |p| ((p[0] == job) == did) == is_true)
            };
            Worlds::fitting(&Vec::from_iter(self.said.iter().map(understand)), &[], numbers, "").all.len()
        };
        self.options.iter().map(supposing).collect()
    }

    /// For each outfit, every set of four features that it could have, for all that this hand shows.
    fn wardrobe(&self) -> Vec<Vec<Vec<String>>> {
        let garments = text(&self.book.file["terms"]["garment"]);
        let worn = garments.lines().position(|garment| self.options[0] == format!("{garment} 1")).unwrap();
        let outfits = &self.book.file["outfits"][worn];
        let features = Vec::from_iter(items(&outfits["drawn"]).iter().chain(items(&outfits["listed"])).map(items));
        let mut known = vec![Vec::new(); self.options.len()];
        for clue in self.clues {
            for group in items(&clue["drawing"]["root"]["children"]).iter().map(|group| items(&group["children"])) {
                let at = text(&group[group.len() - 1]["text"]).parse::<usize>().unwrap() - 1;
                let is_drawn = |it: &&Value| group.iter().any(|part| part["attributes"]["d"] == it["path"]);
                known[at].extend(features[..2].iter().copied().flatten().filter(is_drawn).map(|it| text(&it["name"])));
            }
            for row in text(&clue["body"]).lines().filter(|_| clue["type"] == "table").skip(2) {
                let cells: Vec<_> = row.split('|').map(str::trim).collect();
                let named = |at: usize| text(&features[at].iter().find(|it| it["label"] == cells[at]).unwrap()["name"]);
                known[cells[1].parse::<usize>().unwrap() - 1].extend([named(2), named(3)]);
            }
        }
        for it in self.said.iter().filter(|it| it.key == "fact.lineup.drawn") {
            let drawn = &known[place_of(self.options, it.get("outfit")) as usize];
            assert!(["x", "y"].iter().all(|slot| drawn.iter().any(|one| one == it.get(slot))), "not drawn: {it:?}");
        }
        let possible = |known: &Vec<String>| {
            features.iter().fold(vec![Vec::new()], |so_far: Vec<Vec<String>>, variants| {
                let mut names: Vec<_> = variants.iter().map(|it| text(&it["name"])).collect();
                if names.iter().any(|name| known.contains(name)) {
                    names.retain(|name| known.contains(name));
                }
                let longer = |start: &Vec<String>| {
                    Vec::from_iter(names.iter().map(|name| [&start[..], std::slice::from_ref(name)].concat()))
                };
                so_far.iter().flat_map(longer).collect()
            })
        };
        known.iter().map(possible).collect()
    }

    fn lineup(&self) -> Vec<usize> {
        let wardrobe = self.wardrobe();
        let counts = ["nothing at all", "exactly one feature", "exactly two features", "exactly three features"];
        let ways = |at: usize, worn: &[String], it: &Sentence| {
            let has = |slot: &str| worn.iter().any(|feature| feature == it.get(slot));
            match it.key.strip_prefix("fact.lineup.").unwrap() {
                "drawn" => 1,
                "lacks" => usize::from(!has("x")),
                "either" => usize::from(has("x") || has("y")),
                "not-both" => usize::from(!has("x") || !has("y")),
                "like" => {
                    let other = place_of(self.options, it.get("x")) as usize;
                    let shared = |shown: &[String]| shown.iter().filter(|feature| worn.contains(feature)).count();
                    let fits =
                        |shown: &&Vec<String>| other != at && counts.get(shared(shown)) == Some(&it.get("count"));
                    wardrobe[other].iter().filter(fits).count()
                }
                other => panic!("{other}"),
            }
        };
        let weight = |at: usize| {
            wardrobe[at].iter().map(|worn| self.said.iter().map(|it| ways(at, worn, it)).product::<usize>()).sum()
        };
        (0..wardrobe.len()).map(weight).collect()
    }

    /// Plays the known changes forwards, from every start and to every end that the hand allows.
    fn trail(&self) -> Vec<usize> {
        let count = self.options.len();
        let mut places: Vec<String> = Vec::new();
        let mut place = |name: &str| match name.rsplit(' ').next().unwrap().parse::<usize>() {
            Ok(number) => number - 1,
            Err(_) => places.iter().position(|known| known == name).unwrap_or_else(|| {
                places.push(name.to_owned());
                places.len() - 1
            }),
        };
        let mut said = Vec::from_iter(&self.said);
        said.sort_by_key(|it| it.turn);
        let (mut came_from, mut starts, mut ends) = (Vec::from_iter(0..count), Vec::new(), Vec::from_iter(0..count));
        for it in said {
            match it.key.strip_prefix("fact.").unwrap() {
                "hands.start" | "shelf.start" => {
                    let at = place(it.get("x")) as i32;
                    starts.push(rule(&[it.get("thing")], move |p| p[0] == at));
                }
                "hands.end" | "shelf.end" => ends = vec![place(it.get("x"))],
                "hands.swap" => came_from.swap(place(&it.by), place(it.get("y"))),
                "shelf.swap" => came_from.swap(place(it.get("x")), place(it.get("y"))),
                "hands.round" => {
                    let (me, y, z) = (place(&it.by), place(it.get("y")), place(it.get("z")));
                    (came_from[y], came_from[z], came_from[me]) = (came_from[me], came_from[y], came_from[z]);
                }
                "shelf.reverse" => came_from.reverse(),
                "shelf.up" => came_from.rotate_right(1),
                "shelf.down" => came_from.rotate_left(1),
                other => panic!("{other}"),
            }
        }
        let worlds = Worlds::fitting(&starts, self.options, count, "");
        self.options.iter().map(|thing| ends.iter().map(|&end| worlds.count(thing, came_from[end])).sum()).collect()
    }
}
