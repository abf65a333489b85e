### The games of secret answers.

ui-sync-meter = Toward the key
ui-sync-meter-with-no-key = Toward the win
ui-sync-key-earned = Key earned
ui-sync-enough-for-key = Enough for the key
ui-sync-enough-to-win = Enough to win
ui-sync-points-short = { $points ->
    [one] { $points } point short
   *[other] { $points } points short
}
ui-sync-points-to-go = { $points ->
    [one] { $points } point to go
   *[other] { $points } points to go
}
ui-sync-progress = { $number } of { $ask }
ui-sync-how = { $kind ->
    [match] Try to pick the same
    [predict] Tell the truth
    [spectrum] Try to land close
    [telepathy] Type the same word
    [dial] Give a clue
    [sketch] Draw your secret
   *[ranking] Put them in order
}
ui-sync-guess = Guess what { $name } says
ui-sync-your-move = Your card
ui-sync-thinking = Thinking
ui-sync-face-down = Face down
ui-sync-truth = The truth
ui-sync-guessed = The guess
ui-sync-partner-in = { $name } has answered.
ui-sync-await-card = Waiting for { $name }’s card
ui-sync-await-next = Waiting for { $name } to go on
ui-sync-seal = Lay it face down
ui-sync-change = Change my answer
ui-sync-skip = Skip
ui-sync-skipped = Skipped. Here is another.
ui-sync-skipped-here = Skipped. { $name } must skip it too.
ui-sync-both-down = { $name }’s card is down too
ui-sync-say = Say aloud
ui-sync-what-was-said = What did { $name } say?
ui-sync-heard = { $isNumber ->
    [yes] Their number
   *[no] Their word
}
ui-sync-turn-over = Turn the cards
ui-sync-not-yet = Not yet
ui-sync-misheard = I misheard
ui-sync-next = Next
ui-sync-finish = Finish the round
ui-sync-partner-ready = { $name } is ready to go on.
ui-sync-close-enough = Close enough
ui-sync-pleads = { $name } says that’s close enough. Do you?
ui-sync-pleaded = Close enough, if { $name } agrees.
ui-sync-word = Your word
ui-sync-unset = Pick a spot on the line
ui-sync-not-set = Not set
ui-sync-between = From { $left } to { $right }
ui-sync-strength = { $strength ->
    [full] All the way
    [firm] Firmly
   *[slight] Leaning
}
ui-sync-lean = { $strength }: { $end }
ui-sync-slider-value = { $place }. { $words }
ui-sync-said = { $name }: { $answer }.
ui-sync-gained = +{ $points }
ui-sync-apart = { $gap ->
    [0] The very same spot
   *[other] { $gap } apart
}
ui-sync-pairs = { $alike } of { $all } pairs the same way round
ui-sync-hit = { $variant ->
    [1] In sync
    [2] Snap!
    [3] Great minds
    [4] Of course you did
   *[5] Not a hair between you
}
ui-sync-predicted = { $variant ->
    [1] Called it
    [2] Like a book
    [3] You were paying attention
   *[4] Seen right through
}
ui-sync-near = { $variant ->
    [1] Not far off
    [2] Within waving distance
   *[3] Partly in step
}
ui-sync-miss = { $variant ->
    [1] Go on, explain
    [2] Well, now you know
    [3] There’s a story here
    [4] Discuss
   *[5] Tell me more
}
ui-sync-short = Not quite enough, but you know things now that you didn’t before.
ui-sync-best-match = Your best match
ui-sync-widest-miss = Your widest miss
ui-sync-no-miss = Not one miss all game. Have you two met before?
ui-sync-played = What you both said
ui-sync-me = Me
ui-sync-both = Both
ui-sync-keep = Keep
ui-sync-keep-number = Keep question { $number } for your journal
ui-sync-kept = Kept for your journal.

ui-sync-own-question = Add our own question
