//! What each command from this device's own screen does.

use std::sync::Arc;

use serde_json::Value;
use two_keys_rules::Refusal;
use two_keys_rules::load::load;
use two_keys_table::{Player, PlayerId, SeatCommand, SeatIndex};

use super::tables::table_closed;
use super::{Device, Table};
use crate::hosting::Hosting;
use crate::protocol::{Command, unreadable};
use crate::storage::Remembered;
use crate::trouble::{cause, remedy};
use crate::{DeviceCommand, Import, Seating};

impl Device {
    pub(super) async fn obey(&mut self, command: serde_json::Result<Value>) {
        let id = command.as_ref().ok().and_then(|command| command.get("id")).cloned().unwrap_or_default();
        match command.map_err(unreadable).and_then(|command| Command::read(&command)) {
            Ok(Command::Seat { command, attempt, seat }) => {
                if let Err(refusal) = self.pass_to_seat(command, attempt, seat, id.clone()).await {
                    self.answer(id, Err(refusal));
                }
            }
            Ok(Command::Device(command)) => {
                let outcome = self.obey_owner(command).await;
                if outcome.is_ok() {
                    self.saver.fall_behind();
                    self.shown = None;
                }
                self.answer(id, outcome);
            }
            Err(refusal) => self.answer(id, Err(refusal)),
        }
    }

    /// Unless it is refused here, the table answers.
    async fn pass_to_seat(
        &mut self,
        command: SeatCommand,
        attempt: Option<u64>,
        seat: Option<SeatIndex>,
        id: Value,
    ) -> Result<(), Refusal> {
        if let (Table::None | Table::Failed(_), SeatCommand::Start { game, .. } | SeatCommand::Continue { game, .. }) =
            (&self.table, &command)
        {
            let cards = self.belongings.cards_at_home(&self.profile.player.id);
            match cards.iter().find(|card| card.id == *game) {
                Some(card) if card.players.min == 1 => self.sit_alone().await,
                Some(_) => {
                    return Err(Refusal::new(
                        "no-partner",
                        "This game takes two. Host or join a table, or play on one device.",
                    ));
                }
                None => return Err(Refusal::new("unknown-game", format!("There is no game called `{game}`."))),
            }
        }
        let guest = match &mut self.table {
            Table::Hosting(hosting) => hosting.local_mut(seat),
            Table::Joining(joining) => Some(&mut joining.guest),
            Table::None | Table::Failed(_) => None,
        };
        let guest = guest.ok_or_else(|| Refusal::new("no-table", "You have no seat. Host or join a table first."))?;
        guest.submit(command, attempt, id)
    }

    async fn obey_owner(&mut self, command: DeviceCommand) -> Result<(), Refusal> {
        let now = self.now();
        match command {
            DeviceCommand::Name { name } => self.rename(Player::checked_name(&name)?),
            DeviceCommand::Settings { text_percent: Some(..100 | 201..), .. } => {
                return Err(Refusal::new("bad-settings", "The text size goes from 100 to 200 per cent."));
            }
            DeviceCommand::Settings { sound, text_percent } => {
                let settings = &mut self.profile.settings;
                settings.sound = sound.unwrap_or(settings.sound);
                settings.text_percent = text_percent.unwrap_or(settings.text_percent);
            }
            DeviceCommand::Host => self.host(1).await?,
            DeviceCommand::InviteBrowser { both } => self.invite_browsers(both == Some(true)).await?,
            DeviceCommand::Join { code } => self.join(&code).await?,
            DeviceCommand::Admit => hosted(&mut self.table)?.answer_knock(true, &mut self.belongings, now)?,
            DeviceCommand::Decline => hosted(&mut self.table)?.answer_knock(false, &mut self.belongings, now)?,
            DeviceCommand::Reconnect => self.reconnect().await?,
            DeviceCommand::OneDevice { layout, partner } => self.one_device(layout, partner.as_deref()).await?,
            DeviceCommand::HandOver => match &mut self.table {
                Table::Hosting(hosting) if hosting.seating == Seating::PassAndPlay => {
                    hosting.hand_over(&mut self.belongings, now)
                }
                _ => return Err(Refusal::new("not-sharing", "That is for two players who pass one device.")),
            },
            DeviceCommand::CloseTable => self.leave_table(Some(table_closed())).await,
            DeviceCommand::Recognise { player } => {
                let partner = hosted(&mut self.table)?.host.player(1).map(|partner| partner.id.clone());
                let partner =
                    partner.ok_or_else(|| Refusal::new("no-partner", "Wait until they are at your table."))?;
                self.check_is_an_absent_partner(&player)?;
                self.belongings.recognise(&player, &partner);
            }
            DeviceCommand::Forget { player } => self.forget(&player)?,
            DeviceCommand::AddGame { file, base64 } => self.add_game(file, &base64).await?,
            DeviceCommand::RemoveGame { game } => self.remove_game(&game).await?,
            DeviceCommand::ExportKeys => self.export_keys(),
            DeviceCommand::ImportKeys { text } => self.import_keys(&text)?,
            DeviceCommand::Dismiss => {
                (self.notices, self.import, self.export) = (Vec::new(), None, None);
                if let Table::Failed(_) = self.table {
                    self.table = Table::None;
                }
            }
        }
        Ok(())
    }

    fn rename(&mut self, name: String) {
        match &mut self.table {
            Table::Hosting(hosting) => hosting.rename_owner(&name),
            Table::Joining(joining) => joining.guest.rename(&name),
            Table::None | Table::Failed(_) => {}
        }
        self.profile.player.name = name;
    }

    fn forget(&mut self, player: &PlayerId) -> Result<(), Refusal> {
        self.check_is_an_absent_partner(player)?;
        self.belongings.forget(player);
        self.last_table.take_if(|table| match table {
            Remembered::Host { table, .. } => table.players().any(|seated| seated.id == *player),
            Remembered::Guest { host, .. } => host.id == *player,
        });
        Ok(())
    }

    fn check_is_an_absent_partner(&self, player: &PlayerId) -> Result<(), Refusal> {
        let is_them = |other: Option<&Player>| other.is_some_and(|other| other.id == *player);
        let is_at_the_table = match &self.table {
            Table::Hosting(hosting) => (0..2).any(|seat| is_them(hosting.host.player(seat))),
            Table::Joining(joining) => is_them(joining.guest.view().and_then(|view| view.partner.as_ref())),
            Table::None | Table::Failed(_) => false,
        };
        if is_at_the_table {
            Err(Refusal::new("at-table", "That player is at the table. Leave it first."))
        } else if self.belongings.keyring.partners(&self.profile.player.id).iter().any(|known| is_them(Some(known))) {
            Ok(())
        } else {
            Err(Refusal::new("unknown-player", "This device has not played with that player."))
        }
    }

    async fn add_game(&mut self, file: String, base64: &str) -> Result<(), Refusal> {
        let bytes = data_encoding::BASE64_MIME.decode(base64.as_bytes()).map_err(unreadable)?;
        let loaded = tokio::task::spawn_blocking(move || load(&bytes)).await;
        let loaded = loaded.map_err(|_| Refusal::new("bad-game", "That file could not be checked."))?;
        let import = Import { file, game: None, diagnostics: loaded.diagnostics };
        let Some(game) = loaded.game.map(Arc::new) else {
            (self.import, self.shown) = (Some(import), None);
            return Err(Refusal::new("bad-game", "That file has errors, so it was not added."));
        };
        self.saver.keep_added_game(game.id(), Some(Arc::clone(&game))).await.map_err(not_saved)?;
        self.import = Some(Import { game: Some(game.id().to_owned()), ..import });
        self.belongings.library_mut().add(game);
        Ok(())
    }

    async fn remove_game(&mut self, id: &str) -> Result<(), Refusal> {
        if !self.belongings.library().is_added(id) {
            return Err(Refusal::new("unknown-game", "Only a game that you added can be removed."));
        }
        self.saver.keep_added_game(id, None).await.map_err(not_saved)?;
        self.belongings.library_mut().remove(id);
        self.import = None;
        Ok(())
    }
}

fn hosted(table: &mut Table) -> Result<&mut Hosting, Refusal> {
    match table {
        Table::Hosting(hosting) => Ok(hosting),
        _ => Err(Refusal::new("not-hosting", "Only the host of a table can do that.")),
    }
}

fn not_saved(error: std::io::Error) -> Refusal {
    Refusal::new(
        "unsaved",
        format!("The change could not be saved: {}. {}, then try again.", cause(&error), remedy(&error)),
    )
}
