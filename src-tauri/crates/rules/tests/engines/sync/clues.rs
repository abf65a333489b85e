//! Making clues and guessing at them, on a dial and in a sketch.

use std::sync::LazyLock;

use serde_json::{Value, json};
use two_keys_rules::{Game, Role};
use two_keys_tests::files::{edited, game_from};
use two_keys_tests::playing::{Bench, names};

use super::rig::{DIAL, MATCH, SKETCH, answer, clue, every_type, prompt, reason};

static GAME: LazyLock<Game> = LazyLock::new(|| game_from(&every_type()));

/// The first prompt of a round, with these targets for A and B.
fn aiming_at(stage: usize, a: usize, b: usize) -> Bench {
    let mut state = Bench::deal(&GAME, 0, stage).attempt.snapshot();
    state["turn"]["clues"]["targets"] = json!({ "A": a, "B": b });
    Bench { attempt: GAME.restore_attempt(&state).unwrap(), now: 0 }
}

fn giving(value: impl Into<Value>) -> Value {
    json!({ "type": "clue", "value": value.into() })
}

#[test]
fn each_guess_scores_against_the_partners_target_and_the_prompt_takes_the_mean() {
    let cases = [
        (DIAL, [30, 70], [70, 30], 1.0),
        (DIAL, [50, 50], [56, 43], 0.85),
        (DIAL, [50, 50], [63, 36], 0.55),
        (DIAL, [50, 50], [70, 29], 0.2),
        (DIAL, [4, 96], [0, 100], 0.0),
        (SKETCH, [1, 2], [2, 1], 1.0),
        (SKETCH, [3, 3], [3, 4], 0.5),
        (SKETCH, [1, 2], [1, 2], 0.0),
    ];
    for (stage, [a, b], guesses, score) in cases {
        let mut bench = aiming_at(stage, a, b);
        bench.both(&giving("Pointy"));
        answer(&mut bench, Role::A, &json!(guesses[0]));
        answer(&mut bench, Role::B, &json!(guesses[1]));
        let reveal = prompt(&bench)["reveal"].take();
        assert!((reveal["score"].as_f64().unwrap() - score).abs() < 1e-12, "{reveal}");
        assert_eq!([&reveal["clues"]["A"]["target"], &reveal["clues"]["A"]["guess"]], [a, guesses[1]]);
    }
}

#[test]
fn a_clue_that_states_the_mark_is_refused_and_one_that_merely_has_a_number_is_not() {
    let numbers = ["73", "７３", "٧٣", "12", "seventy-three", "About 70%", "it's 75ish", "7/10", "73 Dalmatians"];
    let places = ["three quarters of the way", "Far right", "just past the middle", "Pizza, seven out of ten", "¾"];
    for text in numbers.into_iter().chain(places) {
        assert_eq!(reason(&mut aiming_at(DIAL, 73, 5), giving(text)), "gives-it-away", "{text}");
    }
    assert_eq!(reason(&mut aiming_at(DIAL, 73, 5), giving(73)), "gives-it-away");
    for text in ["Apollo 13", "A 4 a.m. fire alarm", "Two left feet", "Half a pie", "It", "🍕", "猫", "100% cotton"]
    {
        assert_eq!(aiming_at(DIAL, 73, 5).act(Role::A, &giving(text)), Ok(()), "{text}");
    }
}

#[test]
fn a_description_may_not_name_its_own_thing() {
    for text in ["kite", "Looks like two KITES!"] {
        assert_eq!(reason(&mut aiming_at(SKETCH, 1, 2), giving(text)), "gives-it-away", "{text}");
    }
    clue(&mut aiming_at(SKETCH, 1, 2), Role::A, &json!("A diamond on a long wavy string"));
}

#[test]
fn a_clue_that_does_not_fit_is_refused() {
    let strokes = json!([[], [[]], [[1]], [[1, 100]], [[1, -1]], [[1, 1.5]], [[[1, 2]]], [1, 2], null, {}, " "]);
    let too_much = [json!(vec![[1, 1]; 6]), json!([vec![1; 800], vec![1; 2]]), json!("x".repeat(121))];
    for value in strokes.as_array().unwrap().iter().chain(&too_much) {
        assert_eq!(reason(&mut aiming_at(SKETCH, 1, 2), giving(value.clone())), "bad-clue", "{value}");
    }
    for value in [json!(""), json!("x".repeat(61)), json!([[1, 1]])] {
        assert_eq!(reason(&mut aiming_at(DIAL, 9, 9), giving(value)), "bad-clue");
    }
    assert_eq!(reason(&mut Bench::deal(&GAME, 0, MATCH), giving("Jam")), "no-clues");
}

#[test]
fn the_largest_sketch_is_under_2500_bytes() {
    let game = game_from(&edited(&every_type(), ("    maxStrokes: 5\n", "")));
    let mut bench = Bench::deal(&game, 0, SKETCH);
    assert_eq!(reason(&mut bench, giving(json!(vec![[1, 1]; 41]))), "bad-clue");
    clue(&mut bench, Role::A, &json!(vec![[99; 20]; 40]));
    assert!((2400..2500).contains(&prompt(&bench)["clues"]["mine"].to_string().len()));
}

#[test]
fn the_partner_learns_nothing_of_a_target_or_a_sealed_clue_whatever_is_done() {
    let moves = [(Role::A, "skip"), (Role::A, "withdraw"), (Role::B, "skip"), (Role::A, "skip")];
    for stage in [DIAL, SKETCH] {
        let [one, other] = [(1, "Pointy"), (2, "Round")].map(|(target, words)| {
            let mut bench = aiming_at(stage, target, 3);
            clue(&mut bench, Role::A, &json!(words));
            assert_eq!(bench.views().b["prompt"]["clues"]["partnerIsIn"], true);
            moves.map(|(role, kind)| {
                bench.act(role, &json!({ "type": kind })).unwrap();
                (bench.views().b, bench.attempt.print(Role::B, &names()))
            })
        });
        assert_eq!(one, other);
    }
}

#[test]
fn a_skip_takes_both_and_until_then_a_clue_stands_even_through_a_save() {
    let mut bench = aiming_at(SKETCH, 1, 2);
    clue(&mut bench, Role::A, &json!([[1, 2, 3, 4]]));
    for _ in 0..2 {
        bench.act(Role::B, &json!({ "type": "skip" })).unwrap();
    }
    bench.attempt = GAME.restore_attempt(&bench.attempt.snapshot()).unwrap();
    let clues = prompt(&bench)["clues"].take();
    assert_eq!(json!([clues["mine"], clues["skip"]]), json!([[[1, 2, 3, 4]], { "A": false, "B": true }]));
    bench.act(Role::A, &json!({ "type": "skip" })).unwrap();
    let asked = prompt(&bench);
    assert_eq!(json!([asked["serial"], asked["clues"]["mine"], asked["clues"]["skip"]["B"]]), json!([2, null, false]));
}

#[test]
fn clues_come_before_guesses_and_cannot_change_once_shown() {
    let mut bench = aiming_at(DIAL, 20, 80);
    clue(&mut bench, Role::A, &json!("Socks"));
    assert_eq!(reason(&mut bench, json!({ "type": "answer", "value": 50 })), "clues-first");
    bench.act(Role::A, &json!({ "type": "withdraw" })).unwrap();
    clue(&mut bench, Role::B, &json!("A locket"));
    assert!(prompt(&bench)["clues"]["partners"].is_null());
    clue(&mut bench, Role::A, &json!("A tie"));
    for action in [giving("Socks"), json!({ "type": "skip" }), json!({ "type": "withdraw" })] {
        assert_eq!(reason(&mut bench, action), "already-revealed");
    }
    assert_eq!(reason(&mut bench, json!({ "type": "answer", "value": 101 })), "bad-answer");
    answer(&mut bench, Role::A, &json!(50));
    bench.act(Role::A, &json!({ "type": "withdraw" })).unwrap();
    let asked = prompt(&bench);
    assert_eq!(
        json!([asked["mine"], asked["clues"]["mine"], asked["clues"]["partners"]]),
        json!([null, "A tie", "A locket"])
    );
}

#[test]
fn print_has_the_target_then_the_partners_clue_then_the_result() {
    let printed = |bench: &Bench| bench.attempt.print(Role::B, &names());
    let mut dial = aiming_at(DIAL, 20, 80);
    assert!(printed(&dial).contains("Your mark is at 80."));
    dial.both(&giving("*Socks*"));
    assert!(printed(&dial).contains(r"> \*Socks\*"));
    dial.both(&json!({ "type": "answer", "value": 25 }));
    assert!(printed(&dial).contains("A's clue was for 20, and was taken for 25, which scores 1."));

    let mut sketch = aiming_at(SKETCH, 1, 2);
    assert!(printed(&sketch).contains("Yours is number 2. Send a `clue` of up to 5 strokes"));
    sketch.both(&giving(json!([[0, 0, 99, 0], [0, 4]])));
    assert!(printed(&sketch).contains(&format!("```\n{}\n#{}\n", "#".repeat(50), ".".repeat(49))));
}
