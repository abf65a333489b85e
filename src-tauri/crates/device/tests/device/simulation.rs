//! Two real devices play every engine while frames are lost, delayed and repeated and either device is killed.
//! `TWO_KEYS_SEEDS` sets how many evenings each engine gets in each test, or which, as `10..12`.

mod careful;
mod careless;
mod evening;
mod promises;
mod weeks;

fn seeds(usually: u64) -> std::ops::Range<u64> {
    let usually = if std::env::var_os("THOROUGH").is_some() { usually * 2 } else { usually };
    let Ok(seeds) = std::env::var("TWO_KEYS_SEEDS") else { return 0..usually };
    let (first, end) = seeds.split_once("..").unwrap_or(("0", &seeds));
    first.parse().unwrap()..end.parse().unwrap()
}
