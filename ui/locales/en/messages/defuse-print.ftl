### The words that the host puts into a bomb’s header, view and printout.

## Generated games

defuse-endless-title = Tick Tock: Endless
defuse-endless-tagline = A manual that nobody has read before.
defuse-endless-intro =
    The boxes keep coming, and this manual is still warm from the printer: nobody has read these rules before.

    {"**{A}**"} has the box. {"**{B}**"} has the manual, which stays the same all run. How many can you make safe in a row?
defuse-endless-level =
    { $pool ->
        [all] Endless, all hands, difficulty { $difficulty }
        [oneScreen] Endless, all hands in turn, difficulty { $difficulty }
       *[firstSix] Endless, difficulty { $difficulty }
    }
defuse-endless-level-custom = Endless, your way
defuse-practice-title = Tick Tock: Practice
defuse-practice-intro =
    One module at a time, and no hurry. The timer counts up, so that a held button has digits to wait for.

    {"**{A}**"} has the box. {"**{B}**"} has its page of the manual.
defuse-practice-level = { $title } practice
defuse-technician = Technician
defuse-technician-blurb = You have the box. Say what you see.
defuse-expert = Expert
defuse-expert-blurb = You have the manual. Its rules were made up for this run, so read with care.
defuse-daily-title = One Ticking Box
defuse-daily-tagline = Three modules, and a manual printed today.
defuse-daily-intro =
    Just one box tonight, and nobody has read its manual before.

    {"**{A}**"} has the box. {"**{B}**"} has the manual. Make all three modules safe before the time is up.
defuse-daily-level = Tonight’s box
defuse-daily-expert-blurb = You have the manual. Its rules were made up for this box, so read with care.

## What `print` writes of every device

defuse-print-terms = Time limit: { $time }. Strikes so far: { $strikes }. Strike { $most } loses.
defuse-print-no-time-limit = none
defuse-print-code = Manual code: { $code }
defuse-print-device = The device
defuse-print-casing =
    - Serial number: { $serial }
    - Batteries: { $batteries }
defuse-print-indicators = - Indicators: { $lights }
defuse-print-light =
    { $is_lit ->
        [yes] { $name } (lit)
       *[no] { $name } (unlit)
    }
defuse-print-instruments = Your instruments
defuse-print-module =
    { $is_solved ->
        [yes] Module { $position }: { $title } (safe)
       *[no] Module { $position }: { $title }
    }
defuse-print-debrief = Debrief
defuse-print-stopped = The timer stopped at { $time }.
defuse-print-solution = Module { $position }: { $what } { $rule } { $answer }
defuse-print-unsolved = Unsolved.
defuse-print-no-squares = none

## What it writes of each kind. Moves between backticks are typed as they stand

defuse-print-wires =
    From the top:

    { $wires }
defuse-print-wire =
    { $is_cut ->
        [yes] { $index }. { defuse-color } (cut)
       *[no] { $index }. { defuse-color }
    }
defuse-print-button-dark = The button is { defuse-color } and says { $label }. Its strip is dark until the button is held.
defuse-print-button-lit = The button is { defuse-color } and says { $label }. Its strip is { $strip }.
defuse-print-key =
    { $is_pressed ->
        [yes] - { $caption } (pressed)
       *[no] - { $caption }
    }
defuse-print-wheel = - Wheel { $number }: { $letters }
defuse-print-morse =
    The lamp flashes (• short, — long), pausing after each line:

    { $letters }

    Dial: { $dial }
defuse-print-say-it-back = The pads are red, blue, green and yellow. Round { $round } of { $rounds } flashes: { $flashes }.
defuse-print-boiler =
    - It goes: { $noise }
    - The needle reaches the red after { $time } of play
    - Vents still needed: at least { $vents }

    You have no valves.
# `open` is 0 until a valve has been opened.
defuse-print-valves =
    Valves numbered 1 to { $valves }, and no gauge. Last opened: { $open ->
        [0] none
       *[other] { $open }
    }.

    Your move: `B:vent,valve=N`.
defuse-print-scope =
    - The bright trace: { $trace }
    - The dotted ghost: { $ghost }

    You have no knobs. Your move: `A:lock`.
defuse-print-knobs =
    Unmarked knobs, numbered 1 to { $knobs }, and no screen.

    Your move: `B:twist,knob=2,by=1`, for up to 4 clicks clockwise, or down to `by=-4` the other way.
defuse-print-prize = { defuse-claw-prize } at { $square }
defuse-print-claw =
    Columns A to D run left to right, and rows 1 to 4 top to bottom.

    - The claw: { $claw }
    - Prizes: { $prizes }
    - Squares with a flat bar along their bottom edge: { $bars }

    You cannot see the upright bars. Your moves: `A:steer,way=left`, `A:steer,way=right` and `A:grab`.
defuse-print-claw-monitor =
    Columns A to D run left to right, and rows 1 to 4 top to bottom.

    - The claw: { $claw }
    - Squares with an upright bar along their right edge: { $bars }

    You cannot see the flat bars or the prizes. Your moves: `B:steer,way=up` and `B:steer,way=down`.
defuse-print-no-echoes = none yet
defuse-print-sonar =
    Columns A to E run left to right, and rows 1 to 4 top to bottom.

    - Echoes, in order: { $echoes }
    - Holes: { $holes }

    Your move: `A:drill,square=C2`, for any square.
defuse-print-pings =
    Columns A to E run left to right, and rows 1 to 4 top to bottom.

    - Pinged, in order: { $pings }
    - Pings left: { $pings_left }
    - Holes: { $holes }

    Your move: `B:ping,square=C2`, for any square.
defuse-print-empty-pan = empty
defuse-print-scales =
    - Your weights: { $weights }
    - Your pan, on { $place ->
        [box] the box
       *[panel] the panel
    }: { $pan }
    - The other pan: { $is_loaded ->
        [yes] loaded
       *[no] empty
    }

    Your moves: `{ $role }:load,first=N,second=N` with two of your weights, and `{ $role }:unload`.
defuse-print-lock-key = - Your key { $number }: { $teeth }
defuse-print-locks =
    Teeth are listed from left to right. The pattern of your **partner’s** lock: { $pattern }.

    { $keys }

    Your lock is { $is_turned ->
        [yes] turned
       *[no] at rest
    }, and theirs is { $is_other_turned ->
        [yes] turned
       *[no] at rest
    }. Your move: `{ $role }:turn,key=N`.

## The built-in symbols and noises, on the device and in the manual alike. No two may be worded the same

defuse-keypad-caption =
    { $symbol ->
        [heart] ♥ Heart
        [star] ★ Star
        [moon] ☾ Moon
        [sun] ☀ Sun
        [club] ♣ Club
        [flower] ✿ Flower
        [umbrella] ☂ Umbrella
        [plane] ✈ Plane
        [music] ♫ Music note
        [anchor] ⚓ Anchor
        [diamond] ♦ Diamond
       *[spade] ♠ Spade
    }
# `noise` is one of BURP, CLANG, CLUNK, CREAK, FIZZ, GLUG, GROAN, GURGLE, HISS, HONK, KNOCK, PLOP,
# RATTLE, SQUEAK, THUMP, WHEEZE, or a word of the author's own.
defuse-boiler-noise = { $noise }
