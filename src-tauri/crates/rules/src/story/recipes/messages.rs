//! What the recipes say. The words are in `story-recipes.ftl`, and for a maker in `maker.ftl`.

use crate::messages;

messages! {
    /// What a recipe asks of its maker.
    pub(super) enum Request {
        Photo => "recipe-needs-photo",
        BusierPhoto => "recipe-needs-busier-photo",
        Memories { more: usize } => "recipe-needs-memories",
        Speakers { more: usize } => "recipe-needs-speakers",
        Words { more: usize } => "recipe-needs-words",
        Riddle { more: usize } => "recipe-needs-riddle",
        Another => "recipe-needs-another",
        Letters => "recipe-needs-letters",
    }
}

messages! {
    /// Torn photo.
    pub(super) enum PhotoLine {
        Narrative => "story-photo-narrative",
        Scraps => "story-photo-scraps",
        Sheet => "story-photo-sheet",
        Piece { number: usize, photo: String, part: usize, mirrored: bool } => "story-photo-piece",
        Prompt => "story-photo-prompt",
        Dial { number: usize } => "story-photo-dial",
        Nudge => "story-photo-nudge",
        Method => "story-photo-method",
        Answer { letters: String } => "story-photo-answer",
        Finding => "story-photo-finding",
    }
}

messages! {
    /// Our timeline.
    pub(super) enum TimelineLine {
        Narrative => "story-timeline-narrative",
        Album => "story-timeline-album",
        Notes => "story-timeline-notes",
        Keepsake { kind: usize } => "story-timeline-keepsake",
        Before { one: String, other: String } => "story-timeline-before",
        JustBefore { one: String, other: String } => "story-timeline-just-before",
        Inside { one: String } => "story-timeline-inside",
        BeforeMemory { one: String, memory: String } => "story-timeline-before-memory",
        AfterMemory { one: String, memory: String } => "story-timeline-after-memory",
        Prompt => "story-timeline-prompt",
        Option { one: String } => "story-timeline-option",
        Nudge => "story-timeline-nudge",
        Method { one: String } => "story-timeline-method",
        Answer { order: String } => "story-timeline-answer",
        Matched { memory: String, one: String } => "story-timeline-matched",
    }
}

messages! {
    /// Secret message.
    pub(super) enum StencilLine {
        Narrative => "story-stencil-narrative",
        Letters { name: String } => "story-stencil-letters",
        Stencil { name: String } => "story-stencil-stencil",
        Hole => "story-stencil-hole",
        Card => "story-stencil-card",
        Blank => "story-stencil-blank",
        Prompt => "story-stencil-prompt",
        Format => "story-stencil-format",
        Nudge => "story-stencil-nudge",
        Method => "story-stencil-method",
        Answer { one: String, other: String } => "story-stencil-answer",
        Finding { message: String } => "story-stencil-finding",
    }
}

messages! {
    /// Who said it.
    pub(super) enum SeatingLine {
        Narrative => "story-seating-narrative",
        Plan => "story-seating-plan",
        Overheard => "story-seating-overheard",
        Whoever { saying: String } => "story-seating-whoever",
        Said { name: String, saying: String } => "story-seating-said",
        LeftOf { one: String, other: String } => "story-seating-left-of",
        JustLeftOf { one: String, other: String } => "story-seating-just-left-of",
        Together { one: String, other: String } => "story-seating-together",
        Apart { one: String, other: String } => "story-seating-apart",
        AtAnEnd { one: String } => "story-seating-at-an-end",
        Inside { one: String } => "story-seating-inside",
        Prompt => "story-seating-prompt",
        Nudge => "story-seating-nudge",
        Method { one: String } => "story-seating-method",
        Answer { order: String } => "story-seating-answer",
    }
}

messages! {
    /// Go and find it.
    pub(super) enum HuntLine {
        Narrative => "story-hunt-narrative",
        Riddle => "story-hunt-riddle",
        Pointer => "story-hunt-pointer",
        Row { row: usize } => "story-hunt-row",
        Column { column: usize } => "story-hunt-column",
        Prompt => "story-hunt-prompt",
        Format => "story-hunt-format",
        Nudge => "story-hunt-nudge",
        Place { place: String } => "story-hunt-place",
        Answer { word: String } => "story-hunt-answer",
        Finding { riddle: String, place: String } => "story-hunt-finding",
    }
}
