use serde_json::json;
use two_keys_device::{Device, Effect, Now, Setup, State, Update, load};
use two_keys_link::Fingerprint;
use two_keys_rules::Library;

use super::*;
use crate::PlainFiles;

fn profile(name: &str) -> Document {
    serde_json::from_value(json!({ "format": 1, "data": { "player": { "id": "1", "name": name } } })).unwrap()
}

fn folder_with_two_versions() -> (tempfile::TempDir, Folder) {
    let temporary = tempfile::tempdir().unwrap();
    let folder = Folder::open(temporary.path(), Arc::new(PlainFiles)).unwrap();
    folder.put("profile", profile("Older")).unwrap();
    folder.put("profile", profile("Newer")).unwrap();
    (temporary, folder)
}

/// The player's name and the notices, as a device opened on the folder shows them.
fn read(folder: &mut Folder) -> (String, String) {
    let setup =
        Setup { fingerprint: Fingerprint::of(b""), seed: [0; 32], is_bound: true, internet: None, games: Vec::new() };
    let mut device = Device::open(load(folder, Library::default).unwrap(), setup, Now::default());
    let Some(Effect::Show(Update::State(state))) = device.poll_effect() else { panic!("no state") };
    let State { me, notices, .. } = *state;
    (me.name, notices.into_iter().map(|notice| notice.message).collect())
}

#[test]
fn a_crash_in_the_middle_of_a_write_leaves_a_good_copy_and_no_complaint() {
    let (_temporary, mut folder) = folder_with_two_versions();
    fs::write(folder.draft("profile"), "{\"form").unwrap();
    assert_eq!(read(&mut folder), ("Newer".into(), String::new()));
    fs::rename(folder.file("profile", Version::Current), folder.file("profile", Version::Previous)).unwrap();
    assert_eq!(read(&mut folder), ("Newer".into(), String::new()));
}

#[test]
fn an_unreadable_file_is_quarantined_and_reported() {
    let damaged = "The file with your name and settings was damaged. The copy before it is used instead. It is kept as";
    let cases = [("", damaged), ("\0\0\0", damaged), ("{}", damaged), (r#"{"format":3,"data":3}"#, "newer version")];
    for (content, words) in cases {
        let (temporary, mut folder) = folder_with_two_versions();
        fs::write(folder.file("profile", Version::Current), content).unwrap();
        let (name, notice) = read(&mut folder);
        assert!(name == "Older" && notice.contains(words), "{notice}");
        folder.put("profile", profile("Newest")).unwrap();
        assert_eq!(fs::read_to_string(temporary.path().join("set-aside/1-profile.json")).unwrap(), content);
    }
}

#[test]
fn a_folder_has_one_user_at_a_time() {
    let (temporary, folder) = folder_with_two_versions();
    let again = || Folder::open(temporary.path(), Arc::new(PlainFiles));
    assert!(matches!(again(), Err(StartError::AlreadyRunning(_))));
    drop(folder);
    assert!(again().is_ok());
}
