//! Takes in what release `5b4fef8` stored: every unfinished game in `progress`, with `content-<id>` and `added-<id>`.
//!
//! Nothing is changed here. The first write stores it all anew and only then removes the old documents, so a migration
//! that is cut short simply happens again.

use std::sync::Arc;

use serde::Deserialize;
use two_keys_code::JoinCode;
use two_keys_rules::Game;
use two_keys_table::{Arrangement, SavedGame, UserData};

use super::documents::{FIRST_ADDED_PREFIX, Remembered, TableDocument};
use super::reader::{Reader, Source};
use crate::contacts::{Contacts, Route};
use crate::messages::{Contents, StorageNotice};

const PROGRESS: &str = "progress";
const CONTENT_PREFIX: &str = "content-";

#[derive(Default, Deserialize)]
struct Progress {
    table: Option<Remembered>,
    games: Vec<SavedGame>,
}

/// Returns the names of the documents that the first write makes obsolete.
pub(super) fn migrate<S: Source>(
    reader: &mut Reader<'_, S>,
    data: &mut UserData,
    contacts: &mut Contacts,
    table: &mut TableDocument,
) -> Result<Vec<String>, S::Error> {
    let mut obsolete = Vec::from_iter(reader.has(PROGRESS).then(|| PROGRESS.to_owned()));
    for name in reader.names_starting(FIRST_ADDED_PREFIX) {
        if let Some(game) = read_game(reader, &name, Contents::AddedGame)? {
            let addition = data.games().plan_addition(game, "");
            data.games_mut().add(addition);
            obsolete.push(name);
        }
    }

    let progress: Progress = reader.read(PROGRESS, Contents::Progress)?.unwrap_or_default();
    let mut games = progress.games;
    games.append(&mut table.unconverted);
    reader.discard_unused(CONTENT_PREFIX, |id| games.iter().any(|saved| saved.id() == id));
    for saved in games {
        let is_converted = data.saves().iter().any(|save| save.id() == saved.id());
        if is_converted || table.unconverted.iter().any(|kept| kept.id() == saved.id()) {
            continue;
        }
        let name = format!("{CONTENT_PREFIX}{}", saved.id());
        let game = read_game(reader, &name, Contents::UnfinishedGame)?;
        if game.is_none_or(|game| data.restore_game(&saved, game).is_err()) {
            reader.report(StorageNotice::UnplayableSave);
            table.unconverted.extend(reader.source.names().contains(&name).then_some(saved));
        }
    }

    if let Some(last) = progress.table.filter(|_| table.table.is_none()) {
        remember_partner(&last, contacts);
        table.table = Some(last);
    }
    Ok(obsolete)
}

fn read_game<S: Source>(
    reader: &mut Reader<'_, S>,
    name: &str,
    contents: Contents,
) -> Result<Option<Arc<Game>>, S::Error> {
    let Some(snapshot) = reader.read(name, contents.clone())? else { return Ok(None) };
    let game = Game::restore(snapshot)
        .inspect_err(|error| reader.report(StorageNotice::NeedsAnotherVersion { contents, cause: error.to_string() }));
    Ok(game.ok().map(Arc::new))
}

/// The last table is all that format 1 knew of any partner's device.
fn remember_partner(last: &Remembered, contacts: &mut Contacts) {
    match last {
        Remembered::Guest { code, host, .. } => {
            if let Ok(JoinCode { target, .. }) = code.parse() {
                contacts.met(&host.id, Route::to_app(target.pin, Some(code)));
            }
        }
        Remembered::Host { table, door, .. } => {
            let Some(partner) = table.players().nth(1).filter(|_| door.own_seats() > 0) else { return };
            // A pin is the first half of a fingerprint.
            let route = match door.device_at(1).and_then(|fingerprint| fingerprint.get(..fingerprint.len() / 2)) {
                Some(pin) => Route::App { pin: pin.to_owned(), code: None },
                None if table.arrangement == Arrangement::Apart => Route::Browser,
                None => Route::OneDevice,
            };
            contacts.met(&partner.id, route);
        }
    }
}
