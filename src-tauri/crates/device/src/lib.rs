//! A whole device as a state machine: hosting, admission, joining, redialling, what to save and when, and the
//! [`State`] that a screen shows.
//!
//! It has no I/O, clock or entropy of its own. A driver [`load`]s what was stored, opens a [`Device`], and loops:
//!
//! 1. Carry out each [`Effect`] from [`Device::poll_effect`], in order.
//! 2. Wait for something to happen, or until [`Device::poll_timeout`].
//! 3. Give it to [`Device::handle`] as an [`Input`], with the time.
//!
//! A driver makes no decisions, so the native app and the simulation behave alike.

mod added_games;
mod blobs;
mod callers;
mod command;
mod commands;
mod contacts;
mod context;
mod device;
mod dispatch;
mod drafts;
mod effect;
mod found;
mod greeting;
mod hosting;
mod input;
mod internet;
mod joining;
mod keyring_transfer;
mod link;
mod mailable_json;
mod making;
mod media;
mod meeting;
mod messages;
mod network;
mod new_player;
mod outcome;
mod port;
mod returning;
mod screen;
mod source;
mod state;
mod storage;
mod system_error;
mod tables;
mod traffic;
mod typescript;
mod unlinked;

pub use command::{DeviceCommand, Layout};
pub use device::{Device, Setup};
pub use effect::{ConnectionId, Effect};
pub use found::{Finding, Found, Made};
pub use input::{Credentials, DialFailure, Input, Reply};
pub use internet::InternetSetup;
pub use link::{InternetStatus, Invitation, Knock, Link, LinkRoute, LinkStatus, Seating};
pub use port::Port;
pub use source::GameSource;
pub use state::{
    Contact, Export, GiftOffer, Import, LastTable, List, Notice, Settings, State, Update, Way, WholeStates,
};
pub use storage::{Change, Document, Reading, Source, Stored, Version, Write, load};
pub use system_error::{cause, remedy};
pub use two_keys_code::{RelayDial, RelayHost};
pub use two_keys_table::Now;
pub use typescript::typescript;
