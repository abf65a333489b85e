## In place of a diagnostic that speaks of YAML

maker-no-description = Say what it shows or says, for anyone who cannot see or hear it.
maker-empty-clue = Write something here, or add a photo or a voice note.
maker-no-clue = Give this player a clue too, so that you have to talk.
maker-same-choice = This one is there already. Write a different one.
maker-no-start = Paint a start.
maker-no-exit = Paint an exit.
maker-too-many-lanterns = A maze can have { $limit } lanterns at most.
maker-unreachable = There is no way to the marked tile (row { $row }, column { $column }). Dig a passage to it, with no trap or cave-in on the way.
maker-stuck = An Explorer on the marked tile (row { $row }, column { $column }) could never finish. Add a way back, or turn a gate round.
maker-too-little-oil = The lamp must last at least { $steps } steps.

## Why a photo or recording cannot be used

media-missing = The file is not there.
media-outside = The path leads outside the game's own folder.
media-unknown-kind = This is not a photo or a recording that Two Keys can use.
media-not-a-picture = This is not a JPEG or PNG picture.
media-not-a-recording = This is not a recording in MP3, M4A, Ogg, WebM or WAV.
media-damaged = The file is damaged, or only part of it is there.
media-too-large = The file is larger than the limit of { $megabytes } MB.
media-too-many-pixels = The picture is larger than the limit of { $megapixels } megapixels.
media-too-many = A game can have { $limit } photos and recordings at most.
media-too-much = A game's photos and recordings can take { $megabytes } MB at most.

## What a recipe asks of its maker

recipe-needs-photo = Add a photo. Three is best.
recipe-needs-busier-photo = These are too plain, or too alike, to tear up. Add a photo with more going on in it.
recipe-needs-memories = Add { $more ->
    [one] one more memory
   *[other] { $more } more memories
  }. It takes four to make a puzzle.
recipe-needs-speakers = Add a saying by { $more ->
    [one] one more person
   *[other] { $more } more people
  }. It takes three different people to make a puzzle.
recipe-needs-words = Add { $more ->
    [one] one more word
   *[other] { $more } more words
  }. It takes four different ones, of two to nine letters.
recipe-needs-riddle = Add { $more ->
    [one] one more word
   *[other] { $more } more words
  }. It takes six, so that each of you has some.
recipe-needs-another = This one is there already. Write a different one.
recipe-needs-letters = Put some words in this one.

## Refusals

game-file-too-large = The file is larger than the limit of { $megabytes } MB.
draft-too-large = This game has grown too long to keep. Undo the last change.
too-many-drafts = This device has { $limit } drafts already. Finish or delete one first.
no-draft = That draft is no longer there.
game-has-no-source = This game's file is not on this device. Add it again first.
game-files-lost = Some of this game's files are no longer on this device.
media-unavailable = That photo or recording cannot be had now.
