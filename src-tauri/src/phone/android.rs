//! Loads `TablePlugin.kt`, which handles Back and keeps the screen on.

use serde_json::{Value, json};
use tauri::plugin::{Builder, PluginHandle, TauriPlugin};
use tauri::{AppHandle, Manager, Wry};

struct TablePlugin(PluginHandle<Wry>);

pub fn plugin() -> TauriPlugin<Wry> {
    Builder::new("table")
        .setup(|shell, api| {
            shell.manage(TablePlugin(api.register_android_plugin(two_keys_app::APP_ID, "TablePlugin")?));
            Ok(())
        })
        .build()
}

/// The call waits for the main thread, so it is made from a task of its own.
pub fn keep_awake(shell: &AppHandle, on: bool) {
    let plugin = shell.state::<TablePlugin>().0.clone();
    tauri::async_runtime::spawn(async move {
        let _ = plugin.run_mobile_plugin_async::<Value>("keepAwake", json!({ "on": on })).await;
    });
}
