//! Makes the device's writes one after another, and its reads, on other threads.

use std::collections::VecDeque;
use std::io;
use std::sync::Arc;

use tokio::task::{JoinHandle, spawn_blocking};
use two_keys_device::{Input, Write};

use crate::event::{Event, EventSender};
use crate::folder::Folder;

pub(crate) struct Disk {
    pub folder: Arc<Folder>,
    pub queue: VecDeque<Write>,
    writing: Option<JoinHandle<Written>>,
    events: EventSender,
}

pub(crate) struct Written {
    /// The folder had lost its files before this write.
    pub was_emptied: bool,
    pub outcome: io::Result<()>,
}

impl Disk {
    pub fn new(folder: Folder, events: EventSender) -> Self {
        Self { folder: Arc::new(folder), queue: VecDeque::new(), writing: None, events }
    }

    pub fn read(&self, name: String) {
        let (folder, events) = (Arc::clone(&self.folder), self.events.clone());
        spawn_blocking(move || {
            let document = folder.current(&name);
            // The folder must be free by the time that the driver has stopped.
            drop(folder);
            let _ = events.blocking_send(Event::Input(Input::Read(name, document)));
        });
    }

    pub fn begin_a_write(&mut self) {
        if self.writing.is_none()
            && let Some(write) = self.queue.pop_front()
        {
            let folder = Arc::clone(&self.folder);
            self.writing = Some(spawn_blocking(move || match folder.reclaim() {
                Ok(was_emptied) => Written { was_emptied, outcome: folder.apply(&write) },
                Err(error) => Written { was_emptied: false, outcome: Err(error) },
            }));
        }
    }

    /// With no write under way it never returns. It is safe to cancel.
    pub async fn finish_a_write(&mut self) -> Written {
        let Some(writing) = &mut self.writing else { return std::future::pending().await };
        let written = writing.await;
        self.writing = None;
        written.unwrap_or_else(|error| Written { was_emptied: false, outcome: Err(error.into()) })
    }
}
