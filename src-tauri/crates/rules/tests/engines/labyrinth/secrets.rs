//! Neither view gives away the Explorer's heading or position.

use serde_json::json;
use two_keys_rules::Role;
use two_keys_tests::bots::labyrinth::atlas::flipped;
use two_keys_tests::files::game_from;
use two_keys_tests::playing::{Bench, names};

use super::support::{file, walked};

const MAP: &str = "L..1.%L .#X#.#. ..S..>. .#.###. 1.....E";
const KEYS: &str = "explorer: relative; oil: 90; landmarks: { 1: bell }";
const MOVES: [&str; 12] =
    ["left", "back", "back", "left", "forward", "forward", "right", "forward", "north", "right", "forward", "back"];

/// Each screen and refusal that a role gets during the same moves.
fn transcript(facing: &str, map: &str, role: Role) -> Vec<String> {
    let mut bench = walked(&format!("{KEYS}; facing: {facing}"), map, "");
    let mut screen = |direction| {
        let refusal = bench.act(Role::A, &json!({ "type": "move", "direction": direction })).err();
        let refusal = refusal.filter(|_| role == Role::A);
        format!("{} {} {refusal:?}", bench.attempt.view(role, &names()), bench.attempt.print(role, &names()))
    };
    MOVES.into_iter().map(&mut screen).collect()
}

/// A quarter turn clockwise: a transposition, then a flip.
fn turned(map: &str) -> String {
    let rows: Vec<&[u8]> = map.split(' ').map(str::as_bytes).collect();
    let transpose = |tile: u8| "^<v>".bytes().position(|gate| gate == tile).map_or(tile, |gate| b"<^>v"[gate]) as char;
    let columns: Vec<String> = (0..rows[0].len()).map(|x| rows.iter().map(|row| transpose(row[x])).collect()).collect();
    flipped(&columns, true).join(" ")
}

#[test]
fn a_relative_explorer_cannot_tell_how_the_maze_is_turned_or_where_it_lies() {
    let first = transcript("north", MAP, Role::A);
    let mut map = MAP.to_owned();
    for facing in ["east", "south", "west"] {
        map = turned(&map);
        assert_eq!(transcript(facing, &map, Role::A), first, "facing {facing}");
    }
    let shifted = format!("######### ##{}", MAP.replace(' ', " ##"));
    assert_eq!(transcript("north", &shifted, Role::A), first);
    assert!(["north", "east", "south", "west"].iter().all(|word| !first.concat().to_lowercase().contains(word)));
}

#[test]
fn the_navigator_sees_the_same_whatever_the_start_the_heading_the_cave_ins_and_the_moves() {
    let first = transcript("north", MAP, Role::B);
    assert!(first.iter().all(|screen| *screen == first[0]));
    assert_eq!(transcript("west", MAP, Role::B), first);
    assert_eq!(transcript("south", &MAP.replace(['S', '%'], ".").replacen('.', "S", 1), Role::B), first);
}

#[test]
fn traps_and_the_shut_exit_look_like_floor_to_the_explorer() {
    let view = |map| walked("", map, "east").views().a;
    assert_eq!(view("SEX L.."), view("S.. L.E"));
}

#[test]
fn a_heading_left_out_of_the_file_is_dealt_at_random() {
    let game = game_from(&file("explorer: relative", "S.E"));
    let views: std::collections::HashSet<_> = (0..40).map(|seed| Bench::deal(&game, seed, 0).views().a).collect();
    assert_eq!(views.len(), 4);
}
