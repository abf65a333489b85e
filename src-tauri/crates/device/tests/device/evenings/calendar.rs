//! Moves the household's clocks, and reads its journals.

use serde_json::{Value, json};

use crate::household::Household;

/// Midnight UTC on 15 January 2027.
const FIRST_DAY: i64 = 1_799_971_200;

impl Household {
    /// Everybody goes home, and starts again this many hours after the first midnight, in these hours east of UTC.
    pub fn go_to(&mut self, hour: f64, zones: [i32; 2]) {
        for (node, zone) in zones.into_iter().enumerate() {
            let now = self.time(node).unix_seconds.cast_signed();
            self.hardware[node].clock_error += FIRST_DAY + (hour * 3600.0) as i64 - now;
            self.hardware[node].zone = zone * 60;
        }
        self.next_evening();
    }

    pub fn journal(&mut self, node: usize, partner: usize) -> Vec<Value> {
        let found = self.find(node, json!({ "type": "read-journal", "player": self.id(partner) }));
        found["journal"].as_array().unwrap().clone()
    }

    /// A line for each game of each evening: its date, title, stages won, and how many keys were new.
    pub fn summary(&mut self, node: usize, partner: usize) -> Vec<String> {
        let lines = |evening: Value| {
            let line = |game: &Value| {
                let [date, title] = [&evening["date"], &game["title"]].map(|text| text.as_str().unwrap());
                format!("{date} {title} {} {}", game["stagesWon"], game["keys"].as_array().unwrap().len())
            };
            Vec::from_iter(evening["games"].as_array().unwrap().iter().map(line))
        };
        self.journal(node, partner).into_iter().flat_map(lines).collect()
    }
}
