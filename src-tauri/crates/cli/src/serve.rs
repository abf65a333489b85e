//! `serve`: hosts a table for two browsers, and says in the terminal what to scan and who has come.

use std::io::{self, Write};

use anyhow::{Result, bail};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use serde_json::json;
use tokio::sync::mpsc::UnboundedReceiver;
use two_keys_app::{App, Link, Update};

/// Runs until Ctrl+C.
pub async fn run(app: App, mut updates: UnboundedReceiver<Update>) -> Result<()> {
    app.send(json!({ "type": "invite-browser", "both": true })).await;
    let mut printed = Link::default();
    let mut notices = Vec::new();
    let mut interrupted = std::pin::pin!(tokio::signal::ctrl_c());
    loop {
        let update = tokio::select! {
            update = updates.recv() => update,
            _ = &mut interrupted => None,
        };
        match update {
            None => return Ok(()),
            Some(Update::Ok { .. }) => {}
            Some(Update::Refused { refusal, .. }) => bail!(refusal.message),
            Some(Update::State(state)) => {
                print_changes(&printed, &state.link)?;
                for notice in state.notices.iter().filter(|notice| !notices.contains(*notice)) {
                    eprintln!("warning: {}", notice.message);
                }
                (printed, notices) = (state.link, state.notices);
            }
        }
    }
}

/// Prints what is new in `link`.
fn print_changes(printed: &Link, link: &Link) -> Result<()> {
    let mut out = io::stdout().lock();
    for (seat, invitation) in link.invitations.iter().enumerate() {
        let before = printed.invitations.get(seat);
        if let Some(url) = invitation.urls.first()
            && before.is_none_or(|before| before.urls != invitation.urls)
        {
            // Terminals are mostly light on dark, so the ink is what is left unlit.
            let code = QrCode::new(url)?.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
            writeln!(out, "Player {}: scan this, or open {}\n{code}\n", seat + 1, invitation.urls.join(" or "))?;
        }
        if let Some(name) = &invitation.player
            && before.is_none_or(|before| before.player != invitation.player)
        {
            writeln!(out, "Seat {}: {name}", seat + 1)?;
        }
    }
    if printed.invitations.is_empty() && !link.invitations.is_empty() {
        writeln!(out, "The game is not encrypted on this network. Press Ctrl+C to stop.")?;
    }
    if let Some(problem) = &link.problem
        && link.problem != printed.problem
    {
        writeln!(out, "{problem}")?;
    }
    Ok(())
}
