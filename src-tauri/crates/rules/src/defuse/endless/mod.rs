//! Endless and practice games, played from a manual that is invented for them.

mod code;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use serde::Deserialize;
use ts_rs::TS;

use super::game::{ENGINE_NAME, Game, Level};
use super::modules::{Design, Kind};
use super::source::Strikes;
use crate::words::joined;
use crate::{ByRole, Generated, Header, Players, Refusal, Rng, RoleInfo, Theme, refusals};
use code::Code;

/// A difficulty sets the modules, count, time and strikes, and any of those that is given overrides it.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Options {
    /// From 1 to 5. The default is 3.
    difficulty: Option<usize>,
    /// The kinds of module that a device is drawn from.
    modules: Option<Vec<Kind>>,
    /// How many modules a device has, from 1 to 12.
    count: Option<usize>,
    /// From 30 to 3600.
    time_seconds: Option<usize>,
    /// The strike that ends the run, from 1 to 9.
    strikes: Option<usize>,
    /// One module and no time limit, in place of all the above.
    practice: Option<Kind>,
    /// The code of a manual to play with again. Without one, the manual is new.
    code: Option<String>,
}

refusals! {
    enum OptionsRefusal {
        OutOfRange { option: &'static str, min: usize, max: usize, value: usize } => ("bad-options", "defuse-refused-option"),
    }
}

/// A game with the manual of the code given, or a new one.
pub fn generate(options: Options, rng: &mut Rng) -> Result<Generated<Game>, Refusal> {
    let code = match options.code.as_deref().filter(|typed| !typed.trim().is_empty()) {
        Some(typed) => typed.parse()?,
        None => Code::random(rng),
    };
    let difficulty = within(options.difficulty.unwrap_or(3), 1..=PRESETS.len(), "difficulty")?;
    let (header, level) = match options.practice {
        Some(kind) => practice(kind),
        None => endless(&options, difficulty)?,
    };
    let game = Game {
        design: Design::invent(&mut code.rng()),
        levels: vec![level],
        speed_up_per_strike: Strikes::default().speed_up_per_strike,
        manual: String::new(),
        code: Some(code.to_string()),
        written_manual: OnceLock::new(),
    };
    Ok(Generated { header, game, endless: true })
}

struct Preset {
    /// How many of [`Kind::ALL`] are drawn from.
    kinds: usize,
    count: usize,
    seconds: usize,
    strikes: usize,
}

const PRESETS: [Preset; 5] = [
    Preset { kinds: 3, count: 2, seconds: 240, strikes: 3 },
    Preset { kinds: 4, count: 3, seconds: 300, strikes: 3 },
    Preset { kinds: 6, count: 4, seconds: 390, strikes: 3 },
    Preset { kinds: 6, count: 5, seconds: 390, strikes: 2 },
    Preset { kinds: 6, count: 6, seconds: 390, strikes: 1 },
];

fn endless(options: &Options, difficulty: usize) -> Result<(Header, Level), Refusal> {
    let preset = &PRESETS[difficulty - 1];
    let kinds: BTreeSet<Kind> =
        options.modules.as_deref().unwrap_or(&Kind::ALL[..preset.kinds]).iter().copied().collect();
    within(kinds.len(), 1..=Kind::ALL.len(), "modules")?;
    let count = within(options.count.unwrap_or(preset.count), 1..=12, "count")?;
    let seconds = within(options.time_seconds.unwrap_or(preset.seconds), 30..=3600, "timeSeconds")?;
    let strikes = within(options.strikes.unwrap_or(preset.strikes), 1..=9, "strikes")?;

    // Streaks are kept by id, and only runs on the same terms can be compared.
    let is_preset = kinds.iter().eq(&Kind::ALL[..preset.kinds])
        && (count, seconds, strikes) == (preset.count, preset.seconds, preset.strikes);
    let (id, title) = if is_preset {
        (format!("tick-tock-endless-{difficulty}"), format!("Endless, difficulty {difficulty}"))
    } else {
        let kinds: String = kinds.iter().map(|&kind| format!("{:x}", kind as usize)).collect();
        (format!("tick-tock-custom-{kinds}-{count}-{seconds}-{strikes}"), "Endless, your way".to_owned())
    };
    let intro = "The boxes keep coming, and this manual is still warm from the printer: nobody has read these rules \
                 before.\n\n**{A}** has the box. **{B}** has the manual, which stays the same all run. How many can you \
                 make safe in a row?";
    let level = Level {
        id: "endless".to_owned(),
        title,
        time_seconds: Some(seconds as u32),
        modules: kinds.into_iter().collect(),
        draw: Some(count),
        max_strikes: strikes,
        key_name: None,
    };
    let mut header = header(id, "Tick Tock: Endless", difficulty, intro);
    if !is_preset {
        let kinds = joined(level.modules.iter().map(|kind| kind.title()), ", ");
        header.tagline = format!("{} · {kinds}", level.stage().brief);
    }
    Ok((header, level))
}

fn practice(kind: Kind) -> (Header, Level) {
    let intro = "One module at a time, and no hurry. The timer counts up, so that a held button has digits to wait \
                 for.\n\n**{A}** has the box. **{B}** has its page of the manual.";
    let level = Level {
        id: "practice".to_owned(),
        title: format!("{} practice", kind.title()),
        modules: vec![kind],
        max_strikes: Strikes::default().max,
        ..Level::default()
    };
    (header("tick-tock-practice".to_owned(), "Tick Tock: Practice", 1, intro), level)
}

fn header(id: String, title: &str, difficulty: usize, intro: &str) -> Header {
    Header {
        id,
        engine: ENGINE_NAME.to_owned(),
        category: "co-op".to_owned(),
        title: title.to_owned(),
        tagline: "A manual that nobody has read before.".to_owned(),
        estimated_minutes: 15,
        difficulty: difficulty as u8,
        players: Players::default(),
        theme: Theme { heading_font: "JetBrains Mono".to_owned(), ..Theme::new("#66763c", "#ffcc00", "#0c0d0a") },
        roles: ByRole {
            a: RoleInfo::new("Technician", "You have the box. Say what you see."),
            b: RoleInfo::new("Expert", "You have the manual. Its rules were made up for this run, so read with care."),
        },
        intro: intro.to_owned(),
    }
}

/// `option` is its name in [`Options`].
fn within(value: usize, range: RangeInclusive<usize>, option: &'static str) -> Result<usize, Refusal> {
    if !range.contains(&value) {
        return Err(OptionsRefusal::OutOfRange { option, min: *range.start(), max: *range.end(), value }.into());
    }
    Ok(value)
}
