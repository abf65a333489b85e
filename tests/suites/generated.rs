//! The TypeScript types, JSON Schemas and index in the repository match their sources. `scripts/generate` rewrites them.

use two_keys_rules::{ENGINES, schema};
use two_keys_tests::repository;

fn assert_current(path: &str, content: &str) {
    let file = repository(path);
    if std::env::var_os("TWO_KEYS_REGENERATE").is_some() {
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(&file, content).unwrap();
    }
    assert!(std::fs::read_to_string(file).is_ok_and(|found| found == content), "{path} is stale: run scripts/generate");
}

#[test]
fn the_engines_typescript_is_current() {
    for engine in ENGINES {
        assert_current(&format!("ui/src/backend/generated/{}.ts", engine.name), &(engine.typescript)());
    }
}

#[test]
fn the_schemas_are_current() {
    for (name, schema) in schema::for_editors() {
        assert_current(&format!("content/schema/{name}"), &format!("{schema:#}\n"));
    }
}

#[test]
fn the_protocols_typescript_is_current() {
    assert_current("ui/src/backend/generated/protocol.ts", &two_keys_app::typescript());
}

#[test]
fn the_index_of_built_in_games_is_current() {
    assert_current("content/index.json", &two_keys_rules::fresh_index());
}
