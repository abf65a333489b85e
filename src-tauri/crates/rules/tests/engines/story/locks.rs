//! What opens each kind of lock, and what each role sees on the way.

use serde_json::{Value, json};
use two_keys_rules::{Grade, Role, Status, Terms};
use two_keys_tests::bots::story::answer;
use two_keys_tests::files::game_from;
use two_keys_tests::playing::{Bench, names};
use two_keys_tests::sample_story::*;

const GOLD: Status = Status::Won(Grade::Gold);

/// What one player's answer comes to: the stage's status, or the reason for a refusal.
fn alone(stage: usize, text: Value) -> Result<Status, String> {
    let mut bench = at(stage);
    bench.act(Role::B, &answer(text)).map(|()| bench.attempt.status()).map_err(|refusal| refusal.reason)
}

#[test]
fn a_text_lock_forgives_typing_and_charges_only_for_a_real_guess() {
    assert_eq!(alone(TEXT, json!(" the LÁNTERN! ")), Ok(GOLD));
    assert_eq!(alone(TEXT, json!("candle")), Ok(Status::Playing));
    let long = "x".repeat(401);
    for (typed, reason) in
        [("lantren", "nearly"), ("NRETNAL", "keep-going"), (" ?", "empty-answer"), (&long, "too-long")]
    {
        assert_eq!(alone(TEXT, json!(typed)), Err(reason.into()));
    }
}

#[test]
fn a_code_that_is_a_time_takes_its_usual_spellings() {
    for typed in
        [json!("21:05"), json!("9.05 pm"), json!("21h05"), json!("9:05"), json!(2105), json!("at five past nine")]
    {
        assert_eq!(alone(CODE, typed.clone()), Ok(GOLD), "{typed}");
    }
    for typed in ["21:06", "9:05 am", "not 2105"] {
        assert_eq!(alone(CODE, json!(typed)), Ok(Status::Playing), "{typed}");
    }
}

#[test]
fn a_choice_counts_once_both_have_sent_the_same() {
    let mut bench = at(CHOICE);
    bench.act(Role::A, &answer("gull")).unwrap();
    bench.act(Role::B, &answer("TERN")).unwrap();
    let lock = &bench.views().a["lock"];
    assert_eq!((&lock["mine"], &lock["theirs"], &lock["missCount"]), (&json!(["gull"]), &json!(["tern"]), &json!(0)));
    bench.act(Role::B, &json!({ "type": "withdraw" })).unwrap();
    bench.act(Role::A, &answer("tern")).unwrap();
    assert_eq!(bench.attempt.status(), Status::Playing);
    bench.act(Role::B, &answer("tern")).unwrap();
    assert_eq!(bench.attempt.status(), GOLD);
    assert_eq!(alone(CHOICE, json!("dodo")), Err("no-such-option".into()));
}

#[test]
fn an_order_needs_every_item_once_from_both() {
    for partial in ["soup, pie", "soup, soup, tea"] {
        assert_eq!(alone(ORDER, json!(partial)), Err("incomplete".into()));
    }
    let mut bench = at(ORDER);
    assert_eq!(bench.both(&answer(["pie", "soup", "tea"])), Status::Playing);
    assert_eq!(bench.views().a["lock"]["misses"][0]["rightParts"], Value::Null);
    assert_eq!(bench.both(&answer("soup, pie, tea")), Status::Won(Grade::Silver));
}

#[test]
fn either_player_sets_the_dials() {
    for typed in [json!(["W", "2"]), json!("w, 2"), json!("W 2"), json!("W2")] {
        assert_eq!(alone(DIAL, typed), Ok(GOLD));
    }
    assert_eq!(alone(DIAL, json!("W3")), Ok(Status::Playing));
    assert_eq!(alone(DIAL, json!("W4")), Err("incomplete".into()));
}

#[test]
fn a_split_lock_hides_each_half_until_both_are_in() {
    let mut bench = at(SPLIT);
    bench.act(Role::A, &answer("petrel")).unwrap();
    let partner = bench.views().b;
    assert_eq!(partner["lock"]["theirs"], json!([]));
    assert!(!partner.to_string().contains("petrel") && !partner.to_string().contains("Which ship"));
    bench.act(Role::B, &answer("7")).unwrap();
    assert_eq!(bench.views().a["lock"]["missCount"], 1);
    bench.act(Role::B, &answer("007")).unwrap();
    bench.act(Role::A, &answer("The Petrel")).unwrap();
    assert_eq!(bench.attempt.status(), Status::Won(Grade::Silver));
}

#[test]
fn a_wrong_accusation_counts_its_right_parts_and_the_last_brings_the_fail_ending() {
    let mut bench = at(FINALE);
    let reveal = json!({ "type": "reveal" });
    assert_eq!(bench.act(Role::A, &reveal).unwrap_err().reason, "no-reveal");
    let half = json!({ "type": "accuse", "answers": { "who": "mate" } });
    assert_eq!(bench.act(Role::A, &half).unwrap_err().reason, "incomplete");

    assert_eq!(bench.both(&accuse("cook", "boat")), Status::Playing);
    let lock = &bench.views().b["lock"];
    assert_eq!((&lock["misses"][0]["rightParts"], &lock["attemptsLeft"]), (&json!(1), &json!(1)));
    assert!(!shows(&bench, "Sadending"));
    assert_eq!(bench.both(&accuse("cook", "rope")), Status::Lost);
    assert!(shows(&bench, "Sadending") && !shows(&bench, "Happyending") && !shows(&bench, "Wholetruth"));
    bench.act(Role::B, &reveal).unwrap();
    assert!(shows(&bench, "Wholetruth"));

    let mut retry = bench.follow(Terms { retries: 1, ..Terms::fresh(0, FINALE) });
    assert_eq!(retry.views().a["lock"]["attemptsLeft"], 1);
    assert_eq!(retry.both(&accuse("mate", "boat")), Status::Won(Grade::Bronze));
    assert!(shows(&retry, "Happyending") && !shows(&retry, "Sadending"));
}

#[test]
fn a_finale_lock_may_be_nested_or_sit_on_the_finale() {
    for lock in ["lock: { prompt: Where?, answers: [quay] }", "prompt: Where?, inputType: text, answers: [quay]"] {
        let finale =
            format!("finale: {{ type: lock, maxAttempts: 1, {lock} }}\nsuccessEnding: Home\nfailEnding: Adrift");
        let game = game_from(&with_finale(&finale));
        assert_eq!(game.stage(FINALE).key_name, None);
        for (typed, status, ending) in [("quay", GOLD, "Home"), ("pier", Status::Lost, "Adrift")] {
            let mut bench = Bench::deal(&game, 0, FINALE);
            bench.act(Role::A, &answer(typed)).unwrap();
            assert_eq!((bench.attempt.status(), &bench.views().b["ending"]["text"]), (status, &json!(ending)));
        }
    }
}

#[test]
fn a_hint_is_shown_only_once_both_have_asked() {
    let mut bench = at(TEXT);
    for (role, action) in [(Role::A, "hint"), (Role::A, "hint"), (Role::A, "withdraw-hint"), (Role::B, "hint")] {
        bench.act(role, &json!({ "type": action })).unwrap();
        assert!(!shows(&bench, "Nudgeword"));
    }
    bench.act(Role::A, &hint()).unwrap();
    assert!(shows(&bench, "Nudgeword") && !shows(&bench, "Methodword"));
    bench.both(&hint());
    assert_eq!(bench.act(Role::A, &hint()).unwrap_err().reason, "no-more-hints");
    bench.act(Role::A, &answer("lantern")).unwrap();
    assert_eq!(bench.attempt.status(), Status::Won(Grade::Bronze));
}

#[test]
fn a_role_is_printed_its_own_clues_so_far_with_the_names_filled_in() {
    let printed = at(CODE).attempt.print(Role::A, &names());
    for seen in ["Aardvark", "Anteater", "Firstfinding", "Something is missing, Alex.", "Owes Sam money.", "HH:MM"] {
        assert!(printed.contains(seen), "{seen}");
    }
    for unseen in ["Bandicoot", "Bison", "Axolotl", "Secondfinding", "Nudgeword", "2105"] {
        assert!(!printed.contains(unseen), "{unseen}");
    }
}
