//! Decides what to ask each other device for, and answers what it asks.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use two_keys_bundle::prepare;
use two_keys_rules::{MAX_MEDIA_FILES, MAX_MEDIA_MEGABYTES, Refusal};
use two_keys_table::{GiftNote, PlayerId, ToHost, ToSeat, Transfer};

use super::courier::{Courier, Delivery};
use super::ends::{End, ends};
use super::errands::Errands;
use super::handover::{self, Arrival, MAX_NOTES, Step};
use crate::blobs::{Blob, Lookup};
use crate::context::Context;
use crate::messages::MakerRefusal;
use crate::outcome::LibraryChange;
use crate::screen::Screen;
use crate::source::guarded;
use crate::tables::Tables;
use crate::{ConnectionId, GiftOffer};

/// What a host stores for the saves that one connection brings: a game's worth.
const MAX_BYTES_FOR_SAVES: usize = MAX_MEDIA_MEGABYTES * 1_000_000;

#[derive(Default)]
pub(crate) struct Transfers {
    pub errands: Errands,
    lines: BTreeMap<ConnectionId, Line>,
    arrival: Option<Arrival>,
    /// Nothing more is fetched until this has been written.
    unwritten: Option<LibraryChange>,
}

#[derive(Default)]
struct Line {
    courier: Courier,
    /// What the blob on its way is for.
    purpose: Purpose,
    their_gifts: Vec<GiftNote>,
    told_gifts: Vec<GiftNote>,
    /// The partner and the shelf's revision when the gifts were last compared.
    compared: Option<(PlayerId, u64)>,
    /// The media of saves that it has been asked for, each only once, and how much it has sent.
    asked_for_saves: BTreeSet<String>,
    bytes_for_saves: usize,
}

#[derive(Clone, Copy, Default)]
enum Purpose {
    #[default]
    Screen,
    Gift {
        max_bytes: usize,
    },
    Save,
}

impl Transfers {
    /// Call it after the table's own frames have been sent.
    pub fn run(&mut self, tables: &mut Tables, screen: &mut Screen, cx: &mut Context) {
        let ends = ends(tables);
        let mut lines = std::mem::take(&mut self.lines);
        lines.retain(|connection, _| ends.iter().any(|end| end.connection == *connection));
        let messages = std::mem::take(&mut cx.transfers);
        for end in &ends {
            let line = lines.entry(end.connection).or_default();
            for (_, message) in messages.iter().filter(|(from, _)| *from == end.connection) {
                self.receive(message.clone(), line, screen, cx);
            }
            line.compare_gifts(end, cx);
            line.serve(end, tables, cx);
            if line.courier.is_free() {
                self.ask(end, line, tables, screen, cx);
            }
            let outgoing = line.courier.take_outgoing().into_iter();
            match end.seat {
                Some(_) => cx.effects.send(end.connection, outgoing.map(|transfer| ToSeat::Transfer { transfer })),
                None => cx.effects.send(end.connection, outgoing.map(|transfer| ToHost::Transfer { transfer })),
            }
        }
        self.lines = lines;
        self.errands.run(ends.iter().any(|end| end.seat.is_none()), screen, cx);
    }

    /// What must be written before anything more is fetched.
    pub fn take_change(&mut self) -> Option<LibraryChange> {
        self.unwritten.take()
    }

    /// A gift that cannot be stored is not fetched again until the player asks.
    pub fn write_failed(&mut self) {
        self.arrival = None;
    }

    pub fn offers(&self, cx: &Context) -> Vec<GiftOffer> {
        let offer = |(note, _): (&GiftNote, _)| GiftOffer {
            game: note.game.clone(),
            from: note.from.chars().take(60).collect(),
            percent: self.arrival.as_ref().filter(|it| it.note.source == note.source).map(|it| it.percent(cx)),
        };
        self.notes_on_offer(cx).map(offer).collect()
    }

    pub fn accept(&mut self, game: &str, cx: &Context) -> Result<(), Refusal> {
        let (note, giver) = self.notes_on_offer(cx).find(|(note, _)| note.game == game).ok_or(MakerRefusal::NoGift)?;
        self.arrival = Some(Arrival::new(note.clone(), giver.clone()));
        Ok(())
    }

    fn notes_on_offer<'a>(&'a self, cx: &'a Context) -> impl Iterator<Item = (&'a GiftNote, &'a PlayerId)> {
        let lines = self.lines.values().filter_map(|line| Some((&line.their_gifts, &line.compared.as_ref()?.0)));
        let notes = lines.flat_map(|(notes, partner)| notes.iter().map(move |note| (note, partner)));
        notes.filter(|(note, partner)| handover::is_on_offer(note, partner, cx))
    }

    fn receive(&mut self, message: Transfer, line: &mut Line, screen: &mut Screen, cx: &Context) {
        if let Transfer::Gifts { mut gifts } = message {
            gifts.truncate(MAX_NOTES);
            (line.their_gifts, line.compared) = (gifts, None);
            return;
        }
        let Some(Delivery { id, blob }) = line.courier.receive(message, cx.now.ms) else { return };
        let kept = match line.purpose {
            Purpose::Screen => return self.errands.fetched(&id, blob.as_ref(), screen),
            Purpose::Save => blob.filter(|blob| is_prepared(blob, usize::MAX)),
            Purpose::Gift { max_bytes } => {
                let is_the_source = self.arrival.as_ref().is_some_and(|arrival| arrival.note.source == id);
                let kept = blob.filter(|blob| is_the_source || is_prepared(blob, max_bytes));
                if kept.is_none() {
                    self.give_up(MakerRefusal::GiftUnreadable, screen);
                }
                kept
            }
        };
        if let Some(blob) = kept {
            line.bytes_for_saves += if let Purpose::Save = line.purpose { blob.base64.len() / 4 * 3 } else { 0 };
            self.unwritten = Some(LibraryChange::Store(blob, None));
        }
    }

    /// What is on screen comes first.
    fn ask(&mut self, end: &End, line: &mut Line, tables: &mut Tables, screen: &mut Screen, cx: &mut Context) {
        if let Some(id) = self.errands.wanted_from_the_host(&cx.blobs).filter(|_| end.seat.is_none()) {
            return line.fetch(id, Purpose::Screen);
        } else if self.unwritten.is_some() {
            return;
        }
        let is_offered_here = |arrival: &&mut Arrival| {
            end.partner.as_ref() == Some(&arrival.giver)
                && line.their_gifts.iter().any(|note| note.source == arrival.note.source)
        };
        match self.arrival.as_mut().filter(is_offered_here).map(|arrival| arrival.next(cx)) {
            Some(Ok(Step::Fetch(id, max_bytes))) => return line.fetch(&id, Purpose::Gift { max_bytes }),
            Some(Ok(Step::Add(change))) => (self.unwritten, self.arrival) = (Some(*change), None),
            Some(Err(why)) => self.give_up(why, screen),
            Some(Ok(Step::Wait)) | None => {}
        }
        // A save that has come from the other device names its media, and that device has them.
        let has_room = line.bytes_for_saves < MAX_BYTES_FOR_SAVES && line.asked_for_saves.len() < 4 * MAX_MEDIA_FILES;
        if end.is_an_app
            && has_room
            && let Some(content) = tables.hosting().ok().and_then(|hosting| hosting.host.content())
            && let Some(id) = content.media().iter().find(|id| !cx.blobs.has(id) && !line.asked_for_saves.contains(*id))
        {
            line.asked_for_saves.insert(id.clone());
            line.fetch(id, Purpose::Save);
        }
    }

    fn give_up(&mut self, why: MakerRefusal, screen: &mut Screen) {
        if self.arrival.take().is_some() {
            screen.answer(Value::Null, Err(why.into()));
        }
    }
}

impl Line {
    fn fetch(&mut self, id: &str, purpose: Purpose) {
        self.purpose = purpose;
        self.courier.fetch(id);
    }

    fn compare_gifts(&mut self, end: &End, cx: &mut Context) {
        let Some(partner) = &end.partner else { return };
        if self
            .compared
            .as_ref()
            .is_some_and(|(with, revision)| with == partner && *revision == cx.data.shelf_revision())
        {
            return;
        }
        handover::follow(&self.their_gifts, partner, cx);
        self.compared = Some((partner.clone(), cx.data.shelf_revision()));
        let gifts = handover::notes_for(partner, cx);
        if gifts != self.told_gifts {
            self.told_gifts.clone_from(&gifts);
            self.courier.say(Transfer::Gifts { gifts });
        }
    }

    fn serve(&mut self, end: &End, tables: &mut Tables, cx: &mut Context) {
        let Some(id) = self.courier.asked() else { return };
        match if end.may_have(id, tables, cx) { cx.blobs.get(id) } else { Lookup::Missing } {
            Lookup::Here(blob) => self.courier.answer(Some(blob), cx.now.ms),
            Lookup::Reading => {}
            Lookup::Missing => self.courier.answer(None, cx.now.ms),
        }
    }
}

/// Whether it is a photo or recording that this device would have stored just so.
fn is_prepared(blob: &Blob, max_bytes: usize) -> bool {
    let bytes = blob.bytes().filter(|bytes| bytes.len() <= max_bytes);
    let prepared = bytes.and_then(|bytes| guarded(|| prepare(&bytes)).ok()?.ok());
    prepared.is_some_and(|prepared| prepared.file.id == blob.id)
}
