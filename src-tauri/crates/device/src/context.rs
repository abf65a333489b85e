//! What every part of a device works with, whichever table it is at.

use std::sync::Arc;

use rand::Rng as _;
use rand::distr::{Distribution, StandardUniform};
use rand_chacha::ChaCha20Rng;
use serde_json::Value;
use two_keys_code::{Fingerprint, FullCode, JoinCode, Target};
use two_keys_rules::Locale;
use two_keys_table::{Guest, Now, Player, PlayerId, Transfer, UserData};

use crate::ConnectionId;
use crate::blobs::Blobs;
use crate::contacts::Contacts;
use crate::drafts::Drafts;
use crate::effect::Effects;
use crate::internet::Internet;
use crate::network::Network;
use crate::storage::{BeforeImport, Profile};

/// Below the ports that systems hand out by themselves, so one of these is likely to be free on another day.
const OWN_PORTS: std::ops::Range<u16> = 20_000..32_000;

pub(crate) struct Context {
    /// When the input in hand arrived.
    pub now: Now,
    pub effects: Effects,
    pub network: Network,
    pub internet: Internet,
    /// That of this device's own certificate.
    pub fingerprint: Fingerprint,
    pub profile: Profile,
    pub data: UserData,
    pub contacts: Contacts,
    pub blobs: Blobs,
    pub drafts: Drafts,
    /// What other devices have said of media and gifts, and has yet to be dealt with.
    pub transfers: Vec<(ConnectionId, Transfer)>,
    /// What `undo-import` goes back to.
    pub before_import: Option<Arc<BeforeImport>>,
    /// Secrets are drawn from it, so it is the stronger ChaCha and not the games'.
    pub rng: ChaCha20Rng,
}

impl Context {
    /// A seat on this device.
    pub fn guest(&mut self, player: Player) -> (Guest<Value>, u32) {
        let epoch = self.random();
        let mut guest = Guest::new(player, epoch);
        guest.set_language(self.profile.settings.language);
        (guest, epoch)
    }

    /// That of all that the device writes.
    pub fn language(&self) -> Locale {
        self.profile.settings.language.unwrap_or_default()
    }

    pub fn random<T>(&mut self) -> T
    where
        StandardUniform: Distribution<T>,
    {
        self.rng.random()
    }

    /// Where a partner will find this device when it hosts. A device that has never hosted chooses its port now.
    ///
    /// It names a relay even while internet play is off, so that turning that on later is all that the two need to do.
    pub fn whereabouts(&mut self) -> Option<String> {
        if self.profile.quic_port == 0 {
            self.profile.quic_port = self.rng.random_range(OWN_PORTS);
        }
        let (addresses, port) = (self.network.addresses.clone(), self.profile.quic_port);
        let target = Target { addresses, port, pin: self.fingerprint.pin() };
        let code = FullCode { local: JoinCode { target, secret: None }, internet: self.internet.target() };
        (!self.network.addresses.is_empty()).then(|| code.to_string())
    }

    /// Gives a partner what was won with them before their device had met this one. `deals` are the marks that it names.
    pub fn recognise_by_deals(&mut self, partner: &PlayerId, deals: &[u32]) {
        for stand_in in self.contacts.stand_ins(deals).iter().filter(|stand_in| *stand_in != partner) {
            self.data.recognise(stand_in, partner);
            self.contacts.remove(stand_in);
        }
    }

    /// Goes up when the whereabouts may have changed.
    pub fn whereabouts_revision(&self) -> u64 {
        self.network.revision + self.internet.revision
    }
}

/// How a secret or token is spelt at the door.
pub(crate) fn secret_text(secret: u128) -> String {
    format!("{secret:032x}")
}
