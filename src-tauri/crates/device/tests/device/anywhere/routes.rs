//! Meeting through a relay, and moving between routes in the middle of a game.

use serde_json::json;
use two_keys_code::RelayUrl;
use two_keys_device::{InternetStatus, LinkRoute, LinkStatus};
use two_keys_table::Phase;
use two_keys_tests::world::{ALEX, SAM};

use crate::household::{Household, KIM, go_on};

fn in_a_countdown() -> Household {
    let mut home = Household::apart();
    home.move_to(ALEX, 0);
    home.delay = 30;
    home.sit_down(SAM, ALEX);
    home.begin(&[SAM, ALEX], "timed", 0);
    home
}

#[test]
fn either_walks_off_the_wifi_at_no_cost_in_time_and_the_way_back_is_not_even_a_pause() {
    for walker in [ALEX, SAM] {
        let mut home = in_a_countdown();
        let before = home.play(SAM).clock.elapsed_ms;
        home.move_to(walker, 7);
        let note = home.send(ALEX, json!({ "type": "scratch", "key": "on the stairs", "value": true }));
        home.until(|home| home.routes() == [Some(LinkRoute::Relay); 2]);
        home.wait(500);
        assert_eq!((home.play(SAM).phase, home.outcome(note)), (Phase::Paused, "ok"));
        assert!(home.play(SAM).clock.elapsed_ms <= before);

        home.turn_keys(&[SAM, ALEX]);
        home.move_to(walker, 0);
        for step in 0..400 {
            let note = home.send(ALEX, json!({ "type": "scratch", "key": "step", "value": step }));
            home.wait(25);
            for node in [SAM, ALEX] {
                assert_eq!(
                    (home.play(node).phase, home.state(node).link.status),
                    (Phase::Playing, LinkStatus::Connected)
                );
            }
            assert!(step < 10 || home.outcome(note - 10) == "ok");
        }
        assert_eq!(home.routes(), [Some(LinkRoute::Local); 2]);
        home.advance(&[SAM, ALEX], 1);
    }
}

#[test]
fn partners_meet_from_two_cities_in_any_order_even_when_both_have_changed_relays() {
    for (first, second) in [(SAM, ALEX), (ALEX, SAM)] {
        let mut home = in_a_countdown();
        home.advance(&[SAM, ALEX], 1);
        home.set_internet(ALEX, true);
        home.next_evening();
        for (node, room) in [(SAM, 1), (ALEX, 2)] {
            home.move_to(node, room);
            home.hardware[node].reachable_relays.rotate_left(room.into());
        }
        home.delay = 400;
        home.ask_to_meet(first, second);
        home.wait(5000);
        home.ask_to_meet(second, first);
        home.until_together(SAM, ALEX);
        home.tap(ALEX, "leave");
        home.ok(ALEX, go_on("timed"));
        assert_eq!((home.routes(), home.play(SAM).stage), ([Some(LinkRoute::Relay); 2], 2));
    }
}

#[test]
fn a_stranger_at_the_hosts_address_does_not_end_a_join_that_a_relay_can_make() {
    let mut home = Household::apart();
    home.tap(SAM, "host");
    home.wait(500);
    let mut disk = home.backup(SAM);
    disk.certificate += 1;
    home.restore(KIM, disk);
    (home.hardware[KIM].room, home.hardware[KIM].address) = (1, home.hardware[SAM].address);
    home.set_internet(KIM, false);
    home.tap(KIM, "host");
    home.scan(ALEX, SAM);
    home.until_together(SAM, ALEX);
}

#[test]
fn each_screen_says_which_end_is_at_fault_and_the_two_meet_once_it_is_mended() {
    let mut home = Household::apart();
    (0..2).for_each(|node| home.hardware[node].reachable_relays.clear());
    home.tap(SAM, "host");
    home.scan(ALEX, SAM);
    home.wait(9000);
    let host = &home.state(SAM).link;
    assert_eq!(
        (host.internet, &host.spoken_code, home.problem(ALEX)),
        (InternetStatus::Unreachable, &None, Some("no-relay"))
    );

    home.hardware[ALEX].reachable_relays = RelayUrl::public();
    home.wait(30_000);
    assert_eq!((home.state(SAM).link.internet, home.problem(ALEX)), (InternetStatus::Unreachable, Some("no-answer")));
    home.hardware[SAM].reachable_relays = RelayUrl::public();
    home.until_together(SAM, ALEX);
}

#[test]
fn a_resume_opens_an_idle_station_afresh_and_leaves_a_game_alone() {
    let mut home = Household::apart();
    home.tap(SAM, "host");
    let codes = |home: &Household| (home.state(SAM).link.code.clone(), home.state(SAM).link.spoken_code.clone());
    let before = codes(&home);
    home.resume(SAM);
    assert_eq!((home.hardware[SAM].relay_uses, codes(&home)), (2, before.clone()));

    home.ok(ALEX, json!({ "type": "join", "code": before.1 }));
    home.until_together(SAM, ALEX);
    home.begin(&[SAM, ALEX], "timed", 0);
    [SAM, ALEX].into_iter().for_each(|node| home.resume(node));
    home.wait(20_000);
    assert_eq!((home.hardware[SAM].relay_uses, home.play(SAM).phase), (2, Phase::Playing));
}
