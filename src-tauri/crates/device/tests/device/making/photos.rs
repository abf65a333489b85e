//! Who may fetch a photo, and how it travels.

use data_encoding::BASE64;
use serde_json::{Value, json};
use two_keys_bundle::id_of;
use two_keys_table::{Phase, ToHost, Transfer};
use two_keys_tests::photos::{blocks, photo};
use two_keys_tests::world::{ALEX, SAM};

use super::workbench::{album, on_album};
use crate::household::Household;

/// What the host sends when Alex's device is made to ask for each photo, whatever its own screen may fetch.
fn sent_when_asked_outright(home: &mut Household) -> Vec<u64> {
    let mut is_sent = |number| {
        let (media, before) = (id_of(&photo(number)), home.frames().len());
        home.inject(&ToHost::Transfer { transfer: Transfer::Want { media, from: 4 } });
        home.wait(100);
        home.frames()[before..].iter().any(|frame| frame["transfer"]["type"] == "piece")
    };
    (1..=5).filter(|&number| is_sent(number)).collect()
}

#[test]
fn a_seat_cannot_fetch_its_partners_picture_or_a_later_chapters() {
    let mut home = Household::new(0);
    home.make(SAM, &album());
    home.sit_down(SAM, ALEX);
    home.about(ALEX, "start");
    assert_eq!([home.fetchable(ALEX), home.fetchable(SAM)], [[4], [4]]);
    home.turn_keys(&[SAM, ALEX]);
    let forged = json!({ "media": id_of(&photo(2)), "mime": "image/jpeg" });
    home.ok(ALEX, json!({ "type": "scratch", "key": "note", "value": forged }));
    assert_eq!([home.fetchable(ALEX), home.fetchable(SAM)], [[1, 4], [2, 4]]);
    assert_eq!(sent_when_asked_outright(&mut home), [1, 4]);
    home.tap(ALEX, "pause");
    assert_eq!(sent_when_asked_outright(&mut home), [4]);
    home.open_a_lock(&[SAM, ALEX]);
    home.turn_keys(&[SAM, ALEX]);
    assert_eq!(sent_when_asked_outright(&mut home), [1, 3, 4]);
    assert!(!home.backup(ALEX).text().contains(&BASE64.encode(&photo(1))));
}

#[test]
fn when_the_other_partner_hosts_the_photos_follow_the_save() {
    let mut home = Household::new(0);
    home.make(SAM, &album());
    home.sit_down(SAM, ALEX);
    home.about(SAM, "start");
    home.open_a_lock(&[SAM, ALEX]);
    home.next_evening();
    home.sit_down(ALEX, SAM);
    home.about(ALEX, "continue");
    home.turn_keys(&[SAM, ALEX]);
    home.wait(1000);
    assert_eq!([home.fetchable(SAM), home.fetchable(ALEX)], [vec![1, 3, 4], vec![2, 4]]);
}

#[test]
fn a_fetch_ends_with_its_connection_and_works_on_the_next() {
    let mut home = Household::new(0);
    home.make(SAM, &album());
    home.sit_down(SAM, ALEX);
    home.delay = 200;
    let ticket = home.send(ALEX, json!({ "type": "fetch-media", "media": id_of(&photo(4)) }));
    home.cut();
    assert_eq!(home.outcome(ticket), "no-media");
    home.until_together(SAM, ALEX);
    assert_eq!(home.fetchable(ALEX), [4]);
}

#[test]
fn while_twenty_photos_travel_at_256_kbit_moves_go_through_and_nothing_pauses() {
    let mut home = Household::new(0);
    let noise = blocks(0, 440, 1);
    assert!(noise.len() > 250_000, "{}", noise.len());
    // A different last step of quantisation makes a different photo.
    let table = noise.windows(2).position(|pair| pair == [0xff, 0xdb]).unwrap() + 68;
    let photos = Vec::from_iter((1..=20).map(|step| [&noise[..table], &[step], &noise[table + 1..]].concat()));
    let files: Value =
        photos.iter().zip(1..).map(|(bytes, at)| (format!("{at}.jpg"), home.add_media(SAM, bytes))).collect();
    let clues =
        String::from_iter((2..=20).map(|at| format!("{{ id: c{at}, title: T, image: {at}.jpg, description: D }}, ")));
    let file = album().replace("{ id: a1,", &format!("{clues}{{ id: a1,")) + "rules: { timeLimitSeconds: 3600 }\n";
    assert_eq!(home.draft_with(SAM, &file, &files), json!([]));
    home.about(SAM, "publish-draft");
    (home.delay, home.speed) = (50, Some(32_000));
    home.sit_down(SAM, ALEX);
    home.ok(ALEX, on_album("start"));
    home.turn_keys(&[SAM, ALEX]);

    let began = home.now;
    let fetch = |bytes: &Vec<u8>| home.send(ALEX, json!({ "type": "fetch-media", "media": id_of(bytes) }));
    let (tickets, mut slowest) = (Vec::from_iter(photos.iter().map(fetch)), 0);
    while home.outcome(tickets[19]) == "unanswered" {
        let (asked_at, ticket) =
            (home.now, home.send(ALEX, json!({ "type": "act", "action": { "type": "withdraw" } })));
        home.until(|home| home.outcome(ticket) == "ok");
        slowest = slowest.max(home.now - asked_at);
        for node in [SAM, ALEX] {
            assert_eq!((home.play(node).phase, home.play(node).partner_away), (Phase::Playing, false));
        }
        home.wait(5000);
    }
    println!("The photos took {} s, and the slowest move {slowest} ms.", (home.now - began) / 1000);
    assert!(slowest <= 1000, "{slowest}");
    assert!(tickets.iter().zip(&photos).all(|(ticket, bytes)| home.found[ticket]["media"] == BASE64.encode(bytes)));
}
