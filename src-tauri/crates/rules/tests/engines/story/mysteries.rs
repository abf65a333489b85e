//! Dealt mysteries, checked from what the two screens say by code that shares nothing with the dealer.

mod accusation;
mod chapters;
mod fairness;
mod playing;
mod prose;
mod reading;
mod turns;
mod worlds;
