//! Second evenings: the other partner hosts, a phone is replaced, a game is played in two places.

mod added_games;
mod cost;
mod identity;
mod limits;
mod meeting;
mod migration;
mod one_device;
mod saves;
