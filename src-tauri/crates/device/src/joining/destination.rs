//! What a guest knows of the way to its host.

use two_keys_code::{FullCode, Pin, RelayDial, RelayHost, SpokenCode, Target};
use two_keys_table::Pass;

use crate::context::{Context, secret_text};

#[derive(Clone, Debug)]
pub(crate) enum Destination {
    Code(FullCode),
    /// It serves until the host has said where it really is.
    Spoken(SpokenCode),
}

impl Destination {
    pub fn local(&self) -> Option<&Target> {
        if let Self::Code(code) = self { Some(&code.local.target) } else { None }
    }

    pub fn pin(&self) -> Option<Pin> {
        self.local().map(|target| target.pin)
    }

    pub fn leads_over_the_internet(&self) -> bool {
        !matches!(self, Self::Code(FullCode { internet: None, .. }))
    }

    pub(super) fn pass(&self) -> Pass {
        let secret = match self {
            Self::Code(code) => code.local.secret,
            Self::Spoken(code) => Some(code.secret()),
        };
        secret.map_or(Pass::Knock, |secret| Pass::Secret { secret: secret_text(secret) })
    }

    /// How to dial through a relay, if this device may. A host that was not at its relay may be at another of the same set.
    pub(super) fn relay_dial(&self, has_failed: bool, cx: &Context) -> Option<RelayDial> {
        if !cx.internet.is_allowed() {
            return None;
        }
        let (host, mut relays) = match self {
            Self::Spoken(code) => (RelayHost::Spoken(*code), cx.internet.relays_for(code)),
            Self::Code(code) => {
                let (target, own) = (code.internet.as_ref()?, cx.internet.own_relays());
                let is_widened = has_failed && own.contains(&target.relay);
                (RelayHost::Id(target.id), if is_widened { own.to_vec() } else { vec![target.relay.clone()] })
            }
        };
        relays.retain(|relay| cx.internet.may_contact(relay));
        (!relays.is_empty()).then_some(RelayDial { host, relays })
    }
}
