//! Endless mode: its five difficulties, and how the library presents them.

use serde::Deserialize;
use ts_rs::TS;

use super::direction::{Mirror, Steering};
use super::maze::{Mazes, Rules, Scenery};
use super::messages::{HeaderLine, LabyrinthLine, LabyrinthRefusal, with_fact};
use crate::words::worded;
use crate::{ByRole, Generated, Header, Message, Players, Refusal, RoleInfo, Stage, Theme};

/// What to generate.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub struct Options {
    /// From 1 to 5.
    pub difficulty: u8,
    /// Adds doors, sluices and a goose, which need a link.
    #[serde(default)]
    #[ts(as = "Option<_>", optional)]
    pub levers: bool,
}

/// The ingredients of a generated maze.
pub(super) struct Recipe {
    pub title: LabyrinthLine,
    pub scenery: Scenery,
    /// A tile of wall or corridor lies between each two junctions.
    pub junctions_across: usize,
    pub junctions_down: usize,
    pub lanterns: usize,
    /// Each of these names stands in two places.
    pub landmark_pairs: usize,
    pub loops: usize,
    pub cave_ins: usize,
    pub traps: usize,
    pub gates: usize,
    /// The longest that the shortest route may be.
    pub longest_route: u32,
    /// All but the oil.
    pub rules: Rules,
}

pub(super) const fn rules(explorer: Steering, mirror: Mirror, max_traps: Option<u32>) -> Rules {
    Rules { explorer, mirror, time_seconds: None, oil: None, max_traps }
}

#[rustfmt::skip]
static RECIPES: [Recipe; 5] = [
    Recipe {
        title: LabyrinthLine::GardenTitle, scenery: Scenery::Hedge, junctions_across: 4, junctions_down: 4,
        lanterns: 2, landmark_pairs: 2, loops: 2, cave_ins: 1, traps: 0, gates: 0, longest_route: 36,
        rules: rules(Steering::Compass, Mirror::None, None),
    },
    Recipe {
        title: LabyrinthLine::CellarsTitle, scenery: Scenery::Stone, junctions_across: 5, junctions_down: 5,
        lanterns: 3, landmark_pairs: 3, loops: 3, cave_ins: 1, traps: 2, gates: 1, longest_route: 56,
        rules: rules(Steering::Compass, Mirror::None, Some(3)),
    },
    Recipe {
        title: LabyrinthLine::CisternsTitle, scenery: Scenery::Water, junctions_across: 5, junctions_down: 6,
        lanterns: 4, landmark_pairs: 3, loops: 3, cave_ins: 2, traps: 5, gates: 3, longest_route: 72,
        rules: rules(Steering::Compass, Mirror::None, Some(2)),
    },
    Recipe {
        title: LabyrinthLine::MineTitle, scenery: Scenery::Stone, junctions_across: 6, junctions_down: 6,
        lanterns: 4, landmark_pairs: 4, loops: 4, cave_ins: 2, traps: 6, gates: 3, longest_route: 80,
        rules: rules(Steering::Relative, Mirror::None, Some(2)),
    },
    Recipe {
        title: LabyrinthLine::HallsTitle, scenery: Scenery::Glass, junctions_across: 6, junctions_down: 7,
        lanterns: 5, landmark_pairs: 4, loops: 5, cave_ins: 3, traps: 7, gates: 4, longest_route: 96,
        rules: rules(Steering::Relative, Mirror::Horizontal, Some(2)),
    },
];

impl Recipe {
    pub fn at(difficulty: u8) -> &'static Self {
        &RECIPES[usize::from(difficulty).clamp(1, RECIPES.len()) - 1]
    }

    pub fn stage(&self, brief: Message) -> Stage {
        let brief = with_fact(brief, LabyrinthLine::LimitedOil);
        Stage { id: "maze".to_owned(), ..Stage::default() }.with_title(self.title.clone()).with_brief(brief)
    }
}

pub(super) fn endless_game(engine: &str, options: Options, scenery: Scenery) -> Result<Generated<Mazes>, Refusal> {
    let Options { difficulty, levers } = options;
    if !(1..=5).contains(&difficulty) {
        return Err(LabyrinthRefusal::BadDifficulty.into());
    }
    let header = Header {
        id: format!("endless-labyrinth-{difficulty}"),
        engine: engine.to_owned(),
        category: "co-op".to_owned(),
        title: worded(HeaderLine::EndlessTitle { difficulty }),
        tagline: worded(HeaderLine::EndlessTagline),
        estimated_minutes: 2 + u32::from(difficulty),
        difficulty,
        players: Players::default(),
        theme: match scenery {
            Scenery::Hedge => Theme::new("#3f7a4c", "#f6c667", "#0b140f"),
            Scenery::Stone => Theme::default(),
            Scenery::Water => Theme::new("#24707c", "#f0b860", "#071317"),
            Scenery::Glass => Theme::new("#7460b8", "#f3cf8a", "#100c1c"),
        },
        roles: ByRole {
            a: RoleInfo { name: worded(HeaderLine::Explorer), blurb: worded(HeaderLine::ExplorerBlurb) },
            b: RoleInfo { name: worded(HeaderLine::Navigator), blurb: worded(HeaderLine::NavigatorBlurb) },
        },
        intro: worded(HeaderLine::EndlessIntro),
    };
    if !levers {
        return Ok(Generated { header, game: Mazes::Endless { difficulty }, endless: true });
    }
    let header = Header {
        id: format!("endless-labyrinth-levers-{difficulty}"),
        title: worded(HeaderLine::LeversTitle { difficulty }),
        tagline: worded(HeaderLine::LeversTagline),
        estimated_minutes: 4 + u32::from(difficulty),
        intro: worded(HeaderLine::LeversIntro),
        ..header
    };
    Ok(Generated { header, game: Mazes::EndlessWithLevers { difficulty }, endless: true })
}

/// One maze of the middle difficulty, with no levers.
pub(super) fn daily_game(engine: &str) -> Option<Generated<Mazes>> {
    let options = Options { difficulty: 3, levers: false };
    let Generated { header, game, .. } = endless_game(engine, options, Recipe::at(options.difficulty).scenery).ok()?;
    let header = Header {
        id: "daily-labyrinth".to_owned(),
        title: worded(HeaderLine::DailyTitle),
        tagline: worded(HeaderLine::DailyTagline),
        estimated_minutes: 5,
        intro: worded(HeaderLine::DailyIntro),
        ..header
    };
    Some(Generated { header, game, endless: false })
}
