### The library, and adding a game to it.

ui-library-engine = { $engine ->
    [story] Story
    [defuse] Defusing
    [labyrinth] Maze
    [sync] Mind reading
    [till] Counting
   *[other] { $engine }
}

ui-library-difficulty-name = { $level ->
    [1] Gentle
    [2] Easy
    [3] Tricky
    [4] Hard
    [5] Fiendish
   *[other] { $level }
}

ui-library-familiar = Is this the { $name } you have played with before?
ui-library-familiar-yes = Yes, bring our keys
ui-library-familiar-no = No
ui-library-partner-left = { $partner } went back to the library.
ui-library-unfinished = Continue
ui-library-games = What shall we play?
ui-library-other-games = Or choose another
ui-library-earlier-runs = { $n ->
    [one] { $n } earlier endless run
   *[other] { $n } earlier endless runs
}
ui-library-endless = Endless and practice
ui-library-we-have = How long?
ui-library-any = Any
ui-library-minutes = { $minutes } min
ui-library-filters = Filters
ui-library-filters-on = Filters ({ $n } on)
ui-library-kind = Kind
ui-library-difficulty = Difficulty
ui-library-show = { $n ->
    [one] Show { $n } game
   *[other] Show { $n } games
}
ui-library-nothing = No game fits all of that.
ui-library-clear = Show every game
ui-library-added = { $isMine ->
    [yes] Added by you
   *[no] Added by the host
}
ui-library-gift = From { $from }
ui-library-choose-role = Your role
ui-library-start = Start
ui-library-start-again = Start again
ui-library-start-again-question = Start from the beginning?
ui-library-start-again-consequence = Your place in this game is lost. The keys that you have won are kept.
ui-library-continue-at = { $engine ->
    [story] Continue at chapter { $stage }
   *[other] Continue at stage { $stage }
}
ui-library-continue-as = Continue as { $role }
ui-library-roles-kept = You keep your roles in a game that you have begun. The role that you chose is for starting again.
ui-library-start-again-apart = Both of your saves are kept, and so are your keys.
ui-library-leave-question = Leave the table?
ui-library-leave-consequence = Your keys and unfinished games are kept for next time.
ui-library-leave = Leave

ui-saves-open = { $n ->
    [one] Your save
   *[other] Your { $n } saves
}
ui-saves-of = Saves of { $title }
ui-saves-choose = Played in two places. Choose one
ui-saves-apart = This game has been played on in two places. Which shall we go on with? The other is kept.
ui-saves-about = You are { $role }. Last played { $date }
ui-saves-about-held = You are { $role }. Last played { $date }, and kept on { $holder }’s device
ui-saves-continue = Go on from here
ui-saves-discard = Discard it
ui-saves-discard-at = Discard the save at stage { $stage }
ui-saves-discard-question = Discard the save at stage { $stage }?
ui-saves-discard-consequence = It goes from both devices, with its notes. The keys that you have won are kept.

ui-first-game-lead = Start here · { $minutes } min
ui-first-game-teaches = It shows you how to play as you go.
ui-first-game-start = Play this first
ui-first-game-roles = Pick roles

ui-add-game-lead = Been sent a game, or a gift?
ui-add-game-detail = Choose its .twokeys file. If you wrote a game yourself, choose its file and its photos together.
ui-add-game-choose = Choose a game file
ui-add-game-too-large = { $file } is larger than { $limit }, the limit for a game file. If it is a game, shorten it or split it in two.
ui-add-game-wrapped = It is waiting in your library. Sit down together to unwrap it.
ui-add-game-unreadable = { $file } could not be read. Check that it is there, and try again.
ui-add-game-added = { $file } is in your library
ui-add-game-refused = { $file } was not added
ui-add-game-tally = { $errors ->
    [one] { $errors } error
   *[other] { $errors } errors
}, { $warnings ->
    [one] { $warnings } warning
   *[other] { $warnings } warnings
}
ui-add-game-no-problems = No problems found
ui-add-game-severity = { $severity ->
    [error] Error
   *[warning] Warning
}
ui-add-game-place = line { $line }, column { $column }
ui-add-game-fix = Fix:
ui-add-game-yours = Your games
ui-add-game-preview-stage = Stage to preview
ui-add-game-preview = Preview both roles
ui-add-game-preview-note = A preview wins no keys.
ui-add-game-preview-later = Leave the table to preview it on your own.
ui-add-game-remove = Remove
ui-add-game-remove-question = Remove { $title }?
ui-add-game-remove-consequence = It leaves the library. The keys won in it are kept, and so is any file that it came from.

ui-library-lacks = { $lacking ->
    [update] Needs an update
    [screens] Needs two screens
   *[link] Needs a connection
}
ui-library-lacks-why = { $lacking ->
    [update] Your partner’s Two Keys is too old for this game. It will work once they have updated.
    [screens] You both act at once in this game, so it takes a screen each. Host or join a table to play it.
   *[link] Your phones must be connected for this game. Host or join a table to play it.
}
