### The stories.

ui-story-desk-label = Your desk
ui-story-desk-clues = Clues
ui-story-desk-earlier = Earlier
ui-story-desk-notes = Notes
ui-story-desk-lock = Solve
ui-story-desk-accuse = Accuse
ui-story-desk-hints = Hints
ui-story-desk-chapter = Chapter { $number }
ui-story-desk-finale = Finale
ui-story-desk-question = To find out
ui-story-desk-partner-holds = { $clues ->
    [one] { $partner } holds { $clues } clue that you cannot see. Ask about it.
   *[other] { $partner } holds { $clues } clues that you cannot see. Ask about them.
}
ui-story-desk-nothing-new = Nothing new has reached you. Your earlier clues still count.
ui-story-desk-so-far = The story so far
ui-story-desk-found = What you found
ui-story-desk-notepad = Private notepad
ui-story-desk-notepad-placeholder = Only you can see this.
ui-story-desk-circle = Circle
ui-story-desk-cross-off = Cross off
ui-story-desk-marks-are-private = Your marks are private.
ui-story-desk-mark-label = { $mark }: { $name }

ui-story-picture-describe = The picture in words
ui-story-picture-grid = { $title }. Select a square to ring it.
ui-story-picture-ringing = Tap a square to ring it.
ui-story-picture-empty = empty

ui-story-props-changed = Look: { $title }
ui-story-props-hold = { $isHeld ->
    [yes] Holding on. Tap to let go
   *[no] Tap to take hold
}
ui-story-props-rub-out = Rub out the last key
ui-story-props-thing-at = { $thing }, now at: { $place }
ui-story-props-move-to = Move { $thing } to: { $place }
ui-story-props-opens-itself = There is nothing to enter. Work the things among your clues, and it opens by itself.

ui-story-lock-answer = Your answer
ui-story-lock-your-half = Your half
ui-story-lock-their-half = { $partner }’s half
ui-story-lock-ask-aloud = Ask for it
ui-story-lock-each-enters = Each of you enters it on your own phone.
ui-story-lock-digits-will-do = Digits alone will do
ui-story-lock-scan = Scan the card
ui-story-lock-scan-aim = Hold the card’s code inside the corners.
ui-story-lock-watching = { $partner } solves this one, and has every clue that you have. Enjoy the view.
ui-story-lock-try-it = Try it
ui-story-lock-send-half = Enter my half
ui-story-lock-propose = Put this forward
ui-story-lock-accuse = Make the accusation
ui-story-lock-agree = Agree with { $partner }
ui-story-lock-must-agree = It counts once you both choose the same.
ui-story-lock-await-agreement = Waiting for { $partner } to agree
ui-story-lock-await-half = Waiting for { $partner }’s half
ui-story-lock-you = You
ui-story-lock-half = { $isIn ->
    [yes] { $who }: in
   *[no] { $who }: not yet
}
ui-story-lock-differ = You and { $partner } differ. Talk it over.
ui-story-lock-withdraw = Take it back
ui-story-lock-proposed = { $partner } has put an answer forward
ui-story-lock-half-is-in = { $partner }’s half is in
ui-story-lock-adopt = Fill in { $partner }’s answer
ui-story-lock-already-tried = You have already tried that. Change something first.
ui-story-lock-tried = Already tried
ui-story-lock-wrong = That is not it.
ui-story-lock-wrong-typed = “{ $typed }” is not it.
ui-story-lock-score = { $right } of { $parts } right.
ui-story-lock-look-again = Compare your clues again.
ui-story-lock-right-parts = { $right } of { $parts } right
ui-story-lock-miss-cost = A wrong answer costs { $time }.
ui-story-lock-miss-uses-up-the-clock = A wrong answer costs more time than you have left, and would end the story.
ui-story-lock-tries-left = { $tries ->
    [1] This is your last try.
   *[other] { $tries } tries left.
}
ui-story-lock-cost = cost { $time }
ui-story-lock-dial = Wheel { $position }
ui-story-lock-turn-back = { $dial }: previous
ui-story-lock-turn-on = { $dial }: next

ui-story-hints-numbered = Hint { $number }
ui-story-hints-ask = { $first ->
    [yes] Ask for a hint
   *[no] Ask for another hint
}
ui-story-hints-agree = Yes, show the hint
ui-story-hints-terms = { $left ->
    [one] { $left } hint left. You must both ask.
   *[other] { $left } hints left. You must both ask.
}
ui-story-hints-terms-with-cost = { $left ->
    [one] { $left } hint left, at { $time } each. You must both ask.
   *[other] { $left } hints left, at { $time } each. You must both ask.
}
ui-story-hints-terms-unlinked = { $left ->
    [one] { $left } hint left
   *[other] { $left } hints left
}{ $hasCost ->
    [yes] , at { $time } each
   *[no] { "" }
}. It shows only on this phone.
ui-story-hints-terms-alone = { $left } left.{ $hasCost ->
    [yes] { " " }Each costs { $time }.
   *[no] { "" }
}
ui-story-hints-partner-asked = { $partner } would like a hint
ui-story-hints-waiting = Waiting for { $partner } to agree to a hint
ui-story-hints-withdraw = Never mind
ui-story-hints-uses-up-the-clock = This hint costs more time than you have left, and would end the story.
ui-story-hints-none = That was the last hint.
ui-story-hints-arrived = A new hint is by the lock.

ui-story-debrief-lost = { $outcome ->
    [out-of-time] Out of time
   *[out-of-attempts] Out of tries
}
ui-story-debrief-epilogue = Epilogue
ui-story-debrief-the-end = The end
ui-story-debrief-tally = In all: { $time } · { $hintsUsed ->
    [one] { $hintsUsed } hint
   *[other] { $hintsUsed } hints
} · { $wrongAnswers ->
    [one] { $wrongAnswers } wrong answer
   *[other] { $wrongAnswers } wrong answers
}
ui-story-debrief-reveal = Show the solution
ui-story-debrief-reveal-question = Show the solution?
ui-story-debrief-reveal-consequence = It appears on both screens, and cannot be unread. You could retry first.
ui-story-debrief-reveal-consequence-unlinked = It cannot be unread. You could retry first.
ui-story-debrief-solution = The solution
