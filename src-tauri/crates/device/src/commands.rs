//! What each command from this device's own screen does.

use serde_json::Value;
use two_keys_code::RelayUrl;
use two_keys_rules::{Argument, Conjunction, Locale, Refusal};
use two_keys_table::{CommandRefusal, Player, PlayerId, SeatCommand, SeatIndex};

use crate::context::Context;
use crate::drafts::Draft;
use crate::media::{self, Transfers};
use crate::messages::{DeviceRefusal, MakerRefusal};
use crate::outcome::{Errand, LibraryChange, Outcome};
use crate::screen::Screen;
use crate::storage::Remembered;
use crate::tables::{Table, Tables};
use crate::{DeviceCommand, Found, Seating, added_games, keyring_transfer, making, new_player};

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
        && let SeatCommand::Start { game, .. }
        | SeatCommand::Continue { game, .. }
        | SeatCommand::Discard { save: game } = &command
    {
        let cards = cx.data.cards_at_home(&cx.profile.player.id);
        match cards.iter().find(|card| card.id == *game || card.saves.iter().any(|save| save.id == *game)) {
            Some(card) if card.players.min == 1 => tables.sit_alone(cx),
            Some(_) => return Err(CommandRefusal::NeedsTwo.into()),
            None => return Err(DeviceRefusal::UnknownGame { game: game.clone() }.into()),
        }
    }
    if tables.is_looking_for_a_host() {
        return Err(CommandRefusal::NotSeated.into());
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
    transfers: &mut Transfers,
    screen: &mut Screen,
    cx: &mut Context,
) -> Result<Outcome, Refusal> {
    match command {
        DeviceCommand::Host => return tables.host(1, cx),
        DeviceCommand::InviteBrowser { both } => return tables.invite_browsers(*both == Some(true), cx),
        DeviceCommand::Reconnect { player } => return tables.reconnect(player.as_ref(), cx),
        DeviceCommand::NewPlayer { player, name } => {
            return new_player::choose(player.as_ref(), name.as_deref(), tables, cx).map(Outcome::NeedsCertificate);
        }
        DeviceCommand::AddGame { file, base64, beside } => {
            let beside = beside.clone().unwrap_or_default();
            return added_games::check(file, base64, &beside, screen, cx).map(Outcome::NeedsWrite);
        }
        DeviceCommand::ExportGame { game } => return making::export(game, cx),
        DeviceCommand::AddMedia { base64 } => return making::add_media(base64, cx),
        DeviceCommand::FetchMedia { media } if media::is_on_screen(media, tables, cx) => {
            return Ok(Outcome::NeedsBlobs(Errand::Show { media: media.clone() }));
        }
        DeviceCommand::FetchMedia { .. } => return Err(MakerRefusal::MediaUnavailable.into()),
        DeviceCommand::ListMade => return Ok(Outcome::Found(making::list(cx))),
        DeviceCommand::ReadJournal { player } => {
            let evenings = cx.language().scope(|| cx.data.journal(&cx.profile.player.id, player));
            return Ok(Outcome::Found(Found::Journal(evenings)));
        }
        DeviceCommand::RecallKey { game, stage, won_at } => {
            let memory = cx.language().scope(|| cx.data.recall(&cx.profile.player.id, game, stage, *won_at));
            let (evening, ending) = memory.ok_or(DeviceRefusal::UnknownKey)?;
            return Ok(Outcome::Found(Found::Memory { evening, ending }));
        }
        DeviceCommand::OpenDraft { game } => return making::open_draft(game, cx),
        DeviceCommand::SaveDraft { game, title, engine, source } => {
            let [title, engine] = [title, engine].map(|text| text.chars().take(200).collect());
            let changed_at = cx.now.unix_seconds;
            return making::save_draft(
                Draft { id: game.clone(), title, engine, source: source.clone(), changed_at },
                cx,
            );
        }
        DeviceCommand::PreviewDraft { game, stage, layout } => making::preview(game, *stage, *layout, tables, cx)?,
        DeviceCommand::PublishDraft { game } => return making::publish(game, cx),
        DeviceCommand::RemoveDraft { game } => cx.drafts.remove(game),
        DeviceCommand::GiveGift { game } => media::give(game, tables, cx)?,
        DeviceCommand::AcceptGift { game } => transfers.accept(game, cx)?,
        DeviceCommand::RemoveGame { game } if cx.data.games().is_added(game) => {
            return Ok(Outcome::NeedsWrite(LibraryChange::Remove(game.clone())));
        }
        DeviceCommand::RemoveGame { .. } => return Err(DeviceRefusal::NotAdded.into()),
        DeviceCommand::Name { name } => rename(Player::checked_name(name)?, tables, cx),
        DeviceCommand::Settings { text_percent: Some(..100 | 201..), .. } => {
            return Err(DeviceRefusal::BadTextSize.into());
        }
        DeviceCommand::Settings { sound, text_percent, internet, relay, language } => {
            let language = language.as_deref().map(checked_language).transpose()?;
            if let Some(relay) = relay {
                cx.profile.relay = checked_relay(relay)?;
            }
            let settings = &mut cx.profile.settings;
            settings.sound = sound.unwrap_or(settings.sound);
            settings.text_percent = text_percent.unwrap_or(settings.text_percent);
            settings.internet = internet.or(settings.internet);
            if language.is_some() && std::mem::replace(&mut settings.language, language) != language {
                set_language(language, tables);
                screen.start_afresh();
            }
            cx.internet.follow_settings(&cx.profile);
        }
        DeviceCommand::Join { code } => match tables.read_deal_code(code)? {
            Some(code) => tables.take_deal(code, cx)?,
            None => tables.join(code, cx)?,
        },
        DeviceCommand::Unlinked { partner } => tables.unlinked(partner.as_deref(), cx)?,
        DeviceCommand::Admit => tables.hosting()?.answer_knock(true, cx)?,
        DeviceCommand::Decline => tables.hosting()?.answer_knock(false, cx)?,
        DeviceCommand::OneDevice { layout, partner } => tables.one_device(*layout, partner.as_deref(), cx)?,
        DeviceCommand::HandOver => match tables.hosting() {
            Ok(hosting) if hosting.seating == Seating::PassAndPlay => hosting.hand_over(cx),
            _ => return Err(DeviceRefusal::NotSharing.into()),
        },
        DeviceCommand::CloseTable => tables.close(cx),
        DeviceCommand::Recognise { player } => recognise(player, tables, cx)?,
        DeviceCommand::Forget { player } => forget(player, tables, cx)?,
        DeviceCommand::ExportKeys => screen.export = keyring_transfer::export(cx),
        DeviceCommand::ImportKeys { text, confirmed } => keyring_transfer::import(text, *confirmed, tables, cx)?,
        DeviceCommand::UndoImport => keyring_transfer::undo_import(tables, cx)?,
        DeviceCommand::Dismiss => {
            (screen.notices, screen.import) = (Vec::new(), None);
            if let Table::Failed(_) = tables.current {
                tables.current = Table::None;
            }
        }
    }
    Ok(Outcome::Done)
}

fn checked_relay(text: &str) -> Result<Option<String>, DeviceRefusal> {
    let relay = Some(text).filter(|text| !text.trim().is_empty()).map(str::parse::<RelayUrl>).transpose();
    Ok(relay.map_err(|_| DeviceRefusal::BadRelay)?.map(|relay| relay.to_string()))
}

fn checked_language(tag: &str) -> Result<Locale, DeviceRefusal> {
    let languages = || Argument::list(Locale::all().map(Locale::tag), Conjunction::Or);
    Locale::named(tag).ok_or_else(|| DeviceRefusal::BadLanguage { languages: languages() })
}

fn set_language(language: Option<Locale>, tables: &mut Tables) {
    match &mut tables.current {
        Table::Hosting(hosting) => hosting.set_language(language),
        Table::Joining(joining) => joining.guest.set_language(language),
        Table::None | Table::Failed(_) => {}
    }
}

fn rename(name: String, tables: &mut Tables, cx: &mut Context) {
    match &mut tables.current {
        Table::Hosting(hosting) => hosting.rename_owner(&name),
        Table::Joining(joining) => joining.guest.rename(&name),
        Table::None | Table::Failed(_) => {}
    }
    cx.profile.player.name = name;
}

/// Either end can, since the one with the new phone may be the host.
fn recognise(earlier: &PlayerId, tables: &mut Tables, cx: &mut Context) -> Result<(), Refusal> {
    let partner = match &tables.current {
        Table::Hosting(hosting) => hosting.host.player(1),
        Table::Joining(joining) => joining.guest.partner(),
        Table::None | Table::Failed(_) => return Err(DeviceRefusal::NotHosting.into()),
    };
    let partner = partner.ok_or(DeviceRefusal::PartnerAbsent)?.id.clone();
    check_is_an_absent_partner(earlier, tables, cx)?;
    cx.data.recognise(earlier, &partner);
    drop_ways_to(earlier, tables, cx);
    Ok(())
}

fn forget(player: &PlayerId, tables: &mut Tables, cx: &mut Context) -> Result<(), Refusal> {
    check_is_an_absent_partner(player, tables, cx)?;
    cx.data.forget(player);
    cx.before_import = None;
    drop_ways_to(player, tables, cx);
    Ok(())
}

fn drop_ways_to(player: &PlayerId, tables: &mut Tables, cx: &mut Context) {
    cx.contacts.remove(player);
    tables.last.take_if(|table| match table {
        Remembered::Host { table, .. } => table.players().any(|seated| seated.id == *player),
        Remembered::Guest { host, .. } => host.id == *player,
    });
}

fn check_is_an_absent_partner(player: &PlayerId, tables: &Tables, cx: &Context) -> Result<(), DeviceRefusal> {
    let is_them = |other: Option<&Player>| other.is_some_and(|other| other.id == *player);
    let is_at_the_table = match &tables.current {
        Table::Hosting(hosting) => (0..2).any(|seat| is_them(hosting.host.player(seat))),
        Table::Joining(joining) => is_them(joining.guest.partner()),
        Table::None | Table::Failed(_) => false,
    };
    if is_at_the_table || is_them(tables.meeting.as_ref().map(|meeting| &meeting.partner)) {
        Err(DeviceRefusal::PartnerPresent)
    } else if cx.data.keyring.partners(&cx.profile.player.id).iter().any(|known| is_them(Some(known))) {
        Ok(())
    } else {
        Err(DeviceRefusal::UnknownPlayer)
    }
}
