//! The Tauri shell: a window on the app, with one command in and one channel of updates out.

mod assets;
mod store;

use std::sync::Arc;

use serde_json::Value;
use tauri::async_runtime::{block_on, spawn};
use tauri::ipc::Channel;
use tauri::{AppHandle, Manager, RunEvent, State};
use tokio::sync::watch;
use two_keys_app::{App, Config, StartError, Update};

/// The app, or the sentence that says why it could not start.
type Started = Result<Running, String>;

struct Running {
    app: App,
    /// Where updates go. A reloaded page replaces it.
    screen: watch::Sender<Option<Channel<Update>>>,
}

/// Opens the window, and returns when it is closed.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    two_keys_app::log_to_stderr();
    tauri::Builder::default()
        .plugin(tauri_plugin_store::Builder::new().build())
        .invoke_handler(tauri::generate_handler![send, subscribe])
        .setup(|shell| {
            let started = start(shell.handle()).inspect_err(|error| eprintln!("error: {error}"));
            shell.manage::<Started>(started.map_err(|error| error.to_string()));
            Ok(())
        })
        .build(tauri::generate_context!(assets = assets::BuiltUi))
        .expect("the window opens")
        .run(|shell, event| {
            // Not on `Exit`: by then the store plugin is closing, and the last save goes through it.
            if let (RunEvent::ExitRequested { .. }, Some(Ok(running))) =
                (event, shell.try_state::<Started>().as_deref())
            {
                block_on(running.app.shut_down());
            }
        });
}

fn start(shell: &AppHandle) -> Result<Running, StartError> {
    let config = Config::from_environment(shell.path().app_data_dir().ok(), two_keys_assets::get)?;
    let config = Config { medium: Arc::new(store::StorePlugin(shell.clone())), ..config };
    let (app, mut updates) = block_on(async { App::start(config) })?;
    let (screen, current_screen) = watch::channel(None::<Channel<Update>>);
    spawn(async move {
        while let Some(update) = updates.recv().await {
            if let Some(screen) = current_screen.borrow().as_ref() {
                let _ = screen.send(update);
            }
        }
    });
    Ok(Running { app, screen })
}

/// Not `async`: Tauri would run those as separate tasks, and two quick moves could change places.
#[tauri::command]
fn send(started: State<'_, Started>, command: Value) -> Result<(), String> {
    block_on(started.as_ref()?.app.send(command));
    Ok(())
}

#[tauri::command]
fn subscribe(started: State<'_, Started>, channel: Channel<Update>) -> Result<(), String> {
    let running = started.as_ref()?;
    running.screen.send_replace(Some(channel));
    block_on(running.app.refresh());
    Ok(())
}
