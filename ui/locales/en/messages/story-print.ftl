## What `print` writes of a story

story-print-finding = What you found
story-print-hint = Hint: { $hint }
story-print-solved = Solved
story-print-solved-chapter = { $heading } (solved)
story-print-look = { $look ->
    [document] document
    [log] log
    [report] report
    [note] note
    [table] table
    [transcript] transcript
    [diagram] diagram
    [letter] letter
    [telegram] telegram
    [chat] chat
    [newspaper] newspaper
    [receipt] receipt
    [sign] sign
    [card] card
    [whiteboard] whiteboard
    [chalkboard] chalkboard
    [screen] screen
    [parchment] parchment
    [map] map
    [photo] photo
    [panel] panel
   *[other] { $look }
}
story-print-picture = Picture: { $description }
story-print-photo = Photo: { $description }
story-print-recording = Recording: { $description }
story-print-control = { $kind ->
    [switch] switch
    [dial] dial
    [slider] slider
    [hold] hold
    [drag] drag
    [button] button
    [spot] spot
    [keypad] keypad
    [pass] pass
   *[other] { $kind }
}
story-print-setting = { $control }: { $values }. Now: { $value }
story-print-keypad = { $control }: { $length } of { $keys }
story-print-shown-as = { $meaning } (shown as { $label })
story-print-lock = To solve
story-print-format = Format: { $format }
story-print-opens-by-itself = It opens by itself, once things are as they should be.
story-print-choose = Choose one:
story-print-order = Put these in order:
story-print-dial = Dial { $number } { $label }
story-print-split = Each of you enters a half. Yours: { $prompt }
story-print-tries-left = Tries left: { $left }
