//! The spoken code admits one guest for ten minutes, and nobody else disturbs the table.

use serde_json::json;
use two_keys_code::{FullCode, RelayUrl, SpokenCode};
use two_keys_device::{LinkRoute, LinkStatus};
use two_keys_table::Phase;
use two_keys_tests::world::{ALEX, SAM};

use crate::household::{Household, KIM};

fn hosting() -> (Household, String) {
    let mut home = Household::apart();
    home.tap(SAM, "host");
    let code = home.state(SAM).link.spoken_code.clone().unwrap();
    (home, code)
}

fn say(home: &mut Household, node: usize, code: &str) -> String {
    home.ask(node, json!({ "type": "join", "code": code }))
}

#[test]
fn it_seats_a_guest_who_from_then_on_knows_the_real_way() {
    let (mut home, code) = hosting();
    assert_eq!(say(&mut home, ALEX, &code.to_lowercase().replace('-', " ")), "ok");
    home.until_together(SAM, ALEX);
    assert_eq!(home.state(SAM).link.spoken_code, None);
    home.wait(700_000);
    assert_eq!(home.routes(), [Some(LinkRoute::Relay); 2]);
    home.cut();
    home.wait(100);
    home.until_together(SAM, ALEX);
    home.move_to(ALEX, 0);
    home.until(|home| home.routes() == [Some(LinkRoute::Local); 2]);
}

#[test]
fn a_third_device_is_told_why_not_by_whatever_code_it_has_and_the_game_goes_on() {
    let (mut home, spoken) = hosting();
    let link = home.state(SAM).link.code.clone().unwrap();
    say(&mut home, ALEX, &spoken);
    home.until_together(SAM, ALEX);
    home.begin(&[SAM, ALEX], "timed", 0);
    let wrong = SpokenCode::new(&RelayUrl::public()[0], 1).to_string();
    for (code, problem) in [(spoken, "secret-taken"), (link, "table-full"), (wrong, "no-answer")] {
        say(&mut home, KIM, &code);
        home.wait(9000);
        assert_eq!((home.problem(KIM), home.play(ALEX).phase), (Some(problem), Phase::Playing));
    }
    home.wait(600_000);
    assert_eq!((home.state(KIM).link.status, home.problem(KIM)), (LinkStatus::Failed, Some("no-answer")));
}

#[test]
fn it_is_not_shown_while_the_relay_is_out_of_reach() {
    let (mut home, code) = hosting();
    let relays = std::mem::take(&mut home.hardware[SAM].reachable_relays);
    home.wait(15_000);
    assert_eq!(home.state(SAM).link.spoken_code, None);
    home.hardware[SAM].reachable_relays = relays;
    say(&mut home, ALEX, &code);
    home.until_together(SAM, ALEX);
}

#[test]
fn after_ten_minutes_only_the_new_code_works() {
    let (mut home, old) = hosting();
    home.wait(603_000);
    say(&mut home, KIM, &old);
    home.wait(9000);
    assert_eq!((home.problem(KIM), home.state(SAM).link.status), (Some("no-answer"), LinkStatus::Waiting));
    let new = home.state(SAM).link.spoken_code.clone().unwrap();
    say(&mut home, ALEX, &new);
    home.until_together(SAM, ALEX);
}

#[test]
fn a_code_that_was_not_used_does_not_take_the_seat_of_a_partner_who_drops_out() {
    let (mut home, spoken) = hosting();
    home.sit_down(SAM, ALEX);
    home.kill(ALEX);
    home.wait(4000);
    say(&mut home, KIM, &spoken);
    assert_eq!(home.problem(KIM), Some("secret-taken"));
    home.wait(12_000);
    assert!(home.state(SAM).link.spoken_code.as_ref().is_some_and(|new| *new != spoken));
}

#[test]
fn a_slip_is_named_at_once_and_nobody_can_knock_from_afar() {
    let (mut home, code) = hosting();
    let slip = format!("{}{}", &code[..14], if code.ends_with('0') { 1 } else { 0 });
    let elsewhere = SpokenCode::new(&"relay.example.org".parse().unwrap(), 1).to_string();
    let answers = [&slip, &code[1..], &elsewhere].map(|code| say(&mut home, ALEX, code));
    assert_eq!(
        (answers, say(&mut home, SAM, &code)),
        (["bad-code", "bad-code", "unknown-relay"].map(String::from), "own-code".into())
    );

    let address = home.state(SAM).link.code.as_ref().unwrap().parse::<FullCode>().unwrap().without_secret();
    say(&mut home, KIM, &address.to_string());
    assert_eq!((home.problem(KIM), &home.state(SAM).link.knock), (Some("needs-code"), &None));
}
