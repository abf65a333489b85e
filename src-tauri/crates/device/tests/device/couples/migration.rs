//! Save format 1 becomes format 2 whole, wherever the first write is cut short.

use std::fs;

use serde_json::{Value, json};
use two_keys_device::{Change, Source};
use two_keys_tests::repository;
use two_keys_tests::world::{Disk, SAM};

use crate::household::Household;

fn format_1() -> Disk {
    let mut disk = Disk::new(1);
    for file in fs::read_dir(repository("tests/fixtures/saves/format-1")).unwrap().map(|file| file.unwrap().path()) {
        let name = file.file_stem().unwrap().to_str().unwrap().to_owned();
        disk.apply(Change::Put(name, serde_json::from_slice(&fs::read(file).unwrap()).unwrap()));
    }
    disk
}

fn all_that_it_has(home: &Household) -> Value {
    let mut saves = home.device(SAM).user_data().saves().to_vec();
    saves.sort_by(|one, other| one.id().cmp(other.id()));
    json!([home.state(SAM), Vec::from_iter(saves.iter().map(|save| json!([save.saved(), save.content().id()])))])
}

#[test]
fn a_migration_that_is_killed_after_any_of_its_changes_loses_and_doubles_nothing() {
    let mut home = Household::new(0);
    home.restore(SAM, format_1());
    let (whole, mut stages) = (all_that_it_has(&home), Vec::new());
    assert_eq!(whole[1].as_array().unwrap().len(), 6);
    for ms in (0..110).step_by(3) {
        home.restore(SAM, format_1());
        home.wait(1);
        home.wait(ms);
        stages.push(home.backup(SAM).names());
        home.kill(SAM);
        assert_eq!(all_that_it_has(&home), whole, "killed after {ms} ms");
        home.wait(500);
        home.kill(SAM);
        assert_eq!(all_that_it_has(&home), whole, "finished, after a kill at {ms} ms");
        let is_of_format_1 = |name: &String| ["progress", "content-", "added-"].iter().any(|old| name.starts_with(old));
        assert!(!home.backup(SAM).names().iter().any(is_of_format_1), "{:?}", home.backup(SAM).names());
    }
    stages.dedup();
    assert!(stages.len() > 15, "only {} stages were seen", stages.len());
}

#[test]
fn a_save_that_later_keys_had_overtaken_is_still_not_the_one_to_continue() {
    let offered = |won_at: u64| {
        let (mut home, mut disk) = (Household::new(0), format_1());
        let mut keyring = disk.data("keyring");
        let key = json!({ "name": "Key", "grade": "gold", "wonAt": won_at });
        keyring["pairs"][0]["games"]["saved-till"] = json!({ "title": "Till", "keys": { "rowing-boats": key } });
        disk.apply(Change::Put(
            "keyring".into(),
            serde_json::from_value(json!({ "format": 1, "data": keyring })).unwrap(),
        ));
        home.restore(SAM, disk);
        home.ok(SAM, json!({ "type": "one-device", "partner": "Alex" }));
        home.offered(SAM, "saved-till")
    };
    assert_eq!([offered(1), offered(2_000_000_000)], [Some(1), Some(2)]);
}
