//! Each rule of the booth on a set scene, and the properties that hold in any play.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use serde_json::{Value, json};
use two_keys_rules::till::{Purse, Visitor, fewest_coins};
use two_keys_rules::{Game, Grade, Rng, Role, Status, Terms};
use two_keys_tests::bots::Step;
use two_keys_tests::bots::till::{KIT, handfuls};
use two_keys_tests::files::{built_in_file, game_from};
use two_keys_tests::playing::Bench;

static BOOTH: std::sync::LazyLock<Game> = std::sync::LazyLock::new(|| game_from(built_in_file("ticket-booth")));

/// The second shift with this till, and single adults (175) who are owed these amounts.
fn scene(till: &[(u32, u32)], dues: &[u32]) -> Bench {
    let mut state = Bench::deal(&BOOTH, 0, 1).attempt.snapshot();
    state["till"] = state["tray"].clone();
    for (coin, count) in till {
        state["till"][coin.to_string()] = json!(count);
    }
    let visitor = |(number, due): (u32, &u32)| {
        let plenty = [5, 10, 20, 50, 100, 200].map(|coin| (coin, 2)).into();
        let paid = handfuls(&plenty, 175 + due).into_iter().min_by_key(Vec::len).unwrap();
        Visitor { number, look: 0, adults: 1, children: 0, paid }
    };
    state["queue"] = json!((1..).zip(dues).map(visitor).collect::<Vec<_>>());
    state["par"] = json!(0);
    Bench { attempt: BOOTH.restore_attempt(&state).unwrap(), now: 0 }
}

fn give(bench: &mut Bench, coins: &[u32]) {
    for coin in coins {
        bench.act(Role::A, &json!({ "type": "give", "coin": coin })).unwrap();
    }
}

fn greet(bench: &mut Bench, kind: &str) {
    bench.act(Role::B, &json!({ "type": kind })).unwrap();
}

#[track_caller]
fn assert_refused(bench: &mut Bench, role: Role, action: Value, reason: &str) {
    let before = bench.attempt.snapshot();
    let refusal = bench.act(role, &action).unwrap_err();
    assert_eq!(refusal.reason, reason);
    assert_eq!(refusal.is_guess, ["wrong-change", "change-possible"].contains(&reason));
    assert_eq!(bench.attempt.snapshot(), before);
}

fn worth(purse: &Value) -> u32 {
    serde_json::from_value::<Purse>(purse.clone()).unwrap().iter().map(|(coin, count)| coin * count).sum()
}

#[test]
fn each_refusal_has_its_reason() {
    let bench = &mut scene(&[(50, 1), (20, 3)], &[60, 60, 60, 60]);
    for coin in [json!(7), json!(0), json!(-50), json!(50.5), json!(4_294_967_346_u64)] {
        assert_refused(bench, Role::A, json!({ "type": "give", "coin": coin }), "no-such-coin");
        assert_refused(bench, Role::A, json!({ "type": "take", "coin": coin }), "no-such-coin");
    }
    assert_refused(bench, Role::A, json!({ "type": "give", "coin": 10 }), "none-in-till");
    assert_refused(bench, Role::A, json!({ "type": "take", "coin": 50 }), "none-in-tray");
    assert_refused(bench, Role::B, json!({ "type": "give", "coin": 50 }), "wrong-role");
    assert_refused(bench, Role::A, json!({ "type": "hand" }), "wrong-role");
    for index in [0, 4] {
        assert_refused(bench, Role::B, json!({ "type": "call", "index": index }), "no-such-visitor");
    }
    // Too little, then too much. Coins on the tray still count toward what is possible.
    for coins in [&[20, 20][..], &[50]] {
        give(bench, coins);
        assert_refused(bench, Role::B, json!({ "type": "hand" }), "wrong-change");
        assert_refused(bench, Role::B, json!({ "type": "short" }), "change-possible");
    }
}

#[test]
fn the_bonus_is_for_the_fewest_coins_that_the_till_could_give() {
    let bench = &mut scene(&[(50, 1), (20, 3), (10, 0), (5, 10)], &[60, 50]);
    give(bench, &[20, 20, 20]);
    greet(bench, "hand");
    assert_eq!(bench.views().a["score"], 15, "three coins tie with 50 + 5 + 5");
    give(bench, &[5; 10]);
    greet(bench, "hand");
    assert_eq!(bench.views().b["line"], "You win: score 25, 2 visitors served, 1 with fewest-coins change, 0 lost");
    assert_refused(bench, Role::A, json!({ "type": "give", "coin": 50 }), "game-over");
}

#[test]
fn exact_money_scores_in_full_once_the_tray_is_cleared() {
    let bench = &mut scene(&[(5, 1)], &[0]);
    assert_refused(bench, Role::B, json!({ "type": "short" }), "change-possible");
    give(bench, &[5]);
    assert_refused(bench, Role::B, json!({ "type": "hand" }), "wrong-change");
    bench.act(Role::A, &json!({ "type": "take", "coin": 5 })).unwrap();
    greet(bench, "hand");
    assert_eq!(bench.views().a["score"], 15);
}

#[test]
fn a_visitors_own_coins_are_never_their_change_and_the_third_loss_ends_even_a_finished_queue() {
    // The last is owed 20, and pays with two of them.
    let bench = &mut scene(&[(100, 1)], &[50, 5, 20]);
    let opening = bench.views().a["drawer"].clone();
    for _ in 0..3 {
        give(bench, &[100]);
        greet(bench, "short");
        assert_eq!(bench.views().a["drawer"], opening);
    }
    assert_eq!(bench.attempt.status(), Status::Lost);
    assert_eq!(bench.views().a["line"], "You lose: 3 visitors went away without their change, score 0");
}

#[test]
fn calling_an_exact_payer_forward_finds_the_change_for_the_next() {
    let bench = &mut scene(&[], &[25, 50, 0]);
    bench.act(Role::B, &json!({ "type": "call", "index": 3 })).unwrap();
    greet(bench, "hand");
    for coins in [&[20, 5][..], &[50]] {
        give(bench, coins);
        greet(bench, "hand");
    }
    assert_eq!(bench.attempt.status(), Status::Won(Grade::Gold));
}

#[test]
fn every_second_slip_lowers_the_grade() {
    for (slips, grade) in [(1, Grade::Gold), (2, Grade::Silver), (4, Grade::Bronze)] {
        let bench = &mut scene(&[(10, 1), (5, 8)], &vec![10; slips]);
        for _ in 0..slips {
            give(bench, &[5, 5]);
            greet(bench, "hand");
        }
        assert_eq!(bench.attempt.status(), Status::Won(grade));
        let said = if grade == Grade::Gold { json!([]) } else { json!([{ "cause": "extra-coins", "count": slips }]) };
        assert_eq!(json!(bench.attempt.deductions()), said);
    }
}

#[test]
fn the_view_says_once_a_visitor_has_been_served_out_of_turn() {
    let bench = &mut scene(&[(10, 3)], &[10, 10, 10]);
    for (index, is_out_of_turn) in [(1, false), (2, true)] {
        bench.act(Role::B, &json!({ "type": "call", "index": index })).unwrap();
        give(bench, &[10]);
        greet(bench, "hand");
        assert_eq!(bench.views().a["outOfTurn"], is_out_of_turn);
    }
}

#[test]
fn one_player_sees_both_halves_and_does_both_jobs() {
    let mut bench = Bench { attempt: BOOTH.deal(Terms { solo: true, ..Terms::fresh(3, 0) }), now: 0 };
    let mut bot = (KIT.bot)("");
    while bench.attempt.status() == Status::Playing {
        let mut views = bench.views();
        views.b = views.a.clone();
        let Step::Act(_, action) = bot.step(&views, bench.attempt.clock(0)) else { panic!("the bot never waits") };
        bench.act(Role::A, &action).unwrap();
    }
    assert_eq!(bench.attempt.status(), Status::Won(Grade::Gold));
}

#[test]
fn visitors_pay_enough_in_real_coins_and_never_one_more_than_they_need() {
    for seed in 0..100 {
        let state = Bench::deal(&BOOTH, seed, 0).attempt.snapshot();
        for visitor in serde_json::from_value::<Vec<Visitor>>(state["queue"].clone()).unwrap() {
            let due = visitor.paid.iter().sum::<u32>().checked_sub(visitor.adults * 175 + visitor.children * 90);
            let is_needed = |coin: &u32| state["till"].get(coin.to_string()).is_some() && due < Some(*coin);
            assert!(due.is_some() && visitor.paid.len() <= 6 && visitor.paid.iter().all(is_needed), "{visitor:?}");
        }
    }
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_fewest_coins_agree_with_brute_force(
        purse in prop::collection::btree_map(1..40_u32, 0..9_u32, 0..6),
        due in 0..150_u32,
        scale in 1..6_u32,
    ) {
        let purse = purse.into_iter().map(|(coin, count)| (coin * scale, count)).collect();
        for due in [due, due * scale] {
            prop_assert_eq!(fewest_coins(&purse, due), handfuls(&purse, due).iter().map(|way| way.len() as u32).min());
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn money_is_conserved_and_a_refusal_changes_nothing(seed: u64, stage in 0..3_usize) {
        let (mut bench, mut rng, mut bot) = (Bench::deal(&BOOTH, seed, stage), Rng::seed_from_u64(seed), (KIT.bot)(""));
        let mut expected = worth(&bench.views().a["drawer"]["till"]);
        for turn in 0..200 {
            let (views, before) = (bench.views(), bench.attempt.snapshot());
            prop_assert_eq!(worth(&before["till"]) + worth(&before["tray"]), expected);
            if bench.attempt.status() != Status::Playing {
                break;
            }
            let (role, action) = match bot.step(&views, bench.attempt.clock(0)) {
                Step::Act(role, action) if turn % 3 > 0 => (role, action),
                _ => (Role::BOTH[turn % 2], (KIT.stray_action)(&views.a, Role::A, &mut rng)),
            };
            if bench.act(role, &action).is_err() {
                prop_assert_eq!(bench.attempt.snapshot(), before);
            } else if action["type"] == "hand" {
                let visitor: Visitor = serde_json::from_value(views.b["window"]["visitor"].clone()).unwrap();
                expected += visitor.adults * 175 + visitor.children * 90;
            }
        }
    }
}
