//! Drafts, photos and gifts, between devices.

mod drafts;
mod gifts;
mod photos;
mod workbench;
