//! Builds the state that a screen shows, when it has changed.

use two_keys_table::{Guest, Phase};

use super::{Device, Table};
use crate::storage::Remembered;
use crate::{LastTable, Link, LinkStatus, Notice, State, Update};

/// The parts of the state that change without anything announcing it, and are cheap to compare.
#[derive(PartialEq)]
pub(super) struct Summary {
    link: Link,
    belongings: u64,
    unsaved: Option<Notice>,
}

impl Device {
    pub(super) fn show(&mut self) {
        let summary =
            Summary { link: self.link(), belongings: self.belongings.revision(), unsaved: self.saver.notice() };
        if self.shown.as_ref() != Some(&summary) {
            let _ = self.updates.send(Update::State(Box::new(self.state(&summary))));
            self.shown = Some(summary);
        }
    }

    fn link(&self) -> Link {
        let now = self.now().ms;
        match &self.table {
            Table::None => Link::default(),
            Table::Failed(why) => {
                Link { status: LinkStatus::Failed, ..Link::default() }.with_problem(Some(why.clone()))
            }
            Table::Joining(joining) => joining.link(now),
            Table::Hosting(hosting) => {
                hosting.link(self.identity.fingerprint().pin(), self.quic.as_ref().map(|port| port.number()), now)
            }
        }
    }

    fn state(&self, summary: &Summary) -> State {
        let (me, now) = (&self.profile.player, self.now().ms);
        let (seat, second_seat) = match &self.table {
            Table::Hosting(hosting) => (hosting.local(), hosting.second_local()),
            Table::Joining(joining) => (Some(&joining.guest), None),
            Table::None | Table::Failed(_) => (None, None),
        };
        let play = seat.and_then(|seat| seat.play(now));
        let last_table = self.way_back();
        let library = match seat.and_then(Guest::library) {
            _ if play.as_ref().is_some_and(|play| play.phase == Phase::Playing) => Vec::new(),
            Some(hosts) => hosts.to_vec(),
            None => {
                let partner = last_table.as_ref().map_or("your partner", |table| &table.partner);
                let cards = self.belongings.cards_at_home(&me.id).into_iter();
                cards.map(|card| card.with_names(me.called(), partner)).collect()
            }
        };
        State {
            me: me.clone(),
            settings: self.profile.settings,
            link: summary.link.clone(),
            play,
            second_play: second_seat.and_then(|seat| seat.play(now)),
            ending: seat.and_then(Guest::view).and_then(|view| view.ending.clone()),
            keys: self.belongings.keyring.keys(&me.id).into_iter().map(|key| key.with_names(me.called())).collect(),
            library,
            partners: self.belongings.keyring.partners(&me.id),
            last_table,
            notices: self.notices.iter().chain(&summary.unsaved).cloned().collect(),
            import: self.import.clone(),
            export: self.export.clone(),
        }
    }

    fn way_back(&self) -> Option<LastTable> {
        match self.last_table.as_ref().filter(|_| matches!(self.table, Table::None | Table::Failed(_)))? {
            Remembered::Guest { host, .. } => {
                Some(LastTable { partner: host.called().to_owned(), hosting: false, game: None })
            }
            Remembered::Host { table, .. } => {
                let others = table.players().filter(|player| player.id != self.profile.player.id);
                let partner = others.map(|player| player.called()).collect::<Vec<_>>().join(" & ");
                let game = table.game.as_deref().and_then(|id| self.belongings.shown_title_of_save(id));
                (!partner.is_empty()).then_some(LastTable { partner, hosting: true, game })
            }
        }
    }
}
