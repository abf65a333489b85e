//! Two partners who ask to meet do, whoever asks first and whoever hosted last.

use std::net::Ipv4Addr;

use serde_json::json;
use two_keys_device::{LinkStatus, Way};
use two_keys_table::Phase;
use two_keys_tests::world::{ALEX, SAM};

use crate::household::{Household, KIM};

fn acquainted() -> Household {
    let mut home = Household::seated(SAM, ALEX);
    home.begin(&[SAM, ALEX], "timed", 1);
    home.next_evening();
    home
}

#[test]
fn both_ask_in_either_order_and_are_back_at_their_table() {
    for (first, second) in [(SAM, ALEX), (ALEX, SAM)] {
        for (gap, delay) in [(0, 0), (0, 300), (700, 40), (20_000, 0)] {
            let mut home = acquainted();
            home.delay = delay;
            home.send(first, json!({ "type": "reconnect" }));
            home.wait(gap);
            home.ask_to_meet(second, first);
            home.until_together(SAM, ALEX);
            assert!(home.hosts(SAM), "{first} {gap} {delay}");
            assert_eq!((home.play(ALEX).stage, home.play(ALEX).phase), (2, Phase::Paused));
        }
    }
}

#[test]
fn one_taps_host_and_the_other_asks_for_them() {
    for (host, caller) in [(SAM, ALEX), (ALEX, SAM)] {
        for is_host_first in [true, false] {
            let mut home = acquainted();
            for hosts_now in [is_host_first, !is_host_first] {
                if hosts_now {
                    home.tap(host, "host")
                } else {
                    home.ask_to_meet(caller, host)
                }
                home.wait(5000);
            }
            home.until_together(SAM, ALEX);
            assert_eq!((home.hosts(host), home.offered(caller, "timed")), (true, Some(2)));
        }
    }
}

#[test]
fn they_meet_if_only_one_can_reach_the_other() {
    for hidden in [SAM, ALEX] {
        for has_moved in [true, false] {
            let mut home = acquainted();
            home.hardware[hidden].has_firewall = !has_moved;
            home.hardware[hidden].address =
                if has_moved { Ipv4Addr::new(192, 0, 2, 99).into() } else { home.hardware[hidden].address };
            home.ask_to_meet(SAM, ALEX);
            home.ask_to_meet(ALEX, SAM);
            home.until_together(SAM, ALEX);
            assert_eq!(home.hosts(SAM), has_moved || hidden == ALEX);
        }
    }
}

#[test]
fn home_lists_each_partner_and_a_table_kept_for_one_is_not_given_to_another() {
    let mut home = acquainted();
    home.sit_down(KIM, SAM);
    home.next_evening();
    let contacts = home.state(SAM).contacts.iter().map(|contact| (contact.player.name.as_str(), contact.way));
    assert_eq!(Vec::from_iter(contacts), [("Kim", Way::App), ("Alex", Way::App)]);

    home.ask_to_meet(SAM, ALEX);
    home.ask_to_meet(KIM, SAM);
    home.wait(5000);
    assert_eq!(home.state(SAM).link.partner.as_deref(), Some("Alex"));
    home.ask_to_meet(ALEX, SAM);
    home.until_together(SAM, ALEX);
    assert_eq!(home.ask(SAM, json!({ "type": "reconnect", "player": home.id(KIM) })), "at-table");

    home.tap(SAM, "close-table");
    home.ask_to_meet(SAM, KIM);
    home.until_together(SAM, KIM);
    assert_eq!(home.ask(ALEX, json!({ "type": "reconnect", "player": "nobody" })), "unknown-player");
}

#[test]
fn a_stranger_and_a_forgotten_partner_still_need_the_code() {
    let mut home = acquainted();
    home.ok(SAM, json!({ "type": "forget", "player": home.id(ALEX) }));
    home.tap(SAM, "host");
    home.ask_to_meet(ALEX, SAM);
    home.wait(100);
    assert_eq!((home.state(ALEX).link.status, home.problem(ALEX)), (LinkStatus::Failed, Some("needs-code")));
}

#[test]
fn somebody_who_is_merely_early_is_not_told_about_networks() {
    let mut home = acquainted();
    home.ask_to_meet(ALEX, SAM);
    home.wait(40_000);
    assert_eq!((home.state(ALEX).link.status, home.problem(ALEX)), (LinkStatus::Connecting, None));
    home.wait(10_000);
    assert!(home.state(ALEX).link.problem.as_ref().unwrap().starts_with("No answer from Sam yet. If they have"));

    // Sam's app answers, so the network is not to blame however long it takes.
    home.tap(ALEX, "close-table");
    home.sit_down(SAM, KIM);
    home.tap(SAM, "close-table");
    home.ask_to_meet(ALEX, SAM);
    home.wait(60_000);
    assert_eq!(home.problem(ALEX), None);
}

#[test]
fn a_guest_who_leaves_on_purpose_is_not_waited_for_and_can_come_back() {
    let mut home = Household::seated(SAM, ALEX);
    home.begin(&[SAM, ALEX], "timed", 0);
    home.tap(ALEX, "close-table");
    assert_eq!((home.state(SAM).link.status, home.problem(SAM)), (LinkStatus::Waiting, Some("partner-left")));
    home.tap(ALEX, "reconnect");
    home.until_together(SAM, ALEX);
    assert_eq!((home.play(ALEX).phase, home.problem(SAM)), (Phase::Paused, None));

    home.kill(ALEX);
    home.wait(3000);
    assert_eq!(home.state(SAM).link.status, LinkStatus::Reconnecting);
}

#[test]
fn an_untimed_story_counts_no_time_while_a_player_is_away() {
    let mut home = Household::seated(SAM, ALEX);
    home.begin(&[SAM, ALEX], "untimed", 0);
    home.wait(10_000);
    home.partitioned = true;
    home.wait(60_000);
    assert_eq!((home.play(SAM).phase, home.play(SAM).clock.running), (Phase::Playing, false));
    home.partitioned = false;
    home.until_together(SAM, ALEX);
    home.wait(5000);
    for node in [SAM, ALEX] {
        assert!((14_000..16_000).contains(&home.play(node).clock.elapsed_ms), "{:?}", home.play(node).clock);
    }
}

#[test]
fn two_whom_a_laptop_hosted_last_go_back_to_it_or_meet_without_it() {
    for laptop in ["open", "closed", "out of reach"] {
        let mut home = acquainted();
        home.ok(KIM, json!({ "type": "invite-browser", "both": true }));
        for phone in [SAM, ALEX] {
            let code = home.state(KIM).link.browser_urls[0].clone();
            home.ok(phone, json!({ "type": "join", "code": code }));
            home.wait(500);
        }
        home.until_together(SAM, ALEX);
        home.next_evening();
        if laptop == "open" {
            home.tap(KIM, "reconnect");
        }
        home.hardware[KIM].has_firewall = laptop == "out of reach";
        home.tap(SAM, "reconnect");
        home.ask_to_meet(ALEX, SAM);
        home.until_together(SAM, ALEX);
        home.wait(10_000);
        assert_eq!(home.hosts(SAM) || home.hosts(ALEX), laptop != "open", "{laptop}");
    }
}

#[test]
fn a_browser_can_be_invited_to_the_seat_of_a_partner_who_is_not_there() {
    let mut home = Household::seated(SAM, ALEX);
    assert_eq!(home.ask(SAM, json!({ "type": "invite-browser" })), "table-full");
    home.next_evening();
    home.ask_to_meet(SAM, ALEX);
    home.tap(SAM, "invite-browser");
    assert_eq!(home.state(SAM).link.invitations[0].awaited.as_deref(), Some("Alex"));
    home.ask_to_meet(ALEX, SAM);
    home.until_together(SAM, ALEX);
}
