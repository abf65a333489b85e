//! The keys by which relays know a device or a spoken code.

use std::io;

use argon2::{Algorithm, Argon2, Params, Version};
use iroh::SecretKey;
use two_keys_code::{RelayId, SpokenCode};
use two_keys_link::Identity;

/// Both devices must agree on these, so they can never change.
const SPOKEN_SALT: &[u8] = b"two-keys spoken code 1";
const SPOKEN_KIB: u32 = 19 * 1024;
const SPOKEN_PASSES: u32 = 2;

/// What a station answers to.
#[derive(Clone, Debug)]
pub(crate) struct Key(pub SecretKey);

impl Key {
    pub fn of_device(identity: &Identity) -> Self {
        Self(SecretKey::from_bytes(&identity.relay_key()))
    }

    /// A throwaway key. The hash is slow, since a relay sees the public half and could try codes against it.
    pub async fn of_spoken(code: SpokenCode) -> io::Result<Self> {
        let derive = move || {
            let (params, mut key) = (Params::new(SPOKEN_KIB, SPOKEN_PASSES, 1, None)?, [0; 32]);
            let argon = Argon2::new(Algorithm::Argon2id, Version::V0x13, params);
            argon.hash_password_into(&code.secret().to_be_bytes(), SPOKEN_SALT, &mut key).map(|()| key)
        };
        #[cfg(not(target_family = "wasm"))]
        let key = tokio::task::spawn_blocking(derive).await?;
        #[cfg(target_family = "wasm")]
        let key = derive();
        let key = key.map_err(|error| io::Error::other(error.to_string()))?;
        Ok(Self(SecretKey::from_bytes(&key)))
    }

    /// The public half.
    pub fn id(&self) -> RelayId {
        *self.0.public().as_bytes()
    }
}

/// What a partner dials to reach this device.
pub fn relay_id(identity: &Identity) -> RelayId {
    Key::of_device(identity).id()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_spoken_codes_key_is_fixed() {
        let key = Key::of_spoken("204HM-ASW9N-F6X".parse().unwrap()).await.unwrap();
        assert_eq!(key.0.public().to_string(), "e2da0ca8bfc0686e179330f7cb75b83ad0348974a3bd275b4ab902bdc1eb6009");
    }
}
