//! What a phone needs from its system during a game. On a desktop these do nothing.

#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(target_os = "ios", path = "ios.rs")]
#[cfg_attr(desktop, path = "desktop.rs")]
mod system;

use serde_json::{Value, json};
use tauri::{AppHandle, Builder, Wry};

#[cfg(target_os = "android")]
pub use system::follow_the_wifi;
pub use system::keep_awake;

pub fn with_plugins(builder: Builder<Wry>) -> Builder<Wry> {
    #[cfg(mobile)]
    let builder = builder.plugin(tauri_plugin_haptics::init());
    #[cfg(target_os = "android")]
    let builder = builder.plugin(system::plugin());
    builder
}

/// A haptic tick. iOS has no `navigator.vibrate`.
#[tauri::command]
#[cfg_attr(desktop, expect(unused_variables))]
pub async fn tick(shell: AppHandle) {
    #[cfg(mobile)]
    let _ = tauri_plugin_haptics::HapticsExt::haptics(&shell).selection_feedback();
}

/// Opens the system's share sheet.
#[tauri::command]
pub async fn share(shell: AppHandle, text: String) -> Result<(), String> {
    ask_android(&shell, "share", json!({ "text": text })).await
}

/// Asks where to keep a file, and writes it there.
#[tauri::command]
pub async fn save_file(shell: AppHandle, name: String, mime: String, base64: String) -> Result<(), String> {
    ask_android(&shell, "saveFile", json!({ "name": name, "mime": mime, "base64": base64 })).await
}

#[cfg(target_os = "android")]
async fn ask_android(shell: &AppHandle, command: &str, arguments: Value) -> Result<(), String> {
    system::ask(shell, command, arguments).await
}

/// Every other webview can share and download by itself.
#[cfg(not(target_os = "android"))]
async fn ask_android(_: &AppHandle, _: &str, _: Value) -> Result<(), String> {
    Err("That is for Android only.".to_owned())
}
