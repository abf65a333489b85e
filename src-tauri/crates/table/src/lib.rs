//! A table for two: who sits where, which phase the game is in, and what each seat is told.
//!
//! The [`Host`] holds the only game state. Every seat, the host's own included, is a [`Guest`] that sends it
//! [`ToHost`] messages and draws the [`ToSeat`] messages that come back. Neither does any I/O or reads a clock,
//! so tests can join them in memory and break the wire between them at will.

mod belongings;
mod door;
mod guest;
mod host;
mod keyring;
mod player;
mod protocol;
mod session;
mod view;

pub use belongings::Belongings;
pub use door::{Caller, Door, Verdict};
pub use guest::{Guest, GuestEvent};
pub use host::{Arrangement, Host, Now, Reach, SaveMark, SavedTable};
pub use keyring::{History, Keyring, Pair};
pub use player::{Player, PlayerId};
pub use protocol::{Hello, PROTOCOL, Pass, SeatCommand, Stamp, ToHost, ToSeat};
pub use session::SavedGame;
pub use view::{Award, Card, Key, KeySlot, PauseCause, Phase, Play, Resume, SeatView, StageInfo, Streak};

/// A seat's position at the table: 0 or 1.
pub type SeatIndex = usize;

/// After this many milliseconds without a word, the other end counts as away.
pub const SILENCE_MS: u64 = 2500;
