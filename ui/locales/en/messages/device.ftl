## Why a command from the device's own screen changed nothing. `cause` is the system's own words.

command-unreadable = That command cannot be read: { $cause }.
command-not-an-object = That command cannot be read: a command is an object with a `type`.
command-unknown = That command cannot be read: there is no `{ $name }` command.
device-lacks-game = There is no game called `{ $game }`.
no-seat = You have no seat. Host or join a table first.
no-table-to-return-to = There is no table to go back to. Host one, or join one.
already-at-table = You are already at a table. Leave it first.
text-size-out-of-range = The text size goes from 100 to 200 per cent.
relay-unreadable = That is not a relay's address. It should look like https://relay.example.org, with nothing after the name or port.
not-sharing = That is for two players who pass one device.
not-hosting = Only the host of a table can do that.
nobody-knocking = Nobody is waiting to join.
partner-not-at-table = Wait until they are at your table.
player-at-table = That player is at the table. Leave it first.
unknown-player = This device has not played with that player.
cannot-listen = This device cannot open a port for your partner: { $cause }. Check that Two Keys may use the network, or let your partner host.
game-uncheckable = That file could not be checked.
game-has-errors = That file has errors, so it was not added.
game-not-added = Only a game that you added can be removed.
change-unsaved = The change could not be saved: { $cause }. { $remedy }, then try again.
keyring-import-at-table = Leave the table first, then import the keys.
keyring-not-yours = That is { $name }'s keyring. The keys that you share arrive when you sit down together. If this device is theirs now, choose “Someone else’s device” in Settings.
keyring-confirm-import =
    This keyring is { $name }'s, with { $keys ->
        [one] { $keys } key
       *[other] { $keys } keys
    }. Import it only if that is you: this device then plays as them, and what you have won here joins their keys.
no-import-to-undo = There is no import to undo. One can be undone only until you next play.
new-player-at-table = Leave the table first, then choose who this device belongs to.
keyring-damaged = That is not a whole Two Keys keyring. Export it again on the other device.
keyring-newer = That keyring is from a newer version of Two Keys. Update it on this device.

## Why some text leads to no table

code-is-web-address = That is a web address, not a Two Keys code. Use the code on your partner's screen.
code-is-no-code = That is not a Two Keys code. Use the link or the code on your partner's screen.
code-damaged = That link is incomplete or damaged. Copy it again, all of it.
code-wrong-length = That code has { $length } characters, and should have 12, 13 or 22. Check it against your partner's screen.
code-wrong-deal-length = That code has { $length } characters, and should have 12. Have your partner read it out again.
code-mistyped = A character in that code is mistyped. Check it against your partner's screen.
code-newer = That code is from a newer version of Two Keys. Update it on this device.
code-of-this-device = That is this device's own code. It is for your partner to scan. If it is on their screen, this device is a copy of theirs, and needs a player of its own.
code-only-local = That code works only in the installed app. Ask the host to choose “Play over the internet”, or “In a browser”, and scan the new code.
code-needs-internet = That code leads over the internet, and internet play is off on this device. Turn it on to join.
code-of-unknown-relay = That code is for a relay that this device does not use. Check the code, or ask your partner to send you the link.

## What a host says as it hangs up

hello-unreadable = The host did not understand this device. Scan the code again.
code-of-this-player = That is your own code: both devices play as the same person. If this one has changed hands, it needs a player of its own.
someone-else-knocking = Someone else is asking to join that table. Try again in a moment.
partner-calling-back = Your partner's device is calling back. Try again in a moment.
table-reserved = That table is waiting for someone else. Try again later, or scan its code.
device-changed-hands = Someone else plays on that device now. Scan the code on your partner's screen.
spoken-code-spent = That code has been used, or is too old. Each lets one person in, for ten minutes. Ask for the one on your partner's screen now.
knock-from-afar = That code is not enough from another network. Ask for the link or the code on your partner's screen.
knock-declined = The host did not let you in. Check that you typed their code.
seat-taken-first = Someone else took the seat first.
seat-replaced = Your seat is now open in another tab or window.
table-closed = The host has closed the table. Your keys are kept. Join again when they open one.

## What keeps two devices apart

link-no-network = This device is on no local network. Join a Wi-Fi network, or switch on its hotspot.
link-nobody-came = Nobody has arrived yet. If your partner has scanned the code, the network is probably keeping your devices apart, and one phone's hotspot cures that. On an iPhone or a Mac, check too that Local Network is on for Two Keys.
link-nobody-came-online = Nobody has arrived yet. If your partner has tried, check that their Two Keys is up to date and does not have internet play off. On an iPhone or a Mac, check too that Local Network is on for Two Keys.
link-nobody-came-to-the-page = Nobody has arrived yet. Keep this page on screen, and check that your partner’s phone is online. Their first visit takes a little longer.
link-blocked = This device seems not to let Two Keys use the local network. Allow it in the system's settings (Local Network, on an iPhone or a Mac), and switch off any VPN. Still trying.
link-unreachable = The host cannot be reached. Check that its table is open and that you are both on the same Wi-Fi. Guest Wi-Fi, a VPN or a firewall can keep devices apart, and internet play or one phone's hotspot cures that. Still trying.
link-local-code-unreachable = The host cannot be reached, and that code works only on their network. Guest Wi-Fi, a VPN or a firewall can keep devices apart. Ask them to choose “Play over the internet” and scan their new code, or use one phone's hotspot. Still trying.
link-partner-not-found = No answer from { $name } yet. If they have chosen to play too, your devices cannot see each other: turn on internet play on both, or get on the same Wi-Fi or hotspot. If that is not enough, scan a code. Still trying.
link-host-silent = You are online, but the host is not answering. Ask them to come back to Two Keys, with internet play on. Still trying.
link-partner-silent = You are online, but there is no answer from { $name } yet. They need Two Keys open, with internet play on. Still trying.
link-spoken-unanswered = No table is answering to that code. Each lasts ten minutes, and the host must have Two Keys on screen. Check it against the one that they see now.
link-page-has-no-relay = The internet relay cannot be reached, and Two Keys in a browser has no other way to your partner. Check your connection: some Wi-Fi wants you to sign in first. Still trying.
link-page-is-not-online = Two Keys in a browser reaches your partner only over the internet. Turn on internet play.
link-no-relay = Your partner is not on this network, and the internet relay cannot be reached. Check your connection: some Wi-Fi wants you to sign in first. One phone's hotspot needs no internet. Still trying.
link-internet-off = The host is not on this network, and internet play is off on this device. Turn it on, or get on the same Wi-Fi. Still trying.
link-partner-left = { $name } has left the table. Your keys and your game are kept.
link-wrong-certificate = The device that answered is not the one in that code: its certificate is different. Scan the code on your partner's screen again.

## What has happened to the saves

notice-unsaved = Your latest keys and progress are not saved: { $cause }. { $remedy } and they will be, as long as Two Keys stays open.
notice-quarantined =
    The file with { $contents } { $newer ->
        [yes] is from a newer version of Two Keys
       *[no] was damaged
    }. { $recovered ->
        [yes] The copy before it is used instead.
       *[no] Two Keys goes on without it.
    } It is kept as { $place }.
notice-needs-another-version = The file with { $contents } needs another version of Two Keys: { $cause }.
notice-unplayable-save = An unfinished game cannot be opened. You can go on from the last key that you won in it.
notice-new-certificate = This device's certificate was damaged, so it has a new one. Pair by code again.

## What has happened at a table

notice-history-full = Your partner's device has more history of the two of you than a host takes, which is about 20,000 keys. The rest stays on their device.

## What a file holds

contents-profile = your name and settings
contents-keyring = your keys
contents-progress = your last table
contents-unfinished-game = an unfinished game
contents-added-game = a game that you added
contents-draft = one of your drafts
contents-partners = the ways back to your partners

## What to do about a failure of the store. Each starts a sentence.

remedy-free-space = Free some space
remedy-allow-access = Let Two Keys read and write its data folder
remedy-find-folder = Check that the data folder is in its place
remedy-check-disk = Check the disk and the data folder

## Gifts

gift-not-offered = That gift is not on offer now.
gift-unreadable = The gift could not be fetched. Update Two Keys on both devices, and try again.
gift-cannot-hand-over = The table's host cannot take a gift for { $name }. Host the table yourself, or send the gift as a file.
key-not-on-keyring = That key is not on this keyring.
language-unknown = Two Keys does not have that language. Choose { $languages }.
