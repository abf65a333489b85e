//! Passes the app's updates to the page.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tauri::AppHandle;
use tauri::ipc::Channel;
use tokio::sync::mpsc::UnboundedReceiver;
use two_keys_app::{Seating, Update};

use crate::phone;

/// Whichever page is in the window.
#[derive(Clone, Default)]
pub struct Screen(Arc<Mutex<Option<Channel<Update>>>>);

impl Screen {
    /// A page that has just loaded takes the place of the one before.
    pub fn attach(&self, channel: Channel<Update>) {
        *self.page() = Some(channel);
    }

    pub async fn show(self, mut updates: UnboundedReceiver<Update>, shell: AppHandle) {
        let mut is_awake = false;
        while let Some(update) = updates.recv().await {
            // A phone that locks drops off the table, even in the lobby or while it only hosts.
            if let Update::State(state) = &update
                && is_awake != (state.link.seating != Seating::None)
            {
                is_awake = !is_awake;
                phone::keep_awake(&shell, is_awake);
            }
            // Not under the lock: a send may wait for the main thread, where `attach` may be waiting.
            let page = self.page().clone();
            if let Some(channel) = page {
                let _ = channel.send(update);
            }
        }
    }

    fn page(&self) -> MutexGuard<'_, Option<Channel<Update>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
