//! A gift is hidden, given, unwrapped and won, whoever hosts, and both keep its letter.

use serde_json::{Value, json};
use two_keys_bundle::id_of;
use two_keys_table::{ToHost, Transfer};
use two_keys_tests::photos::photo;
use two_keys_tests::world::{ALEX, SAM};

use super::workbench::{gift, on_album};
use crate::household::{Household, KIM};

fn made(terms: &str) -> Household {
    let mut home = Household::new(0);
    home.make(SAM, &gift(terms));
    home
}

fn hand_over(home: &mut Household) {
    home.about(SAM, "give-gift");
    home.until(|home| !home.state(ALEX).gift_offers.is_empty());
    home.about(ALEX, "accept-gift");
    home.until(|home| home.state(ALEX).gift_offers.is_empty());
    home.wait(500);
}

fn send_as_a_file(home: &mut Household) {
    let bundle = home.find(SAM, on_album("export-game"))["bundle"].clone();
    assert_eq!(bundle["name"], "gift-from-Sam.twokeys");
    home.ok(ALEX, json!({ "type": "add-game", "file": bundle["name"], "base64": bundle["base64"] }));
}

fn letter(home: &Household, node: usize) -> Value {
    json!(home.card(node, "album").gift)["letter"]["text"].clone()
}

fn assert_gives_nothing_away(home: &Household, node: usize) {
    let seen = json!(home.state(node)).to_string();
    for secret in ["The Album", "Dear", "Chapter 1 Key", &id_of(&photo(4))] {
        assert!(!seen.contains(secret), "{secret}");
    }
}

#[test]
fn whoever_hosts_and_however_it_is_given_both_win_it_and_keep_the_letter() {
    for (host, guest, is_a_file) in [(SAM, ALEX, false), (ALEX, SAM, false), (SAM, ALEX, true), (ALEX, SAM, true)] {
        let mut home = made("");
        if is_a_file {
            send_as_a_file(&mut home);
        }
        home.sit_down(host, guest);
        home.wait(500);
        if !is_a_file {
            assert_eq!(home.state(SAM).hidden_gifts, ["album"]);
            assert!(!json!([json!(home.frames()), json!(home.state(ALEX))]).to_string().contains("album"));
            assert_eq!(home.ask(ALEX, on_album("start")), "unknown-game");
            hand_over(&mut home);
        }
        assert_gives_nothing_away(&home, ALEX);
        assert_eq!((home.fetchable(ALEX), home.ask(ALEX, on_album("start"))), (vec![], "wrapped".to_owned()));
        assert_eq!(home.ask(ALEX, on_album("open-draft")), "unknown-game");
        assert_eq!([SAM, ALEX].map(|node| home.card(node, "album").gift.unwrap().is_by_viewer), [true, false]);

        home.about(ALEX, "unwrap");
        home.about(ALEX, "start");
        home.open_a_lock(&[SAM, ALEX]);
        assert_eq!((home.play(ALEX).letter, letter(&home, ALEX)), (None, Value::Null));
        assert_eq!(home.fetchable(ALEX), [1, 4]);
        home.open_a_lock(&[SAM, ALEX]);
        assert_eq!([SAM, ALEX].map(|node| home.play(node).letter.unwrap().text), ["Dear Alex"; 2]);
        home.next_evening();
        for node in [SAM, ALEX] {
            assert_eq!((letter(&home, node), home.fetchable(node)), (json!("Dear Alex"), vec![4, 5]));
        }
    }
}

#[test]
fn a_letter_in_the_library_is_in_its_readers_language() {
    let mut home = Household::new(0);
    let files: Value = (1..=5).map(|number| (format!("{number}.jpg"), home.add_media(SAM, &photo(number)))).collect();
    let spanish = "texts:\n  title@2ae06f: El álbum\n  gift.letter.text@6e8144: 'Hola {A}'\n";
    let source = json!({ "text": gift(""), "files": files, "translations": { "es": spanish } });
    home.ok(SAM, json!({ "type": "save-draft", "game": "album", "title": "", "engine": "story", "source": source }));
    home.about(SAM, "publish-draft");
    home.ok(ALEX, json!({ "type": "settings", "language": "es" }));
    home.sit_down(SAM, ALEX);
    hand_over(&mut home);
    home.about(ALEX, "unwrap");
    home.about(ALEX, "start");
    home.open_a_lock(&[SAM, ALEX]);
    home.open_a_lock(&[SAM, ALEX]);
    assert_eq!([SAM, ALEX].map(|node| letter(&home, node)), [json!("Dear Alex"), json!("Hola Alex")]);
    home.next_evening();
    assert_eq!([SAM, ALEX].map(|node| letter(&home, node)), [json!("Dear Alex"), json!("Hola Alex")]);
}

#[test]
fn a_hidden_gift_cannot_be_fetched_and_a_given_one_is_between_the_two() {
    let mut home = made("");
    assert!(!home.has_the_album(SAM));
    home.sit_down(SAM, ALEX);
    home.inject(&ToHost::Transfer { transfer: Transfer::Want { media: id_of(&photo(5)), from: 0 } });
    home.wait(100);
    assert!(home.frames().iter().any(|frame| frame["transfer"]["type"] == "unavailable"));
    hand_over(&mut home);
    for host in [SAM, ALEX] {
        home.next_evening();
        home.sit_down(host, KIM);
        home.wait(500);
        assert!(!home.has_the_album(KIM) && home.state(KIM).gift_offers.is_empty());
    }
}

#[test]
fn a_gift_waits_for_its_day_and_for_its_keys() {
    let mut home = made("opensOn: 2027-02-14, opensAtKeys: 3");
    home.sit_down(SAM, ALEX);
    hand_over(&mut home);
    assert_eq!(home.ask(ALEX, on_album("unwrap")), "wrapped");
    home.hardware[SAM].clock_error = 30 * 86_400;
    home.begin(&[SAM, ALEX], "untimed", 2);
    home.tap(SAM, "pause");
    assert_eq!(home.card(ALEX, "album").gift.unwrap().keys_to_go, 1);
    assert_eq!(home.ask(ALEX, on_album("unwrap")), "wrapped");
    home.advance(&[SAM, ALEX], 1);
    home.hardware[SAM].clock_error = 0;
    assert_eq!(home.ask(ALEX, on_album("unwrap")), "wrapped");
    home.hardware[SAM].clock_error = 30 * 86_400;
    home.about(ALEX, "unwrap");
}

#[test]
fn a_handover_goes_on_after_a_dropout_is_offered_again_after_a_kill_and_brings_a_later_edit() {
    let mut home = made("");
    home.sit_down(SAM, ALEX);
    home.delay = 300;
    home.about(SAM, "give-gift");
    home.about(ALEX, "accept-gift");
    home.wait(1000);
    home.crash(ALEX);
    home.until(|home| home.state(ALEX).gift_offers.first().is_some_and(|offer| offer.percent.is_none()));
    home.about(ALEX, "accept-gift");
    home.cut();
    home.until(|home| home.device(ALEX).user_data().games().is_added("album"));

    home.about(ALEX, "unwrap");
    home.draft(SAM, &gift("").replace("The Album", "Our Album"));
    home.about(SAM, "publish-draft");
    hand_over(&mut home);
    home.next_evening();
    assert_eq!((home.card(ALEX, "album").title.as_str(), &home.unasked_refusals[..]), ("Our Album", &[][..]));
}

#[test]
fn a_gift_is_given_on_one_device_too() {
    let mut home = made("");
    let one_device = json!({ "type": "one-device", "partner": "Alex" });
    assert_eq!(home.ask(SAM, on_album("give-gift")), "no-partner");
    home.ok(SAM, one_device.clone());
    assert!(!home.has_the_album(SAM));
    home.about(SAM, "give-gift");
    home.next_evening();
    home.ok(SAM, one_device);
    home.about(SAM, "unwrap");
    assert_eq!(home.card(SAM, "album").title, "The Album");
}

fn is_wrapped(home: &Household, node: usize) -> bool {
    home.card(node, "album").gift.unwrap().is_wrapped
}

#[test]
fn a_gift_is_wrapped_afresh_for_each_pair_and_its_file_stays_shut_until_it_is_won() {
    let mut home = made("");
    home.ok(SAM, json!({ "type": "one-device", "partner": "Nobody" }));
    home.about(SAM, "give-gift");
    home.about(SAM, "unwrap");
    home.next_evening();
    home.sit_down(SAM, ALEX);
    hand_over(&mut home);
    assert!(is_wrapped(&home, ALEX));
    home.about(ALEX, "unwrap");
    home.about(ALEX, "start");
    for _ in 0..2 {
        assert_eq!(home.ask(ALEX, on_album("open-draft")), "unknown-game");
        home.open_a_lock(&[SAM, ALEX]);
    }
    home.wait(500);
    home.about(ALEX, "open-draft");
}

#[test]
fn an_import_that_is_undone_leaves_a_gift_unwrapped() {
    let mut home = made("");
    home.sit_down(SAM, ALEX);
    hand_over(&mut home);
    home.about(ALEX, "unwrap");
    home.next_evening();
    let keyring = json!({ "names": {}, "pairs": [] });
    let text = json!({ "twoKeysKeyring": 1, "player": home.state(KIM).me, "keyring": keyring }).to_string();
    home.ok(SAM, json!({ "type": "import-keys", "text": text, "confirmed": true }));
    home.tap(SAM, "undo-import");
    home.ok(ALEX, json!({ "type": "remove-game", "game": "album" }));
    home.sit_down(SAM, ALEX);
    assert!(!is_wrapped(&home, SAM));
}

#[test]
fn a_gift_that_has_been_removed_is_not_offered_again() {
    let mut home = made("");
    home.sit_down(SAM, ALEX);
    hand_over(&mut home);
    home.about(ALEX, "remove-game");
    home.next_evening();
    home.sit_down(ALEX, SAM);
    home.wait(500);
    assert_eq!(home.state(ALEX).gift_offers, []);
}

#[test]
fn a_makers_own_file_comes_back_hidden() {
    let mut home = made("");
    let bundle = home.find(SAM, on_album("export-game"))["bundle"].clone();
    home.about(SAM, "remove-game");
    home.ok(SAM, json!({ "type": "add-game", "file": bundle["name"], "base64": bundle["base64"] }));
    home.sit_down(SAM, ALEX);
    assert_eq!((home.has_the_album(ALEX), home.state(SAM).hidden_gifts.clone()), (false, vec!["album".to_owned()]));
}

#[test]
fn with_no_link_a_gift_goes_as_a_file_and_its_code_opens_the_makers_copy() {
    let mut home = made("");
    send_as_a_file(&mut home);
    for (node, partner) in [(SAM, "Alex"), (ALEX, "Sam")] {
        home.ok(node, json!({ "type": "unlinked", "partner": partner }));
    }
    assert_ne!(home.ask(SAM, on_album("give-gift")), "ok");
    home.about(ALEX, "unwrap");
    home.about(ALEX, "start");
    assert_eq!(home.read_code(ALEX, SAM), "ok");
    home.tap(SAM, "leave");
    assert!(!is_wrapped(&home, SAM));
}
