defuse-sonar-title = Sonar

## The manual

defuse-sonar-instructions = A fuse lies under one square. You have **{ $pings } pings**, and only your partner sees each echo. Its colour says how many steps the fuse is from that ping, **with no diagonals**. When only one square fits every echo, your partner drills it.
defuse-sonar-column-echo = Echo
defuse-sonar-column-steps = The fuse is
defuse-sonar-steps =
    { $steps ->
        [0] right there
        [one] { $steps } step away
       *[other] { $steps } steps away
    }
defuse-sonar-steps-or-more = { $steps } or more steps away
defuse-sonar-note = The next square corner to corner is two steps away. A wrong hole is a strike, and gives you { $pings } more pings.

## The debrief

defuse-sonar-did = Drilled { $square }.
defuse-sonar-reading = { defuse-color } from { $square } ({ $distance })
defuse-sonar-rule = The sonar showed { $readings }.
defuse-sonar-rule-no-pings = Nothing had been pinged.
defuse-sonar-answer = The fuse was under { $square }.

## Refusals

defuse-sonar-refused-no-such-square = The squares run from A1 to E4.
defuse-sonar-refused-no-pings-left = There are no pings left. It is time to drill.
