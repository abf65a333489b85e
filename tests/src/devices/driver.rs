//! The two ways in which a test drives an app: inside its own process, or through another program's `pipe`.

use std::path::{Path, PathBuf};
use std::process::Stdio;

use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};
use tokio::sync::mpsc::UnboundedReceiver;
use two_keys_app::{App, Update};

pub(super) enum Driver {
    Embedded { app: App, updates: UnboundedReceiver<Update> },
    Piped { program: PathBuf, child: Box<Child>, updates: Lines<BufReader<ChildStdout>> },
}

impl Driver {
    /// Starts a `two-keys-cli`, which is killed when this is dropped.
    pub fn piped(program: &Path, folder: &Path) -> Self {
        let mut command = Command::new(program);
        command.arg("pipe").env("TWO_KEYS_DATA", folder).env("TWO_KEYS_BIND", "127.0.0.1");
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).kill_on_drop(true).spawn().unwrap();
        let updates = BufReader::new(child.stdout.take().unwrap()).lines();
        Self::Piped { program: program.to_owned(), child: Box::new(child), updates }
    }

    pub fn app(&self) -> &App {
        let Self::Embedded { app, .. } = self else { panic!("this app is in another process") };
        app
    }

    pub async fn shut_down(&mut self) {
        match self {
            Self::Embedded { app, .. } => app.shut_down().await,
            Self::Piped { child, updates, .. } => {
                drop(child.stdin.take());
                while updates.next_line().await.unwrap().is_some() {}
                assert!(child.wait().await.unwrap().success());
            }
        }
    }

    pub async fn send(&mut self, command: Value) {
        match self {
            Self::Embedded { app, .. } => app.send(command).await,
            Self::Piped { child, .. } => {
                child.stdin.as_mut().unwrap().write_all(format!("{command}\n").as_bytes()).await.unwrap();
            }
        }
    }

    pub async fn next_update(&mut self) -> Value {
        match self {
            Self::Embedded { updates, .. } => serde_json::to_value(updates.recv().await.unwrap()).unwrap(),
            Self::Piped { updates, .. } => serde_json::from_str(&updates.next_line().await.unwrap().unwrap()).unwrap(),
        }
    }
}
