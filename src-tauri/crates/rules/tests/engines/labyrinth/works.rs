//! What doors, sluices and the goose do, what they give away, and what lag can do to them.

use rand::{Rng as _, SeedableRng};
use serde_json::{Value, json};
use two_keys_rules::labyrinth::{Action, Labyrinth, Lever};
use two_keys_rules::load::load_typed;
use two_keys_rules::{Engine, Grade, Rng, Role, Status};
use two_keys_tests::files::{game_from, generated};
use two_keys_tests::playing::{Bench, names};

use super::support::{Trial, file, walked};

/// The goose paces the top row, through a door. The Explorer starts below it.
const GALLERY: &str = "@.A.& #.#.# #S#E#";

/// `moves` are directions, `wait`, and levers to pull (`+ab`) or put back (`-ab`).
fn played(keys: &str, map: &str, moves: &str) -> Bench {
    let mut bench = walked(keys, map, "");
    for word in moves.split_whitespace() {
        attempt(&mut bench, word).unwrap_or_else(|reason| panic!("{word} in {moves}: {reason}"));
    }
    bench
}

fn attempt(bench: &mut Bench, word: &str) -> Result<(), String> {
    let (role, action) = match word.split_at(1) {
        (sign @ ("+" | "-"), lever) => (Role::B, json!({ "type": "lever", "lever": lever, "pulled": sign == "+" })),
        _ if word == "wait" => (Role::A, json!({ "type": "wait" })),
        _ => (Role::A, json!({ "type": "move", "direction": word })),
    };
    bench.act(role, &action).map_err(|refusal| refusal.reason)
}

fn east_and_west(bench: &Bench) -> [Value; 2] {
    [1, 3].map(|side| bench.views().a["sides"][side]["passage"].clone())
}

#[test]
fn a_lever_swaps_its_own_doors_at_once_and_for_nothing() {
    let after = |moves| east_and_west(&played("", "aSBCE", moves));
    assert_eq!([after(""), after("+cd"), after("+ab -ab")], [["shut-door", "door"]; 3]);
    assert_eq!(after("+ab"), ["door", "shut-door"]);
    let mut bench = played("oil: 3", "ASBDE", "");
    assert_eq!(attempt(&mut bench, "east").unwrap_err(), "shut-door");
    assert_eq!(played("oil: 3", "ASBDE", "+ab east -ab +cd east east").attempt.status(), Status::Won(Grade::Gold));
}

#[test]
fn water_takes_three_moves_to_drain_and_shuts_both_basins_meanwhile() {
    let depths = |moves| played("", "_S~E", moves).views().a["works"]["depths"].clone();
    assert_eq!(depths("+sluice"), json!([0, 3, 0, 0]));
    assert_eq!(depths("+sluice wait"), json!([0, 2, 0, 1]));
    assert_eq!(depths("+sluice wait wait -sluice wait"), json!([0, 2, 0, 1]));
    assert_eq!(east_and_west(&played("", "_S~E", "+sluice wait wait")), ["flooded"; 2]);
    assert_eq!(east_and_west(&played("", "_S~E", "+sluice wait wait wait wait")), ["drained", "flooded"]);
    assert_eq!(attempt(&mut played("", "_S~E", "+sluice wait"), "east").unwrap_err(), "flooded");
    let flooded_in = played("", "_S~E", "west +sluice wait wait wait east east east");
    assert_eq!(flooded_in.attempt.status(), Status::Won(Grade::Gold));
}

#[test]
fn the_goose_walks_with_the_explorers_moves_swims_and_turns_at_a_shut_door() {
    let goose = |map, moves| {
        let mut bench = played("", map, moves);
        bench.wait(60_000);
        let goose = &bench.views().b["works"]["goose"];
        (goose["place"].as_u64().unwrap(), goose["isReturning"] == true)
    };
    assert_eq!(goose(GALLERY, "+ab -ab"), (0, false));
    assert_eq!(goose(GALLERY, "north wait wait wait"), (4, false));
    assert_eq!(goose(GALLERY, "wait wait wait wait wait"), (4, true));
    assert_eq!(goose(GALLERY, "+ab wait wait"), (1, true));
    assert_eq!(goose("@.~.& #.#.# #S#E#", "wait wait wait"), (3, false));
    let distance = |moves| played("", GALLERY, moves).views().a["works"]["gooseDistance"].clone();
    assert_eq!([distance(""), distance("north"), distance("wait wait wait")], [json!(3), json!(1), json!(null)]);
}

#[test]
fn the_goose_catches_on_its_tile_and_the_next_and_the_debrief_says_where() {
    let caught = |moves| played("", GALLERY, moves).views().a["works"]["timesCaught"] == 1;
    assert!(caught("north north"));
    assert!(!caught("north wait north wait wait wait wait"));
    assert!(caught("north wait north wait wait wait wait wait"));

    let lost = played("maxTraps: 2", GALLERY, "north north +ab wait north wait -ab wait wait north");
    let debrief = lost.views().b;
    assert_eq!((lost.attempt.status(), &debrief["outcome"]), (Status::Lost, &json!("trapped")));
    assert_eq!(debrief["route"].as_array().unwrap().len(), 2);
    let works = &debrief["works"];
    assert_eq!(json!([works["caughtOn"], works["endsCaught"], works["pulls"]]), json!([[[1, 0]], true, 2]));
    assert!(lost.attempt.print(Role::A, &names()).contains("the goose: 2, at (row, column) (1, 2)."));
}

#[test]
fn each_role_has_its_own_moves_and_a_maze_only_those_that_it_needs() {
    let mut bench = played("", "SBE", "");
    assert_eq!(
        ["wait", "+cd", "+ef"].map(|word| attempt(&mut bench, word).unwrap_err()),
        ["no-waiting", "no-lever", "bad-action"]
    );
    let lever = json!({ "type": "lever", "lever": "ab", "pulled": true });
    assert_eq!(bench.act(Role::A, &lever).unwrap_err().reason, "wrong-role");
    assert_eq!(bench.act(Role::B, &json!({ "type": "wait" })).unwrap_err().reason, "wrong-role");
}

#[test]
fn a_lever_sent_twice_is_a_lever_sent_once() {
    assert_eq!(played("", GALLERY, "+ab +ab").attempt.snapshot(), played("", GALLERY, "+ab").attempt.snapshot());
}

#[test]
fn a_lever_that_crosses_a_move_on_the_wire_never_turns_it_into_a_mistake_or_the_reverse() {
    let game = load_typed::<Labyrinth>(file("", "@A.D& .B~.C LS_.E").as_bytes()).0.unwrap();
    let (mut trial, mut rng) = (Trial::deal(&game, 0, 0), Rng::seed_from_u64(0));
    let (mut catches, mut refusals) = (0, 0);
    for _ in 0..2000 {
        let Some(chamber) = trial.chamber() else {
            trial = Trial::deal(&game, 0, 0);
            continue;
        };
        let side = chamber.sides.get(rng.random_range(0..5));
        let step = side.map_or(Action::Wait, |side| Action::Move { direction: side.direction });
        let lever = Action::Lever { lever: Lever::ALL[rng.random_range(0..3)], pulled: rng.random() };
        let Ok(step_first) = trial.after(Role::A, step) else { continue };
        match trial.after(Role::B, lever).unwrap().after(Role::A, step) {
            Ok(lever_first) => {
                let [one, other] = [&step_first, &lever_first].map(Trial::debrief);
                assert_eq!((one.traps_sprung, one.route), (other.traps_sprung, other.route));
                catches += usize::from(one.traps_sprung > chamber.traps_sprung);
            }
            Err(refusal) => {
                assert_eq!(refusal.reason, "shut-door");
                refusals += 1;
            }
        }
        trial = step_first.after(Role::B, lever).unwrap();
    }
    assert!(catches > 0 && refusals > 0, "{catches} catches, {refusals} refusals");
}

#[test]
fn the_navigator_learns_how_many_moves_were_made_and_nothing_of_where() {
    let chart = |map, moves| {
        let bench = played("", map, moves);
        (bench.views().b, bench.attempt.print(Role::B, &names()))
    };
    let map = "@.A.& #.#.# _S#E#";
    let waited = chart(map, "wait wait wait +ab +sluice wait wait");
    // Caught by the goose, shut in a doorway, flooded in a basin, and starting elsewhere.
    assert_eq!(chart(map, "north north north +ab +sluice south north"), waited);
    assert_eq!(chart(map, "wait wait west +ab +sluice wait wait"), waited);
    assert_eq!(chart("@.A%& #.#S# _.#E#", "wait wait wait +ab +sluice wait wait"), waited);
    assert_eq!(chart("SA.E", "east +ab"), chart("SA.E", "+ab"));
}

#[test]
fn the_explorer_cannot_tell_which_lever_works_a_door() {
    assert_eq!(played("", "ASBCE", "+ab").views().a, played("", "CSDAE", "+cd").views().a);
}

#[test]
fn a_mirrored_map_mirrors_the_goose() {
    let beat = |keys| played(keys, "@.& #.# #SE", "").views().b["works"]["goose"]["beat"].clone();
    assert_eq!(beat("mirror: horizontal"), json!([[2, 0], [1, 0], [0, 0]]));
    assert_eq!(beat("mirror: vertical"), json!([[0, 2], [1, 2], [2, 2]]));
}

#[test]
fn the_printed_views_say_how_everything_stands() {
    let bench = played("", "@.A.& #.#.# ~S#E#", "+ab +sluice wait");
    let [explorer, navigator] = Role::BOTH.map(|role| bench.attempt.print(role, &names()));
    for fact in ["west: a flooded basin, 2 of 3 deep", "through a wall: 2.", "`wait`"] {
        assert!(explorer.contains(fact), "{explorer}");
    }
    for fact in ["the `B` doors are open", "`~` is now 2 deep", "on (1, 2), facing (1, 3)", "2 levers · A goose"] {
        assert!(navigator.contains(fact), "{navigator}");
    }
}

#[test]
fn only_what_has_levers_or_a_goose_needs_a_link_or_mentions_them() {
    assert!(["SAE", "S_E", "@& SE"].iter().all(|map| game_from(&file("", map)).is_live()));
    let plain = game_from(&file("", "S.E"));
    assert!(!plain.is_live());
    let bench = walked("", "S.E", "east");
    let everything = json!([plain.snapshot(), bench.attempt.snapshot(), bench.views().a, bench.views().b]).to_string();
    assert!(["orks", "beat", "tally"].iter().all(|word| !everything.contains(word)), "{everything}");

    let endless = |options| generated("labyrinth", options, 0).map(|game| (game.id().to_owned(), game.is_live()));
    assert_eq!(endless(json!({ "difficulty": 2 })).unwrap(), ("endless-labyrinth-2".into(), false));
    assert_eq!(
        endless(json!({ "difficulty": 2, "levers": true })).unwrap(),
        ("endless-labyrinth-levers-2".into(), true)
    );
    assert_eq!(endless(json!({ "difficulty": 6, "levers": true })).unwrap_err().reason, "bad-options");
    let options = serde_json::from_value(json!({ "difficulty": 2, "levers": true })).unwrap();
    assert_eq!(Labyrinth::number_options(options).unwrap_err().reason, "needs-link");
}
