### The rounds in which players make the clues.

ui-sync-how-to-guess = { $kind ->
    [dial] Where does it go?
   *[other] Which is it?
}
ui-sync-your-clue = Your clue
ui-sync-their-clue = { $name }’s clue
ui-sync-clue-in = { $name }’s clue is ready.
ui-sync-clues-shown = Both clues are in. Guess at { $name }’s.
ui-sync-await-clue = Waiting for { $name }’s clue
ui-sync-await-guess = Waiting for { $name }’s guess
ui-sync-change-clue = Change my clue
ui-sync-asks-to-skip = { $name } would like to skip. Do you?
ui-sync-asked-to-skip = It is skipped if { $name } agrees.
ui-sync-put-back = Put back what I typed
ui-sync-both-read = { $variant ->
    [1] Loud and clear
    [2] A private language
    [3] Say no more
   *[4] Understood, both ways
}
ui-sync-partly-read = { $variant ->
    [1] You got the gist
    [2] Something got through
   *[3] Nearly fluent
}
ui-sync-misread = { $variant ->
    [1] Talk us through it
    [2] It made sense at the time
   *[3] Ahead of its time
}

## The dial

ui-sync-your-mark = Your mark is at { $place }.
ui-sync-halfway = About halfway
ui-sync-what-belongs = What belongs at the star?
ui-sync-turn-needle = Touch the dial to guess
ui-sync-it-goes-here = It goes here
ui-sync-closeness = { $band ->
    [full] Bullseye!
    [close] Close: { $gap } off
    [edge] Just in: { $gap } off
   *[wide] Wide: { $gap } off
}
ui-sync-clue-placed = “{ $clue }”, meant for { $target } and placed at { $guess }

## The sketch

ui-sync-yours = Yours is:
ui-sync-not-these = Not these: { $others }
ui-sync-pad = Napkin to draw on. The Use words button lets you describe it instead.
ui-sync-pad-keys = Arrows move the pen. Space adds a point, and Enter ends the line.
ui-sync-pen-down = Point at { $x } across, { $y } down.
ui-sync-pen-up = Pen lifted.
ui-sync-undo = Undo
ui-sync-clear = Clear
ui-sync-use-words = Use words
ui-sync-use-pen = Use the pen
ui-sync-describe = Say what shapes you would draw
ui-sync-ink = Ink
ui-sync-strokes-left = { $count } left
ui-sync-out-of-ink = Out of ink. Undo a line to get some back.
ui-sync-taken-for = { $isRight ->
    [yes] { $name } got it
   *[no] { $name } saw: { $guess }
}
ui-sync-clue-read = { $isRight ->
    [yes] “{ $thing }”, guessed right
   *[no] “{ $thing }”, taken for “{ $guess }”
}

## A sketch, for a screen reader

ui-sync-strokes = { $count ->
    [one] A sketch of one stroke, on a napkin 100 wide
   *[other] A sketch of { $count } strokes, on a napkin 100 wide
}
ui-sync-shape-dot = A dot at { $where }.
ui-sync-shape-loop = A closed shape at { $where }, { $width } wide and { $height } tall.
ui-sync-shape-line = A straight line from { $from } to { $to }, { $length } long.
ui-sync-shape-curve = A bent line from { $from } to { $to }, { $width } wide and { $height } tall.
ui-sync-zone = { $zone ->
    [1] the top left
    [2] the top
    [3] the top right
    [4] the left
   *[5] the centre
    [6] the right
    [7] the bottom left
    [8] the bottom
    [9] the bottom right
}
