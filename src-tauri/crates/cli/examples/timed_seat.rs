//! The app, embedded as the window embeds it, with a stopwatch where the screen would be. The benchmark runs two.
//!
//! Each line in is `{"commands": […], "paceMs": 5}`. Each command is given after that pause and must lead to a state.
//! The line out has the last state, and the Unix milliseconds of every command and state since the line before.

use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader, stdin};
use tokio::sync::mpsc::UnboundedReceiver;
use two_keys_app::{App, Config, State, Update};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let (app, updates) = App::start_sparing(Config::from_environment(None, |_| None)?)?;
    tokio::spawn(Stopwatch { app, updates, state: None, shown_at: Vec::new() }.run()).await?
}

struct Stopwatch {
    app: App,
    updates: UnboundedReceiver<Update>,
    state: Option<Box<State>>,
    shown_at: Vec<f64>,
}

impl Stopwatch {
    async fn run(mut self) -> Result<()> {
        let mut lines = BufReader::new(stdin()).lines();
        loop {
            tokio::select! {
                shown = self.next_state() => shown?,
                line = lines.next_line() => match line? {
                    Some(line) => self.handle_request(serde_json::from_str(&line)?).await?,
                    None => break,
                },
            }
        }
        self.app.shut_down().await;
        Ok(())
    }

    async fn handle_request(&mut self, request: Value) -> Result<()> {
        let pace = Duration::from_millis(request["paceMs"].as_u64().unwrap_or_default());
        let mut sent_at = Vec::new();
        for command in request["commands"].as_array().into_iter().flatten().cloned() {
            tokio::time::sleep(pace).await;
            // A state that came during the pause is not this command's.
            while !self.updates.is_empty() {
                self.next_state().await?;
            }
            sent_at.push(now()?);
            self.app.send(command).await;
            self.next_state().await?;
        }
        let shown_at = std::mem::take(&mut self.shown_at);
        println!("{}", json!({ "state": self.state, "sentAt": sent_at, "shownAt": shown_at }));
        Ok(())
    }

    async fn next_state(&mut self) -> Result<()> {
        let update = self.updates.recv().await.context("the app has stopped")?;
        self.shown_at.push(now()?);
        let Update::State(state) = update else { bail!("a command was not followed by a state: {update:?}") };
        self.state = Some(state);
        Ok(())
    }
}

fn now() -> Result<f64> {
    Ok(SystemTime::UNIX_EPOCH.elapsed()?.as_secs_f64() * 1000.0)
}
