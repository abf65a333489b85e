//! The table's spoken code. It lasts ten minutes and lets one guest in.

use subtle::ConstantTimeEq;
use two_keys_code::{RelayUrl, SpokenCode};
use two_keys_table::Pass;

use crate::context::{Context, secret_text};

pub(crate) const SPOKEN_LIFETIME_MS: u64 = 600_000;
/// A partner who has only dropped out needs no code, and a new one costs a second place at the relay.
const OFFER_AGAIN_AFTER_MS: u64 = 10_000;

#[derive(Debug, Default)]
pub(super) struct Spoken {
    /// One that is used is still answered, to say so.
    offer: Option<Offer>,
    is_used: bool,
    /// When the seat was last filled.
    filled_at: Option<u64>,
}

#[derive(Debug)]
struct Offer {
    code: SpokenCode,
    relay: RelayUrl,
    expires_at: u64,
}

/// What a caller's pass is, if it is the spoken code.
pub(super) enum Standing {
    Good,
    Spent,
}

impl Spoken {
    /// Makes a new code when one is needed. The addresses are read every few seconds meanwhile, which is often enough.
    pub fn keep_up(&mut self, has_a_seat_to_offer: bool, cx: &mut Context) {
        let now = cx.now.ms;
        self.offer.take_if(|offer| {
            offer.expires_at <= now || !cx.internet.is_on() || !cx.internet.own_relays().contains(&offer.relay)
        });
        if !has_a_seat_to_offer {
            (self.is_used, self.filled_at) = (true, Some(now));
        } else if self.code().is_none()
            && self.filled_at.is_none_or(|at| now >= at + OFFER_AGAIN_AFTER_MS)
            && let Some(relay) = cx.internet.home().filter(|_| cx.internet.is_on()).cloned()
        {
            let code = SpokenCode::new(&relay, cx.random());
            (self.offer, self.is_used) = (Some(Offer { code, relay, expires_at: now + SPOKEN_LIFETIME_MS }), false);
        }
    }

    /// The one to show.
    pub fn code(&self) -> Option<SpokenCode> {
        self.offer.as_ref().filter(|_| !self.is_used).map(|offer| offer.code)
    }

    /// The one to answer, and where.
    pub fn answered(&self) -> Option<(SpokenCode, RelayUrl)> {
        self.offer.as_ref().map(|offer| (offer.code, offer.relay.clone()))
    }

    pub fn judge(&self, pass: &Pass, now: u64) -> Option<Standing> {
        let (Pass::Secret { secret }, Some(offer)) = (pass, &self.offer) else { return None };
        let is_the_code = secret.as_bytes().ct_eq(secret_text(offer.code.secret()).as_bytes());
        bool::from(is_the_code).then_some(if self.is_used || offer.expires_at <= now {
            Standing::Spent
        } else {
            Standing::Good
        })
    }
}
