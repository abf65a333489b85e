//! The timer: how it is lost on, how it speeds up, and how a release is judged across a slow link.

use serde_json::json;
use two_keys_rules::{Grade, Moment, Role, Status};
use two_keys_tests::playing::Bench;

use super::rig::*;

/// By the classic rules the fourth of these is the one to cut.
const FIVE_WIRES: &str = "blue green white red white";

#[test]
fn the_third_strike_loses_and_stops_the_timer() {
    let mut bench = classic(&[wires(FIVE_WIRES)]);
    for index in 1..=3 {
        assert_eq!(bench.attempt.status(), Status::Playing);
        bench.make(cut(index));
    }
    assert_eq!(bench.attempt.status(), Status::Lost);
    assert_eq!(bench.views().b["debrief"]["ending"], "strikes");
    assert_eq!(bench.attempt.clock(9000).remaining_ms, Some(180_000));
    assert_eq!(bench.refusal(cut(4)), "game-over");
}

#[test]
fn zero_loses_and_the_last_millisecond_does_not() {
    let mut bench = classic(&[wires(FIVE_WIRES)]);
    bench.wait(179_999);
    assert_eq!(bench.attempt.status(), Status::Playing);
    let too_late = bench.attempt.act(Role::A, &cut(4), Moment { now: 180_000, lag: 0 });
    assert_eq!(too_late.unwrap_err().reason, "game-over");
    bench.wait(1);
    assert_eq!(bench.attempt.status(), Status::Lost);
    let debrief = &bench.views().a["debrief"];
    assert_eq!((&debrief["ending"], &debrief["timerText"]), (&json!("time"), &json!("0:00")));
    assert_eq!(debrief["unsolved"][0]["answer"], "The one to cut was wire 4 (red).");
}

#[test]
fn each_strike_makes_the_timer_a_quarter_faster_from_then_on() {
    let mut bench = classic(&[wires(FIVE_WIRES)]);
    for (index, remaining, rate, deadline) in [(1, 160_000, 1.25, 148_000), (2, 135_000, 1.5, 130_000)] {
        bench.wait(20_000);
        bench.make(cut(index));
        let clock = bench.attempt.clock(bench.now);
        assert_eq!((clock.remaining_ms, clock.rate, bench.attempt.deadline()), (Some(remaining), rate, Some(deadline)));
    }
    bench.make(cut(4));
    assert_eq!(bench.attempt.status(), Status::Won(Grade::Bronze));
}

#[derive(Debug, PartialEq)]
enum Verdict {
    Solved,
    Cancelled,
    Strike,
}
use Verdict::*;

/// The last moment at which an unhurried timer reads 2:34. The button wants a 4, and next gets one at 2:24.
const LAST_OF_2_34: u64 = 26_000;

fn held_from(since: u64) -> Bench {
    let mut bench = classic(&[button("ABORT", "white", "blue"), wires(FIVE_WIRES)]);
    bench.wait(since);
    bench.make(json!({ "type": "hold" }));
    bench
}

fn release(mut bench: Bench, now: u64, lag: u64, text: &str) -> Verdict {
    let before = bench.strikes();
    bench.attempt.act(Role::A, &json!({ "type": "release", "timerText": text }), Moment { now, lag }).unwrap();
    assert_eq!(bench.panel(1).get("strip"), None);
    match (bench.panel(1)["solved"] == true, bench.strikes() - before) {
        (true, 0) => Solved,
        (false, 0) => Cancelled,
        (false, 1) => Strike,
        other => panic!("{other:?}"),
    }
}

fn late_by(ms: u64, lag: u64, text: &str) -> Verdict {
    release(held_from(21_000), LAST_OF_2_34 + ms, lag, text)
}

#[test]
fn the_hosts_own_timer_wins_whatever_the_screen_said() {
    for text in ["2:34", "2:35", "", "nonsense"] {
        assert_eq!(late_by(0, 300, text), Solved, "{text}");
    }
}

#[test]
fn at_300_ms_of_lag_a_right_reading_counts_for_550_ms() {
    assert_eq!([1, 300, 550, 551].map(|ms| late_by(ms, 300, "2:34")), [Solved, Solved, Solved, Cancelled]);
}

#[test]
fn the_allowance_is_250_ms_with_no_lag_and_follows_the_round_trip_up_to_two_seconds() {
    assert_eq!([250, 251].map(|ms| late_by(ms, 0, "2:34")), [Solved, Cancelled]);
    assert_eq!([1050, 1051].map(|ms| late_by(ms, 800, "2:34")), [Solved, Cancelled]);
    assert_eq!([2000, 2001].map(|ms| late_by(ms, u64::MAX, "2:34")), [Solved, Cancelled]);
}

#[test]
fn a_right_reading_is_forgiven_for_three_seconds_and_only_within_this_hold() {
    assert_eq!([3000, 3001].map(|ms| late_by(ms, 300, "2:34")), [Cancelled, Strike]);
    let held_at = |since| release(held_from(since), LAST_OF_2_34 + 2000, 300, "2:34");
    assert_eq!([LAST_OF_2_34, LAST_OF_2_34 + 1].map(held_at), [Cancelled, Strike]);
}

#[test]
fn any_other_reading_is_ignored() {
    for text in ["2:33", "2:35", "2:24", "2:44", "4", "4:44", ""] {
        assert_eq!(late_by(100, 300, text), Strike, "{text}");
    }
}

#[test]
fn a_strike_during_the_hold_does_not_rewrite_what_the_timer_showed() {
    let struck = || {
        let mut bench = held_from(21_000);
        bench.wait(LAST_OF_2_34 + 100 - bench.now);
        bench.make(cut(1));
        bench
    };
    assert_eq!([550, 551].map(|ms| release(struck(), LAST_OF_2_34 + ms, 300, "2:34")), [Solved, Cancelled]);
}

#[test]
fn a_pause_cancels_a_hold_without_a_strike() {
    let mut bench = held_from(0);
    assert_eq!(bench.panel(1)["strip"], "blue");
    bench.attempt.interrupt();
    assert_eq!((bench.panel(1).get("strip"), bench.strikes()), (None, 0));
    assert_eq!(bench.refusal(json!({ "type": "release", "timerText": "3:00" })), "not-holding");
}
