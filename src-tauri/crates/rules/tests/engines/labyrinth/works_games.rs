//! Measures the mazes with levers. `THOROUGH=1` and `--nocapture` print the tables in `docs/engines/labyrinth.md`.

use rand::seq::IndexedRandom;
use rand::{Rng as _, SeedableRng};
use serde_json::json;
use two_keys_rules::labyrinth::{Action, Labyrinth, Mazes, Steering};
use two_keys_rules::load::{load, load_typed};
use two_keys_rules::{Engine, Grade, Rng, Role, Status};
use two_keys_tests::bots::labyrinth::atlas::Atlas;
use two_keys_tests::bots::labyrinth::crew::Crew;
use two_keys_tests::bots::labyrinth::lone::LoneExplorer;
use two_keys_tests::bots::labyrinth::machinery::{Machinery, Move, Site};
use two_keys_tests::bots::labyrinth::planner::way_out;
use two_keys_tests::files::built_in_file;

use super::support::{Trial, fewest_steps_on_paper, file, is_thorough};

/// More than any lamp here allows.
const MOST_MOVES: usize = 600;

#[derive(Debug, Default)]
struct Figures {
    deals: u32,
    gold: u32,
    fewest: u32,
    steps: u32,
    pulls: u32,
    explorer_alone: u32,
    navigator_alone: u32,
}

impl Figures {
    /// The pair must win.
    fn add(&mut self, trial: &Trial<'_>, seed: u64) {
        let played = played_as_a_crew(trial.clone());
        let debrief = played.debrief();
        assert!(matches!(played.status(), Status::Won(_)), "seed {seed}: {debrief:?}");
        self.deals += 1;
        self.gold += u32::from(played.status() == Status::Won(Grade::Gold));
        self.fewest += debrief.fewest_steps;
        self.steps += debrief.steps - trial.debrief().steps;
        self.pulls += debrief.works.unwrap().pulls - trial.debrief().works.unwrap().pulls;
        let mut rng = Rng::seed_from_u64(seed);
        self.explorer_alone += u32::from(is_won_by_the_explorer(trial.clone(), &mut rng));
        self.navigator_alone += u32::from(is_won_by_the_navigator(trial.clone(), &mut rng));
    }

    fn needs_both(&self) -> bool {
        self.explorer_alone.max(self.navigator_alone) * 5 < self.deals
    }
}

fn played_as_a_crew(mut trial: Trial<'_>) -> Trial<'_> {
    let mut crew = Crew::new(&trial.chart());
    for _ in 0..MOST_MOVES {
        let Some(chamber) = trial.chamber() else { break };
        let (role, action) = crew.next_move(&chamber, &trial.chart());
        trial = trial.after(role, action).unwrap();
    }
    trial
}

/// With no levers nobody could win, so this Explorer is given them, though not the map.
fn is_won_by_the_explorer(mut trial: Trial<'_>, rng: &mut Rng) -> bool {
    let mut explorer = LoneExplorer::default();
    for _ in 0..MOST_MOVES {
        let Some(chamber) = trial.chamber() else { break };
        let (role, action) = explorer.next_move_with_levers(&chamber, rng);
        trial = trial.after(role, action).unwrap_or(trial);
    }
    matches!(trial.status(), Status::Won(_))
}

/// The Navigator hears nothing, so guesses the start and calls a route from there, which the Explorer follows.
fn is_won_by_the_navigator(mut trial: Trial<'_>, rng: &mut Rng) -> bool {
    let chart = trial.chart();
    let (site, mut now) = (Site::of(&chart), Machinery::of(chart.works.as_ref().unwrap()));
    let mut starts = site.atlas.find(b'.');
    starts.retain(|start| !site.beat.contains(start));
    let words = chart.rules.explorer.directions();
    let is_relative = chart.rules.explorer == Steering::Relative;
    let mut top = if is_relative { rng.random_range(0..4) } else { 0 };
    for made in way_out(&site, *starts.choose(rng).unwrap(), now, 3).unwrap_or_default().into_iter().rev() {
        let (role, action) = match made {
            Move::Go(way) => {
                let was_top = std::mem::replace(&mut top, if is_relative { way } else { 0 });
                (Role::A, Action::Move { direction: words[(way + 4 - was_top) % 4] })
            }
            Move::Wait => (Role::A, Action::Wait),
            Move::Throw(lever) => {
                now = now.thrown(lever);
                (Role::B, Action::Lever { lever, pulled: now.is_pulled(lever) })
            }
        };
        if trial.status() == Status::Playing {
            trial = trial.after(role, action).unwrap_or(trial);
        }
    }
    matches!(trial.status(), Status::Won(_))
}

/// A written maze always deals the same, so each seed first fiddles with the levers and lets the goose wander.
fn stirred<'a>(mut trial: Trial<'a>, rng: &mut Rng) -> Trial<'a> {
    let levers = trial.chart().works.unwrap().levers;
    for _ in 0..rng.random_range(1..=6) {
        let lever = Action::Lever { lever: levers.choose(rng).unwrap().lever, pulled: rng.random() };
        trial = trial.after(Role::B, lever).unwrap();
        trial = trial.after(Role::A, Action::Wait).unwrap_or(trial);
    }
    trial
}

/// The steps and the levers of the shortest win of all, for a pair who knew the whole maze.
fn shortest_win(trial: &Trial<'_>) -> (usize, usize) {
    let mut site = Site::of(&trial.chart());
    site.atlas = Atlas::new(&trial.debrief().map);
    let moves = way_out(&site, site.atlas.find(b'S')[0], Machinery::default(), 1).unwrap();
    let pulls = moves.iter().filter(|made| matches!(made, Move::Throw(_))).count();
    (moves.len() - pulls, pulls)
}

#[test]
fn every_maze_of_the_waterworks_takes_both_players_and_gives_each_a_quarter_of_the_moves() {
    let game = load_typed::<Labyrinth>(built_in_file("goose-in-the-waterworks").as_bytes()).0.unwrap();
    let (mut lessons, mut faults) = (Vec::new(), Vec::new());
    for (index, stage) in Labyrinth::stages(&game).iter().enumerate() {
        let trial = Trial::deal(&game, index, 0);
        let (chart, truth) = (trial.chart(), trial.debrief());
        let panel = chart.works.as_ref().unwrap();
        lessons.push((panel.levers.len(), panel.goose.is_some()));
        let mut crew = Crew::new(&chart);
        crew.listen(&trial.chamber().unwrap(), Machinery::of(panel));

        let mut figures = Figures::default();
        figures.add(&trial, 0);
        let Figures { gold, steps, pulls, .. } = figures;
        for seed in 1..if is_thorough() { 1000 } else { 6 } {
            figures.add(&stirred(trial.clone(), &mut Rng::seed_from_u64(seed)), seed);
        }
        println!("{}: {} places, {steps} steps, {pulls} pulls, {figures:?}", stage.title, crew.guesses_left());
        if is_thorough() {
            let (steps, pulls) = shortest_win(&trial);
            println!("  shortest win: {steps} steps, {pulls} pulls");
            faults.extend((pulls * 3 < steps).then(|| format!("{}: the shortest win needs few levers", stage.id)));
        }
        let walled = truth.map.iter().map(|row| row.replace('%', "#")).collect::<Vec<_>>();
        let demands = [
            (crew.guesses_left() >= 2, "locating the Explorer takes talk"),
            (fewest_steps_on_paper(&truth.map) + 4 <= fewest_steps_on_paper(&walled), "a cave-in changes the route"),
            (gold == 1, "a careful pair wins gold"),
            (chart.rules.oil.is_some_and(|oil| steps + 15 <= oil), "the oil allows for slips"),
            (pulls * 3 >= steps && figures.pulls * 3 >= figures.steps, "the Navigator makes a quarter of the moves"),
            (figures.needs_both(), "neither wins alone"),
        ];
        faults.extend(demands.iter().filter(|(met, _)| !met).map(|(_, demand)| format!("{}: {demand}", stage.id)));
    }
    assert_eq!(faults, [""; 0]);
    assert_eq!(lessons, [(2, false), (3, false), (2, true), (3, true)]);
}

fn measure_endless(difficulty: u8) {
    let (game, mut figures) = (Mazes::EndlessWithLevers { difficulty }, Figures::default());
    for seed in 0..if is_thorough() { 1000 } else { 6 } {
        let trial = Trial::deal(&game, 0, seed);
        figures.add(&trial, seed);
        if seed < 2 {
            let truth = trial.debrief();
            let keys = format!("oil: {}; landmarks: {}", truth.fewest_steps, json!(truth.landmarks));
            assert_eq!(load(file(&keys, &truth.map.join(" ")).as_bytes()).diagnostics, []);
        }
    }
    println!("difficulty {difficulty}: {figures:?}");
    assert!(difficulty < 3 || figures.needs_both());
}

// One test each, so that the thorough form uses every core.
#[test]
fn a_pair_wins_endless_mazes_with_levers_at_difficulty_1() {
    measure_endless(1);
}

#[test]
fn a_pair_wins_endless_mazes_with_levers_at_difficulty_2() {
    measure_endless(2);
}

#[test]
fn a_pair_wins_endless_mazes_with_levers_at_difficulty_3() {
    measure_endless(3);
}

#[test]
fn a_pair_wins_endless_mazes_with_levers_at_difficulty_4() {
    measure_endless(4);
}

#[test]
fn a_pair_wins_endless_mazes_with_levers_at_difficulty_5() {
    measure_endless(5);
}
