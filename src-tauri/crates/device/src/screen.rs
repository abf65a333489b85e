//! Builds the state that a screen shows when it has changed, and follows it with the answers to commands.

use std::borrow::Cow;
use std::sync::Arc;

use serde_json::Value;
use two_keys_rules::Refusal;
use two_keys_table::{Arrangement, Card, Guest, GuestEvent, History, Pair, Phase, Player};

use crate::contacts::{Contacts, Route};
use crate::context::Context;
use crate::storage::Remembered;
use crate::tables::{Table, Tables};
use crate::{
    Contact, Effect, Export, Finding, Found, GiftOffer, Import, LastTable, Link, LinkStatus, List, Notice, Seating,
    State, Update, Way,
};

#[derive(Default)]
pub(crate) struct Screen {
    pub notices: Vec<Notice>,
    pub import: Option<Import>,
    pub export: Option<Export>,
    /// `None` when the state must be shown whatever it is.
    shown: Option<Summary>,
    lists: ShownLists,
    findings: Vec<Finding>,
    answers: Vec<Update>,
}

/// What the long lists were made from when they were last shown. Building them for each move would make a move cost
/// more with every year of play.
#[derive(Default)]
struct ShownLists {
    keyring: Option<(u64, Player)>,
    contacts: Option<Contacts>,
    library: Option<Vec<Card>>,
}

/// The parts of the state that change without anything announcing it, and are cheap to compare.
#[derive(PartialEq)]
struct Summary {
    link: Link,
    data_revision: u64,
    unsaved: Option<Notice>,
    gifts: Gifts,
}

/// What the state says of gifts.
#[derive(PartialEq)]
pub(crate) struct Gifts {
    pub hidden: Vec<String>,
    pub offers: Vec<GiftOffer>,
}

impl Screen {
    pub fn new(notices: Vec<Notice>) -> Self {
        Self { notices, ..Self::default() }
    }

    pub fn mark_stale(&mut self) {
        self.shown = None;
    }

    /// The next state is shown whole.
    pub fn start_afresh(&mut self) {
        (self.shown, self.lists) = (None, ShownLists::default());
    }

    /// A command with no id is answered only if it is refused.
    pub fn answer(&mut self, id: Value, outcome: Result<(), Refusal>) {
        match outcome {
            Ok(()) if id.is_null() => {}
            Ok(()) => self.answers.push(Update::Ok { id }),
            Err(refusal) => self.answers.push(Update::Refused { id, refusal }),
        }
    }

    pub fn answer_with(&mut self, id: Value, outcome: Result<Found, Refusal>) {
        let outcome = outcome.map(|found| self.findings.push(Finding { id: id.clone(), found }));
        self.answer(id, outcome);
    }

    /// Takes in what one of this device's seats reports.
    pub fn note(&mut self, event: GuestEvent<Value>) {
        match event {
            GuestEvent::Answered(id, outcome) => self.answer(id, outcome),
            GuestEvent::Changed | GuestEvent::TurnedAway(_) => self.mark_stale(),
        }
    }

    pub fn show_state(&mut self, unsaved: Option<Notice>, gifts: Gifts, tables: &Tables, cx: &mut Context) {
        let link = Link { internet: cx.internet.status(cx.now.ms), ..link(tables, cx) };
        let summary = Summary { link, data_revision: cx.data.revision(), unsaved, gifts };
        if self.shown.as_ref() != Some(&summary) || !self.findings.is_empty() {
            let state = self.state(&summary, tables, cx);
            cx.effects.push(Effect::Show(Update::State(Box::new(state))));
            self.shown = Some(summary);
        }
    }

    pub fn show_answers(&mut self, cx: &mut Context) {
        for answer in self.answers.drain(..) {
            cx.effects.push(Effect::Show(match answer {
                Update::Refused { id, refusal } => {
                    Update::Refused { id, refusal: cx.language().scope(|| refusal.reworded()) }
                }
                answer => answer,
            }));
        }
    }

    fn state(&mut self, summary: &Summary, tables: &Tables, cx: &Context) -> State {
        let (me, now) = (&cx.profile.player, cx.now.ms);
        let (seat, second_seat) = match &tables.current {
            Table::Hosting(_) if tables.is_looking_for_a_host() => (None, None),
            Table::Hosting(hosting) => (hosting.local(), hosting.second_local()),
            Table::Joining(joining) => (Some(&joining.guest), None),
            Table::None | Table::Failed(_) => (None, None),
        };
        let play = seat.and_then(|seat| seat.play(now));
        let last_table = way_back(tables, cx);
        let mut as_before = Vec::new();
        let mut library = Vec::new();
        if play.as_ref().is_none_or(|play| play.phase != Phase::Playing) {
            let cards = seat
                .and_then(Guest::library)
                .map_or_else(|| Cow::Owned(cards_at_home(last_table.as_ref(), cx)), Cow::Borrowed);
            if self.lists.library.as_deref() == Some(&*cards) {
                as_before.push(List::Library);
            } else {
                library = self.lists.library.insert(cards.into_owned()).clone();
            }
        }
        let listing = Some((cx.data.keyring.listing_revision(), me.clone()));
        let (mut keys, mut partners, mut contacts) = (Vec::new(), Vec::new(), Vec::new());
        if self.lists.keyring == listing {
            as_before.extend([List::Keys, List::Partners]);
        } else {
            keys = cx.data.keyring.keys(&me.id).into_iter().map(|key| key.with_names(me.called())).collect();
            partners = cx.data.keyring.partners(&me.id);
            self.lists = ShownLists { keyring: listing, contacts: None, library: self.lists.library.take() };
        }
        match self.lists.contacts.replace(cx.contacts.clone()) {
            Some(shown) if Arc::ptr_eq(&shown.0, &cx.contacts.0) => as_before.push(List::Contacts),
            _ => contacts = list_contacts(cx),
        }
        State {
            me: me.clone(),
            settings: cx.profile.settings,
            relay: cx.profile.relay.clone(),
            link: summary.link.clone(),
            play,
            second_play: second_seat.and_then(|seat| seat.play(now)),
            ending: seat.and_then(Guest::view).and_then(|view| view.ending.clone()),
            specials: seat.and_then(Guest::view).and_then(|view| view.specials.clone()),
            keys,
            library,
            partners,
            contacts,
            last_table,
            notices: self.notices.iter().chain(&summary.unsaved).map(Notice::reworded).collect(),
            import: self.import.clone(),
            export: self.export.clone(),
            can_undo_import: cx.before_import.is_some(),
            hidden_gifts: summary.gifts.hidden.clone(),
            gift_offers: summary.gifts.offers.clone(),
            findings: std::mem::take(&mut self.findings),
            as_before,
        }
    }
}

fn cards_at_home(last_table: Option<&LastTable>, cx: &Context) -> Vec<Card> {
    let (me, partner) = (&cx.profile.player, last_table.map_or("your partner", |table| &table.partner));
    cx.data.cards_at_home(&me.id).into_iter().map(|card| card.with_names(me.called(), partner)).collect()
}

/// Those who only sat at this device's table with each other are left out.
fn list_contacts(cx: &Context) -> Vec<Contact> {
    let (me, keyring) = (&cx.profile.player.id, &cx.data.keyring);
    let met = cx.contacts.0.iter().filter(|entry| entry.player != *me).filter_map(|entry| {
        let way = match entry.route {
            Route::App { .. } => Way::App,
            Route::Browser => Way::Browser,
            Route::OneDevice => Way::OneDevice,
            Route::Code => Way::Code,
            Route::Unlinked => Way::Unlinked,
        };
        Some(Contact {
            player: Player { id: entry.player.clone(), name: keyring.name_of(&entry.player)?.to_owned() },
            way,
        })
    });
    let is_only_in_the_keyring = |player: &Player| {
        cx.contacts.route_to(&player.id).is_none() && *keyring.history(&Pair::new(me, &player.id)) != History::default()
    };
    let others = keyring.partners(me).into_iter().filter(is_only_in_the_keyring);
    met.chain(others.map(|player| Contact { player, way: Way::Code })).collect()
}

fn link(tables: &Tables, cx: &Context) -> Link {
    match &tables.current {
        Table::None => Link::default(),
        Table::Failed(why) => Link { status: LinkStatus::Failed, ..Link::default() }.with_problem(Some(why.clone())),
        Table::Joining(joining) => joining.link(cx),
        Table::Hosting(hosting) => {
            let mut link = hosting.link(cx);
            let Some(meeting) = &tables.meeting else { return link };
            if meeting.looks_like_joining() {
                (link.status, link.seating) = (LinkStatus::Connecting, Seating::Guest);
            }
            if link.partner.is_none() {
                (link.partner, link.partner_id) =
                    (Some(meeting.partner.called().to_owned()), Some(meeting.partner.id.clone()));
            }
            if link.problem.is_some() && cx.network.is_offline() {
                link
            } else {
                link.with_problem(meeting.problem(cx))
            }
        }
    }
}

fn way_back(tables: &Tables, cx: &Context) -> Option<LastTable> {
    if tables.is_at_a_table() {
        return None;
    }
    match tables.last.as_ref()? {
        Remembered::Guest { host, .. } => {
            Some(LastTable { partner: host.called().to_owned(), hosting: false, game: None, unlinked: false })
        }
        Remembered::Host { table, .. } => {
            let others = table.players().filter(|player| player.id != cx.profile.player.id);
            let partner = others.map(|player| player.called()).collect::<Vec<_>>().join(" & ");
            let game = table.game.as_deref().and_then(|id| cx.data.shown_title_of_save(id));
            let unlinked = table.arrangement == Arrangement::Unlinked;
            (!partner.is_empty()).then_some(LastTable { partner, hosting: true, game, unlinked })
        }
    }
}
