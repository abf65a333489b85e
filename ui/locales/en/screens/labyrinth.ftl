### The labyrinth.

ui-labyrinth-direction = { $direction ->
    [north] North
    [east] East
    [south] South
    [west] West
    [forward] Forward
    [right] Right
    [back] Back
   *[left] Left
}
ui-labyrinth-initial = { $direction ->
    [north] N
    [east] E
    [south] S
   *[west] W
}
ui-labyrinth-passage = { $passage ->
    [wall] { $scenery ->
        [stone] wall
        [hedge] hedge
        [water] wall
       *[glass] mirror
    }
    [rubble] { $scenery ->
        [stone] cave-in
        [hedge] fallen tree
        [water] cave-in
       *[glass] broken glass
    }
    [open] open
    [gate] one-way gate
    [door] open door
    [shut-door] shut door
    [drained] dry basin
    [flooded] water
   *[barred] shut gate
}
ui-labyrinth-pad = Take a step
ui-labyrinth-lanterns-lit = { $all ->
    [one] { $lit } of { $all } lantern lit
   *[other] { $lit } of { $all } lanterns lit
}
ui-labyrinth-oil-left = { $steps ->
    [one] Oil for { $steps } step
   *[other] Oil for { $steps } steps
}
ui-labyrinth-traps-sprung = { $sprung ->
    [one] { $sprung } trap sprung
   *[other] { $sprung } traps sprung
}
ui-labyrinth-traps-sprung-of = { $most ->
    [one] { $sprung } of { $most } trap sprung
   *[other] { $sprung } of { $most } traps sprung
}
ui-labyrinth-lantern = Lantern
ui-labyrinth-gateway = In a gateway
ui-labyrinth-goal = { $lanterns ->
    [0] Find the exit.
    [one] Light { $lanterns } lantern, then find the exit.
   *[other] Light { $lanterns } lanterns, then find the exit.
}
ui-labyrinth-how-to-move = { $keyboard ->
    [yes] The arrow keys take a step.
   *[no] Swipe, or use the pad.
}
ui-labyrinth-walked = { $steps ->
    [one] { ui-labyrinth-direction }, { $steps } step.
   *[other] { ui-labyrinth-direction }, { $steps } steps.
}
ui-labyrinth-straight-on = { $steps ->
    [one] { $steps } step in a straight line.
   *[other] { $steps } steps in a straight line.
}
ui-labyrinth-turned = { ui-labyrinth-direction }, 1 step. That way is now forward.
ui-labyrinth-lit-one = The lantern catches. { $left } to go.
ui-labyrinth-lit-all = That was the last lantern. Ask { $partner } for the exit.
ui-labyrinth-trapped = { $relative ->
    [yes] A trap! You are back at the start, facing as you first did.
   *[no] A trap! You are back at the start.
}
ui-labyrinth-chamber = { $place }. { $sides }
ui-labyrinth-side = { ui-labyrinth-direction }: { ui-labyrinth-passage }.
ui-labyrinth-cave-in = { ui-labyrinth-side } { $partner }’s map does not show it.
ui-labyrinth-blocked = { ui-labyrinth-side } No way through.
ui-labyrinth-map = Map. The arrow keys move your marker, and Space pencils its tile.
ui-labyrinth-mirrored = { $mirror ->
    [horizontal] Mirrored left to right
   *[vertical] Mirrored top to bottom
}
ui-labyrinth-rose = { $top } is at the top, and { $right } is on the right.
ui-labyrinth-tools = Map tools
ui-labyrinth-tool = { $tool ->
    [marker] Marker
   *[pencil] Pencil
}
ui-labyrinth-marker-hint = { $relative ->
    [yes] Tap where { $partner } is. Tap again to turn.
   *[no] Tap where { $partner } is.
}
ui-labyrinth-keys-hint = Arrows move the marker, and Space pencils its tile.
ui-labyrinth-pencil-hint = Drag to draw. Tap to mark a tile.
ui-labyrinth-undo = Undo
ui-labyrinth-erase = Rub out the pencil
ui-labyrinth-zoom-in = Zoom in
ui-labyrinth-zoom-out = Zoom out
ui-labyrinth-legend = Legend
ui-labyrinth-tile = { $kind ->
    [lantern] lantern
    [exit] exit
    [trap] trap
    [gate] one-way gate
    [start] start
   *[floor] floor
}
ui-labyrinth-tile-pointing = { $name } { $way }
ui-labyrinth-way = { $way ->
    [up] up
    [right] right
    [down] down
   *[left] left
}
ui-labyrinth-place = Row { $row }, column { $column }: { $what }. Open { $open }.
ui-labyrinth-mark = { $mark ->
    [maybe] Question mark
    [cross] Crossed out
   *[lit] Marked as lit
}
ui-labyrinth-unmarked = Mark removed
ui-labyrinth-outcome = { $outcome ->
    [escaped] The way you went
    [out-of-oil] The lamp ran dry
    [out-of-time] Time ran out
   *[trapped] One trap too many
}
ui-labyrinth-true-map = { $steps ->
    [one] The true map, with your route of { $steps } step
   *[other] The true map, with your route of { $steps } steps
}
ui-labyrinth-unmirrored = This is the maze the right way round.
ui-labyrinth-steps = Steps
ui-labyrinth-fewest = Fewest possible
ui-labyrinth-lanterns = Lanterns
ui-labyrinth-traps = Traps
ui-labyrinth-for-gold = Gold takes no traps and at most { $steps } steps.
ui-labyrinth-endless-title = Endless Labyrinth
ui-labyrinth-endless-tagline = A new maze every time. How many can you escape in a row?
ui-labyrinth-endless-difficulty = Difficulty
ui-labyrinth-endless-start = Light the lamp
ui-labyrinth-level = { $difficulty ->
    [1] The Long Garden.
    [2] The Cellars.
    [3] The Cisterns.
    [4] The Lodestone Mine.
   *[5] The Looking-Glass Halls.
}
ui-labyrinth-level-about = { $difficulty ->
    [1] Small mazes, two lanterns and a fallen tree.
    [2] Three lanterns, a one-way gate and the first traps.
    [3] Four lanterns, more gates, and traps everywhere.
    [4] The compass is useless: only forward, left and right.
   *[5] No compass, five lanterns and a mirrored map.
}
# Never shown. Each pair gives a word or phrase in a landmark's name the picture of an English word in `landmarks.ts`.
# The longest phrase wins, and a final s is allowed for. Other plurals need pairs of their own.
ui-labyrinth-landmark-words = keg:barrel, sandglass:hourglass
