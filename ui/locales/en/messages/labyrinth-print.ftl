## What `print` writes. A direction, and whatever is in backticks, is a word that a move or the map uses.

labyrinth-print-direction = { $direction }
labyrinth-print-passage =
    { $passage ->
        [wall] wall
        [rubble] caved in
        [open] open
        [gate] a one-way gate that lets you through
        [barred] a one-way gate, shut against you
        [door] an open door
        [shut-door] a shut door
        [drained] a drained basin
       *[flooded] a flooded basin
    }
labyrinth-print-side = { $direction }: { $passage }
labyrinth-print-wet-side = { $direction }: { $passage }, { $depth } of { $full } deep
labyrinth-print-no-compass = You have no compass, and you turn as you move.
labyrinth-print-in-gateway = You stand in a gateway.
labyrinth-print-landmark = Landmark here: { $name }.
labyrinth-print-lantern = A lantern burns here.
labyrinth-print-lanterns-lit = Lanterns lit: { $lit } of { $count }.
labyrinth-print-oil = Steps of oil: { $steps }.
labyrinth-print-traps = Traps sprung: { $sprung }.
labyrinth-print-traps-with-limit = Traps sprung: { $sprung } ({ $most } will lose the maze).
labyrinth-print-north-is-up = North is up.
labyrinth-print-mirrored-horizontally = This map is mirrored left to right: north is up, but east is on the left.
labyrinth-print-mirrored-vertically = This map is mirrored top to bottom: east is on the right, but north is down.
labyrinth-print-chart-legend = `#` wall, `.` floor, `L` lantern, `X` trap, `E` exit, `^ v < >` one-way gates. The map shows neither the Explorer nor any cave-in.
labyrinth-print-escaped = You are out.
labyrinth-print-out-of-oil = The lamp ran dry.
labyrinth-print-out-of-time = Time ran out.
labyrinth-print-goose-won = The goose had the last word.
labyrinth-print-trapped = That was one trap too many.
labyrinth-print-steps = Steps: { $steps } (the fewest possible: { $fewest }).
labyrinth-print-debrief-legend = `S` start, `*` your route, `%` cave-in.
labyrinth-print-goose-near = Tiles to the goose, perhaps through a wall: { $tiles }.
labyrinth-print-goose-far = The goose is more than 3 tiles away.
labyrinth-print-in-doorway = You stand in a doorway.
labyrinth-print-in-basin = You stand in a basin, with water { $depth } of { $full } deep.
labyrinth-print-times-caught = Times caught, each counted as a trap: { $times }.
labyrinth-print-pulls = Levers that the Navigator has moved: { $pulls }.
labyrinth-print-may-wait = You may `wait`, which counts as a step.
labyrinth-print-lever-rules = Set a `lever` to `pulled` or not at any time, for nothing. The Explorer cannot step onto a shut door or into any water, but can always step off.
labyrinth-print-doors =
    `{ $name }` { $pulled ->
        [yes] is pulled
       *[no] is not pulled
    }: the `{ $open }` doors are open, and the `{ $shut }` doors are shut.
labyrinth-print-sluice =
    `sluice` { $pulled ->
        [yes] is pulled
       *[no] is not pulled
    }: each step or wait runs 1 of any water in the `{ $open }` basins into the `{ $shut }` basins. `~` is now { $rest } deep, and `_` is { $drained } deep.
labyrinth-print-goose-facing = The goose is on { $tile }, facing { $ahead }.
labyrinth-print-goose-at-end = The goose is on { $tile }, facing the end of its beat.
labyrinth-print-beat = It paces { $tiles }, given as (row, column) from (1, 1) at the top left. With each step or wait it goes on one tile, over water too, or turns round at a shut door or the end. A step or wait that ends on its tile, or on the one that it faces, counts as a trap.
labyrinth-print-logbook = Levers moved: { $pulls }. Steps spent waiting: { $waits }.
labyrinth-print-caught-on = Traps that were the goose: { $times }, at (row, column) { $tiles }.
labyrinth-print-works-legend = `A` to `D` doors, `~` and `_` basins, `@` and `&` the ends of the goose's beat.

## The headers of generated games

labyrinth-header-endless-title = Endless Labyrinth { $difficulty }
labyrinth-header-endless-tagline = A new maze every time, until the lamp goes out.
labyrinth-header-endless-intro =
    Nobody has walked these mazes before, and there is always another.

    {"{A}"} sees one tile. {"{B}"} has the map, but not {"{A}"}'s place on it, nor where the roof has come down. Find each other, light every lantern and reach the exit before the oil runs out. Every landmark has a twin.

    How many can you escape in a row?
labyrinth-header-levers-title = Endless Waterworks { $difficulty }
labyrinth-header-levers-tagline = A new maze every time, and always the same goose.
labyrinth-header-levers-intro =
    Nobody has walked these mazes before, except the goose.

    {"{A}"} sees one tile. {"{B}"} has the map and the levers, and each lever opens one way as it shuts another. Doors move at once. Water takes three of {"{A}"}'s moves to drain.

    Only the map shows the goose, which walks a tile whenever {"{A}"} steps or waits. Keep off its tile and the one that it faces, or turn it back with a door.

    How many can you escape in a row?
labyrinth-header-daily-title = One Dark Maze
labyrinth-header-daily-tagline = One lamp, one map and one way out.
labyrinth-header-daily-intro = {"{A}"} sees one tile. {"{B}"} has the map, but not {"{A}"}'s place on it, nor where the roof has come down. Find each other, light every lantern and reach the exit before the oil runs out. Every landmark has a twin.
labyrinth-header-explorer = Explorer
labyrinth-header-explorer-blurb = You walk the maze and see one tile at a time. Say what you see.
labyrinth-header-navigator = Navigator
labyrinth-header-navigator-blurb = You hold the map. Work out where your partner is, then call the way.
