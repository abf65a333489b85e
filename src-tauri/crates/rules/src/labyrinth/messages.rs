//! What the labyrinth engine says to players. The words are in `labyrinth.ftl`.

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

/// Adds a fact to the end of a brief.
pub(super) fn with_fact(brief: Message, fact: LabyrinthLine) -> Message {
    LabyrinthLine::Brief { earlier: brief, next: fact.into() }.into()
}
