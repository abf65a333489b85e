//! A desktop leaves the screen to the UI's own wake lock.

pub fn keep_awake(_shell: &tauri::AppHandle, _on: bool) {}
