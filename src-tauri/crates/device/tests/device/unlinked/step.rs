//! Losses, restarts and muddles: the words show when the two are out of step, and a code brings them back.

use serde_json::json;
use two_keys_rules::{Grade, Role};
use two_keys_table::Phase;
use two_keys_tests::bots::sync::random_answer;
use two_keys_tests::world::{ALEX, SAM};

use super::cellar::{BOTH, act, first_answer, start};
use crate::household::{Household, go_on, story};

const BOMB: &str = "tick-tock-together";

fn at_a_bomb() -> Household {
    let mut home = Household::in_a_cellar(1);
    home.deal(start(BOMB));
    home.count_to_three();
    home
}

fn run_out_of_time(home: &mut Household) {
    let left = home.play(SAM).clock.remaining_ms.unwrap();
    home.wait(left + 1000);
}

#[test]
fn only_the_word_ends_the_experts_stage_and_a_retry_costs_both_the_gold() {
    let mut home = at_a_bomb();
    run_out_of_time(&mut home);
    assert_eq!(BOTH.map(|node| home.play(node).phase), [Phase::Lost, Phase::Playing]);
    assert!(!home.is_in_step());
    let stale = home.spoken(SAM).word.unwrap();
    home.tell_word();
    home.count_to_three();
    for word in [stale, home.spoken(SAM).sign, String::new()] {
        assert_eq!(home.ask(ALEX, json!({ "type": "outcome", "word": word })), "wrong-word");
    }
    home.lead_to_a_win();
    home.tell_word();
    assert_eq!((home.keys(SAM)[0].2, home.keys(SAM)), (Grade::Silver, home.keys(ALEX)));
}

#[test]
fn retries_go_on_past_what_a_code_can_count() {
    let mut home = at_a_bomb();
    for _ in 0..17 {
        run_out_of_time(&mut home);
        assert_eq!(home.read_code(SAM, ALEX), "ok");
        home.count_to_three();
    }
    home.lead_to_a_win();
    home.tell_word();
    assert_eq!(home.keys(ALEX)[0].2, Grade::Bronze);
}

#[test]
fn a_word_that_was_never_said_is_made_up_for_by_the_code() {
    let mut home = at_a_bomb();
    home.lead_to_a_win();
    home.tap(SAM, "ready");
    assert!(!home.is_in_step());
    assert_eq!(home.read_code(SAM, ALEX), "ok");
    assert!(home.is_in_step());
    assert_eq!((home.keys(ALEX).len(), home.keys(ALEX)), (1, home.keys(SAM)));
    home.tap(ALEX, "ready");
    let deal = home.play(ALEX).deal;
    assert_eq!(home.read_code(SAM, ALEX), "ok");
    assert_eq!((home.play(ALEX).deal, home.play(ALEX).phase), (deal, Phase::Playing));
    home.tap(ALEX, "leave");
    assert_eq!(home.card(ALEX, BOMB).saves.len(), 1);
}

#[test]
fn a_swap_on_one_device_shows_and_on_both_is_in_step() {
    let mut home = at_a_bomb();
    home.lead_to_a_win();
    home.tell_word();
    home.tap(ALEX, "swap");
    assert!(!home.is_in_step());
    assert_eq!(home.ask(ALEX, act(json!({ "type": "cut", "wire": 1 }))), "game-over");
    assert_eq!(home.read_code(ALEX, SAM), "own-deal");
    home.tap(SAM, "swap");
    home.count_to_three();
    assert_eq!(BOTH.map(|node| home.spoken(node).follows), [true, false]);
}

#[test]
fn both_play_again_in_the_other_roles_with_no_new_code() {
    let (mut home, file) = (Household::new(0).unlinked(), story("untimed", "Untimed"));
    home.deal(start("untimed"));
    while home.play(SAM).phase != Phase::Won {
        home.count_to_three();
        BOTH.into_iter().for_each(|node| home.open_lock(node, &file));
    }
    BOTH.into_iter().for_each(|node| home.tap(node, "swap"));
    assert_eq!((home.is_in_step(), home.place(SAM)), (true, (1, Role::B, String::new())));
}

#[test]
fn a_restart_comes_back_to_the_same_deal_by_any_way() {
    for way in 0..3 {
        let mut home = at_a_bomb();
        home.note(ALEX, "mine");
        home.wait(2000);
        home.kill(ALEX);
        assert!(home.state(ALEX).last_table.as_ref().unwrap().unlinked);
        match way {
            0 => home.tap(ALEX, "reconnect"),
            1 => assert_eq!(home.read_code(SAM, ALEX), "ok"),
            _ => {
                home.ok(ALEX, json!({ "type": "unlinked", "partner": "sam" }));
                home.ok(ALEX, go_on(BOMB));
            }
        }
        assert_eq!((home.play(ALEX).phase, home.place(ALEX)), (Phase::Paused, (1, Role::B, "mine".into())));
        assert!(home.is_in_step());
        home.tap(ALEX, "ready");
        home.lead_to_a_win();
        home.tell_word();
        assert_eq!((home.keys(ALEX), home.state(ALEX).partners.len()), (home.keys(SAM), 1));
    }
}

#[test]
fn a_story_that_one_device_lost_is_still_in_step() {
    let (mut home, file) = (Household::new(0).unlinked(), story("timed", "Timed"));
    home.deal(start("timed"));
    home.count_to_three();
    home.tap(ALEX, "pause");
    run_out_of_time(&mut home);
    assert_eq!(home.play(SAM).phase, Phase::Lost);
    home.count_to_three();
    home.ok(ALEX, act(json!({ "type": "hint" })));
    assert_eq!(BOTH.map(|node| home.play(node).view["hints"]["shown"].as_array().unwrap().len()), [0, 1]);
    BOTH.into_iter().for_each(|node| home.open_lock(node, &file));
    assert!(home.is_in_step());
}

#[test]
fn in_sync_is_lost_and_retried_alike_and_a_misheard_answer_can_be_mended() {
    let mut home = Household::in_a_cellar(2);
    home.deal(start("in-sync"));
    home.count_to_three();
    let answer = first_answer(&home.play(SAM).view["prompt"]);
    assert_eq!(home.ask(SAM, act(json!({ "type": "heard", "value": answer }))), "seal-first");
    for step in ["answer", "heard", "withdraw"] {
        home.ok(SAM, act(json!({ "type": step, "value": answer })));
    }
    let prompt = home.play(SAM).view["prompt"].take();
    assert_eq!((&prompt["mine"], &prompt["reveal"]), (&answer, &json!(null)));

    let mut rng = rand::SeedableRng::seed_from_u64(0);
    home.play_round(|role, prompt| match role {
        Role::A => first_answer(prompt),
        Role::B => (0..99).map(|_| random_answer(prompt, &mut rng)).find(|it| *it != first_answer(prompt)).unwrap(),
    });
    assert_eq!(BOTH.map(|node| home.play(node).phase), [Phase::Lost; 2]);
    home.count_to_three();
    home.play_round(|_, prompt| first_answer(prompt));
    assert_eq!((home.keys(SAM)[0].2, home.keys(SAM)), (Grade::Silver, home.keys(ALEX)));
}

#[test]
fn in_sync_shows_a_missed_skip_and_a_round_that_has_drifted_can_be_given_up() {
    let mut home = Household::in_a_cellar(2);
    home.deal(start("in-sync"));
    home.count_to_three();
    let skip = |home: &mut Household, node| {
        home.ok(node, act(json!({ "type": "skip" })));
        home.is_in_step()
    };
    assert_eq!([skip(&mut home, SAM), skip(&mut home, ALEX), skip(&mut home, SAM)], [false, true, false]);
    let answer = first_answer(&home.play(ALEX).view["prompt"]);
    for step in ["answer", "heard", "next"] {
        home.ok(ALEX, act(json!({ "type": step, "value": answer })));
    }
    assert!(!home.is_in_step());
    home.tap(SAM, "give-up");
    assert_eq!(home.read_code(SAM, ALEX), "ok");
    home.count_to_three();
    home.play_round(|_, prompt| first_answer(prompt));
    assert_eq!((home.keys(SAM).len(), home.keys(SAM)), (1, home.keys(ALEX)));
    assert_eq!(at_a_bomb().ask(SAM, json!({ "type": "give-up" })), "not-playing");
}

#[test]
fn the_last_word_outlasts_a_restart() {
    let mut home = Household::in_a_cellar(1);
    home.deal(json!({ "type": "start", "game": BOMB, "stage": home.card(SAM, BOMB).stage_count }));
    home.count_to_three();
    home.lead_to_a_win();
    home.wait(2000);
    home.kill(SAM);
    home.tap(SAM, "reconnect");
    home.tell_word();
    assert_eq!(home.play(ALEX).phase, Phase::Won);
}

#[test]
fn an_old_code_takes_nobody_back_whether_the_run_is_on_the_table_or_saved() {
    let mut home = Household::in_a_cellar(1);
    home.deal(start(BOMB));
    let old = json!({ "type": "join", "code": home.play(SAM).deal_code });
    home.count_to_three();
    home.lead_to_a_win();
    home.tell_word();
    home.count_to_three();
    assert_eq!(home.ask(ALEX, old.clone()), "earlier-deal");
    assert!(home.is_in_step());
    home.tap(ALEX, "leave");
    home.tap(ALEX, "close-table");
    assert_eq!(home.ask(ALEX, old), "earlier-deal");
    assert_eq!(home.state(ALEX).link.partner, None);
    home.ok(ALEX, json!({ "type": "unlinked", "partner": "Sam" }));
    home.ok(ALEX, go_on(BOMB));
    assert_eq!((home.play(ALEX).stage, home.is_in_step()), (2, true));
}
