//! The maker's commands, as its screens give them.

use data_encoding::BASE64;
use serde_json::{Value, json};
use two_keys_bundle::id_of;
use two_keys_tests::bots::story::answer;
use two_keys_tests::photos::{photo, story_with_photos};

use crate::household::Household;

/// Photos 1 to 3 are in its clues, and 4 on its cover.
pub fn album() -> String {
    story_with_photos(["1.jpg", "2.jpg", "3.jpg"]) + "cover: { image: 4.jpg, description: Us }\n"
}

/// Photo 5 is in its letter. `terms` are more keys of `gift`.
pub fn gift(terms: &str) -> String {
    album()
        + &format!(
            "gift: {{ from: Sam, letter: {{ text: 'Dear {{A}}', image: 5.jpg, description: A kiss }}, {terms} }}\n"
        )
}

impl Household {
    #[track_caller]
    pub fn find(&mut self, node: usize, command: Value) -> Value {
        let ticket = self.tickets();
        self.ok(node, command);
        self.found[&ticket].clone()
    }

    pub fn add_media(&mut self, node: usize, bytes: &[u8]) -> Value {
        self.find(node, json!({ "type": "add-media", "base64": BASE64.encode(bytes) }))["file"].clone()
    }

    /// Saves `album` with photos 1 to 5, and gives its problems.
    pub fn draft(&mut self, node: usize, text: &str) -> Value {
        let files: Value =
            (1..=5).map(|number| (format!("{number}.jpg"), self.add_media(node, &photo(number)))).collect();
        self.draft_with(node, text, &files)
    }

    pub fn draft_with(&mut self, node: usize, text: &str, files: &Value) -> Value {
        let source = json!({ "text": text, "files": files });
        let command =
            json!({ "type": "save-draft", "game": "album", "title": "The Album", "engine": "story", "source": source });
        self.find(node, command)["problems"].clone()
    }

    /// Makes a game, and restarts the app, so that the maker has nothing of it open.
    #[track_caller]
    pub fn make(&mut self, node: usize, text: &str) {
        assert_eq!(self.draft(node, text), json!([]));
        self.about(node, "publish-draft");
        self.restart(node);
    }

    pub fn restart(&mut self, node: usize) {
        self.wait(500);
        self.kill(node);
    }

    /// Gives a command whose one field names `album`.
    #[track_caller]
    pub fn about(&mut self, node: usize, command: &str) {
        self.ok(node, on_album(command));
    }

    /// The numbers of those of photos 1 to 5 that this screen can fetch.
    pub fn fetchable(&mut self, node: usize) -> Vec<u64> {
        let mut fetch = |bytes: Vec<u8>| {
            let ticket = self.tickets();
            let outcome = self.ask(node, json!({ "type": "fetch-media", "media": id_of(&bytes) }));
            assert!(outcome == "no-media" || self.found[&ticket]["media"] == BASE64.encode(&bytes));
            outcome == "ok"
        };
        (1..=5).filter(|&number| fetch(photo(number))).collect()
    }

    /// Wins the stage of `album` that comes next.
    pub fn open_a_lock(&mut self, table: &[usize]) {
        self.turn_keys(table);
        self.ok(table[0], json!({ "type": "act", "action": answer("owl") }));
        self.wait(300);
    }

    pub fn has_the_album(&self, node: usize) -> bool {
        self.state(node).library.iter().any(|card| card.id == "album")
    }
}

pub fn on_album(command: &str) -> Value {
    json!({ "type": command, "game": "album" })
}
