//! Why a table refuses a command or a caller.

use two_keys_rules::refusals;

refusals! {
    /// Why a seat's command changed nothing.
    pub enum CommandRefusal {
        TooLong => ("too-long", "command-too-long"),
        NotesFull => ("too-long", "notes-full"),
        HostBusy => ("busy", "host-not-keeping-up"),
        NotSeated => ("no-table", "not-seated-yet"),
        Abandoned => ("table-closed", "command-abandoned"),
        Stale => ("stale", "command-stale"),
        UnknownGame { game: String } => ("unknown-game", "host-lacks-game"),
        NoSuchStage { stages: usize } => ("no-such-stage", "no-such-stage"),
        NoGame => ("no-game", "no-game"),
        NeedsTwo => ("no-partner", "game-takes-two"),
        NoSave => ("no-save", "nothing-to-continue"),
        WhichSave => ("which-save", "played-on-apart"),
        RolesFixed => ("cannot-swap", "roles-fixed-in-save"),
        SaveAway { holder: String } => ("save-away", "save-out-of-reach"),
        UnplayableSave => ("bad-save", "save-unplayable"),
        UnplayableGame => ("bad-game", "game-unplayable"),
        TooManySaves { limit: usize } => ("too-many-saves", "too-many-saves"),
        AlreadyStopped => ("not-playing", "clock-already-stopped"),
        NotBegun => ("not-playing", "turn-keys-first"),
        AlreadyPlaying => ("not-waiting", "already-under-way"),
        AlreadyWon => ("game-over", "game-already-won"),
        Paused => ("paused", "game-paused"),
        CannotSwap => ("cannot-swap", "cannot-swap"),
        NeedsLink => ("needs-link", "game-needs-link"),
        NeedsBothScreens => ("needs-both-screens", "game-needs-both-screens"),
        DoorIsLocked { keys: usize } => ("door-locked", "door-needs-keys"),
        DoorIsNotNext { door: usize } => ("door-locked", "door-out-of-order"),
        NoSuchDoor { doors: usize } => ("no-such-door", "no-such-door"),
        CannotShowMedia { name: String } => ("wrong-version", "partner-cannot-show-media"),
        CannotPlayLive { name: String } => ("wrong-version", "partner-cannot-play-live"),
        StillWrapped => ("wrapped", "gift-still-wrapped"),
        GiftNotDue => ("wrapped", "gift-not-due"),
        GiftNeedsKeys { keys: usize } => ("wrapped", "gift-needs-keys"),
        BlankName => ("bad-name", "name-blank"),
        LongName { limit: usize } => ("bad-name", "name-too-long"),
    }
}

refusals! {
    /// Why a caller gets no seat.
    pub(crate) enum DoorRefusal {
        CallerIsOlder => ("wrong-version", "update-this-device"),
        HostIsOlder => ("wrong-version", "update-the-host"),
        NeedsCode => ("needs-code", "needs-code"),
        WrongSecret => ("wrong-secret", "wrong-secret"),
        SecretTaken => ("secret-taken", "secret-taken"),
        TableFull => ("table-full", "table-full"),
        OpenInABrowser => ("table-full", "seat-open-in-browser"),
    }
}

refusals! {
    /// Why what the partner read out changed nothing.
    pub(crate) enum DealRefusal {
        Newer => ("newer-deal", "deal-newer"),
        UnknownGame => ("unknown-game", "deal-of-unknown-game"),
        OtherVersion { title: String } => ("other-version", "deal-of-other-version"),
        OwnCode => ("own-deal", "deal-of-this-device"),
        Passed { stage: usize, reached: usize } => ("earlier-deal", "deal-of-earlier-stage"),
        RunNeedsLink => ("needs-link", "run-needs-link"),
        NoWordWanted => ("no-word-wanted", "word-not-wanted"),
        NothingToGiveUp => ("not-playing", "nothing-to-give-up"),
        WordIsASign => ("wrong-word", "word-is-a-sign"),
        WrongWord => ("wrong-word", "word-of-another-deal"),
    }
}
