## Refusals of any engine's games. `detail` is a parser's complaint, in English, which only a program can cause.

game-no-generator = This kind of game has no endless mode.
game-bad-options = Those options do not fit this game: { $detail }.
game-nothing-to-play = Those options leave nothing to play.
game-bad-action = That is not a move in this game: { $detail }.
game-only-unlinked = Your partner makes that move on their own device.
