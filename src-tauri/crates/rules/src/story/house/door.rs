//! Which file and which locks make each door, and how they become one story.

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::dealer::Dealer;
use super::locks::{claims, hooks, pantry, pins, search, sluices, street, voyage, weights};
use super::messages::HouseRefusal;
use super::ring::{HeldKey, Ring};
use super::words::{Words, fill};
use crate::Grade;
use crate::engine::seeded;

/// How many keys each door takes.
pub const DOORS: [usize; 4] = [5, 15, 30, 60];

/// Deals the slots of one stage.
type Lock = fn(&mut Dealer<'_>) -> Value;

/// Each door's, in the order of its stages.
const LOCKS: [&[Lock]; 4] = [
    &[hooks::deal, pantry::deal],
    &[voyage::deal, weights::deal],
    &[pins::deal, claims::deal],
    &[sluices::deal, search::deal, street::deal],
];

static COMMON: LazyLock<Value> = LazyLock::new(|| parse(include_str!("../../../../../../content/house/common.yaml")));
static FILES: [LazyLock<Value>; 4] = [
    LazyLock::new(|| parse(include_str!("../../../../../../content/house/door-1.yaml"))),
    LazyLock::new(|| parse(include_str!("../../../../../../content/house/door-2.yaml"))),
    LazyLock::new(|| parse(include_str!("../../../../../../content/house/door-3.yaml"))),
    LazyLock::new(|| parse(include_str!("../../../../../../content/house/door-4.yaml"))),
];

fn parse(file: &str) -> Value {
    serde_yaml::from_str(file).unwrap_or_default()
}

/// A door's file with every slot filled.
pub(super) fn story(door: usize, keys: &[HeldKey], utc_offset_minutes: i32, seed: u64) -> Result<Value, HouseRefusal> {
    let index = door.checked_sub(1).filter(|&index| index < DOORS.len()).ok_or(HouseRefusal::NoSuchDoor)?;
    let needed = DOORS[index];
    if keys.len() < needed {
        return Err(HouseRefusal::TooFewKeys { needed, held: keys.len() });
    }
    let file = &*FILES[index];
    let words = Words::new(&file["lines"], &COMMON["lines"]);
    let ring = Ring::new(keys, needed, utc_offset_minutes, words);
    let noticed = noticed(&ring, words);
    let first_new = DOORS[..index].last().copied().unwrap_or(0);
    let mut dealer = Dealer { keys: &ring.keys, first_new, words, rng: seeded(seed, door as u64) };

    let dealt: Vec<_> = LOCKS[index].iter().map(|deal| deal(&mut dealer)).collect();
    let chapters = file["chapters"].as_array().into_iter().flatten().zip(&dealt);
    let header = file.as_object().into_iter().flatten();
    let header = header.filter(|(name, _)| !["chapters", "finale", "lines"].contains(&name.as_str()));
    let mut story = Value::Object(header.map(|(name, value)| (name.clone(), fill(value, &[&noticed]))).collect());
    story["chapters"] = chapters.map(|(chapter, slots)| fill(chapter, &[slots, &noticed])).collect();
    // The endings have the last lock's slots, whether that is the finale's own or a chapter's.
    story["finale"] = fill(&file["finale"], &[&dealt[dealt.len() - 1], &noticed]);
    Ok(story)
}

/// The slots that any of a door's prose may use.
fn noticed(ring: &Ring, words: Words<'_>) -> Value {
    let (first, opener) = (&ring.keys[0], &ring.keys[ring.keys.len() - 1]);
    // The latest of the dullest, so that each door tends to pick another.
    let dullest = ring.keys.iter().rev().min_by_key(|key| key.grade).unwrap_or(first);
    let remark = if dullest.grade == Grade::Gold { "all-gold" } else { "not-gold" };
    json!({
        "count": ring.count,
        "first": first.mention,
        "first_game": first.game,
        "first_when": first.when,
        "opener": opener.mention,
        "opener_game": opener.game,
        "opener_when": opener.when,
        "remark": words.line(remark, json!({ "key": dullest.mention, "metal": dullest.metal })),
    })
}
