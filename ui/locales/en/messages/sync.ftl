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
sync-bad-clue = Type a clue of up to { $letters } letters.
sync-bad-sketch = A sketch has at most { $strokes ->
    [one] one stroke
   *[other] { $strokes } strokes
} and { $points } points. Each stroke is a list of x and y, from 0 to 99.
sync-states-the-mark = Nice try, but that gives the spot away. Name something that belongs there.
sync-names-the-thing = “{ $word }” gives it away. Say what shapes you would draw.
sync-no-clues = This round takes answers, not clues.
sync-clues-first = Both clues must be in first.
sync-clues-shown = The clues are already on the table.

## How each type of round is played, unless its author has written a brief

sync-match-brief = Both pick in secret, and score by picking the same.
sync-predict-brief = One answers about themselves and the other guesses, turn about.
sync-spectrum-brief = Place each thing between two ends. The closer you land, the more you score.
sync-telepathy-brief = Both type a word, and score by typing the same one.
sync-ranking-brief = Put each list in order. The more you agree, the more you score.
sync-dial-brief = Each of you names something that belongs at a secret mark on the dial. Then place each other’s.
sync-sketch-brief = Each of you draws one of a few look-alikes. Then work out what the other drew.

## A kept answer, in the pair's journal

sync-kept-lean = { $strength ->
    [full] All the way to “{ $end }” ({ $place })
    [firm] Firmly “{ $end }” ({ $place })
    [slight] Leaning to “{ $end }” ({ $place })
   *[none] About halfway ({ $place })
}
sync-kept-place = { $lean }, on a scale from “{ $left }” to “{ $right }”
sync-kept-ranked = { $rank }. { $item }
sync-kept-dial = “{ $clue }”, on a scale from “{ $left }” to “{ $right }”. Meant: { $meant }. Placed: { $placed }.
sync-kept-drawn = Drew “{ $thing }”, which was taken for “{ $guess }”.
sync-kept-described = Described “{ $thing }” as “{ $clue }”, which was taken for “{ $guess }”.
