//! Keeps an iPhone's screen on.

use objc2::MainThreadMarker;
use objc2_ui_kit::UIApplication;
use tauri::AppHandle;

pub fn keep_awake(shell: &AppHandle, on: bool) {
    let _ = shell.run_on_main_thread(move || {
        if let Some(main_thread) = MainThreadMarker::new() {
            UIApplication::sharedApplication(main_thread).setIdleTimerDisabled(on);
        }
    });
}
