//! What is refused before an engine's own rules are asked. The words are in `game.ftl`.

crate::refusals! {
    pub(crate) enum GameRefusal {
        NoGenerator => ("no-generator", "game-no-generator"),
        BadOptions { detail: String } => ("bad-options", "game-bad-options"),
        NothingToPlay => ("bad-options", "game-nothing-to-play"),
        OnlyUnlinked => ("bad-action", "game-only-unlinked"),
        BadAction { detail: String } => ("bad-action", "game-bad-action"),
    }
}
