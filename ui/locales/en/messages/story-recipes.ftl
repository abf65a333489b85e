## Torn photo

story-photo-narrative = Somebody has been at the photo album with a pair of scissors. One of you holds three scraps. The other has a sheet of pieces that all look very alike, and some are back to front.
story-photo-scraps = Three scraps
story-photo-sheet = The sheet of pieces
story-photo-piece = Photo { $number } ({ $photo }), { $part ->
    [0] top left
    [1] top
    [2] top right
    [3] left
   *[4] middle
    [5] right
    [6] bottom left
    [7] bottom
    [8] bottom right
  }, { $mirrored ->
    [yes] mirrored
   *[no] the right way round
  }
story-photo-prompt = Which piece on the sheet is each scrap?
story-photo-dial = Scrap { $number }
story-photo-nudge = Take one scrap at a time. Say what is in it, and what is cut off at its edges.
story-photo-method = Every piece on the sheet has a mirror image there too. Ask what is on the left.
story-photo-answer = In order, they are { $letters }.
story-photo-finding = Three scraps, back where they belong. A little tape, and nobody will ever know.

## Our timeline

story-timeline-narrative = A shoebox has tipped over. It held one keepsake from each moment in the album, and the labels have come off. Each of you has found a few notes.
story-timeline-album = The album
story-timeline-notes = Notes from the shoebox
story-timeline-keepsake = { $kind ->
   *[0] ticket stub
    [1] seashell
    [2] red ribbon
    [3] brass button
    [4] pressed flower
    [5] cork
    [6] postcard
    [7] feather
    [8] matchbox
    [9] lucky coin
  }
story-timeline-before = The **{ $one }** is older than the **{ $other }**.
story-timeline-just-before = The **{ $one }** is from the moment just before the **{ $other }**.
story-timeline-inside = The **{ $one }** is neither the oldest nor the newest.
story-timeline-before-memory = The **{ $one }** is from before “{ $memory }”.
story-timeline-after-memory = The **{ $one }** is from after “{ $memory }”.
story-timeline-prompt = Put the keepsakes in order, oldest first.
story-timeline-option = The { $one }
story-timeline-nudge = Read out your notes one at a time, and ask which keepsakes cannot be the oldest.
story-timeline-method = The oldest is the { $one }. Now rule out the next in the same way.
story-timeline-answer = Oldest first: { $order }.
story-timeline-matched = { $memory }: the **{ $one }**

## Secret message

story-stencil-narrative = A message has come, and two of its words are the password. Each of you has a page of letters, and the stencil that fits the other's page.
story-stencil-letters = Letters for { $name }
story-stencil-stencil = The stencil for the page that { $name } has
story-stencil-hole = hole
story-stencil-card = card
story-stencil-blank = not a letter
story-stencil-prompt = Which word is hidden on each page?
story-stencil-format = Two words, in either order
story-stencil-nudge = Your stencil is no use on your own letters. Say where its holes are.
story-stencil-method = Call out the holes row by row, from the left. Your partner reads the letter in each, and skips any heart.
story-stencil-answer = The words are { $one } and { $other }.
story-stencil-finding = The whole message reads: “{ $message }”

## Who said it

story-seating-narrative = Everybody is coming to dinner, and they will all sit along one bench. Whoever wrote the seating plan was bad with names, but never forgot a remark.
story-seating-plan = Half of the seating plan
story-seating-overheard = Overheard
story-seating-whoever = whoever says “{ $saying }”
story-seating-said = { "**" }{ $name }** says “{ $saying }”
story-seating-left-of = Seat { $one } somewhere to the left of { $other }.
story-seating-just-left-of = Seat { $one } directly to the left of { $other }.
story-seating-together = Seat { $one } next to { $other }.
story-seating-apart = Never seat { $one } next to { $other }.
story-seating-at-an-end = Seat { $one } at one end.
story-seating-inside = Never seat { $one } at an end.
story-seating-prompt = Seat everybody, from left to right.
story-seating-nudge = Read out each saying in your plan. Your partner has overheard who says it.
story-seating-method = On the far left sits { $one }. Work along the bench from there.
story-seating-answer = From the left: { $order }.

## Go and find it

story-hunt-narrative = A card is hidden somewhere close by, in the real world. The riddle that leads to it has been shared out between you, a word at a time.
story-hunt-riddle = Half of a riddle
story-hunt-pointer = When you find the card
story-hunt-row = The word is in the { $row ->
   *[0] top
    [1] middle
    [2] bottom
  } row.
story-hunt-column = The word is in the { $column ->
   *[0] left
    [1] middle
    [2] right
  } column.
story-hunt-prompt = Find the card. Then scan it, or type the word that you were pointed to.
story-hunt-format = One word
story-hunt-nudge = Read the riddle aloud together, each saying a word in turn.
story-hunt-place = Look here: { $place }
story-hunt-answer = The word is { $word }.
story-hunt-finding = Found! The riddle was “{ $riddle }”, and the place: { $place }
