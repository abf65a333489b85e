### The frame around a game.

ui-bar-pause = Pause
ui-bar-leave = Back to the library
ui-bar-hand-over = Pass to { $partner }
ui-bar-in-step = Are we in step?
ui-bar-pass = Pass
ui-bar-both-roles = Both roles
ui-bar-practice = Practice
ui-bar-time-left = Time left
ui-bar-time-spent = Time spent
ui-bar-minutes = { $count } min
ui-bar-left = left
ui-bar-played = played

ui-lock-turn = Turn your key
ui-lock-turn-both = Turn both keys
ui-lock-count-to-three = Both tap, on three
ui-lock-partner-ready = { $partner } is ready
ui-lock-waiting-for = Waiting for { $partner }
ui-lock-turned = Key turned

ui-briefing-your-role = Your role
ui-briefing-partner-role = { $partner }: { $role }
ui-briefing-solo-role = You play both roles
ui-briefing-swap = Swap roles
ui-briefing-to-win = To win: { $key }
ui-briefing-ready = Ready

ui-house-rule-title = You see different things
ui-house-rule-apart = So talk! Say anything you like, but never show your screen.
ui-house-rule-shared = So talk! Say anything you like, but look away on your partner’s turn.

ui-pause-title = Paused
ui-pause-asked = Take your time. The clock has stopped and the puzzle is hidden.
ui-pause-asked-unlinked = Your clock has stopped. { $partner } must pause too.
ui-pause-away-title = Waiting for { $partner }
ui-pause-away = The connection has dropped, so the clock has stopped. You have lost no time.
ui-pause-back-title = Together again
ui-pause-back = The clock stopped while the connection was down. Carry on when you are both ready.
ui-pause-resumed-title = Welcome back
ui-pause-resumed = Everything is just as you left it.
ui-pause-resume = Resume
ui-pause-leave = Save and leave
ui-pause-abandon = End this game

ui-handover-title = Pass to { $name }
ui-handover-detail = The clock has stopped. { $other }, look away now.
ui-handover-take = I’m { $name }

ui-outcome-key-won = { $grade ->
    [gold] Won in gold
    [silver] Won in silver
   *[bronze] Won in bronze
}
ui-outcome-short-of-gold = What cost the gold: { $causes }.
ui-outcome-own-count = With no signal, each phone counts its own. When they next connect, you both get the better key.
ui-outcome-deduction = { $cause ->
    [retry] { $count ->
        [one] { $count } retry
       *[other] { $count } retries
    }
    [refused-guess] { $count ->
        [one] { $count } refused move
       *[other] { $count } refused moves
    }
    [hint] { $count ->
        [one] { $count } hint
       *[other] { $count } hints
    }
    [wrong-answer] { $count ->
        [one] { $count } wrong answer
       *[other] { $count } wrong answers
    }
    [strike] { $count ->
        [one] { $count } strike
       *[other] { $count } strikes
    }
    [trap] { $count ->
        [one] { $count } trap
       *[other] { $count } traps
    }
    [peck] { $count ->
        [one] { $count } peck from the goose
       *[other] { $count } pecks from the goose
    }
    [extra-step] { $count ->
        [one] { $count } step too many
       *[other] { $count } steps too many
    }
    [extra-coins] { $count ->
        [one] { $count } visitor given more coins than needed
       *[other] { $count } visitors given more coins than needed
    }
    [lost-visitor] { $count ->
        [one] { $count } visitor needlessly lost
       *[other] { $count } visitors needlessly lost
    }
   *[other] { $count ->
        [one] { $count } slip
       *[other] { $count } slips
    }
}
ui-outcome-cleared = Well played
ui-outcome-won = You did{ "\u00A0" }it, together
ui-outcome-won-alone = You did it
ui-outcome-lost = Not this time
ui-outcome-told = { $partner }’s screen shows how it went. You can both look now.
ui-outcome-streak = Streak { $current } · Best { $best }
ui-outcome-next = { $engine ->
    [story] Next chapter
   *[other] Next stage
}
ui-outcome-retry = Retry
ui-outcome-swap-and-replay = Swap roles and play again
ui-outcome-all-keys = { $all ->
    [2] Both keys are on your keyring
   *[other] All { $all } keys are on your keyring
}
ui-outcome-some-keys = { $won } of its { $all } keys are on your keyring
ui-outcome-to-letter = Read { $from }’s letter
ui-outcome-what-next = What next?
ui-outcome-next-game = Play next
ui-outcome-library = Back to the library
ui-outcome-your-games = Back to your games

ui-trouble-loading = Unpacking the game…
ui-trouble-cut-short = The game is still on its way
ui-trouble-cut-short-detail = Waiting for the host’s device. Keep this page open, and it carries on by itself…
ui-trouble-title = This screen could not be drawn
ui-trouble-detail = Your game is safe. Reload to come back to it.
ui-trouble-reload = Reload
