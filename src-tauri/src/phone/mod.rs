//! What a phone needs from its system during a game. On a desktop these do nothing.

#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(target_os = "ios", path = "ios.rs")]
#[cfg_attr(desktop, path = "desktop.rs")]
mod system;

use tauri::{AppHandle, Builder, Wry};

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
