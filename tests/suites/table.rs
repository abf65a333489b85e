//! The table's rules, one at a time, on a host and a guest joined in memory. The game is Tick Tock Together.

#![cfg(test)]

use serde_json::{Value, json};
use two_keys_rules::{ByRole, Grade, Role};
use two_keys_table::{Pair, PauseCause, Phase, Resume, SeatIndex};
use two_keys_tests::bots::{Step, kit_for};
use two_keys_tests::playing::fields;
use two_keys_tests::world::{ALEX, SAM, World, player};

const GAME: &str = "tick-tock-together";

/// In the briefing, with Alex as the Technician across the wire.
fn briefed() -> World {
    let mut world = World::new(0, &[]);
    assert_eq!(ask(&mut world, SAM, json!({ "type": "start", "game": GAME, "role": "B", "seed": 7 })), "ok");
    world
}

fn playing() -> World {
    let mut world = briefed();
    ready(&mut world);
    world
}

fn ask(world: &mut World, seat: SeatIndex, command: Value) -> String {
    let ticket = world.send(seat, command);
    world.wait(2 * world.delay + 50 * u64::from(world.delay > 0));
    world.outcome(ticket).to_owned()
}

fn ready(world: &mut World) {
    for seat in [SAM, ALEX] {
        assert_eq!(ask(world, seat, json!({ "type": "ready" })), "ok");
    }
}

fn act(action: Value) -> Value {
    json!({ "type": "act", "action": action })
}

fn next_step(world: &World) -> Step {
    let views = ByRole { a: world.play(ALEX).view, b: world.play(SAM).view };
    (kit_for("defuse").bot)("").step(&views, world.play(ALEX).clock)
}

fn right_move(world: &World) -> Value {
    let Step::Act(_, action) = next_step(world) else { panic!("nothing to do yet") };
    act(action)
}

/// On a level that is only wires.
fn wrong_move(world: &World) -> Value {
    act(json!({ "type": "cut", "index": if right_move(world)["action"]["index"] == 1 { 2 } else { 1 } }))
}

fn win_stage(world: &mut World) {
    while world.play(ALEX).phase == Phase::Playing {
        match next_step(world) {
            Step::Act(_, action) => assert_eq!(ask(world, ALEX, act(action)), "ok"),
            Step::Wait(ms) => world.wait(ms),
        }
    }
}

fn strikes(world: &World) -> Value {
    fields(&world.play(SAM).view, "strikes")[0].clone()
}

fn remaining(world: &World) -> u64 {
    world.play(SAM).clock.remaining_ms.unwrap()
}

fn phases(world: &World) -> [Phase; 2] {
    [SAM, ALEX].map(|seat| world.play(seat).phase)
}

#[test]
fn a_game_goes_from_briefing_to_ending_and_both_get_each_key() {
    let mut world = briefed();
    ask(&mut world, ALEX, json!({ "type": "ready" }));
    world.wait(5000);
    let play = world.play(SAM);
    assert_eq!(
        (play.phase, play.ready, play.view, remaining(&world)),
        (Phase::Briefing, ByRole { a: true, b: false }, json!({}), 180_000)
    );

    for (stage, ending) in [(1, Phase::Debrief), (2, Phase::Debrief), (3, Phase::Won)] {
        if stage > 1 {
            ask(&mut world, ALEX, json!({ "type": "ready" }));
        }
        ask(&mut world, SAM, json!({ "type": "ready" }));
        win_stage(&mut world);
        assert_eq!((phases(&world), world.play(ALEX).stage), ([ending; 2], stage));
        assert_eq!(world.guest_keyring.keys(&player(ALEX).id).len(), stage);
    }
    let keys = world.belongings.keyring.keys(&player(SAM).id);
    assert!(keys.iter().all(|key| key.grade == Grade::Gold && key.partner.as_deref() == Some("Alex")));

    assert_eq!(ask(&mut world, ALEX, json!({ "type": "swap" })), "ok");
    let again = world.play(ALEX);
    assert_eq!((again.phase, again.stage, again.role), (Phase::Briefing, 1, Role::B));
}

#[test]
fn a_key_reaches_the_guest_before_the_view_that_shows_it() {
    let mut world = playing();
    world.frames.clear();
    win_stage(&mut world);
    let kinds: Vec<_> = world.frames.iter().map(|frame| frame["type"].as_str().unwrap()).collect();
    assert_eq!(kinds, ["history", "shelf", "view", "answer"]);
}

#[test]
fn no_frame_holds_the_other_roles_half_or_the_seed() {
    for (sams_role, secrets) in [("A", ["serial", "wires", "seed"]), ("B", ["manual", "ruleset", "seed"])] {
        let mut world = World::new(0, &[]);
        ask(&mut world, SAM, json!({ "type": "start", "game": GAME, "role": sams_role, "seed": 987_654_321_987_u64 }));
        ready(&mut world);
        world.crash_guest();
        world.wait(100);
        assert_eq!(world.play(ALEX).phase, Phase::Playing);
        let frames = Value::from(world.frames);
        assert!(secrets.iter().all(|secret| fields(&frames, secret).is_empty()));
        assert!(!frames.to_string().contains("987654321987"));
    }
}

#[test]
fn the_role_comes_from_the_seat_and_not_from_the_message() {
    let mut world = playing();
    let mut command = right_move(&world);
    (command["role"], command["action"]["role"]) = ("A".into(), "A".into());
    assert_eq!(ask(&mut world, SAM, command), "wrong-role");
    assert_eq!(phases(&world), [Phase::Playing; 2]);
}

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
fn a_move_and_a_pause_at_the_same_moment_both_succeed() {
    let mut world = playing();
    world.delay = 150;
    let cut = world.send(ALEX, wrong_move(&world));
    assert_eq!(ask(&mut world, SAM, json!({ "type": "pause" })), "ok");
    assert_eq!((world.outcome(cut), phases(&world)), ("ok", [Phase::Paused; 2]));
    ready(&mut world);
    assert_eq!(strikes(&world), 1);
}

#[test]
fn two_swaps_at_the_same_moment_swap_once() {
    let mut world = briefed();
    world.delay = 150;
    let second = world.send(ALEX, json!({ "type": "swap" }));
    ask(&mut world, SAM, json!({ "type": "swap" }));
    assert_eq!((world.outcome(second), world.play(SAM).role), ("stale", Role::A));
}

#[test]
fn a_move_never_lands_on_a_later_attempt() {
    let mut world = playing();
    let old_attempt = world.play(ALEX).attempt;
    world.partitioned = true;
    let late = world.send(ALEX, right_move(&world));
    ask(&mut world, SAM, json!({ "type": "start", "game": GAME, "role": "B", "seed": 7 }));
    world.partitioned = false;
    world.wait(100);
    ready(&mut world);
    assert_eq!(world.outcome(late), "stale");

    let mut from_an_old_screen = right_move(&world);
    from_an_old_screen["attempt"] = old_attempt.into();
    assert_eq!(ask(&mut world, ALEX, from_an_old_screen), "stale");
    assert_eq!(phases(&world), [Phase::Playing; 2]);
}

#[test]
fn a_move_counts_once_whenever_the_wire_or_the_host_fails() {
    let faults: [fn(&mut World); 2] = [World::cut, World::crash_host];
    for (fault, after_ms) in faults.into_iter().flat_map(|fault| (0..10).map(move |step| (fault, step * 50))) {
        let mut world = playing();
        world.wait(500);
        world.delay = 100;
        let cut = world.send(ALEX, wrong_move(&world));
        world.wait(after_ms);
        fault(&mut world);
        world.wait(1000);
        if world.play(SAM).phase == Phase::Paused {
            ready(&mut world);
        }
        assert_eq!((world.outcome(cut), strikes(&world)), ("ok", json!(1)), "after {after_ms} ms");
    }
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

#[test]
fn a_retry_deals_a_new_device_and_lowers_the_grade() {
    let mut world = playing();
    let first = world.play(ALEX);
    world.wait(181_000);
    ready(&mut world);
    let second = world.play(ALEX);
    assert_eq!((second.stage, second.attempt, remaining(&world)), (1, first.attempt + 1, 180_000));
    assert_ne!(fields(&second.view, "serial"), fields(&first.view, "serial"));
    win_stage(&mut world);
    assert_eq!(world.play(SAM).award.unwrap().grade, Grade::Silver);
}

#[test]
fn a_game_that_is_left_continues_paused_with_its_time_and_notes_and_start_begins_it_afresh() {
    let mut world = playing();
    let device = world.play(ALEX).view;
    world.wait(7000);
    ask(&mut world, ALEX, json!({ "type": "scratch", "key": "notes", "value": "red twice" }));
    assert!(world.play(SAM).scratch.is_empty());
    ask(&mut world, SAM, json!({ "type": "leave" }));
    let card = world.seats[ALEX].library().unwrap().iter().find(|card| card.id == GAME).unwrap();
    assert_eq!(card.resume, Some(Resume { stage: 1, role: Some(Role::A) }));

    world.wait(60_000);
    ask(&mut world, ALEX, json!({ "type": "continue", "game": GAME }));
    assert_eq!((phases(&world), remaining(&world)), ([Phase::Paused; 2], 173_000));
    ready(&mut world);
    assert_eq!((world.play(ALEX).view, &world.play(ALEX).scratch["notes"]), (device, &json!("red twice")));

    ask(&mut world, ALEX, json!({ "type": "start", "game": GAME, "role": "A" }));
    assert_eq!(
        (remaining(&world), world.play(ALEX).scratch.len(), world.belongings.saved_games().count()),
        (180_000, 0, 0)
    );
}

#[test]
fn continue_goes_on_from_keys_won_elsewhere_since_the_save_but_not_from_older_ones() {
    for (won_at, stage) in [(1, 1), (1_900_000_000, 3)] {
        let mut world = playing();
        ask(&mut world, SAM, json!({ "type": "leave" }));
        let game = world.belongings.library().get(GAME).unwrap();
        let keys = json!({ &game.stages()[1].id: { "name": "Key", "grade": "gold", "wonAt": won_at } });
        let history = serde_json::from_value(json!({ GAME: { "keys": keys } })).unwrap();
        world.belongings.keyring.merge(&Pair::new(&player(SAM).id, &player(ALEX).id), &history);
        ask(&mut world, SAM, json!({ "type": "continue", "game": GAME }));
        assert_eq!(world.play(SAM).stage, stage);
    }
}

#[test]
fn a_preview_awards_nothing_and_leaves_the_save_alone() {
    let mut world = playing();
    world.wait(7000);
    ask(&mut world, SAM, json!({ "type": "start", "game": GAME, "role": "B", "stage": 3 }));
    ready(&mut world);
    win_stage(&mut world);
    assert_eq!((world.play(SAM).phase, world.play(SAM).award), (Phase::Won, None));
    assert_eq!(world.belongings.keyring.keys(&player(SAM).id), []);
    ask(&mut world, SAM, json!({ "type": "continue", "game": GAME }));
    assert_eq!(remaining(&world), 173_000);
}

#[test]
fn commands_out_of_place_are_refused_and_change_nothing() {
    let mut world = World::new(0, &[]);
    let refused = |world: &mut World, command: Value, reason: &str| {
        let before = [SAM, ALEX].map(|seat| world.seats[seat].view().cloned());
        assert_eq!(ask(world, ALEX, command), reason);
        assert_eq!([SAM, ALEX].map(|seat| world.seats[seat].view().cloned()), before);
    };
    refused(&mut world, json!({ "type": "ready" }), "no-game");
    refused(&mut world, json!({ "type": "continue", "game": GAME }), "no-save");
    let mut world = briefed();
    refused(&mut world, act(json!({ "type": "tap" })), "not-playing");
    ready(&mut world);
    refused(&mut world, json!({ "type": "start", "game": "../keyring" }), "unknown-game");
    refused(&mut world, json!({ "type": "start", "game": GAME, "stage": 4 }), "no-such-stage");
    refused(&mut world, json!({ "type": "generate", "engine": "defuse", "options": 3 }), "bad-options");
    refused(&mut world, json!({ "type": "swap" }), "cannot-swap");
    refused(&mut world, json!({ "type": "scratch", "key": "notes", "value": "x".repeat(70_000) }), "too-long");
    let nested = (0..100).fold(json!(1), |inner, _| json!([inner]));
    refused(&mut world, json!({ "type": "scratch", "key": "notes", "value": nested }), "too-long");
    refused(&mut world, act(json!("x".repeat(2 << 20))), "too-long");
    refused(&mut world, act(json!({ "type": "explode" })), "bad-action");
}
