### The labyrinth's levers, water and goose. Basins are numbered I and II.

ui-labyrinth-basin-number = { $basin ->
    [1] I
   *[2] II
}

## The Explorer

ui-labyrinth-wait = Wait
ui-labyrinth-waited = You wait a move.
ui-labyrinth-doorway = In a doorway
ui-labyrinth-in-basin = { $depth ->
    [0] In a dry basin
   *[other] In water, { $depth } deep
}
ui-labyrinth-water = water, { $depth } deep
ui-labyrinth-water-side = { ui-labyrinth-direction }: { ui-labyrinth-water }.
ui-labyrinth-clank = A lever clanks. No door moves here.
ui-labyrinth-clank-moves = A lever clanks. { $sides }
ui-labyrinth-caught = { $relative ->
    [yes] The goose! You flee to the start, and face as you first did.
   *[no] The goose! You flee all the way to the start.
}
ui-labyrinth-mishaps = Traps and pecks: { $sprung }
ui-labyrinth-mishaps-of = Traps and pecks: { $sprung } of { $most }
# How many tiles away the goose is, beside a feather. It must fit a corner.
ui-labyrinth-goose-sign = { $tiles } away
ui-labyrinth-goose-near = { $tiles ->
    [one] The goose is { $tiles } tile away.
   *[other] The goose is { $tiles } tiles away, perhaps behind a wall.
}

## The Navigator

ui-labyrinth-levers = Levers
ui-labyrinth-doors-caption = { $open } open
ui-labyrinth-doors-lever = Throw the lever to open { $shut } instead.
ui-labyrinth-sluice-caption = { $moves ->
    [0] { ui-labyrinth-basin-number } dry
   *[other] { ui-labyrinth-basin-number } dry in { $moves }
}
ui-labyrinth-sluice-lever = Throw the sluice to drain basin { $other } instead.
ui-labyrinth-door-state = { $open ->
    [yes] open door { $letter }
   *[no] shut door { $letter }
}
ui-labyrinth-basin-state = { $depth ->
    [0] basin { $basin }, dry
   *[other] basin { $basin }, { $depth } deep
}
ui-labyrinth-legend-door = shut door
ui-labyrinth-legend-basin = flooded basin
ui-labyrinth-legend-goose = goose: keep out of its frame
ui-labyrinth-on-beat = { $what }, on the goose’s beat
ui-labyrinth-goose-at = The goose is at row { $row }, column { $column }, facing { $way }.
ui-labyrinth-goose-turning = The goose is at row { $row }, column { $column }, about to turn back.

## The debrief

ui-labyrinth-goose-won = The goose had the last word
ui-labyrinth-goose-why = { $times ->
    [one] It caught you where it is drawn.
   *[other] It caught you { $times } times, where it is drawn.
} A step or a wait must not end on its tile, or on the one that it faces.
ui-labyrinth-waits-why = { $waits ->
    [one] { $waits } of your { $steps } steps was a wait.
   *[other] { $waits } of your { $steps } steps were waits.
} Waiting burns oil, and levers do not.
ui-labyrinth-legend-caught = caught here
ui-labyrinth-pulls = Levers
ui-labyrinth-pecks = Pecks
ui-labyrinth-for-gold-with-goose = Gold takes no traps, no pecks and at most { $steps } steps.

## Endless mode

ui-labyrinth-endless-kind = The Navigator has
ui-labyrinth-endless-with = { $levers ->
    [yes] Levers too
   *[no] A map
}
ui-labyrinth-endless-no-link = Mazes with levers and a goose need a connection, because each move changes the other’s screen.
ui-labyrinth-levers-level = { $difficulty ->
    [1] The Walled Orchard.
    [2] The Water Garden.
    [3] The Pump Rooms.
    [4] The Culverts.
   *[5] The Mirrored Baths.
}
ui-labyrinth-levers-level-about = { $difficulty ->
    [1] One lever for the doors, and a goose.
    [2] Doors, a sluice, a goose and the first traps.
    [3] Three levers, a goose, and traps everywhere.
    [4] Three levers, a goose and no compass.
   *[5] Three levers, a goose, no compass and a mirrored map.
}
