//! All that a device has to tell its player, as data. The words are in `ui/locales/en/messages/device.ftl`.

use two_keys_code::CodeError;
use two_keys_rules::{Message, messages, refusals};

refusals! {
    /// Why a command from the device's own screen changed nothing.
    pub(crate) enum DeviceRefusal {
        Unreadable { cause: String } => ("bad-command", "command-unreadable"),
        NotAnObject => ("bad-command", "command-not-an-object"),
        NoSuchCommand { name: String } => ("bad-command", "command-unknown"),
        UnknownGame { game: String } => ("unknown-game", "device-lacks-game"),
        NoSeat => ("no-table", "no-seat"),
        NoWayBack => ("no-table", "no-table-to-return-to"),
        AlreadyAtTable => ("at-table", "already-at-table"),
        BadTextSize => ("bad-settings", "text-size-out-of-range"),
        BadRelay => ("bad-settings", "relay-unreadable"),
        NotSharing => ("not-sharing", "not-sharing"),
        NotHosting => ("not-hosting", "not-hosting"),
        NobodyKnocking => ("nobody-knocking", "nobody-knocking"),
        PartnerAbsent => ("no-partner", "partner-not-at-table"),
        PartnerPresent => ("at-table", "player-at-table"),
        UnknownPlayer => ("unknown-player", "unknown-player"),
        BadLanguage { languages: two_keys_rules::Argument } => ("bad-language", "language-unknown"),
        UnknownKey => ("unknown-key", "key-not-on-keyring"),
        CannotListen { cause: String } => ("cannot-listen", "cannot-listen"),
        Uncheckable => ("bad-game", "game-uncheckable"),
        GameHasErrors => ("bad-game", "game-has-errors"),
        NotAdded => ("unknown-game", "game-not-added"),
        Unsaved { cause: String, remedy: Message } => ("unsaved", "change-unsaved"),
        ImportAtTable => ("at-table", "keyring-import-at-table"),
        PartnersKeyring { name: String } => ("not-yours", "keyring-not-yours"),
        ConfirmImport { name: String, keys: usize } => ("confirm-import", "keyring-confirm-import"),
        NothingToUndo => ("nothing-to-undo", "no-import-to-undo"),
        NewPlayerAtTable => ("at-table", "new-player-at-table"),
        DamagedKeyring => ("bad-keyring", "keyring-damaged"),
        NewerKeyring => ("bad-keyring", "keyring-newer"),
    }
}

refusals! {
    /// Why a command about a draft, a photo or a gift changed nothing.
    pub(crate) enum MakerRefusal {
        FileTooLarge { megabytes: usize } => ("too-large", "game-file-too-large"),
        DraftTooLarge => ("too-large", "draft-too-large"),
        TooManyDrafts { limit: usize } => ("too-large", "too-many-drafts"),
        NoDraft => ("no-draft", "no-draft"),
        NoSource => ("no-source", "game-has-no-source"),
        FilesLost => ("no-source", "game-files-lost"),
        MediaUnavailable => ("no-media", "media-unavailable"),
        NoGift => ("no-gift", "gift-not-offered"),
        GiftUnreadable => ("bad-game", "gift-unreadable"),
        CannotHandOver { name: String } => ("wrong-version", "gift-cannot-hand-over"),
    }
}

refusals! {
    /// Why some text leads to no table.
    pub(crate) enum CodeRefusal {
        WebAddress => ("bad-code", "code-is-web-address"),
        NotACode => ("bad-code", "code-is-no-code"),
        DamagedLink => ("bad-code", "code-damaged"),
        WrongLength { length: usize } => ("bad-code", "code-wrong-length"),
        WrongDealLength { length: usize } => ("bad-code", "code-wrong-deal-length"),
        Mistyped => ("bad-code", "code-mistyped"),
        NewerVersion => ("bad-code", "code-newer"),
        OwnCode => ("own-code", "code-of-this-device"),
        OnlyLocal => ("only-local", "code-only-local"),
        NeedsInternet => ("internet-off", "code-needs-internet"),
        UnknownRelay => ("unknown-relay", "code-of-unknown-relay"),
    }
}

impl From<CodeError> for CodeRefusal {
    fn from(error: CodeError) -> Self {
        match error {
            CodeError::WebAddress => Self::WebAddress,
            CodeError::NotACode => Self::NotACode,
            CodeError::DamagedLink => Self::DamagedLink,
            CodeError::WrongLength(length) => Self::WrongLength { length },
            CodeError::Mistyped => Self::Mistyped,
            CodeError::NewerVersion => Self::NewerVersion,
        }
    }
}

refusals! {
    /// What a host says as it hangs up.
    pub(crate) enum Dismissal {
        BadHello => ("bad-hello", "hello-unreadable"),
        OwnCode => ("own-code", "code-of-this-player"),
        SomeoneElseIsKnocking => ("busy", "someone-else-knocking"),
        CallingBack => ("busy", "partner-calling-back"),
        Reserved => ("busy", "table-reserved"),
        SomebodyElsesDevice => ("needs-code", "device-changed-hands"),
        SpokenSpent => ("secret-taken", "spoken-code-spent"),
        KnockFromAfar => ("needs-code", "knock-from-afar"),
        Declined => ("declined", "knock-declined"),
        SeatTaken => ("table-full", "seat-taken-first"),
        Replaced => ("replaced", "seat-replaced"),
        TableClosed => ("table-closed", "table-closed"),
    }
}

refusals! {
    /// What keeps two devices apart.
    pub(crate) enum LinkProblem {
        NoNetwork => ("no-network", "link-no-network"),
        NobodyCame => ("nobody-came", "link-nobody-came"),
        NobodyCameOnline => ("no-answer", "link-nobody-came-online"),
        NobodyCameToThePage => ("no-answer", "link-nobody-came-to-the-page"),
        Blocked => ("blocked", "link-blocked"),
        Unreachable => ("unreachable", "link-unreachable"),
        LocalCodeUnreachable => ("unreachable", "link-local-code-unreachable"),
        NotFound { name: String } => ("unreachable", "link-partner-not-found"),
        HostSilent => ("no-answer", "link-host-silent"),
        PartnerSilent { name: String } => ("no-answer", "link-partner-silent"),
        SpokenUnanswered => ("no-answer", "link-spoken-unanswered"),
        PageHasNoRelay => ("no-relay", "link-page-has-no-relay"),
        PageIsNotOnline => ("internet-off", "link-page-is-not-online"),
        NoRelay => ("no-relay", "link-no-relay"),
        InternetOff => ("internet-off", "link-internet-off"),
        PartnerLeft { name: String } => ("partner-left", "link-partner-left"),
        WrongCertificate => ("wrong-certificate", "link-wrong-certificate"),
    }
}

messages! {
    /// What has happened to the saves.
    pub(crate) enum StorageNotice {
        Unsaved { cause: String, remedy: Message } => "notice-unsaved",
        Quarantined { contents: Contents, newer: bool, recovered: bool, place: String } => "notice-quarantined",
        NeedsAnotherVersion { contents: Contents, cause: String } => "notice-needs-another-version",
        UnplayableSave => "notice-unplayable-save",
        NewCertificate => "notice-new-certificate",
    }
}

messages! {
    /// What has happened at a table.
    pub(crate) enum TableNotice {
        HistoryFull => "notice-history-full",
    }
}

messages! {
    /// What a file holds.
    pub(crate) enum Contents {
        Profile => "contents-profile",
        Keyring => "contents-keyring",
        Progress => "contents-progress",
        UnfinishedGame => "contents-unfinished-game",
        AddedGame => "contents-added-game",
        Partners => "contents-partners",
        Draft => "contents-draft",
    }
}

messages! {
    /// What to do about a failure of the store, as the start of a sentence.
    pub(crate) enum Remedy {
        FreeSpace => "remedy-free-space",
        AllowAccess => "remedy-allow-access",
        FindFolder => "remedy-find-folder",
        CheckDisk => "remedy-check-disk",
    }
}
