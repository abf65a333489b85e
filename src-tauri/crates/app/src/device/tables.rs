//! Opening, joining, returning to and leaving a table. A command that is refused leaves the present one as it was.

use std::io;
use std::sync::Arc;

use two_keys_link::JoinCode;
use two_keys_rules::Refusal;
use two_keys_table::{Arrangement, Door, Host, Player, PlayerId};

use super::{Device, Table};
use crate::hosting::{Hosting, QuicPort, WebPort};
use crate::joining::{Dialler, Joining, secret_text};
use crate::storage::Remembered;
use crate::trouble::cause;
use crate::{Layout, Seating};

impl Device {
    /// Opens a table at which this device has `own_seats` (one or none), unless it is at one that is still of use.
    pub(super) async fn host(&mut self, own_seats: usize) -> Result<(), Refusal> {
        if let Table::Hosting(hosting) = &self.table
            && hosting.is_networked()
            && hosting.door.own_seats() == own_seats
            && (hosting.has_company() || !hosting.has_had_a_partner())
        {
            return Ok(());
        }
        self.check_free_to_leave()?;
        self.listen()?;
        self.open_table(Arrangement::Apart, vec![self.profile.player.clone(); own_seats]).await;
        Ok(())
    }

    pub(super) async fn invite_browsers(&mut self, both: bool) -> Result<(), Refusal> {
        if both || !matches!(&self.table, Table::Hosting(hosting) if hosting.is_networked()) {
            self.host(usize::from(!both)).await?;
        }
        if let Table::Hosting(hosting) = &mut self.table {
            hosting.door.invite_browsers(|| secret_text(rand::random()))?;
        }
        self.serve_browsers()
    }

    pub(super) async fn one_device(&mut self, layout: Option<Layout>, partner: Option<&str>) -> Result<(), Refusal> {
        let name = Player::checked_name(partner.filter(|name| !name.trim().is_empty()).unwrap_or("Player 2"))?;
        self.check_free_to_leave()?;
        let me = self.profile.player.clone();
        // Somebody known by that name keeps the keys that they won with their own device.
        let known = self
            .belongings
            .keyring
            .partners(&me.id)
            .into_iter()
            .find(|known| known.name.to_lowercase() == name.to_lowercase());
        let partner = known.unwrap_or_else(|| Player { id: PlayerId::from_entropy(rand::random()), name });
        let arrangement =
            if matches!(layout, Some(Layout::SideBySide)) { Arrangement::SideBySide } else { Arrangement::PassAndPlay };
        self.open_table(arrangement, vec![me, partner]).await;
        Ok(())
    }

    /// A table for one, which closes again when it has no game.
    pub(super) async fn sit_alone(&mut self) {
        self.open_table(Arrangement::Apart, vec![self.profile.player.clone()]).await;
        if let Table::Hosting(hosting) = &mut self.table {
            hosting.seating = Seating::Solo;
        }
    }

    pub(super) async fn join(&mut self, text: &str) -> Result<(), Refusal> {
        let code: JoinCode = text.parse().map_err(|error| Refusal::new("bad-code", format!("{error}")))?;
        if code.target.pin.matches(&self.identity.fingerprint()) {
            return Err(Refusal::new("own-code", "That is this device's own code. It is for your partner to scan."));
        }
        let now = self.now().ms;
        match &mut self.table {
            Table::Joining(joining) if joining.leads_to_the_same_host(&code) => joining.redirect(code, now),
            _ => {
                self.check_free_to_leave()?;
                self.dial(code, false).await;
            }
        }
        Ok(())
    }

    pub(super) async fn reconnect(&mut self) -> Result<(), Refusal> {
        let no_table = || Refusal::new("no-table", "There is no table to go back to. Host one, or join one.");
        match &self.table {
            Table::Hosting(hosting) if hosting.seating != Seating::Solo => return Ok(()),
            Table::Joining(_) => return Ok(()),
            _ => {}
        }
        match self.last_table.clone().ok_or_else(no_table)? {
            Remembered::Guest { code, .. } => self.dial(code.parse().map_err(|_| no_table())?, true).await,
            Remembered::Host { table, door } => {
                if table.arrangement == Arrangement::Apart {
                    self.listen()?;
                }
                self.leave_table(None).await;
                let me = &self.profile.player;
                let current = |player: &Player| if player.id == me.id { me.clone() } else { player.clone() };
                let locals = table.players().take(door.own_seats()).map(current).collect();
                let host = Host::reopen(*table, rand::random(), &mut self.belongings);
                self.sit_down(host, door, locals);
                self.serve_browsers()?;
            }
        }
        Ok(())
    }

    /// With a `farewell`, others at a table hosted here are told that it has closed.
    pub(super) async fn leave_table(&mut self, farewell: Option<Refusal>) {
        self.last_table = self.remembered();
        let now = self.now();
        match std::mem::replace(&mut self.table, Table::None) {
            Table::Hosting(hosting) => hosting.close(farewell, &mut self.belongings, now).await,
            Table::Joining(mut joining) => drop(self.note(joining.guest.abandon())),
            Table::None | Table::Failed(_) => return,
        }
        self.saver.fall_behind();
        self.shown = None;
    }

    pub(super) async fn fail(&mut self, why: Refusal) {
        self.leave_table(None).await;
        self.table = Table::Failed(why);
    }

    /// Connections that are still good carry on.
    pub(super) async fn reopen_ports(&mut self) {
        self.quic.iter().for_each(QuicPort::reopen);
        if let Table::Hosting(hosting) = &mut self.table
            && let Some(web) = hosting.web.take()
        {
            web.server.close().await;
        }
        if let Err(why) = self.serve_browsers() {
            self.answer(serde_json::Value::Null, Err(why));
        }
    }

    /// Where `reconnect` would lead after a restart. A table that nobody came to does not replace an earlier one.
    pub(super) fn remembered(&self) -> Option<Remembered> {
        let present = match &self.table {
            Table::Hosting(hosting)
                if hosting.has_had_a_partner() || (hosting.is_networked() && !self.has_a_way_back()) =>
            {
                Some(Remembered::Host { table: Box::new(hosting.host.table()), door: hosting.door.clone() })
            }
            Table::Joining(joining) => joining.remembered(),
            _ => None,
        };
        present.or_else(|| self.last_table.clone())
    }

    fn has_a_way_back(&self) -> bool {
        match &self.last_table {
            Some(Remembered::Host { table, .. }) => table.players().count() == 2,
            last_table => last_table.is_some(),
        }
    }

    fn check_free_to_leave(&self) -> Result<(), Refusal> {
        let has_company = match &self.table {
            Table::Hosting(hosting) => hosting.has_company(),
            Table::Joining(joining) => joining.guest.is_seated(),
            Table::None | Table::Failed(_) => false,
        };
        if has_company { Err(Refusal::new("at-table", "You are already at a table. Leave it first.")) } else { Ok(()) }
    }

    async fn open_table(&mut self, arrangement: Arrangement, locals: Vec<Player>) {
        self.leave_table(Some(table_closed())).await;
        let host = Host::open(arrangement, rand::random(), &mut self.belongings);
        self.sit_down(host, Door::new(secret_text(rand::random()), locals.len()), locals);
    }

    fn sit_down(&mut self, host: Host, door: Door, locals: Vec<Player>) {
        let now = self.now();
        self.table = Table::Hosting(Box::new(Hosting::new(host, door, locals, self.bind, &mut self.belongings, now)));
    }

    async fn dial(&mut self, code: JoinCode, is_returning: bool) {
        self.leave_table(Some(table_closed())).await;
        let dialler =
            Dialler { identity: Arc::clone(&self.identity), bind: self.bind, switchboard: self.switchboard.clone() };
        let joining = Joining::new(self.profile.player.clone(), code, is_returning, dialler, self.now().ms);
        self.table = Table::Joining(Box::new(joining));
    }

    fn listen(&mut self) -> Result<(), Refusal> {
        if self.quic.is_none() {
            let events = self.switchboard.events.clone();
            let port =
                QuicPort::open(&self.identity, self.bind, self.profile.quic_port, events).map_err(cannot_listen)?;
            self.profile.quic_port = port.number();
            self.quic = Some(port);
        }
        Ok(())
    }

    /// Opens the HTTP port if a browser has been invited.
    fn serve_browsers(&mut self) -> Result<(), Refusal> {
        if let Table::Hosting(hosting) = &mut self.table
            && hosting.web.is_none()
            && hosting.door.tokens().next().is_some()
        {
            let events = self.switchboard.events.clone();
            let port = WebPort::open(self.assets, self.bind, self.profile.web_port, events).map_err(cannot_listen)?;
            self.profile.web_port = port.server.port();
            hosting.web = Some(port);
        }
        Ok(())
    }
}

pub(super) fn table_closed() -> Refusal {
    Refusal::new("table-closed", "The host has closed the table. Your keys are kept. Join again when they open one.")
}

fn cannot_listen(error: io::Error) -> Refusal {
    let message = format!(
        "This device cannot open a port for your partner: {}. Check that Two Keys may use the network, or let your \
         partner host.",
        cause(&error)
    );
    Refusal::new("cannot-listen", message)
}
