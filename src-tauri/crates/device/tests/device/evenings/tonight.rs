//! One game for each date, whoever plays it.

use serde_json::{Value, json};
use two_keys_rules::{Day, Tonight};
use two_keys_table::{Phase, Specials};
use two_keys_tests::world::{ALEX, SAM};

use crate::household::{Household, go_on};

const BOTH: [usize; 2] = [SAM, ALEX];

fn specials(home: &Household, node: usize) -> Specials {
    *home.state(node).specials.clone().unwrap()
}

/// At eight in the evening of the first day whose game is of this engine.
fn on_the_day_of(engine: &str, seed: u64) -> Household {
    let mut home = Household::new(seed);
    for day in 0..3 {
        home.go_to(f64::from(day * 24 + 20), [0, 0]);
        home.sit_down(SAM, ALEX);
        if specials(&home, ALEX).engine == engine {
            return home;
        }
    }
    panic!("{engine} has no turn");
}

fn begin(home: &mut Household) -> [Value; 2] {
    home.ok(ALEX, json!({ "type": "tonight", "role": "B" }));
    home.turn_keys(&BOTH);
    BOTH.map(|node| home.play(node).view)
}

#[test]
fn two_pairs_get_the_same_game_and_winning_it_marks_the_calendar_and_gives_no_key() {
    for engine in ["defuse", "labyrinth"] {
        let [mut home, mut neighbours] = [1, 2].map(|seed| on_the_day_of(engine, seed));
        assert_eq!(begin(&mut home), begin(&mut neighbours));
        home.lead_to_a_win();
        assert_eq!(home.play(SAM).phase, Phase::Won);
        for home in [&mut home, &mut neighbours] {
            home.next_evening();
            home.sit_down(ALEX, SAM);
        }
        let (won, tried) = (specials(&home, SAM), specials(&neighbours, SAM));
        assert_eq!((won.days_won, won.days_tried, won.keys), (vec![won.date], vec![], 0));
        assert_eq!((tried.days_won, tried.days_tried), (vec![], vec![tried.date]));
    }
}

#[test]
fn a_case_that_is_left_goes_on_tomorrow_and_counts_for_its_own_day() {
    let [mut home, mut neighbours] = [1, 2].map(|seed| on_the_day_of("story", seed));
    let Specials { tonight, date, .. } = specials(&home, SAM);
    let views = begin(&mut home);
    assert_eq!(views, begin(&mut neighbours));
    home.go_to(24.0 * 5.0, [0, 0]);
    home.sit_down(ALEX, SAM);
    home.ok(SAM, go_on(&tonight));
    home.turn_keys(&BOTH);
    assert_eq!(BOTH.map(|node| home.play(node).view), views);
    home.solve_the_story();
    home.tap(SAM, "leave");
    let after = specials(&home, ALEX);
    assert_eq!((after.days_won, after.keys), (vec![date], 0));
}

#[test]
fn the_hosts_date_decides_and_an_open_library_follows_it_past_midnight() {
    let mut home = Household::new(0);
    home.go_to(23.99, [0, 9]);
    home.sit_down(SAM, ALEX);
    assert_eq!(specials(&home, ALEX).date, "2027-01-15");
    home.wait(60_000);
    assert_eq!(BOTH.map(|node| specials(&home, node).date), ["2027-01-16"; 2]);
    home.go_to(20.0, [0, 9]);
    home.sit_down(ALEX, SAM);
    assert_eq!(specials(&home, SAM).date, "2027-01-16");
}

#[test]
fn a_library_on_one_device_follows_the_date_past_midnight() {
    let mut home = Household::new(0);
    home.go_to(23.99, [0, 0]);
    home.ok(SAM, json!({ "type": "one-device", "partner": "Alex" }));
    assert_eq!(specials(&home, SAM).date, "2027-01-15");
    home.wait(60_000);
    assert_eq!(specials(&home, SAM).date, "2027-01-16");
}

#[test]
fn it_takes_two_players_and_a_link_or_one_device() {
    let mut home = Household::new(0);
    home.tap(SAM, "host");
    assert_eq!(home.ask(SAM, json!({ "type": "tonight" })), "no-partner");
    let mut home = Household::new(0).unlinked();
    assert!(home.state(SAM).specials.is_none());
    assert_eq!(home.ask(SAM, json!({ "type": "tonight" })), "needs-link");
    home.ok(SAM, json!({ "type": "one-device", "partner": "Alex" }));
    home.tap(SAM, "tonight");
}

#[test]
fn every_day_has_a_short_game_that_any_two_seats_can_play() {
    for day in 0..if std::env::var_os("THOROUGH").is_some() { 3660 } else { 30 } {
        let game = Tonight(Day::at(1_800_000_000 + day * 86_400, 0)).game().unwrap();
        assert!(!game.is_live() && !game.needs_both_screens() && !game.is_endless());
        assert!(game.header().estimated_minutes <= 7 && game.stages().iter().all(|stage| stage.key_name.is_none()));
    }
}
