//! Sealing, revealing and scoring, in each type of round.

use serde_json::{Value, json};
use two_keys_rules::{Grade, Role, Status, Terms};
use two_keys_tests::files::game_from;
use two_keys_tests::files::starter;
use two_keys_tests::playing::{Bench, names};

use super::rig::{MATCH, PREDICT, RANKING, SPECTRUM, TELEPATHY, answer, exchange, prompt, reason};

fn round(stage: usize) -> Bench {
    Bench::deal(&game_from(&starter("sync")), 0, stage)
}

fn revealed(stage: usize, a: &Value, b: &Value) -> Bench {
    let mut bench = round(stage);
    answer(&mut bench, Role::A, a);
    answer(&mut bench, Role::B, b);
    bench
}

fn score(bench: &Bench) -> f64 {
    prompt(bench)["reveal"]["score"].as_f64().unwrap()
}

#[test]
fn each_type_scores_as_its_rule_says() {
    let cases = [
        (MATCH, json!([2, 2]), 1.0),
        (PREDICT, json!([1, 3]), 0.0),
        (SPECTRUM, json!([30, 40]), 1.0),
        (SPECTRUM, json!([29, 40]), 29.0 / 30.0),
        (SPECTRUM, json!([60, 35]), 0.5),
        (SPECTRUM, json!([60, 100]), 0.0),
        (SPECTRUM, json!([0, 100]), 0.0),
        (TELEPATHY, json!([" The CAFÉ!", "ｃａｆｅ"]), 1.0),
        (TELEPATHY, json!(["egg", "Eggs"]), 1.0),
        (TELEPATHY, json!(["swimming", "swim"]), 1.0),
        (TELEPATHY, json!(["cat", "car"]), 0.0),
        (TELEPATHY, json!(["🍕", "🍕"]), 1.0),
        (TELEPATHY, json!(["🍕", "🌮"]), 0.0),
        (TELEPATHY, json!(["🇫🇷", "🇮🇹"]), 0.0),
        (TELEPATHY, json!(["猫", "犬"]), 0.0),
        (TELEPATHY, json!(["かき", "かぎ"]), 0.0),
        (TELEPATHY, json!(["мой", "мои"]), 0.0),
        (TELEPATHY, json!(["?!", "..."]), 0.0),
        (RANKING, json!([[3, 1, 4, 2], [3, 1, 4, 2]]), 1.0),
        (RANKING, json!([[3, 1, 4, 2], [1, 3, 4, 2]]), 2.0 / 3.0),
        (RANKING, json!([[1, 2, 3, 4], [2, 3, 4, 1]]), 0.0),
        (RANKING, json!([[1, 2, 3, 4], [4, 3, 2, 1]]), 0.0),
    ];
    for (stage, pair, expected) in cases {
        assert!((score(&revealed(stage, &pair[0], &pair[1])) - expected).abs() < 1e-12, "{pair}");
    }
}

#[test]
fn an_answer_that_does_not_fit_its_prompt_is_refused() {
    let misfits = [
        (PREDICT, json!([0, 4, -1, 1.5, "Fried", null, [1]])),
        (SPECTRUM, json!([101, -1, 40.5, 1e30, null])),
        (TELEPATHY, json!(["", " \n", "x".repeat(61), ["word"]])),
        (RANKING, json!([[1, 2, 3], [1, 2, 3, 3], [0, 1, 2, 3], [1, 2, 3, 4, 4], 1])),
    ];
    for (stage, values) in misfits {
        for value in values.as_array().unwrap() {
            assert_eq!(reason(&mut round(stage), json!({ "type": "answer", "value": value })), "bad-answer", "{value}");
        }
    }
    for value in [41, 50, 59] {
        assert_eq!(reason(&mut round(SPECTRUM), json!({ "type": "answer", "value": value })), "on-the-fence");
    }
}

#[test]
fn the_partner_sees_the_same_whatever_is_sealed_even_from_a_save_or_after_a_skip() {
    let game = game_from(&starter("sync"));
    let pairs = json!([[1, 2], [1, 2], [7, 93], ["jam", "honey"], [[1, 2, 3, 4], [4, 2, 1, 3]]]);
    for (stage, role) in (MATCH..=RANKING).flat_map(|stage| Role::BOTH.map(|role| (stage, role))) {
        let [one, other] = [0, 1].map(|which| {
            let mut bench = round(stage);
            answer(&mut bench, role, &pairs[stage][which]);
            let live = bench.attempt.view(role.other(), &names());
            let restored = game.restore_attempt(&bench.attempt.snapshot()).unwrap().view(role.other(), &names());
            bench.act(role.other(), &json!({ "type": "skip" })).unwrap();
            (live, restored, bench.views())
        });
        assert_eq!(one, other);
        assert_eq!(one.0["prompt"]["partnerAnswered"], true);
    }
}

#[test]
fn an_answer_can_change_until_the_reveal_and_then_only_next_moves_on() {
    let mut bench = round(MATCH);
    answer(&mut bench, Role::A, &json!(1));
    assert_eq!(reason(&mut bench, json!({ "type": "next" })), "not-revealed");
    answer(&mut bench, Role::A, &json!(2));
    answer(&mut bench, Role::B, &json!(2));
    assert_eq!(score(&bench), 1.0);
    assert_eq!(reason(&mut bench, json!({ "type": "answer", "value": 1 })), "already-revealed");
    assert_eq!(reason(&mut bench, json!({ "type": "skip" })), "already-revealed");
    assert_eq!(reason(&mut bench, json!({ "type": "accept" })), "nothing-to-accept");
    for (role, number) in [(Role::A, 1), (Role::A, 1), (Role::B, 2)] {
        bench.act(role, &json!({ "type": "next" })).unwrap();
        assert_eq!(prompt(&bench)["number"], number);
    }
}

#[test]
fn close_enough_takes_both_and_can_win_the_last_prompt() {
    let mut bench = revealed(TELEPATHY, &json!("jam"), &json!("marmalade"));
    for (role, expected) in [(Role::A, 0.0), (Role::A, 0.0), (Role::B, 1.0)] {
        bench.act(role, &json!({ "type": "accept" })).unwrap();
        assert_eq!(score(&bench), expected);
    }
    bench.both(&json!({ "type": "next" }));
    assert_eq!(bench.attempt.status(), Status::Won(Grade::Gold));
}

#[test]
fn two_skips_at_once_skip_one_prompt_and_a_late_answer_lands_nowhere() {
    let mut bench = round(MATCH);
    for role in Role::BOTH {
        bench.act(role, &json!({ "type": "skip", "prompt": 1 })).unwrap();
    }
    assert_eq!(reason(&mut bench, json!({ "type": "answer", "value": 1, "prompt": 1 })), "stale");
    assert_eq!((&prompt(&bench)["serial"], &prompt(&bench)["number"]), (&json!(2), &json!(1)));
    assert_eq!(bench.attempt.seen().len(), 2);
}

#[test]
fn the_subject_alternates_and_a_skip_does_not_pass_the_turn() {
    let mut bench = round(PREDICT);
    for name in ["Sam", "Alex"] {
        for _ in 0..3 {
            assert!(prompt(&bench)["text"].as_str().unwrap().contains(name));
            bench.act(Role::B, &json!({ "type": "skip" })).unwrap();
        }
        exchange(&mut bench, &json!(1), &json!(1));
    }
}

#[test]
fn the_bar_is_the_rounds_else_the_games_else_a_half_and_reaching_it_is_enough() {
    let wins = |file: &str, stage, a: Value, b: Value| {
        let mut bench = Bench::deal(&game_from(file), 0, stage);
        exchange(&mut bench, &a, &b);
        bench.attempt.status() != Status::Lost
    };
    let (file, unset) = (starter("sync"), starter("sync").replace("\nbar: 0.6", ""));
    assert!(wins(&file, SPECTRUM, json!(0), json!(22)) && !wins(&file, SPECTRUM, json!(0), json!(23)));
    assert!(wins(&unset, SPECTRUM, json!(0), json!(25)) && !wins(&unset, SPECTRUM, json!(0), json!(26)));
    assert!(wins(&file.replace("bar: 0.6", "bar: 1"), RANKING, json!([1, 2, 3, 4]), json!([2, 1, 3, 4])));
}

#[test]
fn the_ending_recalls_the_best_match_and_widest_miss_of_the_whole_game() {
    let mut bench = round(MATCH);
    let attempts = [
        (MATCH, json!([[1, 1], [1, 1]])),
        (PREDICT, json!([[1, 2], [1, 1]])),
        (SPECTRUM, json!([[3, 98]])),
        (TELEPATHY, json!([["Jam", "jam"]])),
        (RANKING, json!([[[1, 2, 3, 4], [2, 1, 3, 4]]])),
    ];
    for (stage, pairs) in attempts {
        bench = bench.follow(Terms::fresh(0, stage));
        pairs.as_array().unwrap().iter().for_each(|pair| exchange(&mut bench, &pair[0], &pair[1]));
        assert_eq!(bench.views().a["summary"]["widestMiss"].is_null(), stage == MATCH);
    }
    let summary = &bench.views().b["summary"];
    assert_eq!(summary["bestMatch"]["answers"], json!({ "A": "Jam", "B": "jam" }));
    assert_eq!(summary["widestMiss"]["text"], "Ice skating");
}

#[test]
fn an_answer_that_is_being_changed_is_not_revealed() {
    let mut bench = round(MATCH);
    answer(&mut bench, Role::A, &json!(1));
    bench.act(Role::A, &json!({ "type": "withdraw" })).unwrap();
    answer(&mut bench, Role::B, &json!(2));
    assert_eq!(json!([prompt(&bench)["mine"], prompt(&bench)["reveal"]]), json!([null, null]));
    answer(&mut bench, Role::A, &json!(2));
    assert_eq!(score(&bench), 1.0);
    assert_eq!(reason(&mut bench, json!({ "type": "withdraw" })), "already-revealed");
}
