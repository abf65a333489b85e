//! The game of one date: a single box, with a manual of its own.

use super::code::Code;
use super::{header, with_manual};
use crate::defuse::game::{Game, Level};
use crate::defuse::modules::Kind;
use crate::words::worded;
use crate::{Generated, Rng, messages};

messages! {
    enum DailyText {
        Title => "defuse-daily-title",
        Tagline => "defuse-daily-tagline",
        Intro => "defuse-daily-intro",
        LevelTitle => "defuse-daily-level",
        ExpertBlurb => "defuse-daily-expert-blurb",
    }
}

/// Three of the modules that need no link.
pub fn daily(rng: &mut Rng) -> Generated<Game> {
    let level = Level {
        id: "daily".to_owned(),
        title: worded(DailyText::LevelTitle),
        time_seconds: Some(330),
        modules: Kind::FIRST.to_vec(),
        draw: Some(3),
        max_strikes: 3,
        key_name: None,
    };
    let mut header = header("tick-tock-daily".to_owned(), DailyText::Title.into(), 3, DailyText::Intro.into());
    header.tagline = worded(DailyText::Tagline);
    header.estimated_minutes = 5;
    header.roles.b.blurb = worded(DailyText::ExpertBlurb);
    Generated { header, game: with_manual(Code::random(false, rng), level), endless: false }
}
