### The ticket booth.

ui-till-pence = { $pence }p
ui-till-pounds = £{ $pounds }

ui-till-score = Score
ui-till-lost = { $lost } of { $limit } lost
ui-till-progress = { $done } of { $all } visitors seen
ui-till-window = The window
ui-till-ticket = { $kind ->
    [adult] Adult
   *[child] Child
}
ui-till-adults = { $adults ->
    [one] { $adults }{ "\u00A0" }adult
   *[other] { $adults }{ "\u00A0" }adults
}
ui-till-party = { $children ->
    [0] { ui-till-adults }
    [one] { ui-till-adults }, { $children }{ "\u00A0" }child
   *[other] { ui-till-adults }, { $children }{ "\u00A0" }children
}
ui-till-paying = pays
ui-till-order = { $party }. Pays { $payment }.
ui-till-call-hint = Call
ui-till-paid = They pay
ui-till-hand = Hand over the tray
ui-till-short = Turn away
ui-till-lesson-cashier = Ask { $partner } for the change, and tap it out in the fewest coins. Say when the tray is ready.
ui-till-lesson-greeter = Work out their change and tell { $partner }, who counts it onto the tray. Then hand it over.
ui-till-lesson-alone = Work out their change, tap it out in the fewest coins, and hand it over.
ui-till-recount = Check the sum.
ui-till-recount-with = Check the sum with { $partner }.
ui-till-none-left = No { $coin } left. Use other coins, or turn the visitor away if none will do.
ui-till-drawer = The till
ui-till-tray = The tray
ui-till-count-out-call = Count out what { $greeter } calls
ui-till-count-out-change = Count out their change
ui-till-give = Give { $coin }, { $left } in the till
ui-till-take = Take back { $coin }, { $there } on the tray
ui-till-on-tray = On the tray: { $total }. { $piles }.
ui-till-pile = { $count } of { $coin }
ui-till-tray-is-empty = The tray is empty.
ui-till-exact-money = The exact money
ui-till-verdict = { $outcome ->
    [fewest] { $change } in the fewest coins
    [exact] { $change } in { $given } coins; { $fewest }{ "\u00A0" }would{ "\u00A0" }do
   *[lost] Turned away for want of { $change }
}
ui-till-points = { $outcome ->
    [lost] Lost
   *[other] +{ $points }
}
ui-till-roll = The till roll
# The host's till-won and till-lost, in lines that fit the roll.
ui-till-roll-won =
    You win: score { $score },
    { $served } visitors served,
    { $fewest } with fewest-coins change,
    { $lost } lost
ui-till-roll-lost =
    You lose: { $lost } visitors went away without their change,
    score { $score }
ui-till-advice = Small coins are hard to come by, and the fewest coins saves them. Served in turn that way, every queue can be won.
ui-till-advice-on-calling = Calling someone out of turn changes which coins come in, for better or worse. Served in turn with the fewest coins, every queue can be won.
ui-till-quip = { $character ->
    [captain] Forty years at sea. I like to keep an eye on it.
    [gran] I was kissed on this pier once. I’m back for more.
    [punk] Is the carousel running? Asking for a friend.
    [star] No photographs, please. Well, one.
    [perch] Be honest. Is there something on my head?
    [bride] Quickly, please. They think I’m parking the car.
    [diver] One way, thanks. I’ll make my own way back.
    [banker] Officially, I am at the dentist.
    [angler] He’s under there. He knows I’m coming.
    [sunbather] I never burn, me.
    [birder] Did a puffin come through here? Did it pay?
    [painter] I have come to be disappointed by the light.
    [pirate] It’s for a birthday party. Mostly.
    [seer] I foresee that you will run short of fives.
    [dancer] SORRY, AM I SHOUTING?
    [conjuror] Surely the rabbit goes free.
    [swimmer] It’s lovely once you lose the feeling.
   *[chef] A gull has my sandwich, and I want a word.
}
