//! Passes the app's updates to the page.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Serialize;
use tauri::AppHandle;
use tauri::ipc::Channel;
use tokio::sync::mpsc::UnboundedReceiver;
use two_keys_app::{Key, Seating, Update};

use crate::phone;

/// An update as `backend/tauri.ts` gets it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    #[serde(flatten)]
    update: Update,
    /// The state's `keys` are left out, so that a full keyring does not slow every move.
    keys_as_before: bool,
}

/// Whichever page is in the window.
#[derive(Clone, Default)]
pub struct Screen(Arc<Mutex<Option<Page>>>);

struct Page {
    channel: Channel<Frame>,
    keys: Option<Vec<Key>>,
}

impl Screen {
    /// A page that has just loaded takes the place of the one before.
    pub fn attach(&self, channel: Channel<Frame>) {
        *self.page() = Some(Page { channel, keys: None });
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
            let addressed = self.page().as_mut().map(|page| (page.channel.clone(), page.frame(update)));
            if let Some((channel, frame)) = addressed {
                let _ = channel.send(frame);
            }
        }
    }

    fn page(&self) -> MutexGuard<'_, Option<Page>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Page {
    fn frame(&mut self, mut update: Update) -> Frame {
        let mut keys_as_before = false;
        if let Update::State(state) = &mut update {
            keys_as_before = self.keys.as_ref() == Some(&state.keys);
            if keys_as_before {
                state.keys.clear();
            } else {
                self.keys = Some(state.keys.clone());
            }
        }
        Frame { update, keys_as_before }
    }
}
