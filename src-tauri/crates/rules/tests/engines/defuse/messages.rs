//! The manual, the debrief and refusals as data, and the English that goes beside them.

use serde_json::{Value, json};
use two_keys_rules::{Game, Message, Role};
use two_keys_tests::files::{game_from, starter};
use two_keys_tests::json::fields;
use two_keys_tests::playing::Bench;

use super::rig::*;

fn english(message: &Value) -> String {
    serde_json::from_value::<Message>(message.clone()).unwrap().to_string()
}

fn pages_of(game: &Game) -> Value {
    Bench::deal(game, 0, 0).views().b["pages"].clone()
}

/// The starter file without its fixtures, and with `text` in place of `original`.
fn starter_with(original: &str, text: &str) -> Game {
    game_from(&starter("defuse").split("\n# Work a few").next().unwrap().replace(original, text))
}

/// A level lost on time, after one wrong cut.
fn lost_after_a_strike() -> Bench {
    let mut bench = classic(&[wires("red red blue"), keypad("heart star moon sun")]);
    bench.make(cut(1));
    bench.wait(1_000_000);
    bench
}

#[test]
fn only_the_expert_gets_pages_and_they_say_what_the_markdown_says() {
    let views = Bench::deal(&overtime(), 0, 0).views();
    assert_eq!(views.a["pages"], Value::Null);
    let (pages, markdown) = (views.b["pages"].as_array().unwrap(), views.b["manual"].as_str().unwrap());
    let titles: Vec<_> = markdown.lines().filter_map(|line| line.strip_prefix("## ")).collect();
    assert_eq!(pages.iter().map(|page| english(&page["title"])).collect::<Vec<_>>(), titles);
    let blocks = pages.iter().flat_map(|page| page["blocks"].as_array().unwrap());
    for list in blocks.filter(|block| block["type"] == "rules") {
        for (rule, number) in list["content"].as_array().unwrap().iter().zip(1..) {
            assert!(markdown.contains(&format!("\n{number}. {}\n", english(rule))), "{rule}");
        }
    }
}

#[test]
fn an_authors_own_manual_has_no_pages() {
    assert_eq!(
        pages_of(&game_from(include_str!("../../../../../../tests/fixtures/defuse/prose-manual.yaml"))),
        Value::Null
    );
}

#[test]
fn a_page_has_a_note_only_on_what_its_rules_ask() {
    let notes = |game: &Game| manual_of(game).matches("neither lit nor unlit").count();
    assert_eq!(notes(&starter_with("lit: JAM", "first: green")) + 1, notes(&game_from(&starter("defuse"))));
}

#[test]
fn a_rule_of_many_clauses_can_still_be_sent() {
    let none_of_each: Vec<_> = (0..200).map(|shade| format!("shade{shade}: 0")).collect();
    let pages = pages_of(&starter_with("lit: JAM", &format!("lit: JAM, exactly: {{ {} }}", none_of_each.join(", "))));
    assert_eq!(serde_json::from_str::<Value>(&pages.to_string()).unwrap(), pages);
}

#[test]
fn each_line_of_a_debrief_has_its_message_beside_it() {
    let view = lost_after_a_strike().views().b;
    let mistake = &view["debrief"]["mistakes"][0];
    assert_eq!(mistake["didText"], json!({ "id": "defuse-wires-did", "args": { "color_name": "red", "index": 1 } }));
    assert_eq!(mistake["did"], "Cut wire 1 (red).");
    for solution in [&mistake["solution"], &view["debrief"]["unsolved"][0]] {
        assert_eq!(solution["rule"], english(&solution["ruleText"]));
        assert_eq!(solution["answer"], english(&solution["answerText"]));
    }
}

#[test]
fn a_refusal_has_its_message_beside_it() {
    let refusal = classic(&[wires("red red blue")]).act(Role::A, &cut(9)).unwrap_err();
    assert_eq!(refusal.message, "The wires are numbered 1 to 3.");
    assert_eq!(refusal.text.unwrap().id, "defuse-wires-refused-no-such-wire");
}

#[test]
fn a_save_holds_no_english() {
    let state = lost_after_a_strike().attempt.snapshot();
    assert!(["did", "rule", "answer"].iter().all(|line| fields(&state, line)[0]["id"].is_string()), "{state}");
    assert_eq!(serde_json::to_value(overtime().snapshot()).unwrap()["content"]["manual"], "");
}

#[test]
fn an_older_save_keeps_its_debrief_and_gains_pages() {
    let mut saved = serde_json::to_value(overtime().snapshot()).unwrap();
    saved["content"]["manual"] = manual_of(&overtime()).into();
    let game = Game::restore(serde_json::from_value(saved).unwrap()).unwrap();
    assert_eq!(pages_of(&game), pages_of(&overtime()));

    let solution = json!({ "module": 1, "kind": "wires", "rule": "Rule 1: …", "answer": "It was wire 2." });
    let mistakes = json!([{ "timerText": "3:00", "did": "Cut wire 1 (red).", "solution": solution }]);
    let mut state = lost_after_a_strike().attempt.snapshot();
    state["mistakes"] = mistakes.clone();
    let bench = Bench { attempt: together().restore_attempt(&state).unwrap(), now: 0 };
    assert_eq!(bench.views().b["debrief"]["mistakes"], mistakes);
    assert_eq!(bench.attempt.snapshot(), state);
}
