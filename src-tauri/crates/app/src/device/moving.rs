//! Takes a player's keys to a new device.

use serde::{Deserialize, Serialize};
use two_keys_rules::Refusal;
use two_keys_table::{Keyring, Player};

use super::{Device, Table};
use crate::{Export, sturdy_json};

const FORMAT: u64 = 1;

/// It holds no credential, so it gets nobody a seat.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Exported {
    /// The format's version, under a name that says what the file is.
    two_keys_keyring: u64,
    /// For whoever finds the text in their notes.
    #[serde(default)]
    about: String,
    player: Player,
    keyring: Keyring,
}

impl Device {
    pub(super) fn export_keys(&mut self) {
        let (player, keyring) = (self.profile.player.clone(), self.belongings.keyring.clone());
        let text = sturdy_json::write(&Exported {
            two_keys_keyring: FORMAT,
            about: "Two Keys keyring".to_owned(),
            player,
            keyring,
        });
        self.export = text.ok().map(|text| Export { file: "two-keys-keyring.json".to_owned(), text });
    }

    /// What was won here is kept too. Partners know the player by the exported id, so that is the one to go on with.
    pub(super) fn import_keys(&mut self, text: &str) -> Result<(), Refusal> {
        let Exported { player, keyring, .. } = read(text)?;
        if matches!(self.table, Table::Hosting(_) | Table::Joining(_)) {
            return Err(Refusal::new("at-table", "Leave the table first, then import the keys."));
        }
        let me = &mut self.profile.player;
        let is_a_partners = keyring.partners(&player.id).iter().any(|partner| partner.id == me.id)
            || self.belongings.keyring.partners(&me.id).iter().any(|partner| partner.id == player.id);
        if is_a_partners {
            let message = format!(
                "That is {}'s keyring. The keys that you share arrive when you sit down together.",
                player.called()
            );
            return Err(Refusal::new("not-yours", message));
        }
        if me.id != player.id {
            self.belongings.recognise(&me.id, &player.id);
            self.last_table = None;
        }
        self.belongings.keyring.absorb(&keyring);
        let player = player.tidied();
        *me = Player { name: if me.name.is_empty() { player.name } else { me.name.clone() }, ..player };
        Ok(())
    }
}

fn read(text: &str) -> Result<Exported, Refusal> {
    let refuse = |message| Refusal::new("bad-keyring", message);
    let damaged = || refuse("That is not a whole Two Keys keyring. Export it again on the other device.");
    let value = sturdy_json::read(text).ok_or_else(damaged)?;
    if value["twoKeysKeyring"].as_u64().is_some_and(|format| format > FORMAT) {
        return Err(refuse("That keyring is from a newer version of Two Keys. Update it on this device."));
    }
    serde_json::from_value(value)
        .ok()
        .filter(|exported: &Exported| exported.player.id.is_well_formed())
        .ok_or_else(damaged)
}
