### A pair's journal, and what a key recalls.

ui-journal-with = Evenings with
ui-journal-count = { $n ->
    [one] One evening with { $partner }
   *[other] { $n } evenings with { $partner }
}
ui-journal-empty = The first page is still blank
ui-journal-empty-detail = Whatever you play together is written here, with its keys and the answers that you keep.
ui-journal-earlier = Earlier evenings
ui-journal-begun = Begun
ui-journal-finished = Played to the end
ui-journal-stages = { $n ->
    [one] One stage won
   *[other] { $n } stages won
}
ui-journal-tonight = The game of the day · { $result }
ui-journal-key = { $name }, { $grade }
ui-journal-kept = What we said
ui-journal-answer = { $name }: { $text }
ui-journal-picture = Save as a picture
ui-journal-picture-of = Save as a picture: { $date }
ui-journal-picture-failed = The picture could not be made. Close another app, and try again.
ui-journal-picture-more = There is more in your journal.
ui-journal-brand = Two Keys
ui-journal-won-in = { $grade }, from { $game }
ui-journal-ending = How it ended
ui-journal-that-evening = That evening
