### Hosting, joining and staying connected.

ui-host-choice-title = Host
ui-host-choice-question = Does your partner have Two Keys?
ui-host-choice-detail = On the same Wi-Fi or hotspot, you need no internet.
ui-host-choice-app = Yes, they have it
ui-host-choice-app-detail = They join with a code, from anywhere
ui-host-choice-browser = No, just a phone
ui-host-choice-browser-detail = They play in a browser, on this Wi-Fi
ui-host-choice-both = Host for two phones
ui-host-choice-both-detail = You both play in browsers

ui-lobby-title = Your table
ui-lobby-how = How your partner joins
ui-lobby-app = With the app
ui-lobby-browser = In a browser
ui-lobby-anywhere = From anywhere
ui-lobby-this-wifi = On this Wi-Fi
ui-lobby-app-steps = In their app: choose Join, then scan this.
ui-lobby-camera-steps = Point their phone’s camera here. They need no app.
ui-lobby-browser-steps = Point a phone’s camera here, and open the link.
ui-lobby-qr-label = QR code of the invitation
ui-lobby-spoken-code = Or say this code, from anywhere
ui-lobby-where-to-type = They open { $site } and choose Join.
ui-lobby-short-code = Code for the same Wi-Fi
ui-lobby-link = Invitation link
ui-lobby-copy-link = Copy the link
ui-lobby-send-link = Send the link
ui-lobby-message = Play Two Keys with me. Open this, or paste it under Join: { $link }
ui-lobby-come-back = Come back here once you have sent it: the table is open only while Two Keys is on screen. Their phone keeps trying meanwhile.
ui-lobby-other-link = Not opening? Try the next code ({ $shown } of { $all })
ui-lobby-not-encrypted = Browser play is not encrypted: others on this network could watch the game.
ui-lobby-waiting-for = Waiting for { $partner }…
ui-lobby-preparing = Getting the invitation ready…
ui-lobby-phone = { $number ->
    [1] First phone
   *[2] Second phone
}
ui-lobby-waiting-for-unnamed = Waiting for your partner…
ui-lobby-seated-unnamed = Someone is seated
ui-lobby-seated = { $name } is seated
ui-lobby-awaited = Kept for { $name }
ui-lobby-left = { $partner } has left the table
ui-lobby-left-detail = Your keys and your game are kept. They can come back, or someone else can join.
ui-lobby-free = Free seat
ui-lobby-serving = Both of you are in
ui-lobby-serving-detail = Choose a game on either phone. Keep this window open while you play.
ui-lobby-serving-awaited = Waiting for both phones. They come back from their home screens, or scan this in the app…
ui-lobby-close = Close the table
ui-lobby-close-question = Close the table?
ui-lobby-close-consequence = Both phones are disconnected. Keys and unfinished games are kept here.

ui-admit-title = { $name } is at the door
ui-admit-check = Let them in only if their screen shows these same four digits.
ui-admit-admit = Let them in
ui-admit-decline = Not them

ui-join-title = Join
ui-join-question = What is the table’s code?
ui-join-detail = Ask your partner to choose Host. Their screen then shows it.
ui-join-label = Or type a code, or paste a link
ui-join-submit = Join the table
ui-join-another = Use another code
ui-join-looking = Looking for the table
ui-join-looking-detail = Keep Two Keys open on both devices…
ui-join-digits = Show your partner these digits
ui-join-digits-detail = Waiting for them to let you in…

ui-returning-looking = Looking for { $host }
ui-returning-waiting-for-host = Waiting for them to choose “{ ui-home-back-to }”…
ui-returning-show-code = Show my code
ui-returning-elsewhere = { $isOnline ->
    [yes] Have they a new phone?
   *[no] On a different Wi-Fi from last time?
}
ui-returning-stuck = This time it takes a scan
ui-returning-app-guest = They only have to choose “{ ui-home-back-to }”. The code is for a new phone, or if that does not find you.
ui-returning-new-device = These two devices have not met yet. One of you scans the other’s code, just this once.
ui-returning-browser-guest = They can go back to the page that they played on, or scan this once.

ui-scanner-title = Scan their code
ui-scanner-aim = Hold the code on your partner’s screen inside the corners.
ui-scanner-still-looking = Still looking for your partner’s code…
ui-scanner-type = Type the code
ui-scanner-retry = Try the camera again
ui-scanner-problem = { $problem ->
    [denied] Two Keys is not allowed to use the camera. Allow it in this device’s privacy settings, or type the code instead.
    [missing] No camera was found on this device. Type the code instead.
   *[busy] The camera is not answering. Close any other app that is using it, or type the code instead.
}

ui-door-connecting = Finding your seat…
ui-door-alone = Waiting for your partner to scan their code…
ui-door-seated = You’re in
ui-door-closed = Away from the table
ui-door-retry = Try this seat again
ui-door-retrying = Waiting for the host to open the table…
ui-door-home = Back to the start
ui-door-new-code = Join with a new code

ui-link-after-table-full = For a new seat, ask the host to leave the table and host again.
ui-link-after-replaced = Carry on there, or try again here to take it back.
ui-banner-reconnecting-unnamed = Reconnecting to your partner…

ui-banner-reconnecting = Reconnecting to { $partner }…
ui-banner-help = Help
ui-banner-help-title = Getting back together
ui-banner-reassurance = Your game is safe, and carries on as soon as you are both back.
ui-banner-leave = Leave the table

ui-internet-title = Internet play
ui-internet-undecided = Until you choose, it is used only for an invitation that you open.
ui-internet-question = Not on the same Wi-Fi?
ui-internet-consent = Two Keys can meet over the internet, through a relay. Your game is encrypted: the relay sees only your network addresses and when you play.
ui-internet-join-consent = If the host has internet play on, joining uses it for that table. The game is encrypted, and a relay sees only your network addresses and when you play.
ui-internet-agree = Play over the internet
ui-internet-connecting = Reaching the internet…
ui-internet-unreachable = The internet relay cannot be reached, so for now only a partner on this network can join. Check your connection: some Wi-Fi wants you to sign in first.
ui-internet-route = { $route ->
    [direct] Playing over the internet, directly and encrypted
   *[relay] Playing over the internet, encrypted, through a relay
}
ui-internet-in-use = This table is using it now. Turning it off pauses your game until you are on one network.
ui-internet-other-relay = Use another relay
ui-internet-relay = Your relay’s address
ui-internet-relay-hint = Leave it empty for the public relays, which n0 runs for hobby use with no guarantee.
ui-internet-relay-saved = { $isNamed ->
    [yes] Relay saved
   *[no] Back to the usual relays
}

ui-hotspot-open = Trouble connecting?
ui-hotspot-title = Use a phone’s hotspot
ui-hotspot-why = Restaurant and hotel Wi-Fi often keeps its guests apart. A hotspot is your own small network, and the game uses none of its mobile data.
ui-hotspot-step = { $step ->
    [1] Turn on one phone’s hotspot
    [2] Connect the other device to it
   *[3] Join with the new code
}
ui-hotspot-step-detail = { $step ->
    [1] First turn that phone’s Wi-Fi off. iPhone: Settings, Personal Hotspot, Allow Others to Join. Android: Settings, Network, Hotspot.
    [2] Pick the hotspot in its Wi-Fi list. If it warns of no internet, stay connected.
   *[3] The host’s code changes by itself when the network does.
}
ui-hotspot-still-stuck = Still nothing?
ui-hotspot-check = { $check ->
    [1] Turn off any VPN, on both devices.
    [2] Allow Two Keys to use the local network, in the phone’s privacy settings.
    [3] On a computer, let Two Keys through the firewall.
    [4] For a browser on Android 17 or later, allow it “Nearby devices”.
   *[5] On Wi-Fi with no internet, a phone’s browser goes by mobile data. Turn that off while you play.
}

ui-browser-seat-no-token = This link has no seat in it. Scan the code on the host’s screen.
ui-browser-seat-left = You have left the table. Scan the host’s code to sit down again.
ui-browser-seat-needs-app = That needs the app. Do it on the host’s device.
ui-browser-seat-unreachable = The host cannot be reached. Check that Two Keys is open there and that you are on the same network, or scan its code again.
ui-browser-seat-unsaved = The host’s device cannot save, so your latest keys are not safe yet. Its screen says what to do.
ui-browser-seat-partner-left = { $partner } has left the table.
