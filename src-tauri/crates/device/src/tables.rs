//! Opening, joining and leaving a table. A command that is refused leaves the present one as it was.

use serde_json::Value;
use two_keys_code::{CodeError, SpokenCode};
use two_keys_rules::Refusal;
use two_keys_table::{Arrangement, Door, GuestEvent, Host, Player, PlayerId};

use crate::contacts::Route;
use crate::context::{Context, secret_text};
use crate::hosting::Hosting;
use crate::joining::{Destination, Joining};
use crate::meeting::Meeting;
use crate::messages::{CodeRefusal, DeviceRefusal, Dismissal};
use crate::outcome::Outcome;
use crate::storage::Remembered;
use crate::{Layout, Notice, Port, Seating};

/// Where a device is.
pub(crate) enum Table {
    None,
    Hosting(Box<Hosting>),
    Joining(Box<Joining>),
    /// The last attempt to join, or to stay, ended for this reason.
    Failed(Refusal),
}

/// The present table, and the way back to the last.
pub(crate) struct Tables {
    pub current: Table,
    /// Set while a table here waits for one partner, who may host instead.
    pub meeting: Option<Meeting>,
    /// Set while calling a third device that hosted both: whom to meet without it, and from when.
    pub fallback: Option<(PlayerId, u64)>,
    /// Out of date while at a table: see [`Tables::remembered`].
    pub last: Option<Remembered>,
    /// What this device's seats have reported, for the screen.
    pub events: Vec<GuestEvent<Value>>,
    /// What a table has to tell the owner.
    pub notices: Vec<Notice>,
    /// A table has been left or first sat at, which belongs on disk and on screen.
    pub has_changed: bool,
}

impl Tables {
    pub fn new(last: Option<Remembered>) -> Self {
        Self {
            current: Table::None,
            meeting: None,
            fallback: None,
            last,
            events: Vec::new(),
            notices: Vec::new(),
            has_changed: false,
        }
    }

    pub fn is_at_a_table(&self) -> bool {
        matches!(self.current, Table::Hosting(_) | Table::Joining(_))
    }

    /// Whether the table here is only a way of waiting for a partner who will probably host.
    pub fn is_looking_for_a_host(&self) -> bool {
        self.meeting.as_ref().is_some_and(Meeting::looks_like_joining)
    }

    pub fn has_game(&self) -> bool {
        match &self.current {
            Table::Hosting(hosting) => hosting.host.has_game(),
            Table::Joining(joining) => joining.guest.view().is_some_and(|view| view.play.is_some()),
            Table::None | Table::Failed(_) => false,
        }
    }

    /// The owner's partner at this table.
    pub fn partner(&self) -> Option<&Player> {
        match &self.current {
            Table::Hosting(hosting) => hosting.partner(),
            Table::Joining(joining) => joining.guest.partner(),
            Table::None | Table::Failed(_) => None,
        }
    }

    /// Whether a gift from this device can get onto the table's shelf.
    pub fn can_hand_over(&self) -> bool {
        match &self.current {
            Table::Hosting(hosting) => hosting.seating != Seating::Unlinked,
            Table::Joining(joining) => joining.media_connection().is_some() && joining.is_hosted_by_a_player(),
            Table::None | Table::Failed(_) => false,
        }
    }

    /// The table, if it is on this device.
    pub fn hosted(&self) -> Option<&Hosting> {
        if let Table::Hosting(hosting) = &self.current { Some(hosting) } else { None }
    }

    pub fn hosting(&mut self) -> Result<&mut Hosting, DeviceRefusal> {
        match &mut self.current {
            Table::Hosting(hosting) => Ok(hosting),
            _ => Err(DeviceRefusal::NotHosting),
        }
    }

    /// Opens a table at which this device has `own_seats` (one or none), unless it is at one that is still of use.
    pub fn host(&mut self, own_seats: usize, cx: &mut Context) -> Result<Outcome, Refusal> {
        if let Table::Hosting(hosting) = &self.current
            && hosting.is_networked()
            && self.meeting.as_ref().is_none_or(|meeting| meeting.has_table)
            && hosting.door.own_seats() == own_seats
            && (hosting.has_company() || !hosting.has_had_a_partner())
        {
            return Ok(Outcome::Done);
        }
        self.check_free_to_leave()?;
        if cx.network.quic_port.is_none() {
            return Ok(Outcome::NeedsPort(Port::Quic));
        }
        self.open(Arrangement::Apart, vec![cx.profile.player.clone(); own_seats], cx);
        cx.network.read_addresses(cx.now.ms, &mut cx.effects);
        Ok(Outcome::Done)
    }

    pub fn invite_browsers(&mut self, both: bool, cx: &mut Context) -> Result<Outcome, Refusal> {
        let needs_a_table =
            both || self.is_looking_for_a_host() || !self.hosting().is_ok_and(|hosting| hosting.is_networked());
        if needs_a_table && let waiting @ Outcome::NeedsPort(_) = self.host(usize::from(!both), cx)? {
            return Ok(waiting);
        }
        let Hosting { host, door, .. } = self.hosting()?;
        door.invite_browsers_for(|seat| host.is_away(seat), || secret_text(cx.random()))?;
        Ok(self.serve_browsers(cx))
    }

    /// Asks for the web port if a browser has been invited.
    pub fn serve_browsers(&self, cx: &Context) -> Outcome {
        let is_inviting = matches!(&self.current, Table::Hosting(hosting) if hosting.door.tokens().next().is_some());
        if is_inviting && cx.network.web_port.is_none() { Outcome::NeedsPort(Port::Web) } else { Outcome::Done }
    }

    pub fn one_device(
        &mut self,
        layout: Option<Layout>,
        partner: Option<&str>,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let given = partner.filter(|name| !name.trim().is_empty());
        let name = Player::checked_name(given.unwrap_or("Player 2"))?;
        self.check_free_to_leave()?;
        let partner = partner_called(&name, cx);
        let arrangement = match layout {
            Some(Layout::SideBySide) => Arrangement::SideBySide,
            Some(Layout::PassAndPlay) | None => Arrangement::PassAndPlay,
        };
        self.share_the_screen(arrangement, partner, given.is_some(), cx);
        Ok(())
    }

    /// A second player with no name of their own becomes a partner only once there is a game to keep, so a preview
    /// makes none.
    pub fn share_the_screen(&mut self, arrangement: Arrangement, partner: Player, is_named: bool, cx: &mut Context) {
        if is_named {
            let route = if cx.data.has_played(&partner.id) { Route::Code } else { Route::OneDevice };
            cx.data.keyring.meet(&partner);
            cx.contacts.met(&partner.id, route);
        }
        self.open(arrangement, vec![cx.profile.player.clone(), partner], cx);
        let is_worth_reopening = is_named && !self.has_a_way_back();
        if let Table::Hosting(hosting) = &mut self.current {
            hosting.is_worth_reopening = is_worth_reopening;
        }
    }

    /// A partner who is out of reach is told nothing, so that their screen keeps the game to go on from.
    pub fn open_unlinked(&mut self, partner: Player, cx: &mut Context) {
        let route = if cx.data.has_played(&partner.id) { Route::Code } else { Route::Unlinked };
        cx.data.keyring.meet(&partner);
        cx.contacts.met(&partner.id, route);
        self.leave(None, cx);
        self.open(Arrangement::Unlinked, vec![cx.profile.player.clone(), partner], cx);
    }

    /// A table for one, which closes again when it has no game.
    pub fn sit_alone(&mut self, cx: &mut Context) {
        self.open(Arrangement::Apart, vec![cx.profile.player.clone()], cx);
        if let Table::Hosting(hosting) = &mut self.current {
            hosting.seating = Seating::Solo;
        }
    }

    /// Opening an invitation that leads over the internet is agreement for that table.
    pub fn join(&mut self, text: &str, cx: &mut Context) -> Result<(), Refusal> {
        let destination = self.read_code(text, cx)?;
        let is_agreed = destination.leads_over_the_internet();
        match (&mut self.current, destination) {
            (Table::Joining(joining), Destination::Code(code)) if joining.leads_to_the_same_host(&code) => {
                self.fallback = None;
                joining.redirect(code, cx);
            }
            (_, destination) => {
                self.check_free_to_leave()?;
                self.dial(destination, false, cx);
            }
        }
        cx.internet.agreed_at = is_agreed.then_some(cx.now.unix_seconds).or(cx.internet.agreed_at);
        Ok(())
    }

    fn read_code(&self, text: &str, cx: &Context) -> Result<Destination, CodeRefusal> {
        let own = self.hosted().and_then(Hosting::spoken_code);
        match text.parse::<SpokenCode>() {
            Ok(code) if own == Some(code) => Err(CodeRefusal::OwnCode),
            Ok(_) if cx.internet.is_refused() => Err(CodeRefusal::NeedsInternet),
            Ok(code) if cx.internet.relays_for(&code).is_empty() => Err(CodeRefusal::UnknownRelay),
            Ok(code) => Ok(Destination::Spoken(code)),
            Err(error @ (CodeError::Mistyped | CodeError::WrongLength(_))) => Err(error.into()),
            Err(_) => {
                let destination = Destination::Code(text.parse()?);
                let is_own = destination.pin().is_some_and(|pin| pin.matches(&cx.fingerprint));
                match destination {
                    _ if is_own => Err(CodeRefusal::OwnCode),
                    local if cx.internet.is_the_only_way() && !local.leads_over_the_internet() => {
                        Err(CodeRefusal::OnlyLocal)
                    }
                    destination => Ok(destination),
                }
            }
        }
    }

    /// Leaves, and tells the others at the table.
    pub fn close(&mut self, cx: &mut Context) {
        self.leave(Some(Dismissal::TableClosed.into()), cx);
    }

    /// Without a `farewell`, the others expect this device back.
    pub fn leave(&mut self, farewell: Option<Refusal>, cx: &mut Context) {
        (self.last, self.fallback) = (self.remembered(cx), None);
        cx.internet.agreed_at = None;
        if let Some(mut meeting) = self.meeting.take() {
            meeting.hang_up(cx);
        }
        match std::mem::replace(&mut self.current, Table::None) {
            Table::Hosting(hosting) => hosting.close(farewell, cx),
            Table::Joining(joining) => self.events.extend(joining.close(farewell.is_some(), cx)),
            Table::None | Table::Failed(_) => return,
        }
        self.has_changed = true;
    }

    pub fn fail(&mut self, why: Refusal, cx: &mut Context) {
        self.leave(None, cx);
        self.current = Table::Failed(why);
    }

    /// Where `reconnect` would lead after a restart. A table that nobody came to does not replace an earlier one, and
    /// one device does not replace two. A table with no link is worth going back to only for its game.
    pub fn remembered(&self, cx: &Context) -> Option<Remembered> {
        let is_apart = match &self.last {
            Some(Remembered::Host { table, .. }) => table.arrangement == Arrangement::Apart && self.has_a_way_back(),
            last => last.is_some(),
        };
        let present = match &self.current {
            Table::Hosting(hosting) if hosting.is_networked() => {
                (hosting.has_had_a_partner() || !self.has_a_way_back()).then(|| hosting.remembered())
            }
            Table::Hosting(hosting) if hosting.seating == Seating::Unlinked => {
                let is_unlinked = |last: &Remembered| match last {
                    Remembered::Host { table, .. } => table.arrangement == Arrangement::Unlinked,
                    Remembered::Guest { .. } => false,
                };
                let present = hosting.host.has_game().then(|| hosting.remembered());
                return present.or_else(|| self.last.clone().filter(|last| !is_unlinked(last)));
            }
            Table::Hosting(hosting) => (hosting.is_worth_reopening && !is_apart).then(|| hosting.remembered()),
            Table::Joining(joining) => joining.remembered(cx),
            Table::None | Table::Failed(_) => None,
        };
        present.or_else(|| self.last.clone())
    }

    fn has_a_way_back(&self) -> bool {
        match &self.last {
            Some(Remembered::Host { table, .. }) => table.players().count() == 2,
            last => last.is_some(),
        }
    }

    pub fn check_free_to_leave(&self) -> Result<(), DeviceRefusal> {
        let has_company = match &self.current {
            Table::Hosting(hosting) => hosting.has_company(),
            Table::Joining(joining) => joining.guest.is_seated(),
            Table::None | Table::Failed(_) => false,
        };
        if has_company { Err(DeviceRefusal::AlreadyAtTable) } else { Ok(()) }
    }

    pub fn open(&mut self, arrangement: Arrangement, locals: Vec<Player>, cx: &mut Context) {
        self.close(cx);
        let host = Host::open(arrangement, cx.random(), &mut cx.data);
        let door = Door::new(secret_text(cx.random()), locals.len());
        self.current = Table::Hosting(Box::new(Hosting::new(host, door, locals, cx)));
    }

    pub fn dial(&mut self, destination: Destination, is_returning: bool, cx: &mut Context) {
        self.close(cx);
        self.current = Table::Joining(Box::new(Joining::new(destination, is_returning, cx)));
    }
}

/// Somebody known by that name keeps the keys that they won with their own device. Anybody else gets a new id.
pub(crate) fn partner_called(name: &str, cx: &mut Context) -> Player {
    let mut known = cx.data.keyring.partners(&cx.profile.player.id);
    known.retain(|known| known.name.to_lowercase() == name.to_lowercase());
    let latest = cx.contacts.0.iter().find_map(|entry| known.iter().find(|known| known.id == entry.player));
    let partner = latest.or(known.first()).cloned();
    partner.unwrap_or_else(|| Player { id: PlayerId::from_entropy(cx.random()), name: name.to_owned() })
}
