//! Checks a game file that the owner has chosen, and changes the library once the store has changed.

use std::panic::catch_unwind;
use std::sync::Arc;

use two_keys_rules::Refusal;
use two_keys_rules::load::{Diagnostic, Severity, load};

use crate::Import;
use crate::command::unreadable;
use crate::context::Context;
use crate::messages::DeviceRefusal;
use crate::outcome::LibraryChange;
use crate::screen::Screen;

pub(crate) fn check(file: &str, base64: &str, screen: &mut Screen, cx: &Context) -> Result<LibraryChange, Refusal> {
    let bytes = data_encoding::BASE64_MIME.decode(base64.as_bytes()).map_err(unreadable)?;
    // A fault in the loader must not cost the game that is on the table.
    let loaded = catch_unwind(|| load(&bytes)).map_err(|_| DeviceRefusal::Uncheckable)?;
    let game = loaded.game.as_ref().map(|game| game.id().to_owned());
    let mut import = Import { file: file.to_owned(), game, diagnostics: loaded.diagnostics };
    let Some(game) = loaded.game else {
        screen.import = Some(import);
        screen.mark_stale();
        return Err(DeviceRefusal::GameHasErrors.into());
    };
    let addition = cx.data.games().plan_addition(Arc::new(game), file);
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
    Ok(LibraryChange::Add(addition, import))
}

pub(crate) fn apply(change: LibraryChange, screen: &mut Screen, cx: &mut Context) {
    screen.import = match change {
        LibraryChange::Add(addition, import) => {
            cx.data.games_mut().add(addition);
            Some(import)
        }
        LibraryChange::Remove(id) => {
            cx.data.games_mut().remove(&id);
            None
        }
    };
}
