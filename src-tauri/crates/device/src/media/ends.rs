//! The other devices at the table that can take media, and what each may be sent.

use two_keys_table::{Ability, Pair, Player, PlayerId, SeatIndex};

use super::handover;
use crate::ConnectionId;
use crate::context::Context;
use crate::tables::{Table, Tables};

pub(super) struct End {
    pub connection: ConnectionId,
    /// Its seat at this device's table. `None` if it is the host.
    pub seat: Option<SeatIndex>,
    /// The owner's partner, if it is their own device and can keep things.
    pub partner: Option<PlayerId>,
    /// It has a store, so it may have the media of a save that it sent.
    pub is_an_app: bool,
}

pub(super) fn ends(tables: &Tables) -> Vec<End> {
    let partner = || tables.partner().map(|partner| partner.id.clone());
    match &tables.current {
        Table::Hosting(hosting) => {
            let able = hosting.remote_seats().filter(|&(seat, ..)| hosting.host.has_ability(seat, Ability::Media));
            let end = |(seat, connection, is_an_app): (_, _, bool)| End {
                connection,
                seat: Some(seat),
                partner: partner().filter(|_| is_an_app),
                is_an_app,
            };
            able.map(end).collect()
        }
        Table::Joining(joining) => {
            let partner = partner().filter(|_| joining.is_hosted_by_a_player());
            Vec::from_iter(joining.media_connection().map(|connection| End {
                connection,
                seat: None,
                partner,
                is_an_app: true,
            }))
        }
        Table::None | Table::Failed(_) => Vec::new(),
    }
}

impl End {
    /// A seat gets what it is being shown, a host the media of the pair's saves, and a partner the gifts given to them.
    pub fn may_have(&self, id: &str, tables: &mut Tables, cx: &Context) -> bool {
        let is_in_a_save = |partner: &Player| {
            let pair = Pair::new(&cx.profile.player.id, &partner.id);
            cx.data.saves().iter().any(|save| save.is_of(&pair) && save.content().media().contains(id))
        };
        let is_theirs = match self.seat {
            Some(seat) => tables.hosting().is_ok_and(|hosting| hosting.host.is_showing(seat, id, &cx.data, cx.now)),
            None => tables.partner().is_some_and(is_in_a_save),
        };
        is_theirs || self.partner.as_ref().is_some_and(|partner| handover::is_given(id, partner, cx))
    }
}

/// Whether this device's own screen is being shown a photo or recording, and so may fetch it.
pub(crate) fn is_on_screen(id: &str, tables: &Tables, cx: &Context) -> bool {
    let seats = match &tables.current {
        Table::Hosting(hosting) => [hosting.local(), hosting.second_local()],
        Table::Joining(joining) => [Some(&joining.guest), None],
        Table::None | Table::Failed(_) => [None, None],
    };
    seats.into_iter().flatten().any(|seat| seat.is_showing(id))
        || cx.drafts.opened_media.contains(id)
        || cx.data.cards_at_home(&cx.profile.player.id).iter().any(|card| card.shows_media(id))
}
