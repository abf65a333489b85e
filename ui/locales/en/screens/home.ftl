### First run, home, the keyring and settings.

ui-name-question = What should we call you?
ui-name-invited = { $partner } has saved you a seat.
ui-name-submit = That’s me

ui-home-motto = Two of you. Half a puzzle each.
ui-home-host = Host
ui-home-host-detail = Open a table for two
ui-home-join = Join
ui-home-join-detail = Your partner is hosting
ui-home-one-device = One device
ui-home-one-device-detail = Share it, or try alone
ui-home-no-link = No signal
ui-home-no-link-detail = Just read out a code
ui-home-no-link-offer = Play with no signal
ui-home-back-to-unlinked = Back to { $game }, with no signal
ui-home-back-to = Play with { $name }
ui-home-carry-on = Carry on
ui-home-back-to-game = Back to { $game }
ui-home-back-to-table = Pick up where you left off
ui-home-others = Other partners
ui-home-way = { $way ->
    [app] On two phones, with no code
    [browser] They play in their browser
    [one-device] Passing this device
    [unlinked] With a spoken code
   *[code] They scan your code once
}

ui-one-device-title = One device
ui-one-device-partner = Who is playing with you?
ui-one-device-partner-placeholder = Name (optional)
ui-one-device-pass = Pass and play
ui-one-device-pass-detail = Take turns to hold it. The clock stops as it changes hands.
ui-one-device-alone = On your own
ui-one-device-alone-detail = The games that one can play
ui-one-device-side = Side by side
ui-one-device-side-detail = Both halves at once, to practise. No keys are won.

ui-keyring-empty = No keys yet. Every stage that you finish together hangs one here.
ui-keyring-won-with = Won with
ui-keyring-anyone = Anyone
ui-keyring-with = with { $partner }
ui-keyring-other-partners = { $n ->
    [one] { $n } other partner
   *[other] { $n } other partners
}
ui-keyring-alone = on your own
ui-keyring-won = Won
ui-keyring-to-win = Still to win
ui-keyring-more = Show more keys
ui-keyring-not-won = Not won yet
ui-keyring-unsaved = Your newest keys are not saved yet. Follow the notice above before you close the app.

ui-settings-save = Save
ui-settings-saved = Name saved
ui-settings-sound = Sound
ui-settings-on = On
ui-settings-off = Off
ui-settings-text-size = Text size
ui-settings-percent = { $n }%
ui-settings-licences = Licences
ui-settings-no-licences = The licences could not be fetched. Open them again once the host is back.
ui-settings-partners = Partners
ui-settings-forget = Forget
ui-settings-forget-question = Forget { $partner }?
ui-settings-forget-consequence = The keys and unfinished games that you share are removed from this device, with their name. Their device keeps its own copy, so if you play together again, the keys come back.
ui-settings-at-table = At the table
ui-settings-recognise-hint = Is { $partner } someone you have played with before, on another phone or browser? Say who, and your keys come together.
ui-settings-recognise = Same person
ui-settings-recognise-question = Is { $now } the { $before } you know?
ui-settings-recognise-consequence = Your keys and unfinished games with both are merged for good.
ui-settings-recognise-action = Yes, merge them

ui-move-keys-title = Export or import keys
ui-move-keys-why = Keep a copy of your keyring, or take it to a new device. Keep it to yourself: whoever imports it plays as you.
ui-move-keys-export = Export
ui-move-keys-copy = Copy as text
ui-move-keys-exported = Your keyring, as text
ui-move-keys-save = Save as a file
ui-move-keys-import = Import
ui-move-keys-choose = Choose a keyring file
ui-move-keys-paste = Or paste its text
ui-move-keys-submit = Add these keys
ui-move-keys-unreadable = That file is too large, or could not be read. Export the keyring again.
ui-move-keys-imported = The keys are on your keyring.
ui-move-keys-confirm-question = Is this keyring yours?
ui-move-keys-confirm = Yes, it is mine
ui-move-keys-undo-hint = This device took on the player of the keyring that you imported. Until you next play, you can go back to who you were.
ui-move-keys-undo = Undo the import
ui-move-keys-unsaved = The file could not be saved. Copy the text instead.
ui-move-keys-undone = Your keyring is as it was.

ui-new-player-open = Someone else’s device
ui-new-player-title = Whose device is this now?
ui-new-player-why = It plays as { $name }. If it has been handed on, or restored from their backup, say who you are. No key or game is lost, and it can be handed back.
ui-new-player-known = I’m { $name }
ui-new-player-known-detail = With your keys and games
ui-new-player-stranger = Someone new
ui-new-player-stranger-detail = Start a keyring of your own
ui-new-player-question = Play as { $name } on this device?
ui-new-player-stranger-question = Play as someone new on this device?
ui-new-player-consequence = Each partner will need to scan a code once more.
ui-new-player-confirm = Hand it over
