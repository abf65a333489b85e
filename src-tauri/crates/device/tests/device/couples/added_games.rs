//! A game's keys and saves belong to where it came from, and not only to its id.

use serde_json::json;
use two_keys_tests::world::{ALEX, SAM};

use crate::household::{Household, add_game, go_on, story};

const BOTH: &[usize] = &[SAM, ALEX];

fn keys_won(home: &Household, game: &str) -> usize {
    home.card(ALEX, game).keys.iter().filter(|slot| slot.grade.is_some()).count()
}

fn warnings(home: &Household) -> Vec<&str> {
    home.state(SAM).import.as_ref().unwrap().diagnostics.iter().map(|it| it.message.as_str()).collect()
}

#[test]
fn an_added_game_never_touches_the_built_in_one_that_it_hides() {
    let mut home = Household::seated(SAM, ALEX);
    home.begin(BOTH, "untimed", 1);
    home.note(SAM, "built-in");
    home.tap(SAM, "leave");
    home.ok(SAM, add_game("mine.yaml", &story("untimed", "Mine")));
    assert_eq!(warnings(&home), ["“Untimed” has the id `untimed` too, so this game takes its place in the library."]);
    assert_eq!((home.offered(SAM, "untimed"), keys_won(&home, "untimed")), (None, 0));
    assert_eq!(home.offered(SAM, "hidden:untimed"), Some(2));

    home.begin(BOTH, "untimed", 2);
    home.ok(SAM, json!({ "type": "remove-game", "game": "untimed" }));
    home.next_evening();
    home.sit_down(SAM, ALEX);
    assert_eq!((keys_won(&home, "untimed"), home.offered(SAM, "added:untimed")), (1, Some(3)));
    home.ok(ALEX, go_on("untimed"));
    assert_eq!(home.place(SAM).2, "built-in");
}

#[test]
fn an_edit_keeps_a_games_keys_and_another_file_with_its_id_does_not_get_them() {
    let mut home = Household::seated(SAM, ALEX);
    home.ok(SAM, add_game("first.yaml", &story("ours", "First")));
    home.begin(BOTH, "ours", 1);
    home.tap(SAM, "leave");
    for (file, title, keys, is_warned) in [
        ("first.yaml", "Renamed", 1, false),
        ("first (2).yaml", "Renamed", 1, false),
        ("second.yaml", "Second", 0, true),
        ("first (2).yaml", "Renamed", 1, true),
    ] {
        home.ok(SAM, add_game(file, &story("ours", title)));
        assert_eq!((keys_won(&home, "ours"), warnings(&home).len()), (keys, usize::from(is_warned)), "{file}");
        home.next_evening();
        home.sit_down(SAM, ALEX);
    }
    assert_eq!(home.offered(SAM, "ours"), Some(2));
}

#[test]
fn each_partners_own_game_is_kept_apart_from_the_others_with_its_id() {
    let mut home = Household::seated(SAM, ALEX);
    home.ok(SAM, add_game("game.yaml", &story("ours", "From Sam")));
    home.ok(ALEX, add_game("game.yaml", &story("ours", "From Alex")));
    home.begin(BOTH, "ours", 1);
    home.next_evening();
    home.sit_down(ALEX, SAM);
    assert_eq!((keys_won(&home, "ours"), home.offered(SAM, "ours")), (0, None));
    assert_eq!(home.offered(SAM, "hidden:ours"), Some(2));
    home.begin(BOTH, "ours", 2);
    home.next_evening();
    home.sit_down(SAM, ALEX);
    assert_eq!((keys_won(&home, "ours"), home.offered(SAM, "ours"), home.state(SAM).keys.len()), (1, Some(2), 3));
}

#[test]
fn one_file_that_both_partners_add_is_one_game() {
    let mut home = Household::seated(SAM, ALEX);
    for (node, file) in [(SAM, "ours.yaml"), (ALEX, "ours (1).yaml")] {
        home.ok(node, add_game(file, &story("ours", "Ours")));
    }
    home.begin(BOTH, "ours", 1);
    home.next_evening();
    home.sit_down(ALEX, SAM);
    assert_eq!((keys_won(&home, "ours"), home.offered(SAM, "ours")), (1, Some(2)));
}
