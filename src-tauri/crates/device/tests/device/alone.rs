//! What a device asks of its driver, and what it does when the driver is slow or fails.

use std::io::ErrorKind;

use serde_json::{Value, json};
use two_keys_device::{ConnectionId, DialFailure, Effect, Input, LinkStatus, Port, Reply, Seating};
use two_keys_tests::files::starter;

use crate::bench::{Bench, HOST, code_of_host, credentials};

const DIALLED: ConnectionId = ConnectionId::Outgoing(1);

fn add_game() -> Value {
    json!({ "type": "add-game", "file": "till.yaml", "base64": data_encoding::BASE64.encode(starter("till").as_bytes()), "id": 1 })
}

fn hear(bench: &mut Bench, frame: Value) {
    bench.give(Input::Frame(DIALLED, frame.to_string().into()));
}

fn seated_guest() -> Bench {
    let mut bench = Bench::new();
    bench.command(json!({ "type": "join", "code": code_of_host() }));
    bench.give(Input::Dialled(DIALLED, Ok(credentials(HOST))));
    hear(&mut bench, json!({ "type": "welcome", "table": 1 }));
    let (me, partner) = (json!(bench.state().me), json!({ "id": "1", "name": "Sam" }));
    hear(&mut bench, json!({ "type": "view", "me": me, "partner": partner, "partnerAway": false }));
    bench.wait(500);
    bench
}

#[test]
fn the_seed_and_the_inputs_decide_every_effect() {
    let evening = |seed| {
        let mut bench = Bench::seeded(seed);
        for command in [add_game(), json!({ "type": "invite-browser" }), json!({ "type": "one-device" })] {
            bench.command(command);
            bench.wait(3000);
        }
        bench.command(json!({ "type": "start", "game": "till" }));
        bench.command(json!({ "type": "ready" }));
        assert!(bench.state().play.is_some());
        format!("{:?}", bench.effects)
    };
    assert_eq!(evening(1), evening(1));
    assert_ne!(evening(1), evening(2));
}

#[test]
fn a_port_that_cannot_be_opened_leaves_the_table_as_it_was() {
    let mut bench = Bench::new();
    bench.command(json!({ "type": "one-device" }));
    bench.port_fault = Some(ErrorKind::PermissionDenied);
    bench.command(json!({ "type": "host", "id": 1 }));
    assert_eq!(bench.state().link.seating, Seating::PassAndPlay);
    bench.port_fault = None;
    bench.command(json!({ "type": "host", "id": 2 }));
    assert_eq!((bench.answers(), bench.state().link.seating), (vec!["cannot-listen", "ok"], Seating::Host));
}

#[test]
fn an_invitation_is_shown_with_its_address_and_its_port_is_opened_again_on_resuming() {
    let mut bench = Bench::new();
    bench.effects.clear();
    bench.command(json!({ "type": "invite-browser", "id": 1 }));
    assert_eq!(bench.count(|effect| matches!(effect, Effect::Show(_))), 2, "one state, then the answer");
    assert!(bench.state().link.browser_urls[0].starts_with("http://127.0.0.1:4000/"));

    bench.effects.clear();
    bench.give(Input::Resume);
    assert!(matches!(
        bench.effects[..],
        [Effect::RenewSockets, Effect::StopServingBrowsers, Effect::Listen { port: Port::Web, preferred: 4000 }]
    ));
    bench.command(json!({ "type": "close-table" }));
    assert_eq!(bench.count(|effect| matches!(effect, Effect::StopServingBrowsers)), 2);
}

#[test]
fn a_failed_write_is_reported_and_tried_each_second_until_it_works() {
    let mut bench = Bench::new();
    bench.write_fault = Some(ErrorKind::StorageFull);
    bench.command(json!({ "type": "name", "name": "Sam" }));
    bench.wait(1000);
    let notice = &bench.state().notices[0];
    assert_eq!((&*notice.kind, &*notice.text.id), ("unsaved", "notice-unsaved"));
    assert!(notice.message.contains("Free some space and they will be"), "{}", notice.message);
    bench.effects.clear();
    bench.wait(5000);
    assert_eq!(bench.count(|effect| matches!(effect, Effect::Write(_))), 5);
    bench.write_fault = None;
    bench.wait(1000);
    assert!(bench.state().notices.is_empty() && bench.device.is_at_rest());
}

#[test]
fn a_game_is_added_only_once_it_is_written_and_later_commands_wait_their_turn() {
    let mut bench = Bench::new();
    bench.is_disk_stuck = true;
    bench.command(json!({ "type": "name", "name": "Sam" }));
    bench.wait(200);
    bench.command(add_game());
    bench.command(json!({ "type": "remove-game", "game": "till", "id": 2 }));
    // The name's write was first, and its failure is not the game's.
    bench.give(Input::Reply(Reply::Written(Err(ErrorKind::StorageFull.into()))));
    assert!(bench.answers().is_empty() && bench.device.is_waiting());
    bench.give(Input::Reply(Reply::Written(Ok(()))));
    bench.give(Input::Reply(Reply::Written(Err(ErrorKind::PermissionDenied.into()))));
    assert_eq!((bench.answers(), bench.state().library.len()), (vec!["ok", "unsaved"], 1));
}

#[test]
fn a_key_from_the_host_is_not_shown_until_it_is_written() {
    let mut bench = seated_guest();
    bench.is_disk_stuck = true;
    let history = json!({ "game": { "keys": { "one": { "name": "Key", "grade": "gold", "wonAt": 1 } } } });
    hear(&mut bench, json!({ "type": "history", "partner": { "id": "1", "name": "Sam" }, "history": history }));
    bench.give(Input::Refresh);
    bench.wait(10_000);
    assert_eq!(bench.state().keys, []);
    bench.give(Input::Reply(Reply::Written(Ok(()))));
    assert_eq!(bench.state().keys.len(), 1);
}

#[test]
fn silent_callers_are_limited_and_sent_away_and_browsers_cannot_crowd_out_an_app() {
    let mut bench = Bench::new();
    bench.command(json!({ "type": "host" }));
    let closed = |bench: &Bench| bench.count(|effect| matches!(effect, Effect::Close(_)));
    (0..70).for_each(|number| bench.give(Input::Accepted(ConnectionId::Incoming(number), None)));
    bench.give(Input::Accepted(ConnectionId::Incoming(70), Some(credentials("alex"))));
    bench.wait(7999);
    assert_eq!(closed(&bench), 6);
    bench.wait(1);
    assert_eq!(closed(&bench), 71);
}

#[test]
fn a_guest_says_why_it_cannot_get_through() {
    let mut bench = Bench::new();
    bench.command(json!({ "type": "join", "code": code_of_host() }));
    bench.give(Input::Dialled(DIALLED, Err(DialFailure::Denied)));
    bench.wait(8000);
    assert_eq!(bench.state().link.problem_kind.as_deref(), Some("blocked"));
    bench.give(Input::Dialled(ConnectionId::Outgoing(2), Err(DialFailure::WrongCertificate)));
    let link = &bench.state().link;
    assert_eq!((link.status, &*link.problem_text.as_ref().unwrap().id), (LinkStatus::Failed, "link-wrong-certificate"));
    bench.wait(1000);
    assert_eq!(bench.device.poll_timeout(), None);
}

#[test]
fn a_shutdown_waits_a_second_at_most_for_the_hosts_answer() {
    for (is_answered, outcome) in [(true, "ok"), (false, "table-closed")] {
        let mut bench = seated_guest();
        bench.command(json!({ "type": "ready", "id": 1 }));
        bench.give(Input::ShutDown);
        bench.wait(999);
        assert_eq!(bench.count(|effect| matches!(effect, Effect::Stop)), 0);
        if is_answered {
            hear(&mut bench, json!({ "type": "answer", "seq": 1 }));
            hear(&mut bench, json!({ "type": "saved", "seq": 1 }));
        } else {
            bench.wait(1);
        }
        assert!(matches!(bench.effects.last(), Some(Effect::Stop)));
        assert_eq!((bench.answers(), bench.device.poll_timeout()), (vec![outcome], None));
    }
}

#[test]
fn a_command_that_cannot_be_read_says_why() {
    let cases = [
        (json!([]), "a command is an object with a `type`."),
        (json!({ "type": "dance" }), "there is no `dance` command."),
        (json!({ "type": "start" }), "missing field `game`."),
        (json!({ "type": "one-device", "layout": "one-device" }), "expected `pass-and-play` or `side-by-side`."),
    ];
    for (command, ending) in cases {
        let mut bench = Bench::new();
        bench.command(command);
        let Some(Effect::Show(update)) = bench.effects.last() else { panic!("no answer") };
        assert!(json!(update)["message"].as_str().unwrap().ends_with(ending), "{update:?}");
    }
}
