### The maker.

## What can be made, and what has been

ui-maker-lead = Make one of your own
ui-maker-lead-detail = From your photos and your memories, in a few minutes. Nobody else sees it until you are ready.
ui-maker-yours = Yours
ui-maker-new = Something new
ui-maker-kind = { $kind ->
    [gift] A gift
    [story] A story
    [sync] Our own questions
    [labyrinth] A maze
   *[other] A game
}
ui-maker-kind-detail = { $kind ->
    [gift] Puzzles about the two of you, wrapped, with a letter at the end.
    [story] Chapters of clues and locks, straight into your library.
    [sync] A deck for In Sync. How alike are your answers?
   *[labyrinth] Paint it with a finger. One walks it, and one has the map.
}
ui-maker-from-a-file = Add a game or gift from a file
ui-maker-untitled = No title yet
ui-maker-standing-draft = { $isAdded ->
    [yes] Has unfinished changes
   *[no] Draft
}
ui-maker-standing-added = In your library
ui-maker-standing-hidden = Wrapped, and hidden until you give it
ui-maker-standing-given = Given to { $names }
ui-maker-cannot-open = The maker cannot read this game’s file.

## A finished game

ui-maker-wrapped = Wrapped, and hidden.
ui-maker-wrapped-here = { $name } sees nothing of it until you give it.
ui-maker-wrapped-later = When your phones are next connected, your own screen will offer to give it. Or send it as a file, which also lets you play it with no signal.
ui-maker-given = You have given this gift. If you change it, the new version is offered when you next meet.
ui-maker-in-the-library = It is in your library, ready to play at any table that you host.
ui-maker-has-changes = Your latest changes are not in it yet. Open it, and finish them.
ui-maker-no-source = To change or send it, add its file again.
ui-maker-give = Give it to { $name } now
ui-maker-send = Send it as a file
ui-maker-sent = To open the file, they choose “Make a game” in Two Keys, and then “Add a game or gift from a file”.
ui-maker-not-sent = The file could not be saved.
ui-maker-edit = Change it
ui-maker-edit-box = Change its box
ui-maker-delete = Delete
ui-maker-delete-question = Delete { $title }?
ui-maker-delete-consequence = It goes from this device with its photos and any letter, and cannot be brought back. The keys won in it are kept, and so is any copy that you have given or sent.

## A draft

ui-maker-undo = Undo
ui-maker-preview = Preview
ui-maker-done = Done
ui-maker-finish = { $isGift ->
    [yes] Wrap it up
   *[no] Finish
}
ui-maker-not-yet = Not quite ready. See what is marked.
ui-maker-fill-in = Fill this in.
ui-maker-add-one = Add at least one.
ui-maker-title = Title
ui-maker-saves-itself = Saved as you go, on this device only.
ui-maker-discard = Throw this draft away
ui-maker-discard-question = Throw this draft away?
ui-maker-discard-consequence = All that you have done since you last finished it is lost.
ui-maker-no-form = The maker can change this game’s box and wrapping. Its stages stay as they are.
ui-maker-row = { $label }, { $number }
ui-maker-remove-row = Remove { $name }

ui-maker-parts = { $engine ->
    [sync] Rounds
    [labyrinth] Mazes
   *[story] Chapters
}
ui-maker-no-parts = { $engine ->
    [sync] Each round asks one kind of question, and wins a key.
    [labyrinth] Each maze wins a key.
   *[story] Each chapter is one puzzle, and wins a key. Three make a good evening.
}
ui-maker-add-part = { $engine ->
    [sync] Add a round
    [labyrinth] Add a maze
   *[story] Add a chapter
}
ui-maker-choose-part = { $engine ->
    [sync] You both answer in secret, and score by how close you come.
   *[story] You bring the material, and Two Keys makes the puzzle. It is dealt when you play, so even you will need their half.
}
ui-maker-part = { $engine ->
    [story] Chapter { $number }
    [sync] Round { $number }
    [labyrinth] Maze { $number }
    [finale] The finale
   *[other] Number { $number }
}
ui-maker-part-standing = { $standing ->
    [unfinished] Not finished
    [doubtful] Ready, with a suggestion
   *[ready] Ready
}
ui-maker-part-words = Its title, its words and its key
ui-maker-part-title = Title
ui-maker-narrative = What you both read first
ui-maker-success-text = What you both read once it is solved
ui-maker-key-name = The key that it wins
ui-maker-remove-part = { $engine ->
    [sync] Remove this round
    [labyrinth] Remove this maze
   *[story] Remove this chapter
}
ui-maker-removed = Removed. Undo brings it back.

## Gifts

ui-maker-letter = Your letter
ui-maker-letter-note = It lies behind the last lock, and you both keep it.
ui-maker-letter-example = Happy birthday, my love…
ui-maker-letter-removed = Only a gift has a letter. Undo brings yours back.
ui-maker-wrapping = When it opens, and who plays
ui-maker-not-a-gift = Make it a gift
ui-maker-is-a-gift = Wrap it as a gift
ui-maker-is-a-gift-note = Hidden until you give it, with a letter at the end.
ui-maker-from = From
ui-maker-opens-on = Not before this day
ui-maker-opens-on-note = Leave it empty, and it can be unwrapped at once.
ui-maker-opens-at-keys = Not before this many keys
ui-maker-opens-at-keys-note = All the keys that the two of you have won together count.
ui-maker-for-one = They solve it, and I watch
ui-maker-for-one-note = They get every clue. Best when you wrote the puzzles yourself.

## The box

ui-maker-box = Its cover, colours and opening words
ui-maker-cover = Cover
ui-maker-colours = Colours
ui-maker-colour = { $name ->
    [rose] Rose
    [sea] Sea
    [forest] Forest
    [plum] Plum
   *[brass] Brass
}
ui-maker-tagline = A line under the title
ui-maker-intro = Opening words
ui-maker-ending = Closing words
ui-maker-role = { $role ->
    [A] The first player is called
   *[B] The second player is called
}

## Photos and voice notes

ui-maker-add-photo = Photo
ui-maker-add-photos = { $more ->
    [yes] Add more photos
   *[no] Choose photos
}
ui-maker-photo = Photo { $number }
ui-maker-remove-photo = Take this photo out
ui-maker-remove-recording = Take this voice note out
ui-maker-working = One moment…
ui-maker-no-room = There was room for only the first { $n }.
ui-maker-description = In words
ui-maker-describe-photos = What the photos show
ui-maker-description-note = For anyone who cannot see or hear it.
ui-maker-file-too-large = { $file } is larger than the limit of { $megabytes } MB.
ui-maker-too-many-pixels = { $file } is larger than the limit of { $megapixels } megapixels.
ui-maker-wrong-kind = { $kind ->
    [audio] { $file } is not a recording that Two Keys can play. MP3, M4A, Ogg, WebM and WAV will do.
   *[image] { $file } is not a picture that this device can open.
}
ui-maker-record = Record
ui-maker-stop-recording = Stop, and keep it
ui-maker-record-note = Up to three minutes. It plays only when somebody taps it.
ui-maker-choose-recording = Choose a recording instead
ui-maker-no-microphone = The microphone could not be used. Allow it in this device’s settings, or choose a recording.

## Recipes

ui-maker-recipe = { $kind ->
    [torn-photo] Torn photo
    [timeline] Our timeline
    [secret-message] Secret message
    [who-said-it] Who said it
    [go-and-find-it] Go and find it
   *[own] Write my own
}
ui-maker-recipe-takes = { $kind ->
    [torn-photo] From a few of your photos
    [timeline] From four or more memories
    [secret-message] From one sentence
    [who-said-it] From things that three people say
    [go-and-find-it] From a real hiding place and a riddle
   *[own] Your clues and your answer, which you will know
}
ui-maker-recipe-how = { $kind ->
    [torn-photo] One of you gets three scraps, and the other a sheet of look-alikes to find them in. Three busy photos work best. Where they were taken is never kept.
    [timeline] Each memory is given a keepsake. You each get some notes on what came before what, and work out which keepsake goes with which memory.
    [secret-message] Two of its words are hidden in pages of letters, and you each hold the other’s stencil. The whole message shows when you have found them.
    [who-said-it] You seat everybody for dinner, from a plan that knows people only by what they say. It takes three different people.
    [go-and-find-it] You hide a card. The riddle is shared out between you, and the card opens the lock.
   *[own] Give each player half of what the answer takes, so that they have to talk.
}
# With a bar between the examples for one field and the next.
ui-maker-recipe-examples = { $kind ->
    [timeline] The night we met|Our first holiday|Moving in|Last Christmas
    [secret-message] I would choose you again every single day
    [who-said-it] Mustn’t grumble|Five more minutes|I know a shortcut
   *[go-and-find-it] In the bread bin|I keep the loaf from going stale
}
ui-maker-memories = Memories, earliest first
ui-maker-message = The message
ui-maker-sayings = Sayings
ui-maker-saying = What they say
ui-maker-speaker = Who says it
ui-maker-place = Where you will hide the card
ui-maker-riddle = A riddle that leads there
ui-maker-card = The card to hide
ui-maker-card-note = Print it, or copy the nine words onto any paper in the same three rows. Hide it before you play.
ui-maker-save-card = Save it as a picture to print
ui-maker-card-words =
    acorn anchor apple badger basket beacon biscuit blanket bramble bridge button candle castle cherry
    cloud comet cricket daisy ember feather fiddle garden ginger harbour hazel honey island kettle ladder
    lemon magpie maple meadow mitten orchard otter pebble pepper pillow puffin ribbon river saddle
    teapot thimble tulip velvet walnut willow window

## A chapter of one's own

ui-maker-clues = Only { $role } sees
ui-maker-gift-clues = { $role ->
    [A] Only they see
   *[B] Only you see
}
ui-maker-clue-title = What it is
ui-maker-clue-body = What it says
ui-maker-drawing-kept = This clue has a drawing, which stays as it is.
ui-maker-add-clue = Add a clue
ui-maker-remove-clue = Remove this clue
ui-maker-lock = The lock
ui-maker-prompt = The question
ui-maker-prompt-example = Where did we go first?
ui-maker-lock-kinds = It is answered with
ui-maker-lock-kind = { $kind ->
    [code] A code
    [choice] A choice
   *[text] Words
}
ui-maker-lock-kept = This kind of lock keeps the answer that it has.
ui-maker-answers = Right answers
ui-maker-answers-note = Any one opens it. Capitals and spaces never matter.
ui-maker-options = To choose from
ui-maker-right-option = The right one
ui-maker-hints = Hints, if you like
ui-maker-hints-note = Three is best: a nudge, the method, the answer.

## Decks

ui-maker-round = { $kind ->
    [match] Snap
    [predict] Guess Me
    [spectrum] On a Scale
    [ranking] Top to Bottom
    [dial] Dial It In
    [sketch] Look-Alikes
   *[telepathy] One Mind
}
ui-maker-round-how = { $kind ->
    [match] You both pick an option, and hope it is the same.
    [predict] One answers for themselves, and the other guesses.
    [spectrum] You both place something between two ends.
    [ranking] You both put some things in order.
    [dial] You each name something for a secret mark, and place the other’s.
    [sketch] You each draw one of a few look-alikes, and guess the other’s.
   *[telepathy] You both type a word, and hope it is the same.
}
ui-maker-question = Question { $number }
ui-maker-question-example = { $kind ->
    [match] Which holiday would we do again?
    [predict] What would { "{subject}" } cook for a bad day?
    [spectrum] Camping
    [ranking] Our flats, best first
    [dial] Somewhere we have eaten
    [sketch] Found in our attic
   *[telepathy] Something always in our fridge
}
ui-maker-subject-note = Type { "{subject}" } where the name of whoever is being guessed should go.
ui-maker-choices = { $kind ->
    [spectrum] The two ends
    [ranking] Things to put in order
    [dial] The two ends
    [sketch] Things that look alike when drawn
   *[other] Options
}
ui-maker-add-question = Add a question
ui-maker-remove-question = Remove this question
ui-maker-own-question = Your own question
ui-maker-own-question-note = Give two or more options to pick from, or none if you should each type an answer.
ui-maker-option = Option { $number }
ui-maker-keep-question = Keep it
ui-maker-own-deck = { $name }’s Questions
ui-maker-question-added = { $isPlayable ->
    [yes] Kept in { $title }, which is in the library when you host.
   *[no] Kept in { $title }. Finish that in the maker to play it.
}

## Mazes

ui-maker-painter = The maze. Arrow keys move, and Space paints.
ui-maker-brushes = What to paint
ui-maker-tile = { $name ->
    [wall] Wall
    [floor] Floor
    [start] Start
    [exit] Exit
    [lantern] Lantern
    [trap] Trap
    [cave-in] Cave-in
    [north] Gate to the north
    [east] Gate to the east
    [south] Gate to the south
    [west] Gate to the west
   *[landmark] Landmark { $tile }
}
ui-maker-tile-does = { $name ->
    [wall] Drag over the map to build.
    [floor] Drag over the map to dig a passage.
    [start] Tap where the Explorer begins.
    [exit] Tap the way out.
    [lantern] The Explorer must collect them all.
    [trap] Only the map shows it, and it sends the Explorer back.
    [cave-in] It blocks the way, and only the Explorer sees it.
    [landmark] Both can see it, which helps to find the Explorer.
   *[other] It can be passed only the way that it points.
}
ui-maker-tile-at = { $name }, row { $row }, column { $column }
ui-maker-maze-sound = It can be won, and nobody can get stuck.
ui-maker-size = Size
ui-maker-harder = Make it harder
ui-maker-no-compass = No compass
ui-maker-no-compass-note = The Explorer knows only forward, back, left and right.
ui-maker-time-limit = A time limit, in seconds
ui-maker-oil = How many steps the lamp lasts

## What new things are called, until the maker says otherwise

ui-maker-new-title = { $engine ->
    [sync] Our Own Questions
    [labyrinth] Our Maze
   *[story] Our Story
}
ui-maker-new-role = { $which ->
    [sync-A] Sun
    [sync-B] Moon
    [labyrinth-A] Explorer
    [labyrinth-B] Navigator
    [story-A] The Guest of Honour
   *[story-B] The Accomplice
}
ui-maker-new-chapter = { $kind ->
    [torn-photo] In Pieces
    [timeline] The Shoebox
    [secret-message] Between the Lines
    [who-said-it] The Seating Plan
    [go-and-find-it] Warmer, Warmer
   *[own] A Puzzle
}
ui-maker-new-key = { $kind ->
    [torn-photo] Snapshot Key
    [timeline] Keepsake Key
    [secret-message] Whisper Key
    [who-said-it] Supper Key
    [go-and-find-it] Treasure Key
    [maze] Lantern Key
    [match] Snap Key
    [predict] Crystal Key
    [spectrum] Plumb Key
    [ranking] Podium Key
    [dial] Compass Key
    [sketch] Inkblot Key
    [telepathy] Echo Key
   *[own] Handmade Key
}
ui-maker-new-clue = A note
ui-maker-new-maze = Maze { $number }
ui-maker-new-landmark = { $digit ->
    [1] fountain
    [2] bell
   *[3] clock
}
ui-maker-new-description = { $kind ->
    [audio] A voice note
   *[image] A photo
}
