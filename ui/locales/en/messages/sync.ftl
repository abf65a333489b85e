## Refusals

sync-bad-option = Pick an option from 1 to { $count }.
sync-bad-place = Give a whole number from 0 to 100.
sync-bad-word = Type a word or two, of up to { $letters } letters.
sync-bad-order = List each of 1 to { $count } once, in your order.
sync-on-the-fence = No sitting on the fence. Lean one way or the other.
sync-stale = That prompt has gone.
sync-nothing-to-accept = Only typed words can be close enough.
sync-already-revealed = The answers are already on the table.
sync-seal-first = Lay your own card before you hear your partner's.
sync-not-revealed = Both answers must be in first.

## How each type of round is played, unless its author has written a brief

sync-match-brief = Both pick in secret, and score by picking the same.
sync-predict-brief = One answers about themselves and the other guesses, turn about.
sync-spectrum-brief = Place each thing between two ends. The closer you land, the more you score.
sync-telepathy-brief = Both type a word, and score by typing the same one.
sync-ranking-brief = Put each list in order. The more you agree, the more you score.
