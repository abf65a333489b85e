//! What each move does to its module, and what the debrief says of it.

use serde_json::json;
use two_keys_rules::{Grade, Role, Status};
use two_keys_tests::playing::Bench;

use super::rig::*;

#[test]
fn a_wrong_wire_stays_cut_and_both_players_are_shown_why() {
    let mut bench = classic(&[wires("red blue red")]);
    bench.wait(5000);
    bench.make(cut(1));
    assert_eq!((bench.panel(1)["cut"].clone(), bench.strikes()), (json!([1]), 1));
    assert_eq!([1, 0, 4].map(|index| bench.refusal(cut(index))), ["already-cut", "no-such-wire", "no-such-wire"]);
    bench.make(cut(3));
    assert_eq!(bench.attempt.status(), Status::Won(Grade::Silver));

    let views = bench.views();
    assert_eq!((&views.a["device"], &views.a["debrief"]), (&views.b["device"], &views.b["debrief"]));
    let rule = "Rule 1: If **exactly two wires are red**, cut the **second red** wire.";
    let [mistake] = &views.b["debrief"]["mistakes"].as_array().unwrap()[..] else { panic!("not one mistake") };
    assert_eq!(json!([mistake["timerText"], mistake["did"]]), json!(["2:55", "Cut wire 1 (red)."]));
    let solution = ["module", "kind", "rule", "answer"].map(|field| &mistake["solution"][field]);
    assert_eq!(json!(solution), json!([1, "wires", rule, "The one to cut was wire 3 (red)."]));
}

#[test]
fn a_wrong_key_costs_a_strike_and_keeps_the_progress() {
    let mut bench = classic(&[keypad("sun heart club star")]);
    bench.make(press("Heart"));
    bench.make(press("club"));
    assert_eq!((bench.panel(1)["pressed"].clone(), bench.strikes()), (json!(["heart"]), 1));
    assert_eq!(["heart", "moon"].map(|symbol| bench.refusal(press(symbol))), ["already-pressed", "no-such-symbol"]);
    words("star sun club").into_iter().for_each(|symbol| bench.make(press(symbol)));
    assert_eq!(bench.attempt.status(), Status::Won(Grade::Silver));
}

#[test]
fn holding_a_button_that_wants_a_tap_shows_a_strip_and_strikes_on_release() {
    let mut bench = classic(&[button("LOVE", "red", "blue")]);
    bench.make(json!({ "type": "hold" }));
    assert_eq!((bench.panel(1)["strip"].clone(), bench.strikes()), (json!("blue"), 0));
    assert_eq!(bench.refusal(json!({ "type": "tap" })), "already-holding");
    bench.wait(6000);
    bench.make(json!({ "type": "release", "timerText": "2:54" }));
    assert_eq!(bench.strikes(), 1);
}

#[test]
fn modules_go_in_any_order_and_two_of_a_kind_need_a_position() {
    let mut bench = classic(&[wires("red red blue"), button("LOVE", "red", "blue"), wires("blue white white")]);
    let cut_at = |module: usize, index: usize| json!({ "type": "cut", "module": module, "index": index });
    assert_eq!(bench.refusal(cut(1)), "which-module");
    assert_eq!([0, 2, 4].map(|module| bench.refusal(cut_at(module, 1))), ["no-such-module"; 3]);
    assert_eq!(bench.refusal(press("heart")), "no-such-module");
    bench.make(cut_at(3, 1));
    assert_eq!(bench.refusal(cut_at(3, 2)), "already-solved");
    bench.make(json!({ "type": "tap" }));
    bench.make(cut_at(1, 2));
    assert!(bench.is_flawless());
}

#[test]
fn the_expert_cannot_touch_the_device() {
    assert_eq!(classic(&[wires("red red blue")]).act(Role::B, &cut(2)).unwrap_err().reason, "wrong-role");
}

#[test]
fn the_second_half_of_a_double_tap_on_a_pad_counts_only_where_the_pad_repeats() {
    let casing = json!({ "serial": "BCD123", "batteries": 1 });
    let pads = json!({ "kind": "sayItBack", "sequence": ["red", "red", "blue", "red"], "shown": 1, "answered": 0 });
    let fresh = || rigged(&overtime(), casing.clone(), std::slice::from_ref(&pads));
    let tap = |bench: &mut Bench, color: &str, again: bool| {
        bench.make(json!({ "type": "pad", "color": color, "again": again }));
        (bench.strikes(), bench.panel(1)["flashes"].as_array().unwrap().len(), bench.panel(1)["answered"].clone())
    };
    let (right, wrong): (Vec<_>, Vec<_>) =
        words("red blue green yellow").into_iter().partition(|color| tap(&mut fresh(), color, false).0 == 0);

    let bench = &mut fresh();
    tap(bench, wrong[0], false);
    assert_eq!(tap(bench, wrong[0], true), (1, 1, json!(0)));

    let bench = &mut fresh();
    tap(bench, right[0], false);
    assert_eq!(tap(bench, right[0], true), (0, 2, json!(0)), "the round had ended");
    tap(bench, right[0], false);
    assert_eq!(tap(bench, right[0], true), (0, 3, json!(0)), "the pad does repeat");
    tap(bench, right[0], false);
    tap(bench, right[0], true);
    assert_eq!(tap(bench, right[0], true), (0, 3, json!(2)), "the next pad is another");
    assert_eq!(tap(bench, right[0], false).0, 1);
}
