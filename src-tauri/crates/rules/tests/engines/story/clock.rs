//! The one clock that runs through a story, and what comes off it.

use serde_json::json;
use two_keys_rules::{Grade, Role, Status, Terms};
use two_keys_tests::bots::story::answer;
use two_keys_tests::playing::Bench;
use two_keys_tests::sample_story::*;

/// Seconds spent, and seconds left.
fn reading(bench: &Bench) -> (u64, Option<u64>) {
    let clock = bench.attempt.clock(bench.now);
    (clock.elapsed_ms / 1000, clock.remaining_ms.map(|left| left / 1000))
}

#[test]
fn penalties_double_at_one_lock_and_the_clock_carries_to_the_next() {
    let mut bench = at(TEXT);
    bench.wait(5000);
    for (typed, spent) in [("candle", 35), ("torch", 95), ("flare", 215)] {
        bench.act(Role::A, &answer(typed)).unwrap();
        assert_eq!(reading(&bench), (spent, None));
    }
    bench.both(&hint());
    bench.act(Role::A, &answer("lantern")).unwrap();

    let mut next = bench.follow(Terms::fresh(0, CODE));
    assert_eq!(reading(&next), (315, None));
    next.act(Role::A, &answer("1200")).unwrap();
    next.act(Role::A, &answer("2105")).unwrap();
    assert_eq!((reading(&next), next.attempt.status()), ((345, None), Status::Won(Grade::Silver)));
    assert_eq!(next.views().a["ending"]["tally"], json!({ "hintsUsed": 1, "wrongAnswers": 4 }));
    assert_eq!(json!(next.attempt.deductions()), json!([{ "cause": "wrong-answer", "count": 1 }]));
}

#[test]
fn endless_guessing_overflows_nothing() {
    let mut bench = at(TEXT);
    for guess in 0..110 {
        bench.act(Role::A, &answer(guess)).unwrap();
    }
    let lock = &bench.views().a["lock"];
    assert_eq!((lock["misses"].as_array().unwrap().len(), &lock["nextMissSeconds"]), (20, &json!(86_400)));
}

#[test]
fn a_countdown_spans_chapters_and_a_retry_has_five_minutes_for_bronze() {
    let mut bench = Bench::deal(&with_time_limit(600), 0, TEXT);
    bench.wait(20_000);
    bench.both(&hint());
    bench.act(Role::A, &answer("lantern")).unwrap();

    let mut next = bench.follow(Terms::fresh(0, CODE));
    assert_eq!(reading(&next), (120, Some(480)));
    next.wait(480_000);
    assert_eq!((next.attempt.status(), reading(&next)), (Status::Lost, (600, Some(0))));
    assert!(shows(&next, "Sadending") && !shows(&next, "Secondfinding"));

    let mut retry = next.follow(Terms { retries: 1, ..Terms::fresh(0, CODE) });
    assert_eq!(reading(&retry), (600, Some(300)));
    retry.act(Role::B, &answer("2105")).unwrap();
    assert_eq!(retry.attempt.status(), Status::Won(Grade::Bronze));
}

#[test]
fn a_penalty_that_reaches_zero_ends_the_story_at_once() {
    let mut bench = Bench::deal(&with_time_limit(30), 0, TEXT);
    bench.act(Role::A, &answer("candle")).unwrap();
    assert_eq!((bench.attempt.status(), reading(&bench)), (Status::Lost, (30, Some(0))));
}

#[test]
fn a_wrong_answer_that_would_use_up_a_retrys_clock_is_warned_of() {
    let mut bench = Bench::deal(&with_time_limit(400), 0, TEXT);
    assert!(!shows(&bench, "wrong answer would"));
    for typed in ["candle", "torch", "flare", "match"] {
        bench.act(Role::A, &answer(typed)).unwrap();
    }
    assert_eq!(bench.attempt.status(), Status::Lost);
    let retry = bench.follow(Terms { retries: 1, ..Terms::fresh(0, TEXT) });
    assert_eq!((reading(&retry).1, &retry.views().a["lock"]["nextMissSeconds"]), (Some(300), &json!(480)));
    assert!(shows(&retry, "a wrong answer would use up the clock"));
}

#[test]
fn a_hint_that_would_use_up_the_clock_warns_first() {
    let mut bench = Bench::deal(&with_time_limit(110), 0, TEXT);
    bench.wait(20_000);
    assert_eq!(bench.both(&hint()), Status::Playing);
    assert!(shows(&bench, "use up the clock") && !shows(&bench, "Nudgeword"));
    assert_eq!(reading(&bench), (20, Some(90)));

    assert_eq!(bench.both(&hint()), Status::Lost);
    assert!(shows(&bench.follow(Terms { retries: 1, ..Terms::fresh(0, TEXT) }), "Nudgeword"));
}
