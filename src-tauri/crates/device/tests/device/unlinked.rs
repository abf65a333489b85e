//! Two devices with no link, whose owners pass on only what can be said aloud.

mod cellar;
mod codes;
mod conformance;
mod meeting;
mod step;
