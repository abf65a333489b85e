//! What must hold when two real devices quit and come back.

use serde_json::json;
use two_keys_rules::Role;
use two_keys_tests::devices::Couple;
use two_keys_tests::files::starter;

#[test]
fn a_sealed_word_reaches_neither_a_host_nor_a_guest_that_restarts() {
    let round = "{ id: words, type: telepathy, title: Words, prompts: [{ text: A spread }] }";
    let file = format!("{}\nrounds: [{round}]", starter("sync").split_once("\nrounds:").unwrap().0);
    let has_heard = |couple: &mut Couple, role| json!(couple.seat(role).updates).to_string().contains("marmalade");
    for first in Role::BOTH {
        let mut couple = Couple::new(&[&file]);
        couple.start("sync", Role::A, 1);
        couple.act(first, &json!({ "type": "answer", "value": "marmalade" }));
        let mut couple = couple.restart(&[&file]);
        couple.ready();
        assert_eq!(couple.views()[first.other()]["prompt"]["partnerAnswered"], true);
        assert!(!has_heard(&mut couple, first.other()));

        couple.act(first.other(), &json!({ "type": "answer", "value": "jam" }));
        assert!(has_heard(&mut couple, first.other()));
    }
}

#[test]
fn the_same_seed_on_another_evening_asks_what_the_pair_has_not_seen() {
    let file = starter("sync");
    let mut couple = Couple::new(&[&file]);
    let mut asked = Vec::new();
    for _ in 0..3 {
        couple.start("sync", Role::A, 1);
        let text = couple.views().a["prompt"]["text"].take();
        assert!(!asked.contains(&text), "{text} again");
        asked.push(text);
        couple.host.ok(json!({ "type": "leave" }));
        couple = couple.restart(&[&file]);
    }
}
