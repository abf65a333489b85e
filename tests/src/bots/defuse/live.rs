//! How the pair solve each module that has an instrument, from its two ends and the English of its page.

use std::collections::{HashSet, VecDeque};

use serde_json::{Value, json};
use two_keys_rules::{Clock, Role};

use super::reading::{Manual, texts};

/// One module, as the two can describe it to each other.
pub struct Talk<'a> {
    pub manual: &'a Manual,
    pub device: &'a Value,
    pub face: &'a Value,
    pub instrument: &'a Value,
    pub clock: Clock,
}

impl Talk<'_> {
    /// Who moves next, and how.
    pub fn next_move(&self) -> (Role, Value) {
        match self.face["kind"].as_str().unwrap() {
            "scope" => self.scope(),
            "scales" => self.scales(),
            "claw" => self.claw(),
            "sonar" => self.sonar(),
            "boiler" => {
                let valve = self.manual.look_up("Boiler", self.face["noise"].as_str().unwrap()).unwrap();
                (Role::B, json!({ "type": "vent", "valve": valve.parse::<u8>().unwrap() }))
            }
            "twinLocks" => self.twin_locks(),
            kind => panic!("the bot cannot solve `{kind}`"),
        }
    }

    /// Always clockwise, a click at a time, so it takes more clicks than a pair would.
    fn scope(&self) -> (Role, Value) {
        let is_wrong = |aspect: &&str| self.face["trace"][aspect] != self.face["ghost"][aspect];
        let Some(aspect) = ["height", "peaks", "shape"].into_iter().find(is_wrong) else {
            return (Role::A, json!({ "type": "lock", "twists": self.face["twists"] }));
        };
        let (_, rest) = self.manual.verdict("Scope", self.device).split_once(aspect).unwrap();
        (Role::B, json!({ "type": "twist", "knob": first_number(rest), "by": 1 }))
    }

    fn scales(&self) -> (Role, Value) {
        let margin = match self.manual.verdict("Scales", self.device) {
            "both pans must weigh the same." => 0,
            rule if rule.ends_with("more than the box’s.") => first_number(rule),
            rule if rule.ends_with("less than the box’s.") => -first_number(rule),
            rule => panic!("cannot follow “{rule}”"),
        };
        let mut answers = Vec::new();
        for a in loads(self.face) {
            let balances = |b: &[i64; 2]| b[0] + b[1] - a[0] - a[1] == margin;
            answers.extend(loads(self.instrument).into_iter().filter(balances).map(|b| (a, b)));
        }
        let [(a, b)] = answers[..] else { panic!("the scales have these answers: {answers:?}") };
        let (role, [first, second]) = if self.face["pan"] == json!(a) { (Role::B, b) } else { (Role::A, a) };
        (role, json!({ "type": "load", "first": first, "second": second }))
    }

    fn claw(&self) -> (Role, Value) {
        let rule = self.manual.verdict("Claw", self.device);
        let is_wanted = |it: &&Value| rule == format!("grab the {}.", it["prize"].as_str().unwrap());
        let goal = self.face["prizes"].as_array().unwrap().iter().find(is_wanted).unwrap()["square"].as_str().unwrap();
        let from = self.face["claw"].as_str().unwrap();
        match first_step(from, goal, &texts(&self.face["floors"]), &texts(&self.instrument["walls"])) {
            None => (Role::A, json!({ "type": "grab", "from": from })),
            Some(way) => (steerer(way), json!({ "type": "steer", "way": way, "from": from })),
        }
    }

    /// Pings wherever the worst echo would leave fewest squares.
    fn sonar(&self) -> (Role, Value) {
        let reading = |ping: &str, fuse: &str| steps(ping, fuse).min(4);
        let heard = |color: &&str| match self.manual.look_up("Sonar", color).unwrap() {
            "right there" => 0,
            words => first_number(words) as u8,
        };
        let echoes: Vec<u8> = texts(&self.face["echoes"]).iter().map(heard).collect();
        let pings = texts(&self.instrument["pings"]);
        let mut left = squares(5, 4);
        left.retain(|fuse| pings.iter().zip(&echoes).all(|(ping, &echo)| reading(ping, fuse) == echo));
        if let [square] = &left[..] {
            return (Role::A, json!({ "type": "drill", "square": square }));
        }
        let worst =
            |ping: &String| (0..=4).map(|echo| left.iter().filter(|it| reading(ping, it) == echo).count()).max();
        (Role::B, json!({ "type": "ping", "square": squares(5, 4).into_iter().min_by_key(worst) }))
    }

    fn twin_locks(&self) -> (Role, Value) {
        let is_turned = self.face["turnedUntil"].as_u64().is_some_and(|until| self.clock.elapsed_ms < until);
        let (role, own, other) =
            if is_turned { (Role::B, self.instrument, self.face) } else { (Role::A, self.face, self.instrument) };
        let pattern = numbers(&other["partnerPattern"]).into_iter();
        let teeth: Vec<i64> = match self.manual.verdict("Twin Locks", self.device) {
            "each key is the same as its pattern." => pattern.collect(),
            "each key is its pattern backwards." => pattern.rev().collect(),
            rule if rule.starts_with("each key is the opposite") => pattern.map(|height| 4 - height).collect(),
            rule => panic!("cannot follow “{rule}”"),
        };
        let at = own["keys"].as_array().unwrap().iter().position(|key| numbers(key) == teeth).unwrap();
        (role, json!({ "type": "turn", "key": at + 1 }))
    }
}

/// Every choice of two weights at one end of the scales.
pub fn loads(end: &Value) -> Vec<[i64; 2]> {
    let weights = numbers(&end["weights"]);
    let pairs = weights.iter().flat_map(|&first| weights.iter().map(move |&second| [first, second]));
    pairs.filter(|[first, second]| first < second).collect()
}

/// The name of every square of a grid.
pub fn squares(columns: u8, rows: u8) -> Vec<String> {
    (1..=rows).flat_map(|row| (0..columns).map(move |column| format!("{}{row}", char::from(b'A' + column)))).collect()
}

/// Who moves the claw this way.
pub fn steerer(way: &str) -> Role {
    if matches!(way, "left" | "right") { Role::A } else { Role::B }
}

/// How the shortest route for the claw starts, past these bars. None if it is there already.
pub fn first_step(from: &str, goal: &str, floors: &[&str], walls: &[&str]) -> Option<&'static str> {
    let (mut queue, mut seen) = (VecDeque::from([(from.to_owned(), None)]), HashSet::new());
    loop {
        let (square, first) = queue.pop_front().expect("every square can be reached");
        if square == goal {
            return first;
        }
        for (way, across, down) in [("left", -1, 0), ("right", 1, 0), ("up", 0, -1), ("down", 0, 1)] {
            let [column, row] = [(0, across), (1, down)].map(|(at, by)| square.as_bytes()[at].wrapping_add_signed(by));
            let next = format!("{}{}", char::from(column), char::from(row));
            let is_inside = (b'A'..=b'D').contains(&column) && (b'1'..=b'4').contains(&row);
            let is_barred = (if down == 0 { walls } else { floors }).contains(&square.as_str().min(next.as_str()));
            if is_inside && !is_barred && seen.insert(next.clone()) {
                queue.push_back((next, first.or(Some(way))));
            }
        }
    }
}

fn steps(from: &str, to: &str) -> u8 {
    from.bytes().zip(to.bytes()).map(|(one, other)| one.abs_diff(other)).sum()
}

fn numbers(list: &Value) -> Vec<i64> {
    list.as_array().unwrap().iter().map(|number| number.as_i64().unwrap()).collect()
}

fn first_number(words: &str) -> i64 {
    words.chars().find_map(|letter| letter.to_digit(10)).unwrap().into()
}
