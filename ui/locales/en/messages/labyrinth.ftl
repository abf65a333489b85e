## Refusals

labyrinth-wall = There is a wall that way.
labyrinth-cave-in = That way has caved in.
labyrinth-one-way = The gate does not open that way.
labyrinth-use-compass = Go north, east, south or west.
labyrinth-no-compass = You have no compass. Go forward, left, right or back.
labyrinth-shut-door = That door is shut.
labyrinth-flooded = That way is under water.
labyrinth-no-waiting = Nothing in this maze changes while you wait.
labyrinth-no-lever = This maze has no such lever.
labyrinth-needs-link = A maze with levers needs a connection between your devices.
labyrinth-bad-difficulty = Choose a difficulty from 1 to 5.

## A maze's brief is a row of facts, joined from the left

labyrinth-brief = { $earlier } · { $next }
labyrinth-lanterns =
    { $count ->
        [0] No lanterns
        [one] { $count } lantern
       *[other] { $count } lanterns
    }
labyrinth-relative-steering = No compass
labyrinth-mirrored = Mirrored map
labyrinth-oil =
    { $steps ->
        [one] Oil for { $steps } step
       *[other] Oil for { $steps } steps
    }
labyrinth-limited-oil = Limited oil
labyrinth-trap-limit =
    { $traps ->
        [one] Lost at { $traps } trap
       *[other] Lost at { $traps } traps
    }
labyrinth-levers =
    { $count ->
        [one] { $count } lever
       *[other] { $count } levers
    }
labyrinth-goose = A goose
labyrinth-mishap-limit =
    { $mishaps ->
        [one] Lost at { $mishaps } trap or peck
       *[other] Lost at { $mishaps } traps or pecks
    }
# Such as 3:00.
labyrinth-time-limit = { $time }

## The titles of endless mazes, from the easiest

labyrinth-garden-title = The Long Garden
labyrinth-cellars-title = The Cellars
labyrinth-cisterns-title = The Cisterns
labyrinth-mine-title = The Lodestone Mine
labyrinth-halls-title = The Looking-Glass Halls

## The same, with levers and a goose

labyrinth-orchard-title = The Walled Orchard
labyrinth-water-garden-title = The Water Garden
labyrinth-pump-rooms-title = The Pump Rooms
labyrinth-culverts-title = The Culverts
labyrinth-baths-title = The Mirrored Baths

## Landmarks that no author has named. Players say them aloud, so no two should sound alike.

labyrinth-landmark-fountain = fountain
labyrinth-landmark-bell = bell
labyrinth-landmark-skull = skull
labyrinth-landmark-anchor = anchor
labyrinth-landmark-crown = crown
labyrinth-landmark-clock = clock
labyrinth-landmark-book = book
labyrinth-landmark-sword = sword
labyrinth-landmark-cat = cat
