//! Opens a table with no link, and takes the partner's deal codes.

use two_keys_code::{CodeError, DealCode};
use two_keys_rules::Refusal;
use two_keys_table::{Guest, Player, PlayerId};

use crate::Seating;
use crate::context::Context;
use crate::messages::{CodeRefusal, DeviceRefusal};
use crate::tables::{Table, Tables, partner_called};

/// What a partner is called until somebody says.
const UNNAMED: &str = "Partner";

impl Tables {
    pub fn unlinked(&mut self, name: Option<&str>, cx: &mut Context) -> Result<(), Refusal> {
        let name = name.filter(|name| !name.trim().is_empty()).map(Player::checked_name).transpose()?;
        let is_meant =
            |partner: &Player| name.as_ref().is_none_or(|name| name.to_lowercase() == partner.name.to_lowercase());
        let awaited = self.absent_partner()?.filter(is_meant);
        if awaited.is_some() && self.is_unlinked() {
            return Ok(());
        }
        let play = self.own_seat().and_then(|seat| seat.play_with_own_notes(cx.now.ms)).filter(|_| awaited.is_some());
        let partner = awaited.unwrap_or_else(|| partner_called(name.as_deref().unwrap_or(UNNAMED), cx));
        self.open_unlinked(partner, cx);
        if let Some(play) = play {
            // A game that needs its link stays in its save, and the table opens at the library.
            self.hosting()?.host.carry_on(&play, &mut cx.data, cx.now).ok();
        }
        Ok(())
    }

    /// `None` if it is some other kind of code. With no link, a slip in a deal code must not be taken for one of those.
    pub fn read_deal_code(&self, text: &str) -> Result<Option<DealCode>, CodeRefusal> {
        match text.parse() {
            Ok(code) => Ok(Some(code)),
            Err(CodeError::Mistyped) => Err(CodeRefusal::Mistyped),
            Err(CodeError::WrongLength(length)) if self.is_unlinked() => Err(CodeRefusal::WrongDealLength { length }),
            Err(_) => Ok(None),
        }
    }

    pub fn take_deal(&mut self, code: DealCode, cx: &mut Context) -> Result<(), Refusal> {
        let awaited = self.absent_partner()?;
        let on_the_table = match &self.current {
            Table::Hosting(hosting) if self.is_unlinked() => hosting.host.content(),
            _ => None,
        };
        let found = cx.data.find_deal(code, on_the_table, cx.language())?;
        if !self.is_unlinked() {
            let earlier = cx
                .contacts
                .who_dealt(found.mark())
                .and_then(|id| Some(Player { id: id.clone(), name: cx.data.keyring.name_of(id)?.to_owned() }));
            let partner = awaited.or(earlier);
            // Nothing says that this is whoever read out the last code, so their keys are kept apart until the two meet.
            let partner =
                partner.unwrap_or_else(|| Player { id: PlayerId::from_entropy(cx.random()), name: UNNAMED.to_owned() });
            self.open_unlinked(partner, cx);
        }
        self.hosting()?.host.take_deal(found, &mut cx.data, cx.now)
    }

    fn is_unlinked(&self) -> bool {
        matches!(&self.current, Table::Hosting(hosting) if hosting.seating == Seating::Unlinked)
    }

    /// The owner's, unless the screen is shared.
    fn own_seat(&self) -> Option<&Guest<serde_json::Value>> {
        match &self.current {
            Table::Hosting(hosting) => hosting.local().filter(|_| hosting.is_networked() || self.is_unlinked()),
            Table::Joining(joining) => Some(&joining.guest),
            Table::None | Table::Failed(_) => None,
        }
    }

    /// Whom this device is playing with or waiting for. It is refused while anybody on another device is there.
    fn absent_partner(&self) -> Result<Option<Player>, DeviceRefusal> {
        let view = self.own_seat().and_then(Guest::view);
        let is_there = match &self.current {
            Table::Hosting(hosting) => hosting.is_anybody_there(),
            Table::Joining(joining) => joining.guest.is_seated() && view.is_some_and(|view| !view.partner_away),
            Table::None | Table::Failed(_) => false,
        };
        if is_there {
            return Err(DeviceRefusal::AlreadyAtTable);
        }
        let awaited = self.meeting.as_ref().map(|meeting| &meeting.partner);
        Ok(view.and_then(|view| view.partner.as_ref()).or(awaited).cloned())
    }
}
