//! Loads `TablePlugin.kt`, and asks it for what only Android's own interfaces can do.

use std::os::fd::AsRawFd;

use serde::Serialize;
use serde_json::{Value, json};
use tauri::async_runtime::spawn;
use tauri::ipc::Channel;
use tauri::plugin::{Builder, PluginHandle, TauriPlugin};
use tauri::{AppHandle, Manager, Wry};
use two_keys_app::App;

struct TablePlugin(PluginHandle<Wry>);

pub fn plugin() -> TauriPlugin<Wry> {
    Builder::new("table")
        .setup(|shell, api| {
            shell.manage(TablePlugin(api.register_android_plugin(two_keys_app::APP_ID, "TablePlugin")?));
            Ok(())
        })
        .build()
}

/// The call waits for the main thread, so it must be made from a task.
pub async fn ask(shell: &AppHandle, command: &str, arguments: impl Serialize) -> Result<(), String> {
    let plugin = shell.state::<TablePlugin>().0.clone();
    plugin.run_mobile_plugin_async::<Value>(command, arguments).await.map(drop).map_err(|error| error.to_string())
}

pub fn keep_awake(shell: &AppHandle, on: bool) {
    let shell = shell.clone();
    spawn(async move { ask(&shell, "keepAwake", json!({ "on": on })).await });
}

/// Has the local link's sockets tied to Wi-Fi that has no internet, and opened afresh when the networks change.
pub fn follow_the_wifi(shell: &AppHandle, app: App) {
    let (binder, watcher) = (shell.clone(), shell.clone());
    two_keys_app::on_each_socket(move |socket| {
        let shell = binder.clone();
        // The socket lives until Android has answered, so its number cannot have become another's.
        spawn(
            async move { ask(&shell, "bindSocket", json!({ "fd": socket.as_raw_fd() })).await.map(|()| drop(socket)) },
        );
    });
    let changes = Channel::<Value>::new(move |_| {
        let app = app.clone();
        spawn(async move { app.resume().await });
        Ok(())
    });
    spawn(async move { ask(&watcher, "watchNetworks", json!({ "changes": changes })).await });
}
