//! What a pair gather over many evenings: their journal, tonight's games and the house.

mod calendar;
mod house;
mod journal;
mod tonight;
mod variety;
