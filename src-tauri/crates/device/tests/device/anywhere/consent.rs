//! Nothing leaves the local network unless the player has agreed, and a bound device contacts only its own relays.

use serde_json::json;
use two_keys_code::{FullCode, RelayTarget, RelayUrl, SpokenCode};
use two_keys_device::{Effect, InternetStatus, LinkRoute};
use two_keys_tests::world::{ALEX, SAM};

use crate::bench::{Bench, code_of_host};
use crate::household::{Household, KIM};

fn relay_uses(home: &Household) -> [usize; 3] {
    [SAM, ALEX, KIM].map(|node| home.hardware[node].relay_uses)
}

#[test]
fn until_somebody_agrees_no_relay_is_used_even_when_the_two_lose_each_other() {
    let mut home = Household::seated(SAM, ALEX);
    home.move_to(ALEX, 1);
    home.wait(60_000);
    assert_eq!(home.problem(ALEX), Some("unreachable"));
    home.next_evening();
    home.ask_to_meet(SAM, ALEX);
    home.ask_to_meet(ALEX, SAM);
    home.wait(60_000);
    assert_eq!((relay_uses(&home), home.state(SAM).link.internet), ([0; 3], InternetStatus::Off));
    assert_eq!(home.state(SAM).link.code.as_ref().unwrap().parse::<FullCode>().unwrap().internet, None);

    [SAM, ALEX].into_iter().for_each(|node| home.set_internet(node, true));
    home.until_together(SAM, ALEX);
    assert_eq!(home.routes(), [Some(LinkRoute::Relay); 2]);
}

#[test]
fn a_guest_in_the_same_room_never_turns_to_the_relay() {
    let mut home = Household::apart();
    home.move_to(ALEX, 0);
    home.set_internet(ALEX, true);
    home.sit_down(SAM, ALEX);
    home.wait(30_000);
    assert_eq!((home.routes(), relay_uses(&home)), ([Some(LinkRoute::Local); 2], [1, 0, 0]));
}

#[test]
fn an_invitation_is_agreement_for_that_table_through_a_restart_and_for_no_other() {
    let mut home = Household::apart();
    home.sit_down(SAM, ALEX);
    home.wait(500);
    home.kill(ALEX);
    home.tap(ALEX, "reconnect");
    home.until_together(SAM, ALEX);
    assert_eq!((home.routes(), home.state(ALEX).settings.internet), ([Some(LinkRoute::Relay); 2], None));

    home.tap(ALEX, "close-table");
    let before = relay_uses(&home);
    home.now += 86_400_000;
    home.tap(ALEX, "reconnect");
    home.wait(30_000);
    home.tap(ALEX, "host");
    home.wait(30_000);
    assert_eq!((relay_uses(&home)[ALEX], home.state(ALEX).link.internet), (before[ALEX], InternetStatus::Off));
}

#[test]
fn a_guest_who_scanned_before_the_host_agreed_is_told_to_scan_again() {
    let mut home = Household::apart();
    home.tap(KIM, "host");
    home.scan(ALEX, KIM);
    home.wait(9000);
    assert!(home.state(ALEX).link.problem.as_ref().unwrap().contains("scan their new code"));
    home.set_internet(KIM, true);
    home.scan(ALEX, KIM);
    home.until_together(KIM, ALEX);
}

#[test]
fn off_means_off_and_the_screen_says_what_would_help() {
    let mut home = Household::apart();
    home.set_internet(ALEX, false);
    home.tap(SAM, "host");
    let spoken = home.state(SAM).link.spoken_code.clone();
    assert_eq!(home.ask(ALEX, json!({ "type": "join", "code": spoken })), "internet-off");
    home.scan(ALEX, SAM);
    home.wait(10_000);
    assert_eq!((home.problem(ALEX), relay_uses(&home)[ALEX]), (Some("internet-off"), 0));

    home.set_internet(ALEX, true);
    home.until_together(SAM, ALEX);
    for node in [SAM, ALEX] {
        home.set_internet(node, false);
        home.wait(20_000);
        assert_eq!((home.routes(), home.state(node).link.internet), ([None; 2], InternetStatus::Off));
        home.set_internet(node, true);
        home.until_together(SAM, ALEX);
    }
}

#[test]
fn the_choice_and_the_relay_outlast_a_restart_but_consent_does_not_pass_to_a_new_player() {
    let mut home = Household::apart();
    assert_eq!(home.ask(SAM, json!({ "type": "settings", "relay": "my relay", "sound": true })), "bad-settings");
    home.ok(SAM, json!({ "type": "settings", "relay": " Relay.Example.org/ " }));
    home.next_evening();
    let state = home.state(SAM);
    assert_eq!(
        json!([state.relay, state.settings.internet, state.settings.sound]),
        json!(["https://relay.example.org", true, false])
    );
    home.ok(SAM, json!({ "type": "new-player", "name": "Jo" }));
    assert_eq!(home.state(SAM).link.internet, InternetStatus::Off);
    home.ok(SAM, json!({ "type": "settings", "relay": "" }));
    assert_eq!(home.state(SAM).relay, None);
}

#[test]
fn a_bound_device_contacts_only_the_relays_that_it_was_started_with() {
    let (own, public): (RelayUrl, _) = ("http://127.0.0.1:3340".parse().unwrap(), RelayUrl::public().remove(0));
    for relays in [vec![], vec![own]] {
        let mut bench = Bench::with_relays(relays.clone());
        bench.command(json!({ "type": "settings", "internet": true, "relay": public.to_string() }));
        bench.command(json!({ "type": "join", "code": SpokenCode::new(&public, 1).to_string(), "id": 1 }));
        let internet = Some(RelayTarget { id: [2; 32], relay: public.clone() });
        let code = FullCode { local: code_of_host().parse().unwrap(), internet };
        bench.command(json!({ "type": "join", "code": code.to_string() }));
        bench.wait(20_000);
        bench.command(json!({ "type": "host" }));
        assert_eq!(bench.answers(), ["unknown-relay"]);
        assert_eq!(bench.count(|effect| matches!(effect, Effect::DialRelay(..))), 0);
        let opened = bench
            .effects
            .iter()
            .filter_map(|it| if let Effect::OpenStation(at) = it { Some(at.clone()) } else { None });
        assert_eq!(opened.flatten().collect::<Vec<_>>(), relays);
    }
}
