//! What every part of a device works with, whichever table it is at.

use rand::Rng as _;
use rand::distr::{Distribution, StandardUniform};
use rand_chacha::ChaCha20Rng;
use two_keys_code::Fingerprint;
use two_keys_table::{Now, UserData};

use crate::effect::Effects;
use crate::network::Network;
use crate::storage::Profile;

pub(crate) struct Context {
    /// When the input in hand arrived.
    pub now: Now,
    pub effects: Effects,
    pub network: Network,
    /// That of this device's own certificate.
    pub fingerprint: Fingerprint,
    pub profile: Profile,
    pub data: UserData,
    /// Secrets are drawn from it, so it is the stronger ChaCha and not the games'.
    pub rng: ChaCha20Rng,
}

impl Context {
    pub fn random<T>(&mut self) -> T
    where
        StandardUniform: Distribution<T>,
    {
        self.rng.random()
    }
}

/// How a secret or token is spelt at the door.
pub(crate) fn secret_text(secret: u128) -> String {
    format!("{secret:032x}")
}
