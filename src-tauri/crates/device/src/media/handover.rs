//! Gives a gift at the table. Each device lists the gifts between the two, and the one that lacks a gift is offered it.

use two_keys_rules::{Game, Media, Refusal};
use two_keys_table::{GiftNote, Pair, PlayerId, Provenance};

use crate::added_games::plan_without_a_file;
use crate::blobs::Lookup;
use crate::context::Context;
use crate::messages::{DeviceRefusal, MakerRefusal};
use crate::outcome::LibraryChange;
use crate::source::GameSource;
use crate::tables::Tables;

/// A list from the other device is cut to this many.
pub(super) const MAX_NOTES: usize = 200;

/// A gift that the player has accepted, until it is in the library. It outlasts a connection.
pub(super) struct Arrival {
    pub note: GiftNote,
    pub giver: PlayerId,
    /// Once its source has come, and has been checked.
    checked: Option<(Game, GameSource)>,
}

/// What an arrival needs next.
pub(super) enum Step {
    /// This blob, of no more than this many bytes.
    Fetch(String, usize),
    Wait,
    Add(Box<LibraryChange>),
}

/// Brings a gift out for the partner at the table.
pub(crate) fn give(game: &str, tables: &Tables, cx: &mut Context) -> Result<(), Refusal> {
    let gift = cx.data.games().added().get(game).and_then(|added| added.gift());
    gift.filter(|gift| gift.is_mine).ok_or(DeviceRefusal::NotAdded)?;
    let partner = tables.partner().ok_or(DeviceRefusal::PartnerAbsent)?;
    if !tables.can_hand_over() {
        return Err(MakerRefusal::CannotHandOver { name: partner.called().to_owned() }.into());
    }
    cx.data.keyring.meet(partner);
    cx.data.change_gift(game, |gift| gift.share_with(&partner.id));
    Ok(())
}

/// The ids of the gifts that were made here and have been given to nobody.
pub(crate) fn hidden_gifts(cx: &Context) -> Vec<String> {
    let added = cx.data.games().added().values();
    let hidden = added.filter(|added| added.gift().is_some_and(|gift| gift.is_mine && gift.partners.is_empty()));
    hidden.map(|added| added.id().to_owned()).collect()
}

pub(super) fn notes_for(partner: &PlayerId, cx: &Context) -> Vec<GiftNote> {
    let pair = Pair::new(&cx.profile.player.id, partner);
    let notes = cx.data.games().added().values().filter_map(|added| {
        let gift = added.gift().filter(|gift| gift.is_between(&pair))?;
        let (game, from, source) = (added.id().to_owned(), gift.terms.from.clone(), added.source()?.id.clone());
        Some(GiftNote { game, from, source, is_mine: gift.is_mine, is_unwrapped: gift.unwrapped_by.contains(&pair) })
    });
    notes.take(MAX_NOTES).collect()
}

/// Whether this belongs to a gift that the partner has been given.
pub(super) fn is_given(id: &str, partner: &PlayerId, cx: &Context) -> bool {
    cx.data.games().added().values().any(|added| {
        added.gift().is_some_and(|gift| gift.is_mine && gift.partners.contains(partner))
            && added.source().is_some_and(|source| source.id == id || source.media.iter().any(|media| media == id))
    })
}

/// Brings this device's gifts into step with the partner's. One that they were sent as a file has been given too.
pub(super) fn follow(notes: &[GiftNote], partner: &PlayerId, cx: &mut Context) {
    let pair = Pair::new(&cx.profile.player.id, partner);
    for note in notes {
        // Only somebody who has had the file knows the id of a gift that is hidden here.
        let gift = cx.data.games().added().get(&note.game).and_then(|added| added.gift());
        if gift.is_some_and(|gift| gift.is_mine != note.is_mine && (gift.is_mine || gift.partners.is_empty())) {
            cx.data.change_gift(&note.game, |gift| gift.share_with(partner));
        }
        cx.data.change_gift(&note.game, |gift| {
            if note.is_unwrapped && gift.is_between(&pair) {
                gift.unwrap_for(&pair);
            }
        });
    }
}

/// Whether this device has never had the gift, or had only an earlier version of it from the same partner.
pub(super) fn is_on_offer(note: &GiftNote, partner: &PlayerId, cx: &Context) -> bool {
    let is_wanted = match cx.data.games().added().get(&note.game) {
        None => cx.data.library().get(&note.game).is_none(),
        Some(added) => added.gift().is_some_and(|gift| !gift.is_mine && gift.partners.contains(partner)),
    };
    note.is_mine && Media::is_id(&note.source) && is_wanted && !cx.data.games().has_received(&note.game, &note.source)
}

impl Arrival {
    pub fn new(note: GiftNote, giver: PlayerId) -> Self {
        Self { note, giver, checked: None }
    }

    pub fn percent(&self, cx: &Context) -> u8 {
        let files = || self.checked.iter().flat_map(|(_, source)| source.files.values());
        let here: usize = files().filter(|file| cx.blobs.is_stored(&file.id)).map(|file| file.bytes).sum();
        (here as u64 * 100 / files().map(|file| file.bytes as u64).sum::<u64>().max(1)) as u8
    }

    /// The source comes first. Checking it holds the files that it names to a game's limits.
    pub fn next(&mut self, cx: &mut Context) -> Result<Step, MakerRefusal> {
        let Some((_, source)) = &self.checked else {
            let blob = match cx.blobs.get(&self.note.source) {
                Lookup::Here(blob) => blob,
                Lookup::Reading => return Ok(Step::Wait),
                Lookup::Missing => return Ok(Step::Fetch(self.note.source.clone(), usize::MAX)),
            };
            let mut source = GameSource::from_blob(&blob).ok_or(MakerRefusal::GiftUnreadable)?;
            let game = source.check(|_| true).ok().and_then(|checked| checked.game);
            let game = game.filter(|game| game.id() == self.note.game && game.extras().gift.is_some());
            self.checked = Some((game.ok_or(MakerRefusal::GiftUnreadable)?, source));
            return self.next(cx);
        };
        if let Some(file) = source.files.values().find(|file| !cx.blobs.is_stored(&file.id)) {
            return Ok(Step::Fetch(file.id.clone(), file.bytes));
        }
        let (game, source) = self.checked.take().ok_or(MakerRefusal::GiftUnreadable)?;
        // Under the giver's id for it, so that the two devices agree that it is the same.
        let mut stored = source.to_blob().1;
        stored.id.clone_from(&self.note.source);
        let provenance = Provenance { source: Some(stored), is_mine: false, giver: Some(self.giver.clone()) };
        let addition = plan_without_a_file(game, provenance, cx);
        Ok(Step::Add(Box::new(LibraryChange::Add { addition, blobs: Vec::new(), import: None, draft: None })))
    }
}
