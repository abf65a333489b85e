//! Builds the state that a screen shows when it has changed, and follows it with the answers to commands.

use serde_json::Value;
use two_keys_rules::Refusal;
use two_keys_table::{Guest, GuestEvent, Phase};

use crate::context::Context;
use crate::effect::Effects;
use crate::storage::Remembered;
use crate::tables::{Table, Tables};
use crate::{Effect, Export, Import, LastTable, Link, LinkStatus, Notice, State, Update};

#[derive(Default)]
pub(crate) struct Screen {
    pub notices: Vec<Notice>,
    pub import: Option<Import>,
    pub export: Option<Export>,
    /// `None` when the state must be shown whatever it is.
    shown: Option<Summary>,
    answers: Vec<Update>,
}

/// The parts of the state that change without anything announcing it, and are cheap to compare.
#[derive(PartialEq)]
struct Summary {
    link: Link,
    data_revision: u64,
    unsaved: Option<Notice>,
}

impl Screen {
    pub fn new(notices: Vec<Notice>) -> Self {
        Self { notices, ..Self::default() }
    }

    pub fn mark_stale(&mut self) {
        self.shown = None;
    }

    /// A command with no id is answered only if it is refused.
    pub fn answer(&mut self, id: Value, outcome: Result<(), Refusal>) {
        match outcome {
            Ok(()) if id.is_null() => {}
            Ok(()) => self.answers.push(Update::Ok { id }),
            Err(refusal) => self.answers.push(Update::Refused { id, refusal }),
        }
    }

    /// Takes in what one of this device's seats reports.
    pub fn note(&mut self, event: GuestEvent<Value>) {
        match event {
            GuestEvent::Answered(id, outcome) => self.answer(id, outcome),
            GuestEvent::Changed | GuestEvent::TurnedAway(_) => self.mark_stale(),
        }
    }

    pub fn show_state(&mut self, unsaved: Option<Notice>, tables: &Tables, cx: &mut Context) {
        let summary = Summary { link: link(tables, cx), data_revision: cx.data.revision(), unsaved };
        if self.shown.as_ref() != Some(&summary) {
            let state = self.state(&summary, tables, cx);
            cx.effects.push(Effect::Show(Update::State(Box::new(state))));
            self.shown = Some(summary);
        }
    }

    pub fn show_answers(&mut self, effects: &mut Effects) {
        for answer in self.answers.drain(..) {
            effects.push(Effect::Show(answer));
        }
    }

    fn state(&self, summary: &Summary, tables: &Tables, cx: &Context) -> State {
        let (me, now) = (&cx.profile.player, cx.now.ms);
        let (seat, second_seat) = match &tables.current {
            Table::Hosting(hosting) => (hosting.local(), hosting.second_local()),
            Table::Joining(joining) => (Some(&joining.guest), None),
            Table::None | Table::Failed(_) => (None, None),
        };
        let play = seat.and_then(|seat| seat.play(now));
        let last_table = way_back(tables, cx);
        let library = match seat.and_then(Guest::library) {
            _ if play.as_ref().is_some_and(|play| play.phase == Phase::Playing) => Vec::new(),
            Some(hosts) => hosts.to_vec(),
            None => {
                let partner = last_table.as_ref().map_or("your partner", |table| &table.partner);
                let cards = cx.data.cards_at_home(&me.id).into_iter();
                cards.map(|card| card.with_names(me.called(), partner)).collect()
            }
        };
        State {
            me: me.clone(),
            settings: cx.profile.settings,
            link: summary.link.clone(),
            play,
            second_play: second_seat.and_then(|seat| seat.play(now)),
            ending: seat.and_then(Guest::view).and_then(|view| view.ending.clone()),
            keys: cx.data.keyring.keys(&me.id).into_iter().map(|key| key.with_names(me.called())).collect(),
            library,
            partners: cx.data.keyring.partners(&me.id),
            last_table,
            notices: self.notices.iter().chain(&summary.unsaved).cloned().collect(),
            import: self.import.clone(),
            export: self.export.clone(),
        }
    }
}

fn link(tables: &Tables, cx: &Context) -> Link {
    match &tables.current {
        Table::None => Link::default(),
        Table::Failed(why) => Link { status: LinkStatus::Failed, ..Link::default() }.with_problem(Some(why.clone())),
        Table::Joining(joining) => joining.link(cx.now.ms),
        Table::Hosting(hosting) => hosting.link(cx),
    }
}

fn way_back(tables: &Tables, cx: &Context) -> Option<LastTable> {
    if tables.is_at_a_table() {
        return None;
    }
    match tables.last.as_ref()? {
        Remembered::Guest { host, .. } => {
            Some(LastTable { partner: host.called().to_owned(), hosting: false, game: None })
        }
        Remembered::Host { table, .. } => {
            let others = table.players().filter(|player| player.id != cx.profile.player.id);
            let partner = others.map(|player| player.called()).collect::<Vec<_>>().join(" & ");
            let game = table.game.as_deref().and_then(|id| cx.data.shown_title_of_save(id));
            (!partner.is_empty()).then_some(LastTable { partner, hosting: true, game })
        }
    }
}
