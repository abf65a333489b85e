//! A whole save on its way to the device that hosts. No other device is ever sent one.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use two_keys_rules::{Game, Names, Role, Snapshot};

use crate::packing::{PIECE_BYTES, pack, unpack};
use crate::{Content, Save, SavedGame, ToHost, UserData};

/// The most that a host takes of one, packed.
pub(crate) const MAX_PARCEL_BYTES: usize = 2 << 20;
/// The most that it may hold apart from its content: an engine's state, and two full sets of notes.
const MAX_SAVED_BYTES: usize = 512 * 1024;

#[derive(Serialize, Deserialize)]
struct Parcel {
    saved: SavedGame,
    content: Snapshot,
}

/// With no save, there is one empty piece, which the host cannot open.
pub(crate) fn pieces(save: Option<&Save>) -> Vec<ToHost> {
    let parcel = |save: &Save| Some(Parcel { saved: save.saved(), content: save.content().game().ok()?.snapshot() });
    let packed = save.and_then(parcel).as_ref().map(pack).unwrap_or_default();
    let (mut rest, mut pieces) = (packed.as_str(), Vec::new());
    loop {
        // Base 64 is ASCII, so it splits anywhere.
        let (text, after) = rest.split_at(rest.len().min(PIECE_BYTES));
        pieces.push(ToHost::SavePiece { text: text.to_owned(), is_last: after.is_empty() });
        if after.is_empty() {
            return pieces;
        }
        rest = after;
    }
}

/// `None` unless this release can show it to both roles. The copy is stored under `id`.
pub(crate) fn open(packed: &str, id: String, data: &UserData) -> Option<Save> {
    let Parcel { mut saved, content } = unpack(packed).ok()?;
    if serde_json::to_vec(&saved).ok()?.len() > MAX_SAVED_BYTES {
        return None;
    }
    // The engines trust their content, and this was never checked here.
    let try_out = || {
        let game = Game::restore(content).ok()?;
        let attempt = game.restore_attempt(&saved.state).ok()?;
        for role in Role::BOTH {
            attempt.view(role, &Names::default());
        }
        Some(Content::of(Arc::new(game)))
    };
    let content = catch_unwind(AssertUnwindSafe(try_out)).ok()??;
    (saved.record.setup.id, saved.record.is_foreign) = (id, true);
    Some(Save::new(saved, data.share(content)))
}
