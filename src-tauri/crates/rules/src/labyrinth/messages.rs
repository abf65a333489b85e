//! What the labyrinth engine says to players. The words are in `labyrinth.ftl`.

use crate::words::{joined, worded};
use crate::{Message, messages, refusals};

refusals! {
    pub(super) enum LabyrinthRefusal {
        Wall => ("wall", "labyrinth-wall"),
        CaveIn => ("cave-in", "labyrinth-cave-in"),
        OneWay => ("one-way", "labyrinth-one-way"),
        UseCompass => ("use-compass", "labyrinth-use-compass"),
        NoCompass => ("no-compass", "labyrinth-no-compass"),
        ShutDoor => ("shut-door", "labyrinth-shut-door"),
        Flooded => ("flooded", "labyrinth-flooded"),
        NoWaiting => ("no-waiting", "labyrinth-no-waiting"),
        NoLever => ("no-lever", "labyrinth-no-lever"),
        NeedsLink => ("needs-link", "labyrinth-needs-link"),
        BadDifficulty => ("bad-options", "labyrinth-bad-difficulty"),
    }
}

messages! {
    pub(super) enum LabyrinthLine {
        Brief { earlier: Message, next: Message } => "labyrinth-brief",
        Lanterns { count: usize } => "labyrinth-lanterns",
        RelativeSteering => "labyrinth-relative-steering",
        Mirrored => "labyrinth-mirrored",
        Oil { steps: u32 } => "labyrinth-oil",
        LimitedOil => "labyrinth-limited-oil",
        TrapLimit { traps: u32 } => "labyrinth-trap-limit",
        TimeLimit { time: String } => "labyrinth-time-limit",
        Levers { count: usize } => "labyrinth-levers",
        Goose => "labyrinth-goose",
        MishapLimit { mishaps: u32 } => "labyrinth-mishap-limit",
        GardenTitle => "labyrinth-garden-title",
        CellarsTitle => "labyrinth-cellars-title",
        CisternsTitle => "labyrinth-cisterns-title",
        MineTitle => "labyrinth-mine-title",
        HallsTitle => "labyrinth-halls-title",
        OrchardTitle => "labyrinth-orchard-title",
        WaterGardenTitle => "labyrinth-water-garden-title",
        PumpRoomsTitle => "labyrinth-pump-rooms-title",
        CulvertsTitle => "labyrinth-culverts-title",
        BathsTitle => "labyrinth-baths-title",
        Fountain => "labyrinth-landmark-fountain",
        Bell => "labyrinth-landmark-bell",
        Skull => "labyrinth-landmark-skull",
        Anchor => "labyrinth-landmark-anchor",
        Crown => "labyrinth-landmark-crown",
        Clock => "labyrinth-landmark-clock",
        Book => "labyrinth-landmark-book",
        Sword => "labyrinth-landmark-sword",
        Cat => "labyrinth-landmark-cat",
    }
}

messages! {
    /// For the maker's painter, in place of diagnostics that speak of symbols. The words are in `maker-maze.ftl`.
    pub(super) enum GooseRemark {
        NoTurningPoint => "maker-maze-no-turning-point",
        NoGoose => "maker-maze-no-goose",
        TwoGeese => "maker-maze-two-geese",
        BeatBlocked => "maker-maze-beat-blocked",
        BeatTooLong { limit: usize } => "maker-maze-beat-too-long",
        BeatOverStart => "maker-maze-beat-over-start",
    }
}

messages! {
    /// What `print` writes. The words are in `labyrinth-print.ftl`.
    pub(super) enum PrintLine {
        Direction { direction: &'static str } => "labyrinth-print-direction",
        Passage { passage: &'static str } => "labyrinth-print-passage",
        Side { direction: Message, passage: Message } => "labyrinth-print-side",
        WetSide { direction: Message, passage: Message, depth: u8, full: u8 } => "labyrinth-print-wet-side",
        NoCompass => "labyrinth-print-no-compass",
        InGateway => "labyrinth-print-in-gateway",
        Landmark { name: String } => "labyrinth-print-landmark",
        Lantern => "labyrinth-print-lantern",
        LanternsLit { lit: usize, count: usize } => "labyrinth-print-lanterns-lit",
        Oil { steps: u32 } => "labyrinth-print-oil",
        Traps { sprung: u32 } => "labyrinth-print-traps",
        TrapsWithLimit { sprung: u32, most: u32 } => "labyrinth-print-traps-with-limit",
        NorthIsUp => "labyrinth-print-north-is-up",
        MirroredHorizontally => "labyrinth-print-mirrored-horizontally",
        MirroredVertically => "labyrinth-print-mirrored-vertically",
        ChartLegend => "labyrinth-print-chart-legend",
        Escaped => "labyrinth-print-escaped",
        OutOfOil => "labyrinth-print-out-of-oil",
        OutOfTime => "labyrinth-print-out-of-time",
        GooseWon => "labyrinth-print-goose-won",
        Trapped => "labyrinth-print-trapped",
        Steps { steps: u32, fewest: u32 } => "labyrinth-print-steps",
        DebriefLegend => "labyrinth-print-debrief-legend",
        GooseNear { tiles: usize } => "labyrinth-print-goose-near",
        GooseFar => "labyrinth-print-goose-far",
        InDoorway => "labyrinth-print-in-doorway",
        InBasin { depth: u8, full: u8 } => "labyrinth-print-in-basin",
        TimesCaught { times: u32 } => "labyrinth-print-times-caught",
        Pulls { pulls: u32 } => "labyrinth-print-pulls",
        MayWait => "labyrinth-print-may-wait",
        LeverRules => "labyrinth-print-lever-rules",
        Doors { name: &'static str, pulled: bool, open: String, shut: String } => "labyrinth-print-doors",
        Sluice { pulled: bool, open: String, shut: String, rest: u8, drained: u8 } => "labyrinth-print-sluice",
        GooseFacing { tile: String, ahead: String } => "labyrinth-print-goose-facing",
        GooseAtEnd { tile: String } => "labyrinth-print-goose-at-end",
        Beat { tiles: String } => "labyrinth-print-beat",
        Logbook { pulls: u32, waits: u32 } => "labyrinth-print-logbook",
        CaughtOn { times: u32, tiles: String } => "labyrinth-print-caught-on",
        WorksLegend => "labyrinth-print-works-legend",
    }
}

messages! {
    /// The headers of generated games. The words are in `labyrinth-print.ftl`.
    pub(super) enum HeaderLine {
        EndlessTitle { difficulty: u8 } => "labyrinth-header-endless-title",
        EndlessTagline => "labyrinth-header-endless-tagline",
        EndlessIntro => "labyrinth-header-endless-intro",
        LeversTitle { difficulty: u8 } => "labyrinth-header-levers-title",
        LeversTagline => "labyrinth-header-levers-tagline",
        LeversIntro => "labyrinth-header-levers-intro",
        DailyTitle => "labyrinth-header-daily-title",
        DailyTagline => "labyrinth-header-daily-tagline",
        DailyIntro => "labyrinth-header-daily-intro",
        Explorer => "labyrinth-header-explorer",
        ExplorerBlurb => "labyrinth-header-explorer-blurb",
        Navigator => "labyrinth-header-navigator",
        NavigatorBlurb => "labyrinth-header-navigator-blurb",
    }
}

/// Sentences as one paragraph, in the current language.
pub(super) fn paragraph(lines: impl IntoIterator<Item = PrintLine>) -> String {
    joined(lines.into_iter().map(worded), " ")
}

/// Adds a fact to the end of a brief.
pub(super) fn with_fact(brief: Message, fact: LabyrinthLine) -> Message {
    LabyrinthLine::Brief { earlier: brief, next: fact.into() }.into()
}
