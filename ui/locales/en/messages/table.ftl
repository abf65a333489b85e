## Why a seat's command changed nothing

command-too-long = That is too much to send.
notes-full = Your notes are full. Rub something out first.
host-not-keeping-up = The host is not keeping up.
not-seated-yet = You are not at the table yet.
command-abandoned = The table closed before that arrived.
command-stale = The game had moved on by then.
host-lacks-game = The host has no game called `{ $game }`.
no-such-stage = This game has stages 1 to { $stages }.
no-game = Choose a game first.
game-takes-two = This game takes two. Host or join a table, or play on one device.
nothing-to-continue = There is nothing to continue in that game. Start it instead.
played-on-apart = This game has been played on in two places. Choose which save to go on with, on a device that lists both. The other is kept.
roles-fixed-in-save = You have the other role in this save, and roles cannot be swapped at this point. Go on as you were, or start again.
save-out-of-reach = That save is on { $holder }'s device, which is not answering. Try again when you are both at the table.
save-unplayable = This device cannot open that save. It is kept: update Two Keys here, or let your partner host.
game-unplayable = That game needs another version of Two Keys. Add its file again.
too-many-saves = The two of you have { $limit } unfinished games. Finish or discard one first.
clock-already-stopped = The clock is already stopped.
turn-keys-first = Both turn your keys first.
already-under-way = The game is already under way.
game-already-won = This game is won. Choose another.
game-paused = The game is paused.
game-needs-link = This game needs a connection between the two devices. Host or join a table, or choose another.
game-needs-both-screens = In this game you both act at once, so it takes a screen each. Host or join a table, or choose another.
door-needs-keys = { $keys ->
    [one] Win one more key together, and this door will open.
   *[other] Win { $keys } more keys together, and this door will open.
}
door-out-of-order = The story goes on behind door { $door } first.
no-such-door = The house has { $doors } doors.
cannot-swap = Roles cannot be swapped at this point of the game.
name-blank = Type a name first.
name-too-long = That name is too long. Use up to { $limit } characters.

## Why a caller gets no seat

update-this-device = The two devices have different versions of Two Keys. Update it on this device.
update-the-host = The two devices have different versions of Two Keys. Update it on the host's device.
needs-code = The host has opened a new table. Scan its code to join.
wrong-secret = That code is not for the table that is open now. Scan the one on the host's screen.
secret-taken = Someone else has already used that code, and the table is full. Ask the host for a new table.
table-full = That table is full: it already has two players.
seat-open-in-browser = { table-full } If one of them is you in a browser, close that page and try again.

## Why a code or a word that the partner read out changed nothing

deal-newer = That code is from a newer version of Two Keys. Check it, or update this device.
deal-of-unknown-game = That code is for a game that this device does not have. Add the same file here, or choose another game.
deal-of-other-version = That code is for a different version of { $title }, so you would not get the same puzzle. Check the code. If it is right, update Two Keys or the game's file on both devices.
deal-of-earlier-stage = That code is for stage { $stage }, and you have reached stage { $reached }. Carry on from there, and read your own code to your partner.
deal-of-this-device = That code is for your partner to enter. If their screen shows it too, you have the same role: one of you must swap.
run-needs-link = That run was begun with a connection, and needs one to go on. Start a new run.
word-not-wanted = This device needs no word from your partner now.
nothing-to-give-up = There is no round to give up here.
word-is-a-sign = That word shows that you are in step. Ask for the one that appears when the stage ends.
word-of-another-deal = That is not a word from this puzzle. Check its spelling. If it is right, you are out of step.

## Photos and gifts

partner-cannot-show-media = This game has photos or voice notes, and { $name } must update Two Keys to see them.
partner-cannot-play-live = { $name } must update Two Keys to play this game. The others still work.
gift-wrapped-title = A gift from { $from }
gift-still-wrapped = Unwrap the gift first.
gift-not-due = It is not the day yet.
gift-needs-keys = Win { $keys ->
    [one] one more key
   *[other] { $keys } more keys
  } together first.
