//! Tick Tock Together: its fourteen worked examples played as moves, and its three levels.

use serde_json::json;
use two_keys_rules::Clock;

use super::rig::*;

macro_rules! examples {
    ($($name:ident: $check:expr;)*) => { $(#[test] fn $name() { $check })* };
}

examples! {
    two_reds: cuts("TK4L82", 1, "red blue red white", 3);
    yellow_with_an_odd_serial: cuts("QX7M35", 0, "yellow blue white", 1);
    yellow_with_an_even_serial: cuts("ZP2R44", 2, "green yellow white yellow red", 2);
    no_blue: cuts("AB9C11", 3, "red green white yellow", 4);
    five_wires: cuts("LM3N07", 1, "blue green white red yellow", 4);
    love: pushes(0, ["LOVE", "red", "blue"], None);
    red_hold: pushes(0, ["HOLD", "red", "white"], None);
    press_with_batteries: pushes(3, ["PRESS", "blue", "yellow"], None);
    blue_strip: pushes(1, ["PRESS", "white", "blue"], Some('4'));
    yellow_strip: pushes(2, ["ABORT", "yellow", "yellow"], Some('5'));
    other_strip: pushes(4, ["HOLD", "blue", "red"], Some('1'));
    first_column: orders("star flower heart sun", "heart star sun flower");
    fourth_column: orders("spade plane anchor moon", "anchor spade plane moon");
    third_column: orders("music umbrella diamond sun", "diamond sun umbrella music");
}

fn cuts(serial: &str, batteries: u8, colors: &str, index: usize) {
    let mut bench = rigged(&together(), json!({ "serial": serial, "batteries": batteries }), &[wires(colors)]);
    bench.make(cut(index));
    assert!(bench.is_flawless());
}

/// A hold is tried at each second from 2:39 to 2:30, and must win at the one that ends in its digit alone.
fn pushes(batteries: u8, [label, color, strip]: [&str; 3], digit: Option<char>) {
    let game = together();
    let device = || rigged(&game, json!({ "batteries": batteries }), &[button(label, color, strip)]);
    let mut tapped = device();
    tapped.make(json!({ "type": "tap" }));
    assert_eq!(tapped.is_flawless(), digit.is_none());
    for second in 21..=30 {
        let mut held = device();
        held.make(json!({ "type": "hold" }));
        held.wait(second * 1000);
        held.make(json!({ "type": "release" }));
        assert_eq!(held.is_flawless(), Clock::text(180_000 - second * 1000).chars().last() == digit);
    }
}

fn orders(symbols: &str, order: &str) {
    let mut bench = classic(&[keypad(symbols)]);
    words(order).into_iter().for_each(|symbol| bench.make(press(symbol)));
    assert!(bench.is_flawless());
}

#[test]
fn readers_of_the_two_views_win_a_thousand_seeds_of_each_level() {
    let game = together();
    assert_eq!(game.stages().len(), 3);
    (0..3).for_each(|stage| assert_readers_win(&game, stage, 0..1000));
}
