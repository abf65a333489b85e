//! What each command from this device's own screen does.

use std::panic::catch_unwind;
use std::sync::Arc;

use serde_json::Value;
use two_keys_rules::Refusal;
use two_keys_rules::load::load;
use two_keys_table::{CommandRefusal, Player, PlayerId, SeatCommand, SeatIndex};

use crate::command::unreadable;
use crate::context::Context;
use crate::messages::DeviceRefusal;
use crate::outcome::{LibraryChange, Outcome};
use crate::screen::Screen;
use crate::storage::Remembered;
use crate::tables::{Table, Tables};
use crate::{DeviceCommand, Import, Seating, keyring_transfer};

/// Unless it is refused here, the table answers.
pub(crate) fn pass_to_seat(
    command: SeatCommand,
    attempt: Option<u64>,
    seat: Option<SeatIndex>,
    id: Value,
    tables: &mut Tables,
    cx: &mut Context,
) -> Result<(), Refusal> {
    if !tables.is_at_a_table()
        && let SeatCommand::Start { game, .. } | SeatCommand::Continue { game, .. } = &command
    {
        match cx.data.cards_at_home(&cx.profile.player.id).iter().find(|card| card.id == *game) {
            Some(card) if card.players.min == 1 => tables.sit_alone(cx),
            Some(_) => return Err(CommandRefusal::NeedsTwo.into()),
            None => return Err(DeviceRefusal::UnknownGame { game: game.clone() }.into()),
        }
    }
    let guest = match &mut tables.current {
        Table::Hosting(hosting) => hosting.local_mut(seat),
        Table::Joining(joining) => Some(&mut joining.guest),
        Table::None | Table::Failed(_) => None,
    };
    guest.ok_or(DeviceRefusal::NoSeat)?.submit(command, attempt, id)
}

pub(crate) fn handle_command(
    command: &DeviceCommand,
    tables: &mut Tables,
    screen: &mut Screen,
    cx: &mut Context,
) -> Result<Outcome, Refusal> {
    match command {
        DeviceCommand::Host => return tables.host(1, cx),
        DeviceCommand::InviteBrowser { both } => return tables.invite_browsers(*both == Some(true), cx),
        DeviceCommand::Reconnect => return tables.reconnect(cx),
        DeviceCommand::AddGame { file, base64 } => return check_game(file, base64, screen).map(Outcome::NeedsWrite),
        DeviceCommand::RemoveGame { game } if cx.data.library().is_added(game) => {
            return Ok(Outcome::NeedsWrite(LibraryChange::Remove(game.clone())));
        }
        DeviceCommand::RemoveGame { .. } => return Err(DeviceRefusal::NotAdded.into()),
        DeviceCommand::Name { name } => rename(Player::checked_name(name)?, tables, cx),
        DeviceCommand::Settings { text_percent: Some(..100 | 201..), .. } => {
            return Err(DeviceRefusal::BadTextSize.into());
        }
        DeviceCommand::Settings { sound, text_percent } => {
            let settings = &mut cx.profile.settings;
            settings.sound = sound.unwrap_or(settings.sound);
            settings.text_percent = text_percent.unwrap_or(settings.text_percent);
        }
        DeviceCommand::Join { code } => tables.join(code, cx)?,
        DeviceCommand::Admit => tables.hosting()?.answer_knock(true, cx)?,
        DeviceCommand::Decline => tables.hosting()?.answer_knock(false, cx)?,
        DeviceCommand::OneDevice { layout, partner } => tables.one_device(*layout, partner.as_deref(), cx)?,
        DeviceCommand::HandOver => match tables.hosting() {
            Ok(hosting) if hosting.seating == Seating::PassAndPlay => hosting.hand_over(cx),
            _ => return Err(DeviceRefusal::NotSharing.into()),
        },
        DeviceCommand::CloseTable => tables.close(cx),
        DeviceCommand::Recognise { player } => {
            let partner = tables.hosting()?.host.player(1).ok_or(DeviceRefusal::PartnerAbsent)?.id.clone();
            check_is_an_absent_partner(player, tables, cx)?;
            cx.data.recognise(player, &partner);
        }
        DeviceCommand::Forget { player } => forget(player, tables, cx)?,
        DeviceCommand::ExportKeys => screen.export = keyring_transfer::export(cx),
        DeviceCommand::ImportKeys { text } => keyring_transfer::import(text, tables, cx)?,
        DeviceCommand::Dismiss => {
            (screen.notices, screen.import, screen.export) = (Vec::new(), None, None);
            if let Table::Failed(_) = tables.current {
                tables.current = Table::None;
            }
        }
    }
    Ok(Outcome::Done)
}

/// Makes a change that is now on disk.
pub(crate) fn change_library(change: LibraryChange, screen: &mut Screen, cx: &mut Context) {
    screen.import = match change {
        LibraryChange::Add(game, import) => {
            cx.data.library_mut().add(game);
            Some(import)
        }
        LibraryChange::Remove(id) => {
            cx.data.library_mut().remove(&id);
            None
        }
    };
}

fn check_game(file: &str, base64: &str, screen: &mut Screen) -> Result<LibraryChange, Refusal> {
    let bytes = data_encoding::BASE64_MIME.decode(base64.as_bytes()).map_err(unreadable)?;
    // A fault in the loader must not cost the game that is on the table.
    let loaded = catch_unwind(|| load(&bytes)).map_err(|_| DeviceRefusal::Uncheckable)?;
    let game = loaded.game.as_ref().map(|game| game.id().to_owned());
    let import = Import { file: file.to_owned(), game, diagnostics: loaded.diagnostics };
    let Some(game) = loaded.game else {
        screen.import = Some(import);
        screen.mark_stale();
        return Err(DeviceRefusal::GameHasErrors.into());
    };
    Ok(LibraryChange::Add(Arc::new(game), import))
}

fn rename(name: String, tables: &mut Tables, cx: &mut Context) {
    match &mut tables.current {
        Table::Hosting(hosting) => hosting.rename_owner(&name),
        Table::Joining(joining) => joining.guest.rename(&name),
        Table::None | Table::Failed(_) => {}
    }
    cx.profile.player.name = name;
}

fn forget(player: &PlayerId, tables: &mut Tables, cx: &mut Context) -> Result<(), Refusal> {
    check_is_an_absent_partner(player, tables, cx)?;
    cx.data.forget(player);
    tables.last.take_if(|table| match table {
        Remembered::Host { table, .. } => table.players().any(|seated| seated.id == *player),
        Remembered::Guest { host, .. } => host.id == *player,
    });
    Ok(())
}

fn check_is_an_absent_partner(player: &PlayerId, tables: &Tables, cx: &Context) -> Result<(), DeviceRefusal> {
    let is_them = |other: Option<&Player>| other.is_some_and(|other| other.id == *player);
    let is_at_the_table = match &tables.current {
        Table::Hosting(hosting) => (0..2).any(|seat| is_them(hosting.host.player(seat))),
        Table::Joining(joining) => is_them(joining.guest.view().and_then(|view| view.partner.as_ref())),
        Table::None | Table::Failed(_) => false,
    };
    if is_at_the_table {
        Err(DeviceRefusal::PartnerPresent)
    } else if cx.data.keyring.partners(&cx.profile.player.id).iter().any(|known| is_them(Some(known))) {
        Ok(())
    } else {
        Err(DeviceRefusal::UnknownPlayer)
    }
}
