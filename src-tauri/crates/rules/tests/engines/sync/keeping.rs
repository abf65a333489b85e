//! Keeping a prompt for the journal.

use serde_json::{Value, json};
use two_keys_rules::sync::InSync;
use two_keys_rules::{ByRole, Engine, Game, Keepsake, Role, Status, Terms};
use two_keys_tests::files::{edited, game_from};
use two_keys_tests::playing::{Bench, names};

use super::rig::{DIAL, MATCH, PREDICT, RANKING, SKETCH, SPECTRUM, TELEPATHY};
use super::rig::{answer, clue, every_type, exchange, prompt, reason};

fn keepsakes(game: &Game, bench: &Bench) -> Vec<Keepsake> {
    let rounds = serde_json::from_value(json!(game.snapshot())["content"].take()).unwrap();
    InSync::keepsakes(&rounds, &serde_json::from_value(bench.attempt.snapshot()).unwrap(), &names())
}

#[test]
fn either_player_toggles_it_and_both_see_it() {
    let game = game_from(&every_type());
    let mut bench = Bench::deal(&game, 0, MATCH);
    assert_eq!(reason(&mut bench, json!({ "type": "keep" })), "not-revealed");
    bench.both(&json!({ "type": "answer", "value": 1 }));
    for (role, expected) in [(Role::A, true), (Role::B, false), (Role::B, true)] {
        bench.act(role, &json!({ "type": "keep" })).unwrap();
        let ByRole { a, b } = bench.views();
        assert_eq!([&a["prompt"]["reveal"]["kept"], &b["prompt"]["reveal"]["kept"]], [expected; 2]);
        assert_eq!(keepsakes(&game, &bench).len(), usize::from(expected));
    }
    bench.both(&json!({ "type": "next" }));
    bench.both(&json!({ "type": "answer", "value": 1 }));
    assert_eq!(prompt(&bench)["reveal"]["kept"], false);
    bench.both(&json!({ "type": "keep", "kept": true }));
    assert_eq!(keepsakes(&game, &bench).len(), 2, "two who tap at once do not cancel out");
}

#[test]
fn a_prompt_is_kept_by_its_number_after_it_has_gone_and_after_the_round() {
    let game = game_from(&every_type());
    let mut bench = Bench::deal(&game, 0, MATCH);
    exchange(&mut bench, &json!(1), &json!(2));
    assert_eq!(reason(&mut bench, json!({ "type": "keep", "prompt": 1 })), "stale");
    bench.act(Role::A, &json!({ "type": "keep", "prompt": 1, "number": 1 })).unwrap();
    exchange(&mut bench, &json!(1), &json!(2));
    for number in [0, 3, u64::MAX] {
        assert_eq!(reason(&mut bench, json!({ "type": "keep", "number": number })), "not-revealed");
    }
    bench.act(Role::B, &json!({ "type": "keep", "number": 2 })).unwrap();
    assert_eq!(bench.views().a["summary"]["played"][1]["kept"], true);
    assert_eq!((bench.attempt.status(), keepsakes(&game, &bench).len()), (Status::Lost, 2));
    assert_eq!(keepsakes(&game, &bench.follow(Terms::fresh(0, MATCH))), []);
}

#[test]
fn every_type_of_answer_is_put_in_plain_words() {
    let file = edited(&every_type(), ("text: Ice skating", "text: \"**Ice** skating with `{B}`\""));
    let game = game_from(&file.replace("Dishes, Laundry", "Fried, Boiled"));
    let kept = |stage, clues: &[Value], guesses: [Value; 2]| {
        let mut state = Bench::deal(&game, 0, stage).attempt.snapshot();
        if let Some(clues) = state["turn"].get_mut("clues") {
            clues["targets"] = if stage == DIAL { json!({ "A": 20, "B": 95 }) } else { json!({ "A": 1, "B": 2 }) };
        }
        let mut bench = Bench { attempt: game.restore_attempt(&state).unwrap(), now: 0 };
        Role::BOTH.into_iter().zip(clues).for_each(|(role, value)| clue(&mut bench, role, value));
        Role::BOTH.into_iter().zip(&guesses).for_each(|(role, value)| answer(&mut bench, role, value));
        bench.act(Role::A, &json!({ "type": "keep" })).unwrap();
        let Keepsake { prompt, answers } = keepsakes(&game, &bench).remove(0);
        [prompt, answers.a, answers.b]
    };
    let [asked, a, b] = kept(PREDICT, &[], [json!(1), json!(2)]);
    assert!(asked.contains(" Sam ") && a == "Fried" && b == "Boiled", "{asked} {a} {b}");
    assert_eq!(kept(TELEPATHY, &[], [json!("*Jam*"), json!("<b>")])[1..], ["*Jam*", "<b>"]);
    assert_eq!(
        kept(RANKING, &[], [json!([2, 1, 4, 3]), json!([1, 2, 3, 4])])[1],
        "1. Summer, 2. Spring, 3. Winter, 4. Autumn"
    );
    assert_eq!(
        kept(SPECTRUM, &[], [json!(0), json!(60)]),
        [
            "Ice skating with Alex",
            "All the way to “Peril” (0), on a scale from “Peril” to “Poetry”",
            "Leaning to “Poetry” (60), on a scale from “Peril” to “Poetry”"
        ]
    );
    assert_eq!(
        kept(DIAL, &[json!("Socks"), json!("A locket")], [json!(90), json!(50)])[1],
        "“Socks”, on a scale from “Put it in a drawer” to “Carry it everywhere”. \
         Meant: Firmly “Put it in a drawer” (20). Placed: About halfway (50)."
    );
    assert_eq!(
        kept(SKETCH, &[json!([[1, 1]]), json!("Sparkly")], [json!(2), json!(3)])[1..],
        [
            "Drew “A kite”, which was taken for “A stingray”.",
            "Described “A diamond” as “Sparkly”, which was taken for “A diamond”."
        ]
    );
}
