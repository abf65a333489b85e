//! Keys, unfinished games and added games outlive the app, a damaged file and a full disk.

mod samples;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, io};

use serde_json::{Value, json};
use two_keys_app::{Document, PlainFiles, Store};
use two_keys_rules::{Role, engine_named};
use two_keys_tests::devices::{Couple, Device};
use two_keys_tests::files::built_in_file;

const GAME: &str = "tick-tock-together";

fn with_one_key(mut couple: Couple) -> Couple {
    couple.start(GAME, Role::A, 7);
    couple.play_stage(built_in_file(GAME));
    couple
}

fn key_count(device: &Device) -> usize {
    device.state["keys"].as_array().unwrap().len()
}

fn card<'a>(device: &'a Device, id: &str) -> Option<&'a Value> {
    device.state["library"].as_array().unwrap().iter().find(|card| card["id"] == id)
}

fn files_in(folder: &Path, prefix: &str) -> Vec<String> {
    let names = fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.starts_with(prefix)).collect()
}

fn add_game(file: &str) -> Value {
    json!({ "type": "add-game", "file": "mine.yaml", "base64": data_encoding::BASE64.encode(file.as_bytes()) })
}

#[test]
fn a_key_is_on_both_disks_by_the_time_it_is_shown() {
    let couple = with_one_key(Couple::new(&[]));
    for device in [&couple.host, &couple.guest] {
        assert_eq!(key_count(device), 1);
        assert!(fs::read_to_string(device.folder().join("keyring.json")).unwrap().contains("Red Wire Key"));
    }
}

#[test]
fn no_one_damaged_file_loses_a_key_and_the_player_is_told() {
    let mut host = with_one_key(Couple::new(&[])).host.restart(&[]);
    let damages: [fn(Vec<u8>) -> Vec<u8>; 3] = [
        |bytes| bytes[..bytes.len() / 2].to_vec(),
        |bytes| vec![0; bytes.len()],
        |_| br#"{"format":99,"data":{}}"#.to_vec(),
    ];
    for name in ["keyring.json", "table.json", "partners.json", "profile.json", "identity.key"] {
        for damage in damages {
            let mut damaged = Vec::new();
            host = host.restart_after(&[], |folder| {
                damaged = damage(fs::read(folder.join(name)).unwrap());
                fs::write(folder.join(name), &damaged).unwrap();
            });
            assert_eq!((key_count(&host), &host.state["keys"][0]["partner"]), (1, &json!("Alex")), "{name}");
            assert_eq!(host.state["notices"][0]["kind"], "damaged", "{name}");
            let mut set_aside = fs::read_dir(host.folder().join("set-aside")).unwrap();
            assert!(set_aside.any(|file| fs::read(file.unwrap().path()).unwrap() == damaged));
        }
    }
    assert_eq!(host.restart(&[]).state["notices"], json!([]));
}

#[test]
fn a_games_content_is_kept_while_any_save_names_it_even_one_that_was_set_aside() {
    let contents = |device: &Device| files_in(device.folder(), "game-");
    let host = with_one_key(Couple::new(&[])).host.restart(&[]);
    let named = contents(&host);
    assert_eq!(named.len(), 1);

    let host = host.restart_after(&[], |folder| {
        let save = files_in(folder, "save-").remove(0);
        let newer = fs::read_to_string(folder.join(&save)).unwrap().replace(r#""format":2"#, r#""format":3"#);
        files_in(folder, "save-").iter().for_each(|name| fs::remove_file(folder.join(name)).unwrap());
        fs::write(folder.join(save), newer).unwrap();
        fs::copy(folder.join(&named[0]), folder.join("game-0123456789abcdef.json")).unwrap();
    });
    assert_eq!(host.state["notices"][0]["kind"], "damaged");
    assert_eq!(contents(&host.restart(&[])), named);
}

#[test]
fn on_a_full_disk_a_key_is_shown_as_unsaved_and_is_saved_once_there_is_room() {
    struct Disk(AtomicBool);
    impl Store for Disk {
        fn read(&self, path: &Path) -> io::Result<Document> {
            PlainFiles.read(path)
        }
        fn write(&self, path: &Path, document: Document) -> io::Result<()> {
            if self.0.load(Ordering::SeqCst) {
                fs::write(path, "{\"for")?;
                return Err(io::ErrorKind::StorageFull.into());
            }
            PlainFiles.write(path, document)
        }
    }

    let disk = Arc::new(Disk(AtomicBool::new(true)));
    let host = Device::open(tempfile::tempdir().unwrap(), disk.clone(), &[]);
    let mut host = with_one_key(Couple::pair(host, Device::new("Alex", &[]))).host;
    let first_with_key = host.updates.iter().find(|update| update["keys"][0].is_object()).unwrap();
    assert_eq!(first_with_key["notices"][0]["kind"], "unsaved");

    disk.0.store(false, Ordering::SeqCst);
    host.until_is("/notices", json!([]));
    assert_eq!(key_count(&host.restart(&[])), 1);
}

#[test]
fn a_data_folder_that_is_deleted_in_play_and_put_back_empty_is_filled_again() {
    let mut host = Device::new("Sam", &[]);
    host.ok(add_game(&engine_named("defuse").unwrap().starter("mine")));
    let mut couple = with_one_key(Couple::pair(host, Device::new("Alex", &[])));
    let (folder, me) = (couple.host.folder().to_owned(), couple.host.state["me"].clone());
    let bin = tempfile::tempdir().unwrap();
    fs::rename(&folder, bin.path().join("deleted")).unwrap();
    couple.ready();
    couple.host.until_is("/notices/0/kind", "unsaved");
    fs::create_dir(&folder).unwrap();
    couple.host.until_is("/notices", json!([]));

    let couple = couple.restart(&[]);
    assert_eq!((&couple.host.state["me"], key_count(&couple.host), couple.phase()), (&me, 1, "paused"));
    assert!(card(&couple.host, "mine").is_some());
}

#[test]
fn when_the_hosts_device_is_gone_the_partner_hosts_from_the_last_key() {
    let Couple { host, guest } = with_one_key(Couple::new(&[]));
    let host = host.restart_after(&[], |folder| {
        for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
            if !entry.file_name().to_string_lossy().starts_with("profile") {
                fs::remove_file(entry.path()).unwrap();
            }
        }
    });
    assert_eq!(key_count(&host), 0);

    let mut couple = Couple::pair(guest.restart(&[]), host);
    couple.guest.until(|state| state["keys"][0].is_object());
    couple.guest.ok(json!({ "type": "continue", "game": GAME }));
    assert_eq!(
        [&couple.guest.state["play"]["stage"], &couple.guest.state["play"]["phase"]],
        [&json!(2), &json!("briefing")]
    );
}

#[test]
fn a_partners_keys_stay_theirs_until_the_host_says_that_a_new_device_is_them() {
    let mut host = with_one_key(Couple::new(&[])).host;
    let alex = host.state["link"]["partnerId"].clone();
    host.ok(json!({ "type": "close-table" }));

    let mut couple = Couple::pair(host, Device::new("Alex again", &[]));
    couple.catch_up();
    assert_eq!((key_count(&couple.guest), &card(&couple.guest, GAME).unwrap()["resume"]), (0, &Value::Null));
    couple.host.ok(json!({ "type": "recognise", "player": alex }));
    couple.catch_up();
    assert_eq!(
        (key_count(&couple.guest), &card(&couple.guest, GAME).unwrap()["resume"]),
        (1, &json!({ "stage": 2, "role": "B" }))
    );

    let mut host = couple.host;
    let again = host.state["link"]["partnerId"].clone();
    assert_eq!(host.refused(json!({ "type": "forget", "player": again })), "at-table");
    host.ok(json!({ "type": "close-table" }));
    host.ok(json!({ "type": "forget", "player": again }));
    let state = host.restart(&[]).state;
    assert_eq!(json!([state["keys"], state["partners"], state["lastTable"]]), json!([[], [], null]));
}

#[test]
fn an_exported_keyring_makes_a_new_phone_the_same_player() {
    let Couple { mut host, mut guest } = with_one_key(Couple::new(&[]));
    host.ok(json!({ "type": "close-table" }));
    guest.ok(json!({ "type": "export-keys" }));
    let text = guest.state["export"]["text"].as_str().unwrap();
    let import = |text: &str| json!({ "type": "import-keys", "text": text });
    assert_eq!(host.refused(import(text)), "not-yours");

    let mut new_phone = Device::new("Alex", &[]);
    for bad in [&text[..text.len() / 2], "[]", r#"{"twoKeysKeyring":2}"#] {
        assert_eq!(new_phone.refused(import(bad)), "bad-keyring");
    }
    new_phone.ok(import(text));
    let new_phone = new_phone.restart(&[]);
    assert_eq!(new_phone.state["keys"], guest.state["keys"]);

    let mut couple = Couple::pair(host, new_phone);
    couple.guest.ok(json!({ "type": "continue", "game": GAME }));
    assert_eq!(couple.guest.state["play"]["phase"], "debrief");
}

#[test]
fn an_exported_keyring_survives_a_notes_app() {
    let mut guest = with_one_key(Couple::pair(Device::new("“Zoë” O'Neil -- 🗝", &[]), Device::new("Alex", &[]))).guest;
    guest.ok(json!({ "type": "export-keys" }));
    let text = guest.state["export"]["text"].as_str().unwrap();
    let curled: String = text.split('"').zip(["“", "”"].into_iter().cycle()).flat_map(<[&str; 2]>::from).collect();
    let letters: Vec<char> = curled.trim_end_matches(['“', '”']).chars().collect();
    let wrapped = |by| letters.chunks(37).map(String::from_iter).collect::<Vec<_>>().join(by);
    let rewritten = serde_json::to_string_pretty(&serde_json::from_str::<Value>(text).unwrap()).unwrap();
    for text in [wrapped("\r\n"), wrapped(" "), format!("My keys:\n> {}\nLove, A", wrapped("\n> ")), rewritten] {
        let mut new_phone = Device::new("Alex", &[]);
        new_phone.ok(json!({ "type": "import-keys", "text": text }));
        assert_eq!(new_phone.state["keys"], guest.state["keys"]);
    }
}

#[test]
fn an_added_game_stays_and_its_save_outlives_it() {
    let file = engine_named("defuse").unwrap().starter("mine");
    let mut host = Device::new("Sam", &[]);
    assert_eq!(host.refused(add_game(&file.replace("timeSeconds", "timeSecond"))), "bad-game");
    assert!(host.state["import"]["diagnostics"][0]["fix"].as_str().unwrap().contains("timeSeconds"));
    host.ok(add_game(&file));

    let mut couple = Couple::pair(host.restart(&[]), Device::new("Alex", &[]));
    couple.start("mine", Role::A, 1);
    let views = couple.views();
    couple.host.ok(json!({ "type": "leave" }));
    couple.host.ok(json!({ "type": "remove-game", "game": "mine" }));

    let mut couple = couple.restart(&[]);
    assert_eq!(card(&couple.guest, "mine").unwrap()["resumeOnly"], true);
    couple.guest.ok(json!({ "type": "continue", "game": "mine" }));
    couple.ready();
    assert_eq!(couple.views(), views);
}

#[cfg(unix)]
#[test]
fn the_private_key_is_for_its_owner_alone_and_in_no_document() {
    use std::os::unix::fs::PermissionsExt;

    let host = with_one_key(Couple::new(&[])).host.restart(&[]);
    let path = host.folder().join("identity.key");
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o600);
    let private = fs::read_to_string(&path).unwrap().lines().last().unwrap().to_owned();
    let others = fs::read_dir(host.folder()).unwrap().map(|entry| entry.unwrap().path()).filter(|other| *other != path);
    assert!(others.filter_map(|other| fs::read_to_string(other).ok()).all(|text| !text.contains(&private)));
}
