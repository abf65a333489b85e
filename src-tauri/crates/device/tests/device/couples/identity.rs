//! New phones, handed-down phones, backups and imported keyrings.

use serde_json::{Value, json};
use two_keys_device::LinkStatus;
use two_keys_rules::Role;
use two_keys_tests::world::{ALEX, Disk, SAM};

use crate::household::{Household, KIM, go_on};

const BOTH: &[usize] = &[SAM, ALEX];

fn with_a_save() -> Household {
    let mut home = Household::seated(SAM, ALEX);
    home.begin(BOTH, "untimed", 1);
    home.note(ALEX, "alexs");
    home.next_evening();
    home
}

fn import_of(home: &mut Household, node: usize) -> Value {
    home.tap(node, "export-keys");
    json!({ "type": "import-keys", "text": home.state(node).export.as_ref().unwrap().text })
}

fn new_phone(home: &mut Household, node: usize, name: &str) {
    home.restore(node, Disk::new(7));
    home.ok(node, json!({ "type": "name", "name": name }));
}

#[test]
fn a_partners_new_phone_gets_in_with_the_code_of_the_table_that_waits_for_them() {
    for has_their_keyring in [true, false] {
        let mut home = with_a_save();
        let (import, earlier) = (import_of(&mut home, ALEX), home.id(ALEX));
        new_phone(&mut home, ALEX, "Alex");
        if has_their_keyring {
            home.ok(ALEX, import);
        }
        home.tap(SAM, "reconnect");
        home.scan(ALEX, SAM);
        home.until_together(SAM, ALEX);
        if !has_their_keyring {
            home.ok(SAM, json!({ "type": "recognise", "player": earlier }));
        }
        home.ok(ALEX, go_on("untimed"));
        assert_eq!((home.place(ALEX), home.state(ALEX).keys.len()), ((2, Role::B, "alexs".into()), 1));
    }
}

#[test]
fn a_briefing_opened_before_a_partner_is_recognised_does_not_cost_their_save() {
    for (host, guest) in [(SAM, ALEX), (ALEX, SAM)] {
        for leaves_the_briefing in [true, false] {
            let mut home = with_a_save();
            let earlier = home.id(ALEX);
            new_phone(&mut home, ALEX, "Alex");
            home.sit_down(host, guest);
            home.ok(ALEX, json!({ "type": "start", "game": "untimed" }));
            if leaves_the_briefing {
                home.tap(ALEX, "leave");
            }
            home.ok(SAM, json!({ "type": "recognise", "player": earlier }));
            home.ok(ALEX, go_on("untimed"));
            assert_eq!(home.place(ALEX), (2, Role::B, "alexs".into()));
        }
    }
}

#[test]
fn a_phone_that_is_handed_down_becomes_the_partners_with_their_keys_and_role() {
    let mut home = with_a_save();
    let (import, alex) = (import_of(&mut home, SAM), home.id(ALEX));
    let old_phone = home.backup(SAM);
    new_phone(&mut home, SAM, "Sam");
    home.ok(SAM, import);
    home.restore(ALEX, old_phone);
    home.tap(SAM, "host");
    home.scan(ALEX, SAM);
    home.wait(100);
    assert_eq!((home.state(ALEX).link.status, home.problem(ALEX)), (LinkStatus::Failed, Some("own-code")));

    home.ok(ALEX, json!({ "type": "new-player", "player": alex }));
    home.scan(ALEX, SAM);
    home.until_together(SAM, ALEX);
    home.ok(SAM, go_on("untimed"));
    assert_eq!(home.place(ALEX), (2, Role::B, "alexs".into()));
}

#[test]
fn a_phone_restored_from_the_partners_backup_can_become_a_new_player_and_be_given_back() {
    let mut home = with_a_save();
    let copy = home.backup(SAM);
    home.restore(KIM, copy);
    home.tap(SAM, "host");
    assert_eq!(home.ask(KIM, json!({ "type": "join", "code": home.state(SAM).link.code })), "own-code");
    assert_eq!(home.ask(KIM, json!({ "type": "new-player", "name": " " })), "bad-name");
    home.ok(KIM, json!({ "type": "new-player", "name": "Kim" }));
    home.wait(500);
    home.kill(KIM);
    home.sit_down(SAM, KIM);
    assert_eq!(home.ask(KIM, json!({ "type": "new-player" })), "at-table");
    assert_eq!((home.offered(KIM, "untimed"), home.state(KIM).keys[0].partner.as_deref()), (None, Some("Sam & Alex")));

    home.next_evening();
    home.ok(KIM, json!({ "type": "new-player", "player": home.id(SAM) }));
    assert_eq!(home.state(KIM).keys, home.state(SAM).keys);
}

#[test]
fn somebody_elses_keyring_is_asked_about_and_can_be_undone_even_after_a_restart() {
    let mut home = with_a_save();
    home.ok(KIM, json!({ "type": "one-device", "partner": "Jo" }));
    home.begin(&[KIM], "timed", 2);
    home.next_evening();
    let (mut import, before) = (import_of(&mut home, SAM), home.state(KIM).clone());
    assert_eq!(home.ask(KIM, import.clone()), "confirm-import");
    assert_eq!(home.id(KIM), before.me.id);
    import["confirmed"] = true.into();
    home.ok(KIM, import.clone());
    assert_eq!((home.id(KIM), home.state(KIM).keys.len()), (home.id(SAM), 3));

    home.next_evening();
    home.tap(KIM, "undo-import");
    home.next_evening();
    let after = home.state(KIM);
    assert_eq!((&after.me, &after.keys, &after.partners), (&before.me, &before.keys, &before.partners));
    assert!(!home.backup(KIM).text().contains("Alex"));
    home.ok(KIM, json!({ "type": "one-device", "partner": "Jo" }));
    assert_eq!(home.offered(KIM, "timed"), Some(3));

    home.next_evening();
    home.ok(KIM, import);
    home.sit_down(KIM, ALEX);
    assert_eq!(home.ask(KIM, json!({ "type": "undo-import" })), "nothing-to-undo");
}

#[test]
fn a_forgotten_partner_is_in_no_version_of_any_document() {
    let mut home = with_a_save();
    let alex = json!(home.id(ALEX));
    home.ok(SAM, json!({ "type": "forget", "player": alex }));
    home.wait(500);
    let text = home.backup(SAM).text();
    assert!(!text.contains("Alex") && !text.contains(alex.as_str().unwrap()), "{text}");
}

#[test]
fn an_export_is_in_the_state_only_until_the_next_command() {
    let mut home = with_a_save();
    import_of(&mut home, SAM);
    home.tap(SAM, "host");
    assert!(home.state(SAM).export.is_none());
}

#[test]
fn a_device_that_is_only_looking_for_a_partner_can_become_a_new_player() {
    let mut home = with_a_save();
    let sam = home.id(SAM);
    home.ask_to_meet(SAM, ALEX);
    home.ok(SAM, json!({ "type": "new-player", "name": "Jo" }));
    assert_eq!(home.state(SAM).link.status, LinkStatus::Idle);
    home.ok(SAM, json!({ "type": "new-player", "player": sam }));
    home.sit_down(SAM, ALEX);
    home.ok(SAM, go_on("untimed"));
    assert_eq!(home.place(ALEX), (2, Role::B, "alexs".into()));
}

#[test]
fn a_partner_from_a_keyring_is_still_shown_a_code_after_an_evening_on_one_device() {
    let mut home = with_a_save();
    let import = import_of(&mut home, SAM);
    new_phone(&mut home, SAM, "Sam");
    home.ok(SAM, import);
    home.ok(SAM, json!({ "type": "one-device", "partner": "Alex" }));
    home.begin(&[SAM], "timed", 1);
    home.next_evening();
    home.ask_to_meet(SAM, ALEX);
    assert!(home.hosts(SAM) && home.state(SAM).link.code.is_some());
}
