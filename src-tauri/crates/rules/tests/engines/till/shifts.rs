//! Plays a thousand deals of each Ticket Booth shift. With `--nocapture` it prints the figures in the docs.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use two_keys_rules::load::load_typed;
use two_keys_rules::till::{Action, Booth, Purse, State, Till, Window};
use two_keys_rules::{Deal, Engine, Grade, Moment, Rng, Role, Seen, Status};
use two_keys_tests::bots::till::handfuls;
use two_keys_tests::files::built_in_file;
use two_keys_tests::playing::names;

const SEEDS: u64 = 1000;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// In order, with the fewest coins, breaking ties at random.
    Thrifty,
    /// In order, with the most coins.
    Wasteful,
    /// With the fewest coins, calling forward whoever leaves the best spread of coins in the till.
    Choosy,
}

/// A shift played to its end, with a tally kept apart from the engine's.
struct Played {
    status: Status,
    lost: u32,
}

fn play(booth: &Booth, mut state: State, style: Style, rng: &mut Rng) -> Played {
    let (mut served, mut fewest, mut lost) = (0, 0, 0);
    let act = |state: &mut State, role, action| {
        *state = Till::act(booth, state, role, action, Moment::default()).unwrap();
    };
    while let Some(window) = Till::view(booth, &state, Role::B, &names()).window {
        let till = Till::view(booth, &state, Role::A, &names()).drawer.unwrap().till;
        let place = if style == Style::Choosy { best_to_call(&window, &till) } else { 0 };
        if place > 0 {
            act(&mut state, Role::B, Action::Call { index: place + 1 });
        }
        let mut ways = handfuls(&till, window.waiting[place].due(window.prices));
        let Some(least) = ways.iter().map(Vec::len).min() else {
            act(&mut state, Role::B, Action::Short);
            lost += 1;
            continue;
        };
        let size = if style == Style::Wasteful { ways.iter().map(Vec::len).max().unwrap() } else { least };
        ways.retain(|way| way.len() == size);
        for &coin in ways.choose(rng).unwrap() {
            act(&mut state, Role::A, Action::Give { coin: coin.into() });
        }
        act(&mut state, Role::B, Action::Hand);
        served += 1;
        fewest += u32::from(size == least);
    }
    let score = served * 10 + fewest * 5;
    let line = if lost == 3 {
        format!("You lose: 3 visitors went away without their change, score {score}")
    } else {
        assert_eq!(served + lost, 12);
        format!("You win: score {score}, {served} visitors served, {fewest} with fewest-coins change, {lost} lost")
    };
    for role in Role::BOTH {
        assert_eq!(Till::view(booth, &state, role, &names()).line.as_ref(), Some(&line));
    }
    let status = Till::status(booth, &state);
    assert_eq!(status == Status::Lost, lost == 3);
    Played { status, lost }
}

fn best_to_call(window: &Window, till: &Purse) -> usize {
    let spread_after = |place: &usize| {
        let visitor = &window.waiting[*place];
        let given = handfuls(till, visitor.due(window.prices)).into_iter().min_by_key(Vec::len)?;
        let count = |coins: &[u32], coin| coins.iter().filter(|&other| other == coin).count() as u32;
        let left = till.iter().map(|(coin, held)| held + count(&visitor.paid, coin) - count(&given, coin));
        // The last of a coin counts for more than the sixth.
        Some(left.map(|count| (count * 10_000).isqrt()).sum::<u32>())
    };
    (0..window.waiting.len()).rev().max_by_key(spread_after).unwrap()
}

/// Returns the share of queues in which thrifty play meets a visitor who cannot be served, then choosy play.
fn play_every_seed(stage: usize) -> [f64; 2] {
    let booth = load_typed::<Till>(built_in_file("ticket-booth").as_bytes()).0.unwrap();
    let (mut unservable, mut unservable_if_choosy, mut choosy_losses) = (0, 0, 0);
    for seed in 0..SEEDS {
        let mut rng = Rng::seed_from_u64(seed);
        let state = Till::deal(&booth, Deal { stage, previous: None, seen: &Seen::new(), solo: false }, &mut rng);
        let [thrifty, wasteful, choosy] =
            [Style::Thrifty, Style::Wasteful, Style::Choosy].map(|style| play(&booth, state.clone(), style, &mut rng));
        assert_eq!([thrifty.status, wasteful.status], [Status::Won(Grade::Gold), Status::Lost], "seed {seed}");
        unservable += u32::from(thrifty.lost > 0);
        unservable_if_choosy += u32::from(choosy.lost > 0);
        choosy_losses += u32::from(choosy.status == Status::Lost);
    }
    println!(
        "shift {}: a visitor is lost in {unservable} queues in order, in {unservable_if_choosy} when choosing \
         ({choosy_losses} shifts lost)",
        stage + 1
    );
    [unservable, unservable_if_choosy].map(|count| f64::from(count) / SEEDS as f64)
}

#[test]
fn the_first_shift_is_won_by_thrift_and_lost_by_waste() {
    let [in_order, _] = play_every_seed(0);
    assert!((0.1..0.45).contains(&in_order), "{in_order}");
}

#[test]
fn the_second_shift_rewards_choosing_whom_to_serve() {
    let [in_order, choosing] = play_every_seed(1);
    assert!((0.45..0.8).contains(&in_order) && choosing < in_order - 0.05, "{in_order} {choosing}");
}

#[test]
fn the_third_shift_rarely_lets_a_queue_through_in_order() {
    let [in_order, choosing] = play_every_seed(2);
    assert!(in_order > 0.8 && choosing < in_order - 0.05, "{in_order} {choosing}");
}
