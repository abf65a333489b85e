//! A table for two: who sits where, which phase the game is in, and what each seat is told.
//!
//! The [`Host`] holds the only game state. Every seat, the host's own included, is a [`Guest`] that sends it
//! [`ToHost`] messages and draws the [`ToSeat`] messages that come back. Neither does any I/O or reads a clock,
//! so tests can join them in memory and break the wire between them at will.

mod content;
mod deprecated;
mod door;
mod frame;
mod games;
mod gift;
mod guest;
mod history;
mod host;
mod journal;
mod keyring;
mod legs;
mod now;
mod packing;
mod parcel;
mod player;
mod protocol;
mod record;
mod refusal;
mod resuming;
mod save;
mod session;
mod sharing;
mod shelf;
mod small_map;
mod specials;
mod transfer;
mod unlinked;
mod user_data;
mod view;

pub use content::Content;
#[expect(deprecated, reason = "this is where the old names are exported")]
pub use deprecated::Belongings;
pub use door::{Caller, Door, Verdict};
pub use games::{AddedGame, Addition, Games, Origin, Provenance, StoredSource};
pub use gift::HeldGift;
pub use guest::{Guest, GuestEvent, MAX_KEPT_COMMANDS};
pub use history::History;
pub use host::{Arrangement, Host, Peer, Reach, SaveMark, SavedTable};
pub use journal::entries::KeptAnswer;
pub use journal::evenings::{Evening, GamePlayed, KeptPrompt};
pub use keyring::{Keyring, Pair};
pub use now::Now;
pub use player::{Player, PlayerId};
pub use protocol::{
    Ability, Board, Hello, MAX_COMMAND_BYTES, MAX_COMMAND_DEPTH, PROTOCOL, Pass, SeatCommand, Stamp, ToHost, ToSeat,
};
pub use record::SavedGame;
pub use refusal::CommandRefusal;
pub use save::{Save, SaveSummary};
pub use sharing::Sharing;
pub use specials::{HouseDoor, Specials};
pub use transfer::{GiftNote, Transfer};
pub use unlinked::FoundDeal;
pub use user_data::UserData;
pub use view::{
    Award, Card, GiftCard, Key, KeySlot, PauseCause, Phase, Play, Resume, SaveChoice, SeatView, StageInfo, Streak,
    UnlinkedPlay,
};

/// A seat's position at the table: 0 or 1.
pub type SeatIndex = usize;

/// After this many milliseconds without a word, the other end counts as away.
pub const SILENCE_MS: u64 = 2500;
/// The most that it is stretched to on a slow network.
pub const MAX_SILENCE_MS: u64 = 8000;
/// How many round trips a silence may last, where that is longer than [`SILENCE_MS`].
pub const SILENT_ROUND_TRIPS: u64 = 6;

/// How long the other end may be silent before it counts as away.
pub fn patience_ms(round_trip_ms: u64) -> u64 {
    round_trip_ms.saturating_mul(SILENT_ROUND_TRIPS).clamp(SILENCE_MS, MAX_SILENCE_MS)
}
