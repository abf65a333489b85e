//! The maker's commands: drafts, their photos, previews, and putting a finished game in the library.

use std::sync::Arc;

use two_keys_bundle::{EXTENSION, MAX_INPUT_BYTES, prepare};
use two_keys_rules::load::MAX_FILE_BYTES;
use two_keys_rules::{Game, MediaProblem, Refusal};
use two_keys_table::{AddedGame, Player, PlayerId, Provenance, StoredSource};

use crate::added_games::{decode, plan_without_a_file};
use crate::blobs::Blob;
use crate::context::Context;
use crate::drafts::Draft;
use crate::messages::{DeviceRefusal, MakerRefusal};
use crate::outcome::{Errand, LibraryChange, Outcome};
use crate::source::{GameSource, guarded};
use crate::tables::Tables;
use crate::{Found, Layout, Made, Seating};

const MAX_DRAFTS: usize = 200;
const MAX_ID_BYTES: usize = 64;

pub(crate) fn add_media(base64: &str, cx: &mut Context) -> Result<Outcome, Refusal> {
    let too_large = MediaProblem::TooLarge { megabytes: MAX_INPUT_BYTES / 1_000_000 };
    let bytes = decode(base64, MAX_INPUT_BYTES)?.ok_or(too_large)?;
    let prepared = guarded(|| prepare(&bytes))??;
    cx.drafts.opened_media.insert(prepared.file.id.clone());
    Ok(Outcome::NeedsWrite(LibraryChange::Store(Blob::of(&prepared.bytes), Some(Found::File(prepared.file)))))
}

/// A draft is kept whatever is wrong with it.
pub(crate) fn save_draft(mut draft: Draft, cx: &mut Context) -> Result<Outcome, Refusal> {
    let longest = draft.source.translations.values().map(String::len).fold(draft.source.text.len(), usize::max);
    if draft.id.is_empty() || draft.id.len() > MAX_ID_BYTES || longest > MAX_FILE_BYTES {
        return Err(MakerRefusal::DraftTooLarge.into());
    } else if cx.drafts.get(&draft.id).is_none() && cx.drafts.all().len() >= MAX_DRAFTS {
        return Err(MakerRefusal::TooManyDrafts { limit: MAX_DRAFTS }.into());
    }
    let checked = draft.source.clone().check(|id| cx.blobs.has(id));
    // By the text and not by the check, which may have stopped short of some of them.
    draft
        .source
        .files
        .retain(|path, _| path.contains(|c: char| !c.is_ascii_graphic()) || draft.source.text.contains(path));
    cx.drafts.insert(Arc::new(draft));
    Ok(Outcome::Found(Found::Problems(checked?.problems)))
}

pub(crate) fn open_draft(game: &str, cx: &mut Context) -> Result<Outcome, Refusal> {
    let Some(draft) = cx.drafts.get(game).cloned() else {
        return Ok(Outcome::NeedsBlobs(Errand::Open { source: source_of(game, cx)?.id.clone() }));
    };
    cx.drafts.opened_media.extend(draft.source.media().map(str::to_owned));
    Ok(Outcome::Found(Found::Source(draft.source.clone())))
}

pub(crate) fn export(game: &str, cx: &Context) -> Result<Outcome, Refusal> {
    let source = source_of(game, cx)?.clone();
    let added = cx.data.games().added().get(game).ok_or(DeviceRefusal::NotAdded)?;
    let words = added.gift().map_or_else(|| added.title().to_owned(), |gift| format!("gift from {}", gift.terms.from));
    let words: Vec<_> = words.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = if words.is_empty() { game.to_owned() } else { words.join("-").chars().take(60).collect() };
    Ok(Outcome::NeedsBlobs(Errand::Export { name: format!("{stem}.{EXTENSION}"), source, gathered: Vec::new() }))
}

/// A gift from somebody else is left out until it has been won, since its file holds the answers and the letter.
pub(crate) fn list(cx: &Context) -> Found {
    let games = cx.data.games().added();
    let made = |id: &str, title: &str, engine: &str| {
        let (added, is_draft) = (games.get(id), cx.drafts.get(id).is_some());
        let gift = added.and_then(|added| added.gift()).filter(|gift| gift.is_mine);
        let player =
            |id: &PlayerId| Player { id: id.clone(), name: cx.data.keyring.name_of(id).unwrap_or_default().to_owned() };
        Made {
            game: id.to_owned(),
            title: title.to_owned(),
            engine: engine.to_owned(),
            is_draft,
            is_added: added.is_some(),
            has_source: is_draft || added.is_some_and(|added| added.source().is_some()),
            given_to: gift.map(|gift| gift.partners.iter().map(player).collect()),
        }
    };
    let mut drafts = Vec::from_iter(cx.drafts.all());
    drafts.sort_by_key(|draft| std::cmp::Reverse(draft.changed_at));
    let others = games.values().filter(|added| cx.drafts.get(added.id()).is_none() && !is_a_surprise(added, cx));
    let others = others.map(|added| made(added.id(), added.title(), added.engine()));
    Found::Made(drafts.iter().map(|draft| made(&draft.id, &draft.title, &draft.engine)).chain(others).collect())
}

pub(crate) fn publish(id: &str, cx: &Context) -> Result<Outcome, Refusal> {
    let (game, source) = finished(id, cx)?;
    let (blob, stored) = source.to_blob();
    let provenance = Provenance { source: Some(stored), is_mine: true, giver: None };
    let addition = plan_without_a_file(game, provenance, cx);
    Ok(Outcome::NeedsWrite(LibraryChange::Add {
        addition,
        blobs: vec![blob],
        import: None,
        draft: Some(id.to_owned()),
    }))
}

/// It takes a table on this device alone, so that nobody else is shown it.
pub(crate) fn preview(
    id: &str,
    stage: usize,
    layout: Option<Layout>,
    tables: &mut Tables,
    cx: &mut Context,
) -> Result<(), Refusal> {
    let (game, _) = finished(id, cx)?;
    if !tables.hosting().is_ok_and(|it| matches!(it.seating, Seating::PassAndPlay | Seating::SideBySide)) {
        tables.one_device(layout, None, cx)?;
    }
    tables.hosting()?.host.preview(game, stage, &mut cx.data, cx.now)
}

fn finished(id: &str, cx: &Context) -> Result<(Game, GameSource), Refusal> {
    let mut source = cx.drafts.get(id).ok_or(MakerRefusal::NoDraft)?.source.clone();
    let game = source.check(|id| cx.blobs.has(id))?.game.ok_or(DeviceRefusal::GameHasErrors)?;
    Ok((game, source))
}

fn source_of<'a>(game: &str, cx: &'a Context) -> Result<&'a StoredSource, Refusal> {
    let added = cx.data.games().added().get(game).filter(|added| !is_a_surprise(added, cx));
    Ok(added.ok_or(DeviceRefusal::NotAdded)?.source().ok_or(MakerRefusal::NoSource)?)
}

fn is_a_surprise(added: &AddedGame, cx: &Context) -> bool {
    added.gift().is_some_and(|gift| !gift.is_mine) && !cx.data.is_won(added)
}
