//! What the sync engine says to players. The words are in `sync.ftl`.

use crate::{messages, refusals};

refusals! {
    pub(super) enum SyncRefusal {
        BadOption { count: usize } => ("bad-answer", "sync-bad-option"),
        BadPlace => ("bad-answer", "sync-bad-place"),
        BadWord { letters: usize } => ("bad-answer", "sync-bad-word"),
        BadOrder { count: usize } => ("bad-answer", "sync-bad-order"),
        OnTheFence => ("on-the-fence", "sync-on-the-fence"),
        Stale => ("stale", "sync-stale"),
        NothingToAccept => ("nothing-to-accept", "sync-nothing-to-accept"),
        AlreadyRevealed => ("already-revealed", "sync-already-revealed"),
        SealFirst => ("seal-first", "sync-seal-first"),
        NotRevealed => ("not-revealed", "sync-not-revealed"),
    }
}

messages! {
    pub(super) enum SyncBrief {
        Match => "sync-match-brief",
        Predict => "sync-predict-brief",
        Spectrum => "sync-spectrum-brief",
        Telepathy => "sync-telepathy-brief",
        Ranking => "sync-ranking-brief",
    }
}
