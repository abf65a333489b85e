//! Checks a game file that the owner has chosen, and changes the library once the store has changed.

use std::sync::Arc;

use two_keys_bundle::{EXTENSION, MAX_BUNDLE_BYTES, Opened, is_bundle, open_bundle};
use two_keys_rules::load::{Checked, Diagnostic, Loaded, Severity, load_with_media, text_of};
use two_keys_rules::{Game, MediaFiles, MediaProblem, Refusal};
use two_keys_table::{Addition, Provenance};

use crate::blobs::Blob;
use crate::command::unreadable;
use crate::context::Context;
use crate::messages::{DeviceRefusal, MakerRefusal};
use crate::outcome::LibraryChange;
use crate::screen::Screen;
use crate::source::{GameSource, guarded};
use crate::{Found, Import};

/// `beside` are the files that were chosen with it, by name.
pub(crate) fn check(
    file: &str,
    base64: &str,
    beside: &MediaFiles,
    screen: &mut Screen,
    cx: &Context,
) -> Result<LibraryChange, Refusal> {
    let too_large = MakerRefusal::FileTooLarge { megabytes: MAX_BUNDLE_BYTES / 1_000_000 };
    let bytes = decode(base64, MAX_BUNDLE_BYTES)?.ok_or(too_large)?;
    let (checked, source, mut blobs) = guarded(|| match is_bundle(file, &bytes) {
        true => from_bundle(open_bundle(&bytes)),
        false => from_yaml(&bytes, beside, cx),
    })?;
    let Loaded { game, diagnostics } = checked.into();
    let mut import =
        Import { file: file.to_owned(), game: game.as_ref().map(|game| game.id().to_owned()), diagnostics };
    let Some(game) = game else {
        screen.import = Some(import);
        screen.mark_stale();
        return Err(DeviceRefusal::GameHasErrors.into());
    };
    let gift = game.extras().gift.as_ref();
    // A gift with the owner's name on its tag is theirs to give, wherever they wrote it.
    let is_mine = gift.is_some_and(|gift| gift.from.trim().to_lowercase() == cx.profile.player.name.to_lowercase());
    if gift.is_some() && !is_mine {
        // A warning may quote a title or an answer.
        import.diagnostics.clear();
    }
    let (blob, stored) = source.to_blob();
    blobs.push(blob);
    let provenance = Provenance { source: Some(stored), is_mine, giver: None };
    let addition = cx.data.games().plan_addition_from(Arc::new(game), file, provenance);
    if let Some(title) = &addition.displaces {
        let id = addition.game.id();
        import.diagnostics.push(Diagnostic {
            severity: Severity::Warning,
            line: 1,
            column: 1,
            message: format!("“{title}” has the id `{id}` too, so this game takes its place in the library."),
            fix: "Their keys and unfinished games are kept apart. To have both, give this one another `id`.".to_owned(),
        });
    }
    Ok(LibraryChange::Add { addition, blobs, import: Some(import), draft: None })
}

/// For a game that has not come as a file. It takes the name of the last file with its id, and so counts as an edit of it.
pub(crate) fn plan_without_a_file(game: Game, provenance: Provenance, cx: &Context) -> Addition {
    let games = cx.data.games();
    let file = games.file_of(game.id()).map_or_else(|| format!("{}.{EXTENSION}", game.id()), str::to_owned);
    games.plan_addition_from(Arc::new(game), &file, provenance)
}

/// `None` if it plainly holds more than `limit` bytes.
pub(crate) fn decode(base64: &str, limit: usize) -> Result<Option<Vec<u8>>, DeviceRefusal> {
    // Line breaks may add a little to the four characters for three bytes.
    let is_within = base64.len() <= limit / 10 * 14;
    is_within.then(|| data_encoding::BASE64_MIME.decode(base64.as_bytes()).map_err(unreadable)).transpose()
}

pub(crate) fn apply(change: LibraryChange, screen: &mut Screen, cx: &mut Context) -> Option<Found> {
    match change {
        LibraryChange::Add { addition, blobs, import, draft } => {
            blobs.into_iter().for_each(|blob| cx.blobs.note_stored(blob));
            cx.data.games_mut().add(addition);
            screen.import = import;
            if let Some(draft) = draft {
                cx.drafts.remove(&draft);
            }
        }
        LibraryChange::Remove(id) => {
            cx.data.games_mut().remove(&id);
            screen.import = None;
        }
        LibraryChange::Store(blob, found) => {
            cx.blobs.note_stored(blob);
            return found;
        }
    }
    None
}

fn from_bundle(
    Opened { checked, text, files, attachments, translations, .. }: Opened,
) -> (Checked, GameSource, Vec<Blob>) {
    (
        checked,
        GameSource { text, files, translations },
        attachments.into_values().map(|bytes| Blob::of(&bytes)).collect(),
    )
}

/// A file picker gives names and no folders, so a path is matched by its last part.
fn from_yaml(bytes: &[u8], beside: &MediaFiles, cx: &Context) -> (Checked, GameSource, Vec<Blob>) {
    let mut files = MediaFiles::new();
    let checked = load_with_media(bytes, &mut |path| {
        let name = path.rsplit(['/', '\\']).next().unwrap_or_default().trim().to_lowercase();
        let file = beside.iter().find(|(chosen, file)| chosen.to_lowercase() == name && cx.blobs.has(&file.id));
        let (_, file) = file.ok_or(MediaProblem::Missing)?;
        files.insert(path.to_owned(), file.clone());
        Ok(file.clone())
    });
    let text = if checked.game.is_some() { text_of(bytes) } else { String::new() };
    (checked, GameSource { text, files, ..GameSource::default() }, Vec::new())
}
