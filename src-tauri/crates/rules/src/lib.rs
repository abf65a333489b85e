//! The rules of every Two Keys game, and the loader that turns a YAML file into a [`Game`].
//!
//! Nothing here touches a clock, a file, a socket or the system's entropy. Time and seeds come from the caller.

mod attempt;
mod bits;
mod day;
mod editions;
mod engine;
mod erased;
mod extras;
mod game;
mod game_refusal;
mod grade;
mod header;
mod index;
mod library;
mod markdown;
mod media;
mod message;
mod registry;
mod role;
mod script;
mod stage;
mod tonight;
mod wording;
mod words;

pub mod load;
pub mod schema;
pub mod typed;
pub mod typescript;

pub use attempt::{Attempt, Terms};
pub use day::Day;
pub use engine::{Clock, Deal, Engine, Generated, Keepsake, Moment, Previous, Rng, Seen, Status, Unlinked};
pub use extras::{Extras, Gift, Letter};
pub use game::{Attachments, Game, Snapshot};
pub use grade::{Cause, Deduction, Grade};
pub use header::{Header, Players, RoleInfo, Theme};
pub use index::{BUILT_IN_FILES, built_in_translations, fresh_index};
pub use library::Library;
pub use media::{MAX_MEDIA_FILES, MAX_MEDIA_MEGABYTES, Media, MediaFile, MediaFiles, MediaProblem, SKETCH_SIDE};
#[doc(hidden)]
pub use message::assert_catalogued;
pub use message::{Argument, Conjunction, Locale, Message, Refusal};
pub use registry::{ENGINES, Registered, engine_named};
pub use role::{ByRole, Names, Role};
pub use script::is_blank;
pub use stage::Stage;
pub use tonight::Tonight;
pub use wording::{TextKey, Wording};

// The engines, a folder each.
pub mod defuse;
pub mod labyrinth;
pub mod story;
pub mod sync;
pub mod till;
