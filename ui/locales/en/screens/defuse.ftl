### The bomb, its manual, its options and its debrief. Each module has a file of its own.

ui-defuse-manual-lesson = { $modules ->
    [one] Ask { $partner } what is on the box, and open its tab. Ask about each rule, then say what to do.
   *[other] This box has { $modules } modules. Ask { $partner } to name one, and open its tab.
}

ui-defuse-readout-strikes = Strikes
ui-defuse-readout-strikes-of = { $most ->
    [one] { $strikes } of { $most } strike
   *[other] { $strikes } of { $most } strikes
}
ui-defuse-readout-safe = Safe
ui-defuse-readout-safe-of = { $all ->
    [one] { $safe } of { $all } module safe
   *[other] { $safe } of { $all } modules safe
}
ui-defuse-readout-struck = Strike { $strikes } of { $most }.
ui-defuse-readout-strikes-at-speed = Strikes ×{ $rate }
ui-defuse-readout-racing = Racing ×{ $rate }
ui-defuse-readout-racing-now = The timer is racing.
ui-defuse-readout-time-left = { $time } left.

ui-defuse-casing-device = The device
ui-defuse-casing-serial = Serial no.
ui-defuse-casing-serial-is = Serial number { $serial }
ui-defuse-casing-batteries = { $number ->
    [one] { $number } battery
   *[other] { $number } batteries
}
ui-defuse-casing-empty-bay = No batteries
ui-defuse-casing-lit = { $lit ->
    [yes] lit
   *[no] unlit
}
ui-defuse-casing-indicator = Indicator { $name }, { ui-defuse-casing-lit }
ui-defuse-casing-indicator-short = { $name } { ui-defuse-casing-lit }
ui-defuse-casing-module = Module { $position }: { $title }
ui-defuse-casing-safe = Safe
ui-defuse-casing-armed = Armed

ui-defuse-mark = { $isDot ->
    [yes] dot
   *[no] dash
}

ui-defuse-tape-name = Tape
ui-defuse-tape-hint = Prints the flashes instead of showing them

ui-defuse-manual-title = Manual
ui-defuse-manual-pages = Pages of the manual
ui-defuse-manual-imprint = Field manual
ui-defuse-manual-page = Page { $page } of { $pages }
ui-defuse-manual-code = Manual { $code }
ui-defuse-manual-words = Tap a word to rule it out
ui-defuse-manual-clear = Rub out
ui-defuse-manual-fold = Fold the panel away
ui-defuse-manual-unfold = Show the panel

ui-defuse-setup-card-title = Tick Tock: Endless
ui-defuse-setup-card-tagline = Box after box, with a manual that nobody has read before.
ui-defuse-setup-mode = Game
ui-defuse-setup-mode-name = { $mode ->
    [endless] Endless
    [custom] Your way
   *[practice] Practice
}
ui-defuse-setup-difficulty = Difficulty
ui-defuse-setup-difficulty-about = { $difficulty ->
    [1] Small boxes of wires, buttons and keypads, with time to breathe.
    [2] Bigger boxes, and passwords join in.
    [3] Any of the first six modules can turn up.
    [4] Fuller boxes, and only one mistake forgiven.
   *[5] All six on every box, and no mistakes.
}
ui-defuse-setup-difficulty-about-live = { $difficulty ->
    [1] Small boxes of five simple kinds, with time to breathe.
    [2] Bigger boxes, and passwords, the claw and the sonar join in.
    [3] Any kind of module can turn up.
    [4] Fuller boxes, and only one mistake forgiven.
   *[5] Six modules on every box, and no mistakes.
}
ui-defuse-setup-pool = { $pool ->
    [all] All twelve
    [oneScreen] Eleven
   *[firstSix] First six only
}
ui-defuse-setup-pool-about = { $pool ->
    [all] In six of them the Expert has controls too. Those need a connection, and Twin Locks needs both screens at once.
    [oneScreen] In five of them the Expert has controls too, so the phone will change hands often. { ui-defuse-setup-left-out }
   *[firstSix] One of you has the box, and the other only reads.
}
ui-defuse-setup-live = Worked from both ends · needs a connection
ui-defuse-setup-both-screens = { $name } (both screens)
ui-defuse-setup-left-out = Twin Locks needs both screens at once, so it is left out.
ui-defuse-setup-no-link = Six more modules need a connection, so they are left out.
ui-defuse-setup-modules = Kinds of module
ui-defuse-setup-count = Modules on each box
ui-defuse-setup-time = Time for each box
ui-defuse-setup-strikes = Strikes to lose
ui-defuse-setup-module = Module
ui-defuse-setup-untimed = One module at a time, with no time limit.
ui-defuse-setup-code = Manual code
ui-defuse-setup-new-manual = Leave empty for a new manual
ui-defuse-setup-start = Start

ui-defuse-debrief-ending = { $ending ->
    [defused] Defused with { $time } to spare
    [practised] Defused in { $time }
    [strikes] The box went off at { $time }
   *[time] Time ran out, and the box went off
}
ui-defuse-debrief-strike = Strike { $number } at { $time }
ui-defuse-debrief-unsolved = Still armed
ui-defuse-debrief-flawless = Not one wrong move.
ui-defuse-debrief-code = To play with this manual again, enter
