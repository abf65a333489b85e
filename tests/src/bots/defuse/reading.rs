//! Understands a rendered manual as a person would: by its headings, sentences and tables.
//! A sentence that it does not know is a panic, so no wording goes unread.

use serde_json::Value;

const NUMBERS: [&str; 9] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];
const ORDINALS: [&str; 8] = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

/// Each method takes the `device` or one of its modules from the Technician's view.
pub struct Manual(Vec<Passage>);

/// What stands under one heading.
#[derive(Default)]
struct Passage {
    page: String,
    heading: String,
    rules: Vec<String>,
    /// The rows of its table, headings first.
    table: Vec<Vec<String>>,
}

impl Manual {
    pub fn read(markdown: &str) -> Self {
        let mut passages = vec![Passage::default()];
        for line in markdown.replace("**", "").lines() {
            let current = passages.last_mut().unwrap();
            if let Some(page) = line.strip_prefix("## ") {
                passages.push(Passage { page: page.to_owned(), ..Passage::default() });
            } else if let Some(heading) = line.strip_prefix("### ") {
                let page = current.page.clone();
                passages.push(Passage { page, heading: heading.to_owned(), ..Passage::default() });
            } else if line.starts_with('|') && !line.starts_with("| ---") {
                current.table.push(line.trim_matches('|').split('|').map(|cell| cell.trim().to_owned()).collect());
            } else if line.starts_with(|first: char| first.is_ascii_digit()) {
                current.rules.push(line.split_once(". ").unwrap().1.to_owned());
            }
        }
        Self(passages)
    }

    /// The list of rules for a module, and the position in it of the first that fits.
    pub fn rule_for(&self, device: &Value, panel: &Value) -> (&[String], usize) {
        let page = if panel["kind"] == "wires" { "Wires" } else { "Button" };
        let count = NUMBERS[texts(&panel["wires"]).len()];
        let is_for_this = |list: &&Passage| list.heading.is_empty() || list.heading.to_lowercase().starts_with(count);
        let list = self.page(page).filter(|passage| !passage.rules.is_empty()).find(is_for_this).unwrap();
        let fits = |rule: &String| holds(rule.rsplit_once(", ").unwrap().0, device, panel);
        (&list.rules, list.rules.iter().position(fits).unwrap())
    }

    /// From 1.
    pub fn wire_to_cut(&self, device: &Value, panel: &Value) -> usize {
        let wires = texts(&panel["wires"]);
        let (ordinal, color) = match self.outcome(device, panel)[..] {
            ["cut", "the", color, "wire."] if wires.iter().filter(|wire| **wire == color).count() == 1 => {
                ("first", Some(color))
            }
            ["cut", "the", "last", "wire."] => ("last", None),
            ["cut", "wire", number] => return number.trim_end_matches('.').parse().unwrap(),
            ["cut", "the", ordinal, color, "wire."] => (ordinal, Some(color)),
            ref words => panic!("cannot follow {words:?}"),
        };
        let counted: Vec<usize> =
            (1..=wires.len()).filter(|at| color.is_none_or(|color| wires[at - 1] == color)).collect();
        if ordinal == "last" { *counted.last().unwrap() } else { counted[place(&ORDINALS, ordinal)] }
    }

    pub fn tap_or_hold(&self, device: &Value, panel: &Value) -> &str {
        self.outcome(device, panel)[0]
    }

    pub fn release_digit(&self, strip: &str) -> &str {
        self.look_up("Button", strip).or_else(|| self.look_up("Button", "Any other")).unwrap()
    }

    /// Positions on the keypad, from 0.
    pub fn keypad_order(&self, panel: &Value) -> Vec<usize> {
        let (keys, table) = (texts(&panel["captions"]), &self.page("Keypad").next().unwrap().table);
        let keys_in = |column: usize| -> Vec<usize> {
            table.iter().filter_map(|row| keys.iter().position(|key| *key == row[column])).collect()
        };
        let mut columns = (0..table[0].len()).map(keys_in).filter(|order| order.len() == keys.len());
        let order = columns.next().unwrap();
        assert_eq!(columns.next(), None, "two columns have {keys:?}");
        order
    }

    /// Every listed word that the wheels can spell.
    pub fn passwords(&self, panel: &Value) -> Vec<&str> {
        let wheels = texts(&panel["wheels"]);
        let words = self.rows("Passwords").skip(1).flat_map(|row| row[1].split(", "));
        words.filter(|word| word.chars().zip(&wheels).all(|(letter, wheel)| wheel.contains(letter))).collect()
    }

    /// A letter's code, as dots and hyphens.
    pub fn morse_code(&self, letter: char) -> String {
        self.look_up("Morse Light", &letter.to_string()).unwrap().replace('•', ".").replace('—', "-").replace(' ', "")
    }

    pub fn setting(&self, panel: &Value) -> &str {
        let alphabet: Vec<_> = ('A'..='Z').map(|letter| (letter, self.morse_code(letter))).collect();
        let letter = |code: &str| alphabet.iter().find(|(_, known)| known == code).unwrap().0;
        self.look_up("Morse Light", &texts(&panel["signal"]).into_iter().map(letter).collect::<String>()).unwrap()
    }

    pub fn pad(&self, device: &Value, strikes: u64, flash: &str) -> String {
        let fits = |passage: &&Passage| passage.heading.is_empty() || holds(&passage.heading, device, &Value::Null);
        let table = &self.page("Say It Back").filter(|passage| !passage.table.is_empty()).find(fits).unwrap().table;
        let is_for_now = |heading: &String| match heading.split(' ').next().unwrap() {
            "Flash" => false,
            "Press" => true,
            count => {
                count.strip_suffix('+').map_or(count == strikes.to_string(), |least| strikes >= least.parse().unwrap())
            }
        };
        let row = table.iter().find(|row| row[0].eq_ignore_ascii_case(flash)).unwrap();
        row[table[0].iter().position(is_for_now).unwrap()].to_lowercase()
    }

    /// How the first rule that fits ends, on a page whose rules ask only about the casing.
    pub fn verdict(&self, page: &'static str, device: &Value) -> &str {
        let mut rules = self.page(page).flat_map(|passage| &passage.rules).map(|rule| rule.split_once(", ").unwrap());
        rules.find(|(opening, _)| holds(opening, device, &Value::Null)).unwrap().1
    }

    fn outcome(&self, device: &Value, panel: &Value) -> Vec<&str> {
        let (rules, at) = self.rule_for(device, panel);
        rules[at].rsplit_once(", ").unwrap().1.split(' ').collect()
    }

    fn page(&self, title: &'static str) -> impl Iterator<Item = &Passage> {
        self.0.iter().filter(move |passage| passage.page == title)
    }

    fn rows(&self, page: &'static str) -> impl Iterator<Item = &Vec<String>> {
        self.page(page).flat_map(|passage| &passage.table)
    }

    /// The second cell of the row that starts with `key`.
    pub fn look_up(&self, page: &'static str, key: &str) -> Option<&str> {
        self.rows(page).find(|row| row[0].eq_ignore_ascii_case(key)).map(|row| &*row[1])
    }
}

/// The strings of a JSON list, or none if it is absent.
pub fn texts(list: &Value) -> Vec<&str> {
    list.as_array().into_iter().flatten().map(|text| text.as_str().unwrap()).collect()
}

fn holds(opening: &str, device: &Value, panel: &Value) -> bool {
    opening == "Otherwise"
        || opening.strip_prefix("If ").unwrap().split(" and ").all(|clause| is_true(clause, device, panel))
}

fn is_true(clause: &str, device: &Value, panel: &Value) -> bool {
    let (serial, wires) = (device["serial"].as_str().unwrap(), texts(&panel["wires"]));
    let how_many = |things: &[&str]| match things {
        ["battery" | "batteries"] => device["batteries"].as_u64().unwrap() as usize,
        ["wire" | "wires"] => wires.len(),
        [color, "wire" | "wires"] => wires.iter().filter(|wire| *wire == color).count(),
        _ => panic!("cannot count {things:?}"),
    };
    match &clause.split(' ').collect::<Vec<_>>()[..] {
        ["there", _, _, state, "indicator", "marked", name] => {
            let lights = device["indicators"].as_array().unwrap();
            lights.iter().any(|light| light["name"] == *name && light["lit"] == (*state == "lit"))
        }
        ["there", _, "no", things @ ..] => how_many(things) == 0,
        ["there", _, "exactly", number, things @ ..] => how_many(things) == place(&NUMBERS, number),
        ["there", _, "at", "least", number, things @ ..] => how_many(things) >= place(&NUMBERS, number),
        ["there", _, "at", "most", number, things @ ..] => how_many(things) <= place(&NUMBERS, number),
        ["exactly", number, wires, "is" | "are", color] => how_many(&[color, wires]) == place(&NUMBERS, number),
        ["there", "are", number, "wires", "in", "all"] => wires.len() == place(&NUMBERS, number),
        ["no", "wire", "is", color] => !wires.contains(color),
        ["the", "first", "wire", "is", color] => wires.first() == Some(color),
        ["the", "last", "wire", "is", color] => wires.last() == Some(color),
        ["the", "serial", "number", "ends", "in", "an", parity, "digit"] => {
            serial.ends_with(['0', '2', '4', '6', '8']) == (*parity == "even")
        }
        ["the", "serial", "number", "has", any, "vowel"] => serial.contains(['A', 'E', 'I', 'O', 'U']) == (*any == "a"),
        ["the", "button", "is", color] => panel["color"] == *color,
        ["the", "button", "says", label @ ..] | ["it", "says", label @ ..] => panel["label"] == label.join(" "),
        _ => panic!("cannot understand “{clause}”"),
    }
}

fn place(words: &[&str], word: &str) -> usize {
    words.iter().position(|known| *known == word).unwrap()
}
