//! `twokeys://` links from outside the app, such as a phone's own camera, join the table that they name.

use serde_json::json;
use tauri::async_runtime::spawn;
use tauri::{AppHandle, Builder, Url, Wry};
use tauri_plugin_deep_link::DeepLinkExt;
use two_keys_app::App;

pub fn with_plugins(builder: Builder<Wry>) -> Builder<Wry> {
    // Windows and Linux open a link by starting the program again, and this passes it to the one that is running.
    // A run with a data folder of its own is a different device, so it stands apart.
    #[cfg(desktop)]
    let builder = if std::env::var_os("TWO_KEYS_DATA").is_some() { builder } else { builder.plugin(single_instance()) };
    builder.plugin(tauri_plugin_deep_link::init())
}

/// Follows the link that the app was opened with, and each later one.
pub fn follow(shell: &AppHandle, app: App) {
    let join = move |links: Vec<Url>| {
        if let Some(link) = links.first() {
            let (app, command) = (app.clone(), json!({ "type": "join", "code": link.as_str() }));
            spawn(async move { app.send(command).await });
        }
    };
    join(shell.deep_link().get_current().ok().flatten().unwrap_or_default());
    shell.deep_link().on_open_url(move |opened| join(opened.urls()));
}

#[cfg(desktop)]
fn single_instance() -> tauri::plugin::TauriPlugin<Wry> {
    tauri_plugin_single_instance::init(|shell, _, _| {
        if let Some(window) = tauri::Manager::get_webview_window(shell, "main") {
            let _ = window.unminimize().and_then(|()| window.set_focus());
        }
    })
}
