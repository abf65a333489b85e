//! `pipe`: the UI's own commands and updates, one JSON object a line.

use std::io::{self, BufRead, BufWriter, Read, Write};

use anyhow::Result;
use tokio::runtime::Handle;
use tokio::sync::mpsc::UnboundedReceiver;
use two_keys_app::{App, Update};

/// Room for the largest game file, in base 64. The start of a longer line is not JSON, so it is refused.
const MAX_LINE_BYTES: u64 = 4 << 20;

/// Each direction has a thread, so a slow reader or writer never holds up the game.
pub async fn run(app: App, updates: UnboundedReceiver<Update>) -> Result<()> {
    let runtime = Handle::current();
    std::thread::spawn(move || {
        if let Err(error) = read_commands(&app, &runtime) {
            eprintln!("error: cannot read a command: {error}");
        }
        runtime.block_on(app.shut_down());
    });
    Ok(tokio::task::spawn_blocking(|| write_updates(updates)).await??)
}

fn read_commands(app: &App, runtime: &Handle) -> io::Result<()> {
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    while (&mut input).take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? > 0 {
        if !line.ends_with(b"\n") && line.len() as u64 == MAX_LINE_BYTES {
            input.skip_until(b'\n')?;
        }
        // PowerShell starts its output with a byte order mark.
        let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        if !text.is_empty() {
            runtime.block_on(app.send_text(text));
        }
        line.clear();
    }
    Ok(())
}

fn write_updates(mut updates: UnboundedReceiver<Update>) -> io::Result<()> {
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    while let Some(update) = updates.blocking_recv() {
        serde_json::to_writer(&mut output, &update)?;
        output.write_all(b"\n")?;
        if updates.is_empty() {
            output.flush()?;
        }
    }
    output.flush()
}
