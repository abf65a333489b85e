### Play with no link. These load with `screens/unlinked`.

ui-unlinked-about = Your two phones need no network at all. One of you reads out a short code, and each then has half of the same puzzle.
ui-unlinked-choose = Choose a game
ui-unlinked-choose-detail = You read out its code
ui-unlinked-enter = Enter their code
ui-unlinked-enter-detail = They have chosen one
ui-unlinked-enter-title = Enter { $partner }’s code
ui-unlinked-enter-label = 12 letters and digits
ui-unlinked-enter-submit = Deal my half
ui-unlinked-scan = Scan it instead
ui-unlinked-library = Only one of you chooses. Pick a game below, or have your partner read you a code.
ui-unlinked-no-specials = Tonight’s game and the house are here when your phones are connected.

ui-unlinked-read-out = Read this code to { $partner }
ui-unlinked-qr = The code to scan
ui-unlinked-check = Check that you are in step
ui-unlinked-then-check = Then check that you are in step
ui-unlinked-you-say = You say
ui-unlinked-they-say = { $partner } says
ui-unlinked-differ = Not what you heard?
ui-unlinked-step-how = Any other word means that you have different puzzles, or the same role. Whoever is further on reads out their code, and the other enters it, which brings them the keys that they missed.
ui-unlinked-step-round = In the same round, whoever has missed a skip skips. If the words still differ, both give the round up and retry.
ui-unlinked-give-up = Give up this round
ui-unlinked-step-word = { $partner } may only be waiting for your word: { $word }.
ui-unlinked-step-code = { $isNext ->
    [yes] Your code, for what comes next
   *[no] Your code, at stage { $stage }
}

ui-unlinked-tell = Tell { $partner } this word
ui-unlinked-word-open = Stage over? Tap here
ui-unlinked-word-title = How did it end?
ui-unlinked-word-about = Win or lose, { $partner }’s screen shows a word when the stage ends. It brings you the same result.
ui-unlinked-word-label = { $partner }’s word
ui-unlinked-word-submit = Find out
