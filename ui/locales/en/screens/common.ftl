### Words that many screens and the shared components use.

ui-common-app-name = Two Keys
ui-common-cannot-start = Two Keys could not start
ui-common-cannot-start-next = Once that is put right, close this window and open Two Keys again.
ui-common-close = Close
ui-common-back = Back
ui-common-cancel = Cancel
ui-common-copy = Copy
ui-common-copied = Copied
ui-common-copy-by-hand = The text is selected. Copy it from there.
ui-common-dismiss = Dismiss
ui-common-table = Table
ui-common-code-block = Preformatted text
ui-common-keyring = Keyring
ui-common-journal = Journal
ui-common-settings = Settings
ui-common-add-game = Add a game
ui-common-make = Make a game
ui-common-your-name = Your name
ui-common-not-saved = Not saved yet. Keep Two Keys open, and follow the notice above.
ui-common-pair = { $one } & { $other }
ui-common-keys-won = { $all ->
    [one] { $won } of { $all } key
   *[other] { $won } of { $all } keys
}

ui-common-grade = { $grade ->
    [gold] Gold
    [silver] Silver
   *[bronze] Bronze
}
ui-common-stage = { $engine ->
    [story] Chapter { $stage }
   *[other] Stage { $stage }
}
ui-common-stage-of = { $engine ->
    [story] Chapter { $stage } of { $stages }
   *[other] Stage { $stage } of { $stages }
}

ui-media-voice-note = Voice note
ui-media-zoom = Look closer: { $title }
ui-media-zoom-in = Zoom in
ui-media-zoom-out = Zoom out

ui-reorder-label = Drag them into order, or use the arrows.
ui-reorder-up = Move up: { $item }
ui-reorder-down = Move down: { $item }
ui-reorder-placed = { $item } is now { $place } of { $all }.

ui-common-pass-on = Pass to { $name }, with the arrows at the top.
