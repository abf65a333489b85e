//! The boiler's hold on the timer, and the moment that the twin locks share, on a slow link and across a pause.

use serde_json::{Value, json};
use two_keys_rules::{Moment, Role, Status};
use two_keys_tests::bots::Step;
use two_keys_tests::bots::defuse::KIT;
use two_keys_tests::playing::Bench;

use super::rig::*;

/// Engine Trouble, whose timer starts at 390 s, and whose boiler falls due at 45 s.
fn with_a_boiler() -> Bench {
    Bench::deal(&all_hands(), 0, 2)
}

fn vent(bench: &mut Bench, moment: Moment) {
    let Step::Act(role, action) = (KIT.bot)("").step(&bench.views(), bench.attempt.clock(moment.now)) else { panic!() };
    assert_eq!(action["type"], "vent");
    bench.attempt.act(role, &action, moment).unwrap();
}

fn reading(bench: &Bench, now: u64) -> (u64, f64) {
    let clock = bench.attempt.clock(now);
    (clock.remaining_ms.unwrap(), clock.rate)
}

#[test]
fn the_timer_races_while_the_needle_is_in_the_red_and_both_screens_are_told_beforehand() {
    let mut bench = with_a_boiler();
    let (views, race) = (bench.views(), json!({ "fromMs": 45_000, "rate": 3.0 }));
    assert_eq!([&views.a["race"], &views.b["race"]], [&race; 2]);
    assert_eq!([44_000, 55_000].map(|now| reading(&bench, now)), [(346_000, 1.0), (315_000, 3.0)]);
    assert_eq!(bench.attempt.deadline(), Some(45_000 + 345_000 / 3));

    vent(&mut bench, Moment { now: 55_000, lag: 0 });
    assert_eq!([60_000, 101_000].map(|now| reading(&bench, now)), [(310_000, 1.0), (267_000, 3.0)]);
    bench.wait(1_000_000);
    assert_eq!((bench.attempt.status(), bench.now, bench.strikes()), (Status::Lost, 100_000 + 270_000 / 3, 0));
}

#[test]
fn a_vent_that_was_in_time_on_the_screens_costs_nothing() {
    for (now, lag, lost) in [(45_800, 800, 0), (46_800, 800, 2000), (50_000, 60_000, 6000)] {
        let mut bench = with_a_boiler();
        vent(&mut bench, Moment { now, lag });
        assert_eq!(reading(&bench, 60_000), (330_000 - lost, 1.0), "at {now}");
    }
}

#[test]
fn time_given_back_after_a_dropout_takes_the_racing_with_it() {
    let mut bench = with_a_boiler();
    assert_eq!(reading(&bench, 50_000), (330_000, 3.0));
    bench.attempt.interrupt();
    vent(&mut bench, Moment { now: 43_000, lag: 0 });
    assert_eq!((reading(&bench, 50_000), bench.strikes()), ((340_000, 1.0), 0));
}

/// The second key on each ring is right.
fn with_twin_locks() -> Bench {
    let keys = json!([[1, 1, 2, 3], [3, 2, 1, 1]]);
    aboard(&[json!({
        "kind": "twinLocks", "patterns": { "A": keys[0], "B": keys[0] }, "keys": { "A": keys, "B": keys },
        "turns": { "A": null, "B": null }, "tried": [],
    })])
}

fn key(number: usize) -> Value {
    json!({ "type": "turn", "key": number })
}

#[test]
fn keys_turned_two_seconds_apart_meet_whichever_seat_is_slow() {
    for (first_lag, second_lag) in [(0, 0), (800, 0), (0, 800), (800, 800)] {
        for (apart, do_meet) in [(0, true), (2000, true), (5000, false)] {
            let mut bench = with_twin_locks();
            let mut turns = [(Role::A, 0, first_lag), (Role::B, apart, second_lag)]
                .map(|(role, at, lag)| (role, Moment { now: 10_000 + at + lag / 2, lag }));
            turns.sort_by_key(|(_, moment)| moment.now);
            for (role, moment) in turns {
                bench.attempt.act(role, &key(2), moment).unwrap();
            }
            assert_eq!((bench.is_flawless(), bench.strikes()), (do_meet, 0), "{apart} ms, {first_lag}, {second_lag}");
        }
    }
}

#[test]
fn a_wrong_key_strikes_only_when_both_turn_and_never_across_a_pause() {
    let mut bench = with_twin_locks();
    assert_eq!([0, 3].map(|number| bench.refusal(key(number))), ["no-such-key"; 2]);
    bench.make(key(1));
    bench.attempt.interrupt();
    bench.act(Role::B, &key(2)).unwrap();
    assert_eq!(bench.strikes(), 0);
    bench.make(key(1));
    bench.make(key(1));
    assert_eq!((bench.strikes(), bench.act(Role::B, &key(2)).unwrap_err().reason), (1, "already-tried".to_owned()));
    bench.make(key(2));
    bench.act(Role::B, &key(2)).unwrap();
    let did = &bench.views().b["debrief"]["mistakes"][0]["did"];
    assert_eq!(did, "Turned “short, short, medium, tall” on the box, and “tall, medium, short, short” on the panel.");
}
