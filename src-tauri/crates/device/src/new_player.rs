//! Gives a device to somebody else: a phone that is handed down, or one restored from a partner's backup.

use two_keys_code::{Fingerprint, RelayId};
use two_keys_rules::Refusal;
use two_keys_table::{Player, PlayerId};

use crate::contacts::Contacts;
use crate::context::Context;
use crate::messages::DeviceRefusal;
use crate::tables::Tables;

/// Who the device's player would be.
pub(crate) fn choose(
    known: Option<&PlayerId>,
    name: Option<&str>,
    tables: &Tables,
    cx: &mut Context,
) -> Result<Player, Refusal> {
    if tables.is_in_use() && tables.meeting.is_none() {
        return Err(DeviceRefusal::NewPlayerAtTable.into());
    }
    if let Some(id) = known {
        let mut partners = cx.data.keyring.partners(&cx.profile.player.id).into_iter();
        return partners.find(|partner| partner.id == *id).ok_or(DeviceRefusal::UnknownPlayer.into());
    }
    let name = name.map(Player::checked_name).transpose()?.unwrap_or_default();
    Ok(Player { id: PlayerId::from_entropy(cx.random()), name })
}

/// The earlier owner stays in the keyring as a partner, so the device can be given back. Their partners' devices
/// know only the old certificate, so the ways to them go.
pub(crate) fn hand_down(
    player: Player,
    (fingerprint, relay_id): (Fingerprint, Option<RelayId>),
    tables: &mut Tables,
    cx: &mut Context,
) {
    tables.close(cx);
    let earlier = std::mem::replace(&mut cx.profile.player, player);
    cx.data.keyring.meet(&earlier);
    (cx.fingerprint, cx.profile.quic_port, cx.network.quic_port) = (fingerprint, 0, None);
    (cx.contacts, cx.before_import) = (Contacts::default(), None);
    cx.profile.settings.internet = None;
    cx.internet.change_id(relay_id, &mut cx.effects);
    cx.internet.follow_settings(&cx.profile);
    *tables = Tables::new(None);
}
