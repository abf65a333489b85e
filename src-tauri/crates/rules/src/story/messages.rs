//! What the story engine says to players. The words are in `story.ftl`.

use crate::{Argument, Message, messages, refusals};

refusals! {
    pub(super) enum StoryRefusal {
        EmptyAnswer => ("empty-answer", "story-empty-answer"),
        TooLong => ("too-long", "story-too-long"),
        OneAnswer => ("one-answer", "story-one-answer"),
        Misspelt => ("nearly", "story-misspelt"),
        PartOfTheAnswer => ("nearly", "story-part-of-the-answer"),
        Misworded => ("nearly", "story-misworded"),
        Wordy => ("nearly", "story-wordy"),
        PartnerNearly => ("nearly", "story-partner-nearly"),
        NoSuchOption => ("no-such-option", "story-no-such-option"),
        IncompleteOrder => ("incomplete", "story-incomplete-order"),
        IncompleteDials => ("incomplete", "story-incomplete-dials"),
        IncompleteAccusation => ("incomplete", "story-incomplete-accusation"),
        NotALock => ("not-a-lock", "story-not-a-lock"),
        NotAnAccusation => ("not-an-accusation", "story-not-an-accusation"),
        NoSuchControl => ("no-such-control", "story-no-such-control"),
        TakesNoAnswer => ("not-a-lock", "story-takes-no-answer"),
        NotSplit => ("not-split", "story-not-split"),
        BothHalves => ("incomplete", "story-both-halves"),
        AlreadyTried => ("already-tried", "story-already-tried"),
        NoMoreHints => ("no-more-hints", "story-no-more-hints"),
        OnlyWatching => ("wrong-role", "story-only-watching"),
        NoReveal => ("no-reveal", "story-no-reveal"),
        BadDifficulty => ("bad-options", "story-bad-difficulty"),
        BadSetting { settings: Argument } => ("bad-options", "story-bad-setting"),
    }
}

messages! {
    pub(super) enum StoryLine {
        ChapterLabel { number: usize, count: usize } => "story-chapter-label",
        FinaleLabel => "story-finale-label",
        FinaleBrief => "story-finale-brief",
        MissWarning => "story-miss-warning",
        HintWarning => "story-hint-warning",
        SuspectsTitle => "story-suspects-title",
        AccusationTitle => "story-accusation-title",
        LastLockTitle => "story-last-lock-title",
        AccusationPrompt => "story-accusation-prompt",
        FailEnding => "story-fail-ending",
    }
}

/// A default in the current language if there is one, or else the author's words.
pub(super) fn default_or(default: Option<&Message>, authored: &str) -> String {
    default.map_or_else(|| authored.to_owned(), Message::to_string)
}
