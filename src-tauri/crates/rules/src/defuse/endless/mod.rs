//! Endless and practice games, played from a manual that is invented for them.

mod code;
mod daily;
mod options;
mod run;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use super::game::{ENGINE_NAME, Game, Level};
use super::modules::{Design, Kind};
use super::source::Strikes;
use crate::words::{joined, worded};
use crate::{ByRole, Generated, Header, Message, Players, Refusal, Rng, RoleInfo, Theme, messages, refusals};
use code::Code;
pub use daily::daily;
pub use options::Options;
use run::{Pool, Run};

messages! {
    enum HeaderText {
        Endless => "defuse-endless-title",
        EndlessIntro => "defuse-endless-intro",
        PresetLevel { pool: &'static str, difficulty: usize } => "defuse-endless-level",
        CustomLevel => "defuse-endless-level-custom",
        Practice => "defuse-practice-title",
        PracticeIntro => "defuse-practice-intro",
        PracticeLevel { title: Message } => "defuse-practice-level",
        Tagline => "defuse-endless-tagline",
        Technician => "defuse-technician",
        TechnicianBlurb => "defuse-technician-blurb",
        Expert => "defuse-expert",
        ExpertBlurb => "defuse-expert-blurb",
    }
}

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
    if let Some(kind) = live_kind.filter(|_| !code.is_live()) {
        return Err(ManualRefusal::NoPage { title: kind.title() }.into());
    }
    Ok(Generated { header, game: with_manual(code, level), endless: true })
}

fn with_manual(code: Code, level: Level) -> Game {
    let mut design = Design::invent(&mut code.rng());
    if !code.is_live() {
        design.remove_live_kinds();
    }
    Game {
        design,
        levels: vec![level],
        speed_up_per_strike: Strikes::default().speed_up_per_strike,
        manual: String::new(),
        code: Some(code.to_string()),
        written_manual: OnceLock::new(),
    }
}

fn endless(run: Run, difficulty: usize) -> (Header, Level) {
    // Streaks are kept by id, and only runs on the same terms can be compared.
    let preset_pool = Pool::ALL.into_iter().find(|&pool| run == Run::preset(difficulty, pool));
    let Run { kinds, count, seconds, strikes } = run;
    let (id, title) = if let Some(pool) = preset_pool {
        let (suffix, pool) = match pool {
            Pool::FirstSix => ("", "firstSix"),
            Pool::All => ("-all", "all"),
            Pool::OneScreen => ("-one-screen", "oneScreen"),
        };
        (format!("tick-tock-endless-{difficulty}{suffix}"), HeaderText::PresetLevel { pool, difficulty })
    } else {
        let kinds: String = kinds.iter().map(|&kind| format!("{:x}", kind as usize)).collect();
        (format!("tick-tock-custom-{kinds}-{count}-{seconds}-{strikes}"), HeaderText::CustomLevel)
    };
    let level = Level {
        id: "endless".to_owned(),
        title: worded(title),
        time_seconds: Some(seconds as u32),
        modules: kinds.into_iter().collect(),
        draw: Some(count),
        max_strikes: strikes,
        key_name: None,
    };
    let mut header = header(id, HeaderText::Endless.into(), difficulty, HeaderText::EndlessIntro.into());
    if preset_pool.is_none() {
        let kinds = joined(level.modules.iter().map(|kind| kind.title()), ", ");
        header.tagline = format!("{} · {kinds}", level.stage().brief);
    }
    (header, level)
}

fn practice(kind: Kind) -> (Header, Level) {
    let level = Level {
        id: "practice".to_owned(),
        title: worded(HeaderText::PracticeLevel { title: kind.title() }),
        modules: vec![kind],
        max_strikes: Strikes::default().max,
        ..Level::default()
    };
    (header("tick-tock-practice".to_owned(), HeaderText::Practice.into(), 1, HeaderText::PracticeIntro.into()), level)
}

fn header(id: String, title: Message, difficulty: usize, intro: Message) -> Header {
    Header {
        id,
        engine: ENGINE_NAME.to_owned(),
        category: "co-op".to_owned(),
        title: worded(title),
        tagline: worded(HeaderText::Tagline),
        estimated_minutes: 15,
        difficulty: difficulty as u8,
        players: Players::default(),
        theme: Theme { heading_font: "JetBrains Mono".to_owned(), ..Theme::new("#66763c", "#ffcc00", "#0c0d0a") },
        roles: ByRole {
            a: RoleInfo::new(&worded(HeaderText::Technician), &worded(HeaderText::TechnicianBlurb)),
            b: RoleInfo::new(&worded(HeaderText::Expert), &worded(HeaderText::ExpertBlurb)),
        },
        intro: worded(intro),
    }
}
