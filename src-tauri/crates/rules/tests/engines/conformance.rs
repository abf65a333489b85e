//! Holds every built-in game, and every engine's starter file, to the invariants in `docs/architecture.md`.

use std::sync::LazyLock;

use rand::seq::IndexedRandom;
use rand::{Rng as _, SeedableRng};
use serde_json::{Value, json};
use two_keys_rules::load::load;
use two_keys_rules::{BUILT_IN_FILES, ENGINES, Game, Rng, Role, Status, Terms, engine_named};
use two_keys_tests::bots::{Kit, kit_for};
use two_keys_tests::files::{game_from, starter};
use two_keys_tests::json::fields;
use two_keys_tests::playing::{Bench, names};

const SEEDS: u64 = 3;
const STRAY_MOVES: usize = 25;

fn files() -> Vec<(String, String)> {
    let built_in =
        BUILT_IN_FILES.iter().map(|(name, bytes)| (name.clone(), String::from_utf8(bytes.to_vec()).unwrap()));
    built_in.chain(ENGINES.iter().map(|engine| (format!("{}.yaml", engine.name), starter(engine.name)))).collect()
}

fn each_game(mut check: impl FnMut(&Game, &Kit, &str)) {
    static GAMES: LazyLock<Vec<(Game, String)>> =
        LazyLock::new(|| files().into_iter().map(|(_, file)| (game_from(&file), file)).collect());
    for (game, file) in GAMES.iter() {
        println!("{}", game.id());
        check(game, kit_for(&game.header().engine), file);
    }
}

/// Calls `check` on each state that thoughtless play reaches while a stage is undecided, with a move to try there.
fn each_stray_state(mut check: impl FnMut(Stray<'_>)) {
    each_game(|game, kit, _| {
        // A written story is the same at every deal.
        let seeds = if kit.engine == "story" { 1 } else { SEEDS };
        for (stage, seed) in (0..game.stages().len()).flat_map(|stage| (0..seeds).map(move |seed| (stage, seed))) {
            let mut rng = Rng::seed_from_u64(seed);
            let mut bench = Bench::deal(game, seed, stage);
            let other_deal = Bench::deal(game, seed + SEEDS, stage).attempt.snapshot();
            for _ in 0..STRAY_MOVES {
                if bench.attempt.status() != Status::Playing {
                    break;
                }
                let role = *Role::BOTH.choose(&mut rng).unwrap();
                let action = (kit.stray_action)(&bench.attempt.view(role, &names()), role, &mut rng);
                let mut copy = Bench { attempt: game.restore_attempt(&bench.attempt.snapshot()).unwrap(), ..bench };
                check(Stray { game, kit, bench: &mut copy, other_deal: &other_deal, role, action: &action });
                let _ = bench.act(role, &action);
                bench.wait(rng.random_range(0..2000));
            }
        }
    });
}

struct Stray<'a> {
    game: &'a Game,
    kit: &'a Kit,
    bench: &'a mut Bench,
    other_deal: &'a Value,
    role: Role,
    action: &'a Value,
}

#[test]
fn every_file_checks_without_a_warning_and_is_named_for_its_id() {
    for (name, file) in files() {
        let loaded = load(file.as_bytes());
        assert_eq!(loaded.diagnostics, [], "{name}");
        assert_eq!(format!("{}.yaml", loaded.game.unwrap().id()), name);
    }
}

#[test]
fn a_bot_with_only_the_two_views_wins_every_stage_in_order() {
    each_game(|game, kit, file| {
        for seed in 0..SEEDS {
            let mut bench = Bench::deal(game, seed, 0);
            for stage in 0..game.stages().len() {
                let status = bench.play((kit.bot)(file).as_mut());
                assert!(matches!(status, Status::Won(_)), "seed {seed}, stage {stage}: {status:?}");
                if stage + 1 < game.stages().len() {
                    bench = bench.follow(Terms::fresh(seed, stage + 1));
                }
            }
        }
    });
}

#[test]
fn the_same_seed_deals_the_same_and_both_roles_can_be_printed() {
    each_game(|game, _, _| {
        for stage in 0..game.stages().len() {
            let [first, second] = [(); 2].map(|()| Bench::deal(game, 7, stage).attempt);
            assert_eq!(first.snapshot(), second.snapshot());
            assert!(Role::BOTH.iter().all(|&role| !first.print(role, &names()).trim().is_empty()));
        }
    });
}

#[test]
fn with_no_link_a_deal_is_the_same_whatever_attempt_came_before() {
    each_game(|game, kit, file| {
        if engine_named(kit.engine).unwrap().unlinked.is_none() || game.is_live() {
            return;
        }
        let mut before = Bench::deal(game, 1, 0);
        before.play((kit.bot)(file).as_mut());
        for stage in 0..game.stages().len() {
            let terms = Terms { retries: 1, ..Terms::fresh(2, stage) };
            let [fresh, following] = [game.deal(terms), before.attempt.follow_unlinked(before.now, terms)];
            for role in Role::BOTH {
                assert_eq!(fresh.view(role, &names()), following.view(role, &names()), "stage {stage}");
            }
        }
    });
}

#[test]
fn a_file_read_twice_is_the_same_content() {
    // A deal code seals the content, so nothing in it may be in a hash map's order.
    each_game(|game, _, file| assert_eq!(json!(game.snapshot()), json!(game_from(file).snapshot())));
}

#[test]
fn a_view_holds_none_of_the_other_roles_fields() {
    each_stray_state(|Stray { kit, bench, role, .. }| {
        let view = bench.attempt.view(role, &names());
        for field in (kit.forbidden_fields)(role).iter().chain(&["seed", "fixtures"]) {
            assert_eq!(fields(&view, field), [&Value::Null; 0], "{role:?} sees `{field}`");
        }
    });
}

#[test]
fn redrawing_what_a_role_may_not_know_leaves_its_view_alone() {
    each_stray_state(|Stray { game, kit, bench, other_deal, role, .. }| {
        let redrawn = game.restore_attempt(&(kit.redraw_secrets)(&bench.attempt.snapshot(), other_deal, role)).unwrap();
        assert_eq!(redrawn.view(role, &names()), bench.attempt.view(role, &names()), "{role:?}");
    });
}

#[test]
fn a_refusal_changes_nothing_and_explains_itself() {
    each_stray_state(|Stray { bench, role, action, .. }| {
        let before = bench.attempt.snapshot();
        for nonsense in [json!(null), json!({}), json!({ "type": "no-such-move" }), json!([action])] {
            assert_eq!(bench.act(role, &nonsense).unwrap_err().reason, "bad-action");
        }
        if let Err(refusal) = bench.act(role, action) {
            assert!(!refusal.reason.is_empty() && !refusal.message.is_empty());
            assert_eq!(bench.attempt.snapshot(), before);
        }
    });
}

#[test]
fn a_deadline_ends_the_stage_at_zero() {
    each_stray_state(|Stray { bench, .. }| {
        assert_eq!(bench.attempt.deadline().is_some(), bench.attempt.clock(bench.now).remaining_ms.is_some());
        if let Some(deadline) = bench.attempt.deadline() {
            bench.wait(deadline);
            assert_ne!(bench.attempt.status(), Status::Playing);
            assert_eq!(bench.attempt.clock(bench.now).remaining_ms, Some(0));
        }
    });
}

#[test]
fn a_game_restored_from_its_snapshot_plays_the_same() {
    each_game(|game, kit, file| {
        let saved = serde_json::to_string(&game.snapshot()).unwrap();
        let restored = Game::restore(serde_json::from_str(&saved).unwrap()).unwrap();
        assert_eq!((restored.header(), restored.stages()), (game.header(), game.stages()));
        for stage in 0..game.stages().len() {
            let mut bench = Bench::deal(game, 1, stage);
            bench.step((kit.bot)(file).as_mut());
            let state = serde_json::from_str(&bench.attempt.snapshot().to_string()).unwrap();
            let copy = Bench { attempt: restored.restore_attempt(&state).unwrap(), ..bench };
            assert_eq!(copy.views(), bench.views());
            assert_eq!(Bench::deal(&restored, 2, stage).views(), Bench::deal(game, 2, stage).views());
        }
    });
}
