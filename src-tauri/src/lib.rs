//! The Tauri shell: a window on the app, with one command in and one channel of updates out.
#![cfg_attr(mobile, allow(missing_docs, reason = "`mobile_entry_point` adds a public function with none"))]

mod assets;
mod links;
mod phone;
mod screen;
mod store;

use std::sync::Arc;

use serde_json::Value;
use tauri::async_runtime::{block_on, spawn, spawn_blocking};
use tauri::ipc::Channel;
use tauri::webview::{PermissionKind, PermissionResponse};
use tauri::{AppHandle, Manager, RunEvent, State};
use tokio::sync::SetOnce;
use two_keys_app::{App, Config, StartError, Update};

use screen::Screen;

/// Empty while the data folder is being read. Then the app, or the sentence that says why it could not start.
type Started = SetOnce<Result<Running, String>>;

struct Running {
    app: App,
    screen: Screen,
}

/// Opens the window, and returns when it is closed.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    two_keys_app::log_to_stderr();
    phone::with_plugins(links::with_plugins(tauri::Builder::default()))
        .plugin(tauri_plugin_store::Builder::new().build())
        .manage(Started::new())
        .invoke_handler(tauri::generate_handler![send, subscribe, phone::tick, phone::share, phone::save_file])
        .on_permission_request(|_, kind| match kind {
            // The page asks only after a tap on Scan or Record. WebKitGTK has no prompt, and Apple's would repeat the system's.
            PermissionKind::Camera | PermissionKind::Microphone
                if cfg!(any(target_os = "linux", target_vendor = "apple")) =>
            {
                PermissionResponse::Allow
            }
            _ => PermissionResponse::Default,
        })
        .setup(|shell| {
            let shell = shell.handle().clone();
            // Reading a full folder here would hold up the page, and WebKitGTK then waits 500 ms for its first frame.
            spawn_blocking(move || {
                let started = start(&shell).inspect_err(|error| eprintln!("error: {error}"));
                let _ = shell.state::<Started>().set(started.map_err(|error| error.to_string()));
            });
            Ok(())
        })
        .build(tauri::generate_context!(assets = assets::BuiltUi))
        .expect("the window opens")
        .run(|shell, event| {
            if let Some(Ok(running)) = shell.state::<Started>().get() {
                follow_lifecycle(&running.app, &event);
            }
        });
}

fn start(shell: &AppHandle) -> Result<Running, StartError> {
    let config = Config::from_environment(shell.path().app_data_dir().ok(), two_keys_assets::get)?;
    let config = Config { medium: Arc::new(store::StorePlugin(shell.clone())), ..config };
    let (app, updates) = App::start_sparing(config)?;
    let screen = Screen::default();
    spawn(screen.clone().show(updates, shell.clone()));
    #[cfg(target_os = "android")]
    phone::follow_the_wifi(shell, app.clone());
    links::follow(shell, app.clone());
    Ok(Running { app, screen })
}

fn follow_lifecycle(app: &App, event: &RunEvent) {
    match event {
        // Not on `Exit`: by then the store plugin is closing, and the last save goes through it.
        RunEvent::ExitRequested { .. } => block_on(app.shut_down()),
        #[cfg(mobile)]
        RunEvent::WindowEvent { event: tauri::WindowEvent::Suspended, .. } => {
            let app = app.clone();
            spawn(async move { app.suspend().await });
        }
        #[cfg(mobile)]
        RunEvent::WindowEvent { event: tauri::WindowEvent::Resumed, .. } => block_on(app.resume()),
        _ => {}
    }
}

/// Not `async`: Tauri would run those as separate tasks, and two quick moves could change places.
#[tauri::command]
fn send(started: State<'_, Started>, command: Value) -> Result<(), String> {
    block_on(started.get().ok_or("Two Keys is still starting.")?.as_ref()?.app.send(command));
    Ok(())
}

#[tauri::command]
async fn subscribe(started: State<'_, Started>, channel: Channel<Update>) -> Result<(), String> {
    let running = started.wait().await.as_ref()?;
    running.screen.attach(channel);
    running.app.refresh().await;
    Ok(())
}
