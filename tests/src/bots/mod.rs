//! Players that see only the two views. A new engine adds its module here, and its kit to [`KITS`].

pub mod defuse;
mod kit;
pub mod labyrinth;
pub mod story;
pub mod sync;
pub mod till;

pub use kit::{Bot, Kit, Step};

/// Every engine's kit.
#[rustfmt::skip]
pub static KITS: &[Kit] = &[
    story::KIT,
    defuse::KIT,
    sync::KIT,
    till::KIT,
    labyrinth::KIT,
];

/// Panics if the engine has none.
pub fn kit_for(engine: &str) -> &'static Kit {
    KITS.iter().find(|kit| kit.engine == engine).unwrap_or_else(|| panic!("the {engine} engine has no bot"))
}
