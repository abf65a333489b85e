## What `print` writes of a round

sync-print-standing = Score so far: { $total }. The key takes a mean of { $bar } over { $ask }.
sync-print-heading = Prompt { $number } of { $ask }
sync-print-match = Pick one in secret.
sync-print-predict = If it is about you, pick the truth. If not, guess what your partner picks.
sync-print-spectrum = Place it from 0 (the first end) to 100 (the second), but not from 41 to 59.
sync-print-telepathy = Type the word that you think your partner will type.
sync-print-ranking = Put these in order.
sync-print-dial = The dial runs from 0 (the first end) to 100 (the second).
sync-print-sketch = Each of you has one of these to draw. It may be the same one.
sync-print-guessed = { $role }'s clue was for { $target }, and was taken for { $guess }, which scores { $score }.
sync-print-answer-is-in = Your answer is in.
sync-print-answer-the-dial = Send an `answer` from 0 to 100, for where it belongs.
sync-print-answer-the-sketch = Send an `answer` with the number of what it shows.
sync-print-partners-clue = Your partner's clue:
sync-print-your-mark = Your mark is at { $target }. Send a `clue` of up to { $letters } letters: something that belongs there.
sync-print-your-sketch = Yours is number { $target }. Send a `clue` of up to { $strokes } strokes and { $points } points, such as `[[10,90,50,10,90,90]]`, with x and y from 0 to 99. Or describe its shapes in up to { $letters } letters.
sync-print-clue-is-in = Your clue is in.
sync-print-asks-to-skip = { $role } asks to `skip`.
