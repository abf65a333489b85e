//! Measures the built-in mazes. `--nocapture` prints the table in `docs/engines/labyrinth.md`.

use two_keys_rules::labyrinth::{Labyrinth, Mazes, Mirror, Steering};
use two_keys_rules::load::load_typed;
use two_keys_rules::{Engine, Grade, Status};
use two_keys_tests::bots::labyrinth::pair::Pair;
use two_keys_tests::files::built_in_file;

use super::support::{Trial, fewest_steps_on_paper};

const GAMES: [&str; 3] = ["lantern-walk", "drowned-catacombs", "mirror-maze"];
const LONE_ATTEMPTS: u64 = 100;

fn mazes(id: &str) -> Mazes {
    load_typed::<Labyrinth>(built_in_file(id).as_bytes()).0.unwrap()
}

fn trials(game: &Mazes) -> Vec<Trial<'_>> {
    (0..Labyrinth::stages(game).len()).map(|stage| Trial::deal(game, stage, 0)).collect()
}

/// How many places fit the first look, and the fewest steps after which the luckiest walk leaves only one.
fn doubt(trial: &Trial<'_>) -> (usize, u32) {
    let mut pair = Pair::new(&trial.chart());
    pair.listen(&trial.chamber().unwrap());
    let at_first = pair.guesses_left();
    let (mut walks, mut steps) = (vec![(trial.clone(), pair)], 0);
    while walks.iter().all(|(_, pair)| pair.guesses_left() > 1) {
        let mut longer = Vec::new();
        for (walk, way) in walks.iter().flat_map(|walk| (0..4).map(move |way| (walk, way))) {
            let (mut trial, mut pair) = walk.clone();
            let chamber = trial.chamber().unwrap();
            let direction = pair.go(way, &chamber);
            if chamber.sides.iter().any(|side| side.direction == direction && side.passage.is_passable()) {
                trial.go(direction);
                let Some(chamber) = trial.chamber() else { continue };
                pair.listen(&chamber);
                longer.push((trial, pair));
            }
        }
        (walks, steps) = (longer, steps + 1);
    }
    (at_first, steps)
}

#[test]
fn every_maze_takes_talk_brings_news_and_can_be_won_for_gold() {
    let mut faults = Vec::new();
    for id in GAMES {
        let game = mazes(id);
        let mut easier_steps = 0;
        for (trial, stage) in trials(&game).iter().zip(Labyrinth::stages(&game)) {
            let (places, steps_to_locate) = doubt(trial);
            let played = trial.played_as_a_pair();
            let debrief = played.debrief();
            let (on_paper, fewest, steps) = (fewest_steps_on_paper(&debrief.map), debrief.fewest_steps, debrief.steps);
            let oil = trial.chart().rules.oil;
            let alone = (0..LONE_ATTEMPTS).filter(|&seed| trial.is_won_alone(seed)).count() as u64;
            let lamp = oil.map_or("none".to_owned(), |oil| oil.to_string());
            println!(
                "| {} | {places} | {steps_to_locate} | {on_paper} | {fewest} | {steps} | {lamp} | {alone}% |",
                stage.title
            );
            let demands = [
                (places >= 3 && steps_to_locate >= 2, "locating the Explorer takes talk"),
                (on_paper + 4 <= fewest, "a cave-in changes the route"),
                (played.status() == Status::Won(Grade::Gold), "a careful pair wins gold"),
                (oil.is_none_or(|oil| steps + 15 <= oil), "the oil allows for slips"),
                (id == "lantern-walk" || alone * 5 < LONE_ATTEMPTS, "the Explorer needs the map"),
                (fewest > std::mem::replace(&mut easier_steps, fewest), "it is longer than the last"),
            ];
            faults.extend(demands.iter().filter(|(met, _)| !met).map(|(_, demand)| format!("{}: {demand}", stage.id)));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn each_game_has_its_own_ingredients() {
    let [walk, catacombs, mirrors] = GAMES.map(|id| trials(&mazes(id)).iter().map(Trial::chart).collect::<Vec<_>>());
    let count = |map: &[String], tiles: &str| map.concat().matches(|tile| tiles.contains(tile)).count();
    assert_eq!(walk.iter().map(|chart| count(&chart.map, "L")).collect::<Vec<_>>(), [3; 3]);
    assert!(catacombs.len() >= 3);
    for chart in catacombs {
        assert!(count(&chart.map, "^v<>") > 0 && count(&chart.map, "X") > 0 && count(&chart.map, "L") != 3);
    }
    let twists =
        mirrors.iter().map(|chart| (chart.rules.explorer == Steering::Relative, chart.rules.mirror != Mirror::None));
    assert_eq!(twists.take(3).collect::<Vec<_>>(), [(true, false), (false, true), (true, true)]);
}
