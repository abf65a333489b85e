//! Two real devices play every engine while frames are lost, delayed and repeated and either device is killed.
//! `TWO_KEYS_SEEDS` sets how many evenings each engine gets in each test.

mod careful;
mod careless;
mod evening;
mod promises;
mod weeks;

fn seeds(usually: u64) -> std::ops::Range<u64> {
    0..std::env::var("TWO_KEYS_SEEDS").map_or(usually, |seeds| seeds.parse().unwrap())
}
