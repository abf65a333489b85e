### The web app, and the way to it from a browser seat.

ui-web-elsewhere-title = Open in another tab
ui-web-elsewhere = Two Keys runs in one tab at a time, so that nothing is saved over.
ui-web-take-over = Play here instead
ui-web-broken-title = Two Keys has stopped
ui-web-broken = Your keys are safe. If this is your first visit, check your connection. The browser said: { $cause }
ui-web-reload = Start again
ui-web-insecure = This page must be opened by an address that starts with https://.
ui-web-nothing-kept = This browser will keep nothing, as in a private window. You can play, but export your keys before you close it.
ui-web-fetching = Fetching the games…
ui-web-lobby-title = A table for two
ui-web-lobby-detail = Your partner will need only a phone with a camera.
ui-web-consent-title = Meet over the internet?
ui-web-invited = There is a seat waiting for you.
ui-web-joined-by-relay = You will join over the internet. The game is encrypted, and a relay sees only your network addresses and when you play.
ui-web-have-it = Already have Two Keys?
ui-web-have-it-why = Your keys are there, and this browser would be a new player.
ui-web-have-it-open = Open the installed app
ui-web-have-it-paste = If you added Two Keys to your Home Screen, open it, choose Join, and scan or paste the invitation.
ui-web-have-it-code = The invitation
ui-web-have-it-copy = Copy the invitation
ui-web-in-use = This table is using it now. Turning it off pauses your game.
ui-web-unreachable = The internet relay cannot be reached, so nobody can join yet. Check your connection: some Wi-Fi wants you to sign in first.

ui-web-install-open = Keep your keys safe
ui-web-install-title = Add to your Home Screen
ui-web-install-why = Your keys are in this browser, which may clear them if you stay away, and always does after a private window. From the Home Screen, Two Keys keeps them and opens with no signal.
ui-web-install = Add Two Keys
ui-web-install-how = { $isApple ->
    [yes] Tap Share, then “Add to Home Screen”.
   *[no] Open the browser’s menu, and choose “Install” or “Add to Home screen”.
}
ui-web-install-carry = It starts empty there. Copy your keys here first, and import them on the other side.

ui-get-title = Get Two Keys
ui-get-why = With Two Keys of your own you can host, play from anywhere, and keep your own keys. Those that you have won here come to it when you next sit down with this host.
ui-get-open = Open Two Keys as me
ui-get-by-hand = For the installed app, ask your partner where they got it. Then copy this, and paste it there under Settings, “Export or import keys”.
ui-get-pass = Who you are at this table
ui-get-copy = Copy who I am
ui-get-arrived = You are the same player here. Your keys come over when you next sit down with that host.
ui-get-confirm = This browser has played as somebody else. From now on you will be the player from that table, and you keep the keys won here.
