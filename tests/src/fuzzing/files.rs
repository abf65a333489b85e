//! Game files. One is either refused with a reason, or can be dealt, printed, played, saved and restored.

use rand::SeedableRng;
use two_keys_rules::load::{Severity, load};
use two_keys_rules::{ENGINES, Game, Rng, Role, Status};

use super::Target;
use crate::bots::kit_for;
use crate::files::starter;
use crate::json::through_json;
use crate::playing::{Bench, names};

pub const GAME_FILE: Target = Target { name: "game-file", samples: game_files, run: play_a_file };

pub const MAZE_MAP: Target = Target {
    name: "maze-map",
    samples: || {
        [
            "#########\n#L..1.%L#\n#.###.#.#\n#..S..>.#\n#.#X###.#\n#1..2..E#\n#########",
            "L.<.\n.#.^\nS.vE\n....",
            "@A.D&\n.B~.C\nLS_.E",
        ]
        .map(Into::into)
        .into()
    },
    run: walk_a_map,
};

const STRAY_MOVES: usize = 6;

fn game_files() -> Vec<String> {
    let starters = ENGINES.iter().map(|engine| starter(engine.name));
    let files = starters.chain([include_str!("../../fixtures/story/every-lock.yaml").to_owned()]);
    files
        .map(|file| file.lines().filter(|line| !line.trim_start().starts_with("# ")).collect::<Vec<_>>().join("\n"))
        .collect()
}

fn play_a_file(input: &[u8]) -> bool {
    let Some(game) = refused_or_loaded(input) else { return false };
    let restored = Game::restore(through_json(&game.snapshot())).unwrap();
    let (kit, mut rng) = (kit_for(&game.header().engine), Rng::seed_from_u64(0));
    for stage in 0..game.stages().len() {
        let mut bench = Bench::deal(&game, 0, stage);
        assert_eq!(bench.attempt.status(), Status::Playing);
        for role in Role::BOTH.into_iter().cycle().take(STRAY_MOVES) {
            if bench.attempt.status() == Status::Playing {
                let _ = bench.act(role, &(kit.stray_action)(&bench.attempt.view(role, &names()), role, &mut rng));
                bench.wait(1000);
            }
        }
        let copy = restored.restore_attempt(&through_json(&bench.attempt.snapshot())).unwrap();
        for role in Role::BOTH {
            let printed = bench.attempt.print(role, &names());
            assert!(!printed.is_empty() && printed == copy.print(role, &names()));
        }
    }
    true
}

/// A map that passes the checks must be one that a pair can get out of.
fn walk_a_map(input: &[u8]) -> bool {
    let header = "id: m\nengine: labyrinth\ntitle: M\nestimatedMinutes: 1\ndifficulty: 1\nroles: { A: { name: A }, B: { name: B } }";
    let map = serde_json::json!(String::from_utf8_lossy(input));
    let file = format!("{header}\nmazes: [{{ id: m, title: M, map: {map} }}]");
    let Some(game) = refused_or_loaded(file.as_bytes()) else { return false };
    let status = Bench::deal(&game, 0, 0).play((kit_for("labyrinth").bot)(&file).as_mut());
    assert!(matches!(status, Status::Won(_)), "{status:?}");
    true
}

fn refused_or_loaded(file: &[u8]) -> Option<Game> {
    let loaded = load(file);
    assert_eq!(loaded.game.is_none(), loaded.diagnostics.iter().any(|problem| problem.severity == Severity::Error));
    for problem in &loaded.diagnostics {
        assert!(problem.line > 0 && problem.column > 0 && !problem.message.is_empty() && !problem.fix.is_empty());
    }
    loaded.game
}
