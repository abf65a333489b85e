//! A draft is private, lasts, and becomes a game that can be reopened and sent.

use data_encoding::BASE64;
use serde_json::json;
use two_keys_bundle::id_of;
use two_keys_table::Phase;
use two_keys_tests::photos::photo;
use two_keys_tests::world::{ALEX, SAM};

use super::workbench::{album, on_album};
use crate::household::{Household, add_game, story};

#[test]
fn a_draft_with_errors_survives_a_kill_with_its_photos_and_nobody_else_hears_of_it() {
    let mut home = Household::seated(SAM, ALEX);
    let unfinished = album().replace("title: Late", "title: ''");
    assert_eq!(home.draft(SAM, &unfinished)[0]["path"], json!(["chapters", "1", "title"]));
    assert_eq!(home.ask(SAM, on_album("publish-draft")), "bad-game");
    assert!(!json!(home.frames()).to_string().contains("album") && !home.has_the_album(SAM));
    home.restart(SAM);
    assert_eq!(home.fetchable(SAM), [0; 0]);
    assert_eq!(home.find(SAM, on_album("open-draft"))["source"]["text"], unfinished);
    assert_eq!(home.fetchable(SAM), [1, 2, 3, 4]);
}

#[test]
fn a_preview_takes_one_device_wins_no_key_and_leaves_nothing_in_the_library() {
    let mut home = Household::seated(SAM, ALEX);
    home.draft(SAM, &album());
    let preview = json!({ "type": "preview-draft", "game": "album", "stage": 2, "layout": "side-by-side" });
    assert_eq!(home.ask(SAM, preview.clone()), "at-table");
    home.tap(SAM, "close-table");
    home.ok(SAM, preview);
    home.open_a_lock(&[SAM]);
    assert_eq!((home.play(SAM).phase, home.state(SAM).keys.len()), (Phase::Won, 0));
    home.tap(SAM, "leave");
    assert!(!home.has_the_album(SAM));
}

#[test]
fn an_added_file_is_reopened_as_it_was_typed_and_an_edit_keeps_its_keys() {
    let mut home = Household::seated(SAM, ALEX);
    let file = story("album", "Ours") + "# Mine.\nsomethingNew: [1, 2]\n";
    home.ok(SAM, add_game("mine.yaml", &format!("\u{feff}{}", file.replace('\n', "\r\n"))));
    home.begin(&[SAM, ALEX], "album", 1);
    home.tap(SAM, "leave");
    assert_eq!(home.find(SAM, on_album("open-draft"))["source"]["text"], file);
    home.draft_with(SAM, &file.replace("Ours", "Still Ours"), &json!({}));
    assert_eq!(home.card(ALEX, "album").title, "Ours");
    home.about(SAM, "publish-draft");
    let card = home.card(ALEX, "album");
    assert_eq!((card.title.as_str(), card.keys[0].grade.is_some()), ("Still Ours", true));
    let made = home.find(SAM, json!({ "type": "list-made" }))["made"].clone();
    assert_eq!((made.as_array().unwrap().len(), &made[0]["isDraft"]), (1, &json!(false)));
}

#[test]
fn yaml_is_added_with_the_files_that_were_chosen_beside_it() {
    let mut home = Household::new(0);
    let mut command = add_game("game.yaml", &album().replace("1.jpg", "photos/1.JPG"));
    assert_eq!(home.ask(SAM, command.clone()), "bad-game");
    command["beside"] = (1..=4).map(|number| (format!("{number}.jpg"), home.add_media(SAM, &photo(number)))).collect();
    home.ok(SAM, command);
    home.restart(SAM);
    assert_eq!(home.fetchable(SAM), [4]);
    assert_eq!(home.ask(SAM, json!({ "type": "add-media", "base64": BASE64.encode(b"Eggs") })), "bad-media");
}

#[test]
fn a_photo_stays_for_as_long_as_a_draft_a_game_or_a_save_names_it() {
    let mut home = Household::new(0);
    let stored = |home: &Household| {
        let disk = home.backup(SAM);
        Vec::from_iter((1..=5).filter(|&number| disk.current(&format!("media-{}", id_of(&photo(number)))).is_some()))
    };
    home.make(SAM, &album());
    assert_eq!(stored(&home), [1, 2, 3, 4]);
    home.sit_down(SAM, ALEX);
    home.about(SAM, "start");
    home.open_a_lock(&[SAM, ALEX]);
    home.about(SAM, "remove-game");
    home.next_evening();
    home.sit_down(SAM, ALEX);
    home.about(SAM, "continue");
    home.turn_keys(&[SAM, ALEX]);
    assert_eq!(home.fetchable(SAM), [1, 3]);
    home.open_a_lock(&[SAM, ALEX]);
    home.tap(SAM, "leave");
    home.next_evening();
    assert_eq!(stored(&home), [0; 0]);
}
