//! `pipe`: the UI's own commands and updates, one JSON object a line.

use std::io;

use anyhow::Result;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::sync::mpsc::UnboundedReceiver;
use two_keys_app::{App, Update, WholeStates};

use crate::stdio;

/// Room for the largest bundle, in base 64. The start of a longer line is not JSON, so it is refused.
const MAX_LINE_BYTES: u64 = 72 << 20;
const USUAL_LINE_BYTES: usize = 64 << 10;
const UPDATES_AT_ONCE: usize = 16;

/// Runs until the input has ended and the last update is out, or until the output is closed.
pub async fn run(app: App, updates: UnboundedReceiver<Update>) -> Result<()> {
    tokio::spawn(async move {
        if let Err(error) = read_commands(&app).await {
            eprintln!("error: cannot read a command: {error}");
        }
        app.shut_down().await;
    });
    // As a task it runs straight after the one that made an update. The main future would wait for a poll of the system.
    Ok(tokio::spawn(write_updates(updates)).await??)
}

async fn read_commands(app: &App) -> io::Result<()> {
    let mut input = BufReader::new(stdio::input());
    let mut line = Vec::new();
    let mut is_rest_of_a_long_line = false;
    while (&mut input).take(MAX_LINE_BYTES).read_until(b'\n', &mut line).await? > 0 {
        // PowerShell starts its output with a byte order mark.
        let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        if !text.is_empty() && !is_rest_of_a_long_line {
            app.send_text(text).await;
        }
        is_rest_of_a_long_line = !line.ends_with(b"\n");
        line.clear();
        line.shrink_to(USUAL_LINE_BYTES);
    }
    Ok(())
}

async fn write_updates(mut updates: UnboundedReceiver<Update>) -> io::Result<()> {
    let mut output = stdio::output();
    let (mut batch, mut lines, mut whole_states) = (Vec::new(), Vec::new(), WholeStates::default());
    while updates.recv_many(&mut batch, UPDATES_AT_ONCE).await > 0 {
        for update in batch.drain(..) {
            whole_states.show(update, |update| serde_json::to_writer(&mut lines, update))?;
            lines.push(b'\n');
        }
        output.write_all(&lines).await?;
        output.flush().await?;
        lines.clear();
        lines.shrink_to(USUAL_LINE_BYTES);
    }
    Ok(())
}
