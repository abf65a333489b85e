//! Deals a case: first the truth, then evidence that fixes it only when both halves are put together.
//!
//! Nothing here has words. People and things are positions in a setting's lists.

mod accusation;
mod case;
mod evidence;
mod fact;
mod kind;
mod liar;
mod lineup;
mod motives;
mod odds;
mod pare;
mod plan;
mod puzzle;
mod reader;
mod rota;
mod solver;
mod steps;
mod times;
mod trail;

pub(super) use accusation::{Defence, Plea};
pub(super) use case::{Case, Scene};
pub(super) use fact::{Fact, PLAN_WIDTH};
pub(super) use kind::Kind;
pub(super) use liar::Liar;
pub(super) use lineup::{Feature, Glimpse, Lineup};
pub(super) use motives::{Gossip, Talk};
pub(super) use plan::{Earshot, Jigsaw};
pub(super) use puzzle::{Lead, Puzzle, Said, Step, Stock};
pub(super) use times::Times;
pub(super) use trail::{Change, Trail};
