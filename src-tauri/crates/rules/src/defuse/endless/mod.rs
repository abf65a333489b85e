//! Endless and practice games, played from a manual that is invented for them.

mod code;
mod options;
mod run;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use super::game::{ENGINE_NAME, Game, Level};
use super::modules::{Design, Kind};
use super::source::Strikes;
use crate::words::joined;
use crate::{ByRole, Generated, Header, Message, Players, Refusal, Rng, RoleInfo, Theme, refusals};
use code::Code;
pub use options::Options;
use run::{Pool, Run};

refusals! {
    enum ManualRefusal {
        NoPage { title: Message } => ("bad-code", "defuse-refused-code-has-no-page"),
    }
}

/// A game with the manual of the code given, or a new one.
pub fn generate(options: Options, rng: &mut Rng) -> Result<Generated<Game>, Refusal> {
    let typed = options.code()?;
    let difficulty = options.difficulty()?;
    let (header, level) = match options.practice {
        Some(kind) => practice(kind),
        None => endless(options.run()?, difficulty),
    };
    let live_kind = level.modules.iter().find(|kind| kind.is_live());
    let code = typed.unwrap_or_else(|| Code::random(live_kind.is_some(), rng));
    let mut design = Design::invent(&mut code.rng());
    if !code.is_live() {
        if let Some(kind) = live_kind {
            return Err(ManualRefusal::NoPage { title: kind.title() }.into());
        }
        design.remove_live_kinds();
    }
    let game = Game {
        design,
        levels: vec![level],
        speed_up_per_strike: Strikes::default().speed_up_per_strike,
        manual: String::new(),
        code: Some(code.to_string()),
        written_manual: OnceLock::new(),
    };
    Ok(Generated { header, game, endless: true })
}

fn endless(run: Run, difficulty: usize) -> (Header, Level) {
    // Streaks are kept by id, and only runs on the same terms can be compared.
    let preset_pool = Pool::ALL.into_iter().find(|&pool| run == Run::preset(difficulty, pool));
    let Run { kinds, count, seconds, strikes } = run;
    let (id, title) = if let Some(pool) = preset_pool {
        let (suffix, name) = match pool {
            Pool::FirstSix => ("", "Endless"),
            Pool::All => ("-all", "Endless, all hands"),
            Pool::OneScreen => ("-one-screen", "Endless, all hands in turn"),
        };
        (format!("tick-tock-endless-{difficulty}{suffix}"), format!("{name}, difficulty {difficulty}"))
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
    if preset_pool.is_none() {
        let kinds = joined(level.modules.iter().map(|kind| kind.title()), ", ");
        header.tagline = format!("{} · {kinds}", level.stage().brief);
    }
    (header, level)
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
