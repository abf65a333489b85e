//! Judges a typed answer as a fair quizmaster would.
//!
//! What is plainly right opens a lock, and a near miss is free. Being free tells the players something, so each text
//! can be a near miss for only one of the candidates in the clues: trying them all costs as much as guessing.

mod extras;
mod fit;
mod fold;
mod judge;
mod language;
mod likeness;
mod mentions;
mod phrase;
mod question;
mod spelling;
#[cfg(test)]
mod tests;
mod time_of_day;
mod words;

pub use fold::fold;
pub(crate) use fold::readings;
pub use judge::same_answer;
pub use language::Language;
pub use mentions::Mentions;
pub use question::{Question, Verdict};
