//! Takes a player's keys to a new device.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use two_keys_table::{Keyring, Player};

use crate::context::Context;
use crate::messages::DeviceRefusal;
use crate::storage::BeforeImport;
use crate::tables::Tables;
use crate::{Export, mailable_json};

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

pub(crate) fn export(cx: &Context) -> Option<Export> {
    let exported = Exported {
        two_keys_keyring: FORMAT,
        about: "Two Keys keyring".to_owned(),
        player: cx.profile.player.clone(),
        keyring: cx.data.keyring.clone(),
    };
    Some(Export { file: "two-keys-keyring.json".to_owned(), text: mailable_json::write(&exported).ok()? })
}

/// What was won here is kept too. Partners know the player by the exported id, so that is the one to go on with.
pub(crate) fn import(
    text: &str,
    confirmed: Option<bool>,
    tables: &mut Tables,
    cx: &mut Context,
) -> Result<(), DeviceRefusal> {
    let Exported { player, keyring, .. } = read(text)?;
    if tables.is_at_a_table() {
        return Err(DeviceRefusal::ImportAtTable);
    }
    let me = &mut cx.profile.player;
    let is_a_partners = keyring.partners(&player.id).iter().any(|partner| partner.id == me.id)
        || cx.data.keyring.partners(&me.id).iter().any(|partner| partner.id == player.id);
    if is_a_partners {
        return Err(DeviceRefusal::PartnersKeyring { name: player.called().to_owned() });
    }
    if me.id != player.id {
        if !confirmed.unwrap_or(!cx.data.has_played(&me.id)) {
            let (name, keys) = (player.clone().tidied().called().to_owned(), keyring.keys(&player.id).len());
            return Err(DeviceRefusal::ConfirmImport { name, keys });
        }
        let (keyring, saves) = (cx.data.keyring.clone(), cx.data.saves_of(&me.id));
        cx.before_import.get_or_insert_with(|| Arc::new(BeforeImport { player: me.clone(), keyring, saves }));
        cx.data.recognise(&me.id, &player.id);
        tables.last = None;
    }
    cx.data.keyring.absorb(&keyring);
    let player = player.tidied();
    *me = Player { name: if me.name.is_empty() { player.name } else { me.name.clone() }, ..player };
    Ok(())
}

pub(crate) fn undo_import(tables: &mut Tables, cx: &mut Context) -> Result<(), DeviceRefusal> {
    if tables.is_at_a_table() && cx.before_import.is_some() {
        return Err(DeviceRefusal::AlreadyAtTable);
    }
    let before = cx.before_import.take().ok_or(DeviceRefusal::NothingToUndo)?;
    let BeforeImport { player, keyring, saves } = Arc::unwrap_or_clone(before);
    cx.data.keyring.revert_to(keyring);
    cx.data.hand_on_saves(&cx.profile.player.id, &player.id, |save| saves.iter().any(|id| id == save.id()));
    cx.data.hand_on_gifts(&cx.profile.player.id, &player.id);
    (cx.profile.player, tables.last) = (player, None);
    Ok(())
}

fn read(text: &str) -> Result<Exported, DeviceRefusal> {
    let value = mailable_json::read(text).ok_or(DeviceRefusal::DamagedKeyring)?;
    if value["twoKeysKeyring"].as_u64().is_some_and(|format| format > FORMAT) {
        return Err(DeviceRefusal::NewerKeyring);
    }
    let exported: Option<Exported> = serde_json::from_value(value).ok();
    exported.filter(|exported| exported.player.id.is_well_formed()).ok_or(DeviceRefusal::DamagedKeyring)
}
