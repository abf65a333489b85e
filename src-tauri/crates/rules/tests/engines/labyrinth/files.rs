//! What `check` says about a file, and where it points.

use two_keys_rules::load::load;
use two_keys_tests::files::game_from;

use super::support::{HEADER, file, maze_entry};

fn problems(file: &str) -> Vec<String> {
    let found = load(file.as_bytes()).diagnostics;
    found
        .iter()
        .map(|found| format!("{}:{} {:?} {}", found.line, found.column, found.severity, found.message))
        .collect()
}

#[test]
fn each_problem_is_reported_once_at_its_tile() {
    let cases = [
        ("", "S.X.E", "9:11 Error The maze cannot be won: the exit at row 1, column 5 is unreachable."),
        ("", "S.E %## L##", "11:7 Error The maze cannot be won: the lantern at row 3, column 1 is unreachable."),
        ("", "S<E", "9:9 Error The maze cannot be won"),
        (
            "",
            "E.S>.",
            "9:10 Error The Explorer can get stuck: from the gate at row 1, column 4 there is no way to the exit",
        ),
        (
            "",
            "LS>E",
            "9:9 Error The Explorer can get stuck: from the gate at row 1, column 3 there is no way to the lantern",
        ),
        ("", "ES>X", "9:9 Error The Explorer can get stuck"),
        (
            "oil: 3",
            "LS.E",
            "12:10 Error `oil: 3` cannot suffice: the shortest winning route to the exit at row 1, column 4 is 4",
        ),
        ("", "S.E .?.", "10:8 Error `?` is not a tile."),
        ("", "S.E .🗝.", "10:8 Error `🗝` is not a tile."),
        ("", "S.E .. ...", "10:9 Error Row 2 has 2 tiles, but the map is 3 wide."),
        ("", "S.E .... ...", "10:10 Error Row 2 has 4 tiles"),
        ("", "..E", "9:7 Error The map has no start."),
        ("", "S..", "9:7 Error The map has no exit."),
        ("", "S.E ..S", "10:9 Error The map has more than one start."),
        ("", "SLLLLLLLLLLLLLE", "9:20 Error The map has 13 lanterns, and the limit is 12."),
        ("", "S@.E", "9:8 Error The goose has nowhere to walk to."),
        ("", "S&.E", "9:8 Error This turning point has no goose."),
        ("", "SE@&@", "9:11 Error A maze has room for only one goose."),
        ("", "SE@#&", "9:11 Error The goose cannot reach its turning point."),
        ("", "@S&E", "9:8 Error The goose walks over the start"),
        (
            "",
            "SE@.......... ############. ......&......",
            "11:13 Error The goose's beat is longer than the limit of 16 tiles.",
        ),
        ("", "S@.&E", "9:11 Error The maze cannot be won: the exit at row 1, column 5 is unreachable."),
        (
            "",
            "ESB>~",
            "9:10 Error The Explorer can get stuck: from the gate at row 1, column 4 there is no way to the exit",
        ),
        (
            "oil: 4",
            "S~E",
            "12:10 Error `oil: 4` cannot suffice: the shortest winning route to the exit at row 1, column 3 is 5",
        ),
        ("", "SALLLLLLLE", "9:15 Error The map has 7 lanterns, and with levers or a goose the limit is 6."),
        (
            "",
            "SA.............E",
            "9:22 Error The map is 16 by 1 tiles, and with levers or a goose the limit is 15 by 15.",
        ),
        ("", "S1E", "8:5 Warning Landmark 1 has no name"),
        ("landmarks: { 2: bell }", "S.E", "12:21 Warning Landmark 2 is not on the map."),
        ("landmarks: { 10: bell }", "S.E", "12:22 Error A landmark's key must be one digit"),
        ("facing: east", "S.E", "12:13 Warning `facing` does nothing"),
        ("mirror: diagonal", "S.E", "12:13 Error `mirror` cannot be `diagonal`"),
    ];
    for (keys, map, expected) in cases {
        let found = problems(&file(keys, map));
        assert!(matches!(&found[..], [only] if only.starts_with(expected)), "{map}: {found:#?}");
    }
}

#[test]
fn a_dead_end_beyond_the_exit_matters_only_if_it_can_be_reached_before_winning() {
    assert_eq!(problems(&file("", "SE>.")), [""; 0]);
    assert_eq!(problems(&file("", "SLE>.")), [""; 0]);
    assert_eq!(problems(&file("", "LSE>.")).len(), 1);
}

#[test]
fn the_largest_maze_loads_and_a_larger_one_is_refused() {
    let map = |width: usize, height: usize| {
        let first = format!("S{}{}E", "L".repeat(12), ".".repeat(width - 14));
        first + &format!(" {}", ".".repeat(width)).repeat(height - 1)
    };
    assert_eq!(problems(&file("oil: 40", &map(41, 41))), [""; 0]);
    assert_eq!(problems(&file("", &map(42, 41))), ["9:48 Error The map is 42 by 41 tiles, and the limit is 41 by 41."]);
    assert_eq!(problems(&file("", &map(41, 42))), ["50:7 Error The map is 41 by 42 tiles, and the limit is 41 by 41."]);
}

#[test]
fn letter_case_and_stray_blanks_are_forgiven() {
    let tidy = file("explorer: relative; facing: south", "S.L v#. ..E");
    let untidy =
        tidy.replace("S.L", "\n      s.l  ").replace("v#", "V#").replace("south", "SOUTH").replace('\n', "\r\n");
    let saved = |file: &str| serde_json::to_value(game_from(file).snapshot()).unwrap();
    assert_eq!(saved(&untidy), saved(&tidy));
}

#[test]
fn a_map_without_its_bar_is_explained() {
    let found = problems(&file("", "#S# #E#").replace("map: |", "map: >"));
    assert_eq!(found, ["9:7 Error The map's rows have run together into one line."]);
}

#[test]
fn every_maze_is_checked_and_ids_must_differ() {
    let found = problems(&[HEADER, &maze_entry(1, "", "S#E"), &maze_entry(1, "", "E#S")].concat());
    assert_eq!(found.len(), 3, "{found:#?}");
    assert!(found[2].contains("Duplicate id"), "{found:#?}");
}
