//! What the sync engine says to players. The words are in `sync.ftl` and `sync-print.ftl`.

use crate::{Message, messages, refusals};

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
        BadClue { letters: usize } => ("bad-clue", "sync-bad-clue"),
        BadSketch { strokes: usize, points: usize } => ("bad-clue", "sync-bad-sketch"),
        StatesTheMark => ("gives-it-away", "sync-states-the-mark"),
        NamesTheThing { word: String } => ("gives-it-away", "sync-names-the-thing"),
        NoClues => ("no-clues", "sync-no-clues"),
        CluesFirst => ("clues-first", "sync-clues-first"),
        CluesShown => ("already-revealed", "sync-clues-shown"),
    }
}

messages! {
    pub(super) enum SyncBrief {
        Match => "sync-match-brief",
        Predict => "sync-predict-brief",
        Spectrum => "sync-spectrum-brief",
        Telepathy => "sync-telepathy-brief",
        Ranking => "sync-ranking-brief",
        Dial => "sync-dial-brief",
        Sketch => "sync-sketch-brief",
    }
}

messages! {
    pub(super) enum SyncKept {
        Lean { strength: &'static str, end: String, place: usize } => "sync-kept-lean",
        Place { lean: Message, left: String, right: String } => "sync-kept-place",
        Ranked { rank: usize, item: String } => "sync-kept-ranked",
        Dial { clue: String, left: String, right: String, meant: Message, placed: Message } => "sync-kept-dial",
        Drawn { thing: String, guess: String } => "sync-kept-drawn",
        Described { clue: String, thing: String, guess: String } => "sync-kept-described",
    }
}

messages! {
    pub(super) enum SyncPrint {
        Standing { total: String, bar: String, ask: usize } => "sync-print-standing",
        Heading { number: usize, ask: usize } => "sync-print-heading",
        Match => "sync-print-match",
        Predict => "sync-print-predict",
        Spectrum => "sync-print-spectrum",
        Telepathy => "sync-print-telepathy",
        Ranking => "sync-print-ranking",
        Dial => "sync-print-dial",
        Sketch => "sync-print-sketch",
        Guessed { role: String, target: usize, guess: usize, score: String } => "sync-print-guessed",
        AnswerIsIn => "sync-print-answer-is-in",
        AnswerTheDial => "sync-print-answer-the-dial",
        AnswerTheSketch => "sync-print-answer-the-sketch",
        PartnersClue => "sync-print-partners-clue",
        YourMark { target: usize, letters: usize } => "sync-print-your-mark",
        YourSketch { target: usize, strokes: usize, points: usize, letters: usize } => "sync-print-your-sketch",
        ClueIsIn => "sync-print-clue-is-in",
        AsksToSkip { role: String } => "sync-print-asks-to-skip",
    }
}
