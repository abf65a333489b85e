//! Stories played between two whole apps, and all that each seat is told on the way.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use two_keys_rules::story::{Mechanism, Move};
use two_keys_rules::{Names, Role};
use two_keys_tests::bots::story::{answer, content};
use two_keys_tests::devices::Couple;
use two_keys_tests::files::{built_in_file, game_from, stories};
use two_keys_tests::json::fields;
use two_keys_tests::sample_story::{self as sample, accuse, hint};

fn both(couple: &mut Couple, action: &Value) {
    for role in Role::BOTH {
        assert_eq!(couple.act(role, action)["type"], "ok", "{action}");
    }
}

/// Wins stages until this one, from 1, is in play.
fn play_up_to(couple: &mut Couple, file: &str, stage: usize) {
    while couple.host.state["play"]["stage"] != stage {
        couple.play_stage(file);
        couple.ready();
    }
}

fn assert_ending(couple: &mut Couple, text: &str) {
    let expected = json!(
        Names::from_fn(|role| { couple.host.state["play"]["names"][format!("{role:?}")].as_str().unwrap().to_owned() })
            .fill_markdown(text)
    );
    let views = couple.views();
    assert_eq!([&views.a["ending"]["text"], &views.b["ending"]["text"]], [&expected; 2]);
}

#[test]
fn every_shipped_story_is_played_to_its_success_ending_and_each_seat_gets_only_its_own_clues() {
    for (id, file) in stories() {
        let story = content(file);
        let stages = || story.chapters.iter().chain([&story.finale]);
        let has_props = game_from(file).is_live();
        let mut couple = Couple::new(&[]);
        couple.start(id, Role::B, 1);
        couple.play_to_the_end(file);
        assert_ending(&mut couple, &story.success_ending);
        for role in Role::BOTH {
            let seat = couple.seat(role);
            let lists = seat.updates.iter().flat_map(|update| fields(update, "clues"));
            let told: BTreeSet<&str> =
                lists.flat_map(|list| list.as_array().unwrap()).map(|clue| clue["id"].as_str().unwrap()).collect();
            let own = stages().flat_map(|stage| &stage.clues[role]).map(|clue| clue.id.as_str()).collect();
            if has_props {
                // A clue may stay hidden, or be passed across.
                let passed = (0..=story.chapters.len()).flat_map(|stage| story.walkthrough(stage));
                let passed = passed.filter(|made| made.role != role).map(|made| made.control.as_str());
                assert!(!told.is_empty() && told.is_subset(&(&own | &passed.collect())), "{id}");
            } else {
                assert_eq!(told, own, "{id}");
            }
            let keys =
                seat.until(|state| state["keys"].as_array().unwrap().len() >= story.chapters.len())["keys"].clone();
            assert!(fields(&keys, "grade").iter().all(|grade| *grade == "gold"), "{id}");
        }
    }
}

/// Wrong answers cost ever more, so they run a real countdown out without waiting for it.
#[test]
fn every_shipped_story_with_a_time_limit_runs_out() {
    let timed_sample = sample::edited("rules: {", "rules: { timeLimitSeconds: 900,");
    for (id, file) in stories().chain([("every-lock", timed_sample.as_str())]) {
        let story = content(file);
        if story.rules.time_limit_seconds.is_none() {
            continue;
        }
        let mut couple = Couple::new(&[&timed_sample]);
        couple.start(id, Role::A, 1);
        // The same miss costs once, so each must be a new one.
        let wrong = |turn: usize| match &story.chapters[0].lock.mechanism {
            Mechanism::Text { .. } | Mechanism::Code { .. } => answer(format!("guess {turn}")),
            other => panic!("{id}: teach this test to miss {other:?}"),
        };
        for (turn, role) in Role::BOTH.into_iter().cycle().take(20).enumerate() {
            couple.act(role, &wrong(turn));
        }
        assert_eq!((couple.phase(), couple.guest.clock().remaining_ms), ("lost", Some(0)), "{id}");
        assert_ending(&mut couple, &story.fail_ending);
    }
}

#[test]
fn a_countdown_left_alone_brings_the_fail_ending() {
    let mut couple = Couple::new(&[&sample::edited("rules: {", "rules: { timeLimitSeconds: 1,")]);
    couple.start("every-lock", Role::A, 1);
    couple.guest.until_is("/play/phase", "lost");
    couple.catch_up();
    assert_ending(&mut couple, "Sadending");
}

#[test]
fn dead_air_ends_badly_after_two_wrong_accusations() {
    let file = built_in_file("dead-air");
    let mut couple = Couple::new(&[]);
    couple.start("dead-air", Role::A, 1);
    play_up_to(&mut couple, file, 5);
    for who in ["kyle", "zanele"] {
        assert_eq!(couple.phase(), "playing");
        both(&mut couple, &json!({ "type": "accuse", "answers": { "who": who, "how": "honey", "why": "forged" } }));
    }
    assert_eq!(couple.phase(), "lost");
    assert_ending(&mut couple, &content(file).fail_ending);
}

#[test]
fn no_seat_is_ever_told_a_secret_even_on_rejoin() {
    let assert_untold = |couple: &mut Couple, to_both: &[&str]| {
        let partners = [
            ["Bandicoot", "Bison", "Bonobo", "Badger", "Beaver", "Buffalo", "Which berth"],
            ["Aardvark", "Anteater", "Axolotl", "Alpaca", "Armadillo", "Antelope", "Which ship"],
        ];
        for (role, secrets) in Role::BOTH.into_iter().zip(partners) {
            let told = json!(couple.seat(role).updates).to_string();
            assert!(told.contains(partners[usize::from(role == Role::A)][0]), "{role:?} was told nothing");
            for secret in secrets.iter().chain(to_both) {
                assert!(!told.contains(secret), "{role:?} was told {secret}");
            }
        }
    };
    let rejoin = |couple: Couple| {
        let mut couple = couple.restart(&[sample::FILE]);
        couple.ready();
        couple
    };
    let never =
        ["\"Lantern\"", "nretnal", "Try a mirror", "\"2105\"", "\"petrel\"", "\"007\"", "Methodword", "Happyending"];

    let mut couple = Couple::new(&[sample::FILE]);
    couple.start("every-lock", Role::A, 1);
    couple.act(Role::B, &hint());
    couple = rejoin(couple);
    assert_untold(&mut couple, &[&never[..], &["Nudgeword", "Firstfinding", "Anteater", "Bison"]].concat());

    couple.act(Role::A, &hint());
    assert_eq!(couple.views().b["hints"]["shown"], json!(["Nudgeword"]));
    play_up_to(&mut couple, sample::FILE, sample::SPLIT + 1);
    assert_untold(&mut couple, &never);

    play_up_to(&mut couple, sample::FILE, sample::FINALE + 1);
    both(&mut couple, &accuse("cook", "rope"));
    couple = rejoin(couple);
    assert_untold(&mut couple, &["Happyending", "Sadending", "Wholetruth"]);

    both(&mut couple, &accuse("cook", "boat"));
    assert_ending(&mut couple, "Sadending");
    assert_untold(&mut couple, &["Happyending", "Wholetruth"]);
    couple.act(Role::B, &json!({ "type": "reveal" }));
    assert_eq!(couple.views().a["ending"]["reveal"], "Wholetruth");
}

#[test]
fn a_game_closed_in_chapter_three_continues_after_its_file_is_edited_or_removed() {
    let file = sample::edited("answers: [tern]", "answers: [tern]\n      hints: [Beakword, Wingword]");
    let rewritten = file.replace("answers: [tern]", "answers: [gull]").replace("Bonobo", "Baboon");
    for files_later in [&[rewritten.as_str()][..], &[]] {
        let mut couple = Couple::new(&[&file]);
        couple.start("every-lock", Role::A, 1);
        couple.act(Role::A, &answer("candle"));
        play_up_to(&mut couple, &file, 3);
        both(&mut couple, &hint());
        couple.guest.ok(json!({ "type": "scratch", "key": "desk", "value": "not the gull" }));
        couple.host.ok(json!({ "type": "pause" }));
        let spent = couple.host.state["play"]["clock"]["elapsedMs"].as_u64().unwrap();
        assert!(spent >= 130_000);
        couple.host.ok(json!({ "type": "leave" }));

        let mut couple = couple.restart(files_later);
        couple.guest.ok(json!({ "type": "continue", "game": "every-lock" }));
        assert_eq!(couple.guest.state["play"]["clock"]["elapsedMs"], spent);
        couple.ready();
        let play = &couple.guest.state["play"];
        assert_eq!((&play["stage"], &play["scratch"]["desk"]), (&json!(3), &json!("not the gull")));
        assert_eq!(play["view"]["hints"]["shown"], json!(["Beakword"]));
        assert_eq!(play["view"]["chapter"]["clues"][0]["body"], "Bonobo");
        couple.play_to_the_end(&file);
    }
}

#[test]
fn two_who_work_props_at_once_both_succeed_and_no_frame_is_early_even_after_a_restart() {
    const FILE: &str = include_str!("../../fixtures/props/every-prop.yaml");
    fn at_once(couple: &mut Couple, moves: [&str; 2]) {
        let sent = moves.map(|made| {
            let made: Move = made.parse().unwrap();
            let seat = couple.seat(made.role);
            let act = json!({ "type": "act", "action": made.action(), "attempt": seat.state["play"]["attempt"] });
            (made.role, seat.send(act))
        });
        assert_eq!(sent.map(|(role, id)| couple.seat(role).answer(id)["type"].clone()), ["ok"; 2]);
        couple.catch_up();
    }
    for hosts_role in Role::BOTH {
        let mut couple = Couple::new(&[FILE]);
        couple.start("every-prop", hosts_role, 1);
        at_once(&mut couple, ["A:bell", "B:stool=shelf"]);
        assert!(Role::BOTH.iter().all(|&role| !json!(couple.seat(role).updates).to_string().contains("Secret")));
        at_once(&mut couple, ["A:fuse=in", "B:shelf"]);
        let views = couple.views();
        let mut couple = couple.restart(&[]);
        couple.ready();
        assert_eq!(couple.views(), views);
        at_once(&mut couple, ["A:flame=high", "B:pad=417"]);
        assert!(!json!(couple.seat(Role::A).updates).to_string().contains("Secret"));
        couple.act(Role::B, &json!({ "type": "work", "control": "plums" }));
        couple.ready();
        at_once(&mut couple, ["A:rope=pulled", "B:brake=off"]);
        assert_eq!(couple.phase(), "won");
    }
}
