//! The host's clock, through pauses, silence and lag.

use serde_json::json;
use two_keys_table::{PauseCause, Phase};
use two_keys_tests::bots::Step;
use two_keys_tests::world::{ALEX, SAM, World};

use super::rig::*;

#[test]
fn a_pause_hides_the_puzzle_and_stops_the_clock_until_both_are_ready() {
    let mut world = playing();
    let (before, cut) = (world.play(ALEX).view, right_move(&world));
    world.wait(4000);
    ask(&mut world, SAM, json!({ "type": "pause" }));
    world.wait(60_000);
    assert_eq!((world.play(ALEX).view, world.play(ALEX).pause), (json!({}), Some(PauseCause::Asked)));
    assert_eq!(ask(&mut world, ALEX, cut), "paused");
    ready(&mut world);
    assert_eq!((world.play(ALEX).view, remaining(&world)), (before, 176_000));
}

#[test]
fn silence_pauses_a_countdown_within_three_seconds_and_gives_the_time_back() {
    let mut world = playing();
    world.wait(10_000);
    world.partitioned = true;
    world.wait(3000);
    assert_eq!((phases(&world), world.play(SAM).pause), ([Phase::Paused; 2], Some(PauseCause::Away)));
    world.wait(60_000);
    world.partitioned = false;
    world.wait(100);
    ready(&mut world);
    assert!((170_000..=170_500).contains(&remaining(&world)), "{}", remaining(&world));
}

#[test]
fn time_is_not_given_back_past_the_last_move() {
    let mistake = wrong_move(&playing());
    let mut world = briefed();
    ask(&mut world, SAM, json!({ "type": "swap" }));
    ready(&mut world);
    world.partitioned = true;
    world.wait(2000);
    ask(&mut world, SAM, mistake);
    world.wait(5000);
    assert_eq!((world.play(SAM).phase, world.play(SAM).clock.elapsed_ms), (Phase::Paused, 2000));
}

#[test]
fn a_view_that_was_held_up_does_not_leave_the_guests_timer_behind() {
    let mut world = briefed();
    ask(&mut world, ALEX, json!({ "type": "ready" }));
    world.partitioned = true;
    ask(&mut world, SAM, json!({ "type": "ready" }));
    world.wait(1800);
    world.partitioned = false;
    world.wait(1000);
    assert_eq!(world.play(ALEX).clock, world.play(SAM).clock);
}

#[test]
fn a_frozen_host_loses_no_time() {
    let mut world = playing();
    world.wait(10_000);
    world.now += 600_000;
    world.wait(100);
    assert_eq!(phases(&world), [Phase::Paused; 2]);
    assert!((170_000..=170_500).contains(&remaining(&world)));
}

#[test]
fn time_runs_out_only_once_the_partner_has_been_heard_after_the_deadline() {
    let mut world = playing();
    world.wait(179_000);
    world.partitioned = true;
    world.wait(10_000);
    assert_eq!(world.play(SAM).phase, Phase::Paused);
    world.partitioned = false;
    world.wait(100);
    ready(&mut world);
    world.wait(1600);
    assert_eq!((phases(&world), remaining(&world)), ([Phase::Lost; 2], 0));
}

#[test]
fn a_move_made_in_the_last_moment_counts_though_it_arrives_late() {
    let mut world = playing();
    world.delay = 150;
    world.wait(179_950);
    let cut = right_move(&world);
    assert_eq!(ask(&mut world, ALEX, cut), "ok");
    assert_eq!(phases(&world), [Phase::Debrief; 2]);
}

#[test]
fn a_release_is_judged_by_what_the_technician_saw_at_300_ms_of_lag() {
    let mut releases = 0;
    for seed in 0..12 {
        let mut world = World::new(0, &[]);
        world.delay = 150;
        ask(&mut world, SAM, json!({ "type": "start", "game": GAME, "role": "B", "seed": seed, "stage": 2 }));
        ready(&mut world);
        while world.play(ALEX).phase == Phase::Playing {
            // A slow thumb: every move comes in the last instant of a reading, which the host has long left.
            world.wait(world.play(ALEX).clock.remaining_ms.unwrap() % 1000);
            match next_step(&world) {
                Step::Act(_, action) => {
                    releases += usize::from(action["type"] == "release");
                    assert_eq!(ask(&mut world, ALEX, act(action)), "ok");
                }
                Step::Wait(_) => world.wait(1),
            }
        }
        assert_eq!((world.play(SAM).phase, strikes(&world)), (Phase::Debrief, json!(0)), "seed {seed}");
    }
    assert!(releases >= 3);
}
