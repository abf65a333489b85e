//! What the phone and desktop packages must declare. No test here can run on a phone, so a slip would otherwise ship.

use roxmltree::{Document, ParsingOptions};
use serde_json::{Value, json};
use two_keys_tests::repository;

const ANDROID: &str = "http://schemas.android.com/apk/res/android";

fn read(path: &str) -> String {
    std::fs::read_to_string(repository(&format!("src-tauri/{path}"))).unwrap()
}

#[test]
fn android_has_the_network_an_optional_camera_and_the_link_scheme() {
    let text = read("gen/android/app/src/main/AndroidManifest.xml");
    let manifest = Document::parse(&text).unwrap();
    let all = |tag: &str, attribute| -> Vec<&str> {
        let elements = manifest.descendants().filter(|element| element.has_tag_name(tag));
        elements.filter_map(|element| element.attribute((ANDROID, attribute))).collect()
    };
    let permissions =
        ["INTERNET", "ACCESS_NETWORK_STATE", "CAMERA", "RECORD_AUDIO", "MODIFY_AUDIO_SETTINGS", "VIBRATE"]
            .map(|name| format!("android.permission.{name}"));
    assert_eq!(all("uses-permission", "name"), permissions);
    assert_eq!(all("uses-feature", "required"), ["false"; 3]);
    assert_eq!((all("data", "scheme"), all("activity", "launchMode")), (vec!["twokeys"], vec!["singleTask"]));
    assert!(all("category", "name").contains(&"android.intent.category.BROWSABLE"));

    let gradle = read("gen/android/app/build.gradle.kts");
    assert!(gradle.contains("targetSdk = 36"), "from 37, ACCESS_LOCAL_NETWORK must be declared and asked for");
    assert!(gradle.contains(&format!("applicationId = \"{}\"", two_keys_app::APP_ID)));
}

#[test]
fn apples_systems_are_told_why_the_network_and_camera_are_needed() {
    let text = read("Info.plist");
    let plist = Document::parse_with_options(&text, ParsingOptions { allow_dtd: true, ..Default::default() }).unwrap();
    for name in ["NSLocalNetworkUsageDescription", "NSCameraUsageDescription"] {
        let key = plist.descendants().find(|element| element.has_tag_name("key") && element.text() == Some(name));
        assert!(
            key.and_then(|key| key.next_sibling_element()?.text()).is_some_and(|reason| reason.contains("partner"))
        );
    }
}

#[test]
fn an_iphone_runs_on_scenes_and_links_what_iroh_needs() {
    let text = read("Info.ios.plist");
    let plist = Document::parse_with_options(&text, ParsingOptions { allow_dtd: true, ..Default::default() }).unwrap();
    assert!(plist.descendants().any(|element| element.text() == Some("UIApplicationSceneManifest")));
    let config: Value = serde_json::from_str(&read("tauri.conf.json")).unwrap();
    assert_eq!(config["bundle"]["iOS"]["frameworks"], json!(["Network", "SystemConfiguration"]));
}

#[test]
fn the_window_has_a_strict_policy_and_only_the_shells_own_commands() {
    let [config, capability] =
        ["tauri.conf.json", "capabilities/main.json"].map(|path| serde_json::from_str::<Value>(&read(path)).unwrap());
    assert_eq!(config["identifier"], two_keys_app::APP_ID);
    let policy = config["app"]["security"]["csp"].as_str().unwrap();
    assert!(policy.starts_with("default-src 'self';") && !policy.contains("unsafe") && !policy.contains('*'));
    assert_eq!(
        capability["permissions"],
        json!(["allow-send", "allow-subscribe", "allow-tick", "allow-share", "allow-save-file"])
    );

    let links = &config["plugins"]["deep-link"];
    assert_eq!([&links["desktop"]["schemes"], &links["mobile"][0]["scheme"]], [&json!(["twokeys"]); 2]);
    assert!(read("packaging/two-keys.desktop").contains("%u"));
}
